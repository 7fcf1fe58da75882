// A marking can be worked on in the page and in an output folder. Each part is dated when it
// changes, so that two copies come together with the later of each.
import type { Correction, HandIn, MarkingRecord, Person } from "./record.ts";

const WHOLE = ["project", "name", "language", "classList", "worksheet", "seen", "settled"] as const;

/** The parts that can change apart, by a path of their own. */
function partsOf(record: MarkingRecord): Map<string, unknown> {
  const { weights, ...scale } = record.terms;
  const parts = new Map<string, unknown>(WHOLE.map((name) => [name, record[name]]));
  const add = (kind: string, key: string, part: unknown) => parts.set(`${kind} ${key}`, part);
  parts.set("scale", scale);
  for (const [name, weight] of Object.entries(weights)) add("weight", name, weight);
  for (const person of record.people) add("person", person.id, person);
  for (const handIn of record.handIns) add("handIn", handIn.id, handIn);
  for (const [id, note] of Object.entries(record.notes)) {
    for (const [field, given] of Object.entries(note)) {
      add("note", JSON.stringify([id, field]), given);
    }
  }
  return parts;
}

const inOrder = (_: string, value: unknown): unknown =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
const isSame = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a, inOrder) === JSON.stringify(b, inOrder);

/** `now`, with today's date on each part that differs from `before`. */
export function dated(before: MarkingRecord, now: MarkingRecord): MarkingRecord {
  const [old, parts] = [partsOf(before), partsOf(now)];
  const changedAt = { ...before.changedAt };
  const date = Object.values(changedAt).reduce((next, at) => Math.max(next, at + 1), Date.now());
  for (const path of new Set([...old.keys(), ...parts.keys()])) {
    // A part that a merge brought keeps the date that it came with.
    const brought = now.changedAt[path] ?? 0;
    if (brought > (changedAt[path] ?? 0)) changedAt[path] = brought;
    else if (!isSame(old.get(path), parts.get(path))) changedAt[path] = date;
  }
  return { ...now, changedAt };
}

export function merged(ours: MarkingRecord, theirs: MarkingRecord): MarkingRecord {
  const parts = partsOf(ours), others = partsOf(theirs), changedAt = { ...ours.changedAt };
  for (const path of new Set([...others.keys(), ...Object.keys(theirs.changedAt)])) {
    const [mine = 0, date = 0] = [changedAt[path], theirs.changedAt[path]];
    if (date > mine) changedAt[path] = date;
    if (date > mine || date === mine && !parts.has(path)) parts.set(path, others.get(path));
  }
  const ofKind = <Part>(kind: string): [string, Part][] =>
    [...parts].filter(([path, part]) => path.startsWith(`${kind} `) && part !== undefined)
      .map(([path, part]) => [path.slice(kind.length + 1), part as Part]);
  const notes: Record<string, Record<string, Correction>> = {};
  for (const [key, given] of ofKind<Correction>("note")) {
    const [id, field] = JSON.parse(key);
    (notes[id] ??= {})[field] = given;
  }
  const handIns = ofKind<HandIn>("handIn").map(([, handIn]) => handIn);
  // An undo in one copy may have taken away someone whom the other still needs.
  const people = new Map(ofKind<Person>("person"));
  const needed = new Set([
    ...handIns.flatMap(({ owners }) => owners),
    ...Object.keys(notes),
    ...[...people.values()].flatMap(({ answer = [] }) => answer),
  ]);
  for (const person of [...ours.people, ...theirs.people]) {
    if (needed.has(person.id) && !people.has(person.id)) people.set(person.id, person);
  }
  return {
    ...ours,
    ...Object.fromEntries(WHOLE.map((name) => [name, parts.get(name)])),
    terms: {
      ...parts.get("scale") as MarkingRecord["terms"],
      weights: Object.fromEntries(ofKind("weight")),
    },
    people: [...people.values()],
    handIns,
    notes,
    changedAt,
    pieces: { ...theirs.pieces, ...ours.pieces },
  };
}
