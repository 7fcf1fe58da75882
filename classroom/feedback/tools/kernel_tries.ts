// Runs a try, a step of practice or a project's tool on the functions that a kernel holds.
import { exerciseName, NOT_WRITTEN } from "../../project/names.ts";
import type { Project } from "../../project/types.ts";
import type { Callable } from "../../realm/runtime/binder.ts";
import { objectionTo } from "../../realm/runtime/practice.ts";
import { isThenable } from "../../realm/runtime/promises.ts";
import { divert } from "../../realm/runtime/stand_ins.ts";
import type { Language } from "../../../games/language.ts";
import { explainError } from "../errors/explain.ts";
import { type Card, card, line, picturePart, sentence } from "../views/cards.tsx";
import { isWritten, lackingBehind } from "./checks.ts";
import { showCard, showParts, showPrinted } from "./display.tsx";
import type { TryHost } from "./host.ts";
import type { Kernel } from "./kernel.ts";
import { runOwnTool, showPractice, showTried } from "./try_tools.ts";
import { words } from "./words.ts";

const MAX_LINES = 200;
/** Where loops are not watched, one that fills an array takes the kernel down within a second. */
const UNWATCHED_SECONDS = 0.8;

export function kernelTries(
  kernel: Kernel,
  project: Project,
  language: Language,
): Record<string, unknown> {
  const text = words[language];
  const { readName, withinTime } = kernel;
  const show = (shown: Card): void => showCard(kernel, shown);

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
      problem = explainError(String(error))[language];
    }
    giveBack();
    if (lines.length > 0) showPrinted(kernel, project, lines.join("\n"));
    const { unwritten, rejected } = lackingBehind(kernel, project, written, language);
    const missing = problem ? unwritten : [];
    if (rejected.length > 0) {
      show(card("waiting", text.rejected(rejected.join(", ")), line(text.stale)));
    }
    if (missing.length > 0) show(card("waiting", text.needsFunctions(missing.join(", "))));
    else if (problem) show(card("bad", text.error, sentence(problem)));
    else if (!outcome) show(card("bad", text.endless));
    return outcome;
  }

  const host: TryHost = {
    project,
    language,
    call(exercise, args) {
      const theirs = exerciseName(exercise, language);
      if (isWritten(kernel, project, exercise, language)) {
        return safely(() => (readName(theirs) as Callable)(...args));
      }
      show(card("waiting", text.needsFunctions(theirs)));
    },
    show,
    showValue: (value) => showParts(kernel, [line(value, "font-family:monospace")]),
    showPicture: (picture) => showParts(kernel, [picturePart(picture)]),
  };

  function tryOut(action: () => unknown, answers?: readonly string[]): void | PromiseLike<void> {
    const [result] = safely(action, answers) ?? [];
    if (isThenable(result)) return result.then((value) => showTried(host, value));
    if (result !== undefined) showTried(host, result);
  }

  function practise(step: () => unknown): void {
    const ran = safely(() => objectionTo(step, NOT_WRITTEN[language]), [], step);
    if (ran) showPractice(host, ran[0]);
  }

  const ownTools = Object.entries(project.tools ?? {})
    .map(([id, tool]) => [id, (...args: unknown[]) => runOwnTool(host, tool, args)]);

  /** tslab has no `prompt`. Checks and tries put theirs on the global object, and this one finds it. */
  function prompt(question?: string): string | null {
    if (!globalThis.prompt || globalThis.prompt === prompt) throw text.noKeyboard;
    return globalThis.prompt(question);
  }

  return { tryOut, practise, prompt, ...Object.fromEntries(ownTools) };
}
