// Takes into a record what the teacher changed in the sheets of its folder. An edit in a sheet
// wins over the record. What the sheet still holds as it was written does not.
import type { Project } from "../../project/types.ts";
import type { Translated } from "../../../games/language.ts";
import type { SheetFile } from "../sheets/csv.ts";
import { withHandInEdits } from "../sheets/hand_ins_sheet.ts";
import { withOwnerEdits } from "../sheets/owners_sheet.ts";
import { readScheme, schemeOf } from "../sheets/scheme.ts";
import { withNewRows, withNoteEdits } from "./note_edits.ts";
import type { Marker, MarkingRecord } from "./record.ts";
import { resultsOf } from "./results.ts";
import { checkTerms, type Edited, withSchemeEdits } from "./scheme_edits.ts";
import { copiesOf, type Copy, FILES } from "./sheets.ts";
import { rescaled } from "./terms.ts";

/** What the call itself asks for. It comes after the sheets. */
export interface SchemeFlags {
  readonly scheme?: SheetFile;
  readonly scale?: number;
  readonly rounding?: number;
}

function withFlags(project: Project, record: MarkingRecord, flags: SchemeFlags): Edited {
  const chosen = flags.scheme && readScheme(flags.scheme, project);
  if (chosen) checkTerms(project, chosen.terms, flags.scheme!.path);
  const start = chosen?.terms ?? record.terms;
  const terms = {
    ...rescaled(start, flags.scale ?? start.scale),
    rounding: flags.rounding ?? start.rounding,
  };
  checkTerms(project, terms, FILES.scheme);
  return { record: { ...record, terms }, alerts: chosen?.alerts ?? [] };
}

export interface Editing extends Edited {
  /** Reads what may name the newcomers: the answers in owners.csv. */
  afterIntake(record: MarkingRecord): MarkingRecord;
  /** Reads the rows of teacher.csv that Récré did not write, once their pupils' work is known. */
  afterMarking(record: MarkingRecord): MarkingRecord;
}

/**
 * The edits are about the marking as it was when the sheets were written, so they are read before
 * any work comes in. In `sheets`, each CSV is before its workbooks.
 */
export function withSheets(
  marker: Marker,
  start: MarkingRecord,
  sheets: readonly Copy[],
  flags: SchemeFlags = {},
): Editing {
  const { project } = marker, notes = copiesOf(FILES.notes, sheets);
  const inSheets = withSchemeEdits(
    project,
    start,
    flags.scheme ? [] : copiesOf(FILES.scheme, sheets),
  );
  const called = withFlags(project, inSheets.record, flags);

  // Points were typed by the scheme that their author last saw, or has just set.
  const written = start.seen.schemes[FILES.notes];
  const isSetInSheet = inSheets.record.terms !== start.terms;
  const typedTerms = !written
    ? called.record.terms
    : isSetInSheet
    ? inSheets.record.terms
    : written;
  const typedBy = schemeOf(project, typedTerms);
  const noted = withNoteEdits(called.record, typedBy, notes);
  const isRescaled = written && written.scale !== typedTerms.scale && noted.onScale.length > 0;
  return {
    record: copiesOf(FILES.handIns, sheets).reduce(withHandInEdits, noted.record),
    alerts: [
      ...inSheets.alerts,
      ...called.alerts,
      ...noted.alerts,
      ...isRescaled ? [asTyped(typedTerms.scale, noted.onScale.join(", "))] : [],
    ],
    afterIntake: (record) => copiesOf(FILES.owners, sheets).reduce(withOwnerEdits, record),
    afterMarking: (record) =>
      notes.length > 0 ? withNewRows(resultsOf(marker, record), typedBy, notes) : record,
  };
}

const asTyped = (scale: number, names: string): Translated => ({
  fr:
    `Vous avez changé à la fois la note maximale et teacher.csv : ce que vous venez d'y saisir est pris sur ${scale}. Est-ce bien cela pour ${names} ?`,
  en:
    `You changed both the scale and teacher.csv: what you have just typed there is taken out of ${scale}. Is that right for ${names}?`,
});
