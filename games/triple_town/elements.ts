// The elements of the game that pupils draw: each has a symbol, a name and a sprite.
import { type Image, sprite } from "@recre/paint";
import type { Random } from "../random.ts";
import { consoleWorld, type World } from "../world.ts";

/**
 * The symbols of the elements that can stand on the board.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(SYMBOLS.length, 13);
 * ```
 */
export const SYMBOLS: string = "HBAMDVCXEQPRO";

const SPRITES: Record<string, string[]> = {
  H: [
    ".......",
    ".......",
    "...G...",
    ".G.G..g",
    ".G.G.g.",
    "..GGGg.",
    ".......",
  ],
  B: [
    ".......",
    "..ggg..",
    ".ggrgg.",
    ".rgggg.",
    ".Gggrg.",
    "..GGG..",
    ".......",
  ],
  A: [
    "..GGG..",
    ".GgGGG.",
    "GgGGGGG",
    "GGGGGgG",
    ".GGGGG.",
    "...m...",
    "..mmm..",
  ],
  M: [
    ".......",
    "...r...",
    "..rrr..",
    ".rrrrr.",
    ".wwwww.",
    ".wcwmw.",
    ".wwwmw.",
  ],
  D: [
    ".....A.",
    ".bbbbb.",
    "bbbbbbb",
    ".wwwww.",
    ".wbwbw.",
    ".wwwww.",
    ".wwmww.",
  ],
  V: [
    "..OOO..",
    ".OOOOO.",
    "OOyyyOO",
    "yyybyyy",
    "ybyyyby",
    "yyyMyyy",
    "ybyMyby",
  ],
  C: [
    "...rr..",
    "A..A..A",
    "AA.A.AA",
    "aaaaaaa",
    "akaaaka",
    "aaaMaaa",
    "aaMMMaa",
  ],
  X: [
    "...y...",
    "p.ppp.p",
    "p.fff.p",
    "fffyfff",
    "fyfffyf",
    "fffPfff",
    "ffPPPff",
  ],
  E: [
    "...A...",
    "..AAA..",
    "...A...",
    "..www..",
    ".wwbww.",
    ".wwwww.",
    ".wwmww.",
  ],
  Q: [
    "...O...",
    "..yyy..",
    "O.yyy.O",
    "wwwwwww",
    "wbwrwbw",
    "wwwwwww",
    "wwmmmww",
  ],
  P: [
    ".......",
    ".......",
    ".......",
    "..Waa..",
    ".Waaaa.",
    ".aaaAA.",
    ".......",
  ],
  R: [
    ".......",
    "..WWa..",
    ".WWaaa.",
    ".WaaaaA",
    "WaaaaAA",
    "aaaaAAA",
    ".AAAAA.",
  ],
  O: [
    "MM...MM",
    "MmmmmmM",
    ".mkmkm.",
    ".mmmmm.",
    ".moMom.",
    "..ooo..",
    ".......",
  ],
};

/**
 * Draws an element in the top left corner of the screen, within 13 pixels across and 8 down. Each
 * element has a picture of its own.
 *
 * @param symbol One of the 13 letters of SYMBOLS.
 *
 * @example
 * ```ts
 * import { assert, assertNotEquals } from "@std/assert";
 * import { widthOf } from "@recre/paint";
 *
 * assert(widthOf(drawElement("O")) > 0);
 * assertNotEquals(drawElement("H"), drawElement("B"));
 * ```
 */
export function drawElement(symbol: string): Image {
  return sprite(0, 0, SPRITES[symbol]);
}

/**
 * Gives the name of an element, which you choose. It has two letters or more, and no other element
 * has it.
 *
 * @param symbol One of the 13 letters of SYMBOLS.
 * @param world Gives the language.
 * @omit world
 *
 * @example
 * ```ts
 * import { assert, assertNotEquals } from "@std/assert";
 *
 * assert(elementName("H").length >= 2);
 * assertNotEquals(elementName("H"), elementName("B"));
 * ```
 */
export function elementName(symbol: string, world: World = consoleWorld()): string {
  const names: Record<string, string> = {
    fr: {
      H: "herbe",
      B: "buisson",
      A: "arbre",
      M: "maison",
      D: "demeure",
      V: "villa",
      C: "château",
      X: "château enchanté",
      E: "église",
      Q: "basilique",
      P: "pierre",
      R: "rocher",
      O: "ours",
    },
    en: {
      H: "grass",
      B: "bush",
      A: "tree",
      M: "house",
      D: "mansion",
      V: "villa",
      C: "castle",
      X: "enchanted castle",
      E: "church",
      Q: "basilica",
      P: "stone",
      R: "boulder",
      O: "bear",
    },
  }[world.language];
  return names[symbol];
}

/**
 * Picks the symbol of the next piece at random: "H" 60% of the time, "B" 20%, "O" 15% and "A" 5%.
 *
 * @omit random
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 *
 * assert(["H", "B", "O", "A"].includes(randomElement()));
 * ```
 */
export function randomElement(random: Random = Math.random): string {
  const luck = random();
  if (luck < 0.6) return "H";
  if (luck < 0.8) return "B";
  if (luck < 0.95) return "O";
  return "A";
}
