/**
 * A game as a state machine. It knows its rules, and nothing of screens, clocks or saves.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const matches: Game<number, number, number> = {
 *   id: "matches",
 *   rulesVersion: 1,
 *   allowsUndo: true,
 *   start: (count) => count,
 *   play: (left, taken) => left - taken,
 *   isOver: (left) => left === 0,
 * };
 * assertEquals(matches.play(matches.start(21, 0), 3), 18);
 * ```
 */
export interface Game<Settings = unknown, State = unknown, Move = unknown> {
  readonly id: string;
  /** Goes up when the same moves would no longer give the same game. */
  readonly rulesVersion: number;
  readonly allowsUndo: boolean;
  /** Throws if the settings make no game. */
  start(settings: Settings, seed: number): State;
  /** Throws if the move is against the rules. */
  play(state: State, move: Move): State;
  isOver(state: State): boolean;
  /** A word for why `play` would throw, or undefined if the move is allowed. */
  refusal?(state: State, move: Move): string | undefined;
  /** One move that stands for these two in a row, where there is one. It keeps a long game short. */
  merge?(last: Move, move: Move): Move | undefined;
  /** The moves that finish the game soonest, in games where that is known. */
  solve?(state: State): Move[];
}
