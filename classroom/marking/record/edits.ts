// Takes into a record the sheets of its folder, and what the call itself asks for.
import { translated } from "../../../common/language.ts";
import type { Project } from "../../project/types.ts";
import type { Translated } from "../../../games/language.ts";
import { isNamesake } from "../collecting/names.ts";
import { numberText, type SheetFile } from "../sheets/csv.ts";
import { OWNERS_FILE, readOwners } from "../sheets/owners_sheet.ts";
import { readScheme } from "../sheets/scheme.ts";
import { isOnScale, withScale } from "./corrections.ts";
import { withNoteEdits } from "./note_edits.ts";
import type { MarkingRecord } from "./record.ts";
import { checkTerms, type Copy, type Edited, withSchemeEdits } from "./scheme_edits.ts";
import { FILES, matched, storedSheet } from "./sheets.ts";
import { editsIn } from "./three_way.ts";

const WORDS = translated({
  carried: (from: string, to: string) =>
    `La note passe de ${from} à ${to} points : vos points et vos notes imposées ont suivi, en proportion.`,
  asTyped: (scale: string, names: string) =>
    `Vous avez changé à la fois la note maximale et teacher.csv : ce que vous venez d'y saisir est pris sur ${scale}. Est-ce bien cela pour ${names} ?`,
  namesakes: (names: string) =>
    `teacher.csv ne dit pas de quel travail parlait chaque ligne d'homonyme. Vérifiez : ${names}.`,
}, {
  carried: (from, to) =>
    `The mark goes from ${from} to ${to} points: your points and fixed marks have followed, in proportion.`,
  asTyped: (scale, names) =>
    `You changed both the scale and teacher.csv: what you have just typed there is taken out of ${scale}. Is that right for ${names}?`,
  namesakes: (names) =>
    `teacher.csv does not say which work each namesake's row was about. Check: ${names}.`,
});

const inBoth = (say: (language: "fr" | "en") => string): Translated => ({
  fr: say("fr"),
  en: say("en"),
});

export interface Edits {
  /** From the output folder: scheme, teacher and owners, each CSV before its workbook. */
  readonly sheets: readonly Copy[];
  /** In a folder with results and no record: the scale of those results. */
  readonly earlierScale?: number;
  /** These come after the sheets. */
  readonly scheme?: SheetFile;
  readonly scale?: number;
  readonly rounding?: number;
}

const copiesOf = (sheet: string, { sheets }: Edits): Copy[] =>
  sheets.filter(({ name }) => name.split(".")[0] === sheet.split(".")[0]);

function withOwnerEdits(record: MarkingRecord, copies: readonly Copy[]): MarkingRecord {
  return copies.reduce((record, copy) => {
    const sheet = storedSheet(copy), { seen } = record;
    if (sheet.base64 === seen.files[copy.name]?.base64) return record;
    const owners = readOwners(copy, matched(record).owners);
    return { ...record, owners, seen: { ...seen, files: { ...seen.files, [copy.name]: sheet } } };
  }, record);
}

function withCall(project: Project, start: MarkingRecord, edits: Edits): Edited {
  const chosen = edits.scheme && readScheme(edits.scheme, project);
  let record = start;
  if (chosen) {
    checkTerms(project, chosen.terms, edits.scheme!.path);
    record = { ...withScale(record, chosen.terms.scale), terms: chosen.terms };
  }
  const { scale = record.terms.scale, rounding = record.terms.rounding, earlierScale } = edits;
  // Before there were records, --scale left the scheme's other numbers as they were.
  record = scale === earlierScale
    ? { ...record, terms: { ...record.terms, scale } }
    : withScale(record, scale);
  record = { ...record, terms: { ...record.terms, rounding } };
  checkTerms(project, record.terms, FILES.scheme);
  return { record, alerts: chosen?.alerts ?? [] };
}

/** An edit in a sheet wins over the record. What the sheet still holds as it was written does not. */
export function withSheets(project: Project, start: MarkingRecord, edits: Edits): Edited {
  const inSheets = withSchemeEdits(
    project,
    start,
    edits.scheme ? [] : copiesOf(FILES.scheme, edits),
  );
  const called = withCall(project, inSheets.record, edits);
  const { scale } = called.record.terms;

  // teacher.csv was typed on the scale that its author last saw, or has just set, in the scheme.
  const written = start.seen.schemes[FILES.scheme]?.scale;
  const isSetInSheet = written !== undefined && inSheets.record.terms.scale !== start.terms.scale;
  const typedScale = isSetInSheet
    ? inSheets.record.terms.scale
    : written ?? edits.earlierScale ?? scale;
  const { record: before, pupils } = matched(
    withOwnerEdits(withScale(called.record, typedScale), copiesOf(OWNERS_FILE, edits)),
  );
  const noted = withNoteEdits(project, before, pupils, copiesOf(FILES.notes, edits));
  const record = { ...withScale(noted.record, scale), terms: called.record.terms };

  const alerts = [...inSheets.alerts, ...called.alerts, ...noted.alerts];
  const from = written === undefined ? typedScale : start.terms.scale;
  const carried = isSetInSheet ? start.corrections : record.corrections;
  if (from !== scale && carried.some(({ note }) => isOnScale(note))) {
    alerts.push(
      inBoth((each) => WORDS[each].carried(numberText(from, each), numberText(scale, each))),
    );
  }
  const typed = noted.record.corrections.filter(({ key, note }) =>
    [...editsIn(before.corrections.find((each) => each.key === key)?.note, note)]
      .some(([at, value]) => typeof value === "number" && !at.startsWith("/functions"))
  ).map(({ name }) => name).join(", ");
  if (isSetInSheet && typed) {
    alerts.push(inBoth((each) => WORDS[each].asTyped(numberText(typedScale, each), typed)));
  }
  const stem = (name: string): string => name.replace(/ \(\d+\)$/, "");
  const namesakes = record.corrections.map(({ name }) => name).filter((name) =>
    pupils.some((pupil) => isNamesake(pupil.name) && stem(pupil.name) === stem(name))
  ).join(", ");
  if (edits.earlierScale !== undefined && namesakes) {
    alerts.push(inBoth((each) => WORDS[each].namesakes(namesakes)));
  }
  return { record, alerts };
}
