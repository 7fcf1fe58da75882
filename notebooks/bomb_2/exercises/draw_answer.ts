import {
  beside,
  both,
  drawing,
  type ExerciseSpec,
  inTurn,
  listOf,
  looksAlike,
  numbersOn,
  readsOver,
  rule,
} from "@recre/kit";
import { READABLE } from "../cases.ts";

const INDICES = listOf(6, (index) => index);

export default {
  name: "drawAnswer",
  fr: {
    name: "dessiner_bon_fil",
    summary:
      "Montre quel fil il fallait couper. On lit son indice, en chiffres, et chaque fil donne une image différente. Le jeu la place devant tout le reste.",
    parameters: { indice: "L'indice du bon fil, de 0 à 5." },
  },
  points: 2,
  worksWith: ["drawCase", "drawOutcome"],
  details: [READABLE],
  rules: [
    rule(
      "on lit l'indice du bon fil",
      "the index of the right wire can be read",
      () =>
        INDICES.map((index) =>
          beside([index], ...INDICES.filter((other) => other !== index).map((other) => [other]))
        ),
      inTurn(
        drawing(
          (picture, _, [index]) => numbersOn(picture).includes(index as number),
          {
            id: "no-index",
            fr:
              "On ne lit pas l'indice reçu : il manque, sort de l'écran, a la couleur de son fond, ou a été modifié. Le fil du haut est le fil 0.",
            en:
              "The given index cannot be read: it is missing, off the screen, of its background's colour, or changed. The top wire is wire 0.",
          },
        ),
        drawing((picture, others) => !others.some((other) => looksAlike(picture, other)), {
          id: "same-answer",
          fr: "Un autre indice donne la même image : on ne sait pas quel fil elle désigne.",
          en: "Another index gives the same picture: one cannot tell which wire it means.",
        }),
      ),
    ),
    rule(
      "son texte ressort sur votre boîtier et votre verdict",
      "its text stands out on your case and your outcome",
      () => [
        readsOver(
          "textsOf",
          'overlay(drawCase("77777777"), drawOutcome(false), drawAnswer(2))',
          "drawAnswer(2)",
        ),
      ],
    ),
  ],
  hints: [
    both(
      'Avec un texte et un nombre, + les met bout à bout : "fil " + 2 donne "fil 2".',
      'With a text and a number, + joins them: "wire " + 2 gives "wire 2".',
    ),
    both(
      "Pour placer le message en face du fil, calculez son y comme celui du fil.",
      "To put the message next to the wire, work out its y as you did the wire's.",
    ),
  ],
} satisfies ExerciseSpec;
