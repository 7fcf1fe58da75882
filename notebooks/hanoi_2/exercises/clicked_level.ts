import { both, type Case, clicksOn, type ExerciseSpec, rule } from "@recre/kit";
import { LEVELS } from "../cases.ts";

/** A title may hold the word too. The button's line is the one that holds the least else. */
function onWord([words, discs]: typeof LEVELS[number]): Case {
  const spots = `drawLevels().look.texts.filter(([, , line]) => ${words}.test(line))
    .toSorted((a, b) => a[2].trim().length - b[2].trim().length).slice(0, 1).flatMap(([x, y, line]) => {
      const found = line.match(${words});
      return [...found[0]].map((_, at) => [x + found.index + at, y]);
    })`;
  return clicksOn(spots, "clickedLevel(x, y)", discs);
}

export default {
  name: "clickedLevel",
  fr: {
    name: "niveau_clique",
    summary:
      "Renvoie le nombre d'anneaux du mot sur lequel on a cliqué, dans votre dessin : 5, 8, 10 ou 12, du plus facile au plus difficile. Ailleurs, la fonction peut renvoyer 0.",
    parameters: {
      x: "La colonne du pixel, de 0 à 79.",
      y: "Sa ligne, de 0 à 42. Elle est toujours paire.",
    },
  },
  points: 2,
  worksWith: ["drawLevels"],
  rules: [
    rule(
      "un clic sur Facile ou sur Normal",
      "a click on Easy or on Normal",
      () => LEVELS.slice(0, 2).map(onWord),
    ),
    rule(
      "un clic sur Difficile ou sur Expert",
      "a click on Hard or on Expert",
      () => LEVELS.slice(2).map(onWord),
    ),
  ],
  hints: [
    both(
      "C'est le calcul inverse de celui du dessin : de y, retrouvez l'indice du bouton.",
      "It is the reverse of the drawing's calculation: from y, find the button's index.",
    ),
    both(
      "Un tableau [5, 8, 10, 12] donne alors le nombre d'anneaux.",
      "An array [5, 8, 10, 12] then gives the number of discs.",
    ),
  ],
} satisfies ExerciseSpec;
