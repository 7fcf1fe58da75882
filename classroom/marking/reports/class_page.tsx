// The teacher's page: who got what, and what to teach again.
import { isWorkshop } from "../../project/names.ts";
import type { JSX } from "preact";
import { Sentence } from "../../feedback/views/sentence.tsx";
import type { Project } from "../../project/types.ts";
import type { Language } from "../../../games/language.ts";
import type { Likeness } from "../likeness/likenesses.ts";
import type { Result } from "../marks.ts";
import { numberText } from "../sheets/csv.ts";
import type { Scheme } from "../sheets/scheme.ts";
import { ClassAnswers } from "./answers.tsx";
import { ClassGrid, Legend, rowOf } from "./class_grid.tsx";
import { columnsOf } from "./columns.ts";
import { page } from "./html.tsx";
import { LikenessView } from "./likeness_view.tsx";
import { pageWords } from "./page_words.ts";
import { SORTING } from "./sorting.ts";
import { TeachAgain } from "./teach_again_view.tsx";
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
  const text = words[language], { length } = results.filter(({ unmarked }) => unmarked.length > 0);
  const said = (figure: number): string =>
    (length > 0 ? "≥\u00a0" : "") + numberText(figure, language);
  return text.summary(marks.length, said(mean), said(median)) +
    (length > 0 ? ` · ${text.provisionalCount(length)}` : "");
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
  const columns = columnsOf(scheme, results, language);
  const rows = results.map((result) => rowOf(result, columns, language));
  const body = (
    <>
      <header>
        <div>
          <h1>{title}</h1>
          <div class="quiet">{text.classTitle}</div>
        </div>
        <div>{summaryOf(results, language)}</div>
      </header>
      <ToDoView project={project} toDo={toDo} language={language} />
      <h2>{pageWords[language].marks}</h2>
      <ClassGrid columns={columns} rows={rows} language={language} />
      <Legend columns={columns} language={language} />
      <ClassAnswers {...{ project, results, language }} />
      {!isWorkshop(project) && <h2>{text.teachAgain}</h2>}
      <TeachAgain project={project} results={results} language={language} />
      <h2>{text.spread}</h2>
      {histogram(results, scheme.scale, language)}
    </>
  );
  return page(`${text.classTitle} · ${title}`, language, body, SORTING);
}

function ToDoView(
  { project, toDo, language }: { project: Project; toDo: ToDo; language: Language },
): JSX.Element {
  const { news, alerts, likenesses, moodle } = toDo, text = pageWords[language];
  return (
    <>
      {news.length > 0 && (
        <aside>
          <h2>{text.news}</h2>
          {news.map((line, at) => <div key={at}>{line}</div>)}
        </aside>
      )}
      {alerts.length + likenesses.length > 0 && (
        <aside class="alerts">
          <h2>{words[language].toLookAt}</h2>
          <ul>
            {alerts.map((alert) => (
              <li key={alert}>
                <Sentence text={alert} />
              </li>
            ))}
            {likenesses.map((likeness, at) => (
              <li key={at}>
                <LikenessView {...{ project, likeness, language }} />
              </li>
            ))}
          </ul>
        </aside>
      )}
      {moodle.length > 0 && (
        <aside>
          <h2>{text.toMoodle}</h2>
          <ol>{moodle.map((step) => <li key={step}>{step}</li>)}</ol>
        </aside>
      )}
    </>
  );
}

function histogram(results: readonly Result[], scale: number, language: Language): JSX.Element {
  const bars = Array.from(
    { length: BARS },
    (_, bar) =>
      results.filter(({ mark }) =>
        mark !== undefined && Math.min(BARS - 1, Math.floor(mark / scale * BARS)) === bar
      ).length,
  );
  const edge = (bar: number): string => numberText(bar * scale / BARS, language);
  const height = (count: number): string => (5.5 * count / Math.max(1, ...bars)).toFixed(2);
  return (
    <div class="bars">
      {bars.map((count, bar) => (
        <div key={bar}>
          {count > 0 && count}
          <i style={`height:${height(count)}rem`} />
          {`${edge(bar)}–${edge(bar + 1)}`}
        </div>
      ))}
    </div>
  );
}
