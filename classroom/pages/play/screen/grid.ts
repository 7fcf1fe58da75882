// How many cells a box holds, and what they say.
import { MIN_COLUMNS, MIN_ROWS } from "../../../../tui/screens/frame.ts";
import { type Frame, MAX_COLUMNS, MAX_ROWS, type Request } from "../protocol.ts";

/** In CSS pixels. Once cells are this wide, more room buys more cells, and so richer art. */
const READABLE_CELL = 8.5;
/** Past this, more room buys larger cells, for the back of a classroom. */
const ROOMY = { columns: 124, rows: 40 };

export function gridFor(width: number, height: number): Omit<Request, "inputs"> {
  const cellFor = (columns: number, rows: number) => Math.min(width / columns, height / rows / 2);
  const cell = Math.max(
    Math.min(cellFor(MIN_COLUMNS, MIN_ROWS), READABLE_CELL),
    cellFor(ROOMY.columns, ROOMY.rows),
    1,
  );
  return {
    columns: Math.min(MAX_COLUMNS, Math.max(MIN_COLUMNS, Math.round(width / cell))),
    rows: Math.min(MAX_ROWS, Math.max(MIN_ROWS, Math.round(height / cell / 2))),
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
