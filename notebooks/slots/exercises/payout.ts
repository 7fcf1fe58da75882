import { between, both, type ExerciseSpec, isWhole } from "@recre/kit";
import { LINE_NAMES } from "../../../games/slots/console.ts";
import { payout, winningLine } from "../../../games/slots/payout.ts";
import { ALL_SPINS } from "../cases.ts";

/** A spin for each line of the pay table. */
const LINE_EXAMPLES = ["777", "ΩΩΩ", "♥♥♥", "Ω7Ω", "7♠♠", "♠7♣", "♠77"];

export default {
  name: "payout",
  fr: {
    name: "table_gain",
    summary: "Renvoie ce que la machine paie pour trois rouleaux. Leur ordre ne compte pas.",
    parameters: { chaine: "Trois symboles.", mise: "Ce que le joueur a misé." },
  },
  points: 3,
  details: LINE_NAMES.map(({ fr, en }, line) =>
    both(
      `${fr} : ${payout(LINE_EXAMPLES[line], 1)} fois la mise`,
      `${en}: ${payout(LINE_EXAMPLES[line], 1)} times the bet`,
    )
  ),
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
      "Écrivez un if par ligne de la table, de la meilleure à la moins bonne.",
      "Write one if for each line of the table, from the best to the worst.",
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
    fr: "Une paire ne paie que si le troisième symbole est un 7.",
    en: "A pair pays only if the third symbol is a 7.",
  }, {
    id: "pair-of-sevens",
    edit: [
      'hasSeven && hasRepeatedSymbol("♠♥♦♣", reels)',
      'reels.includes("7") && hasRepeatedSymbol(SYMBOLS, reels)',
    ],
    fr: "Une paire de 7 ne paie rien : la paire doit être faite de ♠, de ♥, de ♦ ou de ♣.",
    en: "A pair of 7s pays nothing: the pair must be of ♠, ♥, ♦ or ♣.",
  }],
  makesSense: (result) => isWhole(result) && Math.abs(result) <= Number.MAX_SAFE_INTEGER,
} satisfies ExerciseSpec;
