// Puts a failing call into words and pictures.
import { translated } from "../../../common/language.ts";
import type { Language } from "../../../games/language.ts";
import type { Exercise, Project } from "../../project/types.ts";
import type { Picture } from "../../project/pictures/svg.ts";
import { examplesOf } from "../../project/source/model.ts";
import { fingerprint, isNothing, showCall, showValue } from "../checking/values.ts";
import type { Miss } from "../checking/misses.ts";
import { explainError } from "../errors/explain.ts";
import { argumentsOf, paintedPictures, shapePictures } from "./shape_pictures.ts";

const WORDS = translated({
  call: "Appel",
  answers: "Réponses tapées",
  expected: "Attendu",
  meets: (rule: string) => `ce que demande l'énoncé pour « ${rule} »`,
  examplePasses: "que cet exemple passe",
  got: "Obtenu",
  forInstance: "Obtenu (par exemple)",
  error: "Erreur",
  anError: "une erreur, levée par throw",
  explainedError: "une erreur",
  notThatError: "aucune erreur, ou pas celle de l'énoncé",
  failedCheck: "Test qui échoue",
  printed: "Affiché",
  changed: "Arguments après l'appel",
  given: "Reçu par la fonction",
  after: (count: number) => `après ${count} question${count > 1 ? "s" : ""}`,
  stopped: {
    loop: "rien : l'appel ne se termine pas à temps",
    answers: "rien : la fonction pose encore une question",
  },
}, {
  call: "Call",
  answers: "Answers typed",
  expected: "Expected",
  meets: (rule) => `what the statement asks for "${rule}"`,
  examplePasses: "that this example passes",
  got: "Got",
  forInstance: "Got (for instance)",
  error: "Error",
  anError: "an error, raised by throw",
  explainedError: "an error",
  notThatError: "no error, or not the statement's",
  failedCheck: "Failed check",
  printed: "Printed",
  changed: "Arguments after the call",
  given: "Given to the function",
  after: (count) => `after ${count} question${count === 1 ? "" : "s"}`,
  stopped: {
    loop: "nothing: the call does not end in time",
    answers: "nothing: the function asks one more question",
  },
});

type Row = readonly [label: string, value: string, isProse?: boolean];

export interface FailingCall {
  readonly rows: readonly Row[];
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

/** Under a judge, or where a test did not get as far as comparing, no one value was expected. */
export const hasExpectedValue = ({ expected, check }: Miss): boolean =>
  expected !== undefined || check?.assertion === "assertThrows";

/**
 * `rule` names what was expected, where no value or remark says it. What a pupil's function gives
 * can be anything, and a project's drawing may not expect it.
 */
export function explainMiss(
  project: Project,
  exercise: Exercise,
  miss: Miss,
  language: Language,
  rule?: string,
): FailingCall {
  for (const each of [project, { ...project, draw: undefined, writeValue: undefined }]) {
    try {
      return described(each, exercise, miss, language, rule);
    } catch { /* Tried again in a plainer form. */ }
  }
  return { rows: [[WORDS[language].error, UNEXPLAINED[language]]], pictures: [] };
}

const withoutBackquotes = (text: string): string => text.replace(/`([^`]+)`/g, "$1");

/** An error that the cause begins by telling is not told twice. */
export function besideCause(
  call: FailingCall,
  cause: string | undefined,
  language: Language,
): FailingCall {
  const words = WORDS[language];
  const isTold = ([label, value]: Row): boolean =>
    label === words.error && !!cause && !!value && withoutBackquotes(cause).startsWith(value);
  const rows = call.rows.map((row): Row =>
    isTold(row) ? [words.got, words.explainedError, true] : row
  );
  return { ...call, rows };
}

function described(
  project: Project,
  exercise: Exercise,
  miss: Miss,
  language: Language,
  rule?: string,
): FailingCall {
  const words = WORDS[language];
  const { run, call, expected, example, check } = miss;
  const show = (value: unknown): string => showValue(project, value, language);
  const outcome = ({ result, asked }: NonNullable<Miss["expected"]>): string =>
    show(result) + (call?.answers ? `, ${words.after(asked)}` : "");

  const rows: Row[] = [];
  if (miss.code) rows.push([words.call, miss.code]);
  else if (call) rows.push([words.call, showCall(project, exercise, call.args, language)]);
  else if (example !== undefined) {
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
  if (rule !== undefined && !hasExpectedValue(miss) && !miss.remark) {
    rows.push([
      words.expected,
      example === undefined ? words.meets(rule) : words.examplePasses,
      true,
    ]);
  }
  if (check && !expected) {
    if (/^assert(?:Throws|Rejects)$/.test(check.assertion)) {
      rows.push([words.expected, words.anError], [words.got, words.notThatError, true]);
    } else if (check.assertion !== "assert" || !miss.remark) {
      rows.push([words.failedCheck, `${check.assertion}(${check.values.map(show).join(", ")})`]);
    }
  } else if (run.stopped) rows.push([words.got, words.stopped[run.stopped]]);
  else if (run.error !== undefined) {
    rows.push([words.error, withoutBackquotes(explainError(run.error, "brief")[language])]);
  } else if (!(exercise.talks && isNothing(run.result) && !expected)) {
    rows.push([call?.repeat ? words.forInstance : words.got, outcome(run)]);
  }
  if (run.changed !== undefined) rows.push([words.changed, show(run.changed).slice(1, -1)]);
  // An example may go on to other calls, whose lines are not this one's.
  const shown = call && !miss.code &&
    run.calls?.find(({ args }) => fingerprint(args) === fingerprint(call.args));
  const printed = shown && shown.result !== undefined ? shown.printed ?? "" : run.printed;
  if (printed.trim()) rows.push([words.printed, excerptOf(printed)]);

  const args = argumentsOf(miss);
  const start = args && project.draw?.(exercise, args, undefined, language);
  const drawn = (label: string, result: unknown): [string, Picture][] => {
    const picture = args && result !== undefined
      ? project.draw?.(exercise, args, result, language)
      : undefined;
    return picture && fingerprint(picture) !== fingerprint(start) ? [[label, picture]] : [];
  };
  const changed = Array.isArray(run.changed) &&
    project.draw?.(exercise, run.changed, undefined, language);
  const pictures: [string, Picture][] = changed
    ? [[words.changed, changed]]
    : [...drawn(words.expected, expected?.result), ...drawn(words.got, run.result)];
  if (!start && pictures.length === 0) {
    const named = (args: readonly unknown[]) => showCall(project, exercise, args, language);
    return { rows, pictures: paintedPictures(miss, named) ?? shapePictures(miss, words) };
  }
  return { rows, pictures: start ? [[words.given, start], ...pictures] : pictures };
}
