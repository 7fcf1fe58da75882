// Puts the class list, Moodle's worksheet and the submissions side by side.
import { compareNames } from "../../work/files/file_names.ts";
import type { ClassList } from "../sheets/class_list.ts";
import type { Worksheet } from "../sheets/moodle.ts";
import { candidatesFor, likelyOwners, type Listed } from "./candidates.ts";
import { type Claim, claimsOn, memberClaim } from "./claims.ts";
import { replacedAmong, sentBefore } from "./late_work.ts";
import { isSameName, nameKey, takeName, withoutNumber } from "./names.ts";
import { type Identity, NO_OWNERS, type Owners, type Person, type Question } from "./owners.ts";
import { participantAmong, withParticipants } from "./participants.ts";
import { rosterOf } from "./roster.ts";

export interface Match extends Person {
  /** Their names. */
  readonly partners: readonly string[];
  /** The ids of what the pupil handed in. */
  readonly own: readonly string[];
  /** The same, with what their partners handed in. */
  readonly shared: readonly string[];
  /** There is a class list, and this submission matches no one on it. */
  readonly isUnmatched: boolean;
  /** The pupil as a participant: never a group's number, nor a partner's. */
  readonly moodle?: Identity["moodle"];
}

export interface Matching {
  /** In the order of the list, then those who are not on it. */
  readonly pupils: readonly Match[];
  readonly questions: readonly Question[];
  /** Work that no longer counts, since its authors have handed in again. */
  readonly replaced: readonly Identity[];
  /** To keep for the next marking. */
  readonly owners: Owners;
}

export interface Known {
  readonly list?: ClassList;
  readonly worksheet?: Worksheet;
  readonly owners?: Owners;
}

/** A claim, and the keys of the pupils that it goes to. With none, it stands for itself. */
type Verdicts = Map<Claim, readonly string[]>;

/** The teacher's answers, then the sure matches. Every claim left out is in doubt, or on no list. */
function decide(claims: readonly Claim[], listed: readonly Listed[], owners: Owners): Verdicts {
  const verdicts: Verdicts = new Map();
  const answerTo = ({ identity }: Claim): readonly string[] | undefined =>
    owners.answers[identity.id];
  const exists = (key: string): boolean =>
    listed.some((pupil) => pupil.key === key) || claims.some(({ identity }) => identity.id === key);
  for (const claim of claims) {
    if (answerTo(claim)?.every(exists)) verdicts.set(claim, answerTo(claim)!);
  }
  const guesses = claims.filter((claim) => !answerTo(claim) && !claim.isInDoubt)
    .map((claim) => ({ claim, ...candidatesFor(claim.identity, listed) }));
  const answered = [...verdicts].map(([claim, keys]) => ({
    claim,
    sure: listed.filter(({ key }) => keys.includes(key)),
    isWhole: true,
  }));
  for (const { claim, sure, isWhole } of guesses) {
    const keys = sure.map(({ key }) => key);
    // Two names that fit one pupil may be two people. A whole name wins, then the one known before.
    const rank = (each: Claim, isWhole: boolean): number =>
      2 * Number(isWhole) +
      Number(!answerTo(each) && (owners.seen[each.identity.id]?.keys.includes(keys[0]) ?? false));
    const hasRival = sure.length === 1 &&
      [...guesses, ...answered].some((other) =>
        other.claim !== claim && other.sure.length === 1 && other.sure[0] === sure[0] &&
        rank(other.claim, other.isWhole) >= rank(claim, isWhole)
      );
    if (keys.length > 0 && !hasRival) verdicts.set(claim, keys);
  }
  return verdicts;
}

