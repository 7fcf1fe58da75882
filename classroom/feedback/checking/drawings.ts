// What checking does for functions that draw, or that find a click in the pupil's own drawing.
import type { Image } from "../../../games/paint/pictures.ts";
import { isImage } from "../../project/paint/showing.ts";
import type { Attempt, Case, Trial } from "../../project/runs.ts";
import { reachedFrom } from "../../project/source/declarations.ts";
import type { Bench } from "./trials.ts";
import type { Verdict } from "./verdict.ts";

export const drawnIn = ({ examples }: Attempt): Image | undefined =>
  examples.flatMap(({ calls = [] }) => calls.map(({ result }) => result)).findLast(isImage);

/** A drawing whose colours alone are wrong is still in its right place. Its examples cannot tell. */
export const isLaidOutWell = (verdict?: Verdict): boolean =>
  !!verdict?.rules.slice(1).every(({ misses }) =>
    misses.every(({ remark }) => remark?.keepsLayout)
  );

/**
 * Where a drawing that an exercise works with is wrong or missing, the layout that the pupil meant is
 * not known. Ours then stands in for it, and the cases that rest on it ask only what they can without.
 */
export function apartFromWrongDrawings(
  { project, exercise, trial }: Bench,
  isSound: (name: string) => boolean,
): { partners: string[]; trial: Trial } | undefined {
  const { worksWith = [] } = exercise, partners = worksWith.filter(isSound);
  if (!project.paints || partners.length === worksWith.length) return undefined;
  const doubtful = worksWith.filter((partner) =>
    reachedFrom(project.rules, [partner]).some(({ name }) =>
      worksWith.includes(name) && !isSound(name)
    )
  );
  const asked = ({ example, ...rest }: Case): Case => {
    const restsOnOne = rest.laidOutBy
      ? !rest.laidOutBy.every(isSound)
      : doubtful.some((name) => example?.includes(`${name}(`));
    return { ...rest, example: restsOnOne && rest.withoutDrawing || example };
  };
  return {
    partners,
    trial: { ...trial, rules: trial.rules.map((cases) => cases.map(asked)) },
  };
}
