// What several exercises share.
import { both, type Spot } from "@recre/kit";
import { parseBoard } from "../../games/triple_town/text.ts";
import type { Town } from "../../games/triple_town/turn.ts";

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** The box around some spots. With none, it meets no box, and is neither below nor beside one. */
export function boxOf(spots: readonly Spot[]): Box {
  const xs = spots.map(({ x }) => x), ys = spots.map(({ y }) => y);
  return {
    left: Math.min(...xs),
    right: Math.max(...xs),
    top: Math.min(...ys),
    bottom: Math.max(...ys),
  };
}

/** How many pixels thick the overlap of two boxes is: 0 or less if they are apart. */
export const overlapOf = (a: Box, b: Box): number =>
  1 + Math.min(
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  );

export const isBelow = (a: Box, b: Box): boolean => a.top + a.bottom > b.top + b.bottom;
export const isRightOf = (a: Box, b: Box): boolean => a.left + a.right > b.left + b.right;

export const A_SYMBOL = { symbole: "L'une des 13 lettres de SYMBOLES." };

export const KEEPS_STATE = both(
  "La fonction ne doit pas modifier l'état qu'elle reçoit.",
  "The function must not change the state that it receives.",
);

export function townOf(board: string, next: string, basket = ".", points = 0): Town {
  return { board: parseBoard(board), next, basket, points };
}
