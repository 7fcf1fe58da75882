// Takes into a record what the teacher changed in teacher.csv, and writes the record's notes back.
import type { Language } from "../../../games/language.ts";
import { classOf } from "../class/members.ts";
import { nameKey } from "../collecting/names.ts";
import { answerTo, handInFor, type Result } from "../marks.ts";
import { words } from "../reports/words.ts";
import { mistakeAt, type SheetFile } from "../sheets/csv.ts";
import { type Cells, columnsOf } from "../sheets/note_columns.ts";
import type { Scheme } from "../sheets/scheme.ts";
import { emptyNotesCsv, namesIn, readNotes, withNoteRows } from "../sheets/teacher_notes.ts";
import { FIELDS } from "./fields.ts";
import { correctionOf, sharersOf, withCorrection } from "./notes.ts";
import type { MarkingRecord, SeenRow } from "./record.ts";
import type { Results } from "./results.ts";
import { checkAgreement, type Edited, workbookRead } from "./scheme_edits.ts";
import { type Copy, FILES, sheetFile, withSeenFile } from "./sheets.ts";
import { editsIn } from "./three_way.ts";

const MAX_ANSWER = 1000;

type RowNamed = (name: string) => SeenRow | undefined;

/** By the name as it was written, or as the teacher retyped it if only one row has it. */
function rowNamed(rows: readonly SeenRow[]): RowNamed {
  const exact = new Map(rows.map((row) => [row.name, row]));
  const loose = Map.groupBy(rows, ({ name }) => nameKey(name));
  return (name) => {
    const alike = loose.get(nameKey(name));
    const isOne = alike?.every(({ pupil }) => pupil === alike[0].pupil);
    return exact.get(name) ?? (isOne ? alike![0] : undefined);
  };
}

function rowOf({ name, pupil: { key, partnerKeys }, source }: Result): SeenRow {
  return { name, pupil: key, partners: partnerKeys, ...source, cells: {} };
}

/** A row stays with the pupil that it was written for, whoever has its name today. */
function writtenRows({ seen }: MarkingRecord, sheet: string): RowNamed {
  const written = seen.notes[FILES.notes] ?? [];
  const latest = new Map(written.map((row) => [row.pupil, row]));
  const [own, inCsv] = [rowNamed(seen.notes[sheet] ?? []), rowNamed(written)];
  return (name) => {
    const row = own(name) ?? inCsv(name);
    return row && (latest.get(row.pupil) ?? row);
  };
}

function readCopy(record: MarkingRecord, scheme: Scheme, copy: Copy, rowFor: RowNamed) {
  const base = new Map((record.seen.notes[copy.name] ?? []).map((row) => [row.pupil, row]));
  const written = new Map((record.seen.notes[FILES.notes] ?? []).map((row) => [row.pupil, row]));
  const oldCells = (name: string) => {
    const pupil = rowFor(name)?.pupil ?? "";
    return (base.get(pupil) ?? written.get(pupil))?.cells;
  };
  const { sheet, rows, alerts } = readNotes(copy, scheme, oldCells);
  const now = new Map<string, SeenRow & { index: number }>();
  for (const { index, name, cells } of rows) {
    const row = rowFor(name), other = row && now.get(row.pupil);
    if (other && Object.entries(cells).some(([id, cell]) => (other.cells[id] ?? cell) !== cell)) {
      const line = other.index + 1;
      throw mistakeAt(sheet, index, {
        fr:
          `« ${name} » et « ${other.name} » (ligne ${line}) désignent le même élève, avec des valeurs différentes ; gardez-les sur une seule ligne, et videz l'autre`,
        en:
          `"${name}" and "${other.name}" (line ${line}) are the same pupil, with different values; keep them on one row, and empty the other`,
      });
    }
    if (row) now.set(row.pupil, { ...row, name, index, cells: { ...other?.cells, ...cells } });
  }
  const cellsIn = (all: ReadonlyMap<string, SeenRow>): Record<string, Cells> =>
    Object.fromEntries([...all].map(([pupil, { cells }]) => [pupil, cells]));
  // A workbook that was just saved from the CSV changes only what it does not repeat.
  const before = record.seen.notes[copy.name] ? base : new Map(
    [...now.keys()].flatMap((pupil) => {
      const row = written.get(pupil), kept = now.get(pupil)!.cells;
      const cells = Object.entries(row?.cells ?? {}).filter(([id]) => id in kept);
      return row ? [[pupil, { ...row, cells: Object.fromEntries(cells) }] as const] : [];
    }),
  );
  return { copy, before, now, alerts, edits: editsIn(cellsIn(before), cellsIn(now)) };
}

