// A pupil's page. It must be enough to settle a contested mark.
import { helpUsedText } from "../../project/help/words.ts";
import { exerciseName } from "../../project/names.ts";
import type { Project } from "../../project/types.ts";
import { remarks } from "../../feedback/checking/remarks.ts";
import type { Place } from "../../work/work.ts";
import { examplesOf, summaryOf } from "../../project/source/model.ts";
import type { Language } from "../../../games/language.ts";
import type { Line, Result } from "../marks.ts";
import {
  behaviourShare,
  DESCRIPTION_SHARE,
  earns,
  rounded,
  ruleWorths,
  shareOfRule,
} from "../points.ts";
import { numberText } from "../sheets/csv.ts";
import type { Scheme } from "../sheets/scheme.ts";
import { causeView } from "./cause_view.ts";
import { breakable, codeHtml, Html, markup, page, toneOf } from "./html.ts";
import { hasExpectedValue, lossHtml } from "./loss.ts";
import { pageWords } from "./page_words.ts";
import { counts } from "./teach_again.ts";
import { words } from "./words.ts";

function outOf(value: number, most: number, language: Language): string {
  return `${numberText(value, language)} / ${numberText(most, language)}`;
}

function writtenFirst(lines: readonly Line[]): Line[] {
  const rank = ({ report }: Line): number => Number(report.status === "unwritten");
  return lines.toSorted((a, b) => rank(a) - rank(b));
}

async function writeUpHtml(writeUp: string): Promise<Html> {
  const { markdownHtml } = await import("../../markdown.ts");
  return markup`<div class="write-up">${new Html(markdownHtml(writeUp, 3))}</div>`;
}

export async function pupilPage(
  project: Project,
  scheme: Scheme,
  result: Result,
  fallback: Language,
): Promise<string> {
  const language = result.assessment?.language ?? fallback;
  const sheet = await sheetHtml(project, scheme, result, language);
  return page(`${result.name} · ${project.title[language]}`, language, sheet);
}

/** To print in one go: each sheet starts on a new page. A short one details only what needs it. */
export async function sheetsPage(
  project: Project,
  scheme: Scheme,
  results: readonly Result[],
  fallback: Language,
  isShort: boolean,
): Promise<string> {
  const isDetailed = ({ report, comment, isCorrected, docsPoints, weight }: Line): boolean =>
    !isShort || !!comment || isCorrected || !!report.undeclared ||
    (report.status === "passed" ? docsPoints < weight.docsPoints : report.status !== "unwritten");
  const sheets = await Promise.all(results.map(async (result) => {
    const language = result.assessment?.language ?? fallback;
    const sheet = await sheetHtml(project, scheme, result, language, isDetailed);
    return markup`<article class="sheet" lang="${language}">${sheet}</article>`;
  }));
  return page(project.title[fallback], fallback, markup`${sheets}`);
}

async function sheetHtml(
  project: Project,
  scheme: Scheme,
  result: Result,
  language: Language,
  isDetailed: (line: Line) => boolean = () => true,
): Promise<Html> {
  const { name, assessment, mark, comment, pupil, status } = result;
  const text = words[language];
  const lines = result.lines.filter(({ weight, report }) => counts(weight) || report.code);
  const problems = (assessment?.problems ?? []).map(({ file, cause }) =>
    `${file}${text.colon} ${cause[language]}`
  );
  return markup`
<header><div><h1>${name}</h1><div class="quiet">${project.title[language]}</div></div>
<div class="mark">${
    mark === undefined ? text.noMark : outOf(mark, scheme.scale, language)
  }</div></header>
${
    assessment && pupil.partners.length > 0 &&
    markup`<p>${text.sharedWith(pupil.partners.join(", "), assessment.submission.name)}</p>`
  }
${comment && markup`<p class="note">${comment}</p>`}
${
    result.isFixed
      ? markup`<p><b>${text.fixed}</b></p>`
      : status !== "graded" && markup`<p>${text.whyNoMark[status]}</p>`
  }
${
    problems.length > 0 &&
    markup`<h2>${text.unreadFiles}</h2><ul>${
      problems.map((problem) => markup`<li>${problem}</li>`)
    }</ul>`
  }
${lines.length > 0 && arithmetic(project, scheme, result, lines, language)}
${writtenFirst(lines.filter(isDetailed)).map((line) => functionSection(project, line, language))}
${
    assessment && (assessment.writeUp || project.marksDocs) &&
    markup`<h2>${text.writeUp}</h2>${
      assessment.writeUp ? await writeUpHtml(assessment.writeUp) : markup`<p>${text.noWriteUp}</p>`
    }`
  }
${
    assessment &&
    markup`<h2>${text.filesHandedIn}</h2><ul>${
      assessment.files.map(({ file, fate }) =>
        markup`<li>${breakable(file)}${text.colon} ${text.fates[fate]}</li>`
      )
    }</ul>`
  }`;
}

