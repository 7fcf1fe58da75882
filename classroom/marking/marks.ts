// The arithmetic: from what each function did, the scheme and the teacher's notes, to a mark.
import type { Assessment, FunctionReport } from "./assessment.ts";
import { slugOf } from "./collecting/names.ts";
import { behaviourShare, docsShare, rounded, sum } from "./points.ts";
import type { Pupil } from "./pupils.ts";
import type { Scheme, Weight } from "./sheets/scheme.ts";
import { type Note, sharedPart } from "./note.ts";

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

export interface Result {
  readonly name: string;
  /** The path of the feedback page, under the output folder. */
  readonly page: string;
  readonly pupil: Pupil;
  readonly status: Assessment["status"] | "missing";
  /** Of a pair's submissions, the one with the most points. */
  readonly assessment?: Assessment;
  readonly moodle?: Assessment["submission"]["moodle"];
  readonly lines: readonly Line[];
  readonly earned: number;
  readonly possible: number;
  /** All that the teacher added: the pair's points, the criteria's and this pupil's own. */
  readonly teacherPoints: number;
  readonly criteria: readonly (Scheme["criteria"][number] & { readonly earned?: number })[];
  readonly isFixed: boolean;
  readonly mark?: number;
  /** The pair's comment, then the one for this pupil alone. */
  readonly comment?: string;
}

/** Within the scale, and to the nearest step, a half going up. */
export function onScale(value: number, { scale, rounding }: Scheme): number {
  const near = rounding ? Math.round(value / rounding + 1e-9) * rounding : value;
  return rounded(Math.max(0, Math.min(scale, near)));
}

function firstOf<From, Value>(
  list: readonly From[],
  pick: (each: From) => Value,
): Value | undefined {
  return list.map(pick).find((value) => value !== undefined);
}

function linesOf(
  { functions, status }: Assessment,
  scheme: Scheme,
  notes: readonly Note[],
): Line[] {
  return status !== "graded" ? [] : scheme.weights.map((weight, index) => {
    const report = functions[index];
    const automatic = rounded(weight.points * behaviourShare(report));
    const noted = notes.map(({ functions }) => functions?.[weight.exercise.name]);
    const corrected = firstOf(noted, (each) => each?.points);
    return {
      report,
      weight,
      automatic,
      points: Math.min(corrected ?? automatic, weight.points),
      comment: firstOf(noted, (each) => each?.comment),
      isCorrected: corrected !== undefined,
      docsPoints: rounded(weight.docsPoints * docsShare(report)),
    };
  });
}

const totalOf = (lines: readonly Line[]): number =>
  rounded(sum(lines.map(({ points, docsPoints }) => points + docsPoints)));

/** The notes are by pupil's key. */
export function markAll(
  pupils: readonly Pupil[],
  scheme: Scheme,
  allNotes: ReadonlyMap<string, Note>,
): Result[] {
  const pages = new Set<string>();
  return pupils.map((pupil) => {
    // A pupil's own row comes first, and a partner's fills in what it leaves blank.
    const team = [pupil, ...pupils.filter(({ name }) => pupil.partners.includes(name))];
    const notes = team.map(({ key }) => allNotes.get(key) ?? {})
      .map((note, place) => place === 0 ? note : sharedPart(note));
    const { ownPoints = 0, ownComment } = allNotes.get(pupil.key) ?? {};
    const worth = (each: Assessment): number =>
      each.status === "graded" ? totalOf(linesOf(each, scheme, [])) : -1;
    const assessment: Assessment | undefined = pupil.shared.toSorted((a, b) =>
      worth(b) - worth(a)
    )[0];
    const lines = assessment ? linesOf(assessment, scheme, notes) : [];
    const earned = totalOf(lines);
    const possible = rounded(
      sum(scheme.weights.map(({ points, docsPoints }) => points + docsPoints)),
    );
    const criteria = scheme.criteria.map((criterion) => (
      { ...criterion, earned: firstOf(notes, (note) => note.criteria?.[criterion.name]) }
    ));
    const teacherPoints = rounded(
      (firstOf(notes, ({ points }) => points) ?? 0) + ownPoints +
        sum(criteria.map(({ earned = 0, points }) => Math.min(earned, points))),
    );
    const share = scheme.scale - scheme.teacherShare;
    const computed = onScale(rounded(earned / possible * share + teacherPoints), scheme);
    const fixed = firstOf(notes, ({ mark }) => mark);
    const comments = [firstOf(notes, ({ comment }) => comment), ownComment];

    let page = `pupils/${slugOf(pupil.name)}.html`;
    for (let copy = 2; pages.has(page); copy++) page = `pupils/${slugOf(pupil.name)}-${copy}.html`;
    pages.add(page);
    return {
      name: pupil.name,
      page,
      pupil,
      status: assessment?.status ?? "missing",
      assessment,
      moodle: pupil.own.find(({ submission }) => submission.moodle)?.submission.moodle,
      lines,
      earned,
      possible,
      teacherPoints,
      criteria,
      isFixed: fixed !== undefined,
      mark: fixed !== undefined
        ? onScale(fixed + ownPoints, { ...scheme, rounding: 0 })
        : lines.length > 0
        ? computed
        : undefined,
      comment: comments.filter(Boolean).join("\n") || undefined,
    };
  });
}
