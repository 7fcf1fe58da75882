// A marking as a projector may show it: with no name and no mark.
import { withoutAccents } from "../../../common/text.ts";
import { digest } from "../../digest.ts";
import type { Assessment, FunctionReport } from "../../marking/assessment.ts";
import type { Result } from "../../marking/marks.ts";
import { memoised } from "../../memo.ts";
import type { CurrentMarking } from "./current_marking.ts";
import { words } from "./words.ts";

const WORD = /\p{L}[\p{L}\p{M}]*/gu, MASK = "•••";

const plain = (word: string): string => withoutAccents(word).toLowerCase();

/** What replaces a marking's own fields. */
export function projected(
  current: CurrentMarking,
): Pick<CurrentMarking, "isProjected" | "mask" | "results"> {
  const { results } = current.results, { pupilNumber } = words[current.language];
  const nameWords = new Set(results.flatMap(({ name }) => name.match(WORD) ?? []).map(plain));
  const wholeNames = results.map(({ name }) => (name.match(WORD) ?? []).map(plain));

  /** Such as `InesBenSalah`: two words or more of one name, run together. */
  const isRunTogether = (word: string): boolean =>
    wholeNames.some((parts) =>
      word !== "" && parts.filter((part) => word.includes(part)).length > 1 &&
      parts.reduce((rest, part) => rest.replace(part, ""), word).length <= 3
    );

  /**
   * Pupils sign their work. A word in lower case, such as `max`, may be code: it is taken for a name
   * beside another, after a word that signs, in a comment, and where there is no code.
   */
  function masked(text: string, isNoCode = false, maskOf = (_: string): string => MASK): string {
    const isName = (word = ""): boolean => nameWords.has(plain(word)) && word.length > 2;
    return text.replace(WORD, (word, at: number) => {
      if (isRunTogether(plain(word))) return maskOf(word);
      if (!isName(word)) return word;
      const before = text.slice(text.lastIndexOf("\n", at) + 1, at),
        after = text.slice(at + word.length);
      const isSure = isNoCode || word !== word.toLowerCase() ||
        /\/[/*]|^\s*\*|\b(?:par|by|de) $/i.test(before) ||
        isName(before.match(/(\p{L}+)[ _.-]$/u)?.[1]) ||
        isName(after.match(/^[ _.-](\p{L}+)/u)?.[1]);
      return isSure ? maskOf(word) : word;
    });
  }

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
    writeUp: masked(work.writeUp, true),
    answers: work.answers.map((each) => masked(each, true)),
  });

  // The order of the class list would give the names away.
  const rankOf = memoised(({ pupil, name }: Result) => digest(pupil.key + name));
  const shuffled = results.toSorted((a, b) => rankOf(a) < rankOf(b) ? -1 : 1);
  const nameOf = (key: string): string =>
    pupilNumber(shuffled.findIndex(({ pupil }) => pupil.key === key) + 1);
  const hidden = shuffled.map((result): Result => ({
    ...result,
    name: nameOf(result.pupil.key),
    pupil: { ...result.pupil, partners: result.pupil.partnerKeys.map(nameOf) },
    assessment: result.assessment && maskedWork(result.assessment),
    lines: result.lines.map((line) => ({ ...line, report: maskedIn<FunctionReport>(line.report) })),
  }));
  const mask = (text: string): string => masked(text, true, (word) => "•".repeat(word.length));
  return { isProjected: true, mask, results: { ...current.results, results: hidden } };
}
