import {
  beside,
  both,
  calls,
  type Case,
  drawing,
  type ExerciseSpec,
  looksAlike,
  rule,
  showsOver,
  SOMETHING_SHOWS,
  spotsCode,
} from "@recre/kit";

const SPREAD = [[5, 2], [4], [3, 1]];

/** It touches its own disc, or no other is nearer to it. */
function besideItsDisc(peg: number): Case {
  const pegs = JSON.stringify([0, 1, 2].map((at) => [at === peg ? 12 : at + 1]));
  const call = `drawHalo(${pegs}, ${peg})`;
  return {
    args: [],
    source: `${call};`,
    remark: {
      id: "halo-elsewhere",
      fr: "Ce halo ne se voit pas, ou il est plus près d'une autre tour que de la tour choisie.",
      en: "This halo does not show, or it is nearer to another peg than to the chosen one.",
    },
    withoutDrawing: `assert(widthOf(${call}) > 0);`,
    example: `const __halo = ${spotsCode(call)};
    const __far = ${pegs}.map(([size], at) => Math.min(...${spotsCode("drawDisc(at, 0, size)")}
      .map(([x, y]) => Math.min(...__halo.map(([a, b]) => Math.hypot(a - x, b - y))))));
    assert(__far[${peg}] <= Math.max(4, Math.min(...__far)));`,
  };
}

/** What changes with the top disc must not lie on the bottom one alone. */
const NOT_AT_THE_BOTTOM: Case = {
  args: [],
  source: "drawHalo([[8, 7, 6, 5, 4, 3, 2, 1], [], []], 0);",
  withoutDrawing: "drawHalo([[1], [], []], 0);",
  example:
    `const __halos = [[8, 7, 6, 5, 4, 3, 2, 1], [8, 7, 6, 5, 4, 3, 2]].map((discs) => drawHalo([discs, [], []], 0));
    const __moved = [...${spotsCode("__halos[0]", "__halos[1]")}, ...${
      spotsCode("__halos[1]", "__halos[0]")
    }];
    const __touches = (disc, reach) => ${
      spotsCode("disc")
    }.some(([x, y]) => __moved.some(([a, b]) => Math.hypot(a - x, b - y) <= reach));
    assert(!__touches(drawDisc(0, 0, 8), 0) || __touches(drawDisc(0, 7, 1), 4));`,
  remark: {
    id: "halo-at-the-bottom",
    fr:
      "Ce halo signale le bas de la pile. L'étage de l'anneau du dessus est le nombre d'anneaux, moins 1.",
    en:
      "This halo points out the bottom of the pile. The top disc's level is the number of discs, less 1.",
  },
};

/** If it moves with the pile's height, it must not go the other way. */
const RISES_WITH_THE_PILE: Case = {
  args: [],
  source: "drawHalo([[8, 7, 6, 5, 4, 3, 2, 1], [], []], 0);",
  withoutDrawing: "drawHalo([[1], [], []], 0);",
  example: `const __middle = (picture) => {
      const spots = ${spotsCode("picture")};
      return [0, 1].map((axis) => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length);
    };
    const __shift = (from, to) => __middle(to).map((value, axis) => value - __middle(from)[axis]);
    const __disc = __shift(drawDisc(0, 0, 1), drawDisc(0, 7, 1));
    const __halo = __shift(drawHalo([[1], [], []], 0), drawHalo([[8, 7, 6, 5, 4, 3, 2, 1], [], []], 0));
    assert(!(__disc[0] * __halo[0] + __disc[1] * __halo[1] < -Math.hypot(...__disc)));`,
  remark: {
    id: "halo-goes-down",
    fr:
      "Quand la pile grandit, ce halo part dans l'autre sens. Sa place se calcule comme celle de l'anneau du dessus.",
    en:
      "As the pile grows, this halo goes the other way. Its place is worked out as the top disc's is.",
  },
};

