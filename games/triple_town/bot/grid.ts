// The rules of `place` again, on a flat array of numbers, for the bot to try thousands of moves.
// A test holds the two together.
import type { Board } from "../board.ts";
import { MERGEABLE, mergedInto, mergePoints, neededToMerge } from "../pieces.ts";

/**
 * A cell's number is the index of its symbol here. A merge adds 1.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(CODES[CODES.indexOf("E") + 1], "Q");
 * ```
 */
export const CODES = ".HBAMDVCXEQPROGYT#";

const [EMPTY, CHURCH, STONE, BEAR, GRIZZLY, CRYSTAL, SKULL] = [...".EPOGYT"].map((symbol) =>
  CODES.indexOf(symbol)
);
const NEEDED = [...CODES].map(neededToMerge);
const POINTS = [...CODES].map(mergePoints);
const NEXT = [...CODES].map((symbol) => CODES.indexOf(mergedInto(symbol)));
const CRYSTAL_KINDS = [...MERGEABLE].map((symbol) => CODES.indexOf(symbol));

/**
 * The scratch space for boards of one size, so that trying a move allocates nothing.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { parseBoard } from "../text.ts";
 *
 * const grid = new Grid(4);
 * const cells = grid.encode(parseBoard("#H../.H../..../...."));
 * assertEquals(grid.place(cells, CODES.indexOf("H"), 6), 20);
 * ```
 */
export class Grid {
  readonly size: number;
  /** Each cell's neighbours. */
  readonly around: readonly (readonly number[])[];
  /** The cells that the last `flood` found. */
  readonly found: Uint8Array;
  readonly #marks: Uint32Array;
  readonly #trial: Uint8Array;
  #mark = 0;

  constructor(size: number) {
    this.size = size;
    this.around = Array.from({ length: size * size }, (_, cell) => {
      const sides = [
        cell - size,
        cell % size ? cell - 1 : 0,
        (cell + 1) % size ? cell + 1 : 0,
        cell + size,
      ];
      return sides.filter((other) => cell > 0 && other > 0 && other < size * size);
    });
    this.found = new Uint8Array(size * size);
    this.#marks = new Uint32Array(size * size);
    this.#trial = new Uint8Array(size * size);
  }

  encode(board: Board): Uint8Array {
    return Uint8Array.from(board.flat(), (symbol) => CODES.indexOf(symbol));
  }

  /** Finds the cells connected to `start` whose code is from `low` to `high`, and counts them. */
  flood(cells: Uint8Array, start: number, low: number, high: number): number {
    const { found, around } = this;
    const marks = this.#marks;
    const mark = marks[start] = ++this.#mark;
    let count = 0;
    found[count++] = start;
    for (let next = 0; next < count; next++) {
      const sides = around[found[next]];
      for (let side = 0; side < sides.length; side++) {
        const other = sides[side];
        if (marks[other] === mark || cells[other] < low || cells[other] > high) continue;
        marks[other] = mark;
        found[count++] = other;
      }
    }
    return count;
  }

  /** Plays a legal move on `cells`, and gives its points. */
  place(cells: Uint8Array, piece: number, cell: number): number {
    if (piece === SKULL) cells[cell] = cells[cell] >= BEAR ? CHURCH : EMPTY;
    else cells[cell] = piece === CRYSTAL ? this.#crystalKind(cells, cell) : piece;
    return this.#cascade(cells, cell) + this.#bury(cells, cell);
  }

  #cascade(cells: Uint8Array, cell: number): number {
    let points = 0;
    for (let kind = cells[cell]; POINTS[kind] > 0; kind = cells[cell] = NEXT[kind]) {
      const count = this.flood(cells, cell, kind, kind);
      if (count < NEEDED[kind]) break;
      for (let index = 0; index < count; index++) cells[this.found[index]] = EMPTY;
      points += POINTS[kind] * (count > NEEDED[kind] ? 2 : 1);
    }
    return points;
  }

  #crystalKind(cells: Uint8Array, cell: number): number {
    let best = STONE, bestPoints = 0;
    for (const kind of CRYSTAL_KINDS) {
      if (this.flood(cells, cell, kind, kind) < 3) continue;
      this.#trial.set(cells);
      this.#trial[cell] = kind;
      const points = this.#cascade(this.#trial, cell);
      if (points > bestPoints) best = kind, bestPoints = points;
    }
    return best;
  }

  #bury(cells: Uint8Array, played: number): number {
    let trapped: number[] | undefined;
    for (let cell = 1; cell < cells.length; cell++) {
      if (cells[cell] >= BEAR && this.#isTrapped(cells, cell)) (trapped ??= []).push(cell);
    }
    if (!trapped) return 0;
    for (const cell of trapped) cells[cell] = CHURCH;
    if (trapped.includes(played)) trapped.unshift(played);
    return trapped.reduce((points, cell) => points + this.#cascade(cells, cell), 0);
  }

  #isTrapped(cells: Uint8Array, cell: number): boolean {
    const count = this.flood(cells, cell, BEAR, GRIZZLY);
    for (let index = 0; index < count; index++) {
      const member = this.found[index];
      if (cells[member] === GRIZZLY && cells.includes(EMPTY)) return false;
      for (const other of this.around[member]) if (cells[other] === EMPTY) return false;
    }
    return true;
  }
}
