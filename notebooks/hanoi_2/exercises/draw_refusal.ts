import { both, calls, drawing, type ExerciseSpec, inTurn, rule, wordsOn } from "@recre/kit";
import { hasBackground, NO_BACKGROUND } from "../cases.ts";

const MESSAGE = /vous ne pouvez pas faire ca|you can(?:not|.t) do that/;

/** The button may stand beside the message, between two of its lines. */
const saysAll = (words: string): boolean =>
  /\bok\b/.test(words) && MESSAGE.test(words.replace(/\W*\bok\b\W*/g, " "));

export default {
  name: "drawRefusal",
  fr: {
    name: "dessiner_refus",
    summary:
      "Dessine la fenêtre qui refuse un coup. Elle a un fond, et les textes « Vous ne pouvez pas faire ça » et « OK ».",
    parameters: {},
  },
  points: 1,
  rules: [
    rule(
      "le message et son bouton, sur un fond",
      "the message and its button, on a background",
      calls([]),
      inTurn(
        drawing((picture) => saysAll(wordsOn(picture)), {
          id: "no-message",
          fr:
            "On doit pouvoir lire « Vous ne pouvez pas faire ça » et « OK ». Un texte ne se voit pas s'il est placé avant son fond, ou s'il a la même couleur que lui.",
          en:
            'One must be able to read "You cannot do that" and "OK". A text does not show if it comes before its background, or has the same colour.',
        }),
        drawing(hasBackground, NO_BACKGROUND),
      ),
    ),
  ],
  hints: [
    both(
      "Superposez un rectangle, puis les deux textes.",
      "Overlay a rectangle, then the two texts.",
    ),
    both(
      "Un texte est blanc, sauf si vous lui donnez une couleur.",
      "A text is white, unless you give it a colour.",
    ),
  ],
} satisfies ExerciseSpec;
