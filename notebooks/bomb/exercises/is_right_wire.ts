import { both, type ExerciseSpec, isBoolean, KEEPS_ARRAYS, rule } from "@recre/kit";
import { BOMB, bombsOf, COUNTS_FROM_ONE, everyCut, SERIAL } from "../cases.ts";

export default {
  name: "isRightWire",
  fr: {
    name: "est_bon_fil_a_couper",
    summary: "Dit si le fil choisi est celui qui désamorce la bombe.",
    parameters: {
      bombe: BOMB,
      indice: "L'indice du fil choisi (0 pour le premier).",
      numero_serie: SERIAL,
    },
  },
  points: 1,
  details: [KEEPS_ARRAYS],
  rules: [3, 4, 5, 6].map((wires) =>
    rule(
      `${wires} fils`,
      `${wires} wires`,
      everyCut(bombsOf(wires, 3)),
    )
  ),
  hints: [
    both(
      "Une de vos fonctions sait déjà quel fil couper.",
      "One of your functions already knows which wire to cut.",
    ),
    both(
      "Comparez son résultat à l'indice reçu.",
      "Compare its result with the index received.",
    ),
    both(
      "Une comparaison vaut true ou false : inutile d'écrire un if.",
      "A comparison is true or false: there is no need for an if.",
    ),
  ],
  mistakes: [{ ...COUNTS_FROM_ONE, edit: ["index ===", "index - 1 ==="] }],
  wrongVersions: [["index ===", "index <="], [
    "index === wireToCut(bomb, serial)",
    "index === 1",
  ]],
  makesSense: isBoolean,
} satisfies ExerciseSpec;
