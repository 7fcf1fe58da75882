// The sheets that a record holds, and the pupils that they and the work make.
import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { match, type Matching } from "../collecting/matching.ts";
import { readClassList } from "../sheets/class_list.ts";
import type { SheetFile } from "../sheets/csv.ts";
import { readWorksheet, type Worksheet } from "../sheets/moodle.ts";
import { followed } from "./corrections.ts";
import type { MarkingRecord, StoredSheet } from "./record.ts";

export const FILES = {
  record: "marking.json",
  results: "results.json",
  classPage: "index.html",
  grades: "grades.csv",
  scheme: "scheme.csv",
  notes: "teacher.csv",
  worksheet: "moodle-worksheet.csv",
  feedback: "moodle-feedback.zip",
} as const;

export const storedSheet = ({ path, bytes }: SheetFile): StoredSheet => ({
  path: path.split(/[\\/]/).at(-1)!,
  base64: toBase64(bytes),
});

export const sheetFile = ({ path, base64 }: StoredSheet): SheetFile => ({
  path,
  bytes: fromBase64(base64),
});

export interface Matched extends Matching {
  /** It remembers who is who, and its corrections are under the pupils' present keys. */
  readonly record: MarkingRecord;
  readonly worksheet?: Worksheet;
}

/** Matching a large class is slow, and a page asks at each key: the last answer is kept. */
const lastMatching = new WeakMap<
  MarkingRecord["work"],
  { known: string; matching: Omit<Matched, "record"> }
>();

function matchingOf(record: MarkingRecord): Omit<Matched, "record"> {
  const known = JSON.stringify([record.classList, record.worksheet, record.owners]);
  const last = lastMatching.get(record.work);
  if (last?.known === known) return last.matching;
  const list = record.classList && readClassList(sheetFile(record.classList));
  const worksheet = record.worksheet && readWorksheet(sheetFile(record.worksheet));
  const submissions = record.work.map(({ submission }) => submission);
  const matching = { ...match(submissions, { list, worksheet, owners: record.owners }), worksheet };
  lastMatching.set(record.work, { known, matching });
  return matching;
}

export function matched(record: MarkingRecord): Matched {
  const matching = matchingOf(record);
  const corrections = followed(record, matching.pupils);
  return { ...matching, record: { ...record, owners: matching.owners, corrections } };
}
