// The table of the kit, which the lesson of any project that paints carries.
import type { Language, Translated } from "../../../games/language.ts";
import { PAINT_NAMES } from "./source.ts";
import { withFrenchNames } from "../../../games/french_errors.ts";

export const PAINT_HEADING: Translated = { fr: "## Pour dessiner", en: "## How to draw" };

const ROWS: readonly (readonly [calls: string, fr: string, en: string])[] = [
  ["rectangle(x, y, width, height, colour)", "un rectangle plein", "a full rectangle"],
  ["outline(x, y, width, height, colour)", "son contour seul", "its edge alone"],
  [
    "circle(x, y, radius, colour)",
    "un disque, de centre (x, y)",
    "a full circle, centred on (x, y)",
  ],
  ["segment(x1, y1, x2, y2, colour)", "un trait", "a straight line"],
  [
    "text(x, y, words, colour)",
    "un texte ; une lettre fait 1 pixel sur 2",
    "a text; a letter is 1 pixel by 2",
  ],
  ["sprite(x, y, rows)", "un petit dessin en lettres", "a small picture made of letters"],
  ["mosaic(x, y, matrix, size)", "une matrice de couleurs", "a matrix of colours"],
  [
    "overlay(a, b, c)",
    "ces images, ou tableaux d'images, la dernière devant",
    "these pictures, or arrays of them, the last in front",
  ],
  [
    "translate(picture, dx, dy); enlarge(picture, times)",
    "la même image, ailleurs ou plus grande",
    "the same picture, elsewhere or larger",
  ],
  [
    "colourAt(picture, x, y); textsOf(picture)",
    "la couleur d'un pixel (ou `null`) ; les textes lisibles",
    "a pixel's colour (or `null`); the texts that can be read",
  ],
  ["widthOf(picture); heightOf(picture)", "la taille de ce qui se voit", "the size of what shows"],
];

const SPRITE = '`["..r..", ".rjr.", "rrrrr"]`';

/** `names` is the language of the kit's names in the project. */
export function paintGuide(language: Language, names: Language): string {
  const code = (text: string): string => `\`${names === "fr" ? withFrenchNames(text) : text}\``;
  const colours = PAINT_NAMES.map(([name]) => name).filter((name) => /^[A-Z]+$/.test(name))
    .map(code).join(", ");
  const rows = ROWS.map(([calls, fr, en]) =>
    `| ${calls.split("; ").map(code).join(", ")} | ${{ fr, en }[language]} |`
  ).join("\n");
  return `${PAINT_HEADING[language]}\n\n` + {
    fr:
      `L'écran fait 80 pixels de large et 44 de haut. Le pixel (0, 0) est en haut à gauche, et **y augmente vers le bas**. Une image est une valeur, de type \`Image\` : une fonction la renvoie, comme elle renverrait un nombre.

| Appel | Résultat |
| --- | --- |
${rows}

Les couleurs sont ${colours}, ou un code comme \`"#ff8800"\`.

Un sprite s'écrit avec une lettre par pixel, comme ${SPRITE} : **r**ouge, **o**range, **j**aune, **v**ert, **c**iel, **b**leu, **p**ourpre, **f**uchsia, **m**arron, **n**oir, **a**rgent, et **w** pour le blanc. Une majuscule est plus sombre, et un point est transparent.`,
    en:
      `The screen is 80 pixels wide and 44 high. Pixel (0, 0) is at the top left, and **y grows downwards**. A picture is a value, of type \`Image\`: a function returns it, as it would a number.

| Call | Result |
| --- | --- |
${rows}

The colours are ${colours}, or a code such as \`"#ff8800"\`.

A sprite is written with one letter a pixel, as in ${
        SPRITE.replace("j", "y")
      }: **r**ed, **o**range, **y**ellow, **g**reen, **c**yan, **b**lue, **p**urple, **f**uchsia, **m**ud brown, **w**hite, **a**sh grey, and **k** for black. A capital is darker, and a dot is transparent.`,
  }[language];
}
