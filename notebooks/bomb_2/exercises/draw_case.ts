import { both, calls, drawing, type ExerciseSpec, rule, spotsOf } from "@recre/kit";
import { lettersOn, READABLE } from "../cases.ts";

export default {
  name: "drawCase",
  fr: {
    name: "dessiner_boitier",
    summary:
      "Dessine le boîtier de la bombe, qui sera derrière les fils. Il couvre au moins un quart de l'écran, et son numéro de série se lit en entier.",
    parameters: { numero_serie: "Le numéro de série : 8 chiffres ou lettres majuscules." },
  },
  points: 2,
  details: [READABLE],
  rules: [
    rule(
      "un quart de l'écran",
      "a quarter of the screen",
      calls(["40213867"]),
      drawing((picture) => spotsOf(picture).length >= 80 * 44 / 4, {
        id: "small-case",
        fr:
          "Le boîtier couvre moins d'un quart de l'écran. Il faut au moins 880 pixels, comme un rectangle plein de 40 sur 22.",
        en:
          "The case covers less than a quarter of the screen. It takes at least 880 pixels, as in a full rectangle of 40 by 22.",
      }),
    ),
    rule(
      "le numéro de série se lit",
      "the serial number can be read",
      calls(["40213867"], ["00917352"], ["AB2C3XYZ"]),
      drawing((picture, _, [serial]) => lettersOn(picture).includes(String(serial).toLowerCase()), {
        id: "no-serial",
        fr:
          "On ne lit pas en entier le numéro reçu. Vérifiez qu'il est écrit tel quel, dans l'écran, devant son fond et d'une autre couleur que lui.",
        en:
          "The given number cannot be read in full. Check that it is written as it is, on the screen, in front of its background and in another colour.",
      }),
    ),
  ],
  hints: [
    both(
      "Superposez un grand rectangle, puis un texte, et renvoyez le tout.",
      "Overlay a large rectangle, then a text, and return the whole.",
    ),
    both(
      "Le texte à écrire est le paramètre de la fonction : ne le mettez pas entre guillemets.",
      "The text to write is the function's parameter: do not put it in quotes.",
    ),
  ],
} satisfies ExerciseSpec;
