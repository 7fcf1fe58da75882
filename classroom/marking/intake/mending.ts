// The teacher gives the right file for work that could not be read.
import type { Version } from "../class/versions.ts";
import { freeId } from "../class/roster.ts";
import { type MarkingRecord, nextDate } from "../record/record.ts";
import type { Arrivals } from "./arrivals.ts";
import { contentKey } from "./seen_before.ts";

/** A new version, with the files of that one which were read, and those that were given. */
export function withMended(
  record: MarkingRecord,
  { handIn, assessment }: Version,
  { arrivals, pieces }: Arrivals,
): MarkingRecord {
  const given = arrivals.flatMap(({ files }) => files);
  const gone = [
    ...assessment.files.filter(({ fate }) => fate === "unread").map(({ file }) => file),
    ...given.map(({ path }) => path.join("/")),
  ];
  const files = [...handIn.files.filter(({ path }) => !gone.includes(path.join("/"))), ...given];
  const { name, owners } = handIn, taken = new Set(record.handIns.map(({ id }) => id));
  const id = freeId(contentKey({ name, files }), taken);
  return {
    ...record,
    handIns: [...record.handIns, { id, name, source: "", date: nextDate(record), files, owners }],
    pieces: { ...record.pieces, ...pieces },
  };
}
