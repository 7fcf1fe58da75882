// Takes into a record what the teacher changed in teacher.csv, and writes the record's notes back.
import type { Project } from "../../project/types.ts";
import type { Match } from "../collecting/matching.ts";
import { nameKey } from "../collecting/names.ts";
import type { Note } from "../note.ts";
import { mistakeAt, type SheetFile } from "../sheets/csv.ts";
import { schemeOf } from "../sheets/scheme.ts";
import { emptyNotesCsv, namesIn, readNotes, withNoteRows } from "../sheets/teacher_notes.ts";
import { hasGainedPartner, madeOwn } from "./alone.ts";
import { finderAmong, joined, type Owner, ownerOf, withNote } from "./corrections.ts";
import type { Correction, MarkingRecord } from "./record.ts";
import { checkAgreement, type Copy, type Edited, workbookRead } from "./scheme_edits.ts";
import { FILES, sheetFile, storedSheet } from "./sheets.ts";
import { editsIn, withEdits } from "./three_way.ts";

function rowNamed(rows: readonly Correction[]): (name: string) => Correction | undefined {
  const filledFirst = rows.toSorted((a, b) =>
    Object.keys(a.note).length - Object.keys(b.note).length
  );
  const exact = new Map(filledFirst.map((row) => [row.name, row]));
  const loose = new Map(filledFirst.map((row) => [nameKey(row.name), row]));
  return (name) => exact.get(name) ?? loose.get(nameKey(name));
}

/** A row stays with the pupil that it was written for, whoever has its name today. */
function ownerOfRow(
  record: MarkingRecord,
  pupils: readonly Match[],
  sheet: string,
): (name: string) => Owner {
  const find = finderAmong(record, pupils);
  const earlier = rowNamed([
    ...record.seen.notes[FILES.notes] ?? [],
    ...record.seen.notes[sheet] ?? [],
  ]);
  const noted = new Map(record.corrections.map((each) => [each.key, each]));
  return (name) => {
    const row = earlier(name) ?? { key: `row:${nameKey(name)}`, name, work: [] };
    const pupil = find(row);
    const { key, name: known, work, isAlone }: Owner = noted.get(row.key) ??
      (pupil ? ownerOf(pupil) : row);
    return { key, name: known, work, isAlone };
  };
}

function readCopy(project: Project, record: MarkingRecord, pupils: readonly Match[], copy: Copy) {
  const base = record.seen.notes[copy.name] ?? [];
  const [ownerNamed, oldRow] = [ownerOfRow(record, pupils, copy.name), rowNamed(base)];
  const scheme = schemeOf(project, record.terms);
  const { sheet, rows, alerts } = readNotes(copy, scheme, (name) => oldRow(name)?.note);
  const owners = new Map<string, Owner>();
  const [before, now]: Record<string, Note>[] = [{}, {}];
  // A row that was written for a pupil alone is read as such, though they have a partner by now.
  const find = finderAmong(record, pupils);
  const asMeant = (name: string, note: Note): Note => {
    const row = oldRow(name);
    return row && hasGainedPartner(row, find(row), pupils) ? madeOwn(note) : note;
  };
  for (const { name, note } of base) {
    const owner = ownerNamed(name);
    owners.set(owner.key, owner);
    before[owner.key] = { ...before[owner.key], ...asMeant(name, note) };
  }
  for (const { index, name, note } of rows) {
    const owner = ownerNamed(name);
    const whole = joined(now[owner.key] ?? {}, asMeant(name, note));
    if (!whole) {
      const other = rows.find((row) =>
        ownerNamed(row.name).key === owner.key &&
        !joined(asMeant(row.name, row.note), asMeant(name, note))
      )!;
      const line = other.index + 1;
      throw mistakeAt(sheet, index, {
        fr:
          `« ${name} » et « ${other.name} » (ligne ${line}) désignent le même élève, avec des valeurs différentes ; gardez-les sur une seule ligne, et videz l'autre`,
        en:
          `"${name}" and "${other.name}" (line ${line}) are the same pupil, with different values; keep them on one row, and empty the other`,
      });
    }
    owners.set(owner.key, owner);
    now[owner.key] = whole;
  }
  const seen = rows.map(({ name, note }) => ({ ...ownerNamed(name), name, note }));
  return { copy, owners, before, now, seen, alerts, edits: editsIn(before, now) };
}

