import {
  between,
  both,
  calls,
  drawn,
  type ExerciseSpec,
  isWhole,
  KEEPS_ARRAYS,
  rule,
  together,
} from "@recre/kit";
import { ANY_PEGS, POSITION, position } from "../cases.ts";

export default {
  name: "findDisc",
  fr: {
    name: "trouver_anneau",
    summary:
      "Renvoie l'indice de la tour où se trouve un anneau, ou -1 s'il n'est sur aucune tour.",
    parameters: { tours: POSITION, anneau: "L'anneau cherché." },
  },
  points: 1,
  bonus: true,
  details: [ANY_PEGS, KEEPS_ARRAYS],
  rules: [
    rule(
      "un anneau sur une tour, ou sur aucune",
      "a disc on a peg, or on none",
      together(
        drawn(36, (random) => [position(random), between(random, 1, 6)]),
        calls(
          ...[1, 2, 10, 12].map((disc) => [[[12, 11], [10], [9, 8, 7, 6, 5, 4, 3], [2, 1]], disc]),
        ),
      ),
    ),
  ],
  hints: [
    both("Parcourez les tours par leur indice.", "Go through the pegs by their index."),
    both(
      "t.includes(x) dit si x est dans le tableau t.",
      "a.includes(x) tells whether x is in the array a.",
    ),
    both("Le return -1 vient après la boucle.", "The return -1 comes after the loop."),
  ],
  makesSense: (result) => isWhole(result) && result >= -1 && result <= 3,
} satisfies ExerciseSpec;