function withSeenRows(record: MarkingRecord, copy: Copy, rows: readonly SeenRow[]): MarkingRecord {
  const plain = rows.map(({ name, pupil, partners, handIn, answeredIn, cells }) => (
    { name, pupil, partners, handIn, ...answeredIn && { answeredIn }, cells }
  ));
  const seen = { ...record.seen, notes: { ...record.seen.notes, [copy.name]: plain } };
  return copy.name === FILES.notes ? withSeenFile({ ...record, seen }, copy) : { ...record, seen };
}

function withEditsIn(
  start: MarkingRecord,
  scheme: Scheme,
  copies: readonly Copy[],
  rowsOf: (sheet: string) => RowNamed,
): Edited & { onScale: string[] } {
  const read = copies.map((copy) => readCopy(start, scheme, copy, rowsOf(copy.name)));
  checkAgreement(copies, read.map(({ edits }) => edits));
  const fields = columnsOf(scheme).map(({ field }) => field), onScale = new Set<string>();
  let record = start;
  for (const { copy, before, now } of read) {
    for (const { name, pupil, partners, ...source } of new Map([...before, ...now]).values()) {
      for (const field of fields) {
        const cellOf = (id: string) => now.get(id)?.cells[field.id], value = cellOf(pupil);
        if (value === before.get(pupil)?.cells[field.id]) continue;
        // Partners share it where their own cell is blank.
        const blank = partners.filter((id) => cellOf(id) === undefined);
        const isStillShared = value === undefined && !field.isOwn &&
          partners.some((id) => cellOf(id) === before.get(pupil)?.cells[field.id]);
        if (isStillShared) continue;
        const correction = correctionOf(value, field, scheme, handInFor(source, field));
        record = withCorrection(record, sharersOf(record, field, pupil, blank), field, correction);
        if (typeof value === "number" && field.id in FIELDS) onScale.add(name);
      }
    }
    record = withSeenRows(record, copy, [...now.values()]);
  }
  const alerts = read.flatMap(({ copy, alerts, edits }) =>
    edits.size > 0 ? [...alerts, ...workbookRead(copy, FILES.notes)] : alerts
  );
  return { record, alerts, onScale: [...onScale] };
}

/** The rows that Récré wrote. `onScale` names those that got a number on the mark's scale. */
export function withNoteEdits(
  record: MarkingRecord,
  scheme: Scheme,
  copies: readonly Copy[],
): Edited & { onScale: string[] } {
  return withEditsIn(record, scheme, copies, (sheet) => writtenRows(record, sheet));
}

/** A row that the teacher added goes to the pupil of that whole name, or waits in the sheet. */
function anyRows({ record, results }: Results, sheet: string): RowNamed {
  const written = writtenRows(record, sheet), present = rowNamed(results.map(rowOf));
  const { byKey, formerNames, resolve } = classOf(record);
  /** A sheet that was left open still has the row of work that has since been attributed. */
  function former(name: string): SeenRow | undefined {
    const pupil = formerNames.get(name), [owner] = resolve(pupil ? [pupil] : []);
    const result = results.find((each) => each.pupil.key === owner);
    return result && { ...rowOf(result), name, pupil: pupil!, partners: [] };
  }
  return (name) => {
    const row = written(name) ?? present(name) ?? former(name);
    return written(name) || !byKey.get(row?.pupil ?? "")?.person.isInDoubt ? row : undefined;
  };
}

