import { both, type ExerciseSpec, KEEPS_ARRAYS } from "@recre/kit";
import { byColourCount, COUNTS_FROM_ONE, isIndexOf, WIRES } from "../cases.ts";

export default {
  name: "lastWireOf",
  fr: {
    name: "dernier_fil",
    summary: "Renvoie l'indice du dernier fil d'une couleur, ou -1 s'il n'y en a pas.",
    parameters: { couleurs: WIRES, couleur: "La couleur cherchée." },
  },
  points: 1,
  details: [KEEPS_ARRAYS],
  rules: byColourCount(40),
  hints: [
    both(
      "Il vous faut l'indice : utilisez une boucle for avec un compteur.",
      "You need the index: use a for loop with a counter.",
    ),
    both(
      "Vous pouvez retenir le dernier indice vu, ou bien parcourir le tableau en partant de la fin.",
      "You can remember the last index seen, or go through the array from its end.",
    ),
    both(
      "Que faut-il renvoyer si la couleur n'apparaît jamais ? Prenez cette valeur comme valeur de départ.",
      "What must be returned if the colour never shows? Take that as the starting value.",
    ),
  ],
  mistakes: [{
    id: "first-for-last",
    edit: [/for \(.*\) \{/, "for (let index = 0; index < colours.length; index++) {"],
    fr: "C'est l'indice du premier fil de cette couleur. On cherche le dernier.",
    en: "That is the index of the first wire of that colour. It is the last that is wanted.",
  }, { ...COUNTS_FROM_ONE, edit: ["return index", "return index + 1"] }],
  wrongVersions: [["index >= 0", "index > 0"], ["colours.length - 1", "colours.length - 2"]],
  makesSense: isIndexOf,
} satisfies ExerciseSpec;