function arithmetic(
  project: Project,
  scheme: Scheme,
  result: Result,
  lines: readonly Line[],
  language: Language,
): Html {
  const text = words[language];
  const number = (value: number): string => numberText(value, language);
  const { earned, possible, teacherPoints, extraPoints, criteria, mark, isFixed } = result;
  const share = scheme.scale - scheme.teacherShare;
  const raw = rounded(earned / possible * share + teacherPoints);
  const term = (points: number, why: string): string =>
    ` ${points < 0 ? "−" : "+"} ${number(Math.abs(points))} (${why})`;
  const hasOwnShare = scheme.teacherShare > 0 && criteria.length === 0;
  const teacher = [
    ...criteria.map(({ name, earned = 0 }) => term(earned, name)),
    ...(extraPoints.length === 0 && hasOwnShare ? [0] : extraPoints)
      .map((points) => term(points, text.teacherPoints.toLowerCase())),
  ].join("");
  const rows = lines.map(({ report, weight, points, docsPoints, isCorrected }) =>
    markup`<tr><td><a href="#${report.exercise.name}"><code>${
      breakable(exerciseName(report.exercise, language))
    }</code></a></td><td>${
      text.outcomes[report.status] +
      (report.misnamed ? `${text.colon} ${text.misnamed(report.misnamed)}` : "")
    }</td>
<td class="n">${
      counts(weight)
        ? outOf(points, weight.points, language) + (isCorrected ? " *" : "")
        : text.notCounted
    }</td>
${
      project.marksDocs &&
      markup`<td class="n">${counts(weight) && outOf(docsPoints, weight.docsPoints, language)}</td>`
    }</tr>`
  );
  return markup`<h2>${text.arithmetic}</h2>
<table class="sums"><thead><tr><th>${text.function}</th><th>${text.status}</th><th class="n">${text.points}</th>${
    project.marksDocs && markup`<th class="n">${text.documentation}</th>`
  }</tr></thead>
<tbody>${rows}</tbody><tfoot><tr><td colspan="2">${text.total}</td><td colspan="2" style="text-align:${
    project.marksDocs ? "center" : "right"
  }">${outOf(earned, possible, language)}</td></tr></tfoot></table>
<p><b>${number(earned)} ÷ ${number(possible)} × ${number(share)}${teacher} = ${number(raw)}</b>${
    !isFixed && raw !== mark &&
    ` → ${number(mark!)} (${
      raw < 0 || raw > scheme.scale ? text.limited : text.roundedTo(number(scheme.rounding))
    })`
  }</p>
${
    result.criteria.map(({ name, earned = 0, points }) =>
      markup`<p>${name}${text.colon} ${outOf(earned, points, language)}</p>`
    )
  }
<p class="quiet">${howPointsAreEarned(lines, language)} ${
    project.marksDocs && !project.isBrief && text.howDocsEarn(100 * DESCRIPTION_SHARE)
  }</p>`;
}

