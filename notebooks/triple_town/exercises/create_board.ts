import { both, calls, type ExerciseSpec, rule } from "@recre/kit";
import { isBoard } from "../cases.ts";

export default {
  name: "createBoard",
  fr: {
    name: "creer_plateau",
    summary:
      'Crée un plateau carré et vide : le panier "#" en haut à gauche, et "." partout ailleurs.',
    parameters: { taille: "Le nombre de lignes et de colonnes, de 4 à 10." },
  },
  points: 2,
  separateRows: true,
  details: [
    both("Chaque ligne doit avoir son propre tableau.", "Each row is an array of its own."),
  ],
  rules: [
    rule("les petits plateaux", "small boards", calls([4], [5])),
    rule("les grands plateaux", "large boards", calls([6], [7], [8], [9], [10])),
  ],
  hints: [
    both(
      "Une boucle ajoute les lignes une à une dans un tableau vide.",
      "A loop adds the rows one by one to an empty array.",
    ),
    both(
      "Chaque ligne doit être un nouveau tableau, créé dans la boucle.",
      "Each row must be a new array, made inside the loop.",
    ),
    both(
      "Posez le panier à la fin, à la ligne 0 et à la colonne 0.",
      "Put the basket last, at row 0 and column 0.",
    ),
  ],
  mistakes: [{
    id: "shared-rows",
    edit: ['push(new Array(size).fill("."))', 'push(board[0] ?? new Array(size).fill("."))'],
    fr:
      "Le panier apparaît sur toutes les lignes, car elles sont toutes le même tableau. Il faut en créer un par ligne.",
    en:
      "The basket shows on every row, because they are all the same array. It takes a new one for each row.",
  }],
  makesSense: (result, [size]) => isBoard(result) && result.length === size,
} satisfies ExerciseSpec;
