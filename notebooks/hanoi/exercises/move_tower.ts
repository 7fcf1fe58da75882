import { both, calls, type ExerciseSpec, rule } from "@recre/kit";
import { isMoves } from "../cases.ts";

const ORDERS = [[0, 2, 1], [0, 1, 2], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

const towers = (...sizes: number[]): unknown[][] =>
  sizes.flatMap((discs) => ORDERS.map((order) => [discs, ...order]));

export default {
  name: "moveTower",
  fr: {
    name: "deplacer_tour",
    summary:
      "Renvoie la plus courte liste de coups qui déplace une pile d'anneaux d'une tour à une autre.",
    parameters: {
      n: "Le nombre d'anneaux de la pile, 0 ou plus.",
      depart: "La tour où elle se trouve.",
      arrivee: "La tour où elle doit aller.",
      intermediaire: "La troisième tour.",
    },
  },
  points: 4,
  givenAwayBy: ["gatherDiscs"],
  rules: [
    rule("zéro ou un anneau", "no disc or one", calls(...towers(0, 1))),
    rule("deux anneaux", "two discs", calls(...towers(2))),
    rule(
      "trois anneaux ou plus",
      "three discs or more",
      calls(...towers(3, 4), [5, 1, 0, 2], [8, 0, 2, 1], [10, 2, 1, 0]),
    ),
  ],
  hints: [
    both(
      "Cas de base : sans anneau, la liste des coups est vide.",
      "The base case: with no disc, the list of moves is empty.",
    ),
    both(
      "Trois étapes : la petite pile va sur la tour intermédiaire, le grand anneau va à l'arrivée, la petite pile le rejoint.",
      "Three steps: the small tower goes to the spare peg, the large disc goes to its goal, the small tower joins it.",
    ),
    both(
      "Dans chaque appel récursif, demandez-vous quelle tour joue quel rôle. [...a, x, ...b] assemble les listes.",
      "In each recursive call, ask which peg plays which part. [...a, x, ...b] joins the lists.",
    ),
  ],
  mistakes: [{
    id: "pegs-not-swapped",
    edit: ["from, spare, to", "from, to, spare"],
    fr:
      "La petite pile part sur la tour d'arrivée, où elle bloque le grand anneau. Dans le premier appel, les tours changent de rôle.",
    en:
      "The small tower goes to the goal, where it blocks the large disc. In the first call, the pegs change parts.",
  }, {
    id: "nested-lists",
    edit: [/\.\.\./g, ""],
    fr:
      "Le résultat contient des listes dans des listes. Dans [...a, x], les trois points recopient un à un les éléments de a dans la nouvelle liste.",
    en:
      "The result holds lists inside lists. The three dots in [...a, x] pour the items of a into the new list.",
  }, {
    id: "tower-left-aside",
    edit: [", ...after", ""],
    fr:
      "Le grand anneau est bien déplacé, mais la petite pile ne le rejoint pas : il manque les coups de la troisième étape.",
    en:
      "The large disc arrives, but the small tower stays aside: the result lacks the third step's moves.",
  }],
  makesSense: isMoves,
} satisfies ExerciseSpec;
