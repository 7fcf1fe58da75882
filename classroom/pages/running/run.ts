// Runs a cell or a call in the sandbox, as far as its end or its next question.
import type { FeedbackTool } from "../../feedback/tools/feedback_tools.ts";
import type { TryHost } from "../../feedback/tools/host.ts";
import { runOwnTool, showPractice } from "../../feedback/tools/try_tools.ts";
import { words as toolWords } from "../../feedback/tools/words.ts";
import { exerciseName } from "../../project/names.ts";
import type { Tool } from "../../project/spec.ts";
import type { Project } from "../../project/types.ts";
import { readSources } from "../../work/work.ts";
import type { Language } from "../../../games/language.ts";
import { runBatch } from "../../realm/relay.ts";
import { batchesIn } from "../sandbox/runner.ts";
import { expectsValue } from "./expected_value.ts";
import { card, hostFor, type Output, outputsOf, type Scene, syntaxCard } from "./outputs.ts";
import type { Conditions, Happening, Report } from "./records.ts";
import { readReport } from "./report.ts";
import { cellScript } from "./script.ts";
import { words } from "./words.ts";
import { secondsAskedIn } from "../../realm/runtime/time_limit.ts";

const USUAL_SECONDS = 3, MAX_SECONDS = 600;
const MAX_TOOL_RUNS = 200;
/** With more outputs than this, what comes after them may be off the screen. */
const FEW_OUTPUTS = 8;

export interface Job {
  readonly project: Project;
  readonly language: Language;
  readonly sources: readonly string[];
  /** The index of a cell, or else an expression. */
  readonly target: number | string;
  readonly signal: AbortSignal;
}

type ToolCall = readonly [tool: FeedbackTool, name?: string, step?: string];

export interface Result {
  readonly outputs: readonly Output[];
  readonly toolCalls?: readonly ToolCall[];
  readonly question?: string;
  readonly stored?: Conditions["stored"];
  /** What an expression gave, if it did not fail. */
  readonly value?: [unknown];
}

function sceneOf({ project, language, sources: given, target }: Job): Scene {
  const isTry = typeof target === "string";
  const sources = isTry ? [...given, target] : given;
  const number = isTry ? sources.length : target + 1;
  const work = { ...readSources(project, sources, language), language };
  const seconds = Math.min(secondsAskedIn(sources[number - 1]) ?? USUAL_SECONDS, MAX_SECONDS);
  return { work, sources, number, isTry, seconds };
}

async function inSandbox({ project, signal }: Job, script: string): Promise<string | undefined> {
  signal.throwIfAborted();
  const { replies } = await runBatch(batchesIn(project), [script], signal);
  signal.throwIfAborted();
  return replies[0];
}

/** A tool cannot wait for the sandbox, so it is run again each time that one more result is known. */
async function runTool(
  job: Job,
  conditions: Conditions,
  tool: Tool,
  args: readonly unknown[],
): Promise<Output[]> {
  const { language } = job;
  const results: Result[] = [];
  while (results.length < MAX_TOOL_RUNS) {
    const outputs: Output[] = [];
    let calls = 0, wanted: string | undefined;
    const call: TryHost["call"] = (exercise, values) => {
      const known = results[calls++];
      if (known) return outputs.push(...known.outputs), known.value;
      wanted ??= `${exerciseName(exercise, language)}(...${JSON.stringify(values)})`;
    };
    runOwnTool(hostFor(job, outputs, call), tool, args);
    if (wanted === undefined) return outputs;
    const seed = conditions.seed + results.length;
    results.push(await run({ ...job, target: wanted }, { ...conditions, seed, answers: [] }, true));
  }
  return [card("bad", toolWords[language].toolFailed)];
}

/** A call made `forTool` shows no value, and uses no tool itself. */
export async function run(job: Job, conditions: Conditions, forTool = false): Promise<Result> {
  const { project, language } = job;
  const text = words[language], scene = sceneOf(job), { work, seconds } = scene;
  const [unread] = work.unreadableFiles;
  if (unread) return { outputs: [card("bad", text.error, unread.cause[language])] };
  const broken = work.syntaxErrors.find(({ cell }) => cell === scene.number);
  if (broken) return { outputs: [syntaxCard(scene, broken)] };

  const script = cellScript(work, scene.number, scene.isTry);
  const reply = await inSandbox(job, script.under(conditions, seconds));
  if (reply === undefined) return { outputs: [card("bad", text.lost, text.lostAdvice)] };
  const report: Report | undefined = readReport(reply);
  if (!report) return { outputs: [card("bad", text.unreadable)] };

  const { happenings, stored } = report;
  const last: Happening | undefined = happenings.at(-1);
  const outputs: Output[] = [], toolCalls: ToolCall[] = [];
  for (const each of happenings) {
    if (forTool && (each.kind === "tool" || each.kind === "tried")) continue;
    if (each.kind !== "tool") outputs.push(...outputsOf(scene, script, each));
    else if (each.id === "practise") showPractice(hostFor(job, outputs), each.args[0]);
    else if (Object.hasOwn(project.tools ?? {}, each.id)) {
      outputs.push(...await runTool(job, conditions, project.tools![each.id], each.args));
    } else if (each.id === "trace") outputs.push(card("tip", text.traceButton));
    else if (["check", "hint", "progress", "checkDocs"].includes(each.id)) {
      const [name, step] = each.args.map(String);
      toolCalls.push([each.id as FeedbackTool, name, step]);
    }
  }
  // Why a run ended must be seen, so it goes above a long output.
  const wasCutShort = last?.kind === "error" || last?.kind === "stopped";
  if (wasCutShort && outputs.length > FEW_OUTPUTS) outputs.unshift(outputs.pop()!);
  const hasFailed = wasCutShort || last?.kind === "question";
  const gaveNothing = scene.isTry && !forTool && !hasFailed &&
    !happenings.some(({ kind }) => kind === "tried");
  if (gaveNothing && expectsValue(project, scene.sources[scene.number - 1])) {
    outputs.push({ kind: "value", text: "undefined" });
  }
  return {
    outputs,
    toolCalls,
    stored,
    question: last?.kind === "question" ? last.text : undefined,
    value: hasFailed ? undefined : [last?.kind === "tried" ? last.value : undefined],
  };
}
