import { box, label, type Picture, svg } from "@recre/kit";
import type { Board, Cell } from "../../games/triple_town/board.ts";

const SIDE = 28;
// deno-fmt-ignore
const PAINTS: Readonly<Record<string, string>> = {
  ".": "#e3e8cf", "#": "#d9b26a", H: "#a6e06b", B: "#62c06a", A: "#3fa58a", M: "#ff9d8a", D: "#8fb8ff", V: "#ffc04d",
  C: "#b9b9c9", X: "#f5a3f0", E: "#ffffff", Q: "#ffe97a", P: "#cfcfcf", R: "#9a9a9a", O: "#d09a62", G: "#a8775a",
  Y: "#8fe3ff",
};

/** `marked` cells get a frame, and the `focus` a ring. In text they are [x] and (x). */
export function boardPicture(board: Board, focus?: Cell, marked: readonly Cell[] = []): Picture {
  const at = (index: number): number => 20 + index * SIDE;
  const isAmong = (cells: readonly Cell[], row: number, column: number): boolean =>
    cells.some(([r, c]) => r === row && c === column);
  const small = { "font-size": 10, fill: "#666" };
  const tiles = board.flatMap((line, row) => [
    label(11, at(row) + 17, row, small),
    label(at(row) + 13, 14, row, small),
    ...line.map((symbol, column) =>
      box(at(column), at(row), SIDE - 2, SIDE - 2, PAINTS[symbol] ?? "#fff") +
      (symbol === "."
        ? ""
        : label(at(column) + 13, at(row) + 18, symbol, { "font-weight": "bold" }))
    ),
  ]);
  const frames = marked.map(([row, column]) =>
    box(at(column), at(row), SIDE - 2, SIDE - 2, "none", { stroke: "#c2185b", "stroke-width": 3 })
  );
  const ring = focus
    ? box(at(focus[1]) + 3, at(focus[0]) + 3, 20, 20, "none", {
      rx: 10,
      stroke: "#111",
      "stroke-width": 1.5,
    })
    : "";
  const text = board.map((line, row) =>
    line.map((symbol, column) =>
      isAmong(marked, row, column)
        ? `[${symbol}]`
        : focus && isAmong([focus], row, column)
        ? `(${symbol})`
        : ` ${symbol} `
    ).join("")
  );
  return {
    svg: svg(at(board.length) + 6, at(board.length) + 6, ...tiles, ...frames, ring),
    text: text.join("\n"),
  };
}
