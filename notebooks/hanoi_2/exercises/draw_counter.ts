import {
  both,
  calls,
  drawing,
  type ExerciseSpec,
  numbersOn,
  readsOver,
  rule,
  wordsOn,
} from "@recre/kit";

function timeOf(seconds: number): RegExp {
  return new RegExp(
    `(?:^|[^\\d.])0?${Math.floor(seconds / 60)} ?: ?${
      String(seconds % 60).padStart(2, "0")
    }(?!\\d)`,
  );
}

const SHOWS_THE_TIME = drawing(
  (picture, _, [, seconds]) => timeOf(seconds as number).test(wordsOn(picture)),
  {
    id: "no-time",
    fr:
      "On ne lit pas le bon temps. Il s'écrit avec les minutes entières, deux-points, puis les secondes sur deux chiffres, sans sortir de l'écran.",
    en:
      "The right time cannot be read. It is written as whole minutes, a colon, then the seconds in two digits, within the screen.",
  },
);

export default {
  name: "drawCounter",
  fr: {
    name: "dessiner_compteur",
    summary:
      "Écrit le nombre de coups, et le temps en minutes et secondes, comme 1:05. Ils se lisent devant votre décor.",
    parameters: { coups: "Le nombre de coups joués.", secondes: "La durée de la partie." },
  },
  points: 2,
  worksWith: ["drawScenery"],
  rules: [
    rule(
      "le nombre de coups",
      "the number of moves",
      calls([7, 30], [23, 30], [1023, 30]),
      drawing((picture, _, [moves]) => numbersOn(picture).includes(moves as number), {
        id: "no-moves",
        fr: "On ne lit pas le nombre de coups. Il est absent, caché, ou collé à un autre nombre.",
        en:
          "The number of moves cannot be read. It is missing, hidden, or joined to another number.",
      }),
    ),
    rule(
      "les minutes et les secondes",
      "the minutes and the seconds",
      calls([3, 10], [3, 42], [3, 75], [3, 119], [3, 754], [1023, 1512]),
      SHOWS_THE_TIME,
    ),
    rule(
      "moins de dix secondes dans la minute",
      "fewer than ten seconds in the minute",
      calls([3, 0], [3, 9], [3, 60], [3, 129]),
      SHOWS_THE_TIME,
    ),
    rule(
      "il se lit devant votre décor",
      "it can be read in front of your scenery",
      () => [
        readsOver("textsOf", "overlay(drawScenery(), drawCounter(12, 65))", "drawCounter(12, 65)"),
      ],
    ),
  ],
  hints: [
    both(
      "Math.floor(secondes / 60) donne les minutes, et secondes % 60 ce qui reste.",
      "Math.floor(seconds / 60) gives the minutes, and seconds % 60 what is left.",
    ),
    both(
      "S'il reste moins de 10 secondes, ajoutez un zéro devant.",
      "If fewer than 10 seconds are left, put a zero in front.",
    ),
  ],
} satisfies ExerciseSpec;
