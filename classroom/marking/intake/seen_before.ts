// Recognises a hand-in that comes again: the same content under the same name.
import { digest } from "../../digest.ts";
import { memoised } from "../../memo.ts";
import { kindOf } from "../../work/files/kinds.ts";
import { indexByName } from "../class/name_index.ts";
import { isOnRoster } from "../class/members.ts";
import { isParticipant } from "../class/roster.ts";
import { nameKey } from "../collecting/names.ts";
import type { HandIn, MarkingRecord } from "../record/record.ts";
import type { Arrival } from "./arrivals.ts";

/** The folders inside the pupil's own do not count: zipping and unzipping change them. */
export const contentKey: (work: Pick<HandIn, "name" | "moodle" | "files">) => string = memoised(
  ({ name, moodle, files }) => {
    const contents = files.map(({ path, size, pieces }) => `${path.at(-1)}/${pieces ?? size}`);
    return digest(JSON.stringify([moodle?.id || nameKey(name) || name, contents.sort()]));
  },
  new WeakMap(),
);

export const sourceOf = ({ place }: Arrival): string => place.split("/").at(-1)!;

/** Whether these files' code is that of one of a pupil's earlier hand-ins. */
export function oldCodeAmong(
  { files }: Pick<HandIn, "files">,
  earlier: readonly HandIn[],
): HandIn["oldCode"] {
  const codeIn = (all: HandIn["files"]): string =>
    all.filter(({ path, pieces }) => pieces && kindOf(path.at(-1)!) === "code")
      .map(({ pieces }) => `${pieces}`).sort().join(" ");
  const code = codeIn(files), same = earlier.filter((each) => code && codeIn(each.files) === code);
  if (same.length === 0) return undefined;
  return same.every(({ isRemoved, oldCode }) => isRemoved || oldCode === "removed")
    ? "removed"
    : "kept";
}

/** For each arrival that is not new, the hand-in that it already is. */
export function seenBefore(
  record: MarkingRecord,
  arrivals: readonly Arrival[],
): Map<Arrival, HandIn> {
  const free = Map.groupBy(record.handIns, contentKey), seen = new Map<Arrival, HandIn>();
  function take(arrival: Arrival, isIt: (handIn: HandIn) => boolean): void {
    const { name, moodle } = arrival, alike = free.get(contentKey(arrival)) ?? [];
    const at = alike.findIndex((each) =>
      isIt(each) && (!moodle?.id || isParticipant(each, name, moodle))
    );
    if (at >= 0 && !seen.has(arrival)) seen.set(arrival, alike.splice(at, 1)[0]);
  }
  for (const arrival of arrivals) take(arrival, ({ source }) => source === sourceOf(arrival));

  // From elsewhere and by itself, a name that fits two pupils may be the other one's.
  const roster = indexByName(record.people.filter(isOnRoster), ({ name }) => name);
  const known = arrivals.filter((each) => free.has(contentKey(each)));
  const together = Map.groupBy(known, ({ place }) => place);
  for (const arrival of known) {
    const isMoved = together.get(arrival.place)!.length > 1;
    take(arrival, () => isMoved || !!arrival.moodle || roster.fitting(arrival.name).length < 2);
  }
  return seen;
}
