// How many steps one call of a pupil's may take. It follows what the solution needs.
import { USUAL_MAX_STEPS } from "../../realm/runtime/harness.ts";

/** For one call of a solution. It takes some seconds. */
export const MOST_STEPS = 1000 * USUAL_MAX_STEPS;
/** A pupil's gets more than this only beside a solution that is nearly as heavy. */
const USUAL_CEILING = 200 * USUAL_MAX_STEPS, TIMES_THE_HEAVIEST = 4;

export interface Allowance {
  readonly first: number;
  /** For a function that ran out of steps, and may only be slow. */
  readonly long: number;
  /** For one that filled the memory, and may only be endless. */
  readonly short: number;
}

export function allowanceFor(solutionSteps: number): Allowance {
  const ceiling = Math.max(USUAL_CEILING, TIMES_THE_HEAVIEST * solutionSteps);
  const within = (least: number, times: number): number =>
    Math.min(ceiling, Math.max(least * USUAL_MAX_STEPS, times * solutionSteps));
  return { first: within(1, 20), long: within(10, 1000), short: within(0.05, 2) };
}
