// A game that is written with `@recre/paint`, as its screen sees it. Its code runs elsewhere.
import type { Translated } from "../games/language.ts";
import type { Painted } from "../games/paint/pictures.ts";

/** So many ticks, a click on a pixel, or a key. */
export type PaintedMove = number | readonly [x: number, y: number] | string;

/** One game, from its start. It changes in place, since the code behind it may. */
export interface Match {
  readonly takesClicks: boolean;
  readonly takesKeys: boolean;
  /** Ticks a second, if time plays a part. */
  readonly speed?: number;
  readonly isOver: boolean;
  /** What the game says of its end, if anything. */
  readonly ending?: string;
  readonly points?: number;
  /** The last line that the code printed. */
  readonly printed?: string;
  /** Those that come after the end are left out. Throws a Failure, with its line, if the code fails. */
  play(moves: readonly PaintedMove[]): void;
  picture(): Painted;
}

export interface GameCard {
  /** Under which its saves and scores are kept. */
  readonly id: string;
  readonly title: Translated;
  readonly author?: string;
  /** Changes with the code. */
  readonly fingerprint: string;
  /** The functions that are still to be written, and without which it runs as best it can. */
  readonly missing: readonly string[];
}

export interface PaintedGame extends GameCard {
  /** Loads the code afresh. The match before it must not be used any more. */
  start(seed: number): Match;
}
