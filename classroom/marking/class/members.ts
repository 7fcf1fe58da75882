// The pupils of a marking, once the teacher's answers are followed.
import { compareNames } from "../../work/files/file_names.ts";
import { sharesWord, takeName, withoutNumber } from "../collecting/names.ts";
import type { HandIn, MarkingRecord, MoodleFolder, Person } from "../record/record.ts";

export interface Member {
  /** The person's id. */
  readonly key: string;
  /** No other member has it: namesakes get a number in brackets. */
  readonly name: string;
  readonly person: Person;
  /** The ids of the other names that the teacher said are this pupil's. */
  readonly aliases: readonly string[];
  /** The removed ones too, from the oldest. */
  readonly handIns: readonly HandIn[];
  /** The keys of their team, by the list or by the teacher, their own included. */
  readonly team: readonly string[];
  /**
   * The keys of all who may share a correction with them: their team, and the teams of those with
   * whom it has handed in anything. Their partners of the moment are among these.
   */
  readonly associates: readonly string[];
  /** There is a list or a worksheet, and this name is not on it. */
  readonly isUnmatched: boolean;
  /** As a participant whom the worksheet confirms: never a group's number, nor a partner's. */
  readonly moodle?: MoodleFolder;
  readonly detail?: string;
}

export interface Class {
  /** In the order of the list or of the worksheet, then the others by name. */
  readonly members: readonly Member[];
  readonly byKey: ReadonlyMap<string, Member>;
  /** The ids of the names that the teacher has answered for, by the name that each was shown under. */
  readonly formerNames: ReadonlyMap<string, string>;
  /** The ids that these stand for. */
  resolve(ids: readonly string[]): string[];
}

export const hasRoster = ({ classList, worksheet }: MarkingRecord): boolean =>
  !!(classList ?? worksheet);

export const isOnRoster = ({ listed, enrolled }: Person): boolean =>
  listed !== undefined || enrolled !== undefined;

function resolverFor(people: readonly Person[]): Class["resolve"] {
  const answers = new Map(people.map(({ id, answer = [] }) => [id, answer]));
  function follow(id: string, path: readonly string[]): string[] {
    const answer = answers.get(id);
    if (!answer) return [];
    // Two copies of a marking, once merged, may each point at the other's name.
    if (answer.length === 0 || path.includes(id)) return [id];
    return answer.flatMap((next) => follow(next, [...path, id]));
  }
  return (ids) => [...new Set(ids.flatMap((id) => follow(id, [])))];
}

/** Those who share a team on the list or a pair of the teacher's, however indirectly. */
function teamsOf(people: readonly Person[]): Map<string, string[]> {
  const teams = new Map(people.map(({ id }) => [id, [id]]));
  for (const linkOf of [({ listed }: Person) => listed?.team, ({ pair }: Person) => pair]) {
    for (const [link, linked] of Map.groupBy<unknown, Person>(people, linkOf)) {
      if (link === undefined) continue;
      const team = [...new Set(linked.flatMap(({ id }) => teams.get(id)!))];
      for (const id of team) teams.set(id, team);
    }
  }
  return teams;
}

/**
 * Of two namesakes, the one who was known first keeps the bare name. Moodle's get their number.
 * A name never passes to someone else, since a sheet that was left open may still bear it.
 */
function namesOf(people: readonly Person[]): Map<string, string> {
  const rank = (person: Person): number =>
    person.listed || person.hasLeft
      ? 0
      : isOnRoster(person)
      ? 1
      : person.isInDoubt && !person.answer
      ? 3
      : 2;
  const numbered = Map.groupBy(
    people.filter(({ moodle, answer }) => moodle?.id && !answer?.length),
    ({ name }) => withoutNumber(name),
  );
  const taken = new Set<string>();
  return new Map(
    people.toSorted((a, b) => rank(a) - rank(b)).map(({ id, name, moodle, listed }) => {
      const namesakes = numbered.get(withoutNumber(name)) ?? [];
      const needsNumber = !listed && moodle?.id && namesakes.length > 1;
      const wanted = needsNumber ? `${withoutNumber(name)} (${moodle.id})` : name;
      return [id, takeName(wanted || "?", taken)];
    }),
  );
}

