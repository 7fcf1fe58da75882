import {
  between,
  both,
  calls,
  drawn,
  type ExerciseSpec,
  IN_FOR_OF,
  KEEPS_ARRAYS,
  listOf,
  rule,
  together,
} from "@recre/kit";

export default {
  name: "sumOf",
  fr: {
    name: "somme",
    summary: "Renvoie la somme des nombres d'un tableau.",
    parameters: { nombres: "Un tableau de nombres, qui peut être vide." },
  },
  points: 1,
  details: [KEEPS_ARRAYS],
  rules: [
    rule(
      "n'importe quel tableau",
      "any array",
      together(
        drawn(25, (random) => [listOf(between(random, 0, 5), () => between(random, 2, 9))]),
        calls([[4, -7, 1]], [[1.5, 0, 2.25]], [listOf(20, (index) => 10 * index)]),
        calls([[]], [[-3, -5]], [[1 / 4096, 1]], [[2 ** 40, 1]]),
      ),
    ),
  ],
  hints: [
    both(
      "Déclarez un total avec let, avant la boucle.",
      "Declare a total with let, before the loop.",
    ),
    both(
      "for (const x of t) { … } donne chaque élément de t.",
      "for (const x of a) { … } gives each item of a.",
    ),
    both(
      "Le return vient après l'accolade qui ferme la boucle.",
      "The return comes after the brace that closes the loop.",
    ),
  ],
  mistakes: [IN_FOR_OF],
} satisfies ExerciseSpec;
