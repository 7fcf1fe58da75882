// What the names in a folder say that it is: one pupil's, a group's, or Capytale's export.
import type { Project } from "../../project/types.ts";
import { type Entry, isHandIn, isZip } from "../../work/files/entries.ts";
import { stemOf } from "../../work/files/file_names.ts";
import { isCode } from "./moodle_folders.ts";
import { looksLikeFullName, nameKey, nameWords } from "./names.ts";
import { personalName } from "./work_words.ts";

/** What is known before any file is read. */
export interface Known {
  readonly project: Project;
  /** Whether this is a known pupil's whole name or, if asked, a part of one. */
  isPupil(name: string, orPartOfOne?: boolean): boolean;
}

/** "groupe 2", "1re B", "terminale NSI". */
const GROUP_NAME =
  /^(?:(?:g|gr|grp|groupe?|classe?|td)(?: ?\d+| [a-z])?|(?:\d ?(?:e?re|nde|e|eme)|premiere|seconde|terminale|tle)\b.*)$/;
const PAPERWORK =
  /\.(?:csv|xlsx?|ods|md)$|^(?:rapport|readme|lisez-?moi)\.txt$|^(?:sujet|[eé]nonc[eé]|brief)\b/i;

const namesAGroup = (name: string): boolean => GROUP_NAME.test(nameWords(name).join(" "));

/** Capytale puts this file in each export. */
export const isCapytaleReport = ({ path }: Entry): boolean => path.join() === "rapport.txt";
export const isMarkdown = ({ path }: Entry): boolean => /\.md$/i.test(path[0]);
export const holdsCode = ({ path }: Entry): boolean => isCode(path.at(-1)!) || isZip(path[0]);
/** What a teacher keeps beside the pupils' files, and is no one's work by itself. */
export const isPaperwork = ({ path }: Entry): boolean =>
  path.length === 1 && PAPERWORK.test(path[0]);

/** The person named by an entry's file, or by its outermost folder. Empty if it names only work. */
export function signatureOn(project: Project, { path }: Entry): string {
  return personalName(project, stemOf(path[0]));
}

/** It holds code at its top, and none of its code bears a name. */
export function holdsUnsignedCode(project: Project, entries: readonly Entry[]): boolean {
  const code = entries.filter(holdsCode);
  return code.every((each) => signatureOn(project, each) === "") &&
    code.some(({ path }) => path.length === 1);
}

/** Named after a known pupil, or like a person while the few files in it are not. */
export function isPupilsFolder(
  { project, isPupil }: Known,
  folder: string,
  entries: readonly Entry[],
): boolean {
  const name = personalName(project, folder);
  const inside = [...new Set(entries.map((each) => signatureOn(project, each)))];
  const people = inside.filter((each) => isPupil(each) || looksLikeFullName(each));
  if (isPupil(name)) return people.filter((each) => nameKey(each) !== nameKey(name)).length < 2;
  return looksLikeFullName(name) && !namesAGroup(name) && people.length === 0 &&
    inside.length <= 3 && !inside.some((each) => /^\p{Lu}/u.test(each));
}

/** A folder or zip of pupils, and not a pupil's folder of files. */
export function isGroupsFolder(
  project: Project,
  folder: string,
  entries: readonly Entry[],
): boolean {
  if (/^export\b.*\.zip$/i.test(folder) && entries.some(isCapytaleReport)) return true;
  if (isHandIn(entries)) return false;
  const signatures = entries.filter(holdsCode).map((each) => signatureOn(project, each));
  const people = [...new Set(signatures)].filter(Boolean);
  const fullNames = people.filter(looksLikeFullName);
  return namesAGroup(stemOf(folder))
    ? people.length > 1 || fullNames.length > 0
    : !looksLikeFullName(stemOf(folder)) && new Set(fullNames.map(nameKey)).size > 1;
}
