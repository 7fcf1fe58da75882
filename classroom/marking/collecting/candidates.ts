// Compares one name with a class list: who it surely is, or else who it may be.
import { isNamesake, isSameName, nameWords, wholeWords, withoutNumber } from "./names.ts";
import type { Identity, Person } from "./owners.ts";

export interface Listed extends Person {
  /** As the list has it, with no number added. */
  readonly written: string;
  /** Partners share it. */
  readonly team: number;
  /** What the list calls the team. */
  readonly label?: string;
}

export interface Candidates {
  /** One pupil, or members of one team. None if the name is in doubt. */
  readonly sure: readonly Listed[];
  /** The name is a pupil's whole name, and not just a part of it. */
  readonly isWhole: boolean;
}

const DOUBT: Candidates = { sure: [], isWhole: false };
const AND = /^(?:et|and|avec|with)$/;
const MAX_LIKELY = 4;

const holdsAll = (words: readonly string[], some: readonly string[]): boolean =>
  some.length > 0 && some.every((word) => words.includes(word));

export function candidatesFor(identity: Identity, listed: readonly Listed[]): Candidates {
  const { name, written, workWords = [] } = identity;
  const bare = isNamesake(written) ? name : withoutNumber(name);
  const withoutWork = nameWords(bare).filter((word) => !workWords.includes(word)).join(" ");
  // The teacher may have copied a namesake's number from the results into the list.
  for (const form of isNamesake(name) ? [name, written, bare] : [written, name]) {
    const same = listed.filter((pupil) => isSameName(pupil.written, form));
    if (same.length > 0) return same.length === 1 ? { sure: same, isWhole: true } : DOUBT;
  }
  if (isNamesake(bare)) return DOUBT;

  const words = wholeWords(bare).filter((word) => !AND.test(word));
  const fitting = listed.filter((pupil) =>
    holdsAll(wholeWords(pupil.written), words) || isSameName(pupil.written, withoutWork)
  );
  if (fitting.length > 0) {
    // "Léa Marie Martin" may be Léa Martin, as well as Léa Marie Anne Martin.
    const hasRival = listed.some((pupil) =>
      pupil !== fitting[0] && holdsAll(words, wholeWords(pupil.written))
    );
    return fitting.length === 1 && !hasRival ? { sure: fitting, isWhole: false } : DOUBT;
  }

  const teams = [...Map.groupBy(listed, ({ team }) => team).values()].filter((team) =>
    team.length > 1 && (isCalled(team, bare) || isMadeOf(team, bare))
  );
  return teams.length === 1 ? { sure: teams[0], isWhole: false } : DOUBT;
}

function isCalled(team: readonly Listed[], name: string): boolean {
  const inOrder = (text: string): string => nameWords(text).join(" ");
  // A bare number could be a pupil's.
  return /\p{L}{2}/u.test(name) && team.some(({ label = "" }) => inOrder(label) === inOrder(name));
}

/** "Léa et Paul", or two whole names. "Léa Durand" is not Léa Martin with Paul Durand. */
function isMadeOf(team: readonly Listed[], name: string): boolean {
  const words = nameWords(name).filter((word) => !AND.test(word));
  const whole = team.map(({ written }) => nameWords(written)).filter((own) => holdsAll(words, own));
  if (whole.length > 1) return holdsAll(whole.flat(), words);
  const pieces = name.split(/[&+,]| (?:et|and|avec|with|-) /i);
  return pieces.length > 1 &&
    pieces.every((piece) =>
      team.some(({ written }) => holdsAll(wholeWords(written), wholeWords(piece)))
    );
}

/** Equal but for one letter changed, added or dropped, or two swapped. */
function isMistyped(a: string, b: string): boolean {
  const shortenings = (word: string): string[] =>
    [...word].map((_, index) => word.slice(0, index) + word.slice(index + 1)).concat(word);
  return Math.min(a.length, b.length) > 3 &&
    shortenings(a).some((each) => shortenings(b).includes(each));
}

/** The likeliest first. */
export function likelyOwners({ written }: Identity, people: readonly Person[]): Person[] {
  const words = nameWords(withoutNumber(written));
  const likeness = (word: string): number =>
    words.includes(word)
      ? 2
      : Number(words.some((own) => isMistyped(own, word) || word.length > 2 && own.includes(word)));
  return people.map(({ key, name }) => ({
    key,
    name,
    score: nameWords(withoutNumber(name)).reduce((sum, word) => sum + likeness(word), 0),
  })).filter(({ score }) => score > 0).sort((a, b) => b.score - a.score).slice(0, MAX_LIKELY)
    .map(({ key, name }) => ({ key, name }));
}
