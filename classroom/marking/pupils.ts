// Gives each pupil the work that was matched to them, once it is assessed.
import type { Assessment } from "./assessment.ts";
import type { Match, Matching } from "./collecting/matching.ts";

export interface Pupil extends Omit<Match, "own" | "shared"> {
  /** What the pupil handed in. */
  readonly own: readonly Assessment[];
  /** The same, with what their partners handed in. */
  readonly shared: readonly Assessment[];
}

export function pupilsOf(assessments: readonly Assessment[], { pupils }: Matching): Pupil[] {
  const among = (ids: readonly string[]): Assessment[] =>
    assessments.filter(({ submission }) => ids.includes(submission.id));
  return pupils.map((pupil) => ({ ...pupil, own: among(pupil.own), shared: among(pupil.shared) }));
}
