// Writes the script that runs one cell, with what it needs of the others.
import { memoised } from "../../memo.ts";
import { type Chosen, definitionsFor } from "../../work/choosing.ts";
import { linkScript } from "../../realm/linker.ts";
import { bundleOf } from "../../realm/prelude.ts";
import { exerciseNamed } from "../../project/names.ts";
import { type Renames, withSteps } from "../../work/script.ts";
import type { Work } from "../../work/work.ts";
import clock from "../../realm/runtime/clock.ts" with { type: "text" };
import inspect from "../../realm/runtime/inspect.ts" with { type: "text" };
import plain from "../../realm/runtime/plain.ts" with { type: "text" };
import practice from "../../realm/runtime/practice.ts" with { type: "text" };
import { stripTypes } from "../../project/source/syntax.ts";
import random from "../../../games/random.ts" with { type: "text" };
import { LANGUAGES } from "../../project/package.ts";
import { NOT_WRITTEN } from "../../project/source/model.ts";
import { toolsOf } from "../../project/tools.ts";
import cell from "./in_sandbox.ts" with { type: "text" };
import type { Conditions, Setting } from "./records.ts";

const NAME = "recre-cell";
const MARK = /\/\*recre:(\d+)\*\//;

const runner = memoised((_: null) =>
  bundleOf({ cell, clock, inspect, plain, practice, random }, "cell")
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

/** Unlike the statements that only prepare, it lets its errors through. */
function aloud(work: Work, definition: Chosen, show: string | undefined): Chosen {
  const { node, source, names } = definition;
  function script(renames?: Renames): string {
    if (show && node.type === "ExpressionStatement") {
      return stripTypes(`${show}((${withSteps(node.expression, source, renames)}));`);
    }
    const code = `${stripTypes(withSteps(node, source, renames))};`;
    const isRebound = names.some((name) => exerciseNamed(work.project, name));
    return isRebound ? code.replace(/^const\b/, "let") : code;
  }
  return { ...definition, script };
}

/** With `isTry`, the last value is shown as `tryOut` shows it. */
export function cellScript(work: Work, number: number, isTry: boolean): CellScript {
  const { project } = work;
  const roots = work.definitions.filter(({ cell }) => cell === number);
  const reading = { keepsOwnSupplies: true, stopsAtItsCell: true };
  const chosen = definitionsFor(work, roots, () => true, reading);
  const others = chosen.filter(({ cell }) => cell !== number);
  const own = chosen.filter(({ cell }) => cell === number).map((each, index, { length }) =>
    aloud(work, each, index < length - 1 ? undefined : isTry ? "__tried" : "__value")
  );
  const definitions = [...others, ...own];
  const marked = definitions.map((each, index) => ({
    ...each,
    script: (renames?: Renames) =>
      `${index === others.length ? "__begin();" : ""}/*recre:${index}*/${each.script(renames)}`,
  }));
  const unwritten = project.exercises.map(({ name }) => name)
    .filter((name) => !work.functions.has(name));
  const tools = Object.fromEntries(
    LANGUAGES.flatMap((language) => toolsOf(project, language))
      .filter(({ id }) => id !== "prompt").map(({ id, name }) => [name, id]),
  );
  // A script of its own, so that only the pupil's code has this name in a stack trace.
  const code = `({ ${Object.keys(tools)}, __recre, __begin, __tried, __value }) => ${
    linkScript(work, marked, unwritten)
  }\n//# sourceURL=${NAME}`;

  function locate(stack: string): Position | undefined {
    const lines = code.split("\n").slice(0, Number(stack.match(`${NAME}:(\\d+)`)?.[1] ?? 0));
    const start = lines.findLastIndex((line) => MARK.test(line));
    const found = definitions[Number(lines[start]?.match(MARK)?.[1])];
    if (found?.cell === undefined) return undefined;
    const { start: first, end: last } = found.node.loc!;
    const line = Math.min(first.line + lines.length - 1 - start, last.line) + found.firstLine - 1;
    return { cell: found.cell, line, name: found.names[0] };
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
