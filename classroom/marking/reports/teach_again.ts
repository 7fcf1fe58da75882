// What to teach again: for each function, the pupils who went wrong in the same way.
import type { Miss } from "../../feedback/checking/misses.ts";
import { fingerprint } from "../../feedback/checking/values.ts";
import type { Cause } from "../../feedback/diagnosis/cause.ts";
import type { Exercise } from "../../project/types.ts";
import type { FunctionReport } from "../assessment.ts";
import type { Line, Result } from "../marks.ts";

export interface MistakeGroup {
  readonly pupils: readonly string[];
  /** The first pupil's, which stands for them all. */
  readonly report: FunctionReport;
}

export interface Difficulty {
  readonly exercise: Exercise;
  readonly pupilCount: number;
  /** The largest first. */
  readonly groups: readonly MistakeGroup[];
}

export const counts = ({ points, docsPoints }: Line["weight"]): boolean => points + docsPoints > 0;

function symptomOf({ at, example, run, remark, check }: Miss): unknown {
  // A judge's words are the symptom, where the result itself is drawn at random.
  return remark?.en ??
    [at, example, run.result, run.error, run.stopped, run.asked, run.changed, check?.number];
}

/**
 * The same for two functions that go wrong in the same way: the checker names the same mistake, or
 * they give the same wrong answers to the same calls. Missing for a function that is right.
 */
export function mistakeKey({ status, mistake, crash, rules }: FunctionReport): string | undefined {
  if (status === "passed") return undefined;
  const isNamed = mistake && !rules.some(({ miss }) => miss?.remark?.id === mistake.id);
  return fingerprint([
    status,
    crash,
    isNamed ? mistake.en : rules.map(({ miss }) => miss && symptomOf(miss)),
  ]);
}

/** These only say where to look, so two pupils who share one may share no mistake. */
const CLUES = ["return-taken", "deciding-condition", "throws", "syntax-error"];

export function sharedCause({ cause }: FunctionReport): Cause | undefined {
  return cause?.line && !CLUES.includes(cause.kind) ? cause : undefined;
}

/** The function that most pupils missed comes first. A bonus left unwritten is no difficulty. */
export function difficultiesIn(results: readonly Result[]): Difficulty[] {
  const failures = results.flatMap(({ name, lines }) =>
    lines.filter(({ report: { status }, weight, isCorrected, points }) =>
      status !== "passed" && (counts(weight) || status !== "unwritten") &&
      !(isCorrected && points >= weight.points)
    ).map(({ report }) => ({ name, report }))
  );
  return [...Map.groupBy(failures, ({ report }) => report.exercise)].map(([exercise, all]) => ({
    exercise,
    pupilCount: all.length,
    groups: [
      ...Map.groupBy(all, ({ report }) => sharedCause(report)?.kind ?? mistakeKey(report)).values(),
    ]
      .map((group) => ({ pupils: group.map(({ name }) => name), report: group[0].report }))
      .sort((a, b) => b.pupils.length - a.pupils.length),
  })).sort((a, b) => b.pupilCount - a.pupilCount);
}
