import { both, drawn, type ExerciseSpec, rule } from "@recre/kit";
import { canMove } from "../../../games/hanoi/pegs.ts";
import { ANY_PEGS, attempt, FROM_TO, isPegs, isStacks, POSITION } from "../cases.ts";

export default {
  name: "moveDisc",
  fr: {
    name: "deplacer_anneau",
    summary:
      "Renvoie la position obtenue après un coup, que l'on suppose permis. La fonction ne doit pas modifier la position qu'elle reçoit.",
    parameters: { tours: POSITION, ...FROM_TO },
  },
  points: 3,
  details: [ANY_PEGS],
  rules: [
    rule(
      "vers une tour vide",
      "to an empty peg",
      drawn(20, attempt, (pegs, from, to) => canMove(pegs, from, to) && pegs[to].length === 0),
    ),
    rule(
      "sur un autre anneau",
      "onto another disc",
      drawn(20, attempt, (pegs, from, to) => canMove(pegs, from, to) && pegs[to].length > 0),
    ),
  ],
  hints: [
    both("Copiez d'abord la position, tour par tour.", "First copy the position, peg by peg."),
    both(
      "[...t] copie un tableau, mais pas les tableaux qu'il contient : il faut une copie par tour.",
      "[...a] copies an array, but not the arrays in it: it takes one copy a peg.",
    ),
    both(
      "Sur la copie, pop() retire le sommet d'une tour et le renvoie ; push(…) le pose sur une autre.",
      "On the copy, pop() removes the top of one peg and returns it; push(…) puts it on another.",
    ),
  ],
  mistakes: [{
    id: "disc-duplicated",
    edit: ["after[from].pop();", ""],
    fr: "L'anneau est posé, mais il est aussi resté sur sa tour de départ.",
    en: "The disc is put down, but it also stayed on the peg that it came from.",
  }],
  makesSense: (result, [pegs]) => isPegs(result) && isStacks(pegs) && result.length === pegs.length,
} satisfies ExerciseSpec;
