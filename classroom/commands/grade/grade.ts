// Marks a class on the disk: from the paths given to the files written.
import { join, resolve } from "node:path";
import { because, WrongCall } from "../../../common/failure.ts";
import { localeLanguage } from "../../../common/language.ts";
import { printable } from "../../../common/text.ts";
import { FILES } from "../../marking/record/sheets.ts";
import { words } from "../../marking/reports/words.ts";
import { keepFromPupils, MARKS } from "../folders.ts";
import { earlierResults, holdsResults, placeToKeep, reading } from "./folder.ts";
import { lockFolder } from "./lock.ts";
import { finishReplacing, replaceFiles } from "./replacing.ts";
import { givenIn, NO_PATH, type Request } from "./request.ts";
import { marked } from "./which_marking.ts";
import { exists } from "../../../common/deno/files.ts";

const WAITING = {
  fr: "Une autre correction est en cours dans ce dossier. Celle-ci attend son tour.",
  en: "Another run is marking in this folder. This one waits for its turn.",
};

const NO_CAUSES = {
  fr: "Les notes sont écrites, mais les rapports ne montrent pas les lignes en cause",
  en: "The marks are written, but the reports do not show the lines at fault",
};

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

function holds(path: string, bytes: Uint8Array): boolean {
  const held = reading(path, () => Deno.readFileSync(path));
  return held.length === bytes.length && held.every((byte, index) => byte === bytes[index]);
}

export async function grade(request: Request): Promise<void> {
  const { out } = request, inOut = (name: string): string => join(out, name);
  checkNotSwapped(request);
  keepFromPupils(out, MARKS);
  if (request.paths.length === 0 && !exists(out)) throw NO_PATH;
  const given = await givenIn(request);
  using _lock = await lockFolder(
    out,
    () => console.error("%s", WAITING[request.language ?? localeLanguage()]),
  );
  finishReplacing(out);
  const { files, summary, language, kept, filesWithCauses } = await marked(request, given);

  // A sheet that has not changed is left alone: the teacher may still have it open.
  const sheets: string[] = [FILES.scheme, FILES.notes, FILES.owners, FILES.handIns];
  const isUnchanged = (name: string): boolean =>
    sheets.includes(name) && exists(inOut(name)) && holds(inOut(name), files.get(name)!);
  const losesScheme = given.scheme && exists(inOut(FILES.scheme)) && !isUnchanged(FILES.scheme);
  const moved = [
    ...kept,
    ...losesScheme ? [[FILES.scheme, placeToKeep(out, FILES.scheme)] as const] : [],
  ];
  // A file left from the last run would show an old mark. Only the pages that it listed are removed.
  const pages = earlierResults(out)?.submissions.map(({ page }) => page) ?? [];
  const stale = [
    ...pages.filter((page) => /^pupils\/[\w-]+\.html$/.test(page)),
    ...kept.map(([name]) => name),
    ...holdsResults(out) ? [FILES.owners, FILES.worksheet, FILES.feedback] : [],
  ];
  replaceFiles(out, [
    ...moved.map(([name, place]) => [place, Deno.readFileSync(inOut(name))] as const),
    ...[...files].filter(([name]) => !isUnchanged(name)),
  ], stale.filter((name) => !files.has(name)));
  console.log("%s", [...summary, printable(words[language].written(out))].join("\n"));

  try {
    const explained = await filesWithCauses();
    if (explained.size > 0) replaceFiles(out, explained, []);
  } catch (error) {
    console.error("%s", printable(because(NO_CAUSES, error).text[language]));
  }
}
