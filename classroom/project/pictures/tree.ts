// A tree, with its root at the top.
import { box, label, MARKED, type Picture, svg, tag, widthOf } from "./svg.ts";

export interface Tree {
  readonly text: string;
  readonly isMarked: boolean;
  /** A binary tree has two, of which either may be missing. */
  readonly children: readonly (Tree | undefined)[];
}

const HEIGHT = 26, LEVEL = 42, GAP = 10, LEAN = 19, MARGIN = 10;

/** A subtree, measured from the middle of its root. */
interface Placed {
  readonly tree: Tree;
  readonly width: number;
  readonly children: readonly (readonly [shift: number, child: Placed])[];
  /** How far it reaches each way, level by level. */
  readonly outline: readonly (readonly [left: number, right: number])[];
}

/** Each child goes as close to those before it as their outlines allow. */
function placed(tree: Tree): Placed {
  const width = Math.max(HEIGHT, 10 + widthOf(tree.text));
  const row: [number, Placed][] = [], below: [number, number][] = [];
  for (const child of tree.children.flatMap((each) => each ? placed(each) : [])) {
    const shift = Math.max(
      0,
      ...child.outline.slice(0, below.length).map(([left], level) => below[level][1] + GAP - left),
    );
    child.outline.forEach(([left, right], level) => {
      below[level] = [below[level]?.[0] ?? left + shift, right + shift];
    });
    row.push([shift, child]);
  }
  // An only child leans to its own side.
  const lean = tree.children.length === 2 && row.length === 1 ? (tree.children[0] ? 1 : -1) : 0;
  const middle = (row.at(-1)?.[0] ?? 0) / 2 + lean * Math.max(LEAN, width / 2);
  return {
    tree,
    width,
    children: row.map(([shift, child]) => [shift - middle, child]),
    outline: [
      [-width / 2, width / 2],
      ...below.map(([left, right]) => [left - middle, right - middle] as const),
    ],
  };
}

function shapesOf({ tree, width, children }: Placed, x: number, y: number): string {
  const edges = children.map(([shift]) =>
    tag("path", { d: `M${x} ${y}l${shift} ${LEVEL}`, stroke: "#777", "stroke-width": 1.3 })
  );
  const outline = { rx: HEIGHT / 2, stroke: "#999", ...tree.isMarked && MARKED };
  return edges.join("") + box(x - width / 2, y - HEIGHT / 2, width, HEIGHT, "#fff", outline) +
    label(x, y + 4.5, tree.text) +
    children.map(([shift, child]) => shapesOf(child, x + shift, y + LEVEL)).join("");
}

/** One line a level, with each node between its two subtrees. */
function binaryLines(root: Tree): string[] {
  const lines: string[] = [];
  let column = 0;
  /** Gives the column of the node's middle. */
  function write({ text, children: [left, right] }: Tree, level: number): number {
    const from = left && write(left, level + 1), start = column, shown = text || '""';
    column += shown.length + 1;
    const to = right && write(right, level + 1);
    lines[level] = (lines[level] ?? "").padEnd(from ?? start) +
      (from === undefined ? "" : "┌".padEnd(start - from, "─")) + shown +
      (to === undefined ? "" : "┐".padStart(to + 1 - start - shown.length, "─"));
    return start + Math.floor((shown.length - 1) / 2);
  }
  write(root, 0);
  return lines;
}

function outlineLines({ text, children }: Tree): string[] {
  const present = children.filter((child) => child !== undefined);
  return [
    text,
    ...present.flatMap((child, at) => {
      const [first, later] = at === present.length - 1 ? ["└─ ", "   "] : ["├─ ", "│  "];
      return outlineLines(child).map((line, index) => (index === 0 ? first : later) + line);
    }),
  ];
}

/** `legend` goes underneath, to say which field is on which side. */
export function treePicture(tree: Tree, isBinary: boolean, legend = ""): Picture {
  const root = placed(tree), reaches = root.outline.flat();
  const left = Math.min(...reaches), span = Math.max(...reaches) - left;
  const width = Math.max(span, 0.8 * widthOf(legend)) + 2 * MARGIN;
  const bottom = 2 * MARGIN + HEIGHT + (root.outline.length - 1) * LEVEL;
  const lines = isBinary ? binaryLines(tree) : outlineLines(tree);
  return {
    svg: svg(
      width,
      bottom + (legend ? 16 : 0),
      shapesOf(root, (width - span) / 2 - left, MARGIN + HEIGHT / 2),
      legend && label(width / 2, bottom + 7, legend, { "font-size": 11, fill: "#555" }),
    ),
    text: [...lines, ...legend ? [legend] : []].join("\n"),
  };
}
