// Makes the rows of the class list and of Moodle's worksheet the people of a marking.
// A row finds its person again by a participant's number, an email address or a whole name.
import { digest } from "../../digest.ts";
import { nameKey, namesAgree, tidyName } from "../collecting/names.ts";
import type { MarkingRecord, MoodleFolder, Person } from "../record/record.ts";
import { storedSheet } from "../record/sheets.ts";
import { readClassList } from "../sheets/class_list.ts";
import type { SheetFile } from "../sheets/csv.ts";
import { membersOfGroup, readWorksheet, type Worksheet } from "../sheets/moodle.ts";
import { isOnRoster } from "./members.ts";
import { indexByName } from "./name_index.ts";

/** Two copies of a marking that meet the same newcomer give them the same id. */
export function freeId(seed: string, taken: Set<string>): string {
  let id = digest(seed);
  while (taken.has(id)) id = digest(id);
  taken.add(id);
  return id;
}

/** Under blind marking, Moodle gives a number for a name. */
const isBlind = (name: string): boolean => /^(?:Participant \d+)?$/.test(name);

/** The number alone is not enough: a group, or another assignment, may use it too. */
export function isParticipant(
  person: Pick<Person, "name" | "moodle">,
  name: string,
  { id }: { id: string },
): boolean {
  return id !== "" && person.moodle?.id === id &&
    (isBlind(name) || isBlind(person.name) || namesAgree(person.name, name));
}

interface Row {
  readonly name: string;
  readonly detail?: string;
}

/** Under one name, two addresses may be two pupils, which the teacher is then asked. */
function haveOtherEmails(...both: readonly Row[]): boolean {
  const [first, second] = both.map(({ detail = "" }) => detail.toLowerCase());
  return first.includes("@") && second.includes("@") && first !== second;
}

/**
 * Adds to `found` the person of each row that surely has one. Namesakes go by their detail, or by
 * their order where `orderOf` gives one for them all.
 */
function matchByName<Each extends Row>(
  rows: readonly Each[],
  people: readonly Person[],
  found: Map<Each, Person>,
  orderOf: (person: Person) => number | undefined,
): void {
  const taken = new Set(found.values());
  const waiting = rows.filter((row) => !found.has(row));
  const [known, given] = [people, waiting].map((all) => indexByName<Row>(all, ({ name }) => name));
  const emails = Map.groupBy(people, ({ detail }) => detail?.toLowerCase());
  const rowEmails = Map.groupBy(rows, ({ detail }) => detail?.toLowerCase());
  const isFree = (person: Person): boolean => !taken.has(person);
  const namesakes = (row: Row): Person[] =>
    (known.called(row.name) as Person[]).filter((each) =>
      isFree(each) && !haveOtherEmails(each, row)
    );
  const rivals = ({ name }: Row): Row[] =>
    given.called(name).filter((row) => !found.has(row as Each));
  const tries: ((row: Row) => Person[])[] = [
    ({ name, detail = "" }) =>
      // Brothers and sisters may share a parent's address.
      detail.includes("@") && rowEmails.get(detail.toLowerCase())!.length === 1
        ? emails.get(detail.toLowerCase())?.filter((each) =>
          isFree(each) && namesAgree(each.name, name)
        ) ?? []
        : [],
    (row) =>
      rivals(row).filter(({ detail }) => detail === row.detail).length === 1
        ? namesakes(row).filter(({ detail }) => detail && detail === row.detail)
        : [],
    (row) => rivals(row).length === 1 ? namesakes(row) : [],
    (row) =>
      namesakes(row).filter((each) => each.name === row.name && orderOf(each) !== undefined)
        .sort((a, b) => orderOf(a)! - orderOf(b)!).slice(0, 1),
  ];
  for (const candidatesOf of tries) {
    for (const row of waiting) {
      const [person, other] = found.has(row) ? [] : candidatesOf(row);
      if (!person || other || person.isInDoubt && !isOnRoster(person)) continue;
      found.set(row, person);
      taken.add(person);
    }
  }
}

/** Each row updates its person, or becomes one. `forget` takes the last sheet out of the others. */
function withRows<Each extends Row>(
  people: readonly Person[],
  rows: readonly Each[],
  found: ReadonlyMap<Each, Person>,
  forget: Partial<Person>,
  update: (row: Each, index: number, person?: Person) => Partial<Person>,
): Person[] {
  const newcomers = indexByName(rows.filter((row) => !found.has(row)), ({ name }) => name);
  function forgotten(person: Person): Person {
    const left = { ...person, ...forget };
    if (!isOnRoster(person) || isOnRoster(left)) return left;
    // They are none of those who were beside them, but a new row may be theirs, spelt otherwise.
    const isNobodyElse = rows.length > 0 && newcomers.near(person.name).length === 0;
    return { ...left, hasLeft: true, answer: person.answer ?? (isNobodyElse ? [] : undefined) };
  }
  const all = new Map(people.map((each) => [each.id, forgotten(each)]));
  const ids = new Set(all.keys());
  for (const [index, row] of rows.entries()) {
    const person = found.get(row), id = person?.id ?? freeId(`row ${nameKey(row.name)}`, ids);
    // To be nobody else was an answer for a name that no sheet had.
    const answer = person?.answer?.length || person?.enrolled !== undefined
      ? person.answer
      : undefined;
    const detail = row.detail || person?.detail;
    const known = { ...all.get(id), id, name: row.name, detail, answer };
    all.set(id, {
      ...known,
      isInDoubt: undefined,
      hasLeft: undefined,
      ...update(row, index, person),
    });
  }
  return [...all.values()];
}

