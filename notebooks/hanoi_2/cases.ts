import { listOf, type Remark } from "@recre/kit";
import { colourAt, type Image } from "@recre/paint";

/** These discs on one peg, and none on the others. */
export const on = (peg: number, discs: number[]): number[][] =>
  listOf(3, (at) => at === peg ? discs : []);

export const pile = (count: number): number[] => listOf(count, (at) => count - at);

export const NO_BACKGROUND: Remark = {
  id: "no-background",
  fr:
    "Il faut un fond derrière le texte, d'une autre couleur que lui : sans cela, il se lit mal devant le jeu.",
  en:
    "It takes a background behind the text, of another colour: without one, it is hard to read in front of the game.",
};

/** A word stands on a colour that is not its own. Other texts may lie outside the window. */
export function hasBackground(picture: Image): boolean {
  const letters = picture.look.texts.flatMap(([x, y, words, colour]) =>
    [...words].map((_, at) => ![null, colour].includes(colourAt(picture, x + at, y + 1)))
  );
  return letters.filter(Boolean).length >= 3;
}

/** The words of each difficulty, and its discs. */
export const LEVELS: readonly (readonly [words: RegExp, discs: number])[] = [
  [/\b(?:facile|easy)\b/i, 5],
  [/\bnormale?\b/i, 8],
  [/\b(?:difficile|hard)\b/i, 10],
  [/\bexperte?\b/i, 12],
];
