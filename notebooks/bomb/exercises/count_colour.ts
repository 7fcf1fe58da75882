import { both, type ExerciseSpec, IN_FOR_OF, isWhole, KEEPS_ARRAYS } from "@recre/kit";
import { byColourCount, WIRES } from "../cases.ts";

export default {
  name: "countColour",
  fr: {
    name: "compter_couleur",
    summary: "Compte les fils d'une couleur.",
    parameters: { couleurs: WIRES, couleur: "La couleur à compter." },
  },
  points: 1,
  details: [KEEPS_ARRAYS],
  rules: byColourCount(30),
  hints: [
    both(
      "Il faut un compteur, déclaré avec let avant la boucle.",
      "It takes a counter, declared with let before the loop.",
    ),
    both(
      "Pour chaque fil, comparez sa couleur à celle qu'on cherche, avec ===.",
      "For each wire, compare its colour with the one wanted, using ===.",
    ),
    both(
      "Ne renvoyez le compteur qu'une fois la boucle finie.",
      "Return the counter only once the loop is over.",
    ),
  ],
  mistakes: [IN_FOR_OF, {
    id: "returns-in-loop",
    shownBy: /\b(?:for|while)\b[^]*\breturn\b[^}]*\}[^]*\}/,
    edit: ["count++;", "count++;\n return count;"],
    fr:
      "Seul le premier fil est examiné : un return placé dans la boucle arrête la fonction dès le premier tour.",
    en:
      "Only the first wire is looked at: a return inside the loop ends the function at the first turn.",
  }, {
    id: "counts-every-wire",
    edit: ["wire === colour", "colour"],
    fr: "Tous les fils sont comptés, quelle que soit leur couleur.",
    en: "Every wire is counted, whatever its colour.",
  }],
  wrongVersions: [["of colours", "of colours.slice(0, 3)"], [
    "return count",
    "return Math.min(count, 2)",
  ]],
  makesSense: isWhole,
} satisfies ExerciseSpec;
