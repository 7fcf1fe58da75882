import {
  beside,
  both,
  type Box,
  boxOf,
  differences,
  drawing,
  type ExerciseSpec,
  inTurn,
  type Judge,
  listOf,
  looksAlike,
  overlapOf,
  rule,
  sharedSpots,
  showsOver,
  SOMETHING_SHOWS,
  spotsOf,
} from "@recre/kit";
import type { Image } from "@recre/paint";
import { SYMBOLS } from "../../../games/triple_town/elements.ts";
import { isBelow, isRightOf } from "../cases.ts";

const boxAround = (picture: Image): Box => boxOf(spotsOf(picture));

/** What a picture shows, wherever it is. */
function patternOf(picture: Image): string {
  const { left, top } = boxAround(picture);
  return spotsOf(picture).map(({ x, y, shows }) => [x - left, y - top, shows]).join();
}

const APART = drawing(
  (one, [other]) =>
    sharedSpots(spotsOf(one), spotsOf(other)).length === 0 ||
    overlapOf(boxAround(one), boxAround(other)) <= 1,
  {
    id: "cells-overlap",
    fr: "Ces deux cases se recouvrent. Elles peuvent partager un bord d'un pixel, mais pas plus.",
    en: "These two cells overlap. They may share an edge of one pixel, but no more.",
  },
);

const FOLLOWS: Judge = (runs, call) => {
  const isNextRow = call.args[0] !== call.comparedWith?.[0][0];
  return drawing(
    (one, [other]) => (isNextRow ? isBelow : isRightOf)(boxAround(one), boxAround(other)),
    {
      id: "cell-misplaced",
      ...isNextRow
        ? both(
          "D'une ligne à la suivante, la case doit se voir plus bas : c'est la ligne qui donne y.",
          "From one row to the next, the cell must show lower down: the row gives y.",
        )
        : both(
          "D'une colonne à la suivante, la case doit se voir plus à droite : c'est la colonne qui donne x.",
          "From one column to the next, the cell must show further right: the column gives x.",
        ),
    },
  )(runs, call);
};

export default {
  name: "drawCell",
  fr: {
    name: "dessiner_case",
    summary:
      "Dessine une case à sa place, avec son élément. Les lignes vont de haut en bas, et les colonnes de gauche à droite.",
    parameters: {
      ligne: "Sa ligne, de 0 à 5.",
      colonne: "Sa colonne, de 0 à 5.",
      symbole: 'Le symbole de son élément, ou "." si elle est vide.',
    },
  },
  points: 2,
  worksWith: ["drawElement", "drawScenery"],
  details: [
    both(
      "Chaque élément se voit sur son sol, et les cases vides devant votre décor. Deux cases vides ne se recouvrent pas, sauf sur un bord d'un pixel.",
      "Each element shows on its ground, and empty cells in front of your scenery. Two empty cells do not overlap, except on an edge of one pixel.",
    ),
    both(
      "La case (0, 0) est le panier : même vide, elle ne ressemble pas aux autres.",
      "Cell (0, 0) is the basket: even when empty, it does not look like the others.",
    ),
  ],
  rules: [
    rule(
      "chaque case se voit, à sa place",
      "each cell shows, in its own place",
      () =>
        listOf(5, (at) => [
          beside([at + 1, at, "."], [at, at, "."]),
          beside([at + 1, at + 1, "."], [at + 1, at, "."]),
          beside([at, 5, "."], [at, 4, "."]),
          beside([5, at, "."], [4, at, "."]),
        ]).flat(),
      inTurn(SOMETHING_SHOWS, FOLLOWS, APART),
    ),
    rule(
      "l'élément se voit dans sa case",
      "the element shows in its cell",
      () =>
        // Each on two neighbours and in the basket, whose grounds may all differ.
        [...SYMBOLS].flatMap((symbol, at) => {
          const other = SYMBOLS[(at + 1) % SYMBOLS.length], row = 1 + at % 5, column = 3 * at % 5;
          return [[row, column], [row, column + 1], [0, 0]]
            .map((cell) => beside([...cell, symbol], [...cell, "."], [...cell, other]));
        }),
      inTurn(
        drawing(
          (full, [empty]) => overlapOf(boxOf(differences(full, empty)), boxAround(empty)) > 0,
          {
            id: "element-not-in-cell",
            keepsLayout: true,
            fr:
              "L'élément ne se voit pas dans sa case : il manque, il est caché, il a la couleur du sol, ou il est dessiné ailleurs.",
            en:
              "The element does not show in its cell: it is missing, hidden, of the ground's colour, or drawn elsewhere.",
          },
        ),
        drawing((full, [, other]) => !looksAlike(full, other), {
          id: "same-element",
          keepsLayout: true,
          fr: "La case a le même dessin avec deux éléments différents.",
          en: "The cell has the same picture with two different elements.",
        }),
      ),
    ),
    rule(
      "le panier se reconnaît",
      "the basket stands out",
      () =>
        [[0, 1], [0, 2], [2, 0], [1, 1], [2, 2]].map((cell) => beside([0, 0, "."], [...cell, "."])),
      inTurn(
        SOMETHING_SHOWS,
        drawing((basket, [other]) => patternOf(basket) !== patternOf(other), {
          id: "plain-basket",
          keepsLayout: true,
          fr: "Le panier ressemble à cette autre case : changez sa couleur ou sa forme.",
          en: "The basket looks like this other cell: change its colour or its shape.",
        }),
      ),
    ),
    rule(
      "les cases se voient devant votre décor",
      "the cells show in front of your scenery",
      () => [
        showsOver("overlay", "drawScenery(0)", 'overlay(drawCell(2, 2, "."), drawCell(2, 3, "."))'),
      ],
    ),
  ],
  hints: [
    both(
      "Calculez d'abord le coin de la case. x est la marge, plus la colonne multipliée par la largeur d'une case. Faites de même pour y, avec la ligne.",
      "First work out the cell's corner. x is the margin, plus the column times the width of a cell. Do the same for y, with the row.",
    ),
    both(
      "Le sol est un rectangle, dont la couleur change si la ligne et la colonne valent toutes les deux 0.",
      "The ground is a rectangle, whose colour changes if the row and the column are both 0.",
    ),
    both(
      "Si le symbole n'est pas \".\", superposez au sol le dessin de l'élément, décalé de x et de y.",
      'If the symbol is not ".", overlay on the ground the picture of the element, moved by x and y.',
    ),
  ],
} satisfies ExerciseSpec;
