import { both, calls, type ExerciseSpec, isWhole, rule, together } from "@recre/kit";

export default {
  name: "countMoves",
  fr: {
    name: "compter_coups",
    summary:
      "Renvoie le nombre minimal de coups pour déplacer une pile d'anneaux d'une tour à une autre, dans un jeu à trois tours.",
    parameters: { n: "Le nombre d'anneaux de la pile, 0 ou plus." },
  },
  points: 2,
  givenAwayBy: ["moveTower", "gatherDiscs"],
  rules: [
    rule("de 0 à 4 anneaux", "0 to 4 discs", calls([0], [1], [3], [4])),
    rule(
      "8 anneaux ou plus",
      "8 discs or more",
      together(
        calls([8], [10], [12]),
        // The lesson's legend. A function that calls itself twice is right, but never gets there.
        () => [31, 40, 64].map((discs) => ({ args: [discs], mayRunOut: true })),
      ),
    ),
  ],
  hints: [
    both(
      "Commencez par le cas de base : combien de coups pour zéro anneau ?",
      "Begin with the base case: how many moves for no disc?",
    ),
    both(
      "Pour déplacer le plus grand anneau, il faut d'abord ôter tous les autres, puis les remettre dessus.",
      "To move the largest disc, all the others must first be taken off, then put back on it.",
    ),
    both(
      "La pile plus petite est donc déplacée deux fois, et le grand anneau une fois.",
      "So the smaller tower is moved twice, and the large disc once.",
    ),
  ],
  mistakes: [{
    id: "caret-for-power",
    shownBy: /\^/,
    edit: [/if \(discs[^]*;/, "return 2 ^ discs - 1;"],
    fr:
      "En TypeScript comme en Python, ^ n'est pas la puissance. Et ici, essayez plutôt la récursivité.",
    en: "In TypeScript as in Python, ^ is not a power. And here, try recursion instead.",
  }],
  makesSense: isWhole,
} satisfies ExerciseSpec;
