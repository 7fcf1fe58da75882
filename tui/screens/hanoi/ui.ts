import type { Settings } from "../../../games/hanoi/game.ts";
import type { Move, Pegs } from "../../../games/hanoi/pegs.ts";
import type { Playing } from "../../app.ts";
import type { Language } from "../../../games/language.ts";
import { formatDuration } from "../../locales/format.ts";
import { hanoiText } from "../../locales/hanoi.ts";
import type { Result } from "../../storage/scores.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Animations only remember when they began. The position has already changed. */
export interface Ui {
  readonly minimum: number;
  readonly beganAt: number;
  readonly cursor: number;
  readonly lifted?: {
    readonly peg: number;
    readonly since: number;
    /** Whether the mouse button is down on it, and whether letting go there puts it back. */
    readonly grip?: "taking" | "returning";
    readonly draggedTo?: Point;
  };
  readonly flight?: Move & {
    readonly since: number;
    readonly duration: number;
    /** Where it leaves from, if not from its place on the tower. */
    readonly origin?: "lifted" | Point;
  };
  /** The shortest way from here, once asked for. */
  readonly plan?: readonly Move[];
  /** When the solver makes its next move, while it is being watched. */
  readonly solverDue?: number;
  readonly wonAt?: number;
}

export type Hanoi = Playing<Settings, Pegs, Move, Ui>;

export function withUi(app: Hanoi, change: Partial<Ui>): Hanoi {
  return { ...app, ui: { ...app.ui, ...change } };
}

export function categoryOf({ difficulty, pegs, scrambled }: Settings): string {
  return `${difficulty}-${pegs}${scrambled ? "-scrambled" : ""}`;
}

/** Points are the moves lost against the minimum, so that scrambled starts compare fairly. */
export function resultOf({ run, ui }: Hanoi): Result {
  return {
    category: categoryOf(run.settings),
    assisted: run.assisted,
    points: ui.minimum - run.moves.length,
    moves: run.moves.length,
    elapsedMs: Math.round(run.elapsedMs),
  };
}

export function describeBest(
  { moves = 0, points, elapsedMs = 0 }: Result,
  language: Language,
): string {
  return hanoiText[language].best(moves, moves + points, formatDuration(elapsedMs));
}
