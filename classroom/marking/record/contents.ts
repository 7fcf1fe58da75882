// The bytes of pupils' files, in pieces. What a whole class shares, as the lesson's cells, is kept once.
import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { Failure } from "../../../common/failure.ts";
import type { Translated } from "../../../games/language.ts";
import { digest } from "../../digest.ts";
import type { Entry } from "../../work/files/entries.ts";
import type { Submission } from "../collecting/submissions.ts";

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

export interface StoredFile {
  readonly path: readonly string[];
  readonly size: number;
  /** Missing for a file whose content marking does not use, or that could not be read. */
  readonly pieces?: readonly string[];
  readonly cause?: Translated;
}

const NOT_KEPT = {
  fr: "ce fichier n'a pas été gardé ; redonnez ce travail",
  en: "this file was not kept; give this work again",
};

/** Stored files, ready to be read again. */
export function submissionOf(
  record: { readonly pieces: Pieces },
  { name, files }: { readonly name: string; readonly files: readonly StoredFile[] },
): Submission {
  const entries = files.map(({ path, size, pieces, cause = NOT_KEPT }): Entry => ({
    path,
    size,
    read: () =>
      pieces ? Promise.resolve(bytesOf(record.pieces, pieces)) : Promise.reject(new Failure(cause)),
  }));
  return { name, entries };
}
