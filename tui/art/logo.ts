import { withoutAccents } from "../../common/text.ts";
import type { Canvas, Rect } from "../terminal/canvas.ts";
import { band, BLACK, type Colour } from "../terminal/colour.ts";
import { ACCENT } from "../widgets/theme.ts";

export const LOGO_COLOURS = [0xffd75f, 0xff875f, 0xff5f87];

// Any other character is a space. Accented letters have their accent in rows above.
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!";
const SHEET = [
  ".####. #####. .##### #####. ###### ###### .##### ##..## #### ....## ##..## ##... ##...## ##..## .####. #####. .####. #####. .##### ###### ##..## ##..## ##...## ##..## ##..## ###### .###. .##. ####. ####. ##.## ##### .###. ##### .###. .###. ##",
  "##..## ##..## ##.... ##..## ##.... ##.... ##.... ##..## .##. ....## ##.##. ##... ###.### ###.## ##..## ##..## ##..## ##..## ##.... ..##.. ##..## ##..## ##...## ##..## ##..## ...##. ##.## ###. ...## ...## ##.## ##... ##... ...## ##.## ##.## ##",
  "##..## #####. ##.... ##..## #####. #####. ##.### ###### .##. ....## ####.. ##... ####### ###### ##..## ##..## ##..## ##..## .####. ..##.. ##..## ##..## ##.#.## .####. .####. ..##.. ##.## .##. ..##. .###. ##.## ####. ####. ..##. .###. ##.## ##",
  "###### ##..## ##.... ##..## ##.... ##.... ##..## ##..## .##. ....## ####.. ##... ##.#.## ##.### ##..## #####. ##..## #####. ....## ..##.. ##..## ##..## ####### .####. ..##.. .##... ##.## .##. .##.. ...## ##### ...## ##.## .##.. ##.## .#### ##",
  "##..## ##..## ##.... ##..## ##.... ##.... ##..## ##..## .##. ##..## ##.##. ##... ##...## ##..## ##..## ##.... ##.##. ##..## ....## ..##.. ##..## .####. ###.### ##..## ..##.. ##.... ##.## .##. ##... ...## ...## ...## ##.## .##.. ##.## ...## ..",
  "##..## #####. .##### #####. ###### ##.... .##### ##..## #### .####. ##..## ##### ##...## ##..## .####. ##.... .##.## ##..## #####. ..##.. .####. ..##.. ##...## ##..## ..##.. ###### .###. #### ##### ####. ...## ####. .###. .##.. .###. .###. ##",
].map((row) => row.split(" "));
const ACCENTS: Readonly<Record<string, readonly [string, string]>> = {
  É: ["E", "..###."],
  Ï: ["I", "#..#"],
};

const MOST_LETTERS = 11;

/** A user's title in the letters that there are. Of a long one, its longest word and its number. */
export function asLogo(title: string): string {
  const words = withoutAccents(title.split(":")[0]).toUpperCase().match(/[A-Z\d!]+/g) ?? ["!"];
  const longest = words.reduce((a, b) => b.length >= a.length ? b : a);
  const isShort = words.join(" ").length <= MOST_LETTERS;
  const kept = words.filter((word) => isShort || word === longest || /^\d+$/.test(word));
  return kept.join("\u00a0").slice(0, 2 * MOST_LETTERS);
}

/** Eight rows: an accent, a gap, then the letter. */
function letterRows(character: string): string[] {
  const [letter, accent] = ACCENTS[character] ?? [character, ""];
  const rows = SHEET.map((row) => row[LETTERS.indexOf(letter)] ?? "..");
  return [accent.padEnd(rows[0].length, "."), ".".repeat(rows[0].length), ...rows];
}

function wordRows(word: string): string[] {
  const letters = [...word].map(letterRows);
  return letters[0].map((_, row) => letters.map((letter) => letter[row]).join("."));
}

/** A title on one line if its letters fit that width, else a word to a line. */
export function logoLines(title: string, width: number): string[] {
  return wordRows(title)[0].length < width ? [title] : title.split(" ");
}

function scaleOf({ look }: Canvas, rect: Rect, word: string): number {
  const across = (rect.width - 1) / wordRows(word)[0].length;
  return Math.floor(Math.min(across, rect.height * 2 / 9, look.ascii ? 2 : Infinity));
}

/** In columns, with its shadow. */
export function logoWidth(canvas: Canvas, rect: Rect, word: string): number {
  return wordRows(word)[0].length * scaleOf(canvas, rect, word) + 1;
}

/** Writes a word in large letters, as large as the rectangle allows. */
export function drawLogo(
  canvas: Canvas,
  rect: Rect,
  word: string,
  colours: readonly Colour[],
): void {
  const rows = wordRows(word), scale = scaleOf(canvas, rect, word);
  // Letters this small need half blocks.
  if (scale < (canvas.look.ascii ? 2 : 1)) {
    const title = `*   ${[...word].join(" ")}   *`;
    const rule = "*".repeat(title.length);
    return [rule, title, rule].forEach((line, row) =>
      canvas.centred(rect, rect.y + (rect.height >> 1) - 1 + row, line, ACCENT)
    );
  }
  const left = rect.x + Math.floor((rect.width - rows[0].length * scale) / 2);
  const top = 2 * (rect.y + Math.floor((rect.height - 4.5 * scale) / 2));
  for (const isShadow of canvas.look.ascii ? [false] : [true, false]) {
    const offset = isShadow ? 1 : 0;
    rows.forEach((row, y) => {
      const colour = isShadow ? BLACK : band(colours, (y - 2) / 6);
      for (let x = row.indexOf("#"); x >= 0; x = row.indexOf("#", x + 1)) {
        canvas.paint(left + x * scale + offset, top + y * scale + offset, scale, scale, colour);
      }
    });
  }
}
