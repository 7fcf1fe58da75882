// What a teacher does to the corrections of a pupil whose mark is in front of them.
import { handInFor, type Result } from "../marks.ts";
import type { Scheme } from "../sheets/scheme.ts";
import type { Field } from "./fields.ts";
import { correctionOf, sharersOf, type Value, withCorrection } from "./notes.ts";
import type { MarkingRecord } from "./record.ts";

/** Gives a value to the pupil and to the partners who share it. Undefined takes it back. */
export function withValue(
  record: MarkingRecord,
  scheme: Scheme,
  { pupil, source }: Result,
  field: Field,
  value: Value | undefined,
): MarkingRecord {
  return withCorrection(
    record,
    sharersOf(record, field, pupil.key, pupil.partnerKeys),
    field,
    correctionOf(value, field, scheme, handInFor(source, field)),
  );
}

/** Keeps for the present work what was given to an earlier version, or drops it. */
export function withOutdated(
  record: MarkingRecord,
  { pupil, source, outdated }: Pick<Result, "pupil" | "source" | "outdated">,
  areKept: boolean,
): MarkingRecord {
  return outdated.reduce((record, { field, correction }) => {
    const handIn = handInFor(source, field);
    if (areKept) return withCorrection(record, [pupil.key], field, { ...correction, handIn });
    // What was given to this very work, under another name, then counts.
    const waiting = pupil.aliases.map((id) => record.notes[id]?.[field.id])
      .find((each) => each?.handIn === handIn);
    return withCorrection(record, [pupil.key], field, waiting);
  }, record);
}
