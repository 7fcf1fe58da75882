// Puts a trace into words and pictures, for the page and the notebook alike.
import type { Language } from "../../../games/language.ts";
import { showValue } from "../checking/values.ts";
import type { Picture } from "../../project/pictures/svg.ts";
import { exerciseNamed } from "../../project/names.ts";
import type { Project } from "../../project/types.ts";
import type { Call, Step, Trace } from "../../project/trace.ts";
import { variablesDrawer } from "./variable_pictures.ts";
import { words } from "./words.ts";
import { classify } from "../errors/classify.ts";
import { explainError } from "../errors/explain.ts";

export const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

/** The latest step of each call that is under way, outermost first. */
export function stackAt(trace: Trace, at: number): Step[] {
  const { steps, calls } = trace, { parent, first } = calls[steps[at].call];
  const outer = steps.findLastIndex(({ call }, index) => index < first && call === parent);
  return [...outer < 0 ? [] : stackAt(trace, outer), steps[at]];
}

export interface StepPicture extends Picture {
  readonly label?: string;
  /** Those that it shows, if it is not the project's. It grows with them, so no frame should scale it. */
  readonly variables?: readonly string[];
}

export class Teller {
  private drawVariables?: (step: Step) => StepPicture | undefined;

  constructor(readonly project: Project, readonly trace: Trace, readonly language: Language) {}

  /** A project's hooks may not expect what a pupil's variables hold. */
  value(value: unknown): string {
    try {
      return showValue(this.project, value, this.language);
    } catch {
      return showValue({ ...this.project, writeValue: undefined }, value, this.language);
    }
  }

  call({ name, args }: Call, longest = 60): string {
    const shown = args.map((arg) => this.value(arg)).map((arg) => arg.length > longest ? "…" : arg);
    return `${name}(${shown.join(", ")})`;
  }

  code({ listing, line }: Step): string {
    const { text, firstLine } = this.trace.listings[listing];
    return text.split("\n")[line - firstLine]?.trim() ?? "";
  }

  caption({ kind, line, holds, isTurn, call, lent }: Step): string {
    const text = words[this.language], subject = this.trace.calls[lent ?? call];
    if (kind === "call") return text.called(this.call(subject));
    if (kind === "error") return text.failsAt(line);
    if (holds !== undefined) return text.tested(line, holds);
    if (kind === "line") return isTurn ? text.turn(line) : text.next(line);
    const name = kind === "lent" ? `${this.call(subject, 20)} (${text.lent})` : subject.name;
    return text.gives(name, this.value(subject.result));
  }

  /** Why the call gave no result, if it gave none. */
  failure(): string | undefined {
    const { error, stopped, steps } = this.trace, text = words[this.language];
    if (stopped) return text[stopped];
    if (error === undefined) return steps.length === 0 ? text.noStep : undefined;
    if (classify(error).kind === "endless-recursion") return text.recursion;
    return text.error(explainError(error, "brief")[this.language]);
  }

  /** What must be said at the end, when so many steps have been shown. */
  notes(shown = this.trace.steps.length): string[] {
    const { isCut, differs, expected, steps } = this.trace, text = words[this.language];
    return [
      ...expected === undefined ? [] : [text.expected(this.value(expected))],
      ...isCut || shown < steps.length ? [text.cut(shown)] : [],
      ...differs ? [text.differs] : [],
    ];
  }

  /** The project's own picture, or else one of the grids, lists and trees that the variables hold. */
  picture(step: number, mayMove = false): StepPicture | undefined {
    const own = this.ownPicture(step, mayMove);
    if (own) return own;
    this.drawVariables ??= variablesDrawer(this.trace, this.language);
    return this.drawVariables(this.trace.steps[step]);
  }

  /** The project's picture of a step, or else that of the outermost call, with a label that says so. */
  private ownPicture(step: number, mayMove: boolean): StepPicture | undefined {
    const { project, trace, language } = this, { calls } = trace;
    const stack = stackAt(trace, step).map(({ call, variables }) => {
      const atEnd = trace.steps[calls[call].last ?? -1]?.variables;
      return {
        call: calls[call],
        values: variables.map(({ value }) => value),
        valuesAtEnd: atEnd &&
          variables.map(({ name }) => atEnd.find((each) => each.name === name)?.value),
      };
    });
    const { name, args, result, last } = stack[0].call, exercise = exerciseNamed(project, name);
    try {
      const ofStep = project.drawStep?.({ step, calls, stack, mayMove }, language);
      if (ofStep || !exercise) return ofStep;
      const given = step === last ? result : undefined;
      const ofCall = project.draw?.(exercise, args, given, language);
      return ofCall && given === undefined ? { ...ofCall, label: words[language].atFirst } : ofCall;
    } catch {
      return undefined;
    }
  }
}
