import { both, calls, drawn, type ExerciseSpec, KEEPS_ARRAYS, type Random, rule } from "@recre/kit";
import { type Board, connectedGroup, withSymbol } from "../../../games/triple_town/board.ts";
import { MERGEABLE } from "../../../games/triple_town/pieces.ts";
import { parseBoard } from "../../../games/triple_town/text.ts";
import { CELL, farCorner, isSymbol, spot } from "../cases.ts";

const kindsAt = (board: Board, row: number, column: number): number =>
  [...MERGEABLE].filter((symbol) =>
    connectedGroup(withSymbol(board, row, column, symbol), row, column).length >= 3
  ).length;

export default {
  name: "crystalSymbol",
  fr: {
    name: "symbole_cristal",
    summary:
      "Renvoie le symbole que prend un cristal posé sur une case vide. Parmi les symboles de FUSIONNABLES qui y formeraient un groupe d'au moins 3 cases, on choisit celui dont la cascade rapporte le plus (le premier en cas d'égalité). S'il n'y en a aucun, c'est la pierre \"P\".",
    parameters: CELL,
  },
  points: 3,
  bonus: true,
  details: [KEEPS_ARRAYS],
  rules: [
    rule(
      "au plus un symbole possible",
      "at most one possible symbol",
      (random: Random) => [
        ...drawn(26, spot(["..HHB", "...CCA", "..EEM"], "."), (...at) => kindsAt(...at) <= 1)(
          random,
        ),
        ...[...MERGEABLE, "O", "R"].map((kind) => ({
          args: [parseBoard(`#.../${kind}.${kind}./..../....`), 1, 1],
        })),
        { args: [parseBoard("#C../H.../H.../...."), 1, 1] },
        { args: farCorner("BB.", 0, 2) },
      ],
    ),
    rule("plusieurs symboles possibles", "several possible symbols", (random: Random) => [
      ...drawn(15, spot([".HHAA", ".BBEE", ".MMHH"], "."), (...at) => kindsAt(...at) > 1)(random),
      // A tie, a cascade that beats a better piece, and stones that beat grass.
      ...calls(
        ...["#EE./..AA/.A../....", "#BB./H.../H.../....", "#PP./H.../H.../...."].map((
          text,
        ) => [parseBoard(text), 1, 1]),
      )(),
    ]),
  ],
  hints: [
    both(
      "Essayez chaque symbole de FUSIONNABLES sur la case, à l'aide de la fonction avec_symbole.",
      "Try each symbol of MERGEABLE on the cell, with withSymbol.",
    ),
    both(
      "Un essai ne compte que si son groupe a au moins 3 cases, même pour les châteaux.",
      "A try counts only if its group has at least 3 cells, even for castles.",
    ),
    both(
      "Retenez le meilleur symbole et ses points. Avec > plutôt que >=, le premier gagne en cas d'égalité.",
      "Remember the best symbol and its points. With > and not >=, the first wins a tie.",
    ),
  ],
  makesSense: isSymbol,
} satisfies ExerciseSpec;
