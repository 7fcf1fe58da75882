import { both, differences, type Remark, sharedSpots, type Spot, wordsOn } from "@recre/kit";
import { colourAt, type Image } from "@recre/paint";
import { BLUE, type Colour, GREEN, RED, WHITE, YELLOW } from "../../games/bomb/colours.ts";
import { type Bomb, createBomb } from "../../games/bomb/wires.ts";

export const SIX: readonly Colour[] = [RED, BLUE, YELLOW, WHITE, GREEN, RED];

export const otherThan = (colour: Colour): Colour => colour === BLUE ? YELLOW : BLUE;

/** The bomb of these colours, with one wire in another colour. */
export const repainted = (colours: readonly Colour[], index: number): Bomb =>
  createBomb(colours.with(index, otherThan(colours[index])));

/**
 * A wire is what has its colour, and loses it when the wire is given another. So clamps, shadows and
 * labels are free. Letters count only in a wire that has nothing else.
 */
export function wireIn(picture: Image, repainted: Image, colour: unknown): Spot[] {
  const changed = differences(picture, repainted);
  const isOwn = ({ x, y }: Spot): boolean =>
    colourAt(picture, x, y) === colour && colourAt(repainted, x, y) !== colour;
  const pixels = changed.filter(isOwn);
  return pixels.length > 0 ? pixels : changed.filter(({ shows }) => shows.startsWith(`${colour} `));
}

/** The same for an example, which runs beside the pupil's code: a wire's pixels, as [x, y]. */
export function wireCode(colours: readonly Colour[], index: number): string {
  return `((picture, repainted, colour) => {
    const spotsWhere = (has) => Array.from({ length: 80 * 44 }, (_, at) => [at % 80, Math.floor(at / 80)])
      .filter(([x, y]) => has(picture, x, y) && !has(repainted, x, y));
    const pixels = spotsWhere((each, x, y) => colourAt(each, x, y) === colour);
    const lines = new Map([picture, repainted].map((each) => [each, each.look.texts]));
    return pixels.length > 0 ? pixels : spotsWhere((each, x, y) => lines.get(each).some(
      ([left, top, words, ink]) => ink === colour && top === y - y % 2 && [...words][x - left]?.trim()
    ));
  })(drawWires(${JSON.stringify(createBomb(colours))}), drawWires(${
    JSON.stringify(repainted(colours, index))
  }), "${colours[index]}")`;
}

const middleOf = (wire: readonly Spot[]): number =>
  wire.reduce((sum, { y }) => sum + y, 0) / wire.length;

export const isAbove = (upper: readonly Spot[], lower: readonly Spot[]): boolean =>
  middleOf(upper) < middleOf(lower) && sharedSpots(upper, lower).length === 0;

export const isClickable = (wire: readonly Spot[]): boolean => wire.some(({ y }) => y % 2 === 0);

export const ON_AN_EVEN_ROW = both(
  "Le y d'un clic est toujours pair : la couleur de chaque fil doit donc occuper au moins une ligne paire.",
  "A click's y is always even, so each wire's colour must be on at least one even row.",
);

export const NOT_CLICKABLE: Remark = {
  id: "odd-rows-only",
  fr:
    "Un fil n'a sa couleur que sur des lignes impaires, où l'on ne peut pas cliquer. Décalez-le, ou donnez-lui 2 pixels d'épaisseur.",
  en:
    "A wire has its colour only on odd rows, where one cannot click. Move it, or make it 2 pixels thick.",
};

export const READABLE = both(
  "Un texte ne se lit pas s'il a la même couleur que son fond.",
  "A text cannot be read if it has the same colour as its background.",
);

/** Spacing and punctuation are part of the look. */
export const lettersOn = (picture: Image): string => wordsOn(picture).replace(/[^a-z\d]/g, "");
