import type { Game } from "./game.ts";

/**
 * One game being played: what every game has in common, whatever its rules.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { game } from "./hanoi/game.ts";
 *
 * const run: Playthrough = begin(game, { difficulty: "easy", pegs: 3, scrambled: false }, 1);
 * assertEquals(run.moves, []);
 * ```
 */
export interface Playthrough<Settings = unknown, State = unknown, Move = unknown> {
  readonly game: Game<Settings, State, Move>;
  readonly settings: Settings;
  readonly seed: number;
  readonly state: State;
  readonly moves: readonly Move[];
  /** The state before each move. */
  readonly past: readonly State[];
  /** The moves that can be redone, the next one last. */
  readonly undone: readonly Move[];
  readonly elapsedMs: number;
  /** Whether the player used undo or a hint. */
  readonly assisted: boolean;
}

/**
 * Starts a game, and replays the moves already made, if any. Throws on an impossible move.
 *
 * @example
 * ```ts
 * import { assertEquals, assertThrows } from "@std/assert";
 * import { game, type Settings } from "./hanoi/game.ts";
 *
 * const easy: Settings = { difficulty: "easy", pegs: 3, scrambled: false };
 * assertEquals(begin(game, easy, 1, [{ from: 0, to: 2 }]).state, [[5, 4, 3, 2], [], [1]]);
 * assertThrows(() => begin(game, easy, 1, [{ from: 1, to: 2 }]), RangeError);
 * ```
 */
export function begin<Settings, State, Move>(
  game: Game<Settings, State, Move>,
  settings: Settings,
  seed: number,
  moves: readonly Move[] = [],
): Playthrough<Settings, State, Move> {
  let state = game.start(settings, seed);
  const past: State[] = [];
  for (const move of moves) {
    past.push(state);
    state = nextState(game, state, move);
  }
  return { game, settings, seed, state, moves, past, undone: [], elapsedMs: 0, assisted: false };
}

function nextState<State, Move>(game: Game<unknown, State, Move>, state: State, move: Move): State {
  if (game.isOver(state)) throw new RangeError("Expected no move after the end of the game.");
  return game.play(state, move);
}

/**
 * Makes a move. What was undone can no longer be redone.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { game } from "./hanoi/game.ts";
 *
 * const run = begin(game, { difficulty: "easy", pegs: 3, scrambled: false }, 1);
 * assertEquals(advance(run, { from: 0, to: 1 }).state, [[5, 4, 3, 2], [1], []]);
 * ```
 */
export function advance<Settings, State, Move>(
  run: Playthrough<Settings, State, Move>,
  move: Move,
): Playthrough<Settings, State, Move> {
  const state = nextState(run.game, run.state, move), { moves, past } = run;
  const merged = moves.length > 0 ? run.game.merge?.(moves.at(-1)!, move) : undefined;
  return merged === undefined
    ? { ...run, state, moves: [...moves, move], past: [...past, run.state], undone: [] }
    : { ...run, state, moves: moves.with(-1, merged), undone: [] };
}

/**
 * Takes back the last move, if there is one and the game allows it.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { game } from "./hanoi/game.ts";
 *
 * const run = begin(game, { difficulty: "easy", pegs: 3, scrambled: false }, 1);
 * const back = undo(advance(run, { from: 0, to: 1 }));
 * assertEquals(back.state, run.state);
 * assertEquals(back.assisted, true);
 * ```
 */
export function undo<Settings, State, Move>(
  run: Playthrough<Settings, State, Move>,
): Playthrough<Settings, State, Move> {
  const last = run.moves.length - 1;
  if (!run.game.allowsUndo || last < 0) return run;
  return {
    ...run,
    state: run.past[last],
    moves: run.moves.slice(0, last),
    past: run.past.slice(0, last),
    undone: [...run.undone, run.moves[last]],
    assisted: true,
  };
}

/**
 * Makes again the move that was last undone, if there is one.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { game } from "./hanoi/game.ts";
 *
 * const run = begin(game, { difficulty: "easy", pegs: 3, scrambled: false }, 1);
 * const moved = advance(run, { from: 0, to: 1 });
 * assertEquals(redo(undo(moved)).state, moved.state);
 * ```
 */
export function redo<Settings, State, Move>(
  run: Playthrough<Settings, State, Move>,
): Playthrough<Settings, State, Move> {
  const last = run.undone.length - 1;
  if (last < 0) return run;
  return { ...advance(run, run.undone[last]), undone: run.undone.slice(0, last) };
}