function build(record: MarkingRecord): Class {
  const resolve = resolverFor(record.people);
  const under = <Item>(items: readonly Item[], idsOf: (item: Item) => readonly string[]) => {
    const pairs = items.flatMap((item) => resolve(idsOf(item)).map((id) => ({ id, item })));
    const groups = Map.groupBy(pairs, ({ id }) => id);
    return (id: string): Item[] => groups.get(id)?.map(({ item }) => item) ?? [];
  };
  const handInsOf = under(record.handIns, ({ owners }) => owners);
  const aliasesOf = under(record.people.filter(({ answer }) => answer?.length), ({ id }) => [id]);
  const hasReason = (person: Person): boolean =>
    isOnRoster(person) || person.pair !== undefined ||
    [person, ...aliasesOf(person.id)].some(({ id }) =>
      Object.keys(record.notes[id] ?? {}).length
    ) ||
    handInsOf(person.id).some(({ isRemoved }) => !isRemoved);
  const people = record.people.filter((each) =>
    resolve([each.id]).includes(each.id) && hasReason(each)
  );
  const present = new Set(people), teams = teamsOf(people);
  const names = namesOf(record.people.filter((each) => present.has(each) || each.answer?.length));
  function associatesOf(id: string): string[] {
    const authors = resolve(teams.get(id)!.flatMap(handInsOf).flatMap(({ owners }) => owners));
    return [...new Set([id, ...authors].flatMap((each) => teams.get(each) ?? [each]))];
  }

  const members = people.map((person): Member => {
    const aliases = aliasesOf(person.id).filter((each) => each !== person);
    // A participant who handed in for a team keeps their number to themselves.
    const participant = [person, ...aliases].find((each) =>
      each.enrolled !== undefined &&
      (resolve([each.id]).length === 1 || resolve([each.id]).every((id) =>
        sharesWord(names.get(id) ?? "", each.name) === (id === person.id)
      ))
    );
    return {
      key: person.id,
      name: names.get(person.id)!,
      person,
      aliases: aliases.map(({ id }) => id),
      handIns: handInsOf(person.id).toSorted((a, b) => a.date - b.date),
      team: teams.get(person.id)!,
      associates: associatesOf(person.id),
      isUnmatched: record.classList ? !person.listed : hasRoster(record) && !isOnRoster(person),
      moodle: participant?.moodle,
      detail: person.detail ?? participant?.detail,
    };
  });
  const LAST = Number.MAX_SAFE_INTEGER;
  members.sort((a, b) =>
    (a.person.listed?.row ?? LAST) - (b.person.listed?.row ?? LAST) ||
    (a.person.enrolled ?? LAST) - (b.person.enrolled ?? LAST) || compareNames(a.name, b.name)
  );
  const byKey = new Map(members.map((each) => [each.key, each]));
  const former = [...names].filter(([id]) => !byKey.has(id));
  return { members, byKey, formerNames: new Map(former.map(([id, name]) => [name, id])), resolve };
}

/** A page asks at each key, so the last answer is kept. */
const lastBuilt = new WeakMap<MarkingRecord["people"], { from: unknown[]; built: Class }>();

export function classOf(record: MarkingRecord): Class {
  const { people, handIns, notes, classList, worksheet } = record;
  const noted = people.filter((each) => !isOnRoster(each) && notes[each.id]).map(({ id }) => id);
  const from = [handIns, classList, worksheet, noted.join()];
  const last = lastBuilt.get(people);
  if (last?.from.every((each, index) => each === from[index])) return last.built;
  const built = build(record);
  lastBuilt.set(people, { from, built });
  return built;
}
