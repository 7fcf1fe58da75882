// How many steps one call of a pupil's may take. It follows what the solution needs.
import { USUAL_MAX_STEPS } from "../../realm/runtime/harness.ts";

/** No call gets more, not even a solution's. */
export const MOST_STEPS = 200 * USUAL_MAX_STEPS;

export interface Allowance {
  readonly first: number;
  /** For a function that ran out of steps, and may only be slow. */
  readonly long: number;
  /** For one that filled the memory, and may only be endless. */
  readonly short: number;
}

export function allowanceFor(solutionSteps: number): Allowance {
  const within = (least: number, times: number): number =>
    Math.min(MOST_STEPS, Math.max(least * USUAL_MAX_STEPS, times * solutionSteps));
  return { first: within(1, 20), long: within(10, 1000), short: within(0.05, 2) };
}
