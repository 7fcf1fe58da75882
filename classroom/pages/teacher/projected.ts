// A marking as a projector may show it: with no name and no mark.
import { digest } from "../../digest.ts";
import type { Assessment, FunctionReport } from "../../marking/assessment.ts";
import type { Result } from "../../marking/marks.ts";
import { memoised } from "../../memo.ts";
import type { CurrentMarking } from "./current_marking.ts";
import { type NameMask, nameMask } from "./name_mask.ts";
import { words } from "./words.ts";

/** What replaces a marking's own fields. */
export function projected(
  current: CurrentMarking,
): Pick<CurrentMarking, "isProjected" | "mask" | "results"> {
  const { results } = current.results, { pupilNumber } = words[current.language];
  const masked = nameMask(results.map(({ name }) => name));

  /** Every text in a report, since a name can stand in its code, a printed line or a file's name. */
  function maskedIn<T>(value: T, own: NameMask, key = ""): T {
    if (typeof value === "string") return own(masked(value, key === "file")) as T;
    if (typeof value !== "object" || value === null || /^(?:exercise|borrowed|needed)$/.test(key)) {
      return value;
    }
    if (Array.isArray(value)) return value.map((item) => maskedIn(item, own)) as T;
    return Object.fromEntries(
      Object.entries(value).map(([field, item]) => [field, maskedIn(item, own, field)]),
    ) as T;
  }
  const maskedWork = (work: Assessment): Assessment => ({
    ...work,
    writeUp: masked(work.writeUp, true),
    answers: work.answers.map((each) => masked(each, true)),
  });

  // The order of the class list would give the names away.
  const rankOf = memoised(({ pupil, name }: Result) => digest(pupil.key + name));
  const shuffled = results.toSorted((a, b) => rankOf(a) < rankOf(b) ? -1 : 1);
  const nameOf = (key: string): string =>
    pupilNumber(shuffled.findIndex(({ pupil }) => pupil.key === key) + 1);
  const ownMask = memoised(({ name, pupil }: Result) => nameMask([name, ...pupil.partners], true));
  const hidden = shuffled.map((result): Result => ({
    ...result,
    name: nameOf(result.pupil.key),
    pupil: { ...result.pupil, partners: result.pupil.partnerKeys.map(nameOf) },
    assessment: result.assessment && maskedWork(result.assessment),
    lines: result.lines.map((line) => ({
      ...line,
      report: maskedIn<FunctionReport>(line.report, ownMask(result)),
    })),
  }));
  const mask = (text: string): string => masked(text, true);
  return { isProjected: true, mask, results: { ...current.results, results: hidden } };
}
