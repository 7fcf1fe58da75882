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

/** Breaks a text into lines at spaces, but never before French double punctuation. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line: string | undefined;
  for (let [, word] of `${text} `.matchAll(/((?:« |[^ ]| (?=[:;!?»]))*) /g)) {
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
