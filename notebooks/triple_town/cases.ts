// What several exercises share.
import { between, isListOf, isWhole, listOf, pick, type Random } from "@recre/kit";
import { type Board, type Cell, withSymbol } from "../../games/triple_town/board.ts";

export const isSymbol = (value: unknown): value is string =>
  typeof value === "string" && /^[#.HBAMDVCXEQPROG]$/.test(value);

const isRows = isListOf(isListOf(isSymbol));

export const isBoard = (value: unknown): value is string[][] =>
  isRows(value) && value.length >= 1 && value.length <= 10 &&
  value.every((row) => row.length === value.length);

export const isCellOf = (board: unknown) => (value: unknown): value is Cell =>
  Array.isArray(value) && value.length === 2 && Array.isArray(board) &&
  value.every((index) => isWhole(index) && index >= 0 && index < board.length);

export const isCells = (result: unknown, [board]: readonly unknown[]): result is Cell[] =>
  isListOf(isCellOf(board))(result);

export const isBoardLike = (result: unknown, [board]: readonly unknown[]): boolean =>
  isBoard(result) && Array.isArray(board) && result.length === board.length;

export const isOutcome = (result: unknown, args: readonly unknown[]): boolean => {
  const { board, points } = Object(result);
  return isBoardLike(board, args) && isWhole(points);
};

export const SIZES = [4, 5, 6, 7, 8, 9, 10];

/** Mostly small boards, which are quick to run and make a failing call easy to read. */
const someSize = (random: Random): number => random() < 0.7 ? 4 : pick(random, SIZES.slice(1));

export function boardOf(random: Random, symbols: string, size = someSize(random)): Board {
  return listOf(
    size,
    (row) => listOf(size, (column) => row + column === 0 ? "#" : pick(random, symbols)),
  );
}

export type Spot = [board: Board, row: number, column: number];

/** A board made from one of these mixes, and a cell of it that holds one of `here`, if given. */
export function spot(mixes: readonly string[], here?: string): (random: Random) => Spot {
  return (random) => {
    const board = boardOf(random, pick(random, mixes));
    const cell = between(random, 1, board.length ** 2 - 1);
    const [row, column] = [Math.floor(cell / board.length), cell % board.length];
    return [here ? withSymbol(board, row, column, pick(random, here)) : board, row, column];
  };
}

/** A call on the largest board, with these rows in its far corner, and a cell counted from them. */
export function farCorner(text: string, row: number, column: number, filler = "."): Spot {
  const rows = text.split("/");
  const size = SIZES.at(-1)!;
  const [top, left] = [size - rows.length, size - rows[0].length];
  const cellAt = (r: number, c: number): string =>
    r + c === 0 ? "#" : rows[r - top]?.[c - left] ?? filler;
  return [listOf(size, (r) => listOf(size, (c) => cellAt(r, c))), top + row, left + column];
}

export const town = spot(["...HHB", "..HHHBB", "...PPCC", "...AAMEE"], "HHHBAPCE");
export const BOARD = { plateau: "Le plateau." };
export const CELL = { ...BOARD, ligne: "La ligne de la case.", colonne: "La colonne de la case." };

export const SWAPPED = {
  id: "row-and-column-swapped",
  fr: "La ligne et la colonne sont échangées. Le premier indice d'une matrice choisit la ligne.",
  en: "The row and the column are swapped. The first index of a matrix chooses the row.",
};
