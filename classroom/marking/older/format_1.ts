// Migrates a marking in format 1. There, a piece of work and a pupil had keys made of their names,
// `owners.seen` said who each piece went to, and partners shared their notes as marks were made.
import * as v from "valibot";
import { digest } from "../../digest.ts";
import { withPair } from "../class/answers.ts";
import { classOf } from "../class/members.ts";
import type { Version } from "../class/versions.ts";
import { isNamesake, isSameName, namesAgree, withoutNumber } from "../collecting/names.ts";
import { withRosters } from "../intake/plan.ts";
import {
  criterionField,
  type Field,
  FIELDS,
  functionComment,
  functionPoints,
} from "../record/fields.ts";
import { lastMarksOf } from "../record/mark_changes.ts";
import { correctionOf, type Value } from "../record/notes.ts";
import {
  FORMAT,
  type HandIn,
  type Marker,
  type MarkingRecord,
  type Person,
} from "../record/record.ts";
import { resultsOf } from "../record/results.ts";
import {
  amount,
  byName,
  COMMON,
  files,
  moodle,
  sheet,
  signed,
  terms,
  texts,
} from "../record/shapes.ts";
import { classListOf, FILES, sheetFile } from "../record/sheets.ts";
import { revived } from "../record/stored_assessment.ts";
import { membersOfGroup, readWorksheet } from "../sheets/moodle.ts";
import { schemeOf } from "../sheets/scheme.ts";

const NOTE = v.partial(v.object({
  points: signed,
  comment: v.string(),
  mark: amount,
  ownPoints: signed,
  ownComment: v.string(),
  functions: byName(v.partial(v.object({ points: amount, comment: v.string() }))),
  criteria: byName(amount),
  /** What was given before the pupil had a partner. */
  unshared: byName(v.boolean()),
}));
const corrections = v.array(v.object({ key: v.string(), name: v.string(), note: NOTE }));

export const FORMAT_1 = v.object({
  format: v.literal(1),
  ...COMMON,
  corrections,
  owners: v.object({
    answers: byName(texts),
    names: byName(v.string()),
    seen: byName(v.object({ name: v.string(), keys: texts })),
  }),
  seen: v.object({ schemes: byName(terms), notes: byName(corrections), files: byName(sheet) }),
  work: v.array(v.object({
    submission: v.object({
      id: v.string(),
      name: v.string(),
      written: v.string(),
      place: v.string(),
      arrival: v.optional(amount),
      moodle,
    }),
    files,
  })),
});

type Old = v.InferOutput<typeof FORMAT_1>;
type OldNote = v.InferOutput<typeof NOTE>;

/** The people and the hand-ins, with the old keys for ids: the sheets on the disk refer to them. */
function peopleAndWork({ owners, work, worksheet, classList, corrections }: Old) {
  const people = new Map<string, Person>();
  function add(id: string, name: string, more: Partial<Person> = {}): void {
    people.set(id, { id, name, ...people.get(id), ...more });
  }
  const listed = classList
    ? Object.keys(owners.names).filter((key) => key.startsWith("list:"))
    : [];
  listed.toSorted().forEach((key, row) => {
    const name = / #\d+$/.test(key) ? withoutNumber(owners.names[key]) : owners.names[key];
    add(key, name, { listed: { row, team: row } });
  });

  /** One name on some work: a pupil of its own, or given to others by the teacher or by the list. */
  function claim(id: string, name: string, moodle: Person["moodle"]): string[] {
    const keys = owners.seen[id]?.keys ?? [id], isAnswered = id in owners.answers;
    for (const key of keys.filter((key) => key !== id)) {
      add(key, withoutNumber(owners.names[key] ?? owners.seen[key]?.name ?? name));
    }
    if (keys.includes(id)) {
      const isInDoubt = / #\d+$/.test(id) || undefined;
      add(id, name, { name, moodle, isInDoubt, answer: isAnswered ? [] : undefined });
      return keys;
    }
    const isCalledSo = isAnswered ? isSameName : namesAgree;
    const author = keys.find((key) => isCalledSo(people.get(key)!.name, name));
    if (moodle && author && !people.get(author)!.moodle) add(author, name, { moodle });
    if (!isAnswered) return keys;
    add(id, name, { moodle: author ? undefined : moodle, answer: keys });
    return [id];
  }

  const rows = worksheet && readWorksheet(sheetFile(worksheet));
  const handIns = work.map(({ submission, files }): HandIn => {
    const { id, written, place, arrival = 0, moodle } = submission;
    const name = isNamesake(written) ? submission.name : withoutNumber(submission.name);
    const group = (rows && moodle ? membersOfGroup(rows, name) : [])
      .filter((row) => `participant:${row.id}` in owners.seen);
    const isGroups = group.length > 0 && !(id in owners.answers) &&
      (moodle!.id || group.length === 1);
    const authors = !isGroups ? claim(id, name, moodle) : group.flatMap((row) => {
      const prefix = `${row.name.replaceAll("_", " ")}_${row.id}_assignsubmission_file/`;
      return claim(`participant:${row.id}`, row.name, { id: row.id, prefix });
    });
    const source = place.split("/").at(-1)!;
    return {
      id: digest(id),
      name,
      source,
      date: arrival,
      moodle,
      files,
      owners: [...new Set(authors)],
    };
  });
  for (const { key, name } of corrections) add(key, name);
  return { people: [...people.values()], handIns };
}

