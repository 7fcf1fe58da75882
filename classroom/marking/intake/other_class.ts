// Notices a list, a worksheet or work that seems to be another class's, or for another subject.
import { exerciseNamed, isWorkshop } from "../../project/names.ts";
import { decodeText } from "../../../common/decoding.ts";
import type { Project } from "../../project/types.ts";
import { readCells } from "../../work/cells.ts";
import { kindOf } from "../../work/files/kinds.ts";
import { classOf, hasRoster, isOnRoster } from "../class/members.ts";
import { indexByName } from "../class/name_index.ts";
import { isParticipant } from "../class/roster.ts";
import { isSameName, nameKey, nameWords } from "../collecting/names.ts";
import { bytesOf, type Pieces } from "../record/contents.ts";
import { type HandIn, keptHandIns, type MarkingRecord, type Person } from "../record/record.ts";
import { classListOf, worksheetOf } from "../record/sheets.ts";
import { membersOfGroup } from "../sheets/moodle.ts";
import type { Arrival } from "./arrivals.ts";

export interface Foreign {
  /** "assignment": the same names under other numbers, which Moodle gives anew each time. */
  readonly kind: "class" | "assignment" | "subject";
  /** The sheet, or the names on the work, that gave it away. */
  readonly names: readonly string[];
  /** Next to nothing is in common. */
  readonly isClear: boolean;
  /** The folder of such work. */
  readonly place?: string;
}

const numbered = ({ moodle }: Pick<Person, "moodle">): boolean => !!moodle?.id;

/** The people whom the marking is about, under each of their names. */
function knownPeople(record: MarkingRecord): Person[] {
  const { byKey, resolve } = classOf(record);
  return record.people.filter(({ id }) =>
    resolve([id]).some((key) => byKey.has(key)) || record.lastMarks?.marks[id] !== undefined
  );
}

function hasOtherNumbers(
  known: readonly Person[],
  given: readonly { name: string; id: string }[],
): boolean {
  const index = indexByName(known.filter(numbered), ({ name }) => name);
  const same = given.filter(({ name }) => index.called(name).length > 0);
  const moved = same.filter(({ name, id }) =>
    index.called(name).every(({ moodle }) => moodle!.id !== id)
  );
  return moved.length > 1 && 2 * moved.length > same.length;
}

/** `after` has the sheet, and `before` is the marking without it. */
export function foreignSheet(
  before: MarkingRecord,
  after: MarkingRecord,
  sheet: "classList" | "worksheet",
): Foreign | undefined {
  const known = knownPeople(before), worksheet = sheet === "worksheet" && worksheetOf(after);
  const rows = worksheet ? worksheet.rows : classListOf(after)!.pupils;
  const people = hasRoster(before) ? known.filter(isOnRoster) : known;
  const index = indexByName<{ name: string }>(rows, ({ name }) => name);
  const ids = new Map(worksheet ? worksheet.rows.map((row) => [row.id, row]) : []);
  function isIn(person: Person): boolean {
    const row = ids.get(person.moodle?.id ?? "");
    // Two whole names that differ are two pupils, however close.
    const isFound = before[sheet] ? index.called(person.name) : index.fitting(person.name);
    return isFound.length > 0 || !!row && isParticipant(person, row.name, row) ||
      !!worksheet && membersOfGroup(worksheet, person.name).length > 0;
  }
  // Two namesakes who match one row make one pupil in common.
  const namesakes = Map.groupBy(people.filter(isIn), ({ name }) => nameKey(name));
  const common = [...namesakes.values()].reduce(
    (sum, all) => sum + Math.min(all.length, index.called(all[0].name).length || all.length),
    0,
  );
  const most = Math.min(people.length, rows.length);
  const names = [after[sheet]!.path];
  if (most > 1 && 2 * common <= most) return { kind: "class", names, isClear: 4 * common <= most };
  return worksheet && hasOtherNumbers(known, worksheet.rows)
    ? { kind: "assignment", names, isClear: false }
    : undefined;
}

