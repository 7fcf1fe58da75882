// What a teacher does to a record by hand, one small change at a time.
import type { Note } from "../note.ts";
import type { Pupil } from "../pupils.ts";
import type { Terms } from "../sheets/scheme.ts";
import { withNote } from "./corrections.ts";
import type { MarkingRecord } from "./record.ts";
import { withEdits } from "./three_way.ts";

/** One value of a note. */
export interface Field<Value> {
  readonly id: string;
  /** Partners do not share it. */
  readonly isOwn?: boolean;
  get(note: Note): Value | undefined;
  set(note: Note, value: Value | undefined): Note;
}

type OfFunction = NonNullable<Note["functions"]>[string];

export function wholeField<Name extends Exclude<keyof Note, "functions" | "criteria">>(
  name: Name,
): Field<NonNullable<Note[Name]>> {
  return {
    id: name,
    isOwn: name === "ownPoints" || name === "ownComment",
    get: (note) => note[name] ?? undefined,
    set: (note, value) => ({ ...note, [name]: value }),
  };
}

export function functionField<Part extends keyof OfFunction>(
  name: string,
  part: Part,
): Field<NonNullable<OfFunction[Part]>> {
  return {
    id: `${name}/${part}`,
    get: (note) => note.functions?.[name]?.[part] ?? undefined,
    set: (note, value) => ({
      ...note,
      functions: { ...note.functions, [name]: { ...note.functions?.[name], [part]: value } },
    }),
  };
}

export function criterionField(name: string): Field<number> {
  return {
    id: `criteria/${name}`,
    get: (note) => note.criteria?.[name],
    set: (note, value) => ({ ...note, criteria: { ...note.criteria, [name]: value! } }),
  };
}

const noteOf = ({ corrections }: MarkingRecord, { key }: Pupil): Note =>
  corrections.find((each) => each.key === key)?.note ?? {};

const pruned = (note: Note): Note => withEdits({}, note, {});

/** In the order of the class. */
function sharing(field: Field<unknown>, pupil: Pupil, all: readonly Pupil[]): Pupil[] {
  if (field.isOwn || pupil.partners.length === 0) return [pupil];
  return all.filter(({ key, name }) => key === pupil.key || pupil.partners.includes(name));
}

/** The pupil's own, or else a partner's, as in their mark. */
export function valueFor<Value>(
  record: MarkingRecord,
  all: readonly Pupil[],
  pupil: Pupil,
  field: Field<Value>,
): Value | undefined {
  return [pupil, ...sharing(field, pupil, all)].map((each) => field.get(noteOf(record, each)))
    .find((value) => value !== undefined);
}

/** What partners share is kept once, in the note of the first. */
export function withValue<Value>(
  record: MarkingRecord,
  all: readonly Pupil[],
  pupil: Pupil,
  field: Field<Value>,
  value: Value | undefined,
): MarkingRecord {
  return sharing(field, pupil, all).reduce((record, each, index) => {
    const work = each.own.map(({ submission }) => submission.id);
    const note = field.set(noteOf(record, each), index === 0 ? value : undefined);
    return withNote(record, { key: each.key, name: each.name, work }, pruned(note));
  }, record);
}

/** Each line that has been written in this field, the most used first. */
export function usedComments({ corrections }: MarkingRecord, field: Field<string>): string[] {
  const lines = corrections.flatMap(({ note }) => field.get(note)?.split("\n") ?? [])
    .map((line) => line.trim()).filter(Boolean);
  return [...Map.groupBy(lines, (line) => line)]
    .sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || a.localeCompare(b))
    .map(([line]) => line);
}

export function withTerms(record: MarkingRecord, changes: Partial<Terms>): MarkingRecord {
  return { ...record, terms: { ...record.terms, ...changes } };
}

/** The points that it gave go with it. */
export function withoutCriterion(record: MarkingRecord, name: string): MarkingRecord {
  const { [name]: _, ...criteria } = record.terms.criteria ?? {};
  return record.corrections.reduce(
    (record, { note, ...owner }) =>
      withNote(record, owner, pruned(criterionField(name).set(note, undefined))),
    withTerms(record, { criteria }),
  );
}
