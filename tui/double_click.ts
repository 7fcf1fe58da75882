// Tells the second click of a double click from a new one, and says when it must do nothing.
import type { Language } from "../games/language.ts";
import type { App } from "./app.ts";
import type { Area } from "./terminal/canvas.ts";
import type { MouseInput } from "./terminal/input.ts";

const DOUBLE_CLICK_MS = 500;

/** The latest click that counted. */
export interface Click {
  readonly x: number;
  readonly y: number;
  readonly area?: Area;
  readonly time: number;
  /** That of the area's name. */
  readonly language: Language;
}

/** A hand moves a little between two clicks. */
export function isNear(click: Click, { x, y }: MouseInput): boolean {
  return Math.abs(x - click.x) <= 1 && Math.abs(y - click.y) <= 1;
}

export function isSoon(first: number, second: number): boolean {
  return second - first <= DOUBLE_CLICK_MS;
}

export function repeats(click: Click, press: MouseInput, now: number): boolean {
  return isSoon(click.time, press.time ?? now) && (press.isInPlace ?? isNear(click, press));
}

/** A second click that lands on another control than the first was aimed at what was there before. */
export function missesItsAim(first: Click, area: Area | undefined, { language }: App): boolean {
  // Two menus give their items the same targets, so only the names tell them apart.
  const isRenamed = first.area?.name !== area?.name && first.language === language;
  return first.area?.target !== area?.target || isRenamed;
}

/** A second click must play no move. Redoing is not playing: it is often done in a run. */
export function playsAMove(before: App, after: App): boolean {
  if (!before.run || !before.stack.at(-1)?.runsClock || before.current?.takesEveryClick) {
    return false;
  }
  const { moves, undone } = before.run, made = after.run?.moves ?? [];
  return made.length > moves.length && made.at(-1) !== undone.at(-1);
}
