// The arithmetic: from what each function did, the scheme and the teacher's notes, to a mark.
import type { WrittenQuestion } from "../project/questions.ts";
import type { Exercise } from "../project/types.ts";
import type { Assessment, FunctionReport } from "./assessment.ts";
import type { Pupil } from "./class/versions.ts";
import { slugOf } from "./collecting/names.ts";
import { behaviourShare, docsShare, rounded, sum } from "./points.ts";
import {
  criterionField,
  type Field,
  FIELDS,
  functionComment,
  functionPoints,
} from "./record/fields.ts";
import { type Value, valueOf } from "./record/notes.ts";
import type { Correction, Note, SeenRow } from "./record/record.ts";
import type { Criterion, Scheme, Weight } from "./sheets/scheme.ts";

export interface Line {
  readonly report: FunctionReport;
  readonly weight: Weight;
  /** What the tests gave, before any correction. */
  readonly automatic: number;
  readonly points: number;
  readonly isCorrected: boolean;
  readonly docsPoints: number;
  /** The teacher's, on this function. */
  readonly comment?: string;
}

/** A correction that was given to other work than the one that counts. */
export interface Outdated {
  readonly field: Field;
  readonly correction: Correction;
  /** None for a fixed mark, which stands until the teacher decides. A function's is set aside. */
  readonly exercise?: Exercise;
  /** That of a question whose answer has changed. Its points are set aside too. */
  readonly criterion?: string;
}

/** What the teacher has in front of them, and so what their points are about. */
export type HandInsRead = Pick<SeenRow, "handIn" | "answeredIn">;

export const handInFor = ({ handIn, answeredIn }: HandInsRead, { id }: Field): string =>
  answeredIn?.[id] ?? handIn;

export interface Result {
  readonly name: string;
  /** The path of the feedback page, under the output folder. */
  readonly page: string;
  readonly pupil: Pupil;
  readonly source: HandInsRead;
  readonly status: Assessment["status"] | "missing";
  /** Of the hand-in that counts. */
  readonly assessment?: Assessment;
  readonly lines: readonly Line[];
  readonly earned: number;
  readonly possible: number;
  /** The corrections that count, by the id of their field. */
  readonly given: Readonly<Record<string, Value | undefined>>;
  readonly outdated: readonly Outdated[];
  /** The points added or taken away, for the work and for this pupil alone. */
  readonly extraPoints: readonly number[];
  /** Their sum, with the criteria's. */
  readonly teacherPoints: number;
  readonly criteria: readonly (Criterion & { readonly earned?: number })[];
  /** The questions' criteria that have no points yet. While there is one, `mark` is provisional. */
  readonly unmarked: readonly string[];
  readonly isFixed: boolean;
  readonly mark?: number;
  /** The comment on the work, then the one for this pupil alone. */
  readonly comment?: string;
}

/** What may leave for a markbook: a provisional mark would pass there for a final one. */
export const finalMark = ({ mark, unmarked }: Result): number | undefined =>
  unmarked.length > 0 ? undefined : mark;

/** Empty if the pupil gave none. */
export const answerTo = ({ assessment }: Pick<Result, "assessment">, { index }: WrittenQuestion) =>
  assessment?.answers[index] ?? "";

/** In a scheme or in a result. The teacher may have taken it out. */
export function criterionFor<Kind extends Criterion>(
  { criteria }: { readonly criteria: readonly Kind[] },
  { index }: WrittenQuestion,
): Kind | undefined {
  return criteria.find(({ question }) => question?.index === index);
}

/** Within the scale, and to the nearest step, a half going up. */
export function onScale(value: number, { scale, rounding }: Scheme): number {
  const near = rounding ? Math.round(value / rounding + 1e-9) * rounding : value;
  return rounded(Math.max(0, Math.min(scale, near)));
}

function linesOf(
  { functions, status }: Assessment,
  scheme: Scheme,
  given: Result["given"],
): Line[] {
  return status !== "graded" ? [] : scheme.weights.map((weight, index) => {
    const report = functions[index], { name } = weight.exercise;
    const automatic = rounded(weight.points * behaviourShare(report));
    const corrected = given[functionPoints(name).id] as number | undefined;
    return {
      report,
      weight,
      automatic,
      points: corrected ?? automatic,
      comment: given[functionComment(name).id] as string | undefined,
      isCorrected: corrected !== undefined,
      docsPoints: rounded(weight.docsPoints * docsShare(report)),
    };
  });
}

const totalOf = (lines: readonly Line[]): number =>
  rounded(sum(lines.map(({ points, docsPoints }) => points + docsPoints)));

/** The points that the tests give, and less than any for work that has no mark. */
export function worthOf(assessment: Assessment, scheme: Scheme): number {
  return assessment.status === "graded" ? totalOf(linesOf(assessment, scheme, {})) : -1;
}

const possibleIn = ({ weights }: Scheme): number =>
  rounded(sum(weights.map(({ points, docsPoints }) => points + docsPoints)));

/** Points, on the scale less the teacher's share. A project with no exercise has none to earn. */
export const scaled = (earned: number, scheme: Scheme): number =>
  earned && earned / possibleIn(scheme) * (scheme.scale - scheme.teacherShare);

