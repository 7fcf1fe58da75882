import { both, drawnApart, each, type ExerciseSpec, firstCalls, repeated, rule } from "@recre/kit";
import { isSerial, SERIAL_LENGTH } from "../cases.ts";

export default {
  name: "createSerialNumber",
  fr: {
    name: "creer_numero_serie",
    summary:
      "Tire au hasard un numéro de série : un texte de 8 chiffres, qui peut commencer par 0.",
    parameters: {},
  },
  points: 2,
  details: [
    both(
      "À chaque position, les dix chiffres ont la même probabilité de sortir.",
      "At each place, the ten digits have the same chance.",
    ),
  ],
  rules: [
    rule(
      `un texte de ${SERIAL_LENGTH} chiffres`,
      `a text of ${SERIAL_LENGTH} digits`,
      repeated(300, []),
      each(
        (result) =>
          typeof result === "string" && /^\d+$/.test(result) && result.length === SERIAL_LENGTH,
        {
          id: "not-eight-digits",
          fr:
            `Le numéro doit être un texte d'exactement ${SERIAL_LENGTH} chiffres. (Un nombre ne convient pas : les zéros du début disparaîtraient.)`,
          en:
            `The serial must be a text of exactly ${SERIAL_LENGTH} digits. (A number will not do: it would lose its leading zeros.)`,
        },
      ),
    ),
    rule(
      "un tirage équitable",
      "a fair draw",
      () => [{ args: [], repeat: 600 }, firstCalls()],
      drawnApart([..."0123456789"]),
    ),
  ],
  hints: [
    both(
      'Partez du texte vide "", puis ajoutez-lui huit chiffres, un par un.',
      'Start from the empty text "", and join a digit to it, eight times.',
    ),
    both(
      "Un chiffre est un entier de 0 à 9 : il y en a dix.",
      "A digit is a whole number from 0 to 9: there are ten of them.",
    ),
    both('"12" + 3 donne le texte "123".', '"12" + 3 gives the text "123".'),
  ],
  wrongVersions: [["place < 8", "place < 7"], ['let serial = ""', "let serial = 0"], [
    "return serial",
    'return serial.slice(0, 7) + "X"',
  ]],
  makesSense: isSerial,
} satisfies ExerciseSpec;
