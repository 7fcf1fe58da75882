import {
  both,
  drawn,
  type ExerciseSpec,
  isBoolean,
  KEEPS_ARRAYS,
  type Random,
  rule,
} from "@recre/kit";
import { parseBoard } from "../../../games/triple_town/text.ts";
import { BOARD, boardOf, farCorner, SIZES, spot } from "../cases.ts";

export default {
  name: "isGameOver",
  fr: {
    name: "est_partie_finie",
    summary: "Dit si la partie est finie, c'est-à-dire s'il ne reste aucune case vide.",
    parameters: BOARD,
  },
  points: 1,
  details: [KEEPS_ARRAYS],
  rules: [
    rule(
      "un plateau plein, ou avec des cases vides",
      "a full board, or one with empty cells",
      (random: Random) => [
        ...SIZES.map((size) => ({ args: [boardOf(random, "HBAOGPEMDVCXQR", size)] })),
        ...[".", "H"].map((last) => ({ args: [farCorner(last, 0, 0, "B")[0]] })),
        ...["#.BH/HBHB/BHBH/HBHB", "#HBH/.BHB/BHBH/HBHB"].map((text) => ({
          args: [parseBoard(text)],
        })),
        ...drawn(4, (random) => [boardOf(random, "..HB")])(random),
        ...drawn(22, (random) => [spot(["HBAO"], ".")(random)[0]])(random),
      ],
    ),
  ],
  hints: [
    both(
      "Vous venez d'écrire la fonction qu'il vous faut.",
      "You have just written the function that you need.",
    ),
    both(
      "Combien y a-t-il de cases vides quand la partie est finie ?",
      "How many cells are empty when the game is over?",
    ),
    both(
      "Comparez la longueur de la liste, et non la liste elle-même.",
      "Compare the length of the list, and not the list itself.",
    ),
  ],
  makesSense: isBoolean,
} satisfies ExerciseSpec;
