// Finds which fields link objects into a list or a tree. It goes by what they hold, not by their names.
import { type Fields, hasFields, isAbsent, isSimple, levelsUp, markOf } from "./plain_data.ts";

export interface Links {
  readonly kind: "list" | "binary" | "children";
  /** The next cell; left, then right; or the array of children. */
  readonly onward: readonly string[];
  /** Those that lead back to the cell before, or to the parent. */
  readonly back: readonly string[];
}

/** Where names do tell the sides, they count for more than the order of the fields. */
const SIDES = [/left|gauche|^(?:l|g|fg|sag)$/i, /right|droit|^(?:r|d|fd|sad)$/i];

export const sideOf = (key: string): number =>
  Number(SIDES[1].test(key)) - Number(SIDES[0].test(key));

/** The same fields, but that a link may be left out. */
export function areAlike(a: Fields, b: unknown): b is Fields {
  if (!hasFields(b)) return false;
  const mayLack = (value: unknown): boolean =>
    !isSimple(value) || isAbsent(value) || markOf(value) === "…" || !!levelsUp(value);
  const fits = (one: Fields, other: Fields): boolean =>
    Object.keys(one).every((key) => Object.hasOwn(other, key) || mayLack(one[key]));
  return Object.keys(a).some((key) => Object.hasOwn(b, key)) && fits(a, b) && fits(b, a);
}

const nodesUnder = (node: Fields, key: string): Fields[] =>
  [node[key]].flat().filter((each) => areAlike(node, each));

function nodesFrom(root: Fields): Fields[] {
  const nodes = [root];
  for (const node of nodes) {
    nodes.push(...Object.keys(node).flatMap((key) => nodesUnder(node, key)));
  }
  return nodes;
}

const isLinked = (node: Fields): boolean =>
  Object.keys(node).some((key) => nodesUnder(node, key).length > 0 || levelsUp(node[key]));

/** The value itself, or what a stack, a queue or a game holds beside simple values. */
export function unwrapped(value: unknown): unknown {
  if (!hasFields(value) || isLinked(value)) return value;
  const [first, ...others] = Object.values(value).filter((each) => !isSimple(each));
  if (first === undefined) return value;
  if (others.length === 0) return first;
  // A queue also holds its last cell, which is where its first one leads.
  const [last] = others;
  if (others.length > 1 || !hasFields(first) || !areAlike(first, last)) return value;
  const leadsTo = (from: Fields, to: Fields): boolean => {
    const end = nodesFrom(from).at(-1)!;
    return Object.keys(to).every((key) =>
      !isSimple(to[key]) || levelsUp(end[key]) ||
      JSON.stringify(to[key]) === JSON.stringify(end[key])
    );
  };
  return leadsTo(first, last) ? first : leadsTo(last, first) ? last : value;
}

/** In each node below the first, they point at the node above. */
function backKeysOf([root, ...below]: readonly Fields[]): string[] {
  return Object.keys(below[0] ?? {}).filter((key) =>
    nodesUnder(root, key).length === 0 &&
    below.every((node) => (levelsUp(node[key]) ?? Infinity) <= 2) &&
    Object.keys(root).some((other) => other !== key && nodesUnder(root, other).length > 0)
  );
}

/** `roots` are alike, and are read together: a lone cell or a lopsided tree does not tell enough. */
export function linksOf(roots: readonly Fields[]): Links | undefined {
  const families = roots.map(nodesFrom), nodes = families.flat();
  const back = families.map(backKeysOf).find((keys) => keys.length > 0) ?? [];
  // The node that has most fields gives their order.
  const keys = [...new Set(nodes.map(Object.keys).sort((a, b) => b.length - a.length).flat())]
    .filter((key) => !back.includes(key));
  const linking = keys.filter((key) =>
    nodes.some((node) => nodesUnder(node, key).length > 0 || levelsUp(node[key]))
  );
  const lists = linking.filter((key) =>
    nodes.some((node) => Array.isArray(node[key]) && nodesUnder(node, key).length > 0)
  );
  if (linking.length === 0 || linking.length > 2) return undefined;
  if (lists.length > 0) {
    return linking.length === 1 ? { kind: "children", onward: lists, back } : undefined;
  }
  // A side may be empty all the way down. So may a value, but then nothing else would be left.
  const empty = keys.filter((key) => nodes.every((node) => isAbsent(node[key])));
  const hasEmptySide = linking.length === 1 && empty.length === 1 && keys.length > 2;
  const onward = keys.filter((key) => linking.includes(key) || (hasEmptySide && key === empty[0]));
  if (onward.length === 1 && sideOf(onward[0]) === 0) return { kind: "list", onward, back };
  const sides = [...onward, ""].slice(0, 2).sort((a, b) => sideOf(a) - sideOf(b));
  return { kind: "binary", onward: sides, back };
}
