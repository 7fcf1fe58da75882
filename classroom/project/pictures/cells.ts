import { box, label, MARKED, type Picture, svg } from "./svg.ts";

/** An array or a matrix with its indices, and some cells marked. */
export function matrixPicture(
  rows: readonly (readonly string[])[],
  marked: readonly (readonly number[])[] = [],
  hasIndices = true,
): Picture {
  const width = Math.max(30, 14 + 8 * Math.max(...rows.flat().map(({ length }) => length)));
  const hasRowIndices = hasIndices && rows.length > 1;
  const [left, top] = [hasRowIndices ? 24 : 10, hasIndices ? 21 : 10];
  const columns = Math.max(...rows.map(({ length }) => length));
  const small = { "font-size": 10, fill: "#666" };
  const cells = rows.flatMap((row, r) => [
    hasRowIndices ? label(13, 38 + r * 28, r, small) : "",
    ...row.map((value, c) => {
      const isMarked = marked.some(([row, column]) => row === r && column === c);
      const outline = { stroke: "#bbb", "stroke-width": 1, ...isMarked && MARKED };
      return box(left + c * width, top + r * 28, width - 3, 25, "#fff", outline) +
        label(left + (c + 0.5) * width - 1, top + 17 + r * 28, value) +
        (r === 0 && hasIndices ? label(left + (c + 0.5) * width - 1, 15, c, small) : "");
    }),
  ]);
  return {
    svg: svg(left + columns * width + 7, top + 7 + rows.length * 28, ...cells),
    text: rows.map((row) => row.join(" ")).join("\n"),
  };
}

export function tablePicture(rows: readonly (readonly string[])[]): Picture {
  return matrixPicture(rows, [], false);
}
