// What a click does in the game that pupils draw.
import type { Random } from "../random.ts";
import { bearStep, cellsWith, isTrapped } from "./bears.ts";
import { type Board, type Cell, withSymbol } from "./board.ts";
import { cascade, type Outcome } from "./merging.ts";

/**
 * Where a game stands.
 *
 * @plain { board: string[][]; next: string; basket: string; points: number }
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { createBoard } from "./board.ts";
 *
 * const town: Town = { board: createBoard(6), next: "A", basket: ".", points: 0 };
 * assertEquals(useBasket(town, "H").basket, "A");
 * ```
 */
export interface Town {
  readonly board: Board;
  /** The symbol of the piece to play. */
  readonly next: string;
  /** The symbol of the piece put aside, or ".". */
  readonly basket: string;
  readonly points: number;
}

/**
 * Puts the piece to play in the basket, and gives the new state. The piece that was in the basket
 * is now the one to play. If there was none, it is the dealt piece.
 *
 * @param town The state. `basket` is "." if the basket is empty.
 * @param dealt A symbol that the game has picked at random.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { createBoard } from "./board.ts";
 *
 * assertEquals(useBasket({ board: createBoard(4), next: "A", basket: ".", points: 20 }, "H"), { board: createBoard(4), next: "H", basket: "A", points: 20 });
 * assertEquals(useBasket({ board: createBoard(4), next: "A", basket: "B", points: 20 }, "H").next, "B");
 * ```
 */
export function useBasket(town: Town, dealt: string): Town {
  let next = town.basket;
  if (next === ".") next = dealt;
  return { board: town.board, next: next, basket: town.next, points: town.points };
}

/**
 * Turns every trapped bear "O" into a church "E". Then runs a cascade on each of those cells, in
 * reading order. Gives the last board and the total of the points.
 *
 * @param board The board, which holds no grizzly.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { parseBoard } from "./text.ts";
 *
 * assertEquals(buryBears(parseBoard("#OB./.H../..../...O")), { board: parseBoard("#EB./.H../..../...O"), points: 0 });
 * assertEquals(buryBears(parseBoard("#OOO/.HBH/..../....")), { board: parseBoard("#Q../.HBH/..../...."), points: 1000 });
 * ```
 */
export function buryBears(board: Board): Outcome {
  let after = board;
  const graves: Cell[] = [];
  for (const [row, column] of cellsWith(board, "O")) {
    if (isTrapped(board, row, column)) {
      after = withSymbol(after, row, column, "E");
      graves.push([row, column]);
    }
  }
  let points = 0;
  for (const [row, column] of graves) {
    const merged = cascade(after, row, column);
    after = merged.board;
    points += merged.points;
  }
  return { board: after, points: points };
}

/**
 * Makes each bear take a step, except one on the cell just played.
 *
 * @param board The board.
 * @param row The row of the cell just played.
 * @param column Its column.
 * @omit random
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { parseBoard } from "./text.ts";
 *
 * assertEquals(moveBears(parseBoard("#OB./..../..../O..."), 3, 0), parseBoard("#.B./.O../..../O..."));
 * ```
 */
export function moveBears(
  board: Board,
  row: number,
  column: number,
  random: Random = Math.random,
): Board {
  let after = board;
  for (const [r, c] of cellsWith(board, "O")) {
    if (r === row && c === column) continue;
    const step = bearStep(after, r, c, random);
    after = withSymbol(withSymbol(after, r, c, "."), step[0], step[1], "O");
  }
  return after;
}

/**
 * Plays a whole turn on a cell, and gives the new state. If the cell is not empty, the state stays
 * the same.
 *
 * @param town The state.
 * @param row The cell's row.
 * @param column The cell's column.
 * @param dealt A symbol that the game has picked at random, for the turn after.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { parseBoard } from "./text.ts";
 *
 * assertEquals(playTurn({ board: parseBoard("#HH./..../..../...."), next: "H", basket: ".", points: 100 }, 0, 3, "O"), { board: parseBoard("#..B/..../..../...."), next: "O", basket: ".", points: 120 });
 * ```
 */
export function playTurn(town: Town, row: number, column: number, dealt: string): Town {
  if (town.board[row][column] !== ".") return town;
  const placed = withSymbol(town.board, row, column, town.next);
  const merged = cascade(placed, row, column);
  const buried = buryBears(merged.board);
  const board = moveBears(buried.board, row, column);
  const points = town.points + merged.points + buried.points;
  return { board: board, next: dealt, basket: town.basket, points: points };
}
