// Keeps the folders that pupils are given apart from what only the teacher may read. Nothing is
// moved or deleted: a browser may keep a teacher's markings under the path of their page.
import { basename, dirname, join, resolve } from "node:path";
import { Failure } from "../../common/failure.ts";
import { contentsIn, isTeacherPage } from "../pages/page_file.ts";
import { revealsSecrets } from "../project/closed.ts";
import type { Project } from "../project/types.ts";
import { isRecord } from "./grade/folder.ts";
import type { Translated } from "../../games/language.ts";
import { exists } from "../../common/deno/files.ts";

/** In a handout: the flags that it was written with. */
export const EDITION_FILE = join(".recre", "edition.txt");
/** Where `web` and `handout` write unless they are told otherwise. */
export const USUAL_FOLDERS = {
  pupils: "site",
  teacher: "teacher",
  handout: "handout",
  solutions: "solutions",
  exam: "exam",
};

const MAX_DEPTH = 4;

function textAt(path: string): string {
  try {
    return Deno.readTextFileSync(path);
  } catch {
    return ""; // What cannot be read here cannot be copied for pupils either.
  }
}

function listing(folder: string): Deno.DirEntry[] {
  try {
    return [...Deno.readDirSync(folder)];
  } catch {
    return [];
  }
}

/** With its links followed, as far as it exists. */
function realPath(path: string): string {
  const whole = resolve(path);
  try {
    return Deno.realPathSync(whole);
  } catch {
    return dirname(whole) === whole ? whole : join(realPath(dirname(whole)), basename(whole));
  }
}

const isTeachersCopy = (folder: string): boolean =>
  textAt(join(folder, EDITION_FILE)).includes("--solutions");

function isPupilsFolder(folder: string): boolean {
  if (isTeachersCopy(folder)) return false;
  const page = textAt(join(folder, "index.html"));
  return folder === realPath(USUAL_FOLDERS.pupils) || textAt(join(folder, EDITION_FILE)) !== "" ||
    textAt(join(folder, "node_modules", "recre", "folder.json")) !== "" ||
    (contentsIn(page) !== undefined && !isTeacherPage(page));
}

/** Throws if what is for the teacher alone would be written in or under a folder for pupils. */
export function keepFromPupils(out: string, what: Translated): void {
  for (let folder = realPath(out);; folder = dirname(folder)) {
    if (isPupilsFolder(folder)) {
      throw new Failure({
        fr:
          `${folder} est un dossier destiné aux élèves, qui y trouveraient ${what.fr}. Rien n'est écrit : choisissez un dossier hors de celui-ci.`,
        en:
          `${folder} is a folder for pupils, who would find ${what.en} in it. Nothing was written: choose a folder outside it.`,
      });
    }
    if (dirname(folder) === folder) return;
  }
}

/** Hidden folders and packages are left out: the few files of ours there are read by their name. */
function* foldersUnder(folder: string, depth = 0): Generator<string> {
  yield folder;
  for (const { name, isFile } of depth < MAX_DEPTH ? listing(folder) : []) {
    const isSkipped = isFile || name.startsWith(".") || name === "node_modules";
    if (!isSkipped) yield* foldersUnder(join(folder, name), depth + 1);
  }
}

export const TEACHER_PAGE: Translated = { fr: "la page du professeur", en: "the teacher's page" };
export const SOLUTIONS: Translated = { fr: "les solutions", en: "the solutions" };
const SECRETS: Translated = {
  fr: "des solutions ou des exemples cachés",
  en: "solutions or hidden examples",
};
export const MARKS: Translated = {
  fr: "une correction et ses notes",
  en: "a marking and its marks",
};

/** The files of this one folder that pupils may not have, each with what it gives away. */
function* secretsIn(folder: string, closed: readonly Project[]): Generator<[string, Translated]> {
  if (isTeachersCopy(folder)) yield [folder, SOLUTIONS];
  const sources = closed.flatMap(({ rules, exercises }) =>
    exercises.map(({ name, className }) => rules.values.get(className ?? name)!.source)
  );
  // Accents are left out, since the loader may have read another encoding.
  const bare = (text: string): string => text.replace(/[^!-~]+/g, "");
  const bareSources = new Set([...new Set(sources)].map(bare));
  for (const { name } of listing(folder)) {
    const path = join(folder, name);
    if (isRecord(path)) yield [path, MARKS];
    if (name.endsWith(".ts") && bareSources.has(bare(textAt(path)))) yield [path, SOLUTIONS];
    if (!/\.html?$/i.test(name)) continue;
    const page = textAt(path);
    if (isTeacherPage(page)) yield [path, TEACHER_PAGE];
    for (const { id, packed } of contentsIn(page)?.projects ?? []) {
      const project = closed.find((each) => each.id === id);
      if (project && revealsSecrets(JSON.stringify(packed), project)) yield [path, SECRETS];
    }
  }
  for (const project of closed) {
    const { id } = project;
    for (const pack of [`.recre/projects/${id}.json`, `node_modules/recre/projects/${id}.cjs`]) {
      const text = textAt(join(folder, pack));
      if (text !== "" && revealsSecrets(text, project)) yield [join(folder, pack), SECRETS];
    }
  }
}

/**
 * Throws if a folder that is to go to pupils holds what they may not have. `closed` are the whole
 * projects whose solutions they must not find, and `replaced` the files about to be written over.
 */
export function checkPupilsFolder(
  out: string,
  closed: readonly Project[],
  replaced: readonly string[] = [],
): void {
  for (const folder of exists(out) ? foldersUnder(out) : []) {
    for (const [path, what] of secretsIn(folder, closed)) {
      if (replaced.some((name) => join(out, name) === path)) continue;
      const first = what === TEACHER_PAGE
        ? {
          fr: "ouvrez-la pour enregistrer vos corrections, puis ",
          en: "open it to save your markings, then ",
        }
        : { fr: "", en: "" };
      throw new Failure({
        fr:
          `${out} est destiné aux élèves, qui y trouveraient ${what.fr} : ${path}. Rien n'est écrit : ${first.fr}sortez cela du dossier, ou choisissez un autre dossier.`,
        en:
          `${out} is for pupils, who would find ${what.en} in it: ${path}. Nothing was written: ${first.en}move that out of the folder, or choose another folder.`,
      });
    }
  }
}
