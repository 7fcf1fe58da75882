import { both, drawnAmong, each, type ExerciseSpec, firstCalls, repeated, rule } from "@recre/kit";
import { SYMBOLS } from "../../../games/slots/reels.ts";
import { CHOICES, isMadeOf } from "../cases.ts";

export default {
  name: "pickSymbol",
  fr: {
    name: "choisir_symbole",
    summary: "Tire un symbole au hasard. Tous les symboles ont la même probabilité de sortir.",
    parameters: { symboles: CHOICES },
  },
  points: 2,
  rules: [
    rule(
      "un des symboles reçus",
      "one of the symbols received",
      repeated(50, ["x"], ["ab"], [SYMBOLS], ["abcdefghij"]),
      each((result, [symbols]) => isMadeOf(result, symbols, 1), {
        id: "not-a-symbol",
        fr:
          "Le résultat doit être l'un des caractères reçus en argument, quel que soit leur nombre. Si vous obtenez undefined, c'est que l'indice est hors du texte, ou n'est pas entier.",
        en:
          "The result must be one of the characters received, however many they are. If you get undefined, the index is outside the text, or not a whole number.",
      }),
    ),
    rule(
      "un tirage équitable",
      "a fair draw",
      () => [
        { args: ["abc"], repeat: 600 },
        { args: [SYMBOLS], repeat: 1400 },
        { args: ["abcdefghijkl"], repeat: 300 },
        firstCalls(SYMBOLS),
      ],
      (runs, call) => drawnAmong([...String(call.args[0])])(runs, call),
    ),
  ],
  hints: [
    both(
      'On lit un caractère d\'un texte comme une case d\'un tableau : "abc"[1] vaut "b".',
      'A text is indexed like an array: "abc"[1] is "b".',
    ),
    both(
      "Math.random() donne un nombre entre 0 (inclus) et 1 (exclu). Multipliez-le par le nombre de symboles.",
      "Math.random() gives a number from 0 up to, but not, 1. Multiply it by the number of symbols.",
    ),
    both(
      "Arrondissez vers le bas avec Math.floor : tous les indices auront la même probabilité.",
      "Math.floor rounds down, and gives each index its chance.",
    ),
  ],
  makesSense: (result, [symbols]) => isMadeOf(result, symbols, 1),
} satisfies ExerciseSpec;
