import { both, calls, type ExerciseSpec, isWhole, KEEPS_ARRAYS, rule } from "@recre/kit";

export default {
  name: "topDisc",
  fr: {
    name: "anneau_du_dessus",
    summary: "Renvoie l'anneau qui est au sommet d'une tour, ou 0 si elle est vide.",
    parameters: { tour: "Les anneaux d'une tour, de bas en haut." },
  },
  points: 1,
  details: [KEEPS_ARRAYS],
  rules: [
    rule(
      "une tour non vide",
      "a peg with discs",
      calls([[1]], [[3]], [[3, 1]], [[4, 2]], [[9, 7, 6, 3]], [[12, 11]], [[10, 9]], [[
        12,
        11,
        10,
        9,
        8,
        7,
        6,
        5,
        4,
        3,
        2,
      ]]),
    ),
    rule(
      "une tour vide, ou à un seul anneau",
      "an empty peg, or one with a single disc",
      calls([[]], [[5]]),
    ),
  ],
  hints: [
    both(
      "Le sommet est le dernier élément du tableau.",
      "The top is the last item of the array.",
    ),
    both(
      "Son indice est length - 1. Contrairement à Python, t[-1] ne marche pas.",
      "Its index is length - 1. Unlike in Python, a[-1] does not work.",
    ),
    both(
      "Traitez d'abord la tour vide, avec un if.",
      "Deal with the empty peg first, with an if.",
    ),
  ],
  mistakes: [{
    id: "bottom-for-top",
    edit: ["peg[peg.length - 1]", "peg[0]"],
    fr: "C'est l'anneau du bas. Le sommet est à l'autre bout du tableau.",
    en: "That is the bottom disc. The top is at the other end of the array.",
  }, {
    id: "empty-peg-forgotten",
    edit: ["if (peg.length === 0) return 0;", ""],
    fr: "Une tour vide n'a pas de dernier élément. Que dit l'énoncé pour ce cas ?",
    en: "An empty peg has no last item. What does the statement say for that case?",
  }],
  makesSense: isWhole,
} satisfies ExerciseSpec;
