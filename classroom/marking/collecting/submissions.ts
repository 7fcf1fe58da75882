// Decides which files go together, and under which name.
import { because } from "../../../common/failure.ts";
import type { Project } from "../../project/types.ts";
import { type Entry, isHandIn, isZip, type OnSkipped } from "../../work/files/entries.ts";
import { compareNames, stemOf } from "../../work/files/file_names.ts";
import { withArchivesOpened } from "./archives.ts";
import type { Found } from "./found.ts";
import { hiddenOnly } from "./hidden_only.ts";
import { fromMoodle, isCode, isFromMoodle } from "./moodle_folders.ts";
import { looksLikeFullName, nameKey, nameWords, tidyName } from "./names.ts";
import { isWorkFolder, personalName } from "./work_words.ts";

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

const GROUP =
  /^(?:(?:g|gr|grp|groupe?|classe?|td)(?: ?\d+| [a-z])?|(?:\d ?(?:e?re|nde|e|eme)|premiere|seconde|terminale|tle)\b.*)$/;

const below = (entry: Entry): Entry => ({ ...entry, path: entry.path.slice(1) });
const isReport = ({ path }: Entry): boolean => path.join() === "rapport.txt";
const isText = ({ path }: Entry): boolean => /\.md$/i.test(path[0]);
const holdsCode = ({ path }: Entry): boolean => isCode(path.at(-1)!) || isZip(path[0]);
/** What a teacher keeps beside the pupils' files, and is no one's work by itself. */
const isPaperwork = ({ path }: Entry): boolean =>
  path.length === 1 &&
  /\.(?:csv|xlsx?|ods|md)$|^(?:rapport|readme|lisez-?moi)\.txt$|^(?:sujet|[eé]nonc[eé]|brief)\b/i
    .test(path[0]);

export interface Collecting {
  /** Whether this is a known pupil's whole name. All that their folder holds is theirs. */
  isPupil?(name: string, orPartOfOne?: boolean): boolean;
  /** Told of each file that is no pupil's. */
  onSetAside?(path: string): void;
}

/** In the order of their names. */
export async function collect(
  project: Project,
  sources: readonly Source[],
  { isPupil = () => false, onSetAside }: Collecting = {},
): Promise<Found[]> {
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
      const inside = within(project, entries.map(below), stemOf(top), place, isPupil);
      // With `class/*`, each folder is a pupil's, whatever they called their file.
      const isOwnFolder = sources.length > 1 && inside.length === 1 && own !== "" &&
        !isPupil(inside[0].name) &&
        (looksLikeFullName(own) || !looksLikeFullName(inside[0].name)) &&
        !isGroup(project, top, entries.map(below));
      if (isOwnFolder) found.push(named(own, stemOf(top), place, entries.map(below)));
      else found.push(...inside);
    } else loose.set(place, [...loose.get(place) ?? [], ...entries]);
  }
  for (const [place, entries] of loose) found.push(...givenAlone(project, entries, place, isPupil));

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
  return [...found, ...fromMoodle(all.filter(isFromMoodle))].sort((a, b) =>
    compareNames(a.name, b.name) || compareNames(a.moodle?.id ?? a.place, b.moodle?.id ?? b.place)
  );
}

type IsPupil = NonNullable<Collecting["isPupil"]>;

/** Files that were given by themselves. One with no name in its own takes its folder's. */
function givenAlone(
  project: Project,
  entries: readonly Entry[],
  place: string,
  isPupil: IsPupil,
): Found[] {
  const folder = place.split("/").at(-1)!, name = personalName(project, folder);
  const parent = place.split("/").slice(0, -1).join("/");
  const isSigned = ({ path }: Entry): boolean => personalName(project, stemOf(path[0])) !== "";
  const signed = entries.filter(isSigned), unsigned = entries.filter((each) => !isSigned(each));
  if (isPupilsFolder(project, folder, entries, isPupil)) {
    return [named(name, folder, parent, entries)];
  }
  const found = oneEach(project, signed, place, isPupil);
  return [
    ...found.length === 1 ? [{ ...found[0], folder: name }] : found,
    ...unsigned.length > 0
      ? [named(tidyName(folder || stemOf(unsigned[0].path[0])), folder, parent, unsigned)]
      : [],
  ];
}

/** Named after a known pupil, or like a person while the few files in it are not. */
function isPupilsFolder(
  project: Project,
  folder: string,
  entries: readonly Entry[],
  isPupil: IsPupil,
): boolean {
  const name = personalName(project, folder);
  const inside = new Set(entries.map(({ path }) => personalName(project, stemOf(path[0]))));
  const people = [...inside].filter((each) => isPupil(each) || looksLikeFullName(each));
  if (isPupil(name)) return people.filter((each) => nameKey(each) !== nameKey(name)).length < 2;
  return looksLikeFullName(name) && !GROUP.test(nameWords(name).join(" ")) &&
    people.length === 0 && inside.size <= 3 && ![...inside].some((each) => /^\p{Lu}/u.test(each));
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
function within(
  project: Project,
  entries: readonly Entry[],
  name: string,
  place: string,
  isPupil: IsPupil = () => false,
): Found[] {
  const here = `${place}/${name}`;
  const work = entries.filter((entry) => !isPaperwork(entry));
  if (work.length === 0) {
    // A write-up may come later, by itself.
    const own = personalName(project, name), texts = entries.filter(isText);
    return isPupil(own) && texts.length > 0
      ? [named(own, name, place, texts)]
      : oneEach(project, texts, here, isPupil);
  }
  const code = work.filter(holdsCode);
  const isOnePupil = code.length > 0 &&
    code.every(({ path }) => personalName(project, stemOf(path[0])) === "") &&
    code.some(({ path }) => path.length === 1);
  if (isOnePupil || isHandIn(entries) || isPupilsFolder(project, name, work, isPupil)) {
    return [named(personalName(project, name) || tidyName(name), name, place, entries)];
  }
  if (entries.some(isReport)) return fromCapytale(project, entries, here);
  const [top] = work[0].path;
  if (work.every(({ path }) => path.length > 1 && path[0] === top)) {
    const inner = isWorkFolder(project, stemOf(top))
      ? within(project, work.map(below), name, place, isPupil)
      : within(project, work.map(below), stemOf(top), here, isPupil);
    // A write-up may lie beside the folder that holds the code.
    const isSamePupil = inner.length === 1 && inner[0].place === place;
    const beside = isSamePupil ? entries.filter(isPaperwork) : [];
    if (inner.length > 0) {
      return inner.map((each) => ({ ...each, entries: [...each.entries, ...beside] }));
    }
  }
  const found = oneEach(project, entries, here, isPupil);
  return found.length === 1 ? [{ ...found[0], folder: personalName(project, name) }] : found;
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
    ? oneEach(project, copies, place, undefined, tidyName)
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
  isPupil: IsPupil = () => false,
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
      const signature = personalName(project, stemOf(top));
      const isInAnotherName = (): boolean =>
        entries.some((each) =>
          !own.includes(each) && nameWords(nameOf(each)).includes(nameKey(signature))
        );
      const isSignedText = own.some(isText) &&
        (isPupil(signature, true) || looksLikeFullName(signature) || isInAnotherName());
      if (own.every(isPaperwork) && !isSignedText) return [];
      const inside = own.map((entry) => entry.path.length > 1 ? below(entry) : entry);
      return own.every(({ path }) => path.length > 1) && isGroup(project, top, inside)
        ? within(project, inside, stemOf(top), place)
        : [named(nameOf(own[0]), stemOf(top), place, inside)];
    });
}
