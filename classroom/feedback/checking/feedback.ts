// Puts a failing call into words and pictures, for a notebook, a terminal or a page.
import { translated } from "../../../common/language.ts";
import { inFrench } from "../../../games/french_errors.ts";
import type { Language } from "../../../games/language.ts";
import type { Exercise, Project } from "../../project/types.ts";
import { escapeHtml, type Picture, pictureHtml } from "../../project/pictures/svg.ts";
import { examplesOf } from "../../project/source/model.ts";
import { fingerprint, isNothing, showCall, showValue } from "./values.ts";
import type { Miss } from "./misses.ts";

const WORDS = translated({
  call: "Appel",
  answers: "Réponses tapées",
  expected: "Attendu",
  got: "Obtenu",
  forInstance: "Obtenu (par exemple)",
  error: "Erreur",
  anError: "une erreur, levée par throw",
  failedCheck: "Test non vérifié",
  printed: "Affiché",
  changed: "Arguments après l'appel",
  given: "Au départ",
  after: (count: number) => `après ${count} question${count > 1 ? "s" : ""}`,
  stopped: {
    loop: "rien : l'appel ne se termine pas",
    answers: "rien : la fonction pose encore une question",
  },
}, {
  call: "Call",
  answers: "Answers typed",
  expected: "Expected",
  got: "Got",
  forInstance: "Got (for instance)",
  error: "Error",
  anError: "an error, raised by throw",
  failedCheck: "Failed check",
  printed: "Printed",
  changed: "Arguments after the call",
  given: "At the start",
  after: (count) => `after ${count} question${count === 1 ? "" : "s"}`,
  stopped: {
    loop: "nothing: the call does not end",
    answers: "nothing: the function asks one more question",
  },
});

export interface Explanation {
  readonly rows: readonly (readonly [label: string, value: string])[];
  readonly pictures: readonly (readonly [label: string, picture: Picture])[];
}

/** At each end of what was printed: the fault may be at either. */
const KEPT = { lines: 8, characters: 400 };

function excerptOf(printed: string): string {
  const text = printed.trimEnd(), lines = text.split("\n");
  const head = lines.slice(0, KEPT.lines).join("\n").slice(0, KEPT.characters);
  const tail = lines.slice(-KEPT.lines).join("\n").slice(-KEPT.characters);
  return head.length + tail.length + 2 >= text.length ? text : `${head}\n…\n${tail}`;
}

const UNEXPLAINED = {
  fr: "le correcteur n'a pas pu afficher cet appel",
  en: "the grader could not show this call",
};

/** What a pupil's function gives can be anything, and a project's drawing may not expect it. */
export function explainMiss(
  project: Project,
  exercise: Exercise,
  miss: Miss,
  language: Language,
): Explanation {
  for (const each of [project, { ...project, draw: undefined, writeValue: undefined }]) {
    try {
      return explanationOf(each, exercise, miss, language);
    } catch { /* Tried again in a plainer form. */ }
  }
  return { rows: [[WORDS[language].error, UNEXPLAINED[language]]], pictures: [] };
}

function explanationOf(
  project: Project,
  exercise: Exercise,
  miss: Miss,
  language: Language,
): Explanation {
  const words = WORDS[language];
  const { run, call, expected, example, check } = miss;
  const show = (value: unknown): string => showValue(project, value, language);
  const outcome = ({ result, asked }: NonNullable<Miss["expected"]>): string =>
    show(result) + (call?.answers ? `, ${words.after(asked)}` : "");

  const rows: [string, string][] = [];
  if (call) rows.push([words.call, showCall(project, exercise, call.args, language)]);
  if (example !== undefined) {
    rows.push([words.call, examplesOf(project, exercise, language)[example]]);
  }
  // A case has spare answers, there to catch a question too many.
  if (call?.answers) {
    rows.push([
      words.answers,
      show(call.answers.slice(0, Math.max(run.asked, expected?.asked ?? 0))),
    ]);
  }
  if (expected) rows.push([words.expected, outcome(expected)]);
  if (check && !expected) {
    if (check.assertion === "assertThrows") rows.push([words.expected, words.anError]);
    else rows.push([words.failedCheck, `${check.assertion}(${check.values.map(show).join(", ")})`]);
  } else if (run.stopped) rows.push([words.got, words.stopped[run.stopped]]);
  else if (run.error !== undefined) {
    rows.push([words.error, language === "fr" ? inFrench(run.error) : run.error]);
  } else if (!(exercise.talks && isNothing(run.result) && !expected)) {
    rows.push([call?.repeat ? words.forInstance : words.got, outcome(run)]);
  }
  if (run.changed !== undefined) rows.push([words.changed, show(run.changed).slice(1, -1)]);
  if (run.printed.trim()) {
    rows.push([words.printed, excerptOf(run.printed)]);
  }

  const start = call && project.draw?.(exercise, call.args, undefined, language);
  const drawn = (label: string, result: unknown): [string, Picture][] => {
    const picture = call && result !== undefined
      ? project.draw?.(exercise, call.args, result, language)
      : undefined;
    return picture && fingerprint(picture) !== fingerprint(start) ? [[label, picture]] : [];
  };
  const changed = Array.isArray(run.changed) &&
    project.draw?.(exercise, run.changed, undefined, language);
  const pictures: [string, Picture][] = changed
    ? [[words.changed, changed]]
    : [...drawn(words.expected, expected?.result), ...drawn(words.got, run.result)];
  return { rows, pictures: start ? [[words.given, start], ...pictures] : pictures };
}

export function explanationText({ rows, pictures }: Explanation): string {
  const width = Math.max(...rows.map(([label]) => label.length)) + 2;
  const line = (label: string, value: string): string =>
    `  ${label.padEnd(width)}${value.replaceAll("\n", `\n  ${" ".repeat(width)}`)}`;
  const columns = pictures.map(([label, { text }]) => [label, ...text.split("\n")]);
  const widths = columns.map((lines) => Math.max(...lines.map((each) => each.length)) + 4);
  const drawn = Array.from(
    { length: Math.max(0, ...columns.map((lines) => lines.length)) },
    (_, row) =>
      `  ${columns.map((lines, column) => (lines[row] ?? "").padEnd(widths[column])).join("")}`
        .trimEnd(),
  );
  return [
    ...rows.map(([label, value]) => line(label, value)),
    ...(drawn.length > 0 ? ["", ...drawn] : []),
  ].join("\n");
}

/** Styles are inline, because a notebook's output cannot have a style sheet. */
export function explanationHtml({ rows, pictures }: Explanation): string {
  const row = ([label, value]: readonly [string, string]): string =>
    `<div style="display:flex;margin:2px 0"><span style="flex:0 0 11em">${label}</span>` +
    `<code style="white-space:pre-wrap;overflow-wrap:anywhere;background:none;padding:0">${
      escapeHtml(value)
    }</code></div>`;
  const figure = ([label, picture]: readonly [string, Picture]): string =>
    `<div style="display:inline-block;vertical-align:top;text-align:center;margin:6px 16px 0 0">${label}<br>${
      pictureHtml(picture)
    }</div>`;
  return `<div style="margin:6px 0">${rows.map(row).join("")}${
    pictures.map(figure).join("")
  }</div>`;
}
