import {
  beside,
  both,
  type Case,
  drawing,
  type ExerciseSpec,
  inTurn,
  listOf,
  rule,
  shows,
  showsOver,
  type Spot,
  spotsOf,
} from "@recre/kit";
import type { Image } from "@recre/paint";
import { type Colour, COLOURS, RED } from "../../../games/bomb/colours.ts";
import {
  isAbove,
  isClickable,
  NOT_CLICKABLE,
  ON_AN_EVEN_ROW,
  otherThan,
  SIX,
  wireIn,
} from "../cases.ts";

const wire = (index: number, colour: Colour, ...more: unknown[][]): Case =>
  beside([index, colour], [index, otherThan(colour)], ...more);

const SHOWS_ITS_COLOUR = drawing(
  (picture, [other], [, colour]) => wireIn(picture, other, colour).length > 0,
  {
    id: "not-its-colour",
    fr:
      "Ce fil n'a pas la couleur que la fonction reçoit, ou bien il sort de l'écran, où y va de 0 à 43.",
    en:
      "This wire does not have the colour that the function is given, or else it is off the screen, where y goes from 0 to 43.",
  },
);

const OFF_SCREEN = {
  id: "off-screen",
  fr: "Ce fil ne se voit pas. Sur l'écran, y va de 0 à 43.",
  en: "This wire does not show. On the screen, y goes from 0 to 43.",
};

/** A wire of the wrong colour still has a place, and loses only the rule of colours. */
function placeOf(picture: Image, repainted: Image, colour: unknown): Spot[] {
  const wire = wireIn(picture, repainted, colour);
  return wire.length > 0 ? wire : spotsOf(picture);
}

const SPARES_THE_SERIAL: Case = {
  args: [],
  source: 'drawWire(2, "red");',
  withoutDrawing: 'drawWire(2, "red");',
  example: `const __wires = ${JSON.stringify(SIX)}.map((colour, at) => drawWire(at, colour));
    const __read = textsOf(overlay(drawCase("HKMQUWXZ"), __wires)).join("");
    assert([..."HKMQUWXZ"].every((letter) => __read.includes(letter)));`,
  remark: {
    id: "serial-hidden",
    keepsLayout: true,
    fr: "L'un des six fils, et pas forcément celui-ci, cache le numéro de série de votre boîtier.",
    en: "One of the six wires, and perhaps not this one, hides the serial number on your case.",
  },
};

export default {
  name: "drawWire",
  fr: {
    name: "dessiner_fil",
    summary:
      "Dessine un fil, à sa place et de la couleur reçue. Il se voit devant votre boîtier, sans cacher le numéro de série. Les six places vont de haut en bas, et les fils ne se recouvrent pas.",
    parameters: { indice: "Sa place, de 0 (en haut) à 5.", couleur: "Sa couleur." },
  },
  points: 3,
  worksWith: ["drawCase"],
  details: [ON_AN_EVEN_ROW],
  rules: [
    rule(
      "chaque fil se voit, de sa couleur",
      "each wire shows, in its colour",
      () => listOf(6, (index) => COLOURS.map((colour) => wire(index, colour))).flat(),
      SHOWS_ITS_COLOUR,
    ),
    rule(
      "les fils vont de haut en bas",
      "the wires go from top to bottom",
      () => listOf(5, (above) => wire(above + 1, RED, [above, RED], [above, otherThan(RED)])),
      drawing(
        (lower, [lowerOther, upper, upperOther]) =>
          isAbove(placeOf(upper, upperOther, RED), placeOf(lower, lowerOther, RED)),
        {
          id: "not-below",
          fr:
            "Ce fil doit se voir sous celui de l'indice précédent, sans le recouvrir. Rappel : y augmente vers le bas.",
          en:
            "This wire must show below that of the index before, with no overlap. Remember that y grows downwards.",
        },
      ),
    ),
    rule(
      "on peut cliquer sur chaque fil",
      "each wire can be clicked",
      () => SIX.map((colour, index) => wire(index, colour)),
      inTurn(
        drawing(shows, OFF_SCREEN),
        drawing(
          (picture, [other], [, colour]) => isClickable(placeOf(picture, other, colour)),
          NOT_CLICKABLE,
        ),
      ),
    ),
    rule(
      "il se voit devant votre boîtier",
      "it shows in front of your case",
      () =>
        COLOURS.map((colour) =>
          showsOver("overlay", 'drawCase("77777777")', `drawWire(1, "${colour}")`)
        ),
    ),
    rule(
      "le numéro de série reste lisible",
      "the serial number can still be read",
      () => [SPARES_THE_SERIAL],
    ),
  ],
  hints: [
    both(
      "Un rectangle long et fin fait un bon fil. Seul son y dépend de l'indice.",
      "A long, thin rectangle makes a good wire. Only its y depends on the index.",
    ),
    both(
      "Si le premier fil est à y = 10, avec un fil toutes les 4 lignes, où est le fil 1 ? Et le fil 5 ?",
      "If the first wire is at y = 10, with a wire every 4 rows, where is wire 1? And wire 5?",
    ),
  ],
} satisfies ExerciseSpec;
