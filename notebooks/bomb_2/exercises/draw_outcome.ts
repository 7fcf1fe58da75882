import { both, calls, drawing, type ExerciseSpec, inTurn, readsOver, rule } from "@recre/kit";
import type { Image } from "@recre/paint";
import { lettersOn, READABLE } from "../cases.ts";

const saysSaved = (picture: Image): boolean => /sauve|saved/.test(lettersOn(picture));

const saysLost = (picture: Image): boolean =>
  /perdu.*labombeaexplose|youlose.*thebombexploded/.test(lettersOn(picture));

/** One message may cover the start of the other. */
const saysBoth = (picture: Image): boolean =>
  saysSaved(picture) && /bombeaexplose|bombexploded/.test(lettersOn(picture));

const NOT_BOTH = drawing((picture) => !saysBoth(picture), {
  id: "both-messages",
  fr: "On lit les deux messages à la fois : le paramètre doit en choisir un.",
  en: "Both messages can be read at once: the parameter must choose one.",
});

export default {
  name: "drawOutcome",
  fr: {
    name: "dessiner_verdict",
    summary:
      "Dessine le verdict. On y lit « Sauvé !!! » si la bombe est désamorcée, sinon « Perdu, la bombe a explosé », et jamais les deux.",
    parameters: { desamorcee: "true si le bon fil a été coupé." },
  },
  points: 2,
  worksWith: ["drawCase"],
  details: [READABLE],
  rules: [
    rule(
      "la bombe est désamorcée",
      "the bomb is defused",
      calls([true]),
      inTurn(
        drawing(saysSaved, {
          id: "not-saved",
          fr: "La bombe est désamorcée, et on ne lit pas « Sauvé !!! ».",
          en: 'The bomb is defused, and "Saved!!!" cannot be read.',
        }),
        NOT_BOTH,
      ),
    ),
    rule(
      "la bombe a explosé",
      "the bomb has exploded",
      calls([false]),
      inTurn(
        drawing(saysLost, {
          id: "not-lost",
          fr: "La bombe a explosé, et on ne lit pas en entier « Perdu, la bombe a explosé ».",
          en: 'The bomb has exploded, and "You lose, the bomb exploded" cannot be read in full.',
        }),
        NOT_BOTH,
      ),
    ),
    rule(
      "il se lit devant votre boîtier",
      "it can be read in front of your case",
      () =>
        [true, false].map((defused) =>
          readsOver(
            "textsOf",
            `overlay(drawCase("77777777"), drawOutcome(${defused}))`,
            `drawOutcome(${defused})`,
          )
        ),
    ),
  ],
  hints: [
    both(
      "Il faut un if, et deux return : un par image.",
      "It takes an if, and two returns: one for each picture.",
    ),
    both(
      "Mettez le texte après son fond, sinon le fond le cache. Sans couleur, un texte est blanc.",
      "Put the text after its background, or the background hides it. With no colour, a text is white.",
    ),
  ],
} satisfies ExerciseSpec;
