// The marks of a record. No pupil's code is run, so a page can ask at each key.
import { markAll, type Result } from "../marks.ts";
import { type Pupil, pupilsOf } from "../pupils.ts";
import { type Scheme, schemeOf } from "../sheets/scheme.ts";
import { assessmentsOf } from "./assessing.ts";
import type { Marker, MarkingRecord } from "./record.ts";
import { type Matched, matched } from "./sheets.ts";

export interface Results {
  readonly scheme: Scheme;
  readonly matching: Matched;
  readonly pupils: readonly Pupil[];
  /** A pupil whose work is still to be assessed is left out. */
  readonly results: readonly Result[];
  readonly isComplete: boolean;
}

export function resultsOf(marker: Marker, record: MarkingRecord): Results {
  const matching = matched(record);
  const scheme = schemeOf(marker.project, record.terms);
  const assessments = assessmentsOf(marker, record);
  const pupils = pupilsOf(assessments, matching)
    .filter(({ shared }, index) => shared.length === matching.pupils[index].shared.length);
  const notes = new Map(matching.record.corrections.map(({ key, note }) => [key, note]));
  const results = markAll(pupils, scheme, notes);
  const isComplete = assessments.length === record.work.length;
  return { scheme, matching, pupils, results, isComplete };
}
