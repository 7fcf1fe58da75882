// Taking in files: a pure function from a marking and what was given to what would change.
// The page and the command show the same plan.
import type { Project } from "../../project/types.ts";
import { stemOf } from "../../work/files/file_names.ts";
import { classOf, isOnRoster } from "../class/members.ts";
import { questionsOf } from "../class/questions.ts";
import { withClassList, withNamesRevealed, withWorksheet } from "../class/roster.ts";
import { nameWords, tidyName } from "../collecting/names.ts";
import { type HandIn, type MarkingRecord, nextDate } from "../record/record.ts";
import type { SheetFile } from "../sheets/csv.ts";
import type { Arrivals } from "./arrivals.ts";
import { withArrivals } from "./attribution.ts";
import { type Foreign, foreignClasses, foreignSheet, foreignSubject } from "./other_class.ts";
import { seenBefore, sourceOf } from "./seen_before.ts";

export interface Rosters {
  /** Null forgets the one in the marking. */
  readonly classList?: SheetFile | null;
  readonly worksheet?: SheetFile | null;
}

export interface Step {
  readonly handIn: HandIn;
  /** "newer": its pupil had work already. */
  readonly outcome: "new" | "newer" | "seen" | "doubt";
}

export interface Plan {
  /** The marking with all of it taken in. */
  readonly record: MarkingRecord;
  readonly steps: readonly Step[];
  readonly setAside: readonly string[];
  /** Why the teacher must be asked first. */
  readonly foreign?: Foreign;
  /** The marking had no work before. */
  readonly isFirst: boolean;
}

/** Throws a Failure that names the line at fault in a sheet. */
export function withRosters(
  start: MarkingRecord,
  { classList, worksheet }: Rosters,
): MarkingRecord {
  const listed = classList === undefined ? start : withClassList(start, classList);
  return worksheet === undefined ? listed : withWorksheet(listed, worksheet);
}

/** The names by which a pupil's folder is recognised. With no list, one word may be any folder's. */
export function knownNames(record: MarkingRecord, rosters: Rosters): string[] {
  return classOf(withRosters(record, rosters)).members.map(({ person }) => person)
    .filter((each) => isOnRoster(each) || !each.isInDoubt && nameWords(each.name).length > 1)
    .map(({ name }) => name);
}

/** The folder of the class's work, or else its list. */
function nameFor({ arrivals }: Arrivals, { classList }: MarkingRecord): string {
  const sources = [...new Set(arrivals.map(sourceOf))].filter(Boolean).slice(0, 3).map(stemOf);
  return tidyName(sources.join(", ") || classList?.path.replace(/\.\w+$/, "") || "");
}

/** `isAdding` is false when the files are given as the whole class. */
export function planOf(
  project: Project,
  start: MarkingRecord,
  given: Arrivals & Rosters,
  isAdding: boolean,
): Plan {
  const { arrivals, setAside } = given, isFirst = start.handIns.length === 0;
  const pieces = arrivals.length > 0 ? { ...start.pieces, ...given.pieces } : start.pieces;
  const record = { ...withNamesRevealed(withRosters(start, given), arrivals), pieces };
  let seen = seenBefore(record, arrivals);

  const isEmpty = isFirst && !start.lastMarks && Object.keys(start.notes).length === 0;
  const sheets = isEmpty ? [] : (["classList", "worksheet"] as const)
    .flatMap((sheet) => given[sheet] && foreignSheet(start, record, sheet) || []);
  const classes = isEmpty ? [] : foreignClasses(record, arrivals, seen, isAdding);
  const foreignPlaces = new Set(
    sheets.some(({ kind }) => kind === "class")
      ? arrivals.map(({ place }) => place)
      : classes.flatMap(({ kind, place }) => kind === "class" ? place! : []),
  );
  // A namesake in another class may have handed in the very same text.
  seen = new Map(
    [...seen].filter(([arrival, { source }]) =>
      !foreignPlaces.has(arrival.place) || source === sourceOf(arrival)
    ),
  );
  const fresh = arrivals.filter((each) => !seen.has(each));
  const subject = isFirst ? undefined : foreignSubject(project, record, fresh);
  const [foreign] = [...subject ? [subject] : [], ...sheets, ...classes];

  const circumstances = { date: nextDate(start), isAdding, seen: [...seen.keys()], foreignPlaces };
  const { record: taken, added } = fresh.length > 0
    ? withArrivals(project, record, fresh, circumstances)
    : { record: { ...record, pieces: start.pieces }, added: new Map() };
  const [before, after] = [classOf(record), classOf(taken)];
  const asked = new Set(questionsOf(taken).map(({ member }) => member.key));
  const steps = arrivals.map((arrival): Step => {
    if (seen.has(arrival)) return { handIn: seen.get(arrival)!, outcome: "seen" };
    const handIn: HandIn = added.get(arrival), keys = after.resolve(handIn.owners);
    const hadWork = keys.some((key) =>
      before.byKey.get(key)?.handIns.some((each) => !each.isRemoved)
    );
    return {
      handIn,
      outcome: keys.some((key) => asked.has(key)) ? "doubt" : hadWork ? "newer" : "new",
    };
  });
  return {
    record: { ...taken, name: taken.name || nameFor(given, taken) },
    steps,
    setAside,
    // A wrong list can be put right: the work that comes with it has been seen.
    foreign: foreign && { ...foreign, isClear: foreign.isClear && 2 * seen.size < arrivals.length },
    isFirst,
  };
}
