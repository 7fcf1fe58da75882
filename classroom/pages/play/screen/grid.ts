// How many cells a box holds, and what they say.
import { NARROW, WIDE } from "../../../../tui/screens/frame.ts";
import { type Frame, MAX_COLUMNS, MAX_ROWS, type Request } from "../protocol.ts";

type Grid = Omit<Request, "inputs">;

/** A cell's width in CSS pixels that gives a 12 px font. play.css makes room for a grid of them. */
const SMALLEST_CELL = 7.2;
/** Once cells are this wide, more room buys more cells, and so richer art. */
const READABLE_CELL = 8.5;
/** Past this, more room buys larger cells, for the back of a classroom. */
const ROOMY = { columns: 124, rows: 40 };
/** What a narrow grid needs for all its art. A phone gets that many cells before larger ones. */
const ROOMY_NARROW = { columns: 48, rows: 36 };

export function gridFor(width: number, height: number): Grid {
  const cellFor = ({ columns, rows }: Grid) => Math.min(width / columns, height / rows / 2);
  const isWide = cellFor(WIDE) >= Math.min(SMALLEST_CELL, cellFor(NARROW));
  const least = isWide ? WIDE : NARROW;
  const cell = Math.max(
    Math.min(cellFor(isWide ? WIDE : ROOMY_NARROW), READABLE_CELL),
    cellFor(ROOMY),
    SMALLEST_CELL,
  );
  const count = (length: number) =>
    Math.min(Math.round(length / cell), Math.floor(length / SMALLEST_CELL));
  return {
    columns: Math.min(MAX_COLUMNS, Math.max(least.columns, count(width))),
    rows: Math.min(MAX_ROWS, Math.max(least.rows, count(height / 2))),
  };
}

/** Each run of words, without the frames around it. */
export function phrasesOf({ glyphs, width, height, caption }: Frame): string[] {
  const rows = Array.from(
    { length: height },
    (_, y) => glyphs.slice(y * width, (y + 1) * width).map((glyph) => glyph || "│").join(""),
  );
  return [...caption.split("\n"), ...rows.flatMap((row) => row.split(/[─-▟]+/))]
    .map((phrase) => phrase.replace(/[\s\0]+/g, " ").trim()).filter(Boolean);
}

/** Texts stand two spaces apart or more, and each keeps its place. */
const maskedRow = (row: string, mask: (text: string) => string): string =>
  row.replace(/\S+(?: \S+)*/g, (text) => mask(text).padEnd(text.length).slice(0, text.length));

export function maskedFrame(frame: Frame, mask?: (text: string) => string): Frame {
  if (!mask) return frame;
  const { width, height } = frame, letters = frame.glyphs.map((glyph) => glyph[0] ?? " ");
  const shown = Array.from(
    { length: height },
    (_, y) => maskedRow(letters.slice(y * width, (y + 1) * width).join(""), mask),
  ).join("");
  return {
    ...frame,
    glyphs: frame.glyphs.map((glyph, at) => shown[at] === letters[at] ? glyph : shown[at]),
  };
}
