import {
  both,
  calls,
  drawn,
  type ExerciseSpec,
  isBoolean,
  KEEPS_ARRAYS,
  rule,
  together,
} from "@recre/kit";
import { ANY_PEGS, attempt, FROM_TO, POSITION } from "../cases.ts";

export default {
  name: "canMove",
  fr: {
    name: "peut_deplacer",
    summary:
      "Dit si un coup est permis. Il faut qu'il y ait un anneau à prendre, et qu'on le pose sur une tour vide ou sur un anneau plus grand.",
    parameters: { tours: POSITION, ...FROM_TO },
  },
  points: 3,
  details: [
    ANY_PEGS,
    both(
      "Reposer un anneau sur sa propre tour n'est pas un coup permis.",
      "Putting a disc back on its own peg is not an allowed move.",
    ),
    KEEPS_ARRAYS,
  ],
  rules: [
    rule(
      "entre deux tours non vides",
      "between two pegs with discs",
      together(
        drawn(30, attempt, (pegs, from, to) => pegs[from].length > 0 && pegs[to].length > 0),
        calls([[[2, 1], [], []], 0, 0], [[[3], [], [2, 1]], 2, 2]),
        calls(
          ...[[0, 1], [1, 0], [2, 1]].map((
            move,
          ) => [[[12, 9], [11, 10], [8, 7, 6, 5, 4, 3, 2, 1]], ...move]),
        ),
      ),
    ),
    rule(
      "vers une tour vide",
      "to an empty peg",
      together(
        drawn(25, attempt, (pegs, _, to) => pegs[to].length === 0),
        calls([[[12], [11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1], []], 0, 2]),
      ),
    ),
    rule(
      "depuis une tour vide",
      "from an empty peg",
      together(
        drawn(20, attempt, (pegs, from) => pegs[from].length === 0),
        calls([[[1], [], []], 1, 1]),
      ),
    ),
  ],
  hints: [
    both(
      "Rangez dans deux constantes l'anneau du dessus de chacune des deux tours.",
      "Keep the top disc of each of the two pegs in two constants.",
    ),
    both(
      "Il y a trois cas : la tour de départ est vide, la tour d'arrivée est vide, ou aucune des deux n'est vide.",
      "There are three cases: the first peg is empty, the second is empty, or neither.",
    ),
    both(
      "Pour une tour vide, on obtient 0, qui est plus petit que tous les anneaux. Comparer les deux anneaux ne suffit donc pas.",
      "An empty peg gives 0, which is less than any disc: the comparison alone is not enough.",
    ),
  ],
  mistakes: [{
    id: "empty-target-refused",
    edit: ["below === 0 || ", ""],
    fr: "N'importe quel anneau peut se poser sur une tour vide.",
    en: "Any disc may go on an empty peg.",
  }, {
    id: "takes-from-empty",
    edit: ["if (moved === 0) return false;", ""],
    fr: "On ne peut rien prendre sur une tour vide.",
    en: "Nothing can be taken from an empty peg.",
  }, {
    id: "larger-on-smaller",
    edit: ["moved < below", "moved > below"],
    fr: "La comparaison est à l'envers : c'est le petit anneau qui va sur le grand.",
    en: "The comparison is the wrong way round: it is the small disc that goes on the large one.",
  }],
  makesSense: isBoolean,
} satisfies ExerciseSpec;