/** From the first peg to the last, it goes as far as a disc does, by its middle or by its outer edges. */
const KEEPS_PACE: Case = {
  args: [],
  source: "drawHalo([[3], [], [3]], 2);",
  withoutDrawing: "drawHalo([[1], [], []], 0);",
  example: `const __travel = (from, to, middleOf) => {
      const [left, reached] = [${spotsCode("from", "to")}, ${spotsCode("to", "from")}];
      return [0, 1].map((axis) => middleOf(reached.map((spot) => spot[axis])) - middleOf(left.map((spot) => spot[axis])));
    };
    const __discs = [0, 2].map((peg) => drawDisc(peg, 0, 3)), __halos = [0, 2].map((peg) => drawHalo([[3], [], [3]], peg));
    const __middles = [(all) => all.reduce((sum, at) => sum + at, 0) / all.length, (all) => (Math.min(...all) + Math.max(...all)) / 2];
    assert(__middles.some((middleOf) => {
      const [disc, halo] = [__discs, __halos].map(([from, to]) => __travel(from, to, middleOf));
      return !(Math.hypot(disc[0] - halo[0], disc[1] - halo[1]) > 6);
    }));`,
  remark: {
    id: "halo-drifts",
    fr:
      "D'une tour à l'autre, ce halo ne se déplace pas autant que vos anneaux : sa position se calcule comme la leur.",
    en:
      "From peg to peg, this halo does not move as far as your discs: its place is worked out as theirs is.",
  },
};

export default {
  name: "drawHalo",
  fr: {
    name: "dessiner_halo",
    summary:
      "Dessine le halo qui signale la tour choisie et son anneau du dessus : il en suit donc la hauteur, ou la taille. Il se voit devant votre décor et vos tours.",
    parameters: {
      tours: "Les anneaux de chaque tour, de bas en haut.",
      tour: "Le numéro de la tour choisie, qui n'est pas vide.",
    },
  },
  points: 2,
  worksWith: ["drawDisc", "drawScenery"],
  rules: [
    rule(
      "le halo se voit",
      "the halo shows",
      calls([SPREAD, 0], [SPREAD, 1], [SPREAD, 2]),
      SOMETHING_SHOWS,
    ),
    rule(
      "il suit la tour choisie",
      "it follows the chosen peg",
      () => [
        beside([SPREAD, 0], [SPREAD, 1]),
        beside([SPREAD, 1], [SPREAD, 2]),
        beside([[[1], [], []], 0], [[[], [], [1]], 2]),
      ],
      drawing((one, [other]) => !looksAlike(one, other), {
        id: "same-halo",
        fr: "Le halo est le même pour deux tours différentes.",
        en: "The halo is the same for two different pegs.",
      }),
    ),
    rule(
      "il suit l'anneau du dessus",
      "it follows the top disc",
      () => [
        beside([[[5, 4, 3, 2, 1], [], []], 0], [[[5], [4, 3, 2, 1], []], 0]),
        beside([[[], [], [5, 4, 3, 2, 1]], 2], [[[], [4, 3, 2, 1], [5]], 2]),
      ],
      drawing((one, [other]) => !looksAlike(one, other), {
        id: "top-not-shown",
        fr:
          "Le halo est le même, alors que l'anneau du dessus n'a ni la même place ni la même taille : il doit aussi signaler cet anneau.",
        en:
          "The halo is the same, though the top disc has another place and another size: it must point out that disc too.",
      }),
    ),
    rule(
      "il est sur la tour choisie, dans votre dessin",
      "it is on the chosen peg, in your drawing",
      () => [
        ...[0, 1, 2].map(besideItsDisc),
        KEEPS_PACE,
        NOT_AT_THE_BOTTOM,
        RISES_WITH_THE_PILE,
        showsOver(
          "overlay",
          "overlay(drawScenery(), drawDisc(1, 0, 4))",
          "drawHalo([[], [4], []], 1)",
        ),
      ],
    ),
  ],
  hints: [
    both(
      "Un contour ne cache pas ce qu'il entoure.",
      "An outline does not hide what it surrounds.",
    ),
    both(
      "L'étage de l'anneau du dessus est le nombre d'anneaux de la tour, moins 1.",
      "The level of the top disc is the peg's number of discs, less 1.",
    ),
  ],
} satisfies ExerciseSpec;
