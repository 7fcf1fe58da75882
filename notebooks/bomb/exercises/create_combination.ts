import {
  both,
  drawnApart,
  each,
  type ExerciseSpec,
  firstCalls,
  type Language,
  repeated,
  rule,
} from "@recre/kit";
import { type Colour, COLOUR_NAMES, COLOURS } from "../../../games/bomb/colours.ts";
import { isColours } from "../cases.ts";

/** The name of a colour's constant, such as ROUGE. */
const constantOf = (colour: unknown, language: Language): string =>
  COLOUR_NAMES[colour as Colour][language].toUpperCase();

export default {
  name: "createCombination",
  fr: {
    name: "creer_combinaison",
    summary:
      "Tire au hasard les couleurs des fils d'une bombe. Une couleur peut sortir plusieurs fois.",
    parameters: { n: "Le nombre de fils, de 3 à 6." },
  },
  points: 2,
  details: [
    both(
      "Les cinq couleurs ont la même probabilité de sortir.",
      "The five colours have the same chance.",
    ),
  ],
  rules: [
    rule(
      "autant de couleurs que demandé",
      "as many colours as asked",
      repeated(20, [3], [4], [5], [6]),
      each((result, [count]) => isColours(result) && result.length === count, {
        id: "not-n-colours",
        fr:
          "Le résultat doit être un tableau d'exactement n couleurs. Si undefined y apparaît, l'indice tiré sort parfois du tableau des couleurs.",
        en:
          "The result must be an array of exactly as many colours as asked. If undefined shows in it, the index drawn sometimes falls outside the colours.",
      }),
    ),
    rule(
      "un tirage équitable",
      "a fair draw",
      () => [{ args: [6], repeat: 450 }, { args: [3], repeat: 250 }, firstCalls(4)],
      drawnApart(COLOURS, constantOf),
    ),
  ],
  hints: [
    both(
      "Partez d'un tableau vide, et ajoutez-lui une couleur à chaque tour de boucle.",
      "Start from an empty array, and add one colour at each turn of a loop.",
    ),
    both(
      "Pour tirer une couleur, tirez au hasard un indice du tableau COULEURS.",
      "To draw a colour is to draw an index into the array COLOURS.",
    ),
    both(
      "Math.floor(Math.random() * 5) donne 0, 1, 2, 3 ou 4.",
      "Math.floor(Math.random() * 5) gives 0, 1, 2, 3 or 4.",
    ),
  ],
  wrongVersions: [["wire < count", "wire < 4"], ["wire < count", "wire < Math.min(count, 5)"]],
  makesSense: (result) => isColours(result) && result.length >= 3 && result.length <= 6,
} satisfies ExerciseSpec;
