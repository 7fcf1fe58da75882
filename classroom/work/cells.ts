// From a file's text to its pieces of code, whatever saved it.
import { Failure } from "../../common/failure.ts";
import { parseLooseJson } from "../../common/loose_json.ts";
import { withoutFence } from "../../common/text.ts";
import { type Stamp, stampInModule } from "../project/fingerprint.ts";

export const MAX_FILE_BYTES = 20_000_000;
const MAX_CODE_CHARACTERS = 300_000;

export const DEFINES_IN_PYTHON = /^[ \t]*def [\p{L}\w]+ ?\(.*:/mu;
const DEFINES_IN_JAVASCRIPT = /\bfunction\b[ \t*]*[\p{L}\w$]*\s*[(<]|=>/u;

export const PYTHON = {
  fr:
    "du code est écrit en Python, qui n'est pas évalué ; il faut le traduire en TypeScript, ou le noter à la main",
  en:
    "code is written in Python, which is not marked; it must be rewritten in TypeScript, or marked by hand",
};
export const EMPTY = {
  fr: "le fichier est vide ; il faut l'enregistrer, puis le rendre à nouveau",
  en: "the file is empty; it must be saved, then handed in again",
};

export interface Cell {
  readonly kind: "code" | "markdown";
  readonly text: string;
  /** Counted from 1 in a notebook. A module is one cell without a number. */
  readonly number?: number;
  readonly id?: string;
  /** Those pasted into a text cell: by name, their `data:` address. */
  readonly pictures?: ReadonlyMap<string, string>;
}

export function checkFileSize(bytes: number): void {
  const limit = MAX_FILE_BYTES / 1e6;
  if (bytes > MAX_FILE_BYTES) {
    throw new Failure({ fr: `le fichier dépasse ${limit} Mo`, en: `the file is over ${limit} MB` });
  }
}

/** A notebook is known by its content, because pupils rename files. */
export function readCells(name: string, content: string): { cells: Cell[]; stamp?: Stamp } {
  checkFileSize(content.length);
  const text = withoutFence(content);
  if (text.trim() === "") throw new Failure(EMPTY);
  const isNotebook = /^\s*(?:\/\/.*[\r\n]\s*){0,20}\{\s*(?:\/\/.*[\r\n]\s*){0,20}"/.test(text) &&
    (/"(?:cells|worksheets)"\s*:/.test(text) || /\.ipynb$/i.test(name));
  if (!isNotebook && /^\s*(?:<!doctype|<html|%PDF|\{\\rtf)|^PK\W/i.test(text.slice(0, 100))) {
    throw new Failure({
      fr:
        "ce n'est pas du code, mais un document ou une page web ; il faut rendre le notebook ou le fichier .ts lui-même",
      en:
        "it is not code, but a document or a web page; the notebook or the .ts file itself must be handed in",
    });
  }
  const { cells, stamp } = isNotebook
    ? readNotebook(text)
    : { cells: [{ kind: "code", text } as const], stamp: stampInModule(text) };
  const code = cells.filter(({ kind }) => kind === "code").map(({ text }) => text).join("\n");
  if (code.length > MAX_CODE_CHARACTERS) {
    throw new Failure({
      fr: `le code dépasse ${MAX_CODE_CHARACTERS} caractères`,
      en: `the code is over ${MAX_CODE_CHARACTERS} characters`,
    });
  }
  // By the code and not by the kernel's name, which is Python's wherever ours was not installed.
  if (!stamp && DEFINES_IN_PYTHON.test(code) && !DEFINES_IN_JAVASCRIPT.test(code)) {
    throw new Failure(PYTHON);
  }
  return { cells: cells.map((cell) => ({ ...cell, text: cleaned(cell.text) })), stamp };
}

/** Pasted symbols can look the same and differ: the ohm sign for Ω, or a suit marked as an emoji. */
function cleaned(text: string): string {
  return text.replace(/\r+\n|\r/g, "\n").replace(/\ufeff|[\0\cZ]+$/g, "")
    .replaceAll("\u2126", "Ω").replace(/([♠♥♦♣])[\ufe0e\ufe0f]/g, "$1");
}

function picturesIn(attachments: unknown): Map<string, string> {
  return new Map(
    Object.entries(Object(attachments)).flatMap(([name, forms]) =>
      Object.entries(Object(forms)).flatMap(([type, lines]): [string, string][] => {
        const data = [lines].flat().filter((line) => typeof line === "string").join("");
        const base64 = data.replace(/\s/g, "");
        const isPicture = /^image\/[a-z+]+$/.test(type) && !/[^A-Za-z\d+/=]/.test(base64);
        return isPicture ? [[name, `data:${type};base64,${base64}`]] : [];
      })
    ),
  );
}

function readNotebook(text: string): { cells: Cell[]; stamp?: Stamp } {
  let cells: unknown, worksheets, metadata: { recre?: Partial<Stamp> } | undefined;
  try {
    ({ cells, worksheets, metadata } = Object(parseLooseJson(text)));
    // Up to format 3, cells lie in worksheets, and code is their `input`.
    cells ??= worksheets.flatMap((sheet: { cells: unknown }) => sheet.cells);
  } catch { /* Reported below. */ }
  if (!Array.isArray(cells)) {
    throw new Failure({
      fr:
        "le notebook est abîmé ou incomplet (son JSON est illisible) ; il faut le rendre à nouveau",
      en:
        "the notebook is damaged or cut short (its JSON cannot be read); it must be handed in again",
    });
  }
  const { project, fingerprint } = metadata?.recre ?? {};
  return {
    cells: cells.map((cell, index) => ({
      // A cell turned to raw by a slip of the keyboard is still the pupil's code.
      kind: ["markdown", "heading"].includes(cell?.cell_type) ? "markdown" : "code",
      text: [cell?.source ?? cell?.input].flat().filter((line) => typeof line === "string").join(
        "",
      ),
      number: index + 1,
      id: typeof cell?.id === "string" ? cell.id : undefined,
      pictures: cell?.attachments ? picturesIn(cell.attachments) : undefined,
    })),
    stamp: typeof project === "string" && typeof fingerprint === "string"
      ? { project: project.slice(0, 100), fingerprint: fingerprint.slice(0, 12) }
      : undefined,
  };
}
