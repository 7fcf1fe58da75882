import stringWidth from "fast-string-width";
import { withoutAccents } from "../../common/text.ts";

/** Latin letters, lines and blocks: every terminal gives them exactly one column. */
export function isOneColumn(glyph: string): boolean {
  const code = glyph.charCodeAt(0);
  return glyph.length === 1 && (code < 0x300 || (code >= 0x2500 && code <= 0x259f));
}

export function glyphWidth(glyph: string): number {
  const code = glyph.charCodeAt(0);
  const isSymbol = (code >= 0x2010 && code <= 0x21ff) || (code >= 0x25a0 && code <= 0x25fc);
  return isOneColumn(glyph) || isSymbol || "♠♥♦♣Ω★✓✗".includes(glyph) ? 1 : stringWidth(glyph);
}

export function textWidth(text: string): number {
  let width = 0;
  for (const glyph of text) width += glyphWidth(glyph);
  return width;
}

const ASCII_TWINS: readonly (readonly [string, string])[] = [
  ["╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝", "+"],
  ["─━–—−", "-"],
  ["═", "="],
  ["│┃║", "|"],
  ["█▓▌▐■", "#"],
  ["▀«»“”", '"'],
  ["▄", "_"],
  ["░▒", ":"],
  ["·…", "."],
  ["•●★", "*"],
  ["▸►→", ">"],
  ["◂◄←", "<"],
  ["▲↑", "^"],
  ["▼↓✓", "v"],
  ["×✗", "x"],
  ["’", "'"],
  ["°\u00a0", " "],
  ["€", "E"],
  ["♠", "S"],
  ["♥", "H"],
  ["♦", "D"],
  ["♣", "C"],
  ["Ω", "O"],
];

/** One ASCII character that stands for a glyph. */
export function asciiGlyph(glyph: string): string {
  if (glyph.length === 1 && glyph <= "~") return glyph;
  const twin = ASCII_TWINS.find(([glyphs]) => glyphs.includes(glyph))?.[1] ?? withoutAccents(glyph);
  return twin.length === 1 && twin <= "~" ? twin : "?";
}
