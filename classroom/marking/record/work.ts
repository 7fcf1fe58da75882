// The pupils' files in a record.
import { causeOf, Failure } from "../../../common/failure.ts";
import type { Project } from "../../project/types.ts";
import { type Entry, readWithinLimit } from "../../work/files/entries.ts";
import { compareNames } from "../../work/files/file_names.ts";
import { entriesToRead } from "../../work/files/contents.ts";
import { collect, type Source, type Submission } from "../collecting/submissions.ts";
import { bytesOf, keeperIn } from "./contents.ts";
import type { MarkingRecord, StoredFile, StoredWork } from "./record.ts";

const NOT_KEPT = {
  fr: "ce fichier n'a pas été gardé ; redonnez ce travail avec --add",
  en: "this file was not kept; give this work again with --add",
};

/** It is not marked, but kept for the teacher to read. */
const isPython = ({ path, size }: Entry): boolean => /\.py$/i.test(path.at(-1)!) && size < 100_000;

/** Work that is handed in again replaces the earlier one, whole. All of `added` counts as later. */
export function withStoredWork(
  record: MarkingRecord,
  added: Pick<MarkingRecord, "work" | "pieces">,
): MarkingRecord {
  const next = Math.max(-1, ...record.work.map(({ submission }) => submission.arrival ?? 0)) + 1;
  const later = added.work.map(({ submission, files }) => ({
    submission: { ...submission, arrival: next + (submission.arrival ?? 0) },
    files,
  }));
  const byId = new Map([...record.work, ...later].map((each) => [each.submission.id, each]));
  const work = [...byId.values()].sort((a, b) =>
    compareNames(a.submission.name, b.submission.name)
  );
  const used = work.flatMap(({ files }) => files.flatMap(({ pieces = [] }) => pieces));
  const pieces = [...new Set(used)].map((
    name,
  ) => [name, added.pieces[name] ?? record.pieces[name]]);
  return { ...record, work, pieces: Object.fromEntries(pieces) };
}

export async function workIn(
  project: Project,
  record: MarkingRecord,
  sources: readonly Source[],
  onSetAside?: (path: string) => void,
): Promise<Pick<MarkingRecord, "work" | "pieces">> {
  const pieces = { ...record.pieces };
  const keep = keeperIn(pieces);
  async function storedFile(entry: Entry, isRead: boolean): Promise<StoredFile> {
    const { path, size } = entry;
    try {
      if (!isRead) return { path, size };
      return { path, size, pieces: keep(await readWithinLimit(entry)) };
    } catch (error) {
      return { path, size, cause: causeOf(error) };
    }
  }
  const work: StoredWork[] = [];
  for (
    const { entries, ...submission } of await collect(project, sources, record.owners, onSetAside)
  ) {
    const read = new Set([...entriesToRead(entries), ...entries.filter(isPython).slice(0, 5)]);
    const files: StoredFile[] = [];
    for (const entry of entries) files.push(await storedFile(entry, read.has(entry)));
    work.push({ submission, files });
  }
  return { work, pieces };
}

export function submissionOf(record: MarkingRecord, { submission, files }: StoredWork): Submission {
  const entries = files.map(({ path, size, pieces, cause = NOT_KEPT }): Entry => ({
    path,
    size,
    read: () =>
      pieces ? Promise.resolve(bytesOf(record.pieces, pieces)) : Promise.reject(new Failure(cause)),
  }));
  return { ...submission, entries };
}
