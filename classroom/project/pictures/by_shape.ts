// Draws the values that are pictures, grids, linked lists or trees, with no help from the project.
import { imagePicture, isImage } from "../paint/showing.ts";
import { matrixPicture } from "./cells.ts";
import { areAlike, type Links, linksOf, sideOf, unwrapped } from "./links.ts";
import { type List, listPicture } from "./list.ts";
import { type Fields, hasFields, isAbsent, isSimple, labelOf, levelsUp } from "./plain_data.ts";
import type { Picture } from "./svg.ts";
import { type Tree, treePicture } from "./tree.ts";

const MAX_SIDE = 20, LONGEST_CELL = 10, MAX_CELLS = 48, MAX_NODES = 80, MAX_LEVELS = 20;

type Rows = readonly (readonly unknown[])[];

const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

function isRows(value: unknown): value is Rows {
  const isShort = (items: unknown): items is unknown[] =>
    Array.isArray(items) && items.length <= MAX_SIDE;
  const isSmall = (cell: unknown) => isSimple(cell) && labelOf(cell).length <= LONGEST_CELL;
  return isShort(value) && value.every((row) => isShort(row) && row.every(isSmall)) &&
    value.flat().length > 0;
}

const isRectangle = (rows: Rows): boolean =>
  rows.length > 1 && rows[0].length > 1 && rows.every(({ length }) => length === rows[0].length);

/** Rows of two are pairs, unless what is around them says that they are a matrix. */
function isGrid(rows: Rows, around: readonly Rows[]): boolean {
  if (!isRectangle(rows)) return false;
  if (rows[0].length > 2) return true;
  const whole = around.filter(isRectangle);
  if (rows.length > 2) {
    return whole.some((each) => each.length === 2 && each[0].length === rows.length);
  }
  return new Set(rows.flat().map((cell) => typeof cell)).size === 1 &&
    whole.every((each) => each.length === 2 && each[0].length === 2);
}

function gridPicture(rows: Rows, other: unknown): Picture {
  const texts = rows.map((row) => row.map((cell) => labelOf(cell)));
  const marked = rows.flatMap((row, r) =>
    row.flatMap((cell, c) => isRows(other) && differ(cell, other[r]?.[c]) ? [[r, c]] : [])
  );
  const width = Math.max(1, ...texts.flat().map(({ length }) => length));
  const lines = texts.map((row) =>
    row.map((text) => (text.trim() || "·").padStart(width)).join(" ")
  );
  return { ...matrixPicture(texts, marked), text: lines.join("\n") };
}

/** What a node holds beside its links. Fields go in the order of `model`, as a pupil may have another. */
function contentOf(node: Fields, { onward, back }: Links, model: Fields): unknown[] {
  return Object.keys({ ...model, ...node })
    .filter((key) => Object.hasOwn(node, key) && !onward.includes(key) && !back.includes(key))
    .map((key) => node[key]);
}

function listOf(first: Fields, links: Links, model: Fields, other: unknown): List {
  const [next] = links.onward, cells = [], isCompared = hasFields(other);
  let cell: unknown = first;
  for (; hasFields(cell) && cells.length < MAX_CELLS; cell = cell[next]) {
    const content = contentOf(cell, links, model);
    const isSame = hasFields(other) && !differ(content, contentOf(other, links, model));
    cells.push({ text: labelOf(...content), isMarked: isCompared && !isSame });
    other = Object(other)[next];
  }
  const back = cells.length - (levelsUp(cell) ?? Infinity);
  const end = back >= 0 && back < cells.length ? back : hasFields(cell) ? "…" : labelOf(cell);
  return { cells, end, isDouble: links.back.length > 0 };
}

const sizeOf = (tree?: Tree): number =>
  tree ? tree.children.reduce((sum, child) => sum + sizeOf(child), 1) : 0;

/** With as many levels as can be read, and "…" for the rest. */
function treeOf(root: Fields, links: Links, model: Fields, otherRoot: unknown): Tree | undefined {
  const childrenOf = (node: unknown): unknown[] =>
    links.kind === "binary"
      ? links.onward.map((key) => Object(node)[key])
      : [Object(node)[links.onward[0]] ?? []].flat();
  const content = (node: unknown) => hasFields(node) ? contentOf(node, links, model) : [node];
  function read(node: unknown, other: unknown, levels: number): Tree | undefined {
    if (isAbsent(node)) return undefined;
    if (levels === 0) return { text: "…", isMarked: false, children: [] };
    const others = childrenOf(other);
    return {
      text: labelOf(...content(node)),
      isMarked: hasFields(otherRoot) && differ(content(node), content(other)),
      children: childrenOf(node).map((child, at) => read(child, others[at], levels - 1)),
    };
  }
  for (let levels = MAX_LEVELS; levels > 0; levels--) {
    const tree = read(root, otherRoot, levels);
    if (sizeOf(tree) <= MAX_NODES) return tree;
  }
}

/**
 * What differs from `other` is marked. `isWanted` says that a grid is expected here, so that rows are
 * drawn even if they are uneven or few.
 */
export type Drawer = (value: unknown, other?: unknown, isWanted?: boolean) => Picture | undefined;

/** `scene` is all the plain data that will be shown together. Values that are alike are drawn alike. */
export function drawerFor(scene: readonly unknown[]): Drawer {
  const parts = scene.filter((each) => !isImage(each)).map(unwrapped),
    tables = parts.filter(isRows),
    roots = parts.filter(hasFields);
  const known = new Map<Fields, Links | undefined>();
  return (whole, otherWhole, isWanted) => {
    if (isImage(whole)) return imagePicture(whole);
    const value = unwrapped(whole), other = unwrapped(otherWhole);
    if (isRows(value)) {
      return isWanted || isGrid(value, tables) ? gridPicture(value, other) : undefined;
    }
    const model = roots.find((root) => areAlike(root, value));
    if (!model || !hasFields(value)) return undefined;
    if (!known.has(model)) known.set(model, linksOf(roots.filter((root) => areAlike(model, root))));
    const links = known.get(model), compared = areAlike(model, other) ? other : undefined;
    if (!links) return undefined;
    if (links.kind === "list") return listPicture(listOf(value, links, model, compared));
    const tree = treeOf(value, links, model, compared), isBinary = links.kind === "binary";
    const [left, right] = links.onward, isUnclear = isBinary && sideOf(left) === sideOf(right);
    return tree &&
      treePicture(tree, isBinary, isUnclear ? `↙ ${labelOf(left)} · ${labelOf(right)} ↘` : "");
  };
}
