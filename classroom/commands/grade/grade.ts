// Marks a class on the disk: from the paths given to the files written.
import { basename, dirname, join, resolve } from "node:path";
import { exists } from "../../../common/deno/programs.ts";
import { because, WrongCall } from "../../../common/failure.ts";
import { localeLanguage } from "../../../common/language.ts";
import { printable } from "../../../common/text.ts";
import { sandbox } from "../../realm/deno/sandbox.ts";
import { briefOf } from "../../project/brief.ts";
import type { Project } from "../../project/types.ts";
import type { Language } from "../../../games/language.ts";
import { entriesAt } from "../handout/entries.ts";
import type { Source } from "../../marking/collecting/submissions.ts";
import { markClass } from "../../marking/mark_class.ts";
import { FILES } from "../../marking/record/sheets.ts";
import { words } from "../../marking/reports/words.ts";
import { OWNERS_FILE } from "../../marking/sheets/owners_sheet.ts";
import {
  earlierResults,
  holdsResults,
  placeToKeep,
  reading,
  recordAt,
  sheetAt,
  sheetsIn,
  unreadSheetsIn,
} from "./folder.ts";
import { finishReplacing, replaceFiles } from "./replacing.ts";
import { codeVersion } from "./version.ts";

export interface Request {
  readonly project: Project;
  /** The project is the teacher's. */
  readonly isOwn: boolean;
  readonly isBrief: boolean;
  readonly paths: readonly string[];
  readonly isAdding: boolean;
  readonly out: string;
  /** With none, the marking keeps its own, and a new one takes the system's. */
  readonly language?: Language;
  readonly scale?: number;
  readonly rounding?: number;
  readonly scheme?: string;
  /** Null forgets the one of the last run. */
  readonly classList?: string | null;
  readonly worksheet?: string | null;
}

const NO_PATH = new WrongCall({
  fr: "Il manque le travail à corriger : des fichiers, des dossiers ou des archives zip.",
  en: "The work to mark is missing: files, folders or zip archives.",
});

const NO_CAUSES = {
  fr: "Les notes sont écrites, mais les rapports ne montrent pas les lignes en cause",
  en: "The marks are written, but the reports do not show the lines at fault",
};

const isRecord = (path: string): boolean => /^marking(?:-\d+)?\.json$/.test(basename(path));

export function sourcesAt(paths: readonly string[], out?: string): Source[] {
  return [...new Set(paths.map((path) => resolve(path)))].map((path) => {
    const skipped: (readonly string[])[] = [];
    const entries = reading(path, () => entriesAt(path, out, (each) => skipped.push(each)));
    return { path, folder: basename(dirname(path)), entries, skipped };
  });
}

/** With the two paths swapped, results would be marked as a class and written among pupils' files. */
function checkNotSwapped({ paths, out }: Request): void {
  const swapped = paths.find((path) => resolve(path) !== resolve(out) && holdsResults(path));
  if (swapped === undefined) return;
  const record = join(swapped, FILES.record);
  throw new WrongCall({
    fr:
      `${swapped} contient les résultats d'une correction : ce dossier se donne après --out. Pour en reprendre les travaux, donnez ${record}.`,
    en:
      `${swapped} holds the results of a marking: that folder goes after --out. To take its work, give ${record}.`,
  });
}

function showProgress(done: number, total: number): void {
  if (!Deno.stderr.isTerminal()) return;
  const filled = Math.round(30 * done / total);
  const bar = `\r${"█".repeat(filled)}${"░".repeat(30 - filled)} ${done}/${total}${
    done === total ? "\n" : ""
  }`;
  Deno.stderr.writeSync(new TextEncoder().encode(bar));
}

function holds(path: string, bytes: Uint8Array): boolean {
  const held = reading(path, () => Deno.readFileSync(path));
  return held.length === bytes.length && held.every((byte, index) => byte === bytes[index]);
}

export async function grade(request: Request): Promise<void> {
  const { out, paths, scale, rounding, classList, worksheet } = request;
  const inOut = (name: string): string => join(out, name);
  checkNotSwapped(request);
  finishReplacing(out);
  const record = exists(inOut(FILES.record)) ? recordAt(inOut(FILES.record)) : undefined;
  if (!record && paths.length === 0) throw NO_PATH;
  const language = request.language ?? record?.language ?? localeLanguage();
  const isBrief = request.isBrief || record?.project.isBrief;
  const project = isBrief ? briefOf(request.project) : request.project;
  const before = earlierResults(out);
  const earlier = record ? FILES.record : FILES.results;
  const keptAs = placeToKeep(out, earlier);
  const scheme = request.scheme === undefined ? undefined : await sheetAt(request.scheme);

  const { files, summary, keepsEarlier, filesWithCauses } = await markClass({
    marker: { project, isOwn: request.isOwn, version: codeVersion() },
    language,
    record,
    earlier: record ? undefined : before,
    keptAs: inOut(keptAs),
    sources: sourcesAt(paths.filter((path) => !isRecord(path)), out),
    others: paths.filter(isRecord).map(recordAt),
    isAdding: request.isAdding || paths.length === 0,
    classList: typeof classList === "string" ? await sheetAt(classList) : classList,
    worksheet: typeof worksheet === "string" ? await sheetAt(worksheet) : worksheet,
    hasFilledWorksheet: exists(inOut(FILES.worksheet)),
    unreadSheets: unreadSheetsIn(out).filter((name) =>
      ![request.scheme, classList, worksheet].some((path) => path && basename(path) === name)
    ),
    edits: async () => ({ sheets: await sheetsIn(out), scheme, scale, rounding }),
    run: sandbox(project),
    onAssessed: (_, done, total) => showProgress(done, total),
  });

  // A sheet that has not changed is left alone: the teacher may still have it open.
  const sheets: string[] = [FILES.scheme, FILES.notes, OWNERS_FILE];
  const changed = new Map(
    [...files].filter(([name, bytes]) =>
      !(sheets.includes(name) && exists(inOut(name)) && holds(inOut(name), bytes))
    ),
  );
  const keep = (name: string, place: string) => [place, Deno.readFileSync(inOut(name))] as const;
  const losesScheme = scheme && changed.has(FILES.scheme) && exists(inOut(FILES.scheme));
  // A page left from the last run would show an old mark. Only those that it listed are removed.
  const pages = before?.submissions?.map(({ page }) => page) ?? [];
  replaceFiles(out, [
    ...keepsEarlier ? [keep(earlier, keptAs)] : [],
    ...losesScheme ? [keep(FILES.scheme, placeToKeep(out, FILES.scheme))] : [],
    ...changed,
  ], [
    ...pages.filter((page) => /^pupils\/[\w-]+\.html$/.test(page)),
    ...[OWNERS_FILE, FILES.feedback].filter((name) => record && !files.has(name)),
  ]);
  console.log("%s", [...summary, printable(words[language].written(out))].join("\n"));

  try {
    const explained = await filesWithCauses();
    if (explained.size > 0) replaceFiles(out, explained, []);
  } catch (error) {
    console.error("%s", printable(because(NO_CAUSES, error).text[language]));
  }
}
