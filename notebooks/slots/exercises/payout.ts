import { between, both, type ExerciseSpec, isWhole } from "@recre/kit";
import { LINE_NAMES } from "../../../games/slots/console.ts";
import { PAY_TABLES, winningLine } from "../../../games/slots/payout.ts";
import { ALL_SPINS } from "../cases.ts";

const [sevens, omegas, suits, omegaPair, suitPair, different] = PAY_TABLES.classic;

export default {
  name: "payout",
  fr: {
    name: "table_gain",
    summary: "Renvoie le gain d'un tirage. L'ordre des trois symboles ne compte pas.",
    parameters: { chaine: "Trois symboles.", mise: "La mise du joueur." },
  },
  points: 3,
  details: [
    both(
      `777 rapporte ${sevens} fois la mise, ΩΩΩ ${omegas} fois, et trois autres symboles identiques ${suits} fois.`,
      `777 pays ${sevens} times the bet, ΩΩΩ ${omegas} times, and any other three of a kind ${suits} times.`,
    ),
    both(
      `Avec un 7, une paire de Ω rapporte ${omegaPair} fois la mise, et une paire de ♠, ♥, ♦ ou ♣ ${suitPair} fois.`,
      `With a 7, a pair of Ω pays ${omegaPair} times the bet, and a pair of ♠, ♥, ♦ or ♣ ${suitPair} times.`,
    ),
    both(
      `Trois symboles différents rapportent ${different} fois la mise. Dans les autres cas, le gain est 0.`,
      `Three different symbols pay ${different} times the bet. Anything else pays 0.`,
    ),
  ],
  rules: LINE_NAMES.map((name, line) => ({
    ...name,
    cases: (random) =>
      ALL_SPINS.filter((reels) => winningLine(reels) === line).flatMap((reels, index) => {
        // A lucky player's pot, and so their bet, goes far above the one they start with.
        const extremes = index < 4 ? [10, 2 * between(random, 5000, 50_000) + 1] : [];
        return [...extremes, between(random, 11, 99)].map((bet) => ({ args: [reels, bet] }));
      }),
  })),
  hints: [
    both(
      "Écrivez un if par cas, du plus gros gain au plus petit.",
      "Write one if for each case, from the largest payout to the smallest.",
    ),
    both(
      "Pour que l'ordre ne compte pas, comptez les symboles au lieu de regarder leur place.",
      "For the order not to matter, count the symbols and do not look at their places.",
    ),
    both(
      "« Trois différents » : aucun symbole n'est répété. Vous avez déjà une fonction pour cela.",
      '"Three different": no symbol is repeated. You already have a function for that.',
    ),
  ],
  mistakes: [{
    id: "forgets-bet",
    edit: [/ \* bet/g, ""],
    fr: "La table donne un multiplicateur. Le gain dépend aussi de la mise.",
    en: "The table gives a multiplier. The payout also depends on the bet.",
  }, {
    id: "order-matters",
    edit: ['countSymbol("7", reels) === 1', 'reels[2] === "7"'],
    fr: "L'ordre des rouleaux ne compte pas : le 7 peut être à gauche, au milieu ou à droite.",
    en:
      "The order of the reels does not matter: the 7 may be on the left, in the middle or on the right.",
  }, {
    id: "general-before-special",
    edit: [/( {2}if \(reels === "777"\)[^]*?)( {2}if \(countSymbol\(reels\[0\].*\n)/, "$2$1"],
    fr:
      "777 et ΩΩΩ sont payés comme un brelan ordinaire. Un cas particulier doit être testé avant le cas général.",
    en:
      "777 and ΩΩΩ are paid like any three of a kind. A special case must be tested before the general one.",
  }, {
    id: "pair-without-seven",
    edit: ['hasSeven && hasRepeatedSymbol("♠♥♦♣"', 'hasRepeatedSymbol("♠♥♦♣"'],
    fr: "Une paire ne rapporte que si le troisième symbole est un 7.",
    en: "A pair pays only if the third symbol is a 7.",
  }, {
    id: "pair-of-sevens",
    edit: [
      'hasSeven && hasRepeatedSymbol("♠♥♦♣", reels)',
      'reels.includes("7") && hasRepeatedSymbol(SYMBOLS, reels)',
    ],
    fr: "Une paire de 7 ne rapporte rien : la paire doit être faite de ♠, de ♥, de ♦ ou de ♣.",
    en: "A pair of 7s pays nothing: the pair must be of ♠, ♥, ♦ or ♣.",
  }],
  makesSense: (result) => isWhole(result) && Math.abs(result) <= Number.MAX_SAFE_INTEGER,
} satisfies ExerciseSpec;
