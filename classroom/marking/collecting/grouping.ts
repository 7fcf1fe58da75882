// Goes down through a folder, and groups its files under the names that they bear.
import { type Entry, isHandIn } from "../../work/files/entries.ts";
import { stemOf } from "../../work/files/file_names.ts";
import {
  holdsCode,
  holdsUnsignedCode,
  isCapytaleReport,
  isGroupsFolder,
  isMarkdown,
  isPaperwork,
  isPupilsFolder,
  type Known,
  signatureOn,
} from "./folder_kinds.ts";
import type { Found } from "./found.ts";
import { looksLikeFullName, nameKey, nameWords, tidyName } from "./names.ts";
import { isWorkFolder, personalName } from "./work_words.ts";

/** The same entry, seen from inside its outermost folder. */
export const inside = (entry: Entry): Entry => ({ ...entry, path: entry.path.slice(1) });

export function named(
  name: string,
  written: string,
  place: string,
  entries: readonly Entry[],
): Found {
  return { name, written: tidyName(written), place, entries };
}

/** The work in the folder or zip called `folder`, which lies in `place`. */
export function workInFolder(
  known: Known,
  entries: readonly Entry[],
  folder: string,
  place: string,
): Found[] {
  const { project, isPupil } = known, here = `${place}/${folder}`;
  const name = personalName(project, folder), work = entries.filter((each) => !isPaperwork(each));

  // A write-up may come later, by itself.
  if (work.length === 0) {
    const texts = entries.filter(isMarkdown);
    return isPupil(name) && texts.length > 0
      ? [named(name, folder, place, texts)]
      : workByName(known, texts, here);
  }
  const isOnePupils = holdsUnsignedCode(project, work) || isHandIn(entries) ||
    isPupilsFolder(known, folder, work);
  if (isOnePupils) return [named(name || tidyName(folder), folder, place, entries)];
  if (entries.some(isCapytaleReport)) return workFromCapytale(known, entries, here);

  const deeper = workInOnlySubfolder(known, entries, folder, place);
  if (deeper.length > 0) return deeper;
  const found = workByName(known, entries, here);
  return found.length === 1 ? [{ ...found[0], folder: name }] : found;
}

/** Zipping and unzipping wrap work in one more folder. Gives nothing if there is no such folder. */
function workInOnlySubfolder(
  known: Known,
  entries: readonly Entry[],
  folder: string,
  place: string,
): Found[] {
  const work = entries.filter((each) => !isPaperwork(each)), [subfolder] = work[0].path;
  if (!work.every(({ path }) => path.length > 1 && path[0] === subfolder)) return [];
  // A subfolder such as "src" names nobody, so the name above it holds.
  const found = isWorkFolder(known.project, stemOf(subfolder))
    ? workInFolder(known, work.map(inside), folder, place)
    : workInFolder(known, work.map(inside), stemOf(subfolder), `${place}/${folder}`);
  // A write-up may lie beside the folder that holds the code.
  const isSamePupil = found.length === 1 && found[0].place === place;
  const beside = isSamePupil ? entries.filter(isPaperwork) : [];
  return found.map((each) => ({ ...each, entries: [...each.entries, ...beside] }));
}

/** Capytale writes "lastname_firstname" and nothing else. Other files are the activity's own. */
function workFromCapytale(known: Known, entries: readonly Entry[], place: string): Found[] {
  const isActivitys = (entry: Entry): boolean => {
    const [name, ...deeper] = entry.path;
    return deeper.length === 0 &&
      (isPaperwork(entry) || /\.(?:png|jpe?g|gif|svg|json|txt)$/i.test(name) ||
        !/[_ ]/.test(name) || signatureOn(known.project, entry) === "");
  };
  const copies = entries.filter((entry) => !isActivitys(entry)).map((entry) =>
    entry.path.length > 1 && /^copies$/i.test(entry.path[0]) ? inside(entry) : entry
  );
  // With no such name in it, the report is a pupil's own.
  return copies.length > 0
    ? workByName(known, copies, place, ({ path }) => tidyName(stemOf(path[0])))
    : workByName(known, entries, place);
}

/** Files that were given by themselves. One with no name in its own takes its folder's. */
export function workInLooseFiles(known: Known, entries: readonly Entry[], place: string): Found[] {
  const { project } = known, folder = place.split("/").at(-1)!;
  const name = personalName(project, folder), above = place.split("/").slice(0, -1).join("/");
  if (isPupilsFolder(known, folder, entries)) return [named(name, folder, above, entries)];
  const unsigned = entries.filter((each) => signatureOn(project, each) === "");
  const found = workByName(known, entries.filter((each) => !unsigned.includes(each)), place);
  return [
    ...found.length === 1 ? [{ ...found[0], folder: name }] : found,
    ...unsigned.length > 0
      ? [named(tidyName(folder || stemOf(unsigned[0].path[0])), folder, above, unsigned)]
      : [],
  ];
}

type NameOf = (entry: Entry) => string;

/** The order of a name's words is free, unless Martin Thomas and Thomas Martin both have code. */
function bySameName(entries: readonly Entry[], nameOf: NameOf): Entry[][] {
  const inOrder = (entry: Entry): string => nameWords(nameOf(entry)).join(" ");
  const alike = Map.groupBy(entries, (entry) => nameKey(nameOf(entry)) || nameOf(entry));
  return [...alike.values()].flatMap((all) =>
    new Set(all.filter(holdsCode).map(inOrder)).size > 1
      ? [...Map.groupBy(all, inOrder).values()]
      : [all]
  );
}

/** Each file, folder or zip is a pupil's or a group's, and those with the same name go together. */
function workByName(
  known: Known,
  entries: readonly Entry[],
  place: string,
  nameOf: NameOf = (entry) => signatureOn(known.project, entry) || tidyName(stemOf(entry.path[0])),
): Found[] {
  const { project, isPupil } = known;

  /** A Markdown file is paperwork, unless it bears a person's name. */
  function isSignedWriteUp(own: readonly Entry[]): boolean {
    const signature = signatureOn(project, own[0]);
    const isInAnotherName = (each: Entry): boolean =>
      !own.includes(each) && nameWords(nameOf(each)).includes(nameKey(signature));
    return own.some(isMarkdown) &&
      (isPupil(signature, true) || looksLikeFullName(signature) || entries.some(isInAnotherName));
  }

  return bySameName(entries, nameOf).flatMap((own) => {
    if (own.every(isPaperwork) && !isSignedWriteUp(own)) return [];
    const [top] = own[0].path;
    const files = own.map((entry) => entry.path.length > 1 ? inside(entry) : entry);
    const isGroups = own.every(({ path }) => path.length > 1) &&
      isGroupsFolder(project, top, files);
    return isGroups
      ? workInFolder(known, files, stemOf(top), place)
      : [named(nameOf(own[0]), stemOf(top), place, files)];
  });
}
