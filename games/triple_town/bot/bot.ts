import { ODDS } from "../deal.ts";
import { type Move, type Seen, SHOP } from "../game.ts";
import { type Piece, PIECES } from "../pieces.ts";
import { CODES, Grid } from "./grid.ts";
import { judge } from "./judge.ts";
import { WEIGHTS } from "./weights.ts";

/** The search is bounded by positions and not by the clock, so the same game always repeats. */
const POSITIONS = 2500;
const SKULL = CODES.indexOf(PIECES.skull);
const LIKELY_DRAWS = ODDS.slice(0, 3);
/** What a piece is worth while it waits in the basket. */
const KEPT: Partial<Record<Piece, number>> = {
  crystal: 4,
  skull: 3,
  house: 2,
  tree: 1.5,
  bush: 1,
  grass: 0.5,
};

const grids = new Map<number, Grid>();

interface Plan {
  readonly piece: Piece;
  readonly cell: number;
  readonly kept: Piece;
  readonly isBought: boolean;
  readonly after: Uint8Array;
  /** What the plan is worth apart from the board that it leaves. */
  readonly gain: number;
  readonly firstLook: number;
}

const codeOf = (piece: Piece): number => CODES.indexOf(PIECES[piece]);
const worthOfPoints = (points: number): number => WEIGHTS.points * Math.sqrt(points);

/**
 * Chooses a move from what a player sees. It looks at every way to play now, then at the best
 * reply to each likely draw after the most promising ones.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { parseBoard } from "../text.ts";
 *
 * const board = parseBoard("#RRR/RAAR/RR.R/R.RR");
 * assertEquals(chooseMove({ board, hand: ["tree"], basket: "bear", purse: 0, stock: [] }), [2, 2]);
 * ```
 */
export function chooseMove({ board, hand, basket, purse, stock }: Seen): Move {
  if (basket === undefined) return "swap"; // It costs nothing, and gives two pieces to choose from.
  const grid = grids.get(board.length) ?? new Grid(board.length);
  grids.set(board.length, grid);
  const cells = grid.encode(board);

  // In a fixed order, so that the choice is the same before and after a swap.
  const [first, second] = [hand[0], basket].sort();
  const plans = plansFor(grid, cells, first, second, 0);
  if (second !== first) plans.push(...plansFor(grid, cells, second, first, 0));
  const free = cells.filter((code) => code === 0).length;
  SHOP.forEach(({ piece, price }, item) => {
    if (hand.length > 1 || !stock[item] || purse < price || piece === first || piece === second) {
      return;
    }
    // The stock is small, so it is saved for when room is short.
    const cost = WEIGHTS.purchase * (2 + (KEPT[piece] ?? 0) * WEIGHTS.basket + free / 4);
    plans.push(...plansFor(grid, cells, piece, first, cost));
  });

  plans.sort((a, b) => b.firstLook - a.firstLook);
  const affordable = Math.max(
    2,
    (POSITIONS - plans.length) / ((LIKELY_DRAWS.length + 1) * (free + 2)),
  );
  let best = plans[0], bestWorth = -Infinity;
  for (const plan of plans.slice(0, Math.min(12, affordable))) {
    const worth = plan.gain + lookAhead(grid, plan);
    if (worth > bestWorth) best = plan, bestWorth = worth;
  }
  if (best.isBought) return { buy: best.piece };
  return best.piece === hand[0]
    ? [Math.floor(best.cell / grid.size), best.cell % grid.size]
    : "swap";
}

function forEachResult(
  grid: Grid,
  cells: Uint8Array,
  piece: Piece,
  visit: (after: Uint8Array, cell: number, points: number) => void,
): void {
  const code = codeOf(piece);
  const needsTarget = code === SKULL && cells.subarray(1).some((other) => other !== 0);
  const after = cells.slice();
  for (let cell = 1; cell < cells.length; cell++) {
    if ((cells[cell] !== 0) !== needsTarget) continue;
    after.set(cells);
    visit(after, cell, grid.place(after, code, cell));
  }
}

function plansFor(grid: Grid, cells: Uint8Array, piece: Piece, kept: Piece, cost: number): Plan[] {
  const plans: Plan[] = [];
  forEachResult(grid, cells, piece, (after, cell, points) => {
    const gain = worthOfPoints(points) - cost;
    const firstLook = gain + judge(grid, after) + keptWorth(kept);
    plans.push({ piece, cell, kept, isBought: cost > 0, after: after.slice(), gain, firstLook });
  });
  return plans;
}

function keptWorth(piece: Piece): number {
  return WEIGHTS.basket * (KEPT[piece] ?? 0);
}

/** The average, over the likely draws, of the better of playing the draw or the kept piece. */
function lookAhead(grid: Grid, { after, kept }: Plan): number {
  if (!after.includes(0)) return judge(grid, after);
  const bestWith = (piece: Piece): number => {
    let best = -Infinity;
    forEachResult(grid, after, piece, (next, _, points) => {
      best = Math.max(best, worthOfPoints(points) + judge(grid, next));
    });
    return best;
  };
  const withKept = bestWith(kept);
  let total = 0, chances = 0;
  for (const [drawn, odds] of LIKELY_DRAWS) {
    const withDrawn = drawn === kept ? withKept : bestWith(drawn);
    total += odds * Math.max(withDrawn + keptWorth(kept), withKept + keptWorth(drawn));
    chances += odds;
  }
  return total / chances;
}
