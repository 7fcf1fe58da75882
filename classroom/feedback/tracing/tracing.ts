// Writes the script that traces a call. Where it runs is up to the caller.
import { Failure } from "../../../common/failure.ts";
import { memoised } from "../../memo.ts";
import random from "../../../games/random.ts" with { type: "text" };
import type { Checked } from "../checking/check_work.ts";
import { benchFor, runnable } from "../checking/trials.ts";
import { type Chosen, definitionsFor, exercisesAmong } from "../../work/choosing.ts";
import { linkedText, linkScript, withheldFrom } from "../../realm/linker.ts";
import { bundleOf } from "../../realm/prelude.ts";
import { exerciseNamed, writtenWith } from "../../project/names.ts";
import { methodOf } from "../../work/classes.ts";
import { definitionOf } from "../../work/definitions.ts";
import { compileError } from "../../work/javascript.ts";
import type { Definition, Work } from "../../work/work.ts";
import plain from "../../realm/runtime/plain.ts" with { type: "text" };
import { wrapped } from "../../project/source/patches.ts";
import { Program } from "../../realm/program.ts";
import { parseStatements } from "../../project/source/syntax.ts";
import { type Site, tracingPatches } from "./probes.ts";
import recorder from "./recorder.ts" with { type: "text" };
import { traceOf } from "./recording.ts";
import type { Wanted } from "./replay.ts";
import replay from "./replay.ts" with { type: "text" };
import type { Trace } from "../../project/trace.ts";
import { words } from "./words.ts";
import { classify } from "../errors/classify.ts";

const TRIED = "__tried";
const runner = memoised((_: null) => bundleOf({ replay, recorder, plain, random }, "replay"));

export interface Tracing {
  /** To run after the project's prelude. Its value is JSON. */
  readonly script: string;
  /** Takes that JSON, parsed. Throws a Failure if it is not a trace. */
  read(reply: unknown): Trace;
}

/** What a call that the pupil tries is given. */
export interface Setting {
  readonly answers?: readonly string[];
  readonly seed?: number;
  readonly stored?: Readonly<Record<string, string>>;
}

function tracing(
  work: Work,
  chosen: readonly Chosen[],
  withheld: readonly string[],
  wanted: Wanted,
): Tracing {
  const { project } = work, sites: Site[] = [];
  const program = new Program(chosen);
  const patches = program.roots.flatMap((root) => {
    const { names, isGlue } = program.definitionOf(root);
    if (names[0] === TRIED) return [wrapped(root, "", `; __offer(${TRIED});`)];
    return isGlue ? [] : tracingPatches(program, root, sites);
  });
  const linking = linkScript(work, chosen, withheld, linkedText(work, program, patches));
  const listings = chosen.map(({ file, cell, firstLine, node, text }) => (
    { file, cell, text, firstLine: firstLine + node.loc!.start.line - 1 }
  ));
  return {
    script: `${runner(null)}.replay(__recre, JSON.parse(${JSON.stringify(JSON.stringify(wanted))}),
      (__trace, __recre, __offer) => ${linking})`,
    read(reply) {
      try {
        return traceOf(project, listings, sites, reply);
      } catch {
        throw new Failure({ fr: words.fr.lost, en: words.en.lost });
      }
    },
  };
}

/** The call that a failed check shows. `seed` is the check's. */
export function failingCall(work: Work, checked: Checked, seed: number): Tracing | undefined {
  const { exercise, verdict, definitions } = checked, miss = verdict?.smallest;
  if (!miss) return undefined;
  const { trial } = benchFor(work.project, exercise, seed);
  if (exercise.className && miss.code) {
    // A method's calls look alike, so the example is cut at its failure and the last is kept.
    const call = { args: [], example: runnable(miss.code) };
    const isCalled = miss.check && miss.code.includes(`.${methodOf(exercise)}`);
    const names = isCalled ? trial.names : [exercise.className];
    return tracing(work, definitions, [], {
      trial: { ...trial, names, examples: [], rules: [[call]] },
      call,
    });
  }
  const call = miss.at
    ? trial.rules[miss.at[0]][miss.at[1]]
    : { args: [], example: trial.examples[miss.example!] };
  const { printed, result, error, stopped } = miss.run;
  // How far an endless call gets depends on the steps and the stack that it was given.
  const isEndless = stopped === "loop" || classify(error ?? "").kind === "endless-recursion";
  const run = call.example !== undefined
    ? (isEndless ? {} : { printed })
    : isEndless
    ? { stopped, error }
    : { printed, result, error };
  const wanted = { trial, call, run, args: miss.check?.args };
  const { script, read } = tracing(work, definitions, withheldFrom(work, [exercise.name]), wanted);
  // An example's assertion may be about something other than the call's result.
  const expected = call.example === undefined ? miss.expected?.result : undefined;
  return { script, read: (reply) => ({ ...read(reply), expected }) };
}

function definitionOfCall(work: Work, expression: string): Definition {
  try {
    // An object is made and used by several statements.
    const last = parseStatements(expression).at(-1)!.start!,
      value = expression.slice(last).replace(/;\s*$/, "");
    const source = `${/\bawait\b/.test(expression) ? "async " : ""}function ${TRIED}() { ${
      expression.slice(0, last)
    } return (${value}\n); }`;
    const origin = { file: work.files.at(-1) ?? "", cell: Infinity, source, firstLine: 1 };
    const [node, ...more] = parseStatements(source);
    const definition = definitionOf(node, origin);
    if (more.length === 0 && !compileError(definition)) return definition;
  } catch { /* Said below. */ }
  throw new Failure({ fr: words.fr.notACall(expression), en: words.en.notACall(expression) });
}

/** Any expression that calls the pupil's functions. Throws a Failure if it cannot be traced. */
export function triedCall(given: Work, expression: string, setting: Setting = {}): Tracing {
  const root = definitionOfCall(given, expression);
  const unwritten = root.uses.filter((name) => {
    const exercise = exerciseNamed(given.project, name);
    return exercise &&
      !writtenWith(given.project, exercise).some((each) => given.functions.has(each.name));
  }).join(", ");
  if (unwritten) {
    throw new Failure({ fr: words.fr.unwritten(unwritten), en: words.en.unwritten(unwritten) });
  }
  const work = { ...given, definitions: [...given.definitions, root] };
  const chosen = definitionsFor(work, [root], () => true, { keepsOwnSupplies: true });
  const call = { args: [], stored: setting.stored, isLazy: true };
  return tracing(
    work,
    chosen,
    withheldFrom(work, exercisesAmong(work, chosen).map(({ name }) => name)),
    {
      trial: { names: [TRIED], examples: [], rules: [[call]] },
      call,
      typed: setting.answers,
      seed: setting.seed ?? 1,
    },
  );
}
