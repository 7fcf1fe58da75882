// tryOut and a project's own tools: running the pupil's code for the pleasure of seeing it work.
import { showValue } from "../checking/values.ts";
import { escapeHtml, type Picture, pictureHtml } from "../../project/pictures/svg.ts";
import { exerciseName, exerciseNamed } from "../../project/names.ts";
import type { LessonHost } from "../../project/spec.ts";
import type { Project } from "../../project/types.ts";
import type { Callable } from "../../realm/runtime/binder.ts";
import { objectionTo } from "../../realm/runtime/practice.ts";
import { divert } from "../../realm/runtime/stand_ins.ts";
import { NOT_WRITTEN } from "../../project/source/model.ts";
import type { Language } from "../../../games/language.ts";
import { line, type Part, showCardOn } from "./cards.ts";
import { isWritten, unwrittenBehind } from "./checks.ts";
import type { Kernel } from "./kernel.ts";
import { words } from "./words.ts";

const MAX_LINES = 200;
/** Where loops are not watched, one that fills an array takes the kernel down within a second. */
const UNWATCHED_SECONDS = 0.8;

function picturePart(picture: Picture): Part {
  return { text: picture.text, html: `<div style="margin-top:6px">${pictureHtml(picture)}</div>` };
}

export function pictureTools(
  kernel: Kernel,
  project: Project,
  language: Language,
): Record<string, unknown> {
  const text = words[language];
  const { display, readName, withinTime } = kernel;
  const showCard = showCardOn.bind(null, kernel);

  /** Gives the result in an array, or else shows why there is none. */
  function safely(
    action: () => unknown,
    answers: readonly string[] = [],
    written = action,
  ): [unknown] | undefined {
    const left = [...answers];
    const lines: string[] = [];
    const print = (printed: string): void => void (lines.length < MAX_LINES && lines.push(printed));
    const giveBack = divert({
      print,
      ask(question) {
        if (left.length === 0) {
          throw new Error(answers.length > 0 ? text.noMoreAnswers : text.noKeyboard);
        }
        print(`${question} ${left[0]}`);
        return String(left.shift());
      },
    });
    let outcome: [unknown] | undefined, problem: string | undefined;
    try {
      const seconds = kernel.cellSeconds() ?? UNWATCHED_SECONDS;
      outcome = withinTime(Math.ceil(1000 * seconds), (): [unknown] => [action()]);
    } catch (error) {
      problem = String(error).replace(/^Error: /, "");
    }
    giveBack();
    if (lines.length > 0) {
      const html = escapeHtml(lines.join("\n"));
      display(
        lines.join("\n"),
        `<pre style="line-height:1.2">${project.colourPrinted?.(html) ?? html}</pre>`,
      );
    }
    const missing = problem ? unwrittenBehind(kernel, project, written, language) : [];
    if (missing.length > 0) showCard("waiting", text.needsFunctions(missing.join(", ")));
    else if (problem) showCard("bad", text.error, [line(problem)]);
    else if (!outcome) showCard("bad", text.endless);
    return outcome;
  }

  function tryOut(action: () => unknown, answers?: readonly string[]): void {
    const [result] = safely(action, answers) ?? [];
    if (result === undefined) return;
    const picture = project.draw?.(project.exercises[0], [result], result, language);
    const parts = [
      line(showValue(project, result, language), "font-family:monospace"),
      ...(picture ? [picturePart(picture)] : []),
    ];
    display(
      parts.map(({ text }) => text).join("\n"),
      `<div>${parts.map(({ html }) => html).join("")}</div>`,
    );
  }

  function practise(step: () => unknown): void {
    const [objection] = safely(() => objectionTo(step, NOT_WRITTEN[language]), [], step) ?? [];
    if (objection === null) showCard("good", text.practised);
    else if (objection !== undefined) showCard("tip", text.notYet, [line(String(objection))]);
  }

  const host: LessonHost = {
    language,
    callExercise(name, ...args) {
      const exercise = exerciseNamed(project, name)!;
      const theirs = exerciseName(exercise, language);
      if (isWritten(kernel, project, exercise, language)) {
        return safely(() => (readName(theirs) as Callable)(...args));
      }
      showCard("waiting", text.needsFunctions(theirs));
    },
    showPicture: (picture) => display(picture.text, picturePart(picture).html),
    showCard: (tone, title, picture) => showCard(tone, title, picture && [picturePart(picture)]),
  };
  const ownTools = Object.entries(project.tools ?? {}).map((
    [id, tool],
  ) => [id, (...args: never[]) => tool.run(host, ...args)]);

  /** tslab has no `prompt`. Checks and tries put theirs on the global object, and this one finds it. */
  function prompt(question?: string): string | null {
    if (!globalThis.prompt || globalThis.prompt === prompt) throw text.noKeyboard;
    return globalThis.prompt(question);
  }

  return { tryOut, practise, prompt, ...Object.fromEntries(ownTools) };
}
