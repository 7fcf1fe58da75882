// Sorts what the teacher gave: work, sheets, an earlier marking, a project.
import { Failure } from "../../../../common/failure.ts";
import type { Source } from "../../../marking/collecting/submissions.ts";
import { type EarlierResults, readEarlierResults } from "../../../marking/older/results_folder.ts";
import {
  isRecordFile,
  readRecord,
  RECORD_START,
  type StoredRecord,
} from "../../../marking/record/file.ts";
import { type Copy, FILES, LOOKALIKE, SHEET } from "../../../marking/record/sheets.ts";
import { readClassList } from "../../../marking/sheets/class_list.ts";
import { checkSheetSize, type SheetFile } from "../../../marking/sheets/csv.ts";
import { isWorksheet, readWorksheet } from "../../../marking/sheets/moodle.ts";
import { asCsv } from "../../../marking/sheets/workbook.ts";
import type { Entry } from "../../../work/files/entries.ts";
import { looksLikeProject } from "./dropped_project.ts";
import { nameOf, reading } from "./files.ts";

export interface Pile {
  readonly sources: readonly Source[];
  /** Those of the sources that look like a project. Only the teacher can say so: it would be run. */
  readonly projects: readonly Source[];
  readonly sheets: readonly Copy[];
  readonly unread: readonly string[];
  readonly classList?: SheetFile;
  readonly worksheet?: SheetFile;
  readonly record?: StoredRecord;
  readonly earlier?: EarlierResults;
}

export const NO_PILE: Pile = { sources: [], projects: [], sheets: [], unread: [] };

async function sheetOf(entry: Entry): Promise<SheetFile> {
  const bytes = await reading(entry, () => (checkSheetSize(entry.size), entry.read()));
  return asCsv({ path: nameOf(entry), bytes });
}

async function isRecord(entry: Entry): Promise<boolean> {
  if (!/\.json$/i.test(nameOf(entry))) return false;
  return isRecordFile(nameOf(entry), await entry.slice?.(0, RECORD_START));
}

/** A file that a marking wrote, or that the teacher edited there. */
async function withOutput(pile: Pile, entry: Entry): Promise<Pile | undefined> {
  const name = nameOf(entry);
  if (await isRecord(entry)) {
    return { ...pile, record: readRecord({ path: name, bytes: await reading(entry, entry.read) }) };
  }
  if (name === FILES.results) {
    const earlier = await reading(entry, async () => readEarlierResults(await entry.read()));
    return { ...pile, earlier };
  }
  if (SHEET.test(name)) {
    const copy = { ...await sheetOf(entry), name: name.toLowerCase() };
    const sheets = [...pile.sheets.filter((each) => each.name !== copy.name), copy];
    return { ...pile, sheets: sheets.sort((a, b) => a.name.localeCompare(b.name)) };
  }
  if (LOOKALIKE.test(name)) return { ...pile, unread: [...pile.unread, name] };
}

async function withSheet(pile: Pile, entry: Entry, start: Pile): Promise<Pile> {
  const sheet = await sheetOf(entry), role = isWorksheet(sheet) ? "worksheet" : "classList";
  (role === "worksheet" ? readWorksheet : readClassList)(sheet);
  if (pile[role] === start[role]) return { ...pile, [role]: sheet };
  const [a, b] = [pile[role]!.path, sheet.path];
  throw new Failure({
    fr: `${a} et ${b} jouent le même rôle : ne donnez que l'un des deux.`,
    en: `${a} and ${b} play the same part: give only one of them.`,
  });
}

/** Throws a Failure that names the file at fault, and then nothing is taken. */
export async function withSources(start: Pile, sources: readonly Source[]): Promise<Pile> {
  const isOutput = (name: string): boolean => name === FILES.results || name === FILES.record;
  const hasOutputs = sources.some(({ path }) => path === FILES.results);
  const written: string[] = Object.values(FILES);
  let pile = start;
  for (const source of sources) {
    const { entries, path } = source, isFile = entries[0]?.path.length === 1;
    const top = entries.filter(({ path }) => path.length <= 2);
    if (!isFile && top.map(nameOf).some(isOutput) && top.map(nameOf).includes(FILES.classPage)) {
      // The folder's own record comes last, after any that the page saved there.
      const isOwn = (entry: Entry): number => Number(nameOf(entry) === FILES.record);
      for (const entry of top.sort((a, b) => isOwn(a) - isOwn(b))) {
        pile = await withOutput(pile, entry) ?? pile;
      }
      continue;
    }
    const known = isFile && await withOutput(pile, entries[0]);
    if (known) pile = known;
    else if (hasOutputs && [...written, "pupils", "earlier"].includes(path)) continue;
    else if (isFile && /\.(?:csv|tsv|xlsx?|ods)$|^(?:liste?|classe?)\b.*\.txt$/i.test(path)) {
      pile = await withSheet(pile, entries[0], start);
    } else {
      const projects = await looksLikeProject(source) ? [...pile.projects, source] : pile.projects;
      pile = { ...pile, projects, sources: [...pile.sources, source] };
    }
  }
  return pile;
}
