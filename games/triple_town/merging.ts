import { type Board, connectedGroup, withSymbol } from "./board.ts";
import { MERGEABLE, mergedInto, mergePoints, neededToMerge } from "./pieces.ts";

/**
 * A board after something happened, and the points that it gave.
 *
 * @plain { board: string[][]; points: number }
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { parseBoard } from "./text.ts";
 *
 * const outcome: Outcome = merge(parseBoard("#PP./..../..../...."), 0, 1);
 * assertEquals(outcome.points, 200);
 * ```
 */
export type Outcome = { readonly board: Board; readonly points: number };

/**
 * Merges once at a cell. If its group is large enough, the group gives way to one piece of the
 * next kind at that cell. A group larger than needed scores double.
 *
 * @param board The board.
 * @param row The cell's row.
 * @param column The cell's column.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { parseBoard } from "./text.ts";
 *
 * assertEquals(merge(parseBoard("#H../.HH./..../...."), 1, 2).board, parseBoard("#.../..B./..../...."));
 * assertEquals(merge(parseBoard("#.../HHHH/..../...."), 1, 1).points, 40);
 * assertEquals(merge(parseBoard("#.../HH../..../...."), 1, 1).points, 0);
 * ```
 */
export function merge(board: Board, row: number, column: number): Outcome {
  const symbol = board[row][column];
  const group = connectedGroup(board, row, column);
  if (group.length < neededToMerge(symbol)) return { board: board, points: 0 };
  let after = board;
  for (const [r, c] of group) {
    after = withSymbol(after, r, c, ".");
  }
  after = withSymbol(after, row, column, mergedInto(symbol));
  const bonus = group.length > neededToMerge(symbol) ? 2 : 1;
  return { board: after, points: bonus * mergePoints(symbol) };
}

/**
 * Merges at a cell again and again, as long as the new piece can. Gives the last board and the
 * total of the points.
 *
 * @param board The board.
 * @param row The cell's row.
 * @param column The cell's column.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { parseBoard } from "./text.ts";
 *
 * assertEquals(cascade(parseBoard("#B../HHB./H.../...."), 1, 1).board, parseBoard("#.../.A../..../...."));
 * assertEquals(cascade(parseBoard("#B../HHB./H.../...."), 1, 1).points, 120);
 * ```
 */
export function cascade(board: Board, row: number, column: number): Outcome {
  const first = merge(board, row, column);
  if (first.points === 0) return first;
  const rest = cascade(first.board, row, column);
  return { board: rest.board, points: first.points + rest.points };
}

/**
 * Gives the symbol that a crystal takes on an empty cell. Of the symbols of MERGEABLE that would
 * form a group of 3 or more there, it is the one whose cascade scores most (the first in a tie).
 * With none, it is the stone "P".
 *
 * @param board The board.
 * @param row The cell's row.
 * @param column The cell's column.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { parseBoard } from "./text.ts";
 *
 * assertEquals(crystalSymbol(parseBoard("#.../H.A./H.A./...."), 1, 1), "A");
 * assertEquals(crystalSymbol(parseBoard("#.../.C../..../...."), 1, 2), "P");
 * ```
 */
export function crystalSymbol(board: Board, row: number, column: number): string {
  let best = "P";
  let bestPoints = 0;
  for (const symbol of MERGEABLE) {
    const tried = withSymbol(board, row, column, symbol);
    const points = cascade(tried, row, column).points;
    if (connectedGroup(tried, row, column).length >= 3 && points > bestPoints) {
      best = symbol;
      bestPoints = points;
    }
  }
  return best;
}
