// One way of running one exercise, and what came of it.
import type { Image } from "../../../games/paint/pictures.ts";
import type { Attempt, Trial } from "../../project/runs.ts";
import type { Exercise } from "../../project/types.ts";
import type { Crash } from "../../realm/runner.ts";
import type { Chosen } from "../../work/choosing.ts";
import { hasFailed } from "./misses.ts";
import type { Verdict } from "./verdict.ts";

export interface Try {
  readonly exercise: Exercise;
  readonly definitions: readonly Chosen[];
  readonly script: string;
  /** The members of its class for which ours stand in. */
  readonly isLent?: (key: string) => boolean;
  /** It does without the wrong or missing drawings that it works with. */
  readonly isApart?: boolean;
}

export interface Judged extends Try {
  readonly verdict?: Verdict;
  readonly crash?: Crash;
  readonly attempt?: Attempt;
  readonly drawn?: Image;
}

export const failures = ({ verdict }: Judged): number =>
  verdict?.rules.filter(({ misses }) => misses.length > 0).length ?? Infinity;

/** How many rules give their points. */
export const earned = ({ verdict }: Judged): number =>
  verdict?.rules.filter(({ misses, unearned }) => misses.length === 0 && !unearned).length ?? 0;

/** Every example and every case has its runs, up to one that was cut short. */
export function answers(trial: Trial, { examples, rules }: Attempt): boolean {
  return examples.length === trial.examples.length && rules.length === trial.rules.length &&
    rules.every((cases, rule) =>
      cases.length === trial.rules[rule].length &&
      cases.every((runs, index) =>
        runs.length === (trial.rules[rule][index].repeat ?? 1) ||
        cases.slice(0, index + 1).flat().some(hasFailed)
      )
    );
}

/** Whatever goes wrong with one function must not reach the others, nor the class. */
export function unlessFaulty<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
