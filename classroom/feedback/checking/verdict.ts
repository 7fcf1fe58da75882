// Judges what a function did. This runs far from the pupil's code, on plain data alone.
import type { Translated } from "../../../games/language.ts";
import type { Remark } from "../../project/types.ts";
import type { Attempt } from "../../realm/runtime/records.ts";
import { exampleMisses, hasFailed, type Miss, ruleMisses } from "./misses.ts";
import { recogniseMistake } from "./mistakes.ts";
import type { Bench } from "./trials.ts";
import { fingerprint, isNothing } from "./values.ts";

const EXAMPLES: Translated = { fr: "les exemples de l'énoncé", en: "the given examples" };

export interface RuleVerdict {
  readonly name: Translated;
  /** The smallest first. None means that the rule passed. */
  readonly misses: readonly Miss[];
}

export interface Verdict {
  /** The visible examples, then the exercise's rules. */
  readonly rules: readonly RuleVerdict[];
  readonly passed: boolean;
  /** Whether it gives one same result for every call that is not a visible example. */
  readonly isConstant: boolean;

  readonly smallest?: Miss;
  readonly mistake?: Remark;
}

function sizeOf({ call }: Miss): number {
  return JSON.stringify([call?.args, call?.answers]).length;
}

function isConstant({ exercise, trial }: Bench, attempt: Attempt): boolean {
  const shown = new Set(
    attempt.examples.flatMap(({ calls = [] }) => calls.map(({ args }) => fingerprint(args))),
  );
  const outcomes = attempt.rules.flatMap((cases, rule) =>
    cases.flatMap((runs, index) => {
      const { args, repeat, answers, example } = trial.rules[rule][index];
      if (example !== undefined) {
        return (runs[0]?.calls ?? []).filter(({ args, result }) =>
          !shown.has(fingerprint(args)) && result !== undefined && !isNothing(result)
        ).map(({ result }) => fingerprint(result));
      }
      if (!repeat && !answers && shown.has(fingerprint(args))) return [];
      // What a function that only prints gives back is its text.
      return runs.filter((run) => !hasFailed(run)).map(({ result, printed }) =>
        exercise.talks && isNothing(result) ? printed : fingerprint(result)
      );
    })
  );
  const isCutShort = attempt.rules.flat(2).some(({ stopped }) => stopped);
  return outcomes.length > 1 && new Set(outcomes).size === 1 && !isCutShort;
}

/** `texts` are the code that was run. They can explain a loss, and never cause one. */
export function judge(bench: Bench, attempt: Attempt, texts: readonly string[]): Verdict {
  const smallestFirst = (misses: Miss[]): Miss[] => misses.sort((a, b) => sizeOf(a) - sizeOf(b));
  const rules = [
    { name: EXAMPLES, misses: exampleMisses(bench, attempt) },
    ...bench.exercise.rules.map(({ fr, en }, rule) => ({
      name: { fr, en },
      misses: smallestFirst(ruleMisses(bench, attempt, rule)),
    })),
  ];
  const generated = smallestFirst(rules.slice(1).flatMap(({ misses }) => misses));
  const misses = [...generated, ...rules[0].misses];
  if (misses.length === 0) {
    return { rules, passed: true, isConstant: false };
  }
  const { mistake, miss = misses[0] } = recogniseMistake(
    bench,
    generated.length > 0 ? generated : misses,
    texts,
  );
  return {
    rules,
    passed: false,
    isConstant: isConstant(bench, attempt) && !isConstant(bench, bench.model),
    smallest: miss,
    mistake,
  };
}
