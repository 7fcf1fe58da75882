import { both, calls, type ExerciseSpec, rule } from "@recre/kit";

export default {
  name: "countUpTo",
  fr: {
    name: "compter_jusqua",
    summary: "Renvoie le tableau des entiers de 1 à n, n compris.",
    parameters: { n: "Le dernier nombre, 0 ou plus." },
  },
  points: 1,
  rules: [
    rule("n'importe quel entier", "any whole number", calls([0], [1], [2], [5], [12], [120])),
  ],
  hints: [
    both(
      "Partez d'un tableau vide : const t: number[] = [];",
      "Start from an empty array: const a: number[] = [];",
    ),
    both("Le « append » de Python s'appelle push.", 'Python\'s "append" is called push.'),
    both(
      "Dans for (départ; condition; pas), à quelle valeur faut-il commencer ? Et faut-il écrire < ou <= ?",
      "In for (start; condition; step), which value should you start from? And is it < or <=?",
    ),
  ],
  mistakes: [{
    id: "stops-short",
    edit: ["<=", "<"],
    fr: "Il manque le dernier nombre.",
    en: "The last number is missing.",
  }],
} satisfies ExerciseSpec;
