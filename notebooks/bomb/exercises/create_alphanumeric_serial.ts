import {
  both,
  each,
  type ExerciseSpec,
  firstCalls,
  isSequence,
  listOf,
  repeated,
  rule,
  varied,
} from "@recre/kit";
import { ALPHANUMERIC_LENGTH, isSerial } from "../cases.ts";

export default {
  name: "createAlphanumericSerial",
  fr: {
    name: "creer_numero_alphanumerique",
    summary:
      "Tire au hasard un numéro de série de 8 caractères : des lettres majuscules et des chiffres, dont au moins un chiffre.",
    parameters: {},
  },
  points: 2,
  bonus: true,
  details: [
    both(
      "À chaque position, il peut y avoir une lettre ou un chiffre.",
      "Each place may hold a letter as well as a digit.",
    ),
  ],
  rules: [
    rule(
      `${ALPHANUMERIC_LENGTH} caractères dont un chiffre`,
      `${ALPHANUMERIC_LENGTH} characters with a digit`,
      repeated(400, []),
      each(
        (result) =>
          typeof result === "string" && /^(?=.*\d)[A-Z\d]+$/.test(result) &&
          result.length === ALPHANUMERIC_LENGTH,
        {
          id: "no-digit",
          fr:
            `Il faut toujours ${ALPHANUMERIC_LENGTH} caractères, majuscules ou chiffres, dont au moins un chiffre. Un tirage au hasard peut ne donner que des lettres.`,
          en:
            `It always takes ${ALPHANUMERIC_LENGTH} characters, capitals or digits, with at least one digit. A random draw may give nothing but letters.`,
        },
      ),
    ),
    rule(
      "lettres et chiffres à toutes les positions",
      "letters and digits at every place",
      () => [{ args: [], repeat: 400 }, firstCalls()],
      (runs, call) => {
        if (call.isFirstCall) return varied(runs, call);
        const serials = runs.map(({ result }) => isSequence(result) ? String(result) : "");
        const isMixed = (place: number): boolean =>
          [/\d/, /[A-Z]/].every((kind) => serials.some((serial) => kind.test(serial[place] ?? "")));
        return listOf(ALPHANUMERIC_LENGTH, isMixed).every(Boolean) ? varied(runs, call) : {
          id: "digit-always-there",
          fr:
            "À chaque position, on doit pouvoir trouver une lettre ou un chiffre : le chiffre n'est pas forcément à la fin.",
          en:
            "Each place must be able to hold a letter or a digit: the digit is not always at the end.",
        };
      },
    ),
  ],
  hints: [
    both(
      "Écrivez toutes les lettres et tous les chiffres dans un texte, puis tirez au hasard 8 caractères de ce texte.",
      "Write all the letters and digits in one text, and draw 8 characters from it.",
    ),
    both(
      "Parfois, aucun chiffre ne sort. Le plus simple est alors de tout recommencer.",
      "Sometimes no digit comes up. The simplest is then to start again.",
    ),
    both(
      "Une boucle while autour du tirage recommence tant qu'il n'y a pas de chiffre.",
      "A while loop around the draw starts again as long as there is no digit.",
    ),
  ],
  makesSense: isSerial,
} satisfies ExerciseSpec;
