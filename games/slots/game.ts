import type { Game } from "../game.ts";
import { seededRandom } from "../random.ts";
import { payout, type Table } from "./payout.ts";
import { spinReels, SYMBOLS } from "./reels.ts";

/**
 * The pot at the start, and the smallest bet.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(STAKES, { pot: 500, leastBet: 10 });
 * ```
 */
export const STAKES = { pot: 500, leastBet: 10 } as const;

/**
 * Tells whether a pot allows another round. A huge one breaks the bank, so that sums stay exact.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals([9, 10, 1e12 - 1, 1e12].map(canBet), [false, true, true, false]);
 * ```
 */
export function canBet(pot: number): boolean {
  return pot >= STAKES.leastBet && pot < 1e12;
}

/**
 * A bet, or leaving with the pot.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const move: Move = "stop";
 * assertEquals(game.isOver(game.play(game.start({ table: "classic" }, 1), move)), true);
 * ```
 */
export type Move = number | "stop";

/**
 * The machine between two spins.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const state: State = game.start({ table: "classic" }, 1);
 * assertEquals(state.pot, 500);
 * ```
 */
export interface State {
  readonly table: Table;
  readonly seed: number;
  readonly pot: number;
  readonly spins: number;
  readonly last?: { readonly reels: string; readonly bet: number; readonly won: number };
  readonly stopped: boolean;
}

/**
 * The slot machine as a state machine.
 *
 * @example
 * ```ts
 * import { assertEquals, assertThrows } from "@std/assert";
 *
 * const before = game.start({ table: "classic" }, 1);
 * const after = game.play(before, 20);
 * assertEquals(after.pot, 480 + after.last!.won);
 * assertThrows(() => game.play(before, 501), RangeError, "from 10 to 500, found 501");
 * ```
 */
export const game: Game<{ readonly table: Table }, State, Move> = {
  id: "slots",
  rulesVersion: 1,
  allowsUndo: false,
  start: ({ table }, seed) => ({ table, seed, pot: STAKES.pot, spins: 0, stopped: false }),
  play(state, bet) {
    if (bet === "stop") return { ...state, stopped: true };
    if (!Number.isInteger(bet) || bet < STAKES.leastBet || bet > state.pot) {
      throw new RangeError(`Expected a bet from ${STAKES.leastBet} to ${state.pot}, found ${bet}.`);
    }
    const reels = spinReels(SYMBOLS, 3, seededRandom(state.seed, `spin ${state.spins}`));
    const won = payout(reels, bet, state.table);
    return {
      ...state,
      pot: state.pot - bet + won,
      spins: state.spins + 1,
      last: { reels, bet, won },
    };
  },
  isOver: (state) => state.stopped || !canBet(state.pot),
};
