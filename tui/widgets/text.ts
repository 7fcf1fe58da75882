import type { Canvas, Rect, Style } from "../terminal/canvas.ts";
import { glyphWidth, textWidth } from "../terminal/glyphs.ts";

/** Cuts a text to a width, or pads it with spaces to that width. */
export function fit(text: string, width: number): string {
  const spare = width - textWidth(text);
  return spare >= 0
    ? text + " ".repeat(spare)
    : fit(`${head(text, width - 1)}…`, Math.max(1, width));
}

function head(text: string, width: number): string {
  let kept = "";
  for (const glyph of text) {
    if ((width -= glyphWidth(glyph)) < 0) break;
    kept += glyph;
  }
  return kept;
}

/** French double punctuation and the euro sign stay with their word. */
function wordsOf(text: string): string[] {
  const tied = text.replace(/« | [:;!?»€]/g, (pair) => pair.replace(" ", "\0"));
  return tied.split(" ").map((word) => word.replaceAll("\0", " "));
}

/** Breaks a text into lines between its words. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line: string | undefined;
  for (let word of wordsOf(text)) {
    if (line !== undefined && textWidth(`${line} ${word}`) <= width) {
      line += ` ${word}`;
      continue;
    }
    if (line !== undefined) lines.push(line);
    while (textWidth(word) > Math.max(2, width)) {
      lines.push(head(word, Math.max(2, width)));
      word = word.slice(lines.at(-1)!.length);
    }
    line = word;
  }
  return [...lines, line ?? ""];
}

/** The text on two lines that part at a stop, the later the better, if they fit. */
function partedAtStop(text: string, width: number): string[] | undefined {
  return [...text.matchAll(/[.?!:] /g)]
    .map(({ index }) => [text.slice(0, index + 1), text.slice(index + 2)])
    .findLast((lines) => widest(lines) <= width);
}

/** As few lines as `wrap` gives, parted at a stop or else evenly, so that no word is left alone. */
export function wrapEvenly(text: string, width: number): string[] {
  let lines = wrap(text, width);
  const parted = lines.length === 2 && partedAtStop(text, width);
  if (parted) return parted;
  const longestWord = lines.length > 1 ? widest(wordsOf(text)) : width;
  while (widest(lines) > longestWord) {
    const narrower = wrap(text, widest(lines) - 1);
    if (narrower.length > lines.length) break;
    lines = narrower;
  }
  return lines;
}

/** Writes a text centred on as many rows as it takes, and gives the row after it. */
export function centredLines(
  canvas: Canvas,
  rect: Rect,
  y: number,
  text: string,
  style: Style,
): number {
  for (const line of wrapEvenly(text, rect.width)) canvas.centred(rect, y++, line, style);
  return y;
}

export function widest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map(textWidth));
}

/** Writes a paragraph from row `y` within a rectangle's columns, and gives the row after it. */
export function paragraph(
  canvas: Canvas,
  rect: Rect,
  y: number,
  text: string,
  style: Style,
): number {
  for (const line of wrap(text, rect.width)) canvas.text(rect.x, y++, line, style);
  return y;
}
