// The marks of a record. No pupil's code is run, so a page can ask at each key.
import { classOf, type Member } from "../class/members.ts";
import { type Question, questionsOf } from "../class/questions.ts";
import { type Pupil, pupilsOf, type Version } from "../class/versions.ts";
import { markAll, type Result, worthOf } from "../marks.ts";
import type { Worksheet } from "../sheets/moodle.ts";
import { type Scheme, schemeOf } from "../sheets/scheme.ts";
import { versionsIn } from "./assessing.ts";
import { noteOf } from "./notes.ts";
import { keptHandIns, type Marker, type MarkingRecord } from "./record.ts";
import { worksheetOf } from "./sheets.ts";

export interface Results {
  readonly record: MarkingRecord;
  readonly scheme: Scheme;
  readonly worksheet?: Worksheet;
  readonly members: readonly Member[];
  readonly questions: readonly Question[];
  /** By the hand-in's id. */
  readonly versions: ReadonlyMap<string, Version>;
  /** A pupil whose work is still to be assessed is left out of these two. */
  readonly pupils: readonly Pupil[];
  readonly results: readonly Result[];
  readonly isComplete: boolean;
}

export function resultsOf(
  marker: Marker,
  record: MarkingRecord,
  versions: Results["versions"] = versionsIn(marker, record),
): Results {
  const scheme = schemeOf(marker.project, record.terms), group = classOf(record);
  const pupils = pupilsOf(group, versions, (assessment) => worthOf(assessment, scheme));
  return {
    record,
    scheme,
    worksheet: worksheetOf(record),
    members: group.members,
    questions: questionsOf(record),
    versions,
    pupils,
    results: markAll(pupils, scheme, (pupil) => noteOf(record, pupil)),
    isComplete: keptHandIns(record).every(({ id }) => versions.has(id)),
  };
}
