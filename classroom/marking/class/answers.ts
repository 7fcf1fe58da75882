// What a teacher says of whose work is whose, of pairs, and of versions.
import { type HandIn, type MarkingRecord, nextDate, withChanges } from "../record/record.ts";
import { classOf } from "./members.ts";
import { questionsOf } from "./questions.ts";
import { freeId } from "./roster.ts";

/** Says who a name in doubt is: a pupil, a team, or nobody else. Undefined takes the answer back. */
export function withAnswer(
  record: MarkingRecord,
  id: string,
  keys: readonly string[] | undefined,
): MarkingRecord {
  const unanswered = { ...record, people: withChanges(record.people, [id], { answer: undefined }) };
  if (!keys) return unanswered;
  const pupils = classOf(unanswered).resolve(keys);
  // A name that is among its own authors is a pupil, whose work the others share.
  const isAuthor = pupils.includes(id);
  return {
    ...record,
    people: withChanges(record.people, [id], { answer: isAuthor ? [] : pupils }),
    handIns: !isAuthor
      ? record.handIns
      : record.handIns.map((each) => each.owners.includes(id) ? { ...each, owners: pupils } : each),
  };
}

export function withProposalsAccepted(record: MarkingRecord): MarkingRecord {
  const answers = new Map(
    questionsOf(record).map((
      { member, proposal },
    ) => [member.key, proposal?.map(({ key }) => key)]),
  );
  const people = record.people.map((each) =>
    answers.get(each.id) ? { ...each, answer: answers.get(each.id) } : each
  );
  return { ...record, people };
}

/** Gives one hand-in to other pupils. With none, it becomes a question. Corrections stay put. */
export function withOwners(
  record: MarkingRecord,
  { id, name }: HandIn,
  keys: readonly string[],
): MarkingRecord {
  const taken = new Set(record.people.map((each) => each.id));
  const apart = keys.length > 0 ? [] : [{ id: freeId(`work ${id}`, taken), name, isInDoubt: true }];
  const owners = [...new Set(keys), ...apart.map((each) => each.id)];
  return {
    ...record,
    people: [...record.people, ...apart],
    handIns: withChanges(record.handIns, [id], { owners }),
  };
}

/** They and their present partners become one team, for all their work. */
export function withPair(record: MarkingRecord, keys: readonly string[]): MarkingRecord {
  const team = keys.flatMap((key) => classOf(record).byKey.get(key)?.team ?? []);
  const pairs = new Set(record.people.flatMap(({ pair }) => pair ?? []));
  const pair = freeId(team.toSorted().join(), pairs);
  return { ...record, people: withChanges(record.people, team, { pair }) };
}

/** Undoes a team that the teacher made. */
export function withoutPair(record: MarkingRecord, key: string): MarkingRecord {
  const team = classOf(record).byKey.get(key)?.team ?? [];
  return { ...record, people: withChanges(record.people, team, { pair: undefined }) };
}

/** "usual" lets the newest code count, and puts back a hand-in that was removed. */
export type VersionState = "chosen" | "removed" | "usual";

export function withVersion(record: MarkingRecord, id: string, state: VersionState): MarkingRecord {
  const handIns = withChanges(record.handIns, [id], {
    chosenAt: state === "chosen" ? nextDate(record) : undefined,
    isRemoved: state === "removed" || undefined,
  });
  return { ...record, handIns };
}
