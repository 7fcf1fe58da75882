// From what the teacher gives to groups of files, each under a name. Whose they are is decided later.
import { cannotRead } from "../../../common/failure.ts";
import type { Project } from "../../project/types.ts";
import type { Entry } from "../../work/files/entries.ts";
import { compareNames, stemOf } from "../../work/files/file_names.ts";
import { withArchivesOpened } from "./archives.ts";
import { isGroupsFolder, type Known, signatureOn } from "./folder_kinds.ts";
import type { Found } from "./found.ts";
import { inside, named, workInFolder, workInLooseFiles } from "./grouping.ts";
import { hiddenOnly } from "./hidden_only.ts";
import { fromMoodle, isFromMoodle } from "./moodle_folders.ts";
import { looksLikeFullName, nameKey } from "./names.ts";

/** One file, folder or zip that the teacher gave. */
export interface Source {
  /** As messages name it. */
  readonly path: string;
  /** The name of the folder that it lies in, which may be all that tells whose a lone file is. */
  readonly folder: string;
  /** Zips among them are still closed. */
  readonly entries: readonly Entry[];
  /** The paths of the clutter that was left out of them. */
  readonly skipped?: readonly (readonly string[])[];
}

export type Submission = Pick<Found, "name" | "entries">;

export interface Collecting extends Partial<Pick<Known, "isPupil">> {
  /** Told of each file that is no pupil's. */
  onSetAside?(path: string): void;
}

/** A source, once its zips are open. */
interface Opened {
  readonly entries: readonly Entry[];
  readonly skipped: readonly (readonly string[])[];
  /** The folder that it lies in. */
  readonly place: string;
}

async function opened(source: Source): Promise<Opened> {
  const { path, folder } = source, skipped = [...source.skipped ?? []];
  const place = path.split(/[\\/]/).slice(0, -1).join("/") || folder;
  try {
    const entries = await withArchivesOpened(source.entries, (each) => skipped.push(each));
    entries.sort((a, b) => compareNames(a.path.join("/"), b.path.join("/")));
    return { entries, skipped, place };
  } catch (error) {
    throw cannotRead(path, error);
  }
}

/** With `class/*`, each folder given is a pupil's, whatever they called their one file. */
function workInGivenFolder(
  known: Known,
  entries: readonly Entry[],
  place: string,
  isOneOfMany: boolean,
): Found[] {
  const { project, isPupil } = known, [folder] = entries[0].path, files = entries.map(inside);
  const name = signatureOn(project, entries[0]);
  const found = workInFolder(known, files, stemOf(folder), place);
  if (!isOneOfMany || found.length !== 1 || name === "") return found;
  const isBetterName = !isPupil(found[0].name) &&
    (looksLikeFullName(name) || !looksLikeFullName(found[0].name));
  return isBetterName && !isGroupsFolder(project, folder, files)
    ? [named(name, stemOf(folder), place, files)]
    : found;
}

/** What Moodle did not write: folders one by one, and loose files with those that lie beside them. */
function workOutsideMoodle(known: Known, sources: readonly Opened[]): Found[] {
  const found: Found[] = [], loose = new Map<string, Entry[]>();
  for (const { place, ...source } of sources) {
    const entries = source.entries.filter((entry) => !isFromMoodle(entry));
    if (entries.length === 0) continue;
    if (entries[0].path.length === 1) loose.set(place, [...loose.get(place) ?? [], ...entries]);
    else found.push(...workInGivenFolder(known, entries, place, sources.length > 1));
  }
  return [...found, ...[...loose].flatMap(([place, all]) => workInLooseFiles(known, all, place))];
}

/** In the order of their names. */
export async function collect(
  project: Project,
  given: readonly Source[],
  { isPupil = () => false, onSetAside }: Collecting = {},
): Promise<Found[]> {
  const sources: Opened[] = [];
  for (const source of given) sources.push(await opened(source));
  const all = sources.flatMap(({ entries }) => entries), inMoodle = all.filter(isFromMoodle);
  const found = workOutsideMoodle({ project, isPupil }, sources);

  // A pupil whose folder holds only hidden files still gets a row.
  for (const { entries, skipped, place } of sources) {
    if (entries.length === 0 && sources.length === 1) continue;
    for (const entry of hiddenOnly(skipped, entries, found)) {
      const name = signatureOn(project, entry);
      if (isFromMoodle(entry)) inMoodle.push(entry);
      else if (name && !found.some((each) => nameKey(each.name) === nameKey(name))) {
        found.push(named(name, stemOf(entry.path[0]), place, [inside(entry)]));
      }
    }
  }

  const taken = new Set(found.flatMap(({ entries }) => entries.map(({ read }) => read)));
  for (const entry of all) {
    const isAccountedFor = taken.has(entry.read) || isFromMoodle(entry);
    if (!isAccountedFor && entry.path.at(-1) !== "rapport.txt") onSetAside?.(entry.path.join("/"));
  }
  return [...found, ...fromMoodle(inMoodle)].sort((a, b) =>
    compareNames(a.name, b.name) || compareNames(a.moodle?.id ?? a.place, b.moodle?.id ?? b.place)
  );
}