function withSeen(record: MarkingRecord, copy: Copy, rows: Correction[]): MarkingRecord {
  const { schemes, notes, files } = record.seen;
  const own = copy.name === FILES.notes && { [copy.name]: storedSheet(copy) };
  const seen = { schemes, notes: { ...notes, [copy.name]: rows }, files: { ...files, ...own } };
  return { ...record, seen };
}

/** New numbers are taken to be on the record's scale. */
export function withNoteEdits(
  project: Project,
  start: MarkingRecord,
  pupils: readonly Match[],
  copies: readonly Copy[],
): Edited {
  const read = copies.map((copy) => readCopy(project, start, pupils, copy));
  checkAgreement(copies, read.map(({ edits }) => edits));
  let record = start;
  for (const { copy, owners, before, now, seen } of read) {
    for (const [key, owner] of owners) {
      if (editsIn(before[key], now[key]).size === 0) continue;
      const current = record.corrections.find((each) => each.key === key)?.note ?? {};
      record = withNote(record, owner, withEdits(before[key], now[key] ?? {}, current));
    }
    record = withSeen(record, copy, seen);
  }
  const alerts = read.flatMap(({ copy, alerts, edits }) =>
    edits.size > 0 ? [...alerts, ...workbookRead(copy, FILES.notes)] : alerts
  );
  return { record, alerts };
}

/** teacher.csv with a row for each pupil, and the record once that has been written. */
export function notesSheet(
  project: Project,
  record: MarkingRecord,
  pupils: readonly Match[],
): { bytes: Uint8Array; record: MarkingRecord } {
  const scheme = schemeOf(project, record.terms);
  const own = record.seen.files[FILES.notes];
  const file: SheetFile = own
    ? sheetFile(own)
    : { path: FILES.notes, bytes: emptyNotesCsv(scheme, record.language) };
  const present = new Map(pupils.map((pupil) => [pupil.key, ownerOf(pupil)]));
  const names = new Set(pupils.map(({ name }) => name));
  const waiting = new Map<string, Correction>([
    ...[...present].map(([key, owner]) => [key, { ...owner, note: {} }] as const),
    ...record.corrections.map((each) => {
      const isMistakable = !present.has(each.key) && names.has(each.name);
      return [each.key, isMistakable ? { ...each, name: `${each.name} (?)` } : each] as const;
    }),
  ]);
  const ownerNamed = ownerOfRow(record, pupils, FILES.notes);
  const kept = namesIn(file).map(({ index, name }) => {
    const owner = ownerNamed(name), wanted = waiting.get(owner.key);
    waiting.delete(owner.key);
    if (!wanted) return { ...owner, index, name, note: {} };
    const isSameName = present.has(owner.key) && nameKey(name) === nameKey(wanted.name);
    return { ...wanted, index, name: isSameName ? name : wanted.name };
  });
  const rows = [...kept, ...waiting.values()];
  const hasPairs = pupils.some(({ partners }) => partners.length > 0);
  const copy = { ...file, name: FILES.notes, bytes: withNoteRows(file, scheme, rows, hasPairs) };

  // Read back, since a sheet keeps less than the record: two decimals, and no function's comment.
  const owners = rowNamed(rows);
  const seen = readNotes(copy, scheme).rows.map(({ name, note }) => {
    const { key, work, isAlone } = owners(name)!;
    return { key, name, work, isAlone, note };
  });
  return { bytes: copy.bytes, record: withSeen(record, copy, seen) };
}
