// What every tab of the teacher's page is given.
import type { Project } from "../../project/types.ts";
import type { Language } from "../../../games/language.ts";
import type { Entry } from "../../work/files/entries.ts";
import { slugOf } from "../../marking/collecting/names.ts";
import type { Marker, MarkingRecord } from "../../marking/record/record.ts";
import type { Results } from "../../marking/record/results.ts";

export interface CurrentMarking {
  readonly language: Language;
  readonly project: Project;
  readonly marker: Marker;
  readonly record: MarkingRecord;
  /** `isComplete` is false while work is being marked. */
  readonly results: Results;
  /** Names are replaced, and no points may be shown: see `projected.ts`. */
  readonly isProjected?: boolean;
  /** The same text, with no name that is hidden. */
  mask?(text: string): string;
  /** It is saved, and can be undone. Changes that follow one another under one label are one step. */
  change(next: (record: MarkingRecord) => MarkingRecord, label?: string): void;
  /** Takes in files, as a drop on the page does. */
  take(entries: readonly Entry[]): void;
}

/** A download's name, after the marking's: "1g2-grades.csv". */
export function downloadName({ name }: MarkingRecord, file: string): string {
  return /[\p{L}\p{N}]/u.test(name) ? `${slugOf(name)}-${file}` : file;
}
