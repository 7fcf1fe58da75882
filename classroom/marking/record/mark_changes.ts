// Tells which marks differ from those that the teacher last saw, whatever changed them.
import { translated } from "../../../common/language.ts";
import { atLeast } from "../reports/words.ts";
import { numberText } from "../sheets/csv.ts";
import type { LastMarks } from "./record.ts";
import type { Results } from "./results.ts";

const WORDS = translated({
  changed: (name: string, before: string, now: string) => `${name} : ${before} → ${now}`,
  none: "pas de note",
  title: "Notes qui ont changé :",
  byRecre: "Récré ou le projet a changé depuis la dernière correction, et ces notes avec lui :",
}, {
  changed: (name, before, now) => `${name}: ${before} → ${now}`,
  none: "no mark",
  title: "Marks that changed:",
  byRecre: "Récré or the project has changed since the last marking, and these marks with it:",
});

export function lastMarksOf({ results, scheme: { scale } }: Results): LastMarks {
  const marks = results.flatMap(({ pupil, mark }) => mark === undefined ? [] : [[pupil.key, mark]]);
  return { scale, marks: Object.fromEntries(marks) };
}

/** A title and a line for each mark, or nothing. `isUnprompted`: the teacher changed nothing. */
export function markChanges({ record, results, scheme }: Results, isUnprompted: boolean): string[] {
  const { lastMarks, language } = record, text = WORDS[language];
  if (!lastMarks) return [];
  const ratio = scheme.scale / lastMarks.scale;
  // A new scale changes every figure, and cuts it anew to two decimals.
  const slack = ratio === 1 ? 0 : 0.01 * Math.max(1, ratio);
  const outOf = (mark: number | undefined, scale: number): string =>
    mark === undefined ? text.none : `${numberText(mark, language)}/${numberText(scale, language)}`;
  const lines = results.flatMap((result) => {
    const { name, mark, pupil } = result, now = atLeast(result) + outOf(mark, scheme.scale);
    const before: number | undefined = lastMarks.marks[pupil.key];
    const isSame = before === mark || Math.abs(before * ratio - mark!) <= slack;
    return isSame ? [] : [text.changed(name, outOf(before, lastMarks.scale), now)];
  });
  return lines.length > 0 ? [isUnprompted ? text.byRecre : text.title, ...lines] : [];
}
