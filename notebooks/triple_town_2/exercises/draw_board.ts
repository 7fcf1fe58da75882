import {
  beside,
  both,
  boxOf,
  type Case,
  differences,
  drawing,
  type ExerciseSpec,
  inTurn,
  KEEPS_ARRAYS,
  listOf,
  looksAlike,
  overlapOf,
  rule,
  SOMETHING_SHOWS,
  spotsOf,
} from "@recre/kit";
import { createBoard, withSymbol } from "../../../games/triple_town/board.ts";
import { isBelow, isRightOf } from "../cases.ts";

const EMPTY = [createBoard(6), "."];

/** The arguments for a board that holds one element. At (0, 0), it is in the basket. */
const holding = (row: number, column: number, symbol: string): unknown[] =>
  row + column === 0
    ? [createBoard(6), symbol]
    : [withSymbol(createBoard(6), row, column, symbol), "."];

/** An element on a cell, beside the same a row higher, the same a column before, and none. */
const around = (row: number, column: number): Case =>
  beside(
    holding(row, column, "H"),
    holding(row - 1, column, "H"),
    holding(row, column - 1, "H"),
    EMPTY,
  );

export default {
  name: "drawBoard",
  fr: {
    name: "dessiner_plateau",
    summary:
      "Dessine les 36 cases, chacune avec son élément. La case (0, 0) montre le contenu du panier.",
    parameters: {
      plateau: "Le plateau, de 6 lignes et 6 colonnes.",
      panier: 'Le symbole rangé dans le panier, ou "." s\'il est vide.',
    },
  },
  points: 2,
  details: [
    both(
      "Les lignes vont de haut en bas, et les colonnes de gauche à droite.",
      "Rows go down the screen, and columns go right.",
    ),
    KEEPS_ARRAYS,
  ],
  rules: [
    rule(
      "un plateau vide se voit",
      "an empty board shows",
      () => [beside(EMPTY, holding(5, 5, "H"))],
      inTurn(
        SOMETHING_SHOWS,
        drawing((empty, [full]) => {
          const element = differences(full, empty);
          return element.length === 0 || overlapOf(boxOf(element), boxOf(spotsOf(empty))) > 0;
        }, {
          id: "no-empty-cells",
          fr:
            "La dernière case ne se voit que si elle a un élément. Les cases vides se dessinent aussi.",
          en: "The last cell shows only when it has an element. Empty cells are drawn too.",
        }),
      ),
    ),
    rule(
      "chaque case montre son élément",
      "each cell shows its element",
      () =>
        [...listOf(5, (at) => [at + 1, at + 1]), [0, 5], [5, 0]].map(([row, column]) =>
          beside(holding(row, column, "H"), holding(row, column, "O"))
        ),
      drawing((one, [other]) => !looksAlike(one, other), {
        id: "element-not-shown",
        fr: "Ces deux plateaux diffèrent d'un élément, et leurs dessins sont identiques.",
        en: "These two boards differ by one element, and their pictures are the same.",
      }),
    ),
    rule(
      "chaque élément est à sa place",
      "each element is in its place",
      () => [around(1, 4), around(5, 2)],
      drawing((one, [higher, before, empty]) => {
        const [here, above, left] = [one, higher, before].map((each) =>
          boxOf(differences(each, empty))
        );
        return isBelow(here, above) && isRightOf(here, left);
      }, {
        id: "element-misplaced",
        fr:
          "Un élément doit se voir plus bas quand sa ligne augmente, et plus à droite quand sa colonne augmente.",
        en:
          "An element must show lower down when its row grows, and further right when its column grows.",
      }),
    ),
    rule(
      "la case (0, 0) montre le contenu du panier",
      "cell (0, 0) shows what the basket holds",
      () => [
        beside(
          holding(0, 0, "A"),
          holding(0, 0, "B"),
          holding(1, 1, "A"),
          EMPTY,
        ),
      ],
      drawing((one, [other, further, empty]) => {
        const [basket, next] = [one, further].map((each) => boxOf(differences(each, empty)));
        return !looksAlike(one, other) && isBelow(next, basket) && isRightOf(next, basket);
      }, {
        id: "basket-not-shown",
        fr:
          "Le contenu du panier doit se voir plus haut et plus à gauche que l'élément de la case (1, 1).",
        en:
          "What the basket holds must show higher and further left than the element of cell (1, 1).",
      }),
    ),
  ],
  hints: [
    both(
      "Il faut deux boucles : une sur les lignes, et, à l'intérieur, une sur les colonnes.",
      "It takes two loops: one over the rows and, inside it, one over the columns.",
    ),
    both(
      "Rangez le dessin de chaque case dans un tableau avec push, puis superposez ce tableau.",
      "Gather the picture of each cell in an array with push, then overlay that array.",
    ),
    both(
      'Quand le symbole de la case est "#", remplacez-le par celui du panier.',
      'When the cell\'s symbol is "#", replace it with that of the basket.',
    ),
  ],
} satisfies ExerciseSpec;
