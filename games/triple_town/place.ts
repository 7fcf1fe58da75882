import { cellsWith, isTrapped } from "./bears.ts";
import { type Board, type Cell, withSymbol } from "./board.ts";
import { cascade, crystalSymbol, type Outcome } from "./merging.ts";
import { type Piece, PIECES } from "./pieces.ts";

/**
 * Gives a word for why a piece cannot be played on a cell, or undefined if it can.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { parseBoard } from "./text.ts";
 *
 * assertEquals(placeProblem(parseBoard("#H../..../..../...."), "grass", 0, 1), "occupied");
 * assertEquals(placeProblem(parseBoard("#H../..../..../...."), "skull", 0, 2), "empty");
 * assertEquals(placeProblem(parseBoard("#.../..../..../...."), "skull", 0, 2), undefined);
 * ```
 */
export function placeProblem(
  board: Board,
  piece: Piece,
  row: number,
  column: number,
): "outside" | "basket" | "occupied" | "empty" | undefined {
  const symbol = board[row]?.[column];
  if (symbol === undefined || !Number.isInteger(row) || !Number.isInteger(column)) return "outside";
  if (symbol === "#") return "basket";
  if (piece !== "skull") return symbol === "." ? undefined : "occupied";
  const isBare = board.flat().every((other) => other === "." || other === "#");
  return symbol === "." && !isBare ? "empty" : undefined;
}

function checkPlace(board: Board, piece: Piece, row: number, column: number): void {
  if (!Object.hasOwn(PIECES, piece)) {
    throw new RangeError(`Expected one of ${Object.keys(PIECES).join(", ")}, found ${piece}.`);
  }
  const problem = placeProblem(board, piece, row, column);
  if (problem === undefined) return;
  const found = {
    outside: "outside the board",
    basket: "the basket",
    occupied: "occupied",
    empty: "empty",
  };
  const expected = piece === "skull" ? "an occupied" : "an empty";
  throw new RangeError(
    `Expected ${expected} cell for the ${piece}, but (${row}, ${column}) is ${found[problem]}.`,
  );
}

function symbolLeftBy(board: Board, piece: Piece, row: number, column: number): string {
  if (piece === "crystal") return crystalSymbol(board, row, column);
  if (piece === "skull") return "OG".includes(board[row][column]) ? "E" : ".";
  return PIECES[piece];
}

/** Every trapped pack becomes churches at once. Then they merge, the played cell first. */
function buryTrapped(board: Board, played: Cell): Outcome {
  const trapped = cellsWith(board, "OG").filter(([row, column]) => isTrapped(board, row, column));
  let outcome: Outcome = { board, points: 0 };
  for (const [row, column] of trapped) {
    outcome = { board: withSymbol(outcome.board, row, column, "E"), points: 0 };
  }
  const first = trapped.filter(([row, column]) => row === played[0] && column === played[1]);
  for (const [row, column] of [...first, ...trapped]) {
    const merged = cascade(outcome.board, row, column);
    outcome = { board: merged.board, points: outcome.points + merged.points };
  }
  return outcome;
}

/**
 * Plays a piece on a cell, merges what can merge, and turns trapped bears into churches.
 *
 * @param board The board.
 * @param piece The name of the piece.
 * @param row The cell's row.
 * @param column The cell's column.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { formatBoard, parseBoard } from "./text.ts";
 *
 * const { board, points } = place(parseBoard("#H..\n.H..\n....\n...."), "grass", 1, 2);
 * assertEquals(formatBoard(board), "#...\n..B.\n....\n....");
 * assertEquals(points, 20);
 * ```
 */
export function place(board: Board, piece: Piece, row: number, column: number): Outcome {
  checkPlace(board, piece, row, column);
  const played = withSymbol(board, row, column, symbolLeftBy(board, piece, row, column));
  const merged = cascade(played, row, column);
  const buried = buryTrapped(merged.board, [row, column]);
  return { board: buried.board, points: merged.points + buried.points };
}
