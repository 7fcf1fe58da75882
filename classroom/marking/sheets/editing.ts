// Changes some cells of a teacher's sheet, and leaves the rest as they saved it.
import type { Translated } from "../../../games/language.ts";
import { dataRows, encodeSheet, type Sheet, type SheetFile } from "./csv.ts";

/** The file's own bytes if nothing changed. */
export function rewritten(
  file: SheetFile,
  sheet: Sheet,
  rows: readonly (readonly string[])[],
): Uint8Array {
  if (JSON.stringify(rows) === JSON.stringify(sheet.rows)) return file.bytes;
  return encodeSheet(rows, sheet.form);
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
