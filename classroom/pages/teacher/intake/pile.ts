// Sorts what the teacher gave: work, sheets, an earlier marking, a project.
import { toBase64 } from "@exodus/bytes/base64.js";
import { decodeText } from "../../../../common/decoding.ts";
import { because, Failure } from "../../../../common/failure.ts";
import { stampInModule } from "../../../project/fingerprint.ts";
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
import { type Entry, isToolFile } from "../../../work/files/entries.ts";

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

const MAX_PROJECT_BYTES = 1e6;
const nameOf = ({ path }: Entry): string => path.at(-1)!;

async function reading<T>(entry: Entry, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    const name = nameOf(entry);
    throw because({ fr: `Impossible de lire ${name}`, en: `Cannot read ${name}` }, error);
  }
}

async function sheetOf(entry: Entry): Promise<SheetFile> {
  const bytes = await reading(entry, () => (checkSheetSize(entry.size), entry.read()));
  return asCsv({ path: nameOf(entry), bytes });
}

async function isRecord(entry: Entry): Promise<boolean> {
  if (!/\.json$/i.test(nameOf(entry))) return false;
  return isRecordFile(nameOf(entry), await entry.slice?.(0, RECORD_START));
}

async function looksLikeProject({ entries }: Source): Promise<boolean> {
  const [first] = entries;
  if (first?.path.length !== 1) {
    return entries.some(({ path }) => path.length === 2 && path[1] === "project.ts");
  }
  if (!nameOf(first).endsWith(".ts") || first.size > MAX_PROJECT_BYTES) return false;
  const text = decodeText(await first.read());
  return !stampInModule(text) && /```ts hidden|@points\b|@hint\b|@module\b/.test(text);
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

/** A project's files, as `filesUnder` reads them from a disk. */
export async function textsOf({ entries }: Source): Promise<Record<string, string>> {
  const texts: Record<string, string> = {};
  for (const entry of entries) {
    const name = nameOf(entry), path = entry.path.slice(1).join("/") || name;
    const image = name.match(/\.(png|jpe?g|gif|webp|svg)$/i)?.[1].toLowerCase();
    if (isToolFile(name) || !(image || /\.(?:[jt]s|md|json)$/i.test(name))) continue;
    const bytes = await reading(entry, entry.read);
    const type = { jpg: "jpeg", svg: "svg+xml" }[image!] ?? image;
    texts[path] = image ? `data:image/${type};base64,${toBase64(bytes)}` : decodeText(bytes);
  }
  return texts;
}
