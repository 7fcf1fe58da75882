// How good a board is, counted in free cells.
import { CODES, type Grid } from "./grid.ts";
import { WEIGHTS } from "./weights.ts";

const [CASTLE, CHURCH, STONE, BEAR] = [..."CEPO"].map((symbol) => CODES.indexOf(symbol));
const groupOf = new Uint8Array(100);
const groupSize = new Uint8Array(100);
const groupWorth = new Float64Array(100);
const touching = new Uint8Array(CODES.length);
const lastOfKind = new Uint8Array(CODES.length);

/**
 * Rates a board: room to play in, and pieces that stand where they can still merge.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { parseBoard } from "../text.ts";
 * import { Grid } from "./grid.ts";
 *
 * const grid = new Grid(4);
 * const rate = (text: string) => judge(grid, grid.encode(parseBoard(text)));
 * assert(rate("#.../..../..../AA..") > rate("#.../..../..../A..A"));
 * ```
 */
export function judge(grid: Grid, cells: Uint8Array): number {
  const { around, size } = grid;
  let worth = 0, free = 0, groups = 0;
  groupOf.fill(0, 0, cells.length);
  lastOfKind.fill(0);

  for (let cell = 1; cell < cells.length; cell++) {
    const kind = cells[cell];
    if (kind === 0) free++;
    else if (kind >= BEAR) worth -= WEIGHTS.bear;
    else {
      // Lasting pieces belong on the edge, and near their own kind.
      worth -= WEIGHTS.centre * Math.min(kind, 6) * around[cell].length;
      const last = lastOfKind[kind];
      const distance = Math.abs(cell % size - last % size) + Math.floor(cell / size) -
        Math.floor(last / size);
      if (last > 0) worth -= WEIGHTS.apart * Math.min(kind, 6) * Math.max(0, distance - 2);
      lastOfKind[kind] = cell;
      if (groupOf[cell] > 0 || !(kind <= CASTLE || kind === CHURCH || kind === STONE)) continue;
      const count = groupSize[++groups] = grid.flood(cells, cell, kind, kind);
      for (let index = 0; index < count; index++) groupOf[grid.found[index]] = groups;
      groupWorth[groups] = -WEIGHTS.shutIn * weight(kind);
    }
  }

  // A group is worth what the best free cell beside it promises.
  for (let cell = 1; cell < cells.length; cell++) {
    if (cells[cell] !== 0) continue;
    const sides = around[cell];
    let freeSides = 0;
    for (let side = 0; side < sides.length; side++) {
      const group = groupOf[sides[side]];
      let isNew = group > 0;
      for (let before = 0; before < side; before++) {
        if (groupOf[sides[before]] === group) isNew = false;
      }
      if (isNew) touching[cells[sides[side]]] += groupSize[group];
      if (cells[sides[side]] === 0) freeSides++;
    }
    if (freeSides === 0) worth -= WEIGHTS.hole;
    for (let side = 0; side < sides.length; side++) {
      const kind = cells[sides[side]], group = groupOf[sides[side]];
      if (group === 0) continue;
      const feeders = kind > 1 && kind <= CASTLE ? Math.min(2, touching[kind - 1]) : freeSides;
      const isPair = touching[kind] >= 2;
      const promise = (isPair ? WEIGHTS.pair : 0) + WEIGHTS.openSides * Math.min(2, freeSides) / 2 +
        (kind > 1 ? WEIGHTS.feeders * Math.min(2, feeders) / (isPair ? 2 : 4) : 0);
      groupWorth[group] = Math.max(
        groupWorth[group],
        promise * weight(kind) * Math.min(2, groupSize[group]),
      );
    }
    for (let side = 0; side < sides.length; side++) touching[cells[sides[side]]] = 0;
  }

  for (let group = 1; group <= groups; group++) worth += groupWorth[group];
  return free === 0 ? -1000 : worth + free - WEIGHTS.crowding / free;
}

function weight(kind: number): number {
  return kind > CASTLE ? 0.6 : 0.5 + WEIGHTS.tier * kind;
}
