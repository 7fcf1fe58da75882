import {
  beside,
  both,
  differences,
  drawing,
  type ExerciseSpec,
  holdsInPlace,
  KEEPS_ARRAYS,
  looksAlike,
  rule,
  sharedSpots,
  shows,
  spotsOf,
} from "@recre/kit";
import { on, pile } from "../cases.ts";

const SHOWS_ONE_MORE = drawing((all, [fewer]) => !looksAlike(all, fewer), {
  id: "disc-not-shown",
  fr:
    "Ces deux positions ne diffèrent que d'un anneau, et leurs dessins sont identiques : cet anneau n'est pas dessiné, ou il est caché.",
  en:
    "These two positions differ by one disc, and their pictures are the same: that disc is not drawn, or it is hidden.",
});

/** How far from its discs a peg may be drawn. */
const NEAR = 8;

const EACH_PEG_SHOWS = drawing(
  (empty, piles) =>
    shows(empty) &&
    piles.map((each) => differences(each, empty)).every((discs) =>
      discs.length === 0 ||
      spotsOf(empty).some((a) => discs.some((b) => Math.hypot(a.x - b.x, a.y - b.y) <= NEAR))
    ),
  {
    id: "peg-not-shown",
    fr:
      "L'une des trois tours ne se voit pas quand elle est vide, ou elle est loin de ses anneaux.",
    en: "One of the three pegs does not show when it is empty, or it is far from its discs.",
  },
);

const BOTTOM_STAYS = drawing((two, [one, none]) => {
  const bottom = differences(one, none);
  return sharedSpots(bottom, differences(two, one)).length <= bottom.length / 2;
}, {
  id: "bottom-moves",
  fr:
    "Le grand anneau change de place ou de taille quand on pose le petit dessus. Le premier anneau du tableau est celui du bas, à l'étage 0.",
  en:
    "The large disc moves, or changes size, when the small one is put on it. The first disc of the array is the bottom one, at level 0.",
});

export default {
  name: "drawPegs",
  fr: {
    name: "dessiner_tours",
    summary: "Dessine les trois tours, et tous leurs anneaux.",
    parameters: { tours: "Les anneaux de chaque tour, de bas en haut." },
  },
  points: 3,
  worksWith: ["drawDisc"],
  details: [
    both(
      "Chaque anneau est à la place que lui donne dessiner_anneau.",
      "Each disc is where drawDisc puts it.",
    ),
    KEEPS_ARRAYS,
  ],
  rules: [
    rule(
      "les tours vides se voient",
      "empty pegs show",
      () => [beside([on(0, [])], ...[0, 1, 2].map((peg) => [on(peg, pile(5))]))],
      EACH_PEG_SHOWS,
    ),
    rule(
      "chaque tour montre ses anneaux",
      "each peg shows its discs",
      () => [0, 1, 2].map((peg) => beside([on(peg, [3])], [on(peg, [])])),
      SHOWS_ONE_MORE,
    ),
    rule(
      "chaque anneau d'une pile se voit",
      "each disc of a pile shows",
      () =>
        [2, 3, 5, 12].map((count) =>
          beside([on(count % 3, pile(count))], [on(count % 3, pile(count).slice(0, -1))])
        ),
      SHOWS_ONE_MORE,
    ),
    rule(
      "chaque anneau a sa taille et sa tour",
      "each disc has its size and its peg",
      () => [
        beside([on(0, [2])], [on(0, [1])]),
        beside([on(1, [5, 1])], [on(1, [4, 1])]),
        beside([on(2, [5, 3])], [on(2, [5, 2])]),
        beside([on(0, [1])], [on(1, [1])]),
        beside([on(1, [1])], [on(2, [1])]),
      ],
      drawing((one, [other]) => !looksAlike(one, other), {
        id: "same-picture",
        fr: "Ces deux positions sont différentes, et leurs dessins sont identiques.",
        en: "These two positions are different, and their pictures are the same.",
      }),
    ),
    rule(
      "un grand anneau se voit plus grand qu'un petit",
      "a large disc shows larger than a small one",
      () => [beside([on(2, [9])], [on(2, [2])], [on(2, [])])],
      drawing(
        (large, [small, none]) => differences(large, none).length > differences(small, none).length,
        {
          id: "size-not-shown",
          fr:
            "Seul sur sa tour, l'anneau 9 n'est pas plus grand que l'anneau 2. La taille est la valeur rangée dans le tableau, et l'étage est son indice.",
          en:
            "Alone on its peg, disc 9 is no larger than disc 2. The size is the value in the array, and the level is its index.",
        },
      ),
    ),
    rule(
      "les anneaux s'empilent dans l'ordre du tableau",
      "the discs pile up in the array's order",
      () => [beside([on(1, [12, 1])], [on(1, [12])], [on(1, [])])],
      BOTTOM_STAYS,
    ),
    rule(
      "un anneau seul a sa taille, et il est en bas",
      "a lone disc has its size, and is at the bottom",
      () =>
        [1, 5, 12].map((size) =>
          holdsInPlace(`drawPegs([[${size}], [], []])`, `drawDisc(0, 0, ${size})`, {
            id: "disc-floats",
            fr:
              "Seul sur la tour 0, cet anneau devrait être à l'étage 0, avec sa taille. L'étage est son indice dans le tableau, et la taille est sa valeur.",
            en:
              "Alone on peg 0, this disc should be at level 0, with its size. The level is its index in the array, and the size is its value.",
          })
        ),
    ),
  ],
  hints: [
    both(
      "Rangez les images dans un tableau avec push, puis superposez ce tableau.",
      "Gather the pictures in an array with push, then overlay that array.",
    ),
    both(
      "Il faut deux boucles : une sur les tours, et, à l'intérieur, une sur les étages.",
      "It takes two loops: one over the pegs and, inside it, one over the levels.",
    ),
    both(
      "La taille d'un anneau est la valeur rangée dans le tableau, et son étage est son indice.",
      "A disc's size is the value in the array, and its level is its index.",
    ),
  ],
} satisfies ExerciseSpec;
