// Decides which files are whose.
import { because } from "../../../common/failure.ts";
import type { Project } from "../../project/types.ts";
import { type Entry, isHandIn, isZip, type OnSkipped } from "../../work/files/entries.ts";
import { compareNames, stemOf } from "../../work/files/file_names.ts";
import { withArchivesOpened } from "./archives.ts";
import { hiddenOnly } from "./hidden_only.ts";
import { type Found, identified } from "./identities.ts";
import { fromMoodle, isCode, isFromMoodle } from "./moodle_folders.ts";
import { looksLikeFullName, nameKey, nameWords, tidyName } from "./names.ts";
import { type Identity, NO_OWNERS, type Owners } from "./owners.ts";
import { isWorkFolder, personalName, workWordsIn } from "./work_words.ts";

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

export interface Submission extends Identity {
  /** Each with its path from the pupil's own folder. */
  readonly entries: readonly Entry[];
}

const GROUP =
  /^(?:(?:g|gr|grp|groupe?|classe?|td)(?: ?\d+| [a-z])?|(?:\d ?(?:e?re|nde|e|eme)|premiere|seconde|terminale|tle)\b.*)$/;

const below = (entry: Entry): Entry => ({ ...entry, path: entry.path.slice(1) });
const isReport = ({ path }: Entry): boolean => path.join() === "rapport.txt";
const holdsCode = ({ path }: Entry): boolean => isCode(path.at(-1)!) || isZip(path[0]);
/** What a teacher keeps beside the pupils' files, and is no one's work by itself. */
const isPaperwork = ({ path }: Entry): boolean =>
  path.length === 1 &&
  /\.(?:csv|xlsx?|ods|md)$|^(?:rapport|readme|lisez-?moi)\.txt$|^(?:sujet|[eé]nonc[eé]|brief)\b/i
    .test(path[0]);

/** In the order of their names. `onSetAside` is told of each file that is no pupil's. */
export async function collect(
  project: Project,
  sources: readonly Source[],
  owners: Owners = NO_OWNERS,
  onSetAside?: (path: string) => void,
): Promise<Submission[]> {
  const all: Entry[] = [];
  const found: Found[] = [];
  const loose = new Map<string, Entry[]>();
  const read: { opened: Entry[]; skipped: (readonly string[])[]; place: string }[] = [];
  for (const source of sources) {
    const skipped = [...source.skipped ?? []];
    const opened = await entriesOf(source, (path) => skipped.push(path));
    const place = source.path.split(/[\\/]/).slice(0, -1).join("/") || source.folder;
    if (opened.length > 0 || sources.length > 1) read.push({ opened, skipped, place });
    all.push(...opened);
    const entries = opened.filter((entry) => !isFromMoodle(entry));
    if (entries.length === 0) continue;
    const [top, ...deeper] = entries[0].path;
    const own = personalName(project, stemOf(top));
    if (deeper.length > 0) {
      const inside = within(project, entries.map(below), stemOf(top), place);
      // With `class/*`, each folder is a pupil's, whatever they called their file.
      const isOwnFolder = sources.length > 1 && inside.length === 1 && own !== "" &&
        !isGroup(project, top, entries.map(below));
      if (isOwnFolder) found.push(named(own, stemOf(top), place, entries.map(below)));
      else found.push(...inside);
    } else if (own) loose.set(place, [...loose.get(place) ?? [], ...entries]);
    else found.push(named(tidyName(source.folder), source.folder, place, entries));
  }
  for (const [place, entries] of loose) found.push(...oneEach(project, entries, place));

  for (const { opened, skipped, place } of read) {
    for (const entry of hiddenOnly(skipped, opened, found)) {
      const stem = stemOf(entry.path[0]), name = personalName(project, stem);
      const hasWork = found.some((each) => nameKey(each.name) === nameKey(name));
      if (isFromMoodle(entry)) all.push(entry);
      else if (name && !hasWork) found.push(named(name, stem, place, [below(entry)]));
    }
  }

  const given = new Set(found.flatMap(({ entries }) => entries.map(({ read }) => read)));
  for (const entry of all) {
    const isAccountedFor = given.has(entry.read) || isFromMoodle(entry);
    if (!isAccountedFor && entry.path.at(-1) !== "rapport.txt") onSetAside?.(entry.path.join("/"));
  }
  return identified([...found, ...fromMoodle(all.filter(isFromMoodle))], owners)
    .map((each) => ({ ...each, workWords: workWordsIn(project, each.written) }));
}

async function entriesOf({ path, entries }: Source, onSkipped: OnSkipped): Promise<Entry[]> {
  try {
    return (await withArchivesOpened(entries, onSkipped)).sort((a, b) =>
      compareNames(a.path.join("/"), b.path.join("/"))
    );
  } catch (error) {
    throw because({ fr: `Impossible de lire ${path}`, en: `Cannot read ${path}` }, error);
  }
}

