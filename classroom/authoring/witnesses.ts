// Finds a call on which some code differs from the solution, and writes it as an example.
import { givesPicture } from "../project/paint/supplies.ts";
import { type Bench, runnable } from "../feedback/checking/trials.ts";
import {
  differsByRounding,
  fingerprint,
  isNothing,
  showValue,
} from "../feedback/checking/values.ts";
import { variationsFor } from "../feedback/checking/variations.ts";
import { hasFields, markOf } from "../project/pictures/plain_data.ts";
import type { ExampleCall, Run } from "../project/runs.ts";
import { declarationOf, drawsAtRandom, isLazy, solutionCodeOf } from "../project/source/model.ts";
import { functionIn, type Node, nodesIn } from "../project/source/syntax.ts";
import { trialScript } from "../realm/linker.ts";
import type { Runner } from "../realm/runner.ts";
import { examplePasses } from "../realm/runtime/example.ts";
import type { Work } from "../work/work.ts";
import { boundariesOf, dialoguesNear } from "./boundaries.ts";
import { isLike } from "./habits.ts";

const MAX_MOVED = 8, MAX_PROBES = 400, MAX_TRIED = 4, LONGEST_VALUE = 160;

/** Whether a teacher could type it. `NaN` and `undefined` mostly tell of a call outside the statement. */
export function isWritable(value: unknown): boolean {
  const isData = (part: unknown): boolean =>
    Array.isArray(part)
      ? part.every(isData)
      : hasFields(part)
      ? Object.entries(part).every(([key, item]) =>
        /^[\p{L}_][\p{L}\d_]*$/u.test(key) && isData(item)
      )
      : /^new (?![^]*"\$")/.test(markOf(part) ?? "new ");
  return value !== undefined && JSON.stringify(value).length <= LONGEST_VALUE && isData(value);
}

export const written = ({ project }: Bench, value: unknown): string =>
  showValue({ ...project, writeValue: undefined }, value, "en");

const callsIn = (runs: readonly Run[]): ExampleCall[] => runs.flatMap(({ calls = [] }) => calls);

/** What the solution did in the examples, visible or hidden, and in the cases that have no judge. */
export function knownCalls({ model, trial }: Bench): ExampleCall[] {
  const ofRules = model.rules.flatMap((cases, rule) =>
    cases.flatMap(([run], at) => {
      const { args, example } = trial.rules[rule][at];
      return !run ? [] : example === undefined ? [{ ...run, args }] : callsIn([run]);
    })
  );
  return [...callsIn(model.examples), ...ofRules];
}

/** One call says nothing where the result hangs on luck or on an object, or is one of many. */
export function hasOneRightAnswer({ project, exercise }: Bench): boolean {
  const { name, className, isProgram, rules } = exercise;
  if (className || isProgram || rules.some(({ judge }) => judge)) return false;
  // A drawing has the pupil's own look, and so has what is found by a click on it.
  const drawn = [name, ...exercise.worksWith ?? []].map((each) => declarationOf(project, each));
  if (project.paints && drawn.some(givesPicture)) return false;
  // An instance cannot be written from its fields.
  const isClass = (node: Node): boolean =>
    node.type === "Identifier" &&
    project.rules.values.get(node.name)?.node.type === "ClassDeclaration";
  const { params } = functionIn(declarationOf(project, name).node) ?? {};
  return !!params && !params.flatMap((each) => nodesIn(each)).some(isClass) &&
    !drawsAtRandom(project, exercise);
}

interface Probe {
  readonly args: readonly unknown[];
  readonly answers?: readonly string[];
}

function callCode(bench: Bench, args: readonly string[], answers?: readonly string[]): string {
  const { project, exercise } = bench, call = `${exercise.name}(${args.join(", ")})`;
  if (answers) return `withAnswers(${written(bench, answers)}, () => ${call})`;
  if (functionIn(declarationOf(project, exercise.name).node)?.generator) return `[...${call}]`;
  return isLazy(project, exercise) ? `await ${call}` : call;
}

/** The assertion that holds a function to what the solution did, if it can be written. */
function exampleOf(
  bench: Bench,
  { args, answers }: Probe,
  { result, changed, crash }: ExampleCall,
): string | undefined {
  const texts = args.map((arg) => written(bench, arg)), call = callCode(bench, texts, answers);
  if (result === undefined) {
    // A dialogue also throws when its answers run out.
    if (crash || bench.exercise.talks) return undefined;
    return call.startsWith("await ")
      ? `await assertRejects(() => ${call.slice("await ".length)});`
      : `assertThrows(() => ${call});`;
  }
  if (isNothing(result)) {
    const after = (changed ?? args) as unknown[];
    const at = changed
      ? after.findIndex((arg, at) => fingerprint(arg) !== fingerprint(args[at]))
      : args.findIndex((arg) => typeof arg === "object");
    if (!isWritable(after[at])) return undefined;
    return `{ const x = ${texts[at]}; ${
      callCode(bench, texts.with(at, "x"), answers)
    }; assertEquals(x, ${written(bench, after[at])}); }`;
  }
  if (!isWritable(result) || bench.exercise.anyOrder) return undefined;
  const isDecimal = typeof result === "number" && /\.\d{7}/.test(String(result));
  return `assert${isDecimal ? "Almost" : ""}Equals(${call}, ${written(bench, result)});`;
}

