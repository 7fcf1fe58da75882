// How a pupil's mark is reached, line by line.
import type { JSX } from "preact";
import type { Language } from "../../../games/language.ts";
import { feedbackWords } from "../../feedback/views/words.ts";
import { exerciseName } from "../../project/names.ts";
import type { Project } from "../../project/types.ts";
import { type Line, type Result, scaled } from "../marks.ts";
import { rounded } from "../points.ts";
import { numberText } from "../sheets/csv.ts";
import type { Scheme } from "../sheets/scheme.ts";
import { breakable } from "./html.tsx";
import { pageWords } from "./page_words.ts";
import { counts } from "./teach_again.ts";
import { atLeast, words } from "./words.ts";
import { DESCRIPTION_SHARE, shareOfRule } from "../../feedback/checking/shares.ts";

export function outOf(value: number, most: number, language: Language): string {
  return `${numberText(value, language)} / ${numberText(most, language)}`;
}

/** A question has no points until the teacher gives some, even 0. */
export function criterionPoints(
  { question, earned, points }: Result["criteria"][number],
  language: Language,
): string {
  return question && points > 0 && earned === undefined
    ? words[language].toMarkOutOf(numberText(points, language))
    : outOf(earned ?? 0, points, language);
}

/** A teacher's function may have no example, or no rule. Functions are named where they differ. */
function howPointsAreEarned(lines: readonly Line[], language: Language): string {
  const text = pageWords[language];
  const ways = Map.groupBy(
    lines.filter(({ weight }) => counts(weight)),
    ({ report }) => Math.round(100 * shareOfRule(report.exercise, 0)),
  );
  return [...ways].map(([percent, same]) => {
    const way = percent === 100
      ? text.onlyExamples
      : percent === 0
      ? text.onlyRules
      : text.examplesAndRules(percent);
    const names = same.map(({ report }) => exerciseName(report.exercise, language)).join(", ");
    return ways.size > 1 ? `${names}${words[language].colon} ${way}` : way;
  }).join(" ");
}

/** The sum, then the mark if rounding or the scale's bounds changed it. */
function formulaOf(scheme: Scheme, result: Result, language: Language): [string, string] {
  const text = words[language], number = (value: number): string => numberText(value, language);
  const { earned, possible, teacherPoints, extraPoints, criteria, mark, isFixed } = result;
  const share = scheme.scale - scheme.teacherShare;
  const raw = rounded(scaled(earned, scheme) + teacherPoints);
  const term = (points: number, why: string): string =>
    ` ${points < 0 ? "−" : "+"} ${number(Math.abs(points))} (${why})`;
  const hasOwnShare = scheme.teacherShare > 0 && criteria.length === 0;
  const teacher = [
    ...criteria.map(({ name, earned = 0 }) =>
      result.unmarked.includes(name) ? ` + … (${name})` : term(earned, name)
    ),
    ...(extraPoints.length === 0 && hasOwnShare ? [0] : extraPoints)
      .map((points) => term(points, text.teacherPoints.toLowerCase())),
  ].join("");
  const tested = number(earned) +
    (possible === share || possible === 0 ? "" : ` ÷ ${number(possible)} × ${number(share)}`);
  const sum = possible === 0 && teacher.startsWith(" + ")
    ? teacher.slice(" + ".length)
    : tested + teacher;
  const why = raw < 0 || raw > scheme.scale
    ? text.limited
    : text.roundedTo(number(scheme.rounding));
  return [
    tested === number(raw) && !teacher
      ? outOf(raw, scheme.scale, language)
      : `${sum} ${atLeast(result) || "= "}${number(raw)}`,
    !isFixed && raw !== mark ? ` → ${number(mark!)} (${why})` : "",
  ];
}

interface Props {
  readonly project: Project;
  readonly scheme: Scheme;
  readonly result: Result;
  readonly lines: readonly Line[];
  readonly language: Language;
}

export function Arithmetic({ project, scheme, result, lines, language }: Props): JSX.Element {
  const text = words[language], { marksDocs } = project;
  const [formula, adjustment] = formulaOf(scheme, result, language);
  const rows = lines.map(({ report, weight, points, docsPoints, isCorrected }) => {
    const { exercise, status, misnamed } = report;
    const earned = outOf(points, weight.points, language) + (isCorrected ? " *" : "");
    return (
      <tr key={exercise.name}>
        <td>
          <a href={`#${exercise.name}`}>
            <code>{breakable(exerciseName(exercise, language))}</code>
          </a>
        </td>
        <td>
          {text.outcomes[status]}
          {misnamed && `${text.colon} ${feedbackWords[language].misnamed(misnamed)}`}
        </td>
        <td class="n">{counts(weight) ? earned : text.notCounted}</td>
        {marksDocs && (
          <td class="n">{counts(weight) && outOf(docsPoints, weight.docsPoints, language)}</td>
        )}
      </tr>
    );
  });
  return (
    <>
      <h2>{text.arithmetic}</h2>
      {rows.length > 0 && (
        <table class="sums">
          <thead>
            <tr>
              <th>{text.function}</th>
              <th>{text.status}</th>
              <th class="n">{text.points}</th>
              {marksDocs && <th class="n">{text.documentation}</th>}
            </tr>
          </thead>
          <tbody>{rows}</tbody>
          <tfoot>
            <tr>
              <td colSpan={2}>{text.total}</td>
              <td colSpan={2} style={`text-align:${marksDocs ? "center" : "right"}`}>
                {outOf(result.earned, result.possible, language)}
              </td>
            </tr>
          </tfoot>
        </table>
      )}
      <p>
        <b>{formula}</b>
        {adjustment}
      </p>
      {result.criteria.filter(({ name }) => !result.unmarked.includes(name)).map((each) => (
        <p key={each.name}>{`${each.name}${text.colon} ${criterionPoints(each, language)}`}</p>
      ))}
      <p class="quiet">
        {howPointsAreEarned(lines, language)}
        {marksDocs && !project.isBrief && ` ${text.howDocsEarn(100 * DESCRIPTION_SHARE)}`}
      </p>
    </>
  );
}
