// What several exercises share.
import { both, type Box } from "@recre/kit";
import { parseBoard } from "../../games/triple_town/text.ts";
import type { Town } from "../../games/triple_town/turn.ts";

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
