import {
  beside,
  both,
  type Case,
  drawing,
  type ExerciseSpec,
  inTurn,
  KEEPS_ARRAYS,
  type Remark,
  rule,
  sharedSpots,
  type Spot,
} from "@recre/kit";
import { BLUE, type Colour, GREEN, RED, WHITE, YELLOW } from "../../../games/bomb/colours.ts";
import { type Bomb, createBomb } from "../../../games/bomb/wires.ts";
import { BOMB } from "../../bomb/cases.ts";
import {
  isAbove,
  isClickable,
  NOT_CLICKABLE,
  ON_AN_EVEN_ROW,
  repainted,
  SIX,
  wireIn,
} from "../cases.ts";

const BOMBS: readonly (readonly Colour[])[] = [
  [RED, GREEN, WHITE],
  [BLUE, BLUE, YELLOW, RED],
  [WHITE, YELLOW, RED, GREEN, GREEN],
  SIX,
];

/** Each wire is found by changing its colour alone. */
const wireByWire = (): Case[] =>
  BOMBS.map((colours) =>
    beside([createBomb(colours)], ...colours.map((_, index) => [repainted(colours, index)]))
  );

const wires = (holds: (all: Spot[][]) => boolean, remark: Remark) =>
  drawing(
    (picture, others, [bomb]) =>
      holds(others.map((other, index) => wireIn(picture, other, (bomb as Bomb)[index][0]))),
    remark,
  );

const ALL_SHOW = wires((all) => all.every((wire) => wire.length > 0), {
  id: "wire-not-shown",
  fr: "Au moins un fil de cette bombe ne se voit pas, ou n'a pas sa propre couleur.",
  en: "At least one wire of this bomb does not show, or does not have its own colour.",
});

const THREE = `drawWires(${JSON.stringify(createBomb(SIX.slice(0, 3)))})`;

/** The wires need not be drawn by `drawWire`, so only this very slip is refused. */
const COUNTED_FROM_ZERO: Case = {
  args: [],
  source: `${THREE};`,
  withoutDrawing: `${THREE};`,
  example: `const __shifted = overlay(${
    JSON.stringify(SIX.slice(0, 3))
  }.map((colour, at) => drawWire(at + 1, colour)));
    assert(JSON.stringify(${THREE}) !== JSON.stringify(__shifted));`,
  remark: {
    id: "wires-shifted",
    fr: "Chaque fil est dessiné à la place du suivant : le premier a l'indice 0.",
    en: "Each wire is drawn in the place of the next: the first has index 0.",
  },
};

export default {
  name: "drawWires",
  fr: {
    name: "dessiner_fils",
    summary: "Dessine tous les fils d'une bombe, chacun de sa couleur, de haut en bas.",
    parameters: { bombe: `${BOMB} Elle a de 3 à 6 fils.` },
  },
  points: 3,
  worksWith: ["drawWire"],
  details: [
    both(
      "Un fil garde la même place, quel que soit le nombre de fils.",
      "A wire keeps the same place, whatever the number of wires.",
    ),
    ON_AN_EVEN_ROW,
    KEEPS_ARRAYS,
  ],
  rules: [
    rule(
      "chaque fil se voit, de sa couleur",
      "each wire shows, in its colour",
      wireByWire,
      ALL_SHOW,
    ),
    rule(
      "les fils sont dans l'ordre, à partir de l'indice 0",
      "the wires are in order, from index 0",
      () => [...wireByWire(), COUNTED_FROM_ZERO],
      inTurn(
        ALL_SHOW,
        wires((all) => all.slice(1).every((wire, above) => isAbove(all[above], wire)), {
          id: "out-of-order",
          fr: "Le fil d'indice 0 doit être en haut, et chacun des autres sous le précédent.",
          en:
            "The wire of index 0 must be at the top, and each of the others below the one before.",
        }),
      ),
    ),
    rule(
      "on peut cliquer sur chaque fil",
      "each wire can be clicked",
      wireByWire,
      inTurn(ALL_SHOW, wires((all) => all.every(isClickable), NOT_CLICKABLE)),
    ),
    rule(
      "un fil garde sa place",
      "a wire keeps its place",
      () =>
        [3, 4, 5].flatMap((count) => {
          const fewer = SIX.slice(0, count);
          return [0, count - 1].map((index) =>
            beside([createBomb(fewer)], [repainted(fewer, index)], [createBomb(SIX)], [
              repainted(SIX, index),
            ])
          );
        }),
      drawing((picture, [other, six, sixOther]) => {
        // Only the repainted wire has any spots.
        const [here, there] = [[picture, other], [six, sixOther]].map(([a, b]) =>
          [...new Set(SIX)].flatMap((colour) => wireIn(a, b, colour))
        );
        return sharedSpots(here, there).length > here.length / 2;
      }, {
        id: "wire-moves",
        fr:
          "Chaque fil de cette bombe doit se voir, à la même place que sur une bombe de six fils.",
        en: "Each wire of this bomb must show, in the same place as on a bomb of six wires.",
      }),
    ),
  ],
  hints: [
    both(
      "Parcourez les indices de la bombe, rangez une image par fil dans un tableau, puis superposez-le.",
      "Go through the bomb's indices, put one picture a wire in an array, then overlay it.",
    ),
    both(
      "Une ligne de la bombe est un tableau : la couleur du fil est dans sa première case.",
      "A row of the bomb is an array: the wire's colour is in its first cell.",
    ),
  ],
} satisfies ExerciseSpec;
