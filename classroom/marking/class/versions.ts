// Which of a pupil's hand-ins counts. The newest code does, unless the teacher chose since;
// a hand-in with no code adds to it, and never replaces it.
import { kindOf } from "../../work/files/kinds.ts";
import type { Exercise } from "../../project/types.ts";
import type { Assessment, FunctionReport } from "../assessment.ts";
import type { HandIn } from "../record/record.ts";
import type { Class, Member } from "./members.ts";

export interface Version {
  readonly handIn: HandIn;
  readonly assessment: Assessment;
}

export interface Pupil extends Member {
  /** Their own and their team's, from the oldest. */
  readonly versions: readonly Version[];
  /** Its assessment has the write-ups and the unread files that came apart from it. */
  readonly counted?: Version;
  /** Their team, and those with whom they handed in what counts. */
  readonly partnerKeys: readonly string[];
  /** Their names. */
  readonly partners: readonly string[];
  /** The present version of what they handed in themselves. */
  readonly own: readonly Assessment[];
  /** The same, with their team's. */
  readonly shared: readonly Assessment[];
}

export const holdsCode = ({ assessment: { status, functions } }: Version): boolean =>
  status === "graded" && functions.some((each) => each.status !== "unwritten");

const writtenIn = ({ assessment }: Version): FunctionReport[] =>
  assessment.functions.filter(({ status }) => status !== "unwritten");

/** The functions that one version has, and that another lacks. */
export function lackedBy(version: Version, other: Version): Exercise[] {
  const written = writtenIn(version).map(({ exercise }) => exercise);
  return writtenIn(other).map(({ exercise }) => exercise).filter((each) => !written.includes(each));
}

/** The functions that fail in one version, and pass in another. */
export function brokenBy(version: Version, other: Version): Exercise[] {
  const passing = (each: Version): Exercise[] =>
    writtenIn(each).filter(({ status }) => status === "passed").map(({ exercise }) => exercise);
  return passing(other).filter((each) => !passing(version).includes(each));
}

const isInText = ({ place, syntaxErrors: [error] }: FunctionReport): boolean =>
  kindOf((place ?? error).file) !== "code";

const isText = (version: Version): boolean => writtenIn(version).every(isInText);

/** A text is a write-up that quotes code when it lacks some earlier code, or comments on a file. */
export function onlyQuotes(version: Version, versions: readonly Version[]): boolean {
  return holdsCode(version) && isText(version) &&
    versions.some((other) =>
      other.handIn.date < version.handIn.date && holdsCode(other) &&
      (isText(other)
        ? lackedBy(version, other).length > 0
        : lackedBy(version, other).length > 0 || version.assessment.writeUp !== "")
    );
}

/** Code that comes again beside a write-up is no newer for that. */
function withNewCode(versions: readonly Version[]): Version[] {
  return versions.filter((each) =>
    holdsCode(each) && !onlyQuotes(each, versions) &&
    !(each.handIn.oldCode && !writtenIn(each).some(isInText))
  );
}

type Worth = (assessment: Assessment) => number;

const best = (versions: readonly Version[], worth: Worth): Version | undefined =>
  versions.toSorted((a, b) =>
    worth(b.assessment) - worth(a.assessment) || b.handIn.date - a.handIn.date
  )[0];

function chosenAmong(versions: readonly Version[]): Version | undefined {
  const newest = withNewCode(versions).at(-1)?.handIn.date ?? 0;
  return versions.filter(({ handIn }) => (handIn.chosenAt ?? 0) > newest)
    .sort((a, b) => b.handIn.chosenAt! - a.handIn.chosenAt!)[0];
}

/** Of several that came at once, nothing says which is newer, and the best counts. */
function presentOf(versions: readonly Version[], worth: Worth): Version | undefined {
  const code = withNewCode(versions);
  const others = versions.filter((each) => each.handIn.oldCode !== "removed");
  const last = code.filter(({ handIn }) => handIn.date === code.at(-1)!.handIn.date);
  return chosenAmong(versions) ?? best(last, worth) ??
    others.findLast(holdsCode) ??
    others.findLast(({ assessment }) => assessment.status === "graded") ?? others.at(-1);
}

const isWriteUp = ({ fate }: Assessment["files"][number]): boolean => fate === "write-up";

/**
 * With the write-ups and the answers that came by themselves, with a partner's `present` code or with an earlier
 * version, and later unread files.
 */
