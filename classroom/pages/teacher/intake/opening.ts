// The record that a pile starts from, when it does not simply join the open marking.
import { toBase64 } from "@exodus/bytes/base64.js";
import type { Language } from "../../../../games/language.ts";
import { fromResults } from "../../../marking/older/results_folder.ts";
import { merged } from "../../../marking/record/merging.ts";
import { type Marker, type MarkingRecord, newRecord } from "../../../marking/record/record.ts";
import { keptRecord } from "../marking/keeping.ts";
import type { Pile } from "./pile.ts";
import { markerFor } from "./taking.ts";

export interface Opened {
  readonly marker: Marker;
  readonly record: MarkingRecord;
}

export async function resumed(id: string): Promise<Opened> {
  const stored = await keptRecord(id), marker = markerFor(stored.project);
  return { marker, record: { ...stored.open(marker), id } };
}

/** A dropped record's assessments are not trusted: its work is marked again. */
export function inPile(pile: Pile, marker: Marker, language: Language): MarkingRecord {
  if (pile.record) return { ...pile.record.open(marker), assessments: {} };
  return pile.earlier
    ? fromResults(pile.earlier, pile.sheets, marker, language)
    : newRecord(marker, language);
}

/** One marking from the copy that this browser holds and the one that was dropped. */
export function joined(ours: Opened, theirs: Opened): Opened {
  const record = merged(ours.record, theirs.record);
  return { record, marker: record.project === ours.record.project ? ours.marker : theirs.marker };
}

/** A sheet that its own record knows as it is holds no edit, however old it is. */
export function withEditedSheets(pile: Pile, { seen }: MarkingRecord): Pile {
  const sheets = pile.sheets.filter(({ name, bytes }) =>
    seen.files[name]?.base64 !== toBase64(bytes)
  );
  return { ...pile, sheets };
}
