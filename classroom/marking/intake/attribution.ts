// Gives each new hand-in its owners. Only a participant's number or the whole name of exactly one
// pupil does so. Other work stands under a name of its own, which the teacher is asked about.
import type { Project } from "../../project/types.ts";
import { classOf, hasRoster, isOnRoster } from "../class/members.ts";
import { indexByName } from "../class/name_index.ts";
import { freeId, groupBehind, isParticipant } from "../class/roster.ts";
import {
  isNamesake,
  isSameName,
  looksLikeFullName,
  nameKey,
  nameWords,
  withoutNumber,
} from "../collecting/names.ts";
import { namesOnlyWork, workWordsIn } from "../collecting/work_words.ts";
import type { HandIn, MarkingRecord, Person } from "../record/record.ts";
import { worksheetOf } from "../record/sheets.ts";
import { membersOfGroup } from "../sheets/moodle.ts";
import type { Arrival } from "./arrivals.ts";
import { contentKey, oldCodeAmong, sourceOf } from "./seen_before.ts";

export interface Circumstances {
  readonly date: number;
  /** The files are late work, and not the whole class again. */
  readonly isAdding: boolean;
  /** Those that came too, and are already in the marking. */
  readonly seen: readonly Arrival[];
  /** The folders that look like another class, where a known name may be a namesake's. */
  readonly foreignPlaces: ReadonlySet<string>;
}

/** Those whom a name can reach: the list's and the worksheet's rows, or else the names so far. */
function peopleByName(record: MarkingRecord) {
  const { byKey } = classOf(record);
  const people = record.people.filter((each) =>
    hasRoster(record) ? isOnRoster(each) : !each.answer?.length &&
      (byKey.has(each.id) || record.lastMarks?.marks[each.id] !== undefined)
  );
  return indexByName(people, ({ name }) => name);
}

/** The ways to read the name on some work, from the most exact. */
function formsOf(project: Project, { name, written, moodle }: Arrival): string[] {
  const dropped = workWordsIn(project, name);
  const rest = nameWords(name).filter((word) => !dropped.includes(word)).join(" ");
  // The teacher may have copied a namesake's number from the results into the list.
  return moodle ? [`${name} (${moodle.id})`, name] : [written, name, rest];
}

export function withArrivals(
  project: Project,
  record: MarkingRecord,
  arrivals: readonly Arrival[],
  { date, isAdding, seen, foreignPlaces }: Circumstances,
): { record: MarkingRecord; added: Map<Arrival, HandIn> } {
  const index = peopleByName(record), worksheet = worksheetOf(record), group = classOf(record);
  const people = new Map(record.people.map((each) => [each.id, each]));
  const byNumber = Map.groupBy(record.people, ({ moodle }) => moodle?.id);
  const [personIds, handInIds] = [record.people, record.handIns].map((all) =>
    new Set(all.map(({ id }) => id))
  );
  const hasWork = ({ id }: Person): boolean =>
    group.resolve([id]).some((key) => group.byKey.get(key)?.handIns.length);
  // With a list, the same name in a folder that was seen before is that pupil's earlier work.
  const batch = indexByName([...arrivals, ...hasRoster(record) ? [] : seen], ({ name }) => name);

  function byMoodle({ name, moodle }: Arrival): string[] {
    if (!moodle) return [];
    if (worksheet && membersOfGroup(worksheet, name).length > 0) {
      const twins = arrivals.filter((each) => each.moodle && isSameName(each.name, name));
      const members = twins.length > 1 ? [] : groupBehind(record.people, worksheet, name, moodle);
      if (members.length > 0) return members;
    }
    const found = byNumber.get(moodle.id)?.filter((each) => isParticipant(each, name, moodle));
    const person = found?.find(isOnRoster) ?? found?.[0];
    return person ? [person.id] : [];
  }

  function namesakesOf(arrival: Arrival): Person[] {
    const found = formsOf(project, arrival).map(index.called).find(({ length }) => length > 0);
    // Moodle's numbers tell namesakes apart.
    return (found ?? []).filter(({ moodle }) => !arrival.moodle || !moodle?.id);
  }

  /** The folder around a lone file may be the pupil's, and the file a classmate's. */
  function hasOtherName({ name, folder }: Arrival, namesakes: readonly Person[]): boolean {
    if (!folder || isSameName(folder, name)) return false;
    const others = index.fitting(folder).filter((each) => !namesakes.includes(each));
    return others.length > 0 ||
      !hasRoster(record) && looksLikeFullName(folder) && namesakes.some(hasWork);
  }

  const named = new Set<string>();
  function ownersOf(arrival: Arrival): string[] {
    const sure = byMoodle(arrival);
    if (sure.length > 0) return sure;
    const { name, moodle, place } = arrival, namesakes = namesakesOf(arrival);
    const [person] = namesakes;
    const rivals = batch.called(name).filter((each) =>
      each !== arrival && (hasRoster(record) ? !!each.moodle === !!moodle : !moodle || !each.moodle)
    );
    const isDoubtful = hasOtherName(arrival, namesakes);
    const mayBeOther = foreignPlaces.has(place) || isAdding && namesOnlyWork(project, name);
    if (
      namesakes.length === 1 && !person.isInDoubt && !isDoubtful &&
      !(mayBeOther && hasWork(person)) &&
      !rivals.some((each) => namesakesOf(each).includes(person)) &&
      !(moodle && people.get(person.id)!.moodle?.id)
    ) {
      if (moodle) people.set(person.id, { ...person, moodle });
      return [person.id];
    }
    // A browser numbers a file that it downloads twice, as Capytale does namesakes.
    const plain = withoutNumber(name);
    const mayBeCopy = isNamesake(name) && !moodle &&
      [...index.called(plain), ...batch.called(plain)].length > 0;
    const isSecond = !hasRoster(record) && !moodle &&
      (named.has(nameKey(name)) || rivals.some((each) => each.moodle));
    const isInDoubt = namesakes.length > 0 || isDoubtful || mayBeCopy || isSecond;
    const id = freeId(`work ${contentKey(arrival)}`, personIds);
    const shown = isDoubtful ? `${arrival.folder} / ${name}` : name;
    people.set(id, { id, name: shown, moodle, isInDoubt: isInDoubt || undefined });
    named.add(nameKey(name));
    return [id];
  }

  const added = new Map(arrivals.map((arrival): [Arrival, HandIn] => {
    const { name, moodle, files } = arrival, id = freeId(contentKey(arrival), handInIds);
    const source = sourceOf(arrival), owners = ownersOf(arrival);
    const earlier = group.resolve(owners).flatMap((key) => group.byKey.get(key)?.handIns ?? []);
    const oldCode = oldCodeAmong(arrival, earlier);
    return [arrival, { id, name, source, date, moodle, files, owners, oldCode }];
  }));
  const handIns = [...record.handIns, ...added.values()];
  return { record: { ...record, people: [...people.values()], handIns }, added };
}