function completed(
  counted: Version,
  versions: readonly Version[],
  present: readonly Version[],
): Version {
  const { handIn, assessment } = counted;
  const others = versions.filter((each) => each !== counted).reverse();
  const isLater = (each: Version): boolean => each.handIn.date >= handIn.date;
  const code = withNewCode(versions), apart = others.filter((each) => !code.includes(each));
  const beside = others.filter((each) =>
    code.includes(each) && (present.includes(each) || each.handIn.date === handIn.date)
  );
  const names = new Set<string>();
  // A write-up that comes again under its name replaces the earlier one.
  const texts = [
    ...apart.filter(isLater),
    counted,
    ...beside,
    ...apart.filter((each) => !isLater(each)),
  ]
    .filter((each) => {
      const files = each.assessment.files.filter(isWriteUp)
        .map(({ file }) => `${each.handIn.owners}/${file}`);
      const isReplaced = files.length > 0 && files.every((file) => names.has(file));
      files.forEach((file) => names.add(file));
      return each.assessment.writeUp && !isReplaced;
    });
  const lent = texts.length > 0
    ? texts
    : others.filter((each) => !isLater(each) && each.assessment.writeUp).slice(0, 1);
  const unread = apart.filter(isLater).flatMap(({ assessment }) => assessment.files)
    .filter(({ fate }) => fate === "unread");
  const added = lent.filter((each) => each !== counted);
  // A later answer counts, or else those that came with the team's code, or else an earlier one.
  const answers = assessment.answers.map((_, index) => {
    const given = (
      some: readonly Version[],
    ): string[] => [...new Set(some.map((each) => each.assessment.answers[index]).filter(Boolean))];
    return given(apart.filter(isLater))[0] ??
      (given([counted, ...beside]).join("\n\n") || (given(others)[0] ?? ""));
  });
  const hasOwnAnswers = answers.every((answer, index) => answer === assessment.answers[index]);
  if (added.length + unread.length === 0 && hasOwnAnswers) return counted;
  const writeUps = added.flatMap((each) =>
    each.assessment.files.filter((file) =>
      isWriteUp(file) || (file.fate === "marked" && onlyQuotes(each, versions))
    )
  ).map(({ file }) => ({ file, fate: "write-up" as const }));
  const kept = assessment.files.filter((own) => !writeUps.some(({ file }) => file === own.file));
  return {
    handIn,
    assessment: {
      ...assessment,
      writeUp: [...new Set(lent.map(({ assessment }) => assessment.writeUp))].reverse().join(
        "\n\n",
      ),
      answers,
      files: [...kept, ...writeUps, ...unread],
      problems: [
        ...assessment.problems,
        ...unread.flatMap(({ file, cause }) => cause ? [{ file, cause }] : []),
      ],
    },
  };
}

/** A pupil whose work is still to be assessed is left out. Partners share their best work. */
export function pupilsOf(
  { members, byKey }: Class,
  versions: ReadonlyMap<string, Version>,
  worth: Worth,
): Pupil[] {
  const keptBy = (key: string) => byKey.get(key)!.handIns.filter(({ isRemoved }) => !isRemoved);
  const ready = members.filter(({ team }) =>
    team.flatMap(keptBy).every(({ id }) => versions.has(id))
  );
  const versionsOf = (key: string): Version[] => keptBy(key).map(({ id }) => versions.get(id)!);
  const present = new Map(ready.map(({ key }) => [key, presentOf(versionsOf(key), worth)]));
  const presentIn = (
    keys: readonly string[],
  ): Version[] => [...new Set(keys.flatMap((key) => present.get(key) ?? []))];

  const pupils = ready.map((member) => {
    const all = [...new Set(member.team.flatMap(versionsOf))]
      .sort((a, b) => a.handIn.date - b.handIn.date);
    const counted = chosenAmong(all) ?? best(presentIn(member.team), worth);
    return {
      ...member,
      versions: all,
      counted: counted && completed(counted, all, presentIn(member.team)),
    };
  });
  const workOf = new Map(pupils.map(({ key, counted }) => [key, counted?.handIn.id]));
  return pupils.map((pupil) => {
    const { key, team, associates, counted } = pupil;
    const partnerKeys = associates.filter((each) =>
      each !== key && (team.includes(each) || (counted && workOf.get(each) === counted.handIn.id))
    );
    return {
      ...pupil,
      partnerKeys,
      partners: partnerKeys.map((each) => byKey.get(each)!.name),
      own: presentIn([key]).map(({ assessment }) => assessment),
      shared: presentIn([key, ...partnerKeys]).map(({ assessment }) => assessment),
    };
  });
}
