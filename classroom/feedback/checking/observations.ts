// Each call that a function answered, beside the solution's answer to the same call.
import type { Exercise } from "../../project/types.ts";
import type { Attempt, ExampleCall, Run } from "../../project/runs.ts";
import type { Bench } from "./trials.ts";
import { differsByRounding, fingerprint, isNothing } from "./values.ts";
import { type Origin, variationsFor } from "./variations.ts";
import type { RuleVerdict } from "./verdict.ts";

/** What one call did. It has no result if it threw or was cut short. */
export type Answer = Omit<ExampleCall, "crash"> & Pick<Run, "stopped"> & {
  /** What it returned, where only what it prints is asked for. */
  readonly unasked?: unknown;
};

export interface Observation {
  /** Its place in a verdict's rules, where 0 is the visible examples. Missing for a variation. */
  readonly rule?: number;
  /** For a variation, the example that it comes from. */
  readonly origin?: Origin;
  /** Several if the call is repeated, and none if an error came before it. */
  readonly theirs: readonly Answer[];
  /** Missing where a judge decides, and not the solution. */
  readonly ours?: Answer;
  readonly isRight: boolean;
  /** Whether the statement shows this very call, so that its result can be copied. */
  isShown(): boolean;
}

const answersIn = ({ calls = [], stopped }: Partial<Run> = {}): Answer[] =>
  calls.map((call) => call.result === undefined ? { ...call, stopped } : call);

/** What the solution leaves free is not compared: a result where it gives none, or the wording. */
function agrees({ anyOrder }: Exercise, theirs: Answer, ours: Answer): boolean {
  const isSame = (a: unknown, b: unknown): boolean =>
    fingerprint(a, anyOrder) === fingerprint(b, anyOrder) || differsByRounding(a, b);
  return theirs.result !== undefined && ours.result !== undefined &&
    (isNothing(ours.result) || isSame(theirs.result, ours.result)) &&
    (ours.changed === undefined || fingerprint(theirs.changed) === fingerprint(ours.changed)) &&
    (!ours.printed || !!theirs.printed);
}

/** A call with no argument, or with other answers typed, is not the one that the statement shows. */
function shownIn({ model }: Bench): (args: readonly unknown[], ours?: Answer) => boolean {
  const shown = model.examples.flatMap(answersIn).filter(({ args }) => args.length > 0)
    .map(({ args, result }) => [fingerprint(args), fingerprint(result)]);
  return (args, ours) => {
    const given = fingerprint(args);
    return shown.some(([its, result]) =>
      its === given && (!ours || result === fingerprint(ours.result))
    );
  };
}

function inExample(
  bench: Bench,
  run: Run,
  model: Run | undefined,
  hasPassed: boolean,
): Observation[] {
  const [answers, models] = [answersIn(run), answersIn(model)], isShown = shownIn(bench);
  // Our classes and the pupil's may keep other fields, and a method that returns nothing changes those.
  const hasClasses = bench.project.exercises.some(({ className }) => className);
  const isComparable = ({ ours, theirs }: Observation): boolean =>
    !hasClasses || (!(bench.exercise.className && (!ours || isNothing(ours.result))) &&
      ![...ours ? [ours] : [], ...theirs].some(({ result }) =>
        /\{(?!"\$")/.test(fingerprint(result))
      ));
  return (answers.length > models.length ? answers : models).map(({ args }, at) => {
    const theirs = answers.slice(at, at + 1), wanted: Answer | undefined = models[at];
    const isSameCall = theirs.every((each) => fingerprint(each.args) === fingerprint(wanted?.args));
    const ours = isSameCall ? wanted : undefined;
    return {
      theirs,
      ours,
      isRight: theirs.some((each) => hasPassed || (ours && agrees(bench.exercise, each, ours))),
      isShown: () => isShown(args, ours),
    };
  }).filter(isComparable);
}

/** Where the solution only prints, a result that is returned as well says nothing. */
function withoutIdleResults({ exercise, model }: Bench, all: Observation[]): Observation[] {
  const results = model.examples.flatMap(answersIn).map(({ result }) => result);
  if (!exercise.talks || results.length === 0 || !results.every(isNothing)) return all;
  return all.map((each) => ({
    ...each,
    theirs: each.theirs.map((its) =>
      its.result === undefined ? its : { ...its, result: results[0], unasked: its.result }
    ),
  }));
}

export function observedIn(
  bench: Bench,
  attempt: Attempt,
  rules: readonly RuleVerdict[],
): Observation[] {
  const { trial, model } = bench, isShown = shownIn(bench);
  const visible = attempt.examples.flatMap((run, index) => {
    const hasPassed = !rules[0].misses.some(({ example }) => example === index);
    return inExample(bench, run, model.examples[index], hasPassed)
      .map((each) => ({ ...each, rule: 0, isShown: () => true }));
  });
  const hidden = attempt.rules.flatMap((cases, at) => {
    const rule = at + 1, missed = new Set(rules[rule].misses.map(({ at }) => at![1]));
    return cases.flatMap((runs, index): Observation[] => {
      if (runs.length === 0) return [];
      const { args, repeat, answers, example } = trial.rules[at][index];
      const ofModel: Run | undefined = model.rules[at][index]?.[0];
      if (example !== undefined) {
        return inExample(bench, runs[0], ofModel, !missed.has(index))
          .map((each) => ({ ...each, rule }));
      }
      return [{
        rule,
        theirs: runs.map(({ result, changed, printed, stopped }) => (
          { args, result, changed, printed, stopped }
        )),
        ours: ofModel && { ...ofModel, args },
        isRight: !missed.has(index) && !runs[0].stopped,
        isShown: () => !repeat && !answers && isShown(args),
      }];
    });
  });
  return withoutIdleResults(bench, [...visible, ...hidden]);
}

/**
 * A variation that the solution refuses may be outside the statement, and is left out. One that changes
 * only a callback looks like the visible example, and counts as it for a function that answers it so.
 */
export function observedInVariations(bench: Bench, theirs: Attempt, ours: Attempt): Observation[] {
  const isShown = shownIn(bench);
  const varied = variationsFor(bench).origins.flatMap((origin, index) =>
    inExample(bench, theirs.examples[index], ours.examples[index], false)
      .filter(({ ours }) => ours?.result !== undefined)
      .map((each) => ({
        ...each,
        origin,
        isShown: () => each.isShown() || each.theirs.some((its) => isShown(its.args, its)),
      }))
  );
  return withoutIdleResults(bench, varied);
}
