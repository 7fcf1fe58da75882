import { both, calls, drawing, type ExerciseSpec, inTurn, rule, spotsOf } from "@recre/kit";

export default {
  name: "drawScenery",
  fr: {
    name: "dessiner_decor",
    summary:
      "Dessine le décor, qui sera derrière les tours. Il couvre au moins la moitié de l'écran, avec au moins deux couleurs.",
    parameters: {},
  },
  points: 1,
  rules: [
    rule(
      "la moitié de l'écran, en deux couleurs",
      "half of the screen, in two colours",
      calls([]),
      inTurn(
        drawing((picture) => spotsOf(picture).length >= 80 * 44 / 2, {
          id: "small-scenery",
          fr: "Le décor couvre moins de la moitié de l'écran, qui fait 80 pixels sur 44.",
          en: "The scenery covers less than half of the screen, which is 80 pixels by 44.",
        }),
        drawing((picture) => new Set(spotsOf(picture).map(({ shows }) => shows)).size > 1, {
          id: "one-colour",
          fr:
            "On ne voit qu'une couleur. Dans une superposition, la dernière image est devant : le fond doit venir en premier.",
          en:
            "Only one colour shows. In an overlay the last picture is in front: the background must come first.",
        }),
      ),
    ),
  ],
  hints: [
    both(
      "Commencez par un rectangle qui couvre tout l'écran : c'est le ciel.",
      "Begin with a rectangle over the whole screen: that is the sky.",
    ),
    both(
      "Superposez-lui un second rectangle en bas, pour le sol, et renvoyez le tout.",
      "Overlay a second rectangle at the bottom, for the ground, and return the whole.",
    ),
  ],
} satisfies ExerciseSpec;
