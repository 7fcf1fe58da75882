// Opens the zips among what was handed in, within limits and without writing anything.
// What our own tools leave in a handout is skipped unread, and counts against no limit.
import { Failure } from "../../../common/failure.ts";
import type { Translated } from "../../../games/language.ts";
import type { Member } from "../../zip.ts";
import { MAX_FILE_BYTES } from "../../work/cells.ts";
import {
  type Entry,
  isClutter,
  isOurPage,
  isZip,
  type OnSkipped,
  refused,
  withoutToolFiles,
} from "../../work/files/entries.ts";
import { isEditedSupplied } from "../../work/files/supplied_file.ts";

const LIMITS = {
  /** An archive inside another is unpacked in memory. */
  innerArchiveMegabytes: 1000,
  /** The files of one such archive, then of all of them. */
  innerMegabytes: 100,
  unpackedMegabytes: 1000,
  /** A zip hardly shrinks inside another, unless it was made to. */
  growth: 20,
  entries: 20_000,
  nesting: 3,
};

/** What is left, in bytes, for the archives inside one that the teacher gave, and for their files. */
interface Allowance {
  archives: number;
  files: number;
}

function overLimit({ fr, en }: Translated): Failure {
  return new Failure({
    fr: `l'archive dépasse la limite de ${fr} ; il faut l'extraire`,
    en: `the archive is over the limit of ${en}; it must be extracted`,
  });
}

const TOO_MANY = overLimit({ fr: `${LIMITS.entries} fichiers`, en: `${LIMITS.entries} files` });
const tooLarge = (megabytes: number): Failure =>
  overLimit({ fr: `${megabytes} Mo`, en: `${megabytes} MB` });

/** Throws if the one path given is a zip that cannot be read. Any other becomes an entry that says why. */
export async function withArchivesOpened(
  entries: readonly Entry[],
  onSkipped?: OnSkipped,
): Promise<Entry[]> {
  const opened: Entry[][] = [];
  for (const entry of entries) {
    const allowance = {
      archives: LIMITS.innerArchiveMegabytes * 1e6 + LIMITS.growth * entry.size,
      files: LIMITS.unpackedMegabytes * 1e6,
    };
    try {
      opened.push(
        isZip(entry.path.at(-1)!) ? await inArchive(entry, 1, allowance, onSkipped) : [entry],
      );
    } catch (error) {
      if (entry.path.length === 1) throw error;
      opened.push([refused(entry.path, error)]);
    }
  }
  const edited = new Set<Entry>();
  for (const entry of opened.flat()) if (await isEditedSupplied(entry)) edited.add(entry);
  return withoutToolFiles(opened.flat(), edited);
}

const partsOf = (name: string): string[] =>
  name.split(/[\\/]/).filter((part) => !["", ".", ".."].includes(part));

async function filesIn(archive: Entry, onSkipped?: OnSkipped): Promise<Member[]> {
  const { membersOf } = await import("../../zip.ts");
  const { size, slice } = archive;
  let count = 0, lastSkipped = "";
  return membersOf(slice ? { size, slice } : await archive.read(), (name) => {
    const parts = partsOf(name);
    const clutter = parts.slice(0, parts.findIndex(isClutter) + 1);
    if (clutter.length > 0 && clutter.join("/") !== lastSkipped) {
      lastSkipped = clutter.join("/");
      onSkipped?.([...archive.path, ...clutter]);
    }
    if (/[\\/]$/.test(name) || parts.length === 0 || clutter.length > 0) return false;
    if (++count > LIMITS.entries) throw TOO_MANY;
    return true;
  });
}

/** Read now, so that the archive that holds it, with all its tools, need not stay in memory. */
async function detached(entry: Entry): Promise<Entry> {
  const { path, size } = entry;
  try {
    const isSkipped = size > MAX_FILE_BYTES || isOurPage(path.at(-1)!, size);
    const bytes = isSkipped ? undefined : await entry.read();
    const tooBig = tooLarge(MAX_FILE_BYTES / 1e6);
    return { path, size, read: answering(bytes ?? tooBig) };
  } catch (error) {
    return refused(path, error);
  }
}

const answering = (answer: Uint8Array | Failure) => (): Promise<Uint8Array> =>
  answer instanceof Failure ? Promise.reject(answer) : Promise.resolve(answer);

async function inArchive(
  archive: Entry,
  nesting: number,
  left: Allowance,
  onSkipped?: OnSkipped,
): Promise<Entry[]> {
  if (nesting > LIMITS.nesting) {
    throw overLimit(
      {
        fr: `${LIMITS.nesting} archives imbriquées`,
        en: `${LIMITS.nesting} archives inside each other`,
      },
    );
  }
  const isInner = nesting > 1;
  if (
    isInner && (archive.size > LIMITS.innerArchiveMegabytes * 1e6 || archive.size > left.archives)
  ) {
    throw tooLarge(LIMITS.innerArchiveMegabytes);
  }
  if (isInner) left.archives -= archive.size;

  const members = await filesIn(archive, onSkipped);
  // One huge file is refused alone, and does not count against the others.
  const bytes = members
    .filter(({ name, size }) => !isZip(name) && size <= MAX_FILE_BYTES && !isOurPage(name, size))
    .reduce((sum, { size }) => sum + size, 0);
  if (isInner && bytes > LIMITS.innerMegabytes * 1e6) throw tooLarge(LIMITS.innerMegabytes);
  if (bytes > left.files) throw tooLarge(LIMITS.unpackedMegabytes);
  left.files -= bytes;

  const entries: Entry[] = [];
  for (const { name, size, read } of members) {
    const entry = { path: [...archive.path, ...partsOf(name)], size, read };
    if (!isZip(name)) {
      entries.push(archive.slice ? entry : await detached(entry));
      continue;
    }
    try {
      const inner = await inArchive(entry, nesting + 1, left);
      if (entries.length + inner.length > 2 * LIMITS.entries) throw TOO_MANY;
      entries.push(...inner);
    } catch (error) {
      entries.push(refused(entry.path, error));
    }
  }
  return members.length > 0 || archive.path.length === 1
    ? entries
    : [refused(archive.path, NO_WORK)];
}

const NO_WORK = new Failure({
  fr: "l'archive ne contient aucun travail ; il manque le notebook ou le fichier .ts",
  en: "the archive holds no work; the notebook or the .ts file is missing",
});
