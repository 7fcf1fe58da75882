import {
  beside,
  both,
  calls,
  type Case,
  drawing,
  type ExerciseSpec,
  listOf,
  rule,
  sharedSpots,
  shows,
  showsOver,
  SOMETHING_SHOWS,
  spotsCode,
  spotsOf,
} from "@recre/kit";
import type { Image } from "@recre/paint";

const depthOf = (picture: Image): number => Math.max(...spotsOf(picture).map(({ y }) => y));

const onItsPeg = (peg: number, size: number): Case => ({
  args: [],
  source: `drawDisc(${peg}, 0, ${size});`,
  withoutDrawing: `assert(widthOf(drawDisc(${peg}, 0, ${size})) > 0);`,
  example: `const __peg = ${spotsCode(`drawPeg(${peg})`)};
    assert(${
    spotsCode(`drawDisc(${peg}, 0, ${size})`)
  }.some(([x, y]) => __peg.some(([a, b]) => Math.hypot(a - x, b - y) <= 3)));`,
  remark: {
    id: "off-its-peg",
    fr:
      "Cet anneau ne se voit pas, ou il ne touche pas sa tour : sa position se calcule comme celle de la tour.",
    en:
      "This disc does not show, or it does not touch its peg: its place is worked out as the peg's is.",
  },
});

export default {
  name: "drawDisc",
  fr: {
    name: "dessiner_anneau",
    summary:
      "Dessine un anneau, à sa place sur une tour. Il se voit devant votre décor, et un anneau plus grand couvre plus de pixels.",
    parameters: {
      tour: "Le numéro de sa tour : 0, 1 ou 2.",
      etage: "Sa place dans la pile, de 0 (en bas) à 11.",
      taille: "De 1, pour le plus petit, à 12.",
    },
  },
  points: 3,
  details: [
    both(
      "Les anneaux de deux tours voisines ne se recouvrent pas, même les plus grands.",
      "The discs of two neighbouring pegs do not overlap, even the largest.",
    ),
  ],
  worksWith: ["drawPeg", "drawScenery"],
  rules: [
    rule(
      "chaque anneau se voit, même au dernier étage",
      "each disc shows, even on the last level",
      calls([0, 0, 1], [1, 0, 12], [2, 3, 5], [0, 7, 2], [2, 11, 1]),
      SOMETHING_SHOWS,
    ),
    rule(
      "l'essentiel du plus grand anneau se voit, sur chaque tour",
      "most of the largest disc shows, on each peg",
      () => [0, 2].map((peg) => beside([peg, 0, 12], [1, 0, 12])),
      drawing((one, [middle]) => spotsOf(one).length >= 0.7 * spotsOf(middle).length, {
        id: "cut-off",
        fr:
          "Une bonne partie de cet anneau sort de l'écran : sa tour est trop près du bord, ou il n'est pas centré sur elle.",
        en:
          "Much of this disc is off the screen: its peg is too near the edge, or it is not centred on it.",
      }),
    ),
    rule(
      "un anneau plus grand couvre plus de pixels",
      "a larger disc covers more pixels",
      () => listOf(11, (at) => beside([1, 0, at + 2], [1, 0, at + 1])),
      drawing((large, [small]) => spotsOf(large).length > spotsOf(small).length, {
        id: "not-larger",
        fr:
          "Le plus grand de ces deux anneaux doit couvrir plus de pixels que l'autre : sa taille doit servir au calcul.",
        en:
          "The larger of these two discs must cover more pixels than the other: its size must be part of the calculation.",
      }),
    ),
    rule(
      "chaque étage a sa place",
      "each level has its own place",
      () => [0, 1, 5, 10].map((level) => beside([0, level + 1, 1], [0, level, 1])),
      drawing(
        (upper, [lower]) =>
          sharedSpots(spotsOf(upper), spotsOf(lower)).length < spotsOf(upper).length,
        {
          id: "same-level",
          fr: "À deux étages voisins, un même anneau doit se voir à deux endroits différents.",
          en: "On two neighbouring levels, one same disc must show in two different places.",
        },
      ),
    ),
    rule(
      "l'étage 0 est en bas",
      "level 0 is at the bottom",
      () => [1, 5].map((level) => beside([0, level, 3], [0, 0, 3])),
      drawing(
        (upper, [lower]) => !shows(upper) || !shows(lower) || depthOf(upper) <= depthOf(lower),
        {
          id: "pile-goes-down",
          fr:
            "Cet anneau se voit plus bas que celui de l'étage 0. y augmente vers le bas : pour monter, il faut le diminuer.",
          en:
            "This disc shows lower than that of level 0. y grows downwards: to go up, it must get smaller.",
        },
      ),
    ),
    rule(
      "chaque tour a sa place",
      "each peg has its own place",
      () => [
        beside([0, 0, 12], [1, 0, 12]),
        beside([2, 0, 12], [1, 0, 12]),
        beside([0, 0, 2], [2, 0, 1]),
      ],
      drawing(
        (one, [other]) => shows(one) && sharedSpots(spotsOf(one), spotsOf(other)).length === 0,
        {
          id: "pegs-overlap",
          fr:
            "Ces deux anneaux sont sur deux tours différentes : ils doivent se voir sans se recouvrir.",
          en: "These two discs are on different pegs: they must show with no overlap.",
        },
      ),
    ),
    rule(
      "il est sur sa tour, dans votre dessin",
      "it is on its peg, in your drawing",
      () => [0, 1, 2].flatMap((peg) => [onItsPeg(peg, 1), onItsPeg(peg, 6)]),
    ),
    rule(
      "il se voit devant votre décor",
      "it shows in front of your scenery",
      () => listOf(12, (at) => showsOver("overlay", "drawScenery()", `drawDisc(1, 0, ${at + 1})`)),
    ),
  ],
  hints: [
    both(
      "Le milieu de l'anneau est celui de sa tour. Son bord gauche est à une demi-largeur de là.",
      "The middle of the disc is that of its peg. Its left edge is half a width from there.",
    ),
    both(
      "Le plus grand anneau doit tenir dans 27 pixels : 2 fois la taille, plus 1, convient.",
      "The largest disc must fit in 27 pixels: twice the size, plus 1, will do.",
    ),
    both(
      "y augmente vers le bas : pour monter d'un étage, il faut le diminuer.",
      "y grows downwards: to go up one level, it must get smaller.",
    ),
  ],
} satisfies ExerciseSpec;
