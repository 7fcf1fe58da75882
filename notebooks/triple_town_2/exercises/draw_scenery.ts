import { both, calls, drawing, type ExerciseSpec, rule, spotsOf, wordsOn } from "@recre/kit";

export default {
  name: "drawScenery",
  fr: {
    name: "dessiner_decor",
    summary:
      "Dessine le décor, et y écrit le score. Le décor couvre au moins la moitié de l'écran.",
    parameters: { points: "Le score." },
  },
  points: 2,
  rules: [
    rule(
      "le décor couvre la moitié de l'écran",
      "the scenery covers half of the screen",
      calls([0], [60]),
      drawing((picture) => spotsOf(picture).length >= 80 * 44 / 2, {
        id: "small-scenery",
        fr: "Le décor couvre moins de la moitié de l'écran, qui fait 80 pixels sur 44.",
        en: "The scenery covers less than half of the screen, which is 80 pixels by 44.",
      }),
    ),
    rule(
      "le score se lit, jusqu'à 5 chiffres",
      "the score can be read, up to 5 digits",
      calls([0], [140], [23560]),
      drawing(
        // Thousands may be set apart.
        (picture, _, [points]) => wordsOn(picture).replace(/[ ,.]/g, "").includes(`${points}`),
        {
          id: "no-score",
          fr: "Le score ne se lit pas en entier : il manque, sort de l'écran, ou est caché.",
          en: "The score cannot be read in full: it is missing, off the screen, or hidden.",
        },
      ),
    ),
  ],
  details: [
    both("Laissez la place pour un score de 5 chiffres.", "Leave room for a score of 5 digits."),
  ],
  hints: [
    both(
      "Partez de la première cellule de la leçon, et renvoyez son image avec return.",
      "Start from the lesson's first cell, and give back its picture with return.",
    ),
    both(
      "Un texte peut montrer un nombre. Placez-le en dernier, pour qu'il soit devant le fond.",
      "A text can show a number. Put it last, so that it is in front of the background.",
    ),
  ],
} satisfies ExerciseSpec;
