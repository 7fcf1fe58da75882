// What can be read from the evidence at once: the patterns that were reached, the warnings, the error.
import type { Evidence, Suspect } from "./cause.ts";
import { isReached } from "./clues.ts";
import { errorIn } from "./errors.ts";
import { warningsIn } from "./warnings.ts";

export interface Findings extends Evidence {
  /** The patterns on lines that a failing call went through. */
  readonly reached: readonly Suspect[];
  /** The one of them that is the mistake which the checker recognised. */
  readonly recognised?: Suspect;
  /** What the first failing call did that is probably not meant, such as reading past an array. */
  readonly warnings: readonly Suspect[];
  /** Those of the patterns and warnings that no right program has. */
  readonly sure: readonly Suspect[];
  /** The error or the endless loop that ended that call. */
  readonly error?: Suspect;
}

/** An endless loop does these on lines that are right, or they are beside the point. */
const SIDE_EFFECTS_OF_LOOP =
  /^(?:past-the-end|negative-index|not-a-number|uses-undefined|no-result|result-thrown-away)$/;

export function findingsIn(evidence: Evidence): Findings {
  const { program, patterns, failing, passing, mistake, task } = evidence;
  const reached = patterns.filter(({ node }) => isReached(program, node, failing));
  // A text is rightly built by joining numbers to it.
  const warnings = warningsIn(program, failing, passing)
    .filter(({ kind }) => kind !== "joins-texts" || !task.wantsText);
  const error = failing[0] && errorIn(failing[0], program);
  const isSideEffect = ({ kind }: Suspect): boolean =>
    error?.kind === "endless-loop" && SIDE_EFFECTS_OF_LOOP.test(kind);
  return {
    ...evidence,
    reached,
    recognised: reached.find(({ kind }) => kind === mistake),
    warnings,
    sure: [...reached, ...warnings].filter((each) => each.isSure && !isSideEffect(each)),
    error,
  };
}
