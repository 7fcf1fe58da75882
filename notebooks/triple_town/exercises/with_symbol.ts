import { both, drawn, type ExerciseSpec, pick, rule, together } from "@recre/kit";
import { CELL, farCorner, isBoardLike, spot, SWAPPED, town } from "../cases.ts";

export default {
  name: "withSymbol",
  fr: {
    name: "avec_symbole",
    summary:
      "Renvoie une copie du plateau, dans laquelle une case a changé. La fonction ne doit pas modifier le plateau qu'elle reçoit.",
    parameters: { ...CELL, symbole: "Le symbole à mettre dans cette case." },
  },
  points: 2,
  rules: [
    rule(
      "poser une pièce",
      "putting a piece",
      together(
        drawn(12, (random) => [...spot(["...H"], ".")(random), pick(random, "HBO")]),
        () => [{ args: [...farCorner("H", 0, 0), "B"] }, { args: [...farCorner("H", 0, 0), "H"] }],
      ),
    ),
    rule("vider une case", "emptying a cell", drawn(15, (random) => [...town(random), "."])),
  ],
  hints: [
    both(
      "Copiez le plateau, modifiez la copie, renvoyez la copie.",
      "Copy the board, change the copy, return the copy.",
    ),
    both(
      "[...plateau] ne copie pas les lignes : il faut copier chacune d'elles.",
      "[...board] does not copy the rows: each of them must be copied.",
    ),
    both(
      "Une case se modifie ainsi : matrice[ligne][colonne] = valeur.",
      "A cell is changed like this: matrix[row][column] = value.",
    ),
  ],
  mistakes: [{ ...SWAPPED, edit: ["[row][column]", "[column][row]"] }],
  makesSense: isBoardLike,
} satisfies ExerciseSpec;
