/**
 * Each piece's symbol on the board, by its name.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(Object.values(PIECES).join(""), "HBAMDVCXEQPROGYT");
 * ```
 */
export const PIECES = {
  grass: "H",
  bush: "B",
  tree: "A",
  house: "M",
  mansion: "D",
  villa: "V",
  castle: "C",
  enchantedCastle: "X",
  church: "E",
  basilica: "Q",
  stone: "P",
  boulder: "R",
  bear: "O",
  grizzly: "G",
  crystal: "Y",
  skull: "T",
} as const;

/**
 * The name of a piece.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const piece: Piece = "tree";
 * assertEquals(PIECES[piece], "A");
 * ```
 */
export type Piece = keyof typeof PIECES;

const MERGES: Readonly<Record<string, { needed: number; becomes: string; points: number }>> = {
  H: { needed: 3, becomes: "B", points: 20 },
  B: { needed: 3, becomes: "A", points: 100 },
  A: { needed: 3, becomes: "M", points: 500 },
  M: { needed: 3, becomes: "D", points: 1500 },
  D: { needed: 3, becomes: "V", points: 5000 },
  V: { needed: 3, becomes: "C", points: 20000 },
  C: { needed: 2, becomes: "X", points: 100000 },
  E: { needed: 3, becomes: "Q", points: 1000 },
  P: { needed: 2, becomes: "R", points: 200 },
};

/**
 * The symbols of the pieces that can merge, in the order that settles a crystal's ties.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(MERGEABLE, "HBAMDVCEP");
 * ```
 */
export const MERGEABLE: string = Object.keys(MERGES).join("");

/**
 * Gives how many of a piece it takes to merge: Infinity for one that never does.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals([..."HBAMDVCEPO"].map(neededToMerge), [3, 3, 3, 3, 3, 3, 2, 3, 2, Infinity]);
 * ```
 */
export function neededToMerge(symbol: string): number {
  return MERGES[symbol]?.needed ?? Infinity;
}

/**
 * Gives the symbol of what a piece merges into: its own, for one that never merges.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals([..."HBAMDVCEPO"].map(mergedInto).join(""), "BAMDVCXQRO");
 * ```
 */
export function mergedInto(symbol: string): string {
  return MERGES[symbol]?.becomes ?? symbol;
}

/**
 * Gives the points for merging just enough of a piece.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals([..."HBAMDVCEPO"].map(mergePoints), [20, 100, 500, 1500, 5000, 20000, 100000, 1000, 200, 0]);
 * ```
 */
export function mergePoints(symbol: string): number {
  return MERGES[symbol]?.points ?? 0;
}
