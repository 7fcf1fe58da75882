// The flood fill, as far as it has spread. It reads values, and no variable's name.
import type { Moment, Picture } from "@recre/kit";
import type { Board, Cell } from "../../games/triple_town/board.ts";
import { isBoard, isCellOf } from "./cases.ts";
import { boardPicture } from "./drawing.ts";

/** The cells in a list of pairs, in a list or a set of texts such as "1,2", or in a grid of booleans. */
function cellsIn(value: unknown, board: Board): Cell[] {
  const isCell = isCellOf(board);
  if (Array.isArray(value) && value.every(isCell)) return value;
  if (Array.isArray(value) && typeof value[0]?.[0] === "boolean") {
    return board.flatMap((line, row) =>
      line.flatMap((_, column): Cell[] => value[row]?.[column] ? [[row, column]] : [])
    );
  }
  const texts = Array.isArray(value) ? value.filter((each) => typeof each === "string") : [];
  const written: string = Object(value).$ ?? texts.join("|");
  return [...written.matchAll(/(\d)[,;:_ -] ?(\d)/g)].map((
    [, row, column],
  ): Cell => [+row, +column])
    .filter(isCell);
}

export function drawStep({ stack, calls, step }: Moment): Picture | undefined {
  const depth = stack.findLastIndex(({ call }) =>
    call.exercise === "connectedGroup" && calls[call.parent ?? -1]?.exercise !== call.exercise
  );
  if (depth < 0) return undefined;
  const { call: fill } = stack[depth], [board, ...start] = fill.args;
  if (!isBoard(board) || !isCellOf(board)(start)) return undefined;
  if (fill.last === step) return boardPicture(board, start, cellsIn(fill.result, board));

  const begun = calls.filter(({ first }) => first >= fill.first && first <= step);
  const around = begun.filter(({ exercise }) => exercise === "neighbours")
    .map(({ result }) => String(result));
  const isAlike = (cells: readonly Cell[]): number =>
    Number(cells.every(([row, column]) => board[row][column] === board[start[0]][start[1]]));
  // The group holds the first cell, and is not a mere list of neighbours.
  const [group = []] = stack.slice(depth).flatMap(({ values }) => values)
    .map((value) => cellsIn(value, board))
    .filter((cells) => cells.some((cell) => String(cell) === String(start)))
    .filter((cells) => !around.includes(String(cells)))
    .sort((a, b) => isAlike(b) - isAlike(a) || b.length - a.length);
  const focus = begun.map(({ args }) => args.filter((arg) => typeof arg === "number"))
    .findLast(isCellOf(board));
  return boardPicture(board, focus as Cell | undefined, group);
}
