import { both, calls, each, type ExerciseSpec, isNumber, rule } from "@recre/kit";
import { expectedPayout } from "../../../games/slots/payout.ts";
import { SYMBOLS } from "../../../games/slots/reels.ts";

export default {
  name: "expectedPayout",
  fr: {
    name: "esperance_gain",
    summary:
      "Renvoie le gain moyen exact pour une mise de 1, en passant en revue tous les tirages possibles.",
    parameters: { symboles: "Les symboles de chaque rouleau." },
  },
  points: 2,
  details: [
    both(
      "La machine a trois rouleaux, et la moyenne n'est pas arrondie.",
      "The machine has three reels, and the average is not rounded.",
    ),
    both(
      "Un symbole peut figurer deux fois sur un rouleau.",
      "A symbol may stand twice on a reel.",
    ),
  ],
  rules: [
    // These averages are exact in binary, so the order of the additions cannot change them.
    rule(
      "des rouleaux de 1 à 4 symboles",
      "reels of 1 to 4 symbols",
      calls(["♠"], ["♠7"], ["♠♥"], ["♠♥7Ω"]),
    ),
    rule(
      "des rouleaux de six symboles",
      "reels of six symbols",
      // With one call, a function that is right only for six symbols would look constant.
      calls([SYMBOLS], [SYMBOLS.slice(0, 5) + SYMBOLS[0]]),
      each(
        (result, [symbols]) =>
          isNumber(result) && Math.abs(result - expectedPayout(String(symbols))) < 1e-8,
        {
          id: "not-all-spins",
          fr:
            "Six symboles sur trois rouleaux font 6 × 6 × 6 tirages. Chacun doit compter une fois dans la moyenne.",
          en:
            "Six symbols on three reels make 6 × 6 × 6 spins. Each must count once in the average.",
        },
      ),
    ),
  ],
  hints: [
    both(
      "Ici, on ne tire rien au hasard. Écrivez trois boucles imbriquées, une par rouleau.",
      "No more luck here: three loops one inside the other, one a reel.",
    ),
    both(
      "Mettez les trois symboles bout à bout avec + pour obtenir la chaîne.",
      "Join the three symbols with + to get the string.",
    ),
    both(
      "Divisez le total par le nombre de tirages, qui dépend du nombre de symboles reçus.",
      "Divide the total by the number of spins, which depends on how many symbols were received.",
    ),
  ],
  mistakes: [{
    id: "always-216",
    shownBy: /\b(?:216|6)\b/,
    edit: ["symbols.length ** 3", "216"],
    fr: "Il n'y a 216 tirages possibles que s'il y a six symboles.",
    en: "216 is the number of spins only when there are six symbols.",
  }],
  makesSense: isNumber,
} satisfies ExerciseSpec;
