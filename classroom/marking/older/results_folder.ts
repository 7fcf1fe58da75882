// Migrates an output folder that has results and sheets, but no record and so none of the work.
import * as v from "valibot";
import type { Language } from "../../../games/language.ts";
import { digest } from "../../digest.ts";
import { type Marker, type MarkingRecord, newRecord } from "../record/record.ts";
import { copiesOf, type Copy, FILES, withSeenFile } from "../record/sheets.ts";
import { readScheme } from "../sheets/scheme.ts";

const RESULTS = v.object({
  game: v.optional(v.string()),
  fingerprint: v.optional(v.string()),
  scale: v.optional(v.pipe(v.number(), v.gtValue(0))),
  submissions: v.array(
    v.object({ name: v.string(), mark: v.nullish(v.number()), page: v.string() }),
  ),
});

export type EarlierResults = v.InferOutput<typeof RESULTS>;

export function readEarlierResults(bytes: Uint8Array): EarlierResults {
  return v.parse(RESULTS, JSON.parse(new TextDecoder().decode(bytes)));
}

/** Its pupils wait for their work, and each row of teacher.csv stays with the one it names. */
export function fromResults(
  { game, fingerprint, submissions, ...results }: EarlierResults,
  sheets: readonly Copy[],
  marker: Marker,
  language: Language,
): MarkingRecord {
  const fresh = newRecord(marker, language),
    file = sheets.find(({ name }) => name === FILES.scheme);
  const written = file ? readScheme(file, marker.project).terms : fresh.terms;
  // --scale was not written in the scheme, and left its other numbers as they were.
  const terms = { ...written, scale: results.scale ?? written.scale };
  const people = submissions.map(({ name }) => ({ id: digest(`result ${name}`), name }));
  const marks = submissions.flatMap(({ mark }, at) =>
    typeof mark === "number" ? [[people[at].id, mark]] : []
  );
  const record: MarkingRecord = {
    ...fresh,
    project: {
      ...fresh.project,
      id: game ?? fresh.project.id,
      fingerprint: fingerprint ?? fresh.project.fingerprint,
    },
    terms,
    people,
    seen: { ...fresh.seen, schemes: { [FILES.scheme]: written, [FILES.notes]: terms } },
    lastMarks: { scale: terms.scale, marks: Object.fromEntries(marks) },
  };
  // Its answers are about work that was not kept, so the questions are asked again.
  return copiesOf(FILES.owners, sheets).reduce(withSeenFile, record);
}
