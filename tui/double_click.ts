// Tells the second click of a double click from a new one, and says when it must do nothing.
import type { App } from "./app.ts";
import type { MouseInput } from "./terminal/input.ts";

const DOUBLE_CLICK_MS = 500;

/** The latest click that counted. */
export interface Click {
  readonly x: number;
  readonly y: number;
  readonly target?: string;
  readonly time: number;
  /** Whether a game was being played just before it. */
  readonly wasInPlay: boolean;
}

/** A hand moves a little between two clicks. */
export function isNear(click: Click, { x, y }: MouseInput): boolean {
  return Math.abs(x - click.x) <= 1 && Math.abs(y - click.y) <= 1;
}

export function repeats(click: Click, press: MouseInput, now: number): boolean {
  const isSoon = (press.time ?? now) - click.time <= DOUBLE_CLICK_MS;
  return isSoon && (press.isInPlace ?? isNear(click, press));
}

export function isInPlay({ run, stack }: App): boolean {
  return !!run && !!stack.at(-1)?.runsClock && !run.game.isOver(run.state);
}

/**
 * A second click is a slip if the first came to the board or left it, since it was aimed at another
 * screen, or if it would play a move. Redoing is not playing: it is often clicked several times.
 */
export function isSlip(first: Click, before: App, after: App): boolean {
  if (first.wasInPlay !== isInPlay(before)) return true;
  if (!before.run || !isInPlay(before)) return false;
  const { moves, undone } = before.run, made = after.run?.moves ?? [];
  return made.length > moves.length && made.at(-1) !== undone.at(-1);
}
