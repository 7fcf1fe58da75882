import {
  between,
  both,
  calls,
  drawn,
  type ExerciseSpec,
  KEEPS_ARRAYS,
  pick,
  rule,
  together,
} from "@recre/kit";
import type { Pegs } from "../../../games/hanoi/pegs.ts";
import { isMoves, POSITION, position } from "../cases.ts";

export default {
  name: "gatherDiscs",
  fr: {
    name: "rassembler_anneaux",
    summary:
      "Renvoie la plus courte liste de coups qui rassemble les anneaux 1 à n sur une même tour. Au départ, ils peuvent être sur n'importe laquelle des trois tours.",
    parameters: {
      tours: POSITION,
      n: "Le nombre d'anneaux à rassembler.",
      arrivee: "La tour où ils doivent aller.",
    },
  },
  points: 3,
  bonus: true,
  details: [KEEPS_ARRAYS],
  rules: [true, false].map((isThere) =>
    rule(
      isThere ? "l'anneau n est déjà sur la bonne tour" : "l'anneau n doit changer de tour",
      isThere
        ? "the largest disc to gather is already there"
        : "the largest disc to gather must move",
      together(
        drawn(25, (random): [Pegs, number, number] => {
          const discs = between(random, 1, 6);
          const larger = pick(random, [0, 0, 1, 6]);
          return [position(random, 3, discs + larger), discs, between(random, 0, 2)];
        }, (pegs, discs, to) => pegs[to].includes(discs) === isThere),
        calls([[[10, 9, 8, 7, 6, 5, 4, 3], [12, 1], [11, 2]], 10, isThere ? 0 : 1]),
      ),
    )
  ),
  hints: [
    both(
      "Cherchez l'anneau n. S'il est déjà à l'arrivée, il ne reste qu'à y rassembler les autres.",
      "Find the largest disc. If it is already at the goal, only the others are left to gather there.",
    ),
    both(
      "Sinon, rassemblez les autres sur la troisième tour. Les indices des trois tours ont pour somme 3.",
      "Otherwise gather the others on the third peg. The indices of the three pegs add up to 3.",
    ),
    both(
      "Une fois rassemblés, ils forment une pile ordinaire : vous pouvez la déplacer avec deplacer_tour.",
      "Once gathered they make an ordinary tower: moveTower knows what to do with it.",
    ),
  ],
  makesSense: isMoves,
} satisfies ExerciseSpec;