export function withNewRows(
  marked: Results,
  scheme: Scheme,
  copies: readonly Copy[],
): MarkingRecord {
  return withEditsIn(marked.record, scheme, copies, (sheet) => anyRows(marked, sheet)).record;
}

/** On one line, and without pictures. The class page has them whole. */
function answerCells(result: Result, language: Language): Map<string, string> {
  return new Map(result.criteria.flatMap(({ name, question }) => {
    if (!question) return [];
    const text = answerTo(result, question).replace(/\]\(data:[^)]*\)/g, "]").replace(/\s+/g, " ");
    const cut = text.length > MAX_ANSWER ? `${text.slice(0, MAX_ANSWER).toWellFormed()} […]` : text;
    return [[
      name,
      cut || (result.assessment ? words[language].unanswered(result.assessment.writeUp) : ""),
    ]];
  }));
}

/** teacher.csv with a row for each pupil, the record once that is written, and the rows of nobody. */
export function notesSheet(
  marked: Results,
): { bytes: Uint8Array; record: MarkingRecord; strays: string[] } {
  const { record, scheme, results } = marked, own = record.seen.files[FILES.notes];
  const file: SheetFile = own
    ? sheetFile(own)
    : { path: FILES.notes, bytes: emptyNotesCsv(scheme, record.language) };
  const rowFor = anyRows(marked, FILES.notes);
  const places = Map.groupBy(namesIn(file), ({ name }) => rowFor(name)?.pupil);
  const typed = new Map(record.seen.notes[FILES.notes]?.map(({ pupil, cells }) => [pupil, cells]));
  const given = new Map(results.map(({ pupil, given }) => [pupil.key, given]));
  const fields = columnsOf(scheme).map(({ field }) => field);

  // What partners share stands once, on the row where it was typed.
  const rows = results.map((result) => {
    const row = rowOf(result), [place] = places.get(row.pupil) ?? [];
    const cells = fields.flatMap(({ id, isOwn }) => {
      const value = result.given[id],
        wasTyped = (key: string) => typed.get(key)?.[id] !== undefined;
      const same = isOwn ? [] : row.partners.filter((key) => given.get(key)?.[id] === value);
      const isElsewhere = !wasTyped(row.pupil) && same.some(wasTyped);
      return value === undefined || isElsewhere ? [] : [[id, value] as const];
    });
    const isSameName = place && nameKey(place.name) === nameKey(row.name);
    const name = isSameName && rowFor(row.name)?.pupil === row.pupil ? place.name : row.name;
    const answers = answerCells(result, record.language);
    return { ...row, name, index: place?.index, cells: Object.fromEntries(cells), answers };
  });
  const spare = [...places].flatMap(([pupil, all]) =>
    pupil === undefined ? [] : all.slice(given.has(pupil) ? 1 : 0)
  );
  const hasPairs = rows.some(({ partners }) => partners.length > 0);
  const bytes = withNoteRows(file, scheme, rows, spare.map(({ index }) => index), hasPairs);

  // Read back, since a sheet keeps less than the record: two decimals, and no trailing space.
  const copy = { ...file, name: FILES.notes, bytes }, written = rowNamed(rows);
  const read = readNotes(copy, scheme, (name) => written(name)?.cells).rows;
  const strayNames = new Set(places.get(undefined)?.map(({ name }) => name));
  const seen = read.flatMap(({ name, cells }) => {
    const row = written(name);
    return row && row.name === name ? [{ ...row, cells }] : [];
  });
  const strays = read.filter(({ name, cells }) =>
    strayNames.has(name) && Object.keys(cells).length
  );
  return {
    bytes,
    record: withSeenRows(record, copy, seen),
    strays: strays.map(({ name }) => name),
  };
}
