import { both, calls, type ExerciseSpec, rule } from "@recre/kit";

const at = (pegs: number[][], chosen: number, moves: number) => ({
  pegs,
  chosen,
  moves,
  refused: false,
});

export default {
  name: "putDown",
  fr: {
    name: "poser_anneau",
    summary:
      "Joue le second clic d'un coup, et renvoie le nouvel état, où plus aucune tour n'est choisie.",
    parameters: {
      etat: "L'état. `chosen` est la tour du premier clic, et `refused` vaut false.",
      arrivee: "La tour du second clic.",
    },
  },
  points: 3,
  details: [
    both(
      "Sur la tour déjà choisie, on repose l'anneau : rien d'autre ne change.",
      "On the peg that is already chosen, the disc is put back: nothing else changes.",
    ),
    both(
      "Si le coup est interdit, `refused` devient true, et le coup n'est pas compté.",
      "If the move is forbidden, `refused` becomes true, and the move is not counted.",
    ),
    both(
      "Sinon, l'anneau est déplacé, et `moves` augmente de 1.",
      "Otherwise the disc is moved, and `moves` goes up by 1.",
    ),
    both(
      "La fonction ne doit pas modifier l'état qu'elle reçoit.",
      "The function must not change the state that it receives.",
    ),
  ],
  mistakes: [{
    id: "move-not-counted",
    edit: ["turn.moves + 1", "turn.moves"],
    fr: "L'anneau est bien déplacé, mais le coup n'est pas compté.",
    en: "The disc is moved, but the move is not counted.",
  }],
  rules: [
    rule(
      "un coup permis",
      "an allowed move",
      calls([at([[3, 1], [2], []], 0, 2), 1], [at([[3], [], [2, 1]], 2, 7), 0], [
        at([[], [1], []], 1, 0),
        2,
      ]),
    ),
    rule(
      "un coup interdit",
      "a forbidden move",
      calls([at([[3], [2], [1]], 0, 2), 1], [at([[1], [3, 2], []], 1, 9), 0], [
        at([[], [4], [3, 2, 1]], 1, 0),
        2,
      ]),
    ),
    rule(
      "un second clic sur la même tour",
      "a second click on the same peg",
      calls([at([[2, 1], [], []], 0, 0), 0], [at([[3], [], [2, 1]], 2, 6), 2]),
    ),
  ],
  hints: [
    both(
      "Il y a trois cas : la même tour, un coup interdit, un coup permis.",
      "There are three cases: the same peg, a forbidden move, an allowed move.",
    ),
    both(
      "Dans chaque cas, renvoyez un nouvel objet avec ses quatre champs.",
      "In each case, return a new object with its four fields.",
    ),
  ],
} satisfies ExerciseSpec;
