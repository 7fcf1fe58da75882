import { both, drawn, type ExerciseSpec, KEEPS_ARRAYS, rule, together } from "@recre/kit";
import { BOARD, boardOf, farCorner, isCells, SWAPPED } from "../cases.ts";

export default {
  name: "emptyCells",
  fr: {
    name: "cases_vides",
    summary:
      "Renvoie les cases vides, chacune sous la forme [ligne, colonne], dans l'ordre de lecture.",
    parameters: BOARD,
  },
  points: 2,
  details: [KEEPS_ARRAYS],
  rules: [
    rule(
      "un plateau presque plein",
      "a board nearly full",
      together(
        drawn(22, (random) => [boardOf(random, "..HHBBAMOGPEDVCXQR")]),
        (
          random,
        ) => [{ args: [boardOf(random, "HB", 4)] }, { args: [farCorner("H./..", 0, 0, "B")[0]] }],
      ),
    ),
    rule(
      "un plateau presque vide",
      "a board nearly empty",
      drawn(8, (random) => [boardOf(random, "....H")]),
    ),
  ],
  hints: [
    both(
      "Écrivez deux boucles imbriquées : l'une sur les lignes, l'autre sur les colonnes.",
      "Two loops, one inside the other: the rows, then the columns.",
    ),
    both(
      "Le plateau n'a pas toujours la même taille : utilisez plateau.length.",
      "The board is not always the same size: use board.length.",
    ),
    both(
      'Quand la case vaut ".", ajoutez le petit tableau [ligne, colonne] à la liste.',
      'When the cell is ".", add the little array [row, column] to the list.',
    ),
  ],
  mistakes: [{ ...SWAPPED, edit: ["push([row, column])", "push([column, row])"] }, {
    id: "flat-cells",
    edit: ["push([row, column])", "push(row, column)"],
    fr:
      "Les nombres sont ajoutés un par un dans la liste. Une case est un petit tableau de deux nombres, avec ses propres crochets.",
    en:
      "The numbers are added loose. A cell is a little array of two numbers, with its own brackets.",
  }],
  makesSense: isCells,
} satisfies ExerciseSpec;