/** Each folder is judged by itself. `record` has the sheets that came with the work. */
export function foreignClasses(
  record: MarkingRecord,
  arrivals: readonly Arrival[],
  seen: ReadonlyMap<Arrival, HandIn>,
  isAdding: boolean,
): Foreign[] {
  const known = knownPeople(record), worksheet = worksheetOf(record);
  const size = classOf(record).members.length || known.length;
  const index = indexByName(known, ({ name }) => name);
  const byNumber = Map.groupBy(known, ({ moodle }) => moodle?.id);
  const isKnown = ({ name, moodle }: Arrival): boolean =>
    index.fitting(name).some((each) => hasRoster(record) || isSameName(each.name, name)) ||
    !!moodle && !!byNumber.get(moodle.id)?.some((each) => isParticipant(each, name, moodle)) ||
    !!moodle && !!worksheet && membersOfGroup(worksheet, name).length > 0;

  return [...Map.groupBy(arrivals, ({ place }) => place)].flatMap(([place, all]): Foreign[] => {
    const fresh = all.filter((each) => !seen.has(each));
    const strangers = fresh.filter((each) => !isKnown(each));
    const names = (some: readonly Arrival[]): string[] => some.map(({ name }) => name);
    const inMoodle = fresh.filter(numbered).map(({ name, moodle }) => ({ name, id: moodle!.id }));
    if (hasOtherNumbers(known, inMoodle)) {
      return [{ kind: "assignment", names: names(fresh), isClear: false, place }];
    }
    // With no list, late work brings new names too, but only a few.
    const isLate = isAdding && !hasRoster(record) && !(inMoodle.length > 0 && known.some(numbered));
    const replacesWork = strangers.length < fresh.length;
    const areMany = strangers.length >= (isLate && !replacesWork ? Math.max(3, size / 3) : 2) &&
      2 * strangers.length >= all.length;
    // Any two classes have first names in common.
    const sharesFirstNames = !hasRoster(record) && strangers.length > 0 &&
      all.some((each) => isKnown(each) && nameWords(each.name).length === 1);
    // A stranger beside a known name, and nobody else: the name may be a namesake's.
    const isEven = !isLate && all.length === 2 && fresh.length === 2 && strangers.length === 1 &&
      nameWords(strangers[0].name).length > 1;
    const isSameClass = 2 * (all.length - fresh.length) > size;
    if (isSameClass || !(areMany || isEven || sharesFirstNames)) return [];
    const isClear = areMany && 2 * strangers.length >= size &&
      4 * (arrivals.length - strangers.length) <= arrivals.length;
    return [{ kind: "class", names: names(strangers), isClear, place }];
  });
}

/** A function at the start of a line, and so not a helper inside another. */
const DEFINITION =
  /^(?:export\s+)?(?:function\s+([\p{L}\w$]+)|(?:const|let)\s+([\p{L}\w$]+)[^\n;]{0,200}(?:=>|function))/gmu;

/** The ids of the projects that the files say they come from, and the names of their functions. */
function codeOf({ files }: Pick<HandIn, "files">, pieces: Pieces) {
  const read = files.filter(({ path }) => kindOf(path.at(-1)!) === "code").flatMap((file) => {
    try {
      return readCells(file.path.at(-1)!, decodeText(bytesOf(pieces, file.pieces ?? [])));
    } catch {
      return []; // The marking will say what is wrong with this file.
    }
  });
  const code = read.flatMap(({ cells }) => cells.filter(({ kind }) => kind === "code"))
    .map(({ text }) => text).join("\n");
  return {
    stamps: read.flatMap(({ stamp }) => stamp?.project ?? []),
    names: [...new Set([...code.matchAll(DEFINITION)].map(([, a, b]) => a ?? b))],
  };
}

/** Most of the new code has another project's stamp, or other functions than this one's. */
export function foreignSubject(
  project: Project,
  record: MarkingRecord,
  fresh: readonly Arrival[],
): Foreign | undefined {
  const ours = [project.id, ...project.needs ?? []];
  const judged = fresh.map((arrival) => ({ arrival, ...codeOf(arrival, record.pieces) }))
    .filter(({ names }) => names.length > 0);
  if (judged.length === 0) return undefined;
  const earlier = keptHandIns(record).slice(0, 10).map((each) => codeOf(each, record.pieces));
  const wasMarked = (stamp: string): boolean =>
    earlier.some(({ stamps }) => stamps.includes(stamp));
  // Pupils write helpers of their own, but they do not all give one a name that was never seen.
  const isOthers = (name: string): boolean =>
    !exerciseNamed(project, name) && !earlier.some(({ names }) => names.includes(name)) &&
    judged.filter(({ names }) => names.includes(name)).length > Math.max(1, judged.length / 2);
  const others = judged.filter(({ stamps, names }) => {
    if (stamps.length > 0) return !stamps.some((stamp) => ours.includes(stamp) || wasMarked(stamp));
    if (isWorkshop(project)) return false;
    const known = names.filter((name) => exerciseNamed(project, name)).length;
    return 3 * known < names.length || (known < project.exercises.length && names.some(isOthers));
  });
  return 2 * others.length > judged.length
    ? { kind: "subject", names: others.map(({ arrival }) => arrival.name), isClear: false }
    : undefined;
}
