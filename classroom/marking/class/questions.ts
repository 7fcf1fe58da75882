// The names whose pupil is not sure, with whom each may be.
import { isNamesake, isSameName, nameWords } from "../collecting/names.ts";
import type { MarkingRecord } from "../record/record.ts";
import { worksheetOf } from "../record/sheets.ts";
import { membersOfGroup } from "../sheets/moodle.ts";
import { classOf, hasRoster, isOnRoster, type Member } from "./members.ts";
import { indexByName, type NameIndex } from "./name_index.ts";

const MAX_LIKELY = 4;

export interface Question {
  /** It stays a pupil of its own until the teacher answers. */
  readonly member: Member;
  /** The likeliest first. */
  readonly likely: readonly Member[];
  /** The one pupil or team that the name fits. The teacher can accept all proposals at once. */
  readonly proposal?: readonly Member[];
}

const workOf = ({ handIns }: Member) => handIns.filter(({ isRemoved }) => !isRemoved);

/** The team that a name spells out: its label on the list, "Léa et Paul", or two whole names. */
function teamNamed(name: string, index: NameIndex<Member>, all: readonly Member[]): Member[] {
  const inOrder = (text = ""): string => nameWords(text).join(" ");
  // A bare number could be a pupil's.
  const labelled = /\p{L}{2}/u.test(name)
    ? all.filter(({ person }) => inOrder(person.listed?.label) === inOrder(name))
    : [];
  if (labelled.length > 0) return labelled;
  const words = nameWords(name);
  const whole = index.fitting(name).filter(({ person }) =>
    nameWords(person.name).length > 1 && !isSameName(person.name, name) &&
    nameWords(person.name).every((word) => words.includes(word))
  );
  const length = whole.reduce((sum, { person }) => sum + nameWords(person.name).length, 0);
  if (whole.length > 1 && length <= words.length) return whole;
  const parts = name.split(/[&+,]| (?:et|and|avec|with|-) /i).map((part) => index.fitting(part));
  return parts.length > 1 && parts.every(({ length }) => length === 1)
    ? [...new Set(parts.flat())]
    : [];
}

export function questionsOf(record: MarkingRecord): Question[] {
  const { members } = classOf(record), worksheet = worksheetOf(record);
  const isAsked = ({ person, isUnmatched }: Member): boolean =>
    !person.answer && (isUnmatched || !!person.isInDoubt);
  const asked = members.filter(isAsked);
  if (asked.length === 0) return [];
  const pupils = members.filter((each) =>
    hasRoster(record) ? isOnRoster(each.person) : !isAsked(each)
  );
  const index = indexByName(pupils, ({ person }) => person.name);

  const questions = asked.flatMap((member): Question[] => {
    const { name, moodle, enrolled } = member.person, work = workOf(member);
    const isParticipant = enrolled !== undefined;
    // A participant is no other participant, and is only looked for on the class list.
    const canBe = (other: Member): boolean => other !== member && (!isParticipant || !other.moodle);
    const group = moodle && worksheet ? membersOfGroup(worksheet, name).map(({ id }) => id) : [];
    const team = teamNamed(name, index, pupils).filter(canBe);
    const inGroup = pupils.filter((each) => group.includes(each.moodle?.id ?? ""));
    const fitting = index.fitting(name).filter(canBe);
    const near = [...new Set([...fitting, ...index.near(name).filter(canBe).slice(0, MAX_LIKELY)])];
    // Those who have no work yet come first.
    const likely = inGroup.length > 0 ? inGroup : team.length > 0 ? team : near
      .filter((each) => fitting.length === 0 || fitting.includes(each)).slice(0, MAX_LIKELY)
      .sort((a, b) => Number(workOf(a).length > 0) - Number(workOf(b).length > 0));
    const isExplained = work.length === 0 ||
      isParticipant && !pupils.some((each) => each.person.listed && canBe(each));
    if (isExplained && fitting.length === 0) return [];

    const proposal = team.length > 1 ? team : fitting.length === 1 ? fitting : [];
    // Work that came together under two names is more likely two pupils'.
    const cameWith = (other: Member): boolean =>
      workOf(other).some(({ date }) => work.some((own) => own.date === date));
    const [only] = proposal.length === 1 ? proposal : [];
    const isNumberedNamesake = !!moodle?.id && !!only?.moodle && isSameName(only.person.name, name);
    const isWeak = member.person.isInDoubt || isNumberedNamesake || isNamesake(name) ||
      inGroup.length > 0 ||
      !!only && cameWith(only);
    return [{ member, likely, proposal: isWeak || proposal.length === 0 ? undefined : proposal }];
  });

  const wanted = Map.groupBy(
    questions.flatMap(({ proposal = [] }) => proposal.length === 1 ? proposal : []),
    (each) => each,
  );
  return questions.map((each) =>
    each.proposal?.length === 1 && wanted.get(each.proposal[0])!.length > 1
      ? { ...each, proposal: undefined }
      : each
  );
}
