// teacher.csv: the teacher's own points, corrections and comments.
import type { Language, Translated } from "../../../games/language.ts";
import {
  asText,
  columnOf,
  dataRows,
  encodeSheet,
  formFor,
  mistakeAt,
  numberAt,
  numberText,
  readSheet,
  requireColumn,
  type Sheet,
  type SheetFile,
  titleKey,
} from "./csv.ts";
import { rewritten, unreadColumns } from "./editing.ts";
import {
  answerPlaces,
  answerTitle,
  type Cells,
  type Column,
  columnsOf,
  indexOf,
  PUPIL,
  titlesFor,
} from "./note_columns.ts";
import { criterionField } from "../record/fields.ts";
import type { Scheme } from "./scheme.ts";

export interface NoteRow {
  readonly index: number;
  readonly name: string;
  readonly cells: Cells;
}

interface WantedRow extends Omit<NoteRow, "index"> {
  readonly index?: number;
  /** By the name of their criterion. */
  readonly answers: ReadonlyMap<string, string>;
}

function open(file: SheetFile): Sheet {
  const sheet = readSheet(file, Object.values(PUPIL));
  requireColumn(sheet, PUPIL);
  return sheet;
}

/** Points under a changed title, or under none, must not be lost. */
function checkColumns(sheet: Sheet, columns: readonly Column[], known: readonly number[]): void {
  const titles = sheet.rows[sheet.header];
  const missing = columns.filter((each) => each.kind === "main" && indexOf(sheet, each) === -1);
  for (const [row, cells] of dataRows(sheet)) {
    const extra = cells.slice(titles.length).find(Boolean);
    if (extra) {
      throw mistakeAt(sheet, row, {
        fr:
          `« ${extra} » dépasse la dernière colonne ; mettez entre guillemets toute case qui contient « ${sheet.form.delimiter} »`,
        en:
          `"${extra}" is beyond the last column; put quotes around any cell that holds "${sheet.form.delimiter}"`,
      });
    }
    const stray = titles.find((title, column) =>
      cells[column] && !known.includes(column) &&
      /point|bonus|comment|appreciation|note|mark|grade/.test(titleKey(title))
    );
    if (stray && missing.length > 0) {
      const listed = (language: Language) => missing.map(({ title }) => title[language]);
      throw mistakeAt(sheet, sheet.header, {
        fr: `la colonne « ${stray} » est inconnue ; il manque « ${listed("fr").join(" », « ")} »`,
        en: `the column "${stray}" is unknown; missing: "${listed("en").join('", "')}"`,
      });
    }
  }
}

/** A number out of range is refused, unless it has stood there since before the scheme changed. */
export function readNotes(
  file: SheetFile,
  scheme: Scheme,
  oldCells: (name: string) => Cells | undefined,
): { sheet: Sheet; rows: NoteRow[]; alerts: Translated[] } {
  const sheet = open(file);
  const columns = columnsOf(scheme);
  const pupil = columnOf(sheet, PUPIL);
  const places = columns.map((column) => indexOf(sheet, column));
  const known = [pupil, ...places, ...answerPlaces(sheet, scheme).values()];
  checkColumns(sheet, columns, known);
  const rows = dataRows(sheet).map(([index, cells]) => {
    const name = cells[pupil] ?? "";
    const filled = columns.flatMap(({ field: { id }, range, title }, at) => {
      const cell = cells[places[at]];
      if (!cell || !range) return cell ? [[id, cell]] : [];
      const old = oldCells(name)?.[id], isOld = Number(cell.replace(",", ".")) === old;
      return [[id, isOld ? old : numberAt(sheet, index, cell, [...range], title)]];
    });
    return { index, name, cells: Object.fromEntries(filled) };
  });
  return { sheet, rows, alerts: unreadColumns(sheet, known) };
}

export function namesIn(file: SheetFile): Omit<NoteRow, "cells">[] {
  const sheet = open(file);
  const pupil = columnOf(sheet, PUPIL);
  return dataRows(sheet).map(([index, cells]) => ({ index, name: cells[pupil] ?? "" }));
}

export function emptyNotesCsv(scheme: Scheme, language: Language): Uint8Array {
  const columns = columnsOf(scheme).filter(({ kind }) => kind !== "own");
  const withAnswer = ({ field, title }: Column): Translated[] => {
    const asked = scheme.criteria
      .find(({ name, question }) => question && criterionField(name).id === field.id);
    return asked ? [answerTitle(asked.name), title] : [title];
  };
  const titles = [PUPIL, ...columns.flatMap(withAnswer)].map((title) => title[language]);
  return encodeSheet([titles], formFor(language));
}

/**
 * The sheet with these rows: each in place of the one at its index, or else at the end.
 * The rows at `spare` go, unless the teacher wrote in a column of their own there.
 */
export function withNoteRows(
  file: SheetFile,
  scheme: Scheme,
  wanted: readonly WantedRow[],
  spare: readonly number[],
  hasPairs: boolean,
): Uint8Array {
  const read = open(file);
  const language = read.column([PUPIL.fr]) >= 0 ? "fr" : "en";
  const columns = columnsOf(scheme);
  const rows = read.rows.map((row) => [...row]);
  const isUsed = ({ field }: Column) => wanted.some(({ cells }) => field.id in cells);
  const { titles, places } = titlesFor(read, columns, language, hasPairs, isUsed);
  rows[read.header] = titles;
  const pupil = columnOf(read, PUPIL), ofAnswers = answerPlaces(read, scheme);
  for (const { index = rows.length, name, cells: values, answers } of wanted) {
    const cells = rows[index] = titles.map((_, column) => rows[index]?.[column] ?? "");
    const put = (column: number, text: string): void => {
      if (cells[column].replace(/^'/, "").trim() !== text.replace(/^'/, "")) cells[column] = text;
    };
    put(pupil, asText(name));
    for (const [criterion, answer] of answers) {
      const place = ofAnswers.get(criterion)!;
      if (place !== -1) put(place, asText(answer));
    }
    columns.forEach(({ field }, at) => {
      const value: string | number | undefined = values[field.id];
      if (places[at] === -1) return;
      if (typeof value === "string") put(places[at], asText(value));
      else if (Number(cells[places[at]].replace(",", ".") || NaN) !== value) {
        put(places[at], numberText(value, language));
      }
    });
  }
  const isGone = new Set(spare.filter((index) => {
    for (const place of [...places, ...ofAnswers.values()]) {
      if (rows[index][place]) rows[index][place] = "";
    }
    return rows[index].every((cell, column) => column === pupil || !cell.trim());
  }));
  return rewritten(file, read, rows.filter((_, index) => !isGone.has(index)));
}
