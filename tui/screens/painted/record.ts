// What is stored of a painted game: which code it was played on, and its moves. Reading a save runs
// none of that code, so a list of saves is quick, and holds those of other versions too.
import * as v from "valibot";
import type { Match, PaintedMove } from "../../../common/painted_game.ts";
import type { Playing } from "../../app.ts";
import type { Saveable } from "../../storage/saves.ts";

/** The last move of a game that has ended. */
export const END = null;

export interface Settings {
  /** The fingerprint of the code. */
  readonly code: string;
}

export type Move = PaintedMove | typeof END;

export interface Ui {
  readonly match: Match;
  /** When the last tick was due, on the game's clock. Time waits for a first click or key. */
  readonly tickedAt?: number;
}

/** The state only says whether the game is over: the rest is in the match. */
export type PaintedApp = Playing<Settings, boolean, Move, Ui>;

const MOST_TICKS = 100_000;

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

export function saveableOf(id: string): Saveable<Settings, boolean, Move> {
  return {
    game: {
      id,
      rulesVersion: 1,
      allowsUndo: false,
      start: () => false,
      play: (_, move) => move === END,
      isOver: (isOver) => isOver,
      merge: (last, move) =>
        typeof last === "number" && typeof move === "number" && last + move <= MOST_TICKS
          ? last + move
          : undefined,
    },
    settingsSchema: v.object({ code: v.string() }),
    moveSchema: v.union([
      upTo(MOST_TICKS),
      v.strictTuple([upTo(79), upTo(43)]),
      v.pipe(v.string(), v.maxLength(12)),
      v.null(),
    ]),
  };
}
