import {
  beside,
  both,
  calls,
  drawing,
  type ExerciseSpec,
  KEEPS_ARRAYS,
  listOf,
  looksAlike,
  rule,
} from "@recre/kit";
import { NOTHING_SHOWS, shows } from "../cases.ts";

const on = (peg: number, discs: number[]): number[][] => listOf(3, (at) => at === peg ? discs : []);
const pile = (count: number): number[] => listOf(count, (at) => count - at);

const SHOWS_ONE_MORE = drawing((all, [fewer]) => !looksAlike(all, fewer), {
  id: "disc-not-shown",
  fr:
    "Ces deux positions ne diffèrent que d'un anneau, et leurs dessins sont identiques : cet anneau n'est pas dessiné, ou il est caché.",
  en:
    "These two positions differ by one disc, and their pictures are the same: that disc is not drawn, or it is hidden.",
});

export default {
  name: "drawPegs",
  fr: {
    name: "dessiner_tours",
    summary: "Dessine les trois tours, et tous leurs anneaux.",
    parameters: { tours: "Les anneaux de chaque tour, de bas en haut." },
  },
  points: 3,
  details: [KEEPS_ARRAYS],
  rules: [
    rule(
      "les tours vides se voient",
      "empty pegs show",
      calls([[[], [], []]]),
      drawing(shows, NOTHING_SHOWS),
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
