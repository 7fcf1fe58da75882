// One way of running one exercise, and what came of it.
import type { Attempt } from "../../project/runs.ts";
import type { Exercise } from "../../project/types.ts";
import type { Crash } from "../../realm/runner.ts";
import type { Chosen } from "../../work/choosing.ts";
import type { Verdict } from "./verdict.ts";

export interface Try {
  readonly exercise: Exercise;
  readonly definitions: readonly Chosen[];
  readonly script: string;
  /** The members of its class for which ours stand in. */
  readonly isLent?: (key: string) => boolean;
}

export interface Judged extends Try {
  readonly verdict?: Verdict;
  readonly crash?: Crash;
  readonly attempt?: Attempt;
}

export const failures = ({ verdict }: Judged): number =>
  verdict?.rules.filter(({ misses }) => misses.length > 0).length ?? Infinity;
