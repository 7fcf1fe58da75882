import { solveFourPegs } from "./four_pegs.ts";
import { findDisc, type Move, type Pegs } from "./pegs.ts";

/**
 * Counts the moves that it takes, at best, to carry a tower to another of three pegs.
 *
 * @param discs How many discs the tower has, 0 or more.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(countMoves(0), 0);
 * assertEquals(countMoves(2), 3);
 * assertEquals(countMoves(5), 31);
 * ```
 */
export function countMoves(discs: number): number {
  if (discs === 0) return 0;
  return 2 * countMoves(discs - 1) + 1;
}

/**
 * Lists the fewest moves that carry a tower from one peg to another.
 *
 * @param discs How many discs the tower has, 0 or more.
 * @param from The peg where it stands.
 * @param to The peg where it must go.
 * @param spare The third peg.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(moveTower(1, 0, 2, 1), [{ from: 0, to: 2 }]);
 * assertEquals(moveTower(2, 0, 2, 1), [{ from: 0, to: 1 }, { from: 0, to: 2 }, { from: 1, to: 2 }]);
 * ```
 */
export function moveTower(discs: number, from: number, to: number, spare: number): Move[] {
  if (discs === 0) return [];
  const before = moveTower(discs - 1, from, spare, to);
  const after = moveTower(discs - 1, spare, to, from);
  return [...before, { from: from, to: to }, ...after];
}

/**
 * Lists the fewest moves that gather the smallest discs on one of three pegs, wherever they are.
 *
 * @param pegs The position.
 * @param discs How many discs to gather: those from 1 to this one.
 * @param to The peg where they must go.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(gatherDiscs([[1], [], [2]], 2, 2), [{ from: 0, to: 2 }]);
 * assertEquals(gatherDiscs([[2], [1], []], 2, 2), [{ from: 0, to: 2 }, { from: 1, to: 2 }]);
 * ```
 */
export function gatherDiscs(pegs: Pegs, discs: number, to: number): Move[] {
  if (discs === 0) return [];
  const from = findDisc(pegs, discs);
  if (from === to) return gatherDiscs(pegs, discs - 1, to);
  const spare = 3 - from - to;
  const before = gatherDiscs(pegs, discs - 1, spare);
  const after = moveTower(discs - 1, spare, to, from);
  return [...before, { from: from, to: to }, ...after];
}

/**
 * Lists the fewest moves that win from any legal position.
 *
 * @param pegs Three pegs with up to 20 discs, or four pegs with up to 10.
 *
 * @example
 * ```ts
 * import { assertEquals, assertThrows } from "@std/assert";
 *
 * assertEquals(shortestSolution([[2], [1], []]), [{ from: 0, to: 2 }, { from: 1, to: 2 }]);
 * assertEquals(shortestSolution([[5, 4, 3, 2, 1], [], [], []]).length, 13);
 * assertThrows(() => shortestSolution([[1, 2], [], []]), RangeError);
 * ```
 */
export function shortestSolution(pegs: Pegs): Move[] {
  checkPosition(pegs);
  if (pegs.length === 4) return solveFourPegs(pegs);
  return gatherDiscs(pegs, pegs.flat().length, 2);
}

function checkPosition(pegs: Pegs): void {
  if (pegs.length !== 3 && pegs.length !== 4) {
    throw new RangeError(`Expected 3 or 4 pegs, found ${pegs.length}.`);
  }
  const discs = pegs.flat().sort((a, b) => a - b);
  const limit = pegs.length === 3 ? 20 : 10;
  if (discs.length > limit) {
    throw new RangeError(`Expected at most ${limit} discs, found ${discs.length}.`);
  }
  if (discs.some((disc, index) => disc !== index + 1)) {
    throw new RangeError(`Expected each disc from 1 to ${discs.length} once, found ${discs}.`);
  }
  for (const peg of pegs) {
    if (peg.some((disc, level) => level > 0 && disc > peg[level - 1])) {
      throw new RangeError(`Expected smaller discs on larger ones, found ${peg}.`);
    }
  }
}
