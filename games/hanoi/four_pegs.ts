// No simple recursion is exact from every position on four pegs, so this searches them all.
// A position is one number, with two bits for the peg of each disc, the smallest disc first.
import type { Move, Pegs } from "./pegs.ts";

const UNSEEN = 255;
const distancesByDiscs = new Map<number, Uint8Array>();

/**
 * Lists the fewest moves that win on four pegs. The work grows fourfold with each disc.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(solveFourPegs([[2], [1], [], []]), [{ from: 0, to: 3 }, { from: 1, to: 3 }]);
 * ```
 */
export function solveFourPegs(pegs: Pegs): Move[] {
  const discs = pegs.flat().length;
  const distances = distancesByDiscs.get(discs) ?? measureDistances(discs);
  distancesByDiscs.set(discs, distances);

  let code = 0;
  pegs.forEach((peg, index) => peg.forEach((disc) => code += index << (2 * disc - 2)));
  const moves: Move[] = [];
  for (let left = distances[code] - 1; left >= 0; left--) {
    forEachMove(code, discs, (next, from, to) => {
      if (distances[next] !== left || distances[code] === left) return;
      moves.push({ from, to });
      code = next;
    });
  }
  return moves;
}

/** Spreads out from the goal, one move at a time, until every position has its distance. */
function measureDistances(discs: number): Uint8Array {
  const distances = new Uint8Array(4 ** discs).fill(UNSEEN);
  distances[distances.length - 1] = 0;
  let distance = 0;
  const reach = (next: number): void => {
    if (distances[next] === UNSEEN) distances[next] = distance + 1;
  };
  for (; distances.includes(distance); distance++) {
    let code = distances.indexOf(distance);
    for (; code !== -1; code = distances.indexOf(distance, code + 1)) {
      forEachMove(code, discs, reach);
    }
  }
  return distances;
}

function forEachMove(
  code: number,
  discs: number,
  visit: (next: number, from: number, to: number) => void,
): void {
  let blocked = 0; // One bit for each peg that holds a smaller disc.
  for (let shift = 0; shift < 2 * discs && blocked !== 0b1111; shift += 2) {
    const from = (code >> shift) & 3;
    if (blocked & (1 << from)) continue;
    blocked |= 1 << from;
    for (let to = 0; to < 4; to++) {
      if (!(blocked & (1 << to))) visit(code + ((to - from) << shift), from, to);
    }
  }
}
