import { both, calls, drawn, type ExerciseSpec, KEEPS_ARRAYS, rule, together } from "@recre/kit";
import { neighbours } from "../../../games/triple_town/board.ts";
import { parseBoard } from "../../../games/triple_town/text.ts";
import { boardOf, CELL, farCorner, isCells, SIZES, spot } from "../cases.ts";

const anyCell = spot([".", ".", "..HBO"]);

export default {
  name: "neighbours",
  fr: {
    name: "voisins",
    summary:
      "Renvoie les voisines d'une case (celles qui ont un côté commun avec elle), dans n'importe quel ordre. Le panier n'est jamais une voisine, et n'en a aucune.",
    parameters: CELL,
  },
  points: 3,
  anyOrder: true,
  details: [KEEPS_ARRAYS],
  rules: [
    rule(
      "une case au milieu du plateau",
      "a cell in the middle of the board",
      together(
        drawn(10, anyCell, (...at) => neighbours(...at).length === 4),
        calls(farCorner("../..", 0, 0)),
      ),
    ),
    rule(
      "une case au bord du plateau",
      "a cell on an edge of the board",
      together(
        drawn(
          20,
          anyCell,
          (board, row, column) => row + column > 1 && neighbours(board, row, column).length < 4,
        ),
        (random) =>
          SIZES.map((size) => ({ args: [boardOf(random, ".", size), size - 1, size - 1] })),
      ),
    ),
    rule(
      "le panier et les cases qui le touchent",
      "the basket and the cells that touch it",
      calls(
        ...[[0, 1], [1, 0], [0, 0]].map((cell) => [parseBoard("#.../..../..../...."), ...cell]),
      ),
    ),
  ],
  hints: [
    both(
      "Écrivez la liste des quatre voisines possibles : au-dessus, en dessous, à gauche et à droite.",
      "Write the list of the four candidates: above, below, left, right.",
    ),
    both(
      "Gardez celles dont la ligne et la colonne sont entre 0 et la taille - 1.",
      "Keep those whose row and column are between 0 and the size - 1.",
    ),
    both(
      "Il faut deux tests pour le panier : il n'est le voisin d'aucune case, et lui-même n'a pas de voisine.",
      "The basket takes two tests: it is nobody's neighbour, and it has no neighbour.",
    ),
  ],
  mistakes: [{
    id: "diagonal-neighbours",
    edit: [
      "[row - 1, column],",
      "[row - 1, column], [row - 1, column - 1], [row - 1, column + 1], [row + 1, column - 1], [row + 1, column + 1],",
    ],
    fr: "Les cases en diagonale ne sont pas voisines : elles ne se touchent que par un coin.",
    en: "Diagonal cells are not neighbours: they touch only by a corner.",
  }, {
    id: "off-the-board",
    edit: ['isOnBoard && board[r][c] !== "#"', "r !== 0 || c !== 0"],
    fr: "Certaines de ces cases sont en dehors du plateau.",
    en: "Some of these cells are outside the board.",
  }, {
    id: "basket-is-neighbour",
    edit: [/if \(board\[row\]\[column\] === "#"\) return \[\];| && board\[r\]\[c\] !== "#"/g, ""],
    fr:
      "Le panier, en (0, 0), est hors du jeu : il n'est le voisin d'aucune case, et lui-même n'a pas de voisine.",
    en: "The basket, at (0, 0), is out of the game: it is no cell's neighbour, and has none.",
  }, {
    id: "basket-has-neighbours",
    edit: ['if (board[row][column] === "#") return [];', ""],
    fr: "Presque ! Le panier lui-même n'a aucune voisine.",
    en: "Nearly! The basket itself has no neighbour.",
  }],
  makesSense: isCells,
} satisfies ExerciseSpec;
