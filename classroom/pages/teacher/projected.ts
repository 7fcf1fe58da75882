// A marking as a projector may show it: with no name and no mark.
import { withoutAccents } from "../../../common/text.ts";
import { digest } from "../../digest.ts";
import type { Assessment, FunctionReport } from "../../marking/assessment.ts";
import type { Result } from "../../marking/marks.ts";
import type { CurrentMarking } from "./current_marking.ts";
import { words } from "./words.ts";

const WORD = /\p{L}[\p{L}\p{M}]*/gu, MASK = "•••";

const plain = (word: string): string => withoutAccents(word).toLowerCase();

export function projected(current: CurrentMarking): CurrentMarking {
  const { results } = current.results, { pupilNumber } = words[current.language];
  const nameWords = new Set(results.flatMap(({ name }) => name.match(WORD) ?? []).map(plain));
  /** Pupils sign their work. A word in lower case, such as `max`, is taken for no name but in a file's. */
  const masked = (text: string, isFileName = false): string =>
    text.replace(
      WORD,
      (word) =>
        nameWords.has(plain(word)) && word.length > 2 && (isFileName || word !== word.toLowerCase())
          ? MASK
          : word,
    );

  /** Every text in a report, since a name can stand in its code, a printed line or a file's name. */
  function maskedIn<T>(value: T, key = ""): T {
    if (typeof value === "string") return masked(value, key === "file") as T;
    if (typeof value !== "object" || value === null || /^(?:exercise|borrowed|needed)$/.test(key)) {
      return value;
    }
    if (Array.isArray(value)) return value.map((item) => maskedIn(item)) as T;
    return Object.fromEntries(
      Object.entries(value).map(([field, item]) => [field, maskedIn(item, field)]),
    ) as T;
  }
  const maskedWork = (work: Assessment): Assessment => ({
    ...work,
    writeUp: masked(work.writeUp),
    answers: work.answers.map((each) => masked(each)),
  });

  // The order of the class list would give the names away.
  const shuffled = results.toSorted((a, b) =>
    digest(a.pupil.key + a.name) < digest(b.pupil.key + b.name) ? -1 : 1
  );
  const nameOf = (key: string): string =>
    pupilNumber(shuffled.findIndex(({ pupil }) => pupil.key === key) + 1);
  const hidden = shuffled.map((result): Result => ({
    ...result,
    name: nameOf(result.pupil.key),
    pupil: { ...result.pupil, partners: result.pupil.partnerKeys.map(nameOf) },
    assessment: result.assessment && maskedWork(result.assessment),
    lines: result.lines.map((line) => ({ ...line, report: maskedIn<FunctionReport>(line.report) })),
  }));
  const mask = (text: string): string =>
    text.replace(WORD, (word) => masked(word, true) === word ? word : "•".repeat(word.length));
  return { ...current, isProjected: true, mask, results: { ...current.results, results: hidden } };
}
