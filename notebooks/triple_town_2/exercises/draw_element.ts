import {
  beside,
  both,
  drawing,
  type ExerciseSpec,
  inTurn,
  looksAlike,
  rule,
  SOMETHING_SHOWS,
  spotsOf,
} from "@recre/kit";
import { SYMBOLS } from "../../../games/triple_town/elements.ts";
import { A_SYMBOL } from "../cases.ts";

const IN_CORNER = drawing((picture) => spotsOf(picture).every(({ x, y }) => x < 13 && y < 8), {
  id: "out-of-corner",
  fr: "Le dessin sort du coin prévu : x doit rester entre 0 et 12, et y entre 0 et 7.",
  en: "The picture goes out of its corner: x must stay between 0 and 12, and y between 0 and 7.",
});

export default {
  name: "drawElement",
  fr: {
    name: "dessiner_element",
    summary:
      "Dessine un élément dans le coin en haut à gauche de l'écran, sur 13 pixels de large et 8 de haut au plus. Chaque élément a un dessin différent.",
    parameters: A_SYMBOL,
  },
  points: 2,
  rules: [
    rule(
      "chaque élément se voit, dans le coin",
      "each element shows, in the corner",
      () => [...SYMBOLS].map((symbol) => ({ args: [symbol] })),
      inTurn(SOMETHING_SHOWS, IN_CORNER),
    ),
    rule(
      "chacun a son dessin",
      "each has its own picture",
      () =>
        [...SYMBOLS].flatMap((symbol, at) =>
          [...SYMBOLS.slice(at + 1)].map((other) => beside([symbol], [other]))
        ),
      drawing((one, [other]) => !looksAlike(one, other), {
        id: "same-picture",
        fr: "Ces deux éléments ont le même dessin : le joueur ne peut pas les distinguer.",
        en: "These two elements have the same picture: the player cannot tell them apart.",
      }),
    ),
  ],
  hints: [
    both(
      "Traitez un symbole à la fois : si c'est \"H\", renvoyez le sprite de l'herbe, placé en (0, 0).",
      'Take one symbol at a time: if it is "H", return the sprite of the grass, placed at (0, 0).',
    ),
    both(
      "En dernière ligne, renvoyez le symbole écrit avec texte : il servira pour tous les éléments sans sprite.",
      "On the last line, return the symbol written with text: it will serve for all the elements with no sprite.",
    ),
  ],
} satisfies ExerciseSpec;
