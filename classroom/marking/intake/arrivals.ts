// Reads the files that the teacher gave. Nothing in the marking changes yet.
import { causeOf } from "../../../common/failure.ts";
import type { Project } from "../../project/types.ts";
import { entriesToRead } from "../../work/files/contents.ts";
import { type Entry, readWithinLimit } from "../../work/files/entries.ts";
import { indexByName } from "../class/name_index.ts";
import type { Found } from "../collecting/found.ts";
import { collect, type Source } from "../collecting/submissions.ts";
import { keeperIn, type Pieces, type StoredFile } from "../record/contents.ts";
import { keptHandIns, type MarkingRecord } from "../record/record.ts";

/** The files under one name, before they are anyone's. */
export interface Arrival extends Omit<Found, "entries"> {
  readonly files: readonly StoredFile[];
}

export interface Arrivals {
  readonly arrivals: readonly Arrival[];
  readonly pieces: Pieces;
  /** The paths of the files that are no pupil's. */
  readonly setAside: readonly string[];
}

/** It is not marked, but kept for the teacher to read. */
const isPython = ({ path, size }: Entry): boolean => /\.py$/i.test(path.at(-1)!) && size < 100_000;

/** `names` are those of the pupils that are known, whose folders are recognised. */
export async function arrivalsIn(
  project: Project,
  sources: readonly Source[],
  names: readonly string[] = [],
): Promise<Arrivals> {
  const pieces: Record<string, string> = {}, keep = keeperIn(pieces), setAside: string[] = [];
  async function storedFile(entry: Entry, isRead: boolean): Promise<StoredFile> {
    const { path, size } = entry;
    try {
      return isRead ? { path, size, pieces: keep(await readWithinLimit(entry)) } : { path, size };
    } catch (error) {
      return { path, size, cause: causeOf(error) };
    }
  }
  const known = indexByName(names, (name) => name);
  const found = await collect(project, sources, {
    isPupil: (name, orPartOfOne) =>
      name !== "" && (orPartOfOne ? known.fitting : known.called)(name).length > 0,
    onSetAside: (path) => setAside.push(path),
  });
  const arrivals: Arrival[] = [];
  for (const { entries, ...arrival } of found) {
    const read = new Set([...entriesToRead(entries), ...entries.filter(isPython).slice(0, 5)]);
    const files: StoredFile[] = [];
    for (const entry of entries) files.push(await storedFile(entry, read.has(entry)));
    arrivals.push({ ...arrival, files });
  }
  return { arrivals, pieces, setAside };
}

/** The work of another marking, as if its files were given again: each name's newest. */
export function arrivalsOf(other: MarkingRecord): Arrivals {
  const byOwners = Map.groupBy(keptHandIns(other), ({ owners }) => owners.join());
  const arrivals = [...byOwners.values()].flatMap((all) =>
    all.filter(({ date }) => all.every((each) => each.date <= date))
  ).map(({ name, source, moodle, files }) => ({
    name,
    written: name,
    place: source,
    moodle,
    files,
  }));
  return { arrivals, pieces: other.pieces, setAside: [] };
}

export function joinedArrivals(all: readonly Arrivals[]): Arrivals {
  return {
    arrivals: all.flatMap(({ arrivals }) => arrivals),
    pieces: Object.assign({}, ...all.map(({ pieces }) => pieces)),
    setAside: all.flatMap(({ setAside }) => setAside),
  };
}
