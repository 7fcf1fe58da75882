// What every tab of the teacher's page is given.
import type { Project } from "../../project/types.ts";
import type { Language } from "../../../games/language.ts";
import type { Marker, MarkingRecord } from "../../marking/record/record.ts";
import type { Results } from "../../marking/record/results.ts";

export interface Desk {
  readonly language: Language;
  readonly project: Project;
  readonly marker: Marker;
  /** Its corrections are under the pupils' present keys. */
  readonly record: MarkingRecord;
  /** `isComplete` is false while work is being marked. */
  readonly results: Results;
  /** It is saved, and can be undone. Changes that follow one another under one label are one step. */
  change(next: (record: MarkingRecord) => MarkingRecord, label?: string): void;
}
