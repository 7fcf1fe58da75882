// A linked list: boxes and arrows, in rows.
import { box, label, MARKED, type Picture, svg, tag, widthOf } from "./svg.ts";

export interface List {
  readonly cells: readonly { readonly text: string; readonly isMarked: boolean }[];
  /** What the last cell leads to: a text such as `null`, or the index of an earlier cell. */
  readonly end: string | number;
  readonly isDouble: boolean;
}

const HEIGHT = 26, LINK = 14, GAP = 20, ROW = 50, WIDEST = 400, TEXT_WIDTH = 24;
const INK = "#555";

/** Straight lines through these points, and a head on the last. */
function arrow(...points: (readonly [x: number, y: number])[]): string {
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const turn = Math.round(Math.atan2(y - fromY, x - fromX) * 180 / Math.PI);
  const line = { fill: "none", stroke: INK, "stroke-width": 1.3, "stroke-linejoin": "round" };
  return tag("polyline", { points: points.join(" "), ...line }) +
    tag("path", {
      d: "M0 0l-7-3.5v7z",
      fill: INK,
      transform: `translate(${x} ${y}) rotate(${turn})`,
    });
}

function textOf({ cells, end, isDouble }: List): string {
  const boxes = cells.map(({ text }) => `[${text}]`), lines = [boxes[0]];
  const last = typeof end === "string" ? end : `↺ ${boxes[end]}`;
  for (const [at, each] of [...boxes.slice(1), last].entries()) {
    const next = `${isDouble && at < boxes.length - 1 ? "⇄" : "→"} ${each}`;
    if (lines.at(-1)!.length + next.length >= TEXT_WIDTH) lines.push(next);
    else lines[lines.length - 1] += ` ${next}`;
  }
  return lines.join("\n");
}

export function listPicture(list: List): Picture {
  const { cells, end, isDouble } = list, isRing = typeof end === "number";
  const inner = Math.max(28, ...cells.map(({ text }) => 12 + widthOf(text)));
  const pitch = inner + LINK + GAP;
  const across = Math.min(cells.length, Math.max(2, Math.floor(WIDEST / pitch)));
  const last = cells.length - 1;
  const rowOf = (at: number): number => Math.floor(at / across);
  const goesRound = isRing && rowOf(end) < rowOf(last), margin = goesRound ? 20 : 10;
  const cornerOf = (at: number) => [margin + at % across * pitch, margin + rowOf(at) * ROW];

  function linkFrom(at: number): string {
    const [left, top] = cornerOf(at), x = left + inner + LINK / 2, y = top + HEIGHT / 2;
    const dot = tag("circle", { cx: x, cy: y, r: 2.5, fill: INK }), under = top + HEIGHT + 11;
    if (at === last && !isRing) {
      const style = { "text-anchor": "start", "font-size": 12, fill: INK };
      return dot + arrow([x, y], [left + pitch - 2, y]) +
        label(left + pitch + 2, y + 4, end, style);
    }
    const [nextLeft, nextTop] = cornerOf(at === last ? Number(end) : at + 1);
    const middle = nextLeft + inner / 2;
    if (at === last && goesRound) {
      const [over, entry] = [nextTop - 12, nextLeft + 6];
      return dot +
        arrow([x, y], [x, under], [8, under], [8, over + 4], [entry, over + 4], [entry, nextTop]);
    }
    if (at === last) {
      return dot + arrow([x, y], [x, under + 2], [middle, under + 2], [middle, top + HEIGHT]);
    }
    if (nextTop > top) {
      // Between rows there is room for one line, which then has two heads.
      const back = isDouble ? arrow([x, under], [x, top + HEIGHT]) : "";
      return dot + arrow([x, y], [x, under], [middle, under], [middle, nextTop]) + back;
    }
    const back = isDouble ? arrow([nextLeft, y + 8], [left + inner + LINK, y + 8]) : "";
    return dot + arrow([x, y], [nextLeft, y]) + back;
  }

  const boxes = cells.map(({ text, isMarked }, at) => {
    const [x, y] = cornerOf(at);
    return box(x, y, inner + LINK, HEIGHT, "#fff", isMarked ? MARKED : { stroke: "#999" }) +
      tag("path", { d: `M${x + inner} ${y}v${HEIGHT}`, stroke: "#999" }) +
      label(x + inner / 2, y + 17.5, text);
  });
  const ending = isRing ? 0 : cornerOf(last)[0] + pitch + widthOf(end) + 6;
  return {
    svg: svg(
      Math.max(margin + across * pitch - GAP + 10, ending),
      cornerOf(last)[1] + HEIGHT + (isRing ? 22 : 10),
      ...boxes,
      ...cells.map((_, at) => linkFrom(at)),
    ),
    text: textOf(list),
  };
}
