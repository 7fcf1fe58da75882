import { both, calls, drawn, type ExerciseSpec, KEEPS_ARRAYS, rule, together } from "@recre/kit";
import { type Board, connectedGroup } from "../../../games/triple_town/board.ts";
import { neededToMerge } from "../../../games/triple_town/pieces.ts";
import { parseBoard } from "../../../games/triple_town/text.ts";
import { CELL, farCorner, isOutcome, type Spot, town } from "../cases.ts";

const threeOf = (symbol: string): Spot => [parseBoard(`#.../${symbol.repeat(3)}./..../....`), 1, 2];

const spare = (board: Board, row: number, column: number): number =>
  connectedGroup(board, row, column).length - neededToMerge(board[row][column]);

export default {
  name: "merge",
  fr: {
    name: "fusionner",
    summary:
      "Fait une seule fusion. Si le groupe de la case est assez grand, il disparaît, et la case reçoit le symbole suivant. Un groupe plus grand que nécessaire rapporte le double.",
    parameters: CELL,
  },
  points: 3,
  details: [
    both(
      "Servez-vous des fonctions fournies seuil_fusion, symbole_suivant et points_fusion.",
      "Use the supplied functions neededToMerge, mergedInto and mergePoints.",
    ),
    KEEPS_ARRAYS,
  ],
  rules: [
    rule(
      "un groupe trop petit pour fusionner",
      "a group too small to merge",
      together(
        drawn(15, town, (...at) => spare(...at) < 0),
        calls(...[..."RQXO"].map(threeOf)),
      ),
    ),
    rule(
      "juste assez de pièces pour fusionner",
      "just enough pieces to merge",
      together(
        drawn(20, town, (...at) => spare(...at) === 0),
        calls(...[..."AMDVE"].map(threeOf), farCorner(".H/HH", 1, 1)),
      ),
    ),
    rule(
      "un groupe plus grand que nécessaire",
      "a group larger than needed",
      together(
        drawn(18, town, (...at) => spare(...at) > 0),
        calls(
          ...[..."PC"].map(threeOf),
          ...[..."HDVP"].map((kind) =>
            farCorner(`${kind.repeat(4)}/`.repeat(2).slice(0, -1), 1, 3)
          ),
        ),
      ),
    ),
  ],
  hints: [
    both(
      "Comparez la taille du groupe à seuil_fusion(symbole). S'il est trop petit, rien ne change.",
      "Compare the size of the group with neededToMerge(symbol). If it is too small, nothing changes.",
    ),
    both(
      "Videz les cases du groupe une à une à l'aide de la fonction avec_symbole, en gardant chaque fois le plateau renvoyé.",
      "Empty the group's cells one by one with withSymbol, keeping the board returned each time.",
    ),
    both(
      "Posez ensuite symbole_suivant(symbole) sur la case jouée, et calculez les points.",
      "Then put mergedInto(symbol) on the cell played, and work out the points.",
    ),
  ],
  mistakes: [{
    id: "no-double",
    edit: ["? 2 : 1", "? 1 : 1"],
    fr: "Le plateau est juste, mais un groupe plus grand que nécessaire rapporte le double.",
    en: "The board is right, but a group larger than needed scores double.",
  }, {
    id: "always-three",
    edit: [/neededToMerge\(symbol\)/g, "3"],
    fr:
      "Il ne faut pas toujours trois pièces : deux pierres ou deux châteaux suffisent, et certaines pièces ne fusionnent jamais.",
    en:
      "It does not always take three pieces: two stones or two castles are enough, and some pieces never merge.",
  }],
  makesSense: isOutcome,
} satisfies ExerciseSpec;