const unanswered = (people: readonly Person[]): Person[] =>
  people.filter(({ answer }) => !answer?.length);

/** Null forgets the list. Those who have work or corrections stay, off the list. */
export function withClassList(record: MarkingRecord, file: SheetFile | null): MarkingRecord {
  const rows = file ? readClassList(file).pupils : [];
  const found = new Map<(typeof rows)[number], Person>();
  const listed = record.people.filter((each) => each.listed);
  matchByName(rows, listed, found, (each) => each.listed?.row);
  matchByName(rows, unanswered(record.people), found, () => undefined);
  const people = withRows(
    record.people,
    rows,
    found,
    { listed: undefined },
    ({ team, label }, row) => ({ listed: { row, team, label } }),
  );
  return { ...record, people, classList: file ? storedSheet(file) : undefined };
}

/** As Moodle names a participant's folder, where an underscore separates the parts: `name` has none. */
function folderOf(id: string, name: string): MoodleFolder {
  const plain = name.replace(/[\\/]|\.\./g, "");
  return { id, prefix: `${plain}_${id}_assignsubmission_file/` };
}

/** Gives their names to the participants who were marked blind, once their folders bear them. */
export function withNamesRevealed(
  record: MarkingRecord,
  folders: readonly { readonly name: string; readonly moodle?: MoodleFolder }[],
): MarkingRecord {
  const named = new Map(
    folders.filter(({ name, moodle }) => moodle?.id && !isBlind(name))
      .map(({ name, moodle }) => [moodle!.id, { name, moodle }]),
  );
  const isRevealed = ({ name, moodle }: Person): boolean =>
    isBlind(name) && named.has(moodle?.id ?? "");
  if (!record.people.some(isRevealed)) return record;
  const people = record.people.map((each) =>
    isRevealed(each) ? { ...each, ...named.get(each.moodle!.id) } : each
  );
  return { ...record, people };
}

/** The ids of the participants that a group's folder is from, if the worksheet leaves no doubt. */
export function groupBehind(
  people: readonly Person[],
  worksheet: Worksheet,
  name: string,
  { id }: MoodleFolder,
): string[] {
  const rows = membersOfGroup(worksheet, name);
  // The default group, which has no number, is whoever is in no group today.
  if (new Set(rows.map(({ group }) => group)).size !== 1 || !id) return [];
  return people.filter(({ enrolled, moodle }) =>
    enrolled !== undefined && rows.some((row) => row.id === moodle?.id)
  ).map((person) => person.id);
}

/** Null forgets the worksheet. */
export function withWorksheet(record: MarkingRecord, file: SheetFile | null): MarkingRecord {
  const worksheet = file && readWorksheet(file);
  const rows = (worksheet?.rows ?? []).map(({ id, name, email }) => (
    { id, name: tidyName(name) || `Participant ${id}`, detail: email }
  ));
  const isGroup = (person: Person): boolean =>
    !!worksheet && !!person.moodle && !isOnRoster(person) &&
    membersOfGroup(worksheet, person.name).length > 0;
  const pupils = record.people.filter((each) => !isGroup(each));
  const byNumber = Map.groupBy(pupils, ({ moodle }) => moodle?.id);
  const found = new Map(rows.flatMap((row) => {
    const fitting = byNumber.get(row.id)?.filter((each) => isParticipant(each, row.name, row));
    const person = fitting?.find(isOnRoster) ?? fitting?.[0];
    return person ? [[row, person] as const] : [];
  }));
  matchByName(rows, unanswered(pupils), found, () => undefined);
  const people = withRows(record.people, rows, found, { enrolled: undefined }, (row, at, was) => ({
    enrolled: at,
    name: was && (was.listed || isBlind(row.name)) ? was.name : row.name,
    moodle: was?.moodle?.id === row.id ? was.moodle : folderOf(row.id, row.name),
  }));

  const groups = record.people.filter(isGroup), byName = indexByName(groups, ({ name }) => name);
  const answers = new Map(
    groups.filter(({ answer, name }) => !answer && byName.called(name).length === 1)
      .map(({ id, name, moodle }) => [id, groupBehind(people, worksheet!, name, moodle!)]),
  );
  return {
    ...record,
    people: people.map((each) =>
      answers.get(each.id)?.length ? { ...each, answer: answers.get(each.id) } : each
    ),
    worksheet: file ? storedSheet(file) : undefined,
  };
}
