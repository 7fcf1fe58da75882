// How a function's points are split.
import type { Exercise } from "../../project/types.ts";
import type { DocVerdict } from "./documentation.ts";

/** The visible examples are worth little, because they can be copied. The rules share the rest. */
export const EXAMPLES_SHARE = 0.1;
export const DESCRIPTION_SHARE = 0.4;
/** For each function's documentation, unless the teacher's scheme says otherwise. */
export const DOCS_POINTS = 0.5;

export function shareOfRule({ rules, hasExamples }: Exercise, rule: number): number {
  const examples = rules.length === 0 ? 1 : hasExamples ? EXAMPLES_SHARE : 0;
  return rule === 0 ? examples : (1 - examples) / rules.length;
}

export function shareOfDocs({ hasDescription, caught, wrongVersions }: DocVerdict): number {
  if (wrongVersions === 0) return Number(hasDescription);
  return DESCRIPTION_SHARE * Number(hasDescription) +
    (1 - DESCRIPTION_SHARE) * caught / wrongVersions;
}