/** A teacher's function may have no example, or no rule. Functions are named where they differ. */
function howPointsAreEarned(lines: readonly Line[], language: Language): string {
  const text = pageWords[language];
  const ways = Map.groupBy(
    lines.filter(({ weight }) => counts(weight)),
    ({ report }) => Math.round(100 * shareOfRule(report, 0)),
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

/** Where no failing call shows the right result, the statement and its first example do. */
function whatWasAsked(
  project: Project,
  { status, exercise, rules }: Line["report"],
  language: Language,
): Html | false {
  const isShown = rules.length > 0 && rules.every(({ miss }) => !miss || hasExpectedValue(miss));
  // The statement is the lesson's, which a pupil who had the brief never saw.
  if (status === "passed" || isShown || project.isBrief) return false;
  const [example] = examplesOf(project, exercise, language);
  const statement = summaryOf(project, exercise, language).split("`")
    .map((part, index) => index % 2 === 1 ? markup`<code>${part}</code>` : part);
  return markup`<p><b>${pageWords[language].asked}${words[language].colon}</b> ${statement}</p>${
    example && codeHtml(example)
  }`;
}

function functionSection(
  project: Project,
  { report, weight, points, automatic, isCorrected, comment }: Line,
  language: Language,
): Html {
  const text = words[language];
  const remark = remarks[language];
  const { exercise, status, mistake, crash, borrowed, docs, code, place, otherVersions } = report;
  const where = ({ file, cell }: Place): string => remark.place(file, cell);
  const notes = [
    isCorrected && text.corrected(numberText(automatic, language)),
    status === "unwritten" && pageWords[language].notWritten,
    status === "constant" && text.constant,
    crash && text.crashes[crash],
    report.doubt && !isCorrected && text.teacherWillLook,
    ...report.syntaxErrors.map(remark.syntaxError),
    report.undeclared && remark.undeclared(report.undeclared),
    report.help && helpUsedText(report.help, language),
    borrowed.length > 0 &&
    text.borrowed(borrowed.map((each) => exerciseName(each, language)).join(", ")),
    otherVersions.length > 0 &&
    text.otherVersions(otherVersions.slice(0, 10).map(where).join(" ; ")),
  ];
  const said = report.cause ? causeView(report.cause, language) : mistake?.[language];
  const isMixed = new Set(report.rules.slice(1).map(({ miss }) => !miss)).size > 1;
  const worths = ruleWorths(report, weight.points);
  const rules = status === "passed" ? [] : report.rules.map(({ name, miss, unearned }, rule) => {
    const worth = worths[rule];
    if (rule === 0 && !exercise.hasExamples) return false;
    const why = miss?.remark?.[language];
    return markup`<div class="rule"><span>${miss ? "✗" : "✓"} ${name[language]}</span><span>${
      outOf(earns(report, rule) ? worth : 0, worth, language)
    }</span></div>
${unearned && status !== "constant" && markup`<p class="loss">${text.unearned[unearned]}</p>`}
${
      miss &&
      markup`<div class="loss">${lossHtml(project, exercise, name, miss, language)}${
        why && !(report.cause?.text ?? mistake)?.[language].includes(why) && markup`<p>${why}</p>`
      }</div>`
    }`;
  });
  return markup`<section id="${exercise.name}"><h3 class="${
    status === "unwritten" ? "blank" : toneOf(behaviourShare(report))
  }"><code>${breakable(exerciseName(exercise, language))}</code>
<span>${counts(weight) ? outOf(points, weight.points, language) : text.notCounted}</span></h3>
${notes.map((note) => note && markup`<p>${note}</p>`)}
${comment && markup`<p class="note">${comment}</p>`}
${whatWasAsked(project, report, language)}
${said && markup`<p class="note">${said}</p>`}
${isMixed && markup`<p class="quiet">${remark.aboutRules}</p>`}
${rules}
${
    docs &&
    markup`<p>${text.documentation}${text.colon} ${remark.description(docs)}${
      docs.wrongVersions > 0 && ` · ${remark.examples(docs)}`
    }.</p>`
  }
${
    docs?.examples.map((example) =>
      !example.isRight &&
      markup`<p class="loss">${remark.wrongExample} <code>${example.text}</code></p>`
    )
  }
${place && markup`<p class="quiet">${text.marked(where(place))}</p>`}${
    code && codeHtml(code)
  }</section>`;
}