/** What the tests alone give to one hand-in, on the scale less the teacher's share. */
export function testsMark(assessment: Assessment, scheme: Scheme): number | undefined {
  const worth = worthOf(assessment, scheme);
  return worth < 0 ? undefined : rounded(scaled(worth, scheme));
}

function sourceOf({ counted, versions }: Pupil, { criteria }: Scheme): HandInsRead {
  if (!counted) return { handIn: "" };
  const later = criteria.flatMap(({ name, question }) => {
    const answer = question && answerTo(counted, question);
    const first = answer && versions.find((each) => answerTo(each, question) === answer)?.handIn;
    return first && first.date > counted.handIn.date ? [[criterionField(name).id, first.id]] : [];
  });
  return {
    handIn: counted.handIn.id,
    ...later.length > 0 && { answeredIn: Object.fromEntries(later) },
  };
}

/** Points for a function still hold for a later version in which its code is the same. */
function outdatedIn(
  { counted, versions }: Pupil,
  source: HandInsRead,
  scheme: Scheme,
  note: Note,
): Outdated[] {
  if (!counted) return [];
  const found = (field: Field, exercise?: Exercise, index = -1): Outdated[] => {
    const correction = note[field.id];
    if (!correction || correction.handIn === counted.handIn.id) return [];
    const read = versions.find(({ handIn }) => handIn.id === correction.handIn);
    const [then, now] = [read, counted].map((each) => each?.assessment.functions[index]?.code);
    return exercise && read && then === now ? [] : [{ field, correction, exercise }];
  };
  const changedAnswers = scheme.criteria.flatMap(({ name, question }): Outdated[] => {
    const field = criterionField(name), correction = note[field.id];
    if (!correction?.handIn || correction.handIn === handInFor(source, field)) return [];
    // With no exercise, every criterion is about the game that has just been replaced.
    if (!question) return scheme.weights.length > 0 ? [] : [{ field, correction, criterion: name }];
    const read = versions.find(({ handIn }) => handIn.id === correction.handIn);
    const isSame = read && answerTo(read, question) === answerTo(counted, question);
    return isSame ? [] : [{ field, correction, criterion: name }];
  });
  return [
    ...found(FIELDS.mark),
    ...changedAnswers,
    ...scheme.weights.flatMap(({ exercise }, index) =>
      [functionPoints, functionComment].flatMap((of) => found(of(exercise.name), exercise, index))
    ),
  ];
}

export function fieldsOf({ weights, criteria }: Scheme): Field[] {
  return [
    ...Object.values(FIELDS),
    ...criteria.map(({ name }) => criterionField(name)),
    ...weights.flatMap(({ exercise: { name } }) => [functionPoints(name), functionComment(name)]),
  ];
}

export function markAll(
  pupils: readonly Pupil[],
  scheme: Scheme,
  noteOf: (pupil: Pupil) => Note,
): Result[] {
  const pages = new Set<string>(), fields = fieldsOf(scheme), possible = possibleIn(scheme);
  return pupils.map((pupil) => {
    const note = noteOf(pupil), source = sourceOf(pupil, scheme);
    const outdated = outdatedIn(pupil, source, scheme, note);
    const setAside = outdated.filter(({ exercise, criterion }) => exercise ?? criterion).map((
      { field },
    ) => field.id);
    const given = Object.fromEntries(
      fields.filter(({ id }) => note[id] && !setAside.includes(id))
        .map((field) => [field.id, valueOf(note[field.id], field, scheme)]),
    );
    const number = ({ id }: Field) => given[id] as number | undefined;
    const assessment = pupil.counted?.assessment;
    const lines = assessment ? linesOf(assessment, scheme, given) : [];
    const earned = totalOf(lines), isGraded = assessment?.status === "graded";
    const criteria = scheme.criteria.map((criterion) => (
      { ...criterion, earned: number(criterionField(criterion.name)) }
    ));
    const [fixed, ownPoints = 0, points = 0] = [FIELDS.mark, FIELDS.ownPoints, FIELDS.points]
      .map(number);
    const extraPoints = [points, ownPoints].filter(Boolean);
    const teacherPoints = rounded(
      sum([...extraPoints, ...criteria.map(({ earned = 0 }) => earned)]),
    );
    const computed = onScale(rounded(scaled(earned, scheme) + teacherPoints), scheme);

    let page = `pupils/${slugOf(pupil.name)}.html`;
    for (let copy = 2; pages.has(page); copy++) page = `pupils/${slugOf(pupil.name)}-${copy}.html`;
    pages.add(page);
    return {
      name: pupil.name,
      page,
      pupil,
      source,
      status: assessment?.status ?? "missing",
      assessment,
      lines,
      earned,
      possible,
      given,
      outdated,
      extraPoints,
      teacherPoints,
      criteria,
      unmarked: fixed !== undefined || !isGraded ? [] : criteria
        .filter(({ question, points, earned }) =>
          (question || lines.length === 0) && points > 0 && earned === undefined
        )
        .map(({ name }) => name),
      isFixed: fixed !== undefined,
      mark: fixed !== undefined
        ? onScale(fixed + ownPoints, { ...scheme, rounding: 0 })
        : isGraded
        ? computed
        : undefined,
      comment: [given.comment, given.ownComment].filter(Boolean).join("\n") || undefined,
    };
  });
}
