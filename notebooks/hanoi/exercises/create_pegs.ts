import { both, calls, type ExerciseSpec, rule } from "@recre/kit";
import { isPegs } from "../cases.ts";

export default {
  name: "createPegs",
  fr: {
    name: "creer_tours",
    summary:
      "Crée les trois tours du début de la partie. Tous les anneaux sont sur la première, le plus grand en bas.",
    parameters: { n: "Le nombre d'anneaux." },
  },
  points: 2,
  separateRows: true,
  details: [both("Chaque tour doit avoir son propre tableau.", "Each peg is an array of its own.")],
  rules: [
    rule("de 1 à 4 anneaux", "1 to 4 discs", calls([1], [2], [4])),
    rule("de 5 à 12 anneaux", "5 to 12 discs", calls([5], [8], [10], [12])),
  ],
  hints: [
    both(
      "Construisez d'abord la première tour, dans un tableau à part.",
      "First build the first peg, in an array of its own.",
    ),
    both(
      "On empile du bas vers le haut : la boucle descend de n à 1.",
      "A stack is built from the bottom: the loop goes down from the largest disc to 1.",
    ),
    both(
      "Le résultat est un tableau de trois tableaux, dont deux sont vides.",
      "The result is an array of three arrays, two of them empty.",
    ),
  ],
  mistakes: [{
    id: "upside-down",
    edit: ["first.push", "first.unshift"],
    fr:
      "La tour est à l'envers. Le début du tableau est le bas de la tour, là où se trouve le plus grand anneau.",
    en:
      "The tower is upside down. The start of the array is the bottom of the peg, where the largest disc lies.",
  }, {
    id: "disc-zero",
    edit: ["disc >= 1", "disc >= 0"],
    fr: "Il y a un anneau de trop : le plus petit porte le numéro 1.",
    en: "There is one disc too many: the smallest has number 1.",
  }],
  makesSense: (result) => isPegs(result) && result.length === 3,
} satisfies ExerciseSpec;