function named(name: string, written: string, place: string, entries: readonly Entry[]): Found {
  return { name, written: tidyName(written), place, entries };
}

/** The folder or zip called `name`, which lies in `place`, holds one pupil's files or a class. */
function within(project: Project, entries: readonly Entry[], name: string, place: string): Found[] {
  const here = `${place}/${name}`;
  const work = entries.filter((entry) => !isPaperwork(entry));
  if (work.length === 0) return [];
  const code = work.filter(holdsCode);
  const isOnePupil = code.length > 0 &&
    code.every(({ path }) => personalName(project, stemOf(path[0])) === "") &&
    code.some(({ path }) => path.length === 1);
  if (isOnePupil || isHandIn(entries)) {
    return [named(personalName(project, name) || tidyName(name), name, place, entries)];
  }
  if (entries.some(isReport)) return fromCapytale(project, entries, here);
  const [top] = work[0].path;
  if (work.every(({ path }) => path.length > 1 && path[0] === top)) {
    const inner = isWorkFolder(project, stemOf(top))
      ? within(project, work.map(below), name, place)
      : within(project, work.map(below), stemOf(top), here);
    // A write-up may lie beside the folder that holds the code.
    const isSamePupil = inner.length === 1 && inner[0].place === place;
    const beside = isSamePupil ? entries.filter(isPaperwork) : [];
    if (inner.length > 0) {
      return inner.map((each) => ({ ...each, entries: [...each.entries, ...beside] }));
    }
  }
  return oneEach(project, entries, here);
}

/** Capytale writes "lastname_firstname" and nothing else. Other files are the activity's own. */
function fromCapytale(project: Project, entries: readonly Entry[], place: string): Found[] {
  const isActivity = (entry: Entry): boolean => {
    const [name, ...deeper] = entry.path;
    return deeper.length === 0 &&
      (isPaperwork(entry) || /\.(?:png|jpe?g|gif|svg|json|txt)$/i.test(name) ||
        !/[_ ]/.test(name) || personalName(project, stemOf(name)) === "");
  };
  const copies = entries.filter((entry) => !isActivity(entry)).map((entry) =>
    entry.path.length > 1 && /^copies$/i.test(entry.path[0]) ? below(entry) : entry
  );
  // With no such name in it, the report is a pupil's own.
  return copies.length > 0
    ? oneEach(project, copies, place, tidyName)
    : oneEach(project, entries, place);
}

/** A folder of pupils, and not a pupil's folder of files. */
function isGroup(project: Project, name: string, entries: readonly Entry[]): boolean {
  if (/^export\b.*\.zip$/i.test(name) && entries.some(isReport)) return true;
  if (isHandIn(entries)) return false;
  const tops = entries.filter(holdsCode).map(({ path }) => personalName(project, stemOf(path[0])));
  const people = [...new Set(tops)].filter(Boolean);
  const fullNames = people.filter(looksLikeFullName);
  return GROUP.test(nameWords(stemOf(name)).join(" "))
    ? people.length > 1 || fullNames.length > 0
    : !looksLikeFullName(stemOf(name)) && new Set(fullNames.map(nameKey)).size > 1;
}

/** Each file, folder or zip is a pupil's or a group's, and those with the same name go together. */
function oneEach(
  project: Project,
  entries: readonly Entry[],
  place: string,
  read = (stem: string): string => personalName(project, stem) || tidyName(stem),
): Found[] {
  const nameOf = ({ path }: Entry): string => read(stemOf(path[0]));
  const inOrder = (entry: Entry): string => nameWords(nameOf(entry)).join(" ");
  return [...Map.groupBy(entries, (entry) => nameKey(nameOf(entry)) || nameOf(entry)).values()]
    .flatMap((alike) => {
      // Martin Thomas and Thomas Martin are two pupils if each has handed in code.
      const authors = new Set(alike.filter(holdsCode).map(inOrder));
      return authors.size > 1 ? [...Map.groupBy(alike, inOrder).values()] : [alike];
    })
    .flatMap((own) => {
      const [top] = own[0].path;
      const isSignedText = /\.md$/i.test(top) &&
        looksLikeFullName(personalName(project, stemOf(top)));
      if (own.every(isPaperwork) && !isSignedText) return [];
      const inside = own.map((entry) => entry.path.length > 1 ? below(entry) : entry);
      return own.every(({ path }) => path.length > 1) && isGroup(project, top, inside)
        ? within(project, inside, stemOf(top), place)
        : [named(nameOf(own[0]), stemOf(top), place, inside)];
    });
}
