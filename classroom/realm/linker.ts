// Writes the scripts that join a pupil's functions to our rules.
import * as assertions from "../project/assert.ts";
import { memoised } from "../memo.ts";
import { exerciseNamed, NOT_WRITTEN, wholeExercises } from "../project/names.ts";
import type { Work } from "../work/work.ts";
import type { Plan } from "./runtime/binder.ts";
import { EXAMPLE_TOOLS } from "./runtime/mod.ts";
import type { Trial } from "../project/runs.ts";
import { arityOf } from "../project/source/model.ts";
import { type Patch, patched } from "../project/source/patches.ts";
import { functionIn, type Node } from "../project/source/syntax.ts";
import { exercisesAmong } from "../work/choosing.ts";
import { awaitPatches } from "./awaiting.ts";
import { stepPatches, weightPatches } from "./counting.ts";
import { loadingPatches, reboundPatches } from "./loading.ts";
import { scopeOf } from "./prelude.ts";
import { type ParsedCode, parsedCode, type ProgramPart, textOfParts } from "./program.ts";

/** What the runtime's `linker` takes: the code that goes around these definitions, and the plan. */
export function linkParts(
  work: Work,
  definitions: readonly ProgramPart[],
  withheld: readonly string[],
): { around: [before: string, after: string]; plan: Plan } {
  const { project } = work;
  const pairs = [
    ...Object.entries(project.supplied),
    ...wholeExercises(project).map(({ name, fr, className }) =>
      className ? [className] : [name, fr.name]
    ),
  ];
  const exercises = exercisesAmong(work, definitions);
  // One scope is strict or is not, so helpers from another file follow the exercises.
  const isScript = exercises.length > 0 &&
    exercises.every(({ name }) => work.functions.get(name)!.marked.isScript);
  const plan: Plan = {
    isScript,
    language: work.language,
    visible: pairs.flatMap((names) => {
      const { node, isCalled } = project.rules.values.get(names[0])!;
      const isFunction = !!(functionIn(node) ?? isCalled);
      return names.map((name) => [name, names[0], isFunction] as const);
    }),
    withheld: { names: withheld, message: NOT_WRITTEN[work.language] },
    written: [
      ...exercises.filter(({ className }) => !className).map((exercise) => ({
        ours: exercise.name,
        theirs: work.functions.get(exercise.name)!.name,
        arity: arityOf(project, exercise),
      })),
      ...[...work.classes].filter(([, { node }]) => definitions.some((each) => each.node === node))
        .map(([name]) => ({ ours: name, theirs: name, isClass: true })),
    ],
  };
  const renamed = (part: "names" | "uses"): Set<string> =>
    new Set(
      definitions.flatMap((each) => each[part].map((name) => each.renames?.get(name) ?? name)),
    );
  const [defined, used] = [renamed("names"), renamed("uses")];
  const offered = new Set([...pairs.flat(), ...Object.keys({ ...assertions, ...EXAMPLE_TOOLS })]);
  const inherited = [...offered].filter((name) => used.has(name) && !defined.has(name));
  const scope = scopeOf(plan.written.map(({ theirs }) => theirs));
  // A closed project has no version of its own to serve while the pupil's top-level code runs.
  const early = project.closedFrom ? `__bindEarly(${scope});` : "";
  const before = `(__given, __tick, __weigh, __attempt, __bindEarly) => { ${
    isScript ? "let" : '"use strict"; const'
  }
    { ${inherited.join(", ")} } = __given;${early}\n`;
  const after = `\nreturn ${scope}; }`;
  return { around: [before, after], plan };
}

/** What any program needs in order to be linked. Nothing guards the statements that are `bare`. */
export function linkingPatches(
  { project }: Work,
  { text, roots, allNodes }: ParsedCode,
  bare: readonly Node[] = [],
): Patch[] {
  return [
    ...roots.filter((root) => !bare.includes(root)).flatMap(loadingPatches),
    ...roots.flatMap((root) => reboundPatches(root, (name) => !!exerciseNamed(project, name))),
    ...awaitPatches(allNodes, text),
    ...stepPatches(allNodes),
  ];
}

/** A program's text, ready to be linked, with any patches that watch it. It keeps its lines. */
export function linkedText(
  work: Work,
  program: ParsedCode,
  watching: readonly Patch[] = [],
  bare?: readonly Node[],
): string {
  const { text, allNodes } = program;
  const linking = linkingPatches(work, program, bare);
  return patched(text, [...linking, ...watching, ...weightPatches(allNodes, text)]);
}

/** The same definitions are linked for many trials, and are parsed for the first. */
const plainlyLinked = memoised(
  (work: Work) => memoised((text: string) => linkedText(work, parsedCode(text))),
  new WeakMap(),
);

/** An expression for `(guard) => given`: it links these definitions, and gives the visible names. */
export function linkScript(
  work: Work,
  definitions: readonly ProgramPart[],
  withheld: readonly string[] = [],
  text: string = plainlyLinked(work)(textOfParts(definitions)),
): string {
  const { around: [before, after], plan } = linkParts(work, definitions, withheld);
  return `__recre.linker(${before}${text}${after}, ${JSON.stringify(plan)})`;
}

/** The later exercises that would do the whole job, and that the pupil has not written. */
export function withheldFrom(work: Work, tried: readonly string[]): string[] {
  return tried.flatMap((name) => exerciseNamed(work.project, name)?.givenAwayBy ?? [])
    .filter((name) => !work.functions.has(name));
}

const literalOf = memoised((trial: Trial) => JSON.stringify(JSON.stringify(trial)), new WeakMap());

/** A script whose value is the JSON of an Attempt. */
export function trialScript(
  work: Work,
  definitions: readonly ProgramPart[],
  trial: Trial,
  text?: string,
): string {
  const withheld = withheldFrom(work, trial.names.slice(0, 1));
  return `((stringify, harness, link) => stringify(harness.run(JSON.parse(${
    literalOf(trial)
  }), link)))(
    JSON.stringify, __recre.harness, ${linkScript(work, definitions, withheld, text)})`;
}
