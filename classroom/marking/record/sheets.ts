// The files of an output folder, and the sheets that a record holds.
import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { memoised } from "../../memo.ts";
import { readClassList } from "../sheets/class_list.ts";
import type { ClassList } from "../sheets/teams.ts";
import type { SheetFile } from "../sheets/csv.ts";
import { readWorksheet, type Worksheet } from "../sheets/moodle.ts";
import type { MarkingRecord, StoredSheet } from "./record.ts";

export const FILES = {
  record: "marking.json",
  results: "results.json",
  classPage: "index.html",
  grades: "grades.csv",
  scheme: "scheme.csv",
  notes: "teacher.csv",
  owners: "owners.csv",
  handIns: "hand-ins.csv",
  worksheet: "moodle-worksheet.csv",
  feedback: "moodle-feedback.zip",
} as const;

/** The sheets that the teacher edits, or a workbook saved from one. */
export const SHEET = /^(?:scheme|teacher|owners|hand-ins)\.(?:csv|xlsx|xls|ods)$/i;
/** What "save as" makes of a sheet's name: teacher (1).csv, teacher.csv.xlsx, scheme.numbers. */
export const LOOKALIKE =
  /^(?:scheme|teacher|owners|hand-ins)(?![a-z]).*\.(?:csv|txt|xls[xm]?|f?ods|numbers)$/i;

/** A sheet as it now lies in the output folder, or a workbook that was saved from it. */
export interface Copy extends SheetFile {
  readonly name: string;
}

export const copiesOf = (sheet: string, all: readonly Copy[]): Copy[] =>
  all.filter(({ name }) => name.split(".")[0] === sheet.split(".")[0]);

export const storedSheet = ({ path, bytes }: SheetFile): StoredSheet => ({
  path: path.split(/[\\/]/).at(-1)!,
  base64: toBase64(bytes),
});

export const sheetFile = ({ path, base64 }: StoredSheet): SheetFile => ({
  path,
  bytes: fromBase64(base64),
});

/** Remembers a sheet as it was read or written. */
export function withSeenFile(record: MarkingRecord, copy: Copy): MarkingRecord {
  const files = { ...record.seen.files, [copy.name]: storedSheet(copy) };
  return { ...record, seen: { ...record.seen, files } };
}

const readOnce = <Read>(read: (file: SheetFile) => Read) =>
  memoised((sheet: StoredSheet) => read(sheetFile(sheet)), new WeakMap());
const [worksheets, classLists] = [readOnce(readWorksheet), readOnce(readClassList)];

export const worksheetOf = ({ worksheet }: MarkingRecord): Worksheet | undefined =>
  worksheet && worksheets(worksheet);
export const classListOf = ({ classList }: MarkingRecord): ClassList | undefined =>
  classList && classLists(classList);
