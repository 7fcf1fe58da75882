// Reads what an output folder already holds.
import { join } from "node:path";
import { exists } from "../../../common/deno/programs.ts";
import { because } from "../../../common/failure.ts";
import type { EarlierResults } from "../../marking/mark_class.ts";
import { LOOKALIKE, readEarlierResults, SHEET } from "../../marking/output_folder.ts";
import { readRecord } from "../../marking/record/file.ts";
import type { MarkingRecord } from "../../marking/record/record.ts";
import type { Copy } from "../../marking/record/scheme_edits.ts";
import { FILES } from "../../marking/record/sheets.ts";
import { checkSheetSize, type SheetFile } from "../../marking/sheets/csv.ts";
import { asCsv } from "../../marking/sheets/workbook.ts";

export function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw because({ fr: `Impossible de lire ${path}`, en: `Cannot read ${path}` }, error);
  }
}

export function sheetAt(path: string): Promise<SheetFile> {
  return asCsv(reading(path, () => {
    checkSheetSize(Deno.statSync(path).size);
    return { path, bytes: Deno.readFileSync(path) };
  }));
}

export function recordAt(path: string): MarkingRecord {
  return readRecord({ path, bytes: reading(path, () => Deno.readFileSync(path)) });
}

function namesIn(out: string): string[] {
  if (!exists(join(out, "."))) return [];
  return reading(out, () => [...Deno.readDirSync(out)].map(({ name }) => name).sort());
}

/** Each CSV comes before its workbooks. */
export function sheetsIn(out: string): Promise<Copy[]> {
  const names = namesIn(out).filter((name) => SHEET.test(name));
  return Promise.all(
    names.map(async (name) => ({ ...await sheetAt(join(out, name)), name: name.toLowerCase() })),
  );
}

export function unreadSheetsIn(out: string): string[] {
  return namesIn(out).filter((name) => LOOKALIKE.test(name) && !SHEET.test(name));
}

export function earlierResults(out: string): EarlierResults | undefined {
  try {
    return readEarlierResults(Deno.readFileSync(join(out, FILES.results)));
  } catch {
    return undefined; // There was no earlier run.
  }
}

export const holdsResults = (folder: string): boolean => earlierResults(folder) !== undefined;

/** earlier/marking-1.json for marking.json, or the next number that is free. */
export function placeToKeep(out: string, name: string): string {
  for (let number = 1;; number++) {
    const place = `earlier/${name.replace(".", `-${number}.`)}`;
    if (!exists(join(out, place))) return place;
  }
}