function valuesIn(note: OldNote, isForPartner = false): [Field, Value][] {
  const part = <Name extends keyof OldNote>(name: Name) =>
    isForPartner && (note.unshared?.[name] || name.startsWith("own")) ? undefined : note[name];
  const all: [Field, Value | undefined][] = [
    ...Object.values(FIELDS).map((field): [Field, Value | undefined] => [field, part(field.id)]),
    ...Object.entries(part("criteria") ?? {}).map((
      [name, points],
    ): [Field, Value] => [criterionField(name), points]),
    ...Object.entries(part("functions") ?? {}).flatMap((
      [name, { points, comment }],
    ): [Field, Value | undefined][] => [[functionPoints(name), points], [
      functionComment(name),
      comment,
    ]]),
  ];
  return all.filter((each): each is [Field, Value] => each[1] !== undefined);
}

/** The marking as format 1 marked it: by its stored assessments, and by each author's last work. */
function asItWas(old: Old, record: MarkingRecord, marker: Marker) {
  const { resolve } = classOf(record), names = marker.project.exercises.map(({ name }) => name);
  const byAuthors = Map.groupBy(record.handIns, ({ owners }) => resolve(owners).sort().join());
  const last = [...byAuthors.values()].flatMap((all) =>
    all.filter(({ date }) => all.every((each) => each.date <= date))
  );
  const byFiles = new Map(
    Object.entries(old.assessments).map(([key, found]) => [key.split("-").at(-1), found]),
  );
  const versions = new Map(last.flatMap((handIn): [string, Version][] => {
    const found = byFiles.get(digest(JSON.stringify(handIn.files)));
    const assessment = found && revived(marker.project, handIn, found);
    const isOfProject = assessment?.functions.map(({ exercise }) =>
      exercise?.name
    ).join() === names.join();
    return isOfProject ? [[handIn.id, { handIn, assessment: assessment! }]] : [];
  }));
  return resultsOf(marker, { ...record, handIns: last }, versions);
}

export function fromFormat1(old: Old, marker: Marker): MarkingRecord {
  const { project, language, terms, pieces, classList, worksheet, seen: { schemes } } = old;
  const start: MarkingRecord = {
    format: FORMAT,
    project,
    id: digest(JSON.stringify([project.id, old.work])),
    name: old.work[0]?.submission.place.split("/").at(-1) ?? "",
    language,
    terms,
    ...peopleAndWork(old),
    // Their values come below. Until then, this keeps the pupils who have nothing else.
    notes: Object.fromEntries(old.corrections.map(({ key }) => [key, { comment: { value: "" } }])),
    seen: {
      files: old.seen.files,
      schemes: { ...schemes, [FILES.notes]: schemes[FILES.scheme] ?? terms },
      notes: {},
    },
    settled: old.settled,
    changedAt: {},
    pieces,
    assessments: {},
  };
  let record = withRosters(start, {
    classList: classList && sheetFile(classList),
    worksheet: worksheet && sheetFile(worksheet),
  });
  // Any word that two rows of the list shared made them a team.
  for (const { rows } of classListOf(record)?.unsure ?? []) {
    const team = record.people.filter(({ listed }) => listed && rows.includes(listed.row));
    record = withPair(record, team.map(({ id }) => id));
  }

  const { byKey } = classOf(record), scheme = schemeOf(marker.project, terms);
  const pupils = new Map(asItWas(old, record, marker).pupils.map((each) => [each.key, each]));
  const contextOf = (key: string) => ({
    partners: pupils.get(key)?.partnerKeys ?? byKey.get(key)?.team.filter((id) => id !== key) ?? [],
    handIn: (pupils.get(key)?.counted?.handIn ?? byKey.get(key)?.handIns.at(-1))?.id ?? "",
  });
  const oldNotes = new Map(old.corrections.map(({ key, note }) => [key, note]));
  const notes = record.people.flatMap(({ id }) => {
    const { partners, handIn } = contextOf(id);
    const values = [...partners.toReversed(), id].flatMap((key) =>
      valuesIn(oldNotes.get(key) ?? {}, key !== id).map((given) => [key, ...given] as const)
    ).map(([key, field, value]) => {
      // A function's or a criterion's points were cut down to its weight.
      const most = field.id in FIELDS ? Infinity : field.most?.(scheme) || 1;
      const kept = typeof value === "number" ? Math.min(value, most) : value;
      const correction = correctionOf(kept, field, scheme, handIn)!;
      return [field.id, key === id ? correction : { ...correction, through: key }] as const;
    });
    return values.length > 0 ? [[id, Object.fromEntries(values)] as const] : [];
  });
  const rows = Object.entries(old.seen.notes).map(([sheet, all]) => [
    sheet,
    all.filter(({ key }) => record.people.some(({ id }) => id === key)).map((
      { key, name, note },
    ) => ({
      name,
      pupil: key,
      ...contextOf(key),
      cells: Object.fromEntries(valuesIn(note).map(([{ id }, value]) => [id, value])),
    })),
  ]);
  record = {
    ...record,
    notes: Object.fromEntries(notes),
    seen: { ...record.seen, notes: Object.fromEntries(rows) },
  };
  const before = asItWas(old, record, marker);
  return { ...record, lastMarks: before.isComplete ? lastMarksOf(before) : undefined };
}
