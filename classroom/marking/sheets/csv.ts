// Spreadsheets as teachers really save them, written back with the same separators.
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { decodeText } from "../../../common/decoding.ts";
import { cannotRead, Failure } from "../../../common/failure.ts";
import { withoutFence } from "../../../common/text.ts";
import type { Language, Translated } from "../../../games/language.ts";
import { wordsOf } from "../collecting/names.ts";

const MAX_BYTES = 5_000_000;

export interface SheetFile {
  /** As messages name it. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface Form {
  readonly delimiter: string;
  readonly newline: string;
}

export interface Sheet {
  readonly path: string;
  readonly form: Form;
  readonly rows: readonly (readonly string[])[];
  /** The index of the row of titles, or -1 if there is none. */
  readonly header: number;
  /** The index of the first column with one of these titles, or -1. */
  column(titles: readonly string[]): number;
}

/** Accents, capitals, spaces and punctuation do not matter in a title. */
export const titleKey = (title: string): string => wordsOf(title).join("");

export function checkSheetSize(bytes: number): void {
  if (bytes > MAX_BYTES) {
    throw new Failure({ fr: "le fichier dépasse 5 Mo", en: "the file is over 5 MB" });
  }
}

/** A zip, as .xlsx and .ods are, or the older container of .xls. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return ["80,75,3,4", "208,207,17,224"].includes(bytes.subarray(0, 4).join());
}

/** The row of titles is the first to hold one of `titles`: anything may stand above it. */
export function readSheet({ path, bytes }: SheetFile, titles: readonly string[]): Sheet {
  try {
    checkSheetSize(bytes.length);
    if (isWorkbook(bytes)) {
      throw new Failure({
        fr: "c'est un classeur ; enregistrez-le au format CSV",
        en: "it is a workbook; save it as CSV",
      });
    }
  } catch (error) {
    throw cannotRead(path, error);
  }
  const raw = decodeText(bytes);
  const text = withoutFence(raw).replace(/\r+\n|\r/g, "\n").replace(/^\ufeff+|[\0\cZ]+$/g, "");
  const keys = titles.map(titleKey);
  const readings = [";", ",", "\t", "|"].map((delimiter) => {
    const { data: rows, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
    const header = rows.findIndex((row) => row.some((cell) => keys.includes(titleKey(cell))));
    return {
      delimiter,
      rows,
      header,
      errors,
      width: header === -1
        ? Math.max(...rows.map(({ length }) => length)) / 1000
        : rows[header].length,
    };
  });
  const { delimiter, rows, header, errors } = readings.reduce((best, each) =>
    each.width > best.width ? each : best
  );
  const sheet: Sheet = {
    path,
    form: {
      delimiter,
      newline: raw.includes("\r\n") ? "\r\n" : "\n",
    },
    rows: rows.at(-1)?.join("") === "" ? rows.slice(0, -1) : rows,
    header,
    column: (titles) =>
      titles.map((title) =>
        rows[header]?.findIndex((cell) => titleKey(cell) === titleKey(title)) ?? -1
      ).find((index) => index >= 0) ?? -1,
  };
  const quote = errors.find(({ type }) => type === "Quotes");
  if (quote) {
    throw mistakeAt(sheet, quote.row ?? 0, {
      fr: "un guillemet est mal placé ou n'est pas refermé",
      en: "a quote is misplaced or not closed",
    });
  }
  return sheet;
}

export function mistakeAt({ path }: Sheet, row: number, { fr, en }: Translated): Failure {
  // A file that is no sheet at all can have a cell of any length.
  const shortened = (text: string): string =>
    text.length > 300 ? `${text.slice(0, 60)}…${text.slice(-160)}` : text;
  return new Failure({
    fr: `${path}, ligne ${row + 1} : ${shortened(fr)}.`,
    en: `${path}, line ${row + 1}: ${shortened(en)}.`,
  });
}

/** The index of the column with this title in either language, or -1. */
export function columnOf(sheet: Sheet, { fr, en }: Translated): number {
  return sheet.column([fr, en]);
}

export function requireColumn(sheet: Sheet, title: Translated): void {
  if (columnOf(sheet, title) >= 0) return;
  throw new Failure({
    fr: `${sheet.path} : il manque la colonne « ${title.fr} ».`,
    en: `${sheet.path}: the column "${title.en}" is missing.`,
  });
}

/** The rows under the titles that are not blank, each with its index. */
export function dataRows(sheet: Sheet): [index: number, cells: string[]][] {
  const titles = sheet.rows[sheet.header]?.join();
  return [...sheet.rows.entries()].slice(sheet.header + 1)
    .filter(([, row]) => row.join("").trim() !== "" && row.join() !== titles)
    .map((
      [index, row],
    ) => [index, row.map((cell) => cell.replace(/^'(?=[=+\-@])/, "").normalize().trim())]);
}

/** Takes a comma or a point. An empty cell gives undefined. */
export function numberAt(
  sheet: Sheet,
  row: number,
  text = "",
  [least, most] = [0, 10_000],
  column?: Translated,
): number | undefined {
  if (text === "") return undefined;
  // Autocorrection turns a minus into a dash, and people leave a space after a sign.
  const plain = text.replace(/^[−–]/, "-").replace(/^([+-])\s+/, "$1").replace(",", ".");
  const value = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  if (value >= least && value <= most) return value;
  throw mistakeAt(sheet, row, {
    fr: `« ${text} » n'est pas un nombre de ${least} à ${most}${
      column ? `, dans la colonne « ${column.fr} »` : ""
    }`,
    en: `"${text}" is not a number from ${least} to ${most}${
      column ? `, in the column "${column.en}"` : ""
    }`,
  });
}

/** What a spreadsheet of that language opens by a double click. */
export function formFor(language: Language): Form {
  return {
    delimiter: language === "fr" ? ";" : ",",
    newline: "\r\n",
  };
}

export function numberText(value: number | undefined, language: Language): string {
  return value === undefined
    ? ""
    : String(Number(value.toFixed(2))).replace(".", language === "fr" ? "," : ".");
}

/** Keeps a spreadsheet from taking someone's text for a formula. */
export function asText(text: string): string {
  return /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
}

/** In UTF-8, with the byte order mark without which Excel would garble the accents. */
export function encodeSheet(
  rows: readonly (readonly string[])[],
  { delimiter, newline }: Form,
): Uint8Array {
  // Quoting every separator keeps a cell whole in a spreadsheet that guesses another one.
  const quotes = (cell: string): boolean => /[;\t]|,(?!\d)/.test(cell);
  const text = Papa.unparse(rows as string[][], { delimiter, newline, quotes });
  return new TextEncoder().encode(`\ufeff${text}${newline}`);
}
