import { both, calls, drawn, type ExerciseSpec, isBoolean, rule, together } from "@recre/kit";
import { createAlphanumericSerial, createSerialNumber } from "../../../games/bomb/serial.ts";

export default {
  name: "isSerialOdd",
  fr: {
    name: "est_numero_impair",
    summary:
      "Dit si le dernier chiffre d'un numéro de série est impair. Les lettres qui suivent ce chiffre ne comptent pas.",
    parameters: { numero_serie: "Un numéro de série qui contient au moins un chiffre." },
  },
  points: 2,
  rules: [
    rule(
      "un numéro de huit chiffres",
      "a serial of eight digits",
      together(
        drawn(30, (random) => [createSerialNumber(random)]),
        calls(...[..."0123456789"].flatMap((last) => [[`0000001${last}`], [`2468024${last}`]])),
      ),
    ),
    rule(
      "un numéro avec des lettres",
      "a serial with letters",
      together(
        drawn(44, (random) => [createAlphanumericSerial(random)]),
        calls(["7ABCDEFG"], ["4ABCDEFG"], ["AB3C0XYZ"], ["AB2C9XYZ"], ["ABCDE1E2"], ["ZYXWV2E1"]),
      ),
    ),
  ],
  hints: [
    both(
      "Parcourez les caractères, et retenez le dernier qui est un chiffre.",
      "Go through the characters, and remember the last one that is a digit.",
    ),
    both(
      '"0123456789".includes(c) dit si c est un chiffre. Number(c) le convertit en nombre.',
      '"0123456789".includes(c) tells whether c is a digit. Number(c) makes a number of it.',
    ),
    both(
      "Un nombre n est impair quand n % 2, le reste de sa division par 2, vaut 1.",
      "A number n is odd when n % 2, the remainder of its division by 2, is 1.",
    ),
  ],
  mistakes: [{
    id: "negative-index",
    shownBy: /\[\s*-\s*1\s*\]/,
    edit: ["lastDigit % 2", "serial[-1] % 2"],
    fr:
      "La réponse est toujours false. Si vous avez écrit [-1] : en TypeScript, cette case n'existe pas. Le dernier indice est length - 1.",
    en:
      "The answer is always false. If you wrote [-1]: in TypeScript there is no such place. The last index is length - 1.",
  }, {
    id: "last-character",
    edit: ['if ("0123456789".includes(character)) ', ""],
    fr: "Le dernier caractère n'est pas toujours un chiffre : il faut ignorer les lettres.",
    en: "The last character is not always a digit: letters must be passed over.",
  }, {
    id: "even-for-odd",
    edit: ["=== 1", "=== 0"],
    fr: "Les réponses sont inversées : la fonction reconnaît les numéros pairs.",
    en: "The answers are the wrong way round: the function recognises even numbers.",
  }],
  wrongVersions: [["lastDigit % 2 === 1", "[1, 3, 5, 7].includes(lastDigit)"], [
    "lastDigit % 2 === 1",
    "lastDigit > 2",
  ]],
  makesSense: isBoolean,
} satisfies ExerciseSpec;
