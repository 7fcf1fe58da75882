import {
  both,
  calls,
  drawn,
  type ExerciseSpec,
  isBoolean,
  KEEPS_ARRAYS,
  listOf,
  type Random,
  rule,
} from "@recre/kit";
import { position } from "../cases.ts";

/** For each peg but the last, the position in which it still holds a disc. */
const withOneLeftBehind = (count: number): [number[][]][] =>
  listOf(
    count - 1,
    (left) => [listOf(count, (peg) => peg === left ? [1] : peg === count - 1 ? [2] : [])],
  );

export default {
  name: "isSolved",
  fr: {
    name: "est_gagne",
    summary: "Dit si la partie est gagnée : toutes les tours sont vides, sauf la dernière.",
    parameters: { tours: "Les tours : il y en a trois ou plus." },
  },
  points: 2,
  details: [KEEPS_ARRAYS],
  rules: [
    rule(
      "trois tours",
      "three pegs",
      (random: Random) => [
        ...calls([[[], [], [2, 1]]], [[[], [], [1]]], [[
          [],
          [],
          listOf(12, (index) => 12 - index),
        ]])(),
        ...drawn(40, (random) => [position(random, 3)])(random),
      ],
    ),
    rule(
      "quatre tours ou plus",
      "four pegs or more",
      calls(
        [[[], [], [], [1]]],
        [[[], [], [2, 1], []]],
        [[[], [], [], [3, 2, 1]]],
        [[[], [], [], [], [2, 1]]],
        [[[], [], [], [], [], [], [2, 1]]],
        ...[4, 5, 7].flatMap(withOneLeftBehind),
      ),
    ),
  ],
  hints: [
    both(
      "Inutile de regarder la dernière tour : si les autres sont vides, tous les anneaux sont dessus.",
      "No need to look at the last peg: if the others are empty, everything is there.",
    ),
    both(
      "Une tour est vide quand sa longueur vaut 0. t === [] est toujours faux.",
      "A peg is empty when its length is 0. a === [] is always false.",
    ),
    both(
      "Il peut y avoir quatre tours : faites une boucle qui s'arrête avant la dernière.",
      "There may be four pegs: write a loop that stops before the last.",
    ),
  ],
  mistakes: [{
    id: "middle-forgotten",
    edit: ["pegs.length - 1", "1"],
    fr: "Vider la première tour ne suffit pas : il peut rester des anneaux au milieu.",
    en: "Emptying the first peg is not enough: discs may be left in the middle.",
  }, {
    id: "three-pegs-only",
    edit: ["pegs.length - 1", "2"],
    fr: "Le jeu a une variante à quatre tours. La fonction doit marcher quel que soit leur nombre.",
    en: "The game has a variant with four pegs. The function must work however many they are.",
  }, {
    id: "never-won",
    edit: ["return true", "return false"],
    fr: "La partie n'est jamais gagnée : la fonction répond toujours false.",
    en: "The game is never won: the function always answers false.",
  }],
  makesSense: isBoolean,
} satisfies ExerciseSpec;
