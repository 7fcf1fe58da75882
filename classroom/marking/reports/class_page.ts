// The teacher's page: who got what, and what to teach again.
import type { Project } from "../../project/types.ts";
import type { Language } from "../../../games/language.ts";
import type { Likeness } from "../likeness/likenesses.ts";
import type { Result } from "../marks.ts";
import { numberText } from "../sheets/csv.ts";
import type { Scheme } from "../sheets/scheme.ts";
import { classGrid } from "./class_grid.ts";
import { type Html, markup, page } from "./html.ts";
import { likenessHtml } from "./likeness_view.ts";
import { pageWords } from "./page_words.ts";
import { SORTING } from "./sorting.ts";
import { teachAgainHtml } from "./teach_again_view.ts";
import { words } from "./words.ts";

const BARS = 10;

/** What needs the teacher, which comes before the marks. */
export interface ToDo {
  /** What the last run changed. */
  readonly news: readonly string[];
  readonly alerts: readonly string[];
  readonly likenesses: readonly Likeness[];
  readonly moodle: readonly string[];
}

export function summaryOf(results: readonly Result[], language: Language): string {
  const marks = results.flatMap(({ mark }) => mark ?? []).sort((a, b) => a - b);
  if (marks.length === 0) return words[language].noMark;
  const mean = marks.reduce((sum, mark) => sum + mark) / marks.length;
  const median = (marks[(marks.length - 1) >> 1] + marks[marks.length >> 1]) / 2;
  return words[language].summary(
    marks.length,
    numberText(mean, language),
    numberText(median, language),
  );
}

export function classPage(
  project: Project,
  name: string,
  scheme: Scheme,
  results: readonly Result[],
  toDo: ToDo,
  language: Language,
): string {
  const text = words[language];
  const title = [project.title[language], name].filter(Boolean).join(" · ");
  const body = markup`
<header><div><h1>${title}</h1><div class="quiet">${text.classTitle}</div></div>
<div>${summaryOf(results, language)}</div></header>
${newsHtml(toDo.news, language)}${toLookAt(project, toDo, language)}${
    moodleHtml(toDo.moodle, language)
  }
<h2>${pageWords[language].marks}</h2>${classGrid(scheme, results, language)}
<h2>${text.teachAgain}</h2>${teachAgainHtml(project, results, language)}
<h2>${text.spread}</h2>${histogram(results, scheme.scale, language)}`;
  return page(`${text.classTitle} · ${title}`, language, body, SORTING);
}

function toLookAt(
  project: Project,
  { alerts, likenesses }: ToDo,
  language: Language,
): Html | false {
  const text = words[language];
  const items = [
    ...alerts,
    ...likenesses.map((likeness) => likenessHtml(project, likeness, language)),
  ];
  return items.length > 0 &&
    markup`<aside class="alerts"><h2>${text.toLookAt}</h2><ul>${
      items.map((item) => markup`<li>${item}</li>`)
    }</ul></aside>`;
}

function newsHtml(news: readonly string[], language: Language): Html | false {
  return news.length > 0 &&
    markup`<aside><h2>${pageWords[language].news}</h2>${
      news.map((line) => markup`<div>${line}</div>`)
    }</aside>`;
}

function moodleHtml(steps: readonly string[], language: Language): Html | false {
  return steps.length > 0 &&
    markup`<aside><h2>${pageWords[language].toMoodle}</h2><ol>${
      steps.map((step) => markup`<li>${step}</li>`)
    }</ol></aside>`;
}

function histogram(results: readonly Result[], scale: number, language: Language): Html {
  const bars = Array.from(
    { length: BARS },
    (_, bar) =>
      results.filter(({ mark }) =>
        mark !== undefined && Math.min(BARS - 1, Math.floor(mark / scale * BARS)) === bar
      ).length,
  );
  const edge = (bar: number): string => numberText(bar * scale / BARS, language);
  return markup`<div class="bars">${
    bars.map((count, bar) =>
      markup`<div>${count > 0 && count}<i style="height:${
        (5.5 * count / Math.max(1, ...bars)).toFixed(2)
      }rem"></i>${edge(bar)}–${edge(bar + 1)}</div>`
    )
  }</div>`;
}
