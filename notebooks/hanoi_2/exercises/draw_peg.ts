import {
  beside,
  both,
  calls,
  drawing,
  type ExerciseSpec,
  rule,
  sharedSpots,
  shows,
  showsOver,
  SOMETHING_SHOWS,
  spotsOf,
} from "@recre/kit";

export default {
  name: "drawPeg",
  fr: {
    name: "dessiner_tour",
    summary:
      "Dessine une tour vide, qui se voit devant votre décor. Les trois tours ne se recouvrent pas.",
    parameters: { tour: "Son numéro : 0, 1 ou 2." },
  },
  points: 1,
  worksWith: ["drawScenery"],
  rules: [
    rule(
      "chaque tour se voit",
      "each peg shows",
      calls([0], [1], [2]),
      SOMETHING_SHOWS,
    ),
    rule(
      "chacune a sa place",
      "each has its own place",
      () => [beside([0], [1]), beside([1], [2]), beside([0], [2])],
      drawing(
        (one, [other]) => shows(one) && sharedSpots(spotsOf(one), spotsOf(other)).length === 0,
        {
          id: "same-place",
          fr:
            "Ces deux tours doivent se voir chacune à sa place, sans se recouvrir : calculez la position à partir du numéro.",
          en:
            "These two pegs must each show in its own place, with no overlap: work out the position from the number.",
        },
      ),
    ),
    rule(
      "elle se voit devant votre décor",
      "it shows in front of your scenery",
      () => [0, 1, 2].map((peg) => showsOver("overlay", "drawScenery()", `drawPeg(${peg})`)),
    ),
  ],
  hints: [
    both(
      "80 pixels pour trois tours : chacune dispose d'environ 27 pixels.",
      "80 pixels for three pegs: each has about 27.",
    ),
    both(
      "Le milieu d'une tour peut être 13, plus 27 fois son numéro.",
      "The middle of a peg can be 13, plus 27 times its number.",
    ),
  ],
} satisfies ExerciseSpec;