function dialoguesOf({ project, exercise, trial, model }: Bench): Probe[] {
  const hidden = trial.rules.flatMap((cases, rule) =>
    cases.map(({ example }, at) => [example, model.rules[rule][at]?.[0]] as const)
  );
  const visible = trial.examples.map((example, at) => [example, model.examples[at]] as const);
  return [...visible, ...hidden].flatMap(([example, run]) => {
    const args = run?.calls?.[0]?.args;
    if (!example || !args) return [];
    return dialoguesNear(project, exercise, example).map((answers) => ({ args, answers }));
  });
}

/** The calls to try, each after its code. The short ones come first, as they make better examples. */
function probesFor(
  bench: Bench,
  varied: readonly Probe[],
  mayBeUnusual: boolean,
): [string, Probe][] {
  const { project, exercise } = bench, known = knownCalls(bench).map(({ args }) => args);
  const moved = boundariesOf(project, exercise, known.filter(isWritable).slice(0, MAX_MOVED));
  const all = [...varied, ...moved.map((args) => ({ args })), ...dialoguesOf(bench)]
    .filter(({ args }) => isWritable(args));
  const isUsual = isLike(known, solutionCodeOf(project)(exercise));
  const codeOf = ({ args, answers }: Probe): string =>
    callCode(bench, args.map((arg) => written(bench, arg)), answers);
  return (mayBeUnusual ? [true, false] : [true]).flatMap((wanted) => {
    const probes = all.filter(({ args }) => isUsual(args) === wanted);
    return [...new Map(probes.map((probe) => [codeOf(probe), probe]))]
      .sort(([a], [b]) => a.length - b.length).slice(0, MAX_PROBES);
  }).map(([code, probe]) => [runnable(`${code};`), probe]);
}

/**
 * For each of these versions of an exercise, an example that it fails and that the solution passes.
 * `mayBeUnusual` allows, as a last resort, a call unlike all the known ones.
 */
export async function witnessesTo(
  bench: Bench,
  versions: readonly Work[],
  run: Runner,
  mayBeUnusual = false,
): Promise<(string | undefined)[]> {
  if (versions.length === 0 || !hasOneRightAnswer(bench)) return [];
  const { solution } = bench, varied = variationsFor(bench).trial;
  async function runsOf(
    tries: readonly (readonly [Work, readonly string[]])[],
    maxSteps = varied.maxSteps,
  ): Promise<(readonly Run[])[]> {
    const outcomes = await run(
      tries.map(([work, examples]) =>
        trialScript(work, work.definitions, { ...varied, examples, maxSteps })
      ),
    );
    return outcomes.map((outcome) => typeof outcome === "string" ? [] : outcome.examples);
  }

  const [ofVariations] = await runsOf([[solution, varied.examples]]);
  const probes = probesFor(bench, callsIn(ofVariations), mayBeUnusual);
  const [ofSolution] = await runsOf([[solution, probes.map(([code]) => code)]]);
  const usable = ofSolution.flatMap(({ calls: [call] = [], stopped }, at) => {
    const [code, probe] = probes[at], example = call && !stopped && exampleOf(bench, probe, call);
    return example ? [{ code, call, example }] : [];
  });
  const outcomeOf = (call?: ExampleCall) => [call?.result, call?.changed];
  const kept = usable.map(({ code }) => code);
  const suspects = (await runsOf(versions.map((work) => [work, kept]))).map((runs) =>
    usable.filter(({ call }, at) => {
      const [ours, theirs] = [outcomeOf(call), outcomeOf(runs[at]?.calls?.[0])];
      return fingerprint(ours) !== fingerprint(theirs) && !differsByRounding(ours, theirs);
    }).slice(0, MAX_TRIED).map(({ example }) => example)
  );

  // Each is tried as it would be pasted: an instance, for one, is not the object that is written for it.
  const proofs = await runsOf(
    versions.flatMap((work, at) =>
      [solution, work].map((each) => [each, suspects[at].map(runnable)] as const)
    ),
    bench.trial.maxSteps,
  );
  return suspects.map((examples, at) =>
    examples.find((_, index) => {
      const [ours, theirs] = [proofs[2 * at][index], proofs[2 * at + 1][index]];
      return ours && theirs && examplePasses(ours) && !examplePasses(theirs);
    })
  );
}
