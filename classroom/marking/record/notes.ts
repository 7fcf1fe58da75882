// Reads and writes the teacher's corrections. Each belongs to a pupil: what partners share is
// written to each of them, so nothing moves when a pair is made.
import { classOf, type Member } from "../class/members.ts";
import { rounded } from "../points.ts";
import type { Scheme } from "../sheets/scheme.ts";
import type { Field } from "./fields.ts";
import type { Correction, MarkingRecord, Note } from "./record.ts";

/** As the teacher types it: a comment, or points on the scheme's scale. */
export type Value = number | string;

/** With what was given to their work while it stood under another name. Their own numbers win. */
function withAliases({ notes }: MarkingRecord, { key, aliases }: Member): Note {
  const note: Record<string, Correction> = { ...notes[key] };
  for (const [field, given] of aliases.flatMap((id) => Object.entries(notes[id] ?? {}))) {
    const own = note[field];
    if (!own) note[field] = given;
    else if (typeof own.value === "string" && !own.value.includes(String(given.value))) {
      note[field] = { ...own, value: `${own.value}\n${given.value}` };
    }
  }
  return note;
}

/** A pupil's note: all that was given to them, less what came through someone who is no partner. */
export function noteOf(record: MarkingRecord, member: Member): Note {
  const isPartner = (id: string): boolean =>
    classOf(record).resolve([id]).some((key) => member.associates.includes(key));
  return Object.fromEntries(
    Object.entries(withAliases(record, member))
      .filter(([, { through }]) => !through || isPartner(through)),
  );
}

export function valueOf(
  correction: Correction | undefined,
  field: Field,
  scheme: Scheme,
): Value | undefined {
  const value = correction?.value;
  return typeof value === "number" ? rounded(value * field.most!(scheme)) : value;
}

/** `handIn` is the one that counts for the pupil, or "". */
export function correctionOf(
  value: Value | undefined,
  field: Field,
  scheme: Scheme,
  handIn: string,
): Correction | undefined {
  if (value === undefined) return undefined;
  return {
    value: typeof value === "number" ? value / (field.most!(scheme) || 1) : value,
    ...field.namesHandIn && { handIn },
  };
}

/** Sets or clears one field for a pupil and for the partners who share it, and for nobody else. */
export function withCorrection(
  record: MarkingRecord,
  ids: readonly [pupil: string, ...partners: string[]],
  { id: field }: Pick<Field, "id">,
  correction: Correction | undefined,
): MarkingRecord {
  const notes = { ...record.notes }, { members, byKey } = classOf(record);
  function put(id: string, given: Correction | undefined): void {
    const { [field]: _, ...rest } = notes[id] ?? {};
    notes[id] = given ? { ...rest, [field]: given } : rest;
    if (Object.keys(notes[id]).length === 0) delete notes[id];
  }
  // What came with their work would show through. Its other authors keep it.
  const aliases = ids.flatMap((id) => byKey.get(id)?.aliases ?? []);
  for (const alias of aliases.filter((id) => notes[id]?.[field])) {
    for (const member of members.filter((each) => each.aliases.includes(alias))) {
      put(member.key, withAliases(record, member)[field]);
    }
    put(alias, undefined);
  }
  const [pupil, ...partners] = ids;
  put(pupil, correction);
  for (const id of partners) put(id, correction && { ...correction, through: pupil });
  return { ...record, notes };
}

/** The pupil, and the partners who have the same value: one that differs was given to them alone. */
export function sharersOf(
  record: MarkingRecord,
  field: Field,
  key: string,
  partners: readonly string[],
): [pupil: string, ...partners: string[]] {
  const { byKey } = classOf(record);
  const held = (id: string) => noteOf(record, byKey.get(id)!)[field.id]?.value;
  if (field.isOwn || !byKey.has(key)) return [key];
  return [key, ...partners.filter((id) => byKey.has(id) && held(id) === held(key))];
}

/** Each line that has been written in this field, the most used first. */
export function usedComments({ notes }: MarkingRecord, field: Field): string[] {
  const lines = Object.values(notes)
    .flatMap((note) => String(note[field.id]?.value ?? "").split("\n"))
    .map((line) => line.trim()).filter(Boolean);
  return [...Map.groupBy(lines, (line) => line)]
    .sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || a.localeCompare(b))
    .map(([line]) => line);
}
