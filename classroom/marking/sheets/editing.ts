// Changes some cells of a teacher's sheet, and leaves the rest as they saved it.
import type { Translated } from "../../../games/language.ts";
import { decodeText } from "../../../common/decoding.ts";
import { dataRows, encodeSheet, formFor, type Sheet, type SheetFile } from "./csv.ts";

/** The file's own bytes if nothing changed. Its encoding gives way to UTF-8 if it lacks a letter. */
export function rewritten(
  file: SheetFile,
  sheet: Sheet,
  rows: readonly (readonly string[])[],
): Uint8Array {
  if (JSON.stringify(rows) === JSON.stringify(sheet.rows)) return file.bytes;
  const own = encodeSheet(rows, sheet.form);
  const unicode = encodeSheet(rows, { ...sheet.form, encoding: formFor("en").encoding });
  return decodeText(own) === decodeText(unicode) ? own : unicode;
}

/** The teacher may add columns of their own, but is told of each that is filled and not read. */
export function unreadColumns(sheet: Sheet, known: readonly number[]): Translated[] {
  const rows = dataRows(sheet);
  return sheet.rows[sheet.header].flatMap((title, column) => {
    if (known.includes(column) || !rows.some(([, cells]) => cells[column])) return [];
    const shown = title.slice(0, 60);
    return [{
      fr:
        `${sheet.path} : la colonne « ${shown} » n'est pas lue, car son titre est inconnu ou en double`,
      en: `${sheet.path}: the column "${shown}" is not read, as its title is unknown or repeated`,
    }];
  });
}
