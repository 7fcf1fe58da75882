// Reads what an output folder already holds.
import { basename, join } from "node:path";
import { cannotRead } from "../../../common/failure.ts";
import { type EarlierResults, readEarlierResults } from "../../marking/older/results_folder.ts";
import {
  isRecordFile,
  readRecord,
  RECORD_START,
  type StoredRecord,
} from "../../marking/record/file.ts";
import { type Copy, FILES, LOOKALIKE, SHEET } from "../../marking/record/sheets.ts";
import { checkSheetSize, type SheetFile } from "../../marking/sheets/csv.ts";
import { asCsv } from "../../marking/sheets/workbook.ts";
import type { Language } from "../../../games/language.ts";
import { exists } from "../../../common/deno/files.ts";

export function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw cannotRead(path, error);
  }
}

export function sheetAt(path: string): Promise<SheetFile> {
  return asCsv(reading(path, () => {
    checkSheetSize(Deno.statSync(path).size);
    return { path, bytes: Deno.readFileSync(path) };
  }));
}

export function isRecord(path: string): boolean {
  if (!/\.json$/i.test(path)) return false;
  const start = new Uint8Array(RECORD_START);
  try {
    using file = Deno.openSync(path);
    file.readSync(start);
  } catch { /* Whoever reads it next says why it cannot be read. */ }
  return isRecordFile(basename(path), start);
}

export function recordAt(path: string): StoredRecord {
  return readRecord({ path, bytes: reading(path, () => Deno.readFileSync(path)) });
}

function namesIn(out: string): string[] {
  if (!exists(join(out, "."))) return [];
  return reading(out, () => [...Deno.readDirSync(out)].map(({ name }) => name).sort());
}

/** marking.json, or the one file that the page saved there. */
export function recordIn(out: string): StoredRecord | undefined {
  const saved = namesIn(out).filter((name) => isRecord(join(out, name)));
  const name = saved.length === 1 ? saved[0] : saved.find((each) => each === FILES.record);
  return name === undefined ? undefined : recordAt(join(out, name));
}

/** That of the folder's marking, if it has one that can be read. */
export function languageIn(out: string): Language | undefined {
  try {
    return recordIn(out)?.language;
  } catch {
    return undefined;
  }
}

/** What a marking cannot be made again without, and its marks. */
export function ownFilesIn(out: string): string[] {
  const marks: string[] = [FILES.record, FILES.results, FILES.grades];
  return namesIn(out).filter((name) => SHEET.test(name) || marks.includes(name));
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

/** earlier/scheme-1.csv for scheme.csv, or the next number that is free. */
export function placeToKeep(out: string, name: string): string {
  for (let number = 1;; number++) {
    const place = `earlier/${name.replace(/\.|$/, `-${number}$&`)}`;
    if (!exists(join(out, place))) return place;
  }
}
