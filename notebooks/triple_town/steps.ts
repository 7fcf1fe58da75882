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

const begins = (whole: readonly Cell[], part: readonly Cell[]): boolean =>
  part.every((cell, at) => String(cell) === String(whole[at]));

/**
 * The group so far. It is in the variable that ends up holding the result, and not in a list of cells
 * still to visit. Where no variable is known to, nothing is marked.
 */
function groupIn([outer, ...inner]: Moment["stack"], board: Board): Cell[] {
  const cells = (value: unknown): Cell[] => cellsIn(value, board);
  const result = cells(outer.call.result), ends = (outer.valuesAtEnd ?? []).map(cells);
  const sorted = (list: readonly Cell[]): string => String(list.map(String).sort());
  const at = [String, sorted].map((key) => ends.findIndex((end) => key(end) === key(result)))
    .find((index) => index >= 0 && result.length > 0);
  const own = at === undefined ? [] : cells(outer.values[at]);
  // A helper may be filling it, or the trace may be cut: a list that begins the result is then the group.
  const others = (at === undefined ? [outer, ...inner] : inner).flatMap(({ values }) =>
    values.map(cells)
  )
    .filter((list) =>
      list.length > (at === undefined ? 1 : 0) && begins(ends[at ?? -1] ?? result, list)
    );
  return [own, ...others].sort((a, b) => b.length - a.length)[0];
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
  const focus = begun.map(({ args }) => args.filter((arg) => typeof arg === "number"))
    .findLast(isCellOf(board));
  return boardPicture(board, focus as Cell | undefined, groupIn(stack.slice(depth), board));
}
