import { both, calls, drawing, type ExerciseSpec, readsOver, rule, wordsOn } from "@recre/kit";
import { LEVELS } from "../cases.ts";

export default {
  name: "drawLevels",
  fr: {
    name: "dessiner_niveaux",
    summary:
      "Dessine le choix de la difficulté, avec les quatre mots Facile, Normal, Difficile et Expert. Ils se lisent devant votre décor.",
    parameters: {},
  },
  points: 1,
  worksWith: ["drawScenery"],
  rules: [
    rule(
      "les quatre niveaux se lisent",
      "the four levels can be read",
      calls([]),
      drawing((picture) => LEVELS.every(([words]) => words.test(wordsOn(picture))), {
        id: "level-missing",
        fr:
          "L'un des quatre mots ne se lit pas : il manque, sort de l'écran, a la couleur de son fond, ou est caché par une autre image.",
        en:
          "One of the four words cannot be read: it is missing, off the screen, of its background's colour, or hidden by another picture.",
      }),
    ),
    rule(
      "ils se lisent devant votre décor",
      "they can be read in front of your scenery",
      () => [readsOver("textsOf", "overlay(drawScenery(), drawLevels())", "drawLevels()")],
    ),
  ],
  hints: [
    both(
      "Rangez les quatre mots dans un tableau, et parcourez-le avec un indice.",
      "Put the four words in an array, and go through it with an index.",
    ),
    both(
      "Chaque bouton est un rectangle, puis un texte. Son y se calcule à partir de l'indice.",
      "Each button is a rectangle, then a text. Its y is worked out from the index.",
    ),
  ],
} satisfies ExerciseSpec;
