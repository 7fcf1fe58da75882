// Runs what `idle.ts` needs to tell a pupil's function from an idle one.
import { memoised } from "../../memo.ts";
import type { Attempt } from "../../project/runs.ts";
import type { Exercise } from "../../project/types.ts";
import { trialScript } from "../../realm/linker.ts";
import type { Outcome, Steps } from "../../realm/runner.ts";
import type { Work } from "../../work/work.ts";
import { withIdleness } from "./idle.ts";
import { observedIn, observedInVariations } from "./observations.ts";
import type { Bench } from "./trials.ts";
import { answers, type Judged, unlessFaulty } from "./tries.ts";
import { variationsFor } from "./variations.ts";
import type { Verdict } from "./verdict.ts";

/** The final verdicts on replies that passed, which the next pupil may give again: see `readReply`. */
export const faultless = memoised(
  (_: Bench) => new WeakMap<Attempt["rules"], Verdict>(),
  new WeakMap(),
);

/** The verdicts, less what an idle function would earn. Where cases are few, examples are varied. */
export function* withoutIdlePoints(
  work: Work,
  results: readonly Judged[],
  benchOf: (exercise: Exercise) => Bench,
): Steps<Judged[]> {
  const weighed = results.map(({ exercise, definitions, verdict, attempt }) =>
    verdict && attempt && unlessFaulty(() => {
      const bench = benchOf(exercise), seen = observedIn(bench, attempt, verdict.rules);
      const first = withIdleness(exercise, verdict, seen);
      const trial = first.wantsVariations ? variationsFor(bench).trial : undefined;
      if (verdict.passed && !trial) faultless(bench).set(attempt.rules, first.verdict);
      if (!trial?.examples.length) return { scripts: [], settle: () => first.verdict };
      return {
        // The solution runs beside the pupil's code, since other values may keep it busy for ever.
        scripts: [
          trialScript(work, definitions, trial),
          trialScript(bench.solution, bench.solution.definitions, trial),
        ],
        settle([theirs, ours]: readonly Outcome[]): Verdict {
          const isWhole = typeof theirs !== "string" && typeof ours !== "string" &&
            answers(trial, theirs);
          if (!isWhole) return first.verdict;
          const varied = observedInVariations(bench, theirs, ours);
          return withIdleness(exercise, verdict, [...seen, ...varied]).verdict;
        },
      };
    })
  );
  const outcomes = [...yield weighed.flatMap((each) => each?.scripts ?? [])];
  return results.map((result, index) => {
    if (!result.attempt) return result;
    const its = outcomes.splice(0, weighed[index]?.scripts.length ?? 0);
    const verdict = unlessFaulty(() => weighed[index]?.settle(its));
    return { ...result, verdict, crash: verdict ? undefined : "fault" };
  });
}
