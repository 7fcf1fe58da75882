import { between, both, drawn, type ExerciseSpec, IN_FOR_OF, KEEPS_ARRAYS, rule } from "@recre/kit";
import { createCombination } from "../../../games/bomb/wires.ts";
import { isMatrix, WIRES } from "../cases.ts";

export default {
  name: "createBomb",
  fr: {
    name: "creer_bombe",
    summary:
      "Construit la matrice d'une bombe. Il y a une ligne par fil, et chaque ligne contient 8 fois la couleur de ce fil.",
    parameters: { combinaison: WIRES },
  },
  points: 2,
  details: [KEEPS_ARRAYS],
  rules: [
    rule("trois fils", "three wires", drawn(10, (random) => [createCombination(3, random)])),
    rule(
      "de quatre à six fils",
      "four to six wires",
      drawn(15, (random) => [createCombination(between(random, 4, 6), random)]),
    ),
  ],
  hints: [
    both(
      "Une matrice est un tableau de tableaux. Parcourez la combinaison, et ajoutez une ligne par couleur.",
      "A matrix is an array of arrays. Go through the combination, and add one row a colour.",
    ),
    both(
      "Chaque ligne est un nouveau tableau, créé à l'intérieur de la boucle.",
      "Each row is a new array, made inside the loop.",
    ),
    both(
      "new Array(4).fill(0) donne [0, 0, 0, 0].",
      "new Array(4).fill(0) gives [0, 0, 0, 0].",
    ),
  ],
  mistakes: [IN_FOR_OF, {
    id: "flat-matrix",
    edit: ["push(new", "push(...new"],
    fr:
      "Toutes les cases sont à la suite dans un seul tableau. Il faut un tableau par fil, rangé dans le grand tableau.",
    en:
      "All the cells follow each other in one array. It takes one array a wire, placed inside the large array.",
  }],
  wrongVersions: [["of combination", "of combination.slice(0, 3)"], [
    "of combination",
    "of [...combination].reverse()",
  ]],
  makesSense: (result) =>
    isMatrix(result) && result.length >= 3 && result.length <= 6 &&
    result.every((row) => row.length > 0),
} satisfies ExerciseSpec;
