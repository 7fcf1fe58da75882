import type { Game } from "../game.ts";
import { seededRandom } from "../random.ts";
import { walk } from "./bears.ts";
import { type Board, type Cell, isGameOver } from "./board.ts";
import { drawPiece, startingBoard } from "./deal.ts";
import type { Piece } from "./pieces.ts";
import { place, placeProblem } from "./place.ts";

/**
 * What the shop sells, and how many of each in one game.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(SHOP.map(({ price }) => price), [50, 150, 400, 1000, 1500]);
 * assertEquals(SHOP.map(({ stock }) => stock), [7, 7, 7, 4, 4]);
 * ```
 */
export const SHOP: readonly {
  readonly piece: Piece;
  readonly price: number;
  readonly stock: number;
}[] = [
  { piece: "grass", price: 50, stock: 7 },
  { piece: "bush", price: 150, stock: 7 },
  { piece: "tree", price: 400, stock: 7 },
  { piece: "skull", price: 1000, stock: 4 },
  { piece: "crystal", price: 1500, stock: 4 },
];

/**
 * Playing the piece in hand on a cell, swapping it with the basket, or buying a piece.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const move: Move = { buy: "tree" };
 * assertEquals(game.refusal?.(game.start({ size: 6 }, 1), move), "tooDear");
 * ```
 */
export type Move = Cell | "swap" | { readonly buy: Piece };

/**
 * All that a player can see.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const seen: Seen = game.start({ size: 6 }, 1);
 * assertEquals([seen.hand.length, seen.basket, seen.purse], [1, undefined, 0]);
 * ```
 */
export interface Seen {
  readonly board: Board;
  /** The piece to play comes first. Behind it wait those that a purchase displaced. */
  readonly hand: readonly Piece[];
  readonly basket?: Piece;
  readonly purse: number;
  /** What is left of each item of the shop. */
  readonly stock: readonly number[];
}

/**
 * A town being built.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const state: State = game.start({ size: 4 }, 1);
 * assertEquals([state.score, state.turns, state.draws], [0, 0, 1]);
 * ```
 */
export interface State extends Seen {
  readonly seed: number;
  readonly score: number;
  readonly turns: number;
  readonly draws: number;
  /** If the last move was a turn: the board before the bears walked, and their steps. */
  readonly turn?: {
    readonly placed: Board;
    readonly points: number;
    readonly steps: readonly { readonly from: Cell; readonly to: Cell }[];
  };
}

/** Each draw has its own stream, so one seed deals the same pieces however the game is played. */
function withNextPiece(state: State): State {
  if (state.hand.length > 1) return { ...state, hand: state.hand.slice(1) };
  const piece = drawPiece(seededRandom(state.seed, `piece ${state.draws}`));
  return { ...state, hand: [piece], draws: state.draws + 1 };
}

function playTurn(state: State, cell: Cell): State {
  const { board: placed, points } = place(state.board, state.hand[0], cell[0], cell[1]);
  const { board, steps } = walk(placed, cell, seededRandom(state.seed, `bears ${state.turns}`));
  return withNextPiece({
    ...state,
    board,
    score: state.score + points,
    purse: state.purse + points,
    turns: state.turns + 1,
    turn: { placed, points, steps },
  });
}

function swap(state: State): State {
  const [held, ...waiting] = state.hand;
  const stored = { ...state, basket: held, turn: undefined };
  return state.basket ? { ...stored, hand: [state.basket, ...waiting] } : withNextPiece(stored);
}

function buyProblem(state: State, piece: Piece): string | undefined {
  const item = SHOP.findIndex((item) => item.piece === piece);
  if (item === -1 || state.stock[item] === 0) return "soldOut";
  return state.purse < SHOP[item].price ? "tooDear" : undefined;
}

function buy(state: State, piece: Piece): State {
  const problem = buyProblem(state, piece);
  if (problem) {
    throw new RangeError(`Expected a piece that can be bought, found ${piece}: ${problem}.`);
  }
  const item = SHOP.findIndex((item) => item.piece === piece);
  return {
    ...state,
    hand: [piece, ...state.hand],
    purse: state.purse - SHOP[item].price,
    stock: state.stock.map((left, index) => index === item ? left - 1 : left),
    turn: undefined,
  };
}

/**
 * Triple Town as a state machine.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const state = game.start({ size: 6 }, 1);
 * assertEquals(game.play(state, "swap").basket, state.hand[0]);
 * ```
 */
export const game: Game<{ readonly size: number }, State, Move> = {
  id: "triple-town",
  rulesVersion: 1,
  allowsUndo: true,
  start({ size }, seed) {
    const board = startingBoard(size, seededRandom(seed, "board"));
    const stock = SHOP.map((item) => item.stock);
    return withNextPiece({ board, hand: [], purse: 0, stock, seed, score: 0, turns: 0, draws: 0 });
  },
  play(state, move) {
    if (move === "swap") return swap(state);
    return "buy" in move ? buy(state, move.buy) : playTurn(state, move);
  },
  isOver: (state) => isGameOver(state.board),
  refusal(state, move) {
    if (move === "swap") return undefined;
    return "buy" in move
      ? buyProblem(state, move.buy)
      : placeProblem(state.board, state.hand[0], ...move);
  },
};
