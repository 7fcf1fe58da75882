// The rules of a whole game that the lesson and the original brief share.
import { type Case, type Remark, type Rule, rule } from "@recre/kit";
import { STAKES } from "../../games/slots/game.ts";
import { endsAsOurs, usesOf } from "./endings.ts";

const { pot: POT, leastBet: LEAST } = STAKES;

/** The answers have spaces between them. Two more wait, for a game that goes on too long. */
function game(repeat: number, dialogue: string): Case {
  const answers = `${dialogue} ${LEAST} n`.split(" ");
  return { args: [], answers, uses: usesOf(answers), yesAndNo: ["o", "n"], repeat };
}

/** Losing this bet leaves too little to go on. */
const RUINOUS = POT - Math.floor(LEAST / 2);

/** Small bets, whose payouts look like no other number on the screen. */
const LONG_GAME = [3, 11, 3, 6, 13, 3, 9, 11].map((extra) => LEAST + extra).join(" o ");

/** The second has the spin that ruins the player, and needs a game that then stops. */
export const shownGames = (): Case[] => [
  game(10, `${LONG_GAME} n`),
  { ...game(12, `${RUINOUS} n`), isCombined: true },
];

const ONE_ROUND: Remark = {
  id: "one-round",
  fr:
    "À chaque manche, il faut demander la mise, la retirer du pot, tirer les symboles, ajouter le gain, puis demander s'il faut continuer.",
  en:
    "One round: ask for the bet, take it from the pot, spin, add the payout, then ask whether to go on.",
};

export const POT_RULES: readonly Rule[] = [
  rule(
    "une manche",
    "one round",
    () => [game(12, `${2 * LEAST} n`)],
    endsAsOurs(ONE_ROUND),
  ),
  rule(
    "plusieurs manches",
    "several rounds",
    () => [
      game(12, `${LEAST} o ${13 * LEAST} n`),
      game(15, `${Math.round(0.8 * POT)} o ${Math.round(0.9 * POT)} n ${2 * LEAST} n`),
      game(10, `${10 * LEAST} o ${POT + 5 * LEAST} n`),
      game(1, `${`${LEAST} o `.repeat(24)}${LEAST} n`),
      game(6, `${POT + 1} ${2 * LEAST} n`),
    ],
    endsAsOurs({
      id: "pot-not-kept",
      fr:
        "Il faut garder le pot d'une manche à l'autre, et demander à chaque manche une nouvelle mise, qui ne dépasse pas ce qui reste dans le pot.",
      en:
        "The pot must carry over from round to round, and each round asks for its own bet, of no more than is left in the pot.",
    }),
  ),
  rule(
    "un pot vide arrête la partie",
    "an empty pot ends the game",
    () => [
      { ...game(12, `${RUINOUS} n`), usesByResult: { [-RUINOUS]: 1 } },
      game(20, `${POT - LEAST} o ${LEAST} n`),
    ],
    endsAsOurs({
      id: "asks-when-broke",
      fr:
        "Quand il reste moins de 10, la partie s'arrête d'elle-même, sans demander s'il faut continuer. Avec exactement 10, on peut encore jouer.",
      en:
        "When less than 10 is left, the game ends by itself, without asking whether to go on. With exactly 10, one may still play.",
    }, ONE_ROUND),
  ),
];
