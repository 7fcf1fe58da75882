// The bytes of pupils' files, in pieces. What a whole class shares, as the lesson's cells, is kept once.
import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { digest } from "../../digest.ts";

/** Base64, by its digest. */
export type Pieces = Readonly<Record<string, string>>;

const [NEWLINE, SPACE, BRACE] = [10, 32, 123];

/** Before each line that opens a notebook's cell, as Jupyter indents it. Any cut would be correct. */
function cut(bytes: Uint8Array): Uint8Array[] {
  const starts = [0];
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) {
    if (bytes[at + 3] === BRACE && bytes[at + 2] === SPACE) starts.push(at + 1);
  }
  return starts.map((start, index) => bytes.subarray(start, starts[index + 1]));
}

/** Gives a function that adds a file to `pieces`, and returns the digests of its own. */
export function keeperIn(pieces: Record<string, string>): (bytes: Uint8Array) => string[] {
  const known = new Map(Object.entries(pieces).map(([name, text]) => [text, name]));
  return (bytes) =>
    cut(bytes).map((piece) => {
      const text = toBase64(piece);
      if (!known.has(text)) {
        known.set(text, digest(text));
        pieces[known.get(text)!] = text;
      }
      return known.get(text)!;
    });
}

export function bytesOf(pieces: Pieces, names: readonly string[]): Uint8Array {
  const parts = names.map((name) => fromBase64(pieces[name]));
  const bytes = new Uint8Array(parts.reduce((size, { length }) => size + length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}
