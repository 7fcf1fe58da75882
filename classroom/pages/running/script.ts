// Writes the script that runs one cell, with what it needs of the others.
import { memoised } from "../../memo.ts";
import { type Chosen, definitionsFor } from "../../work/choosing.ts";
import { linkedText, linkScript } from "../../realm/linker.ts";
import { bundleOf } from "../../realm/prelude.ts";
import { Program } from "../../realm/program.ts";
import type { Work } from "../../work/work.ts";
import budget from "../../realm/runtime/budget.ts" with { type: "text" };
import clock from "../../realm/runtime/clock.ts" with { type: "text" };
import inspect from "../../realm/runtime/inspect.ts" with { type: "text" };
import plain from "../../realm/runtime/plain.ts" with { type: "text" };
import practice from "../../realm/runtime/practice.ts" with { type: "text" };
import { wrapped } from "../../project/source/patches.ts";
import random from "../../../games/random.ts" with { type: "text" };
import { NOT_WRITTEN } from "../../project/names.ts";
import { toolsOf } from "../../project/tools.ts";
import cell from "./in_sandbox.ts" with { type: "text" };
import type { Conditions, Setting } from "./records.ts";
import { LANGUAGES } from "../../../common/language.ts";

const NAME = "recre-cell";

const runner = memoised((_: null) =>
  bundleOf({ budget, cell, clock, inspect, plain, practice, random }, "cell")
);

/** Both are counted from 1. */
export interface Position {
  readonly cell: number;
  readonly line: number;
  /** What the statement there declares. */
  readonly name?: string;
}

export interface CellScript {
  readonly definitions: readonly Chosen[];
  under(conditions: Conditions, seconds: number): string;
  /** The innermost place of the pupil's in a stack trace. */
  locate(stack: string): Position | undefined;
}

/** With `isTry`, the last value is shown as `tryOut` shows it. */
export function cellScript(work: Work, number: number, isTry: boolean): CellScript {
  const { project } = work;
  const roots = work.definitions.filter(({ cell }) => cell === number);
  const reading = { keepsOwnSupplies: true, stopsAtItsCell: true };
  const chosen = definitionsFor(work, roots, () => true, reading);
  const others = chosen.filter(({ cell }) => cell !== number);
  const definitions = [...others, ...chosen.filter(({ cell }) => cell === number)];
  const program = new Program(definitions);
  // Unlike the statements that only prepare, the cell's own let their errors through.
  const own = program.roots.filter((root) => program.definitionOf(root).cell === number);
  const last = own.at(-1), show = isTry ? "__tried" : "__value";
  const text = linkedText(work, program, [
    ...own.slice(0, 1).map((first) => wrapped(first, "__begin();", "")),
    ...last?.type === "ExpressionStatement" ? [wrapped(last.expression, `${show}((`, "))")] : [],
  ], own);
  const unwritten = project.exercises.filter(({ className }) => !className).map(({ name }) => name)
    .filter((name) => !work.functions.has(name));
  const tools = Object.fromEntries(
    LANGUAGES.flatMap((language) => toolsOf(project, language))
      .filter(({ id }) => id !== "prompt").map(({ id, name }) => [name, id]),
  );
  // A script of its own, so that only the pupil's code has this name in a stack trace.
  const code = `({ ${Object.keys(tools)}, __recre, __begin, __tried, __value }) => ${
    linkScript(work, definitions, unwritten, text)
  }\n//# sourceURL=${NAME}`;

  const linesAbove = code.slice(0, code.lastIndexOf(text)).split("\n").length - 1;

  function locate(stack: string): Position | undefined {
    const textLine = Number(stack.match(`${NAME}:(\\d+)`)?.[1]) - linesAbove;
    if (!(textLine >= 1 && textLine <= text.split("\n").length)) return undefined;
    const { cell, line, helper } = program.placeAt(textLine);
    return cell === null ? undefined : { cell, line, name: helper };
  }

  return {
    definitions,
    locate,
    under(conditions, seconds) {
      const setting: Setting = {
        ...conditions,
        seconds,
        tools,
        notWritten: NOT_WRITTEN[work.language],
      };
      return `${runner(null)}.runCell(__recre, ${JSON.stringify(setting)},
        (scope) => (0, eval)(${JSON.stringify(code)})(scope))`;
    },
  };
}
