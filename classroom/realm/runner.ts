// How the checker and the diagnoser ask for scripts to be run, without knowing where.
import type { Attempt } from "../project/runs.ts";

/**
 * Why a script gave no result. "time": it stayed for long in something that counts no steps.
 * "fault": an error of ours, while it was prepared or judged.
 */
export type Crash = "time" | "memory" | "tampering" | "fault";

export type Outcome = Attempt | Crash;

/** Runs each script in a fresh realm that holds the project's rules. */
export type Runner = (scripts: readonly string[]) => Promise<Outcome[]>;

/** The same for a notebook, whose cells do not wait for a promise. */
export type SyncRunner = (scripts: readonly string[]) => Outcome[];

/** Work that yields batches of scripts, and is given back what they did. */
export type Steps<T> = Generator<readonly string[], T, readonly Outcome[]>;

export async function carryOut<T>(steps: Steps<T>, run: Runner): Promise<T> {
  let step = steps.next();
  while (!step.done) step = steps.next(await run(step.value));
  return step.value;
}

export function carryOutSync<T>(steps: Steps<T>, run: SyncRunner): T {
  let step = steps.next();
  while (!step.done) step = steps.next(run(step.value));
  return step.value;
}
