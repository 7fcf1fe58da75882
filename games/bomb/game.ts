import type { Game } from "../game.ts";
import { seededRandom } from "../random.ts";
import { isRightWire, wireToCut } from "./defuse.ts";
import { createAlphanumericSerial, createSerialNumber } from "./serial.ts";
import { type Bomb, createBomb, createCombination } from "./wires.ts";

/**
 * One bomb, or a timed run of bombs that get harder.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const settings: Settings = { wires: 5, timed: false, alphanumeric: false, twoPlayers: false };
 * assertEquals(game.start(settings, 1).bomb.length, 5);
 * ```
 */
export interface Settings {
  /** In a timed run, those of the first bomb. */
  readonly wires: number;
  readonly timed: boolean;
  readonly alphanumeric: boolean;
  /** The partner holds the manual, and talking takes time. */
  readonly twoPlayers: boolean;
}

/**
 * A move, and when it was made: `at` is the time played so far, in milliseconds.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const armed = game.start({ wires: 3, timed: true, alphanumeric: false, twoPlayers: false }, 1);
 * const move: Move = { type: "timeout", at: 45_000 };
 * assertEquals(game.isOver(game.play(armed, move)), true);
 * ```
 */
export type Move =
  | { readonly type: "cut"; readonly wire: number; readonly at: number }
  | { readonly type: "timeout" | "next"; readonly at: number };

/**
 * The bomb on the table.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const state: State = game.start({ wires: 3, timed: true, alphanumeric: false, twoPlayers: true }, 1);
 * assertEquals([state.streak, state.deadline], [0, 90_000]);
 * ```
 */
export interface State {
  readonly settings: Settings;
  readonly seed: number;
  /** How many bombs have been defused. */
  readonly streak: number;
  readonly bomb: Bomb;
  readonly serial: string;
  readonly deadline?: number;
  readonly outcome?: {
    readonly defused: boolean;
    /** Missing if time ran out. */
    readonly cut?: number;
    readonly rightWire: number;
    readonly at: number;
  };
}

/** In a run, every second bomb gains a wire, letters come with the seventh, and time shrinks. */
function arm(settings: Settings, seed: number, streak: number, at: number): State {
  const random = seededRandom(seed, `bomb ${streak}`);
  const wires = streak === 0
    ? settings.wires
    : Math.min(6, settings.wires + Math.floor(streak / 2));
  const bomb = createBomb(createCombination(wires, random));
  const hasLetters = settings.alphanumeric || streak >= 6;
  const serial = hasLetters ? createAlphanumericSerial(random) : createSerialNumber(random);
  const seconds = Math.max(10, 45 - 3 * streak) * (settings.twoPlayers ? 2 : 1);
  return {
    settings,
    seed,
    streak,
    bomb,
    serial,
    deadline: settings.timed ? at + seconds * 1000 : undefined,
  };
}

/**
 * The bomb defuser as a state machine.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { wireToCut } from "./defuse.ts";
 *
 * const armed = game.start({ wires: 4, timed: false, alphanumeric: false, twoPlayers: false }, 1);
 * const wire = wireToCut(armed.bomb, armed.serial);
 * assertEquals(game.play(armed, { type: "cut", wire, at: 0 }).outcome?.defused, true);
 * ```
 */
export const game: Game<Settings, State, Move> = {
  id: "bomb",
  rulesVersion: 1,
  allowsUndo: false,
  start: (settings, seed) => arm(settings, seed, 0, 0),
  play(state, move) {
    const isLate = move.at >= (state.deadline ?? Infinity);
    const expected = state.outcome ? "next" : isLate ? "timeout" : "cut";
    if (move.type !== expected) {
      throw new RangeError(`Expected the move ${expected}, found ${move.type}.`);
    }
    if (move.type === "next") return arm(state.settings, state.seed, state.streak, move.at);

    const cut = move.type === "cut" ? move.wire : undefined;
    const defused = cut !== undefined && isRightWire(state.bomb, cut, state.serial);
    const outcome = { defused, cut, rightWire: wireToCut(state.bomb, state.serial), at: move.at };
    return { ...state, streak: state.streak + (defused ? 1 : 0), outcome };
  },
  isOver: ({ outcome, settings }) => outcome !== undefined && !(settings.timed && outcome.defused),
};