/** A sure match is made. A doubtful submission stays a pupil of its own, with a question. */
export function match(
  submissions: readonly Identity[],
  { list, worksheet, owners = NO_OWNERS }: Known = {},
): Matching {
  const listed = list ? rosterOf(list, owners) : [];
  const claims = claimsOn(submissions, worksheet);
  // With no list, the teacher needs the worksheet's names to say whose a doubtful folder is.
  if (!list && claims.some(({ isInDoubt }) => isInDoubt)) {
    const isClaimed = (id: string): boolean => claims.some(({ moodle }) => moodle?.id === id);
    claims.push(...worksheet!.rows.filter(({ id }) => !isClaimed(id)).map(memberClaim));
  }
  const rosters = [
    listed.map(({ written }) => written),
    worksheet?.rows.map(({ name }) => name) ?? [],
  ];
  const late = new Map(claims.flatMap((claim) => {
    const earlier = !owners.answers[claim.identity.id] && sentBefore(claim, claims, rosters);
    return earlier ? [[claim, earlier]] : [];
  }));
  const verdicts = decide(claims.filter((claim) => !late.has(claim)), listed, owners);
  const keysOf = (claim: Claim): readonly string[] =>
    verdicts.get(claim)?.length ? verdicts.get(claim)! : [claim.identity.id];
  for (const [claim, earlier] of late) verdicts.set(claim, keysOf(earlier));
  const replaced = replacedAmong(
    submissions,
    (id) => claims.filter(({ work }) => work.includes(id)).flatMap(keysOf),
  );

  const unlisted = claims.map(({ identity }) => identity)
    .filter(({ id }) => claims.some((claim) => keysOf(claim).includes(id)));
  const people = [...listed, ...namedApart(unlisted, listed, owners)];
  const claimsOf = (key: string): Claim[] => claims.filter((claim) => keysOf(claim).includes(key));
  const workOf = (key: string): string[] =>
    claimsOf(key).flatMap(({ work }) => work)
      .filter((id) => !replaced.some((each) => each.id === id));
  const teamOf = (key: string): number | string =>
    listed.find((pupil) => pupil.key === key)?.team ?? key;

  const work = new Map(people.map(({ key }) => [key, workOf(key)]));
  const pupils = people.map(({ key, name }): Match => {
    const own = work.get(key)!;
    const team = people.filter((other) => teamOf(other.key) === teamOf(key));
    const partners = people.filter((other) =>
      other.key !== key &&
      (team.includes(other) || work.get(other.key)!.some((id) => own.includes(id)))
    );
    return {
      key,
      name,
      partners: partners.map(({ name }) => name),
      own,
      shared: [...new Set(team.flatMap((member) => work.get(member.key)!))],
      isUnmatched: list !== undefined && !listed.some((pupil) => pupil.key === key),
      moodle: participantAmong(claimsOf(key), { key, name }, keysOf, worksheet),
    };
  });

  const questions = claims.filter((claim) => !verdicts.has(claim)).flatMap((claim) => {
    const { identity } = claim;
    // Moodle's numbers tell namesakes apart. Folders only suggest that they are two.
    const isSecond = !identity.moodle && !claim.moodle &&
      claims.some((other) =>
        other.moodle && isSameName(other.identity.written, identity.written) ||
        nameKey(other.identity.name) !== nameKey(identity.name) &&
          nameKey(other.identity.name) === nameKey(withoutNumber(identity.name)) &&
          identity.name !== identity.written
      );
    if (!(list || claim.isInDoubt || isSecond || identity.id in owners.answers)) return [];
    const others = list
      ? listed
      : people.filter(({ key }) =>
        key !== identity.id && !claims.some((other) => other.isInDoubt && other.identity.id === key)
      );
    const likely = claim.among
      ? others.filter(({ name }) =>
        claim.among!.some((each) => isSameName(each, withoutNumber(name)))
      )
      : likelyOwners(identity, others);
    return [{ submission: identity, likely }];
  });

  const shown = new Set(people.map(({ name }) => nameKey(name)));
  const absent = Object.entries(owners.names).filter(([, name]) => !shown.has(nameKey(name)));
  const seen = claims.map((claim) => {
    const { id, name, place } = claim.identity;
    return [id, { name, place, keys: keysOf(claim) }] as const;
  });
  return {
    pupils: withParticipants(pupils, worksheet),
    questions,
    replaced,
    owners: {
      answers: owners.answers,
      names: Object.fromEntries([...absent, ...people.map(({ key, name }) => [key, name])]),
      seen: { ...owners.seen, ...Object.fromEntries(seen) },
    },
  };
}

/** Those on no list keep the name that they had, unless the list has it too. */
function namedApart(
  unlisted: readonly Identity[],
  listed: readonly Listed[],
  { names }: Owners,
): Person[] {
  const taken = new Set(listed.map(({ name }) => nameKey(name)));
  const given = new Map<string, string>();
  const wanted = ({ id, name }: Identity): string => names[id] ?? name;
  const knownFirst = unlisted.toSorted((a, b) => Number(b.id in names) - Number(a.id in names));
  for (const each of knownFirst) {
    if (!taken.has(nameKey(wanted(each)))) given.set(each.id, takeName(wanted(each), taken));
  }
  return unlisted.map((each) => ({
    key: each.id,
    name: given.get(each.id) ?? takeName(wanted(each), taken),
  })).sort((a, b) => compareNames(a.name, b.name));
}
