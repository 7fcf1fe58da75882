// Writes the scripts that join a pupil's functions to our rules.
import * as assertions from "../project/assert.ts";
import { memoised } from "../memo.ts";
import { exerciseNamed } from "../project/names.ts";
import type { Definition, Work } from "../work/work.ts";
import type { Plan } from "./runtime/binder.ts";
import { EXAMPLE_TOOLS } from "./runtime/mod.ts";
import type { Trial } from "../project/runs.ts";
import { arityOf, NOT_WRITTEN } from "../project/source/model.ts";
import { functionIn } from "../project/source/syntax.ts";
import { type Chosen, exercisesAmong } from "../work/choosing.ts";
import { scopeOf } from "./prelude.ts";

type Linked = Definition & Partial<Chosen>;

/** What the runtime's `linker` takes: the code that goes around these definitions, and the plan. */
export function linkParts(
  work: Work,
  definitions: readonly Linked[],
  withheld: readonly string[],
): { around: [before: string, after: string]; plan: Plan } {
  const { project } = work;
  const pairs = [
    ...Object.entries(project.supplied),
    ...project.exercises.map(({ name, fr }) => [name, fr.name]),
  ];
  const exercises = exercisesAmong(work, definitions);
  // One scope is strict or is not, so helpers from another file follow the exercises.
  const isScript = exercises.length > 0 &&
    exercises.every(({ name }) => work.functions.get(name)!.marked.isScript);
  const plan: Plan = {
    isScript,
    language: work.language,
    visible: pairs.flatMap((names) => {
      const isFunction = functionIn(project.rules.values.get(names[0])!.node) !== undefined;
      return names.map((name) => [name, names[0], isFunction] as const);
    }),
    withheld: { names: withheld, message: NOT_WRITTEN[work.language] },
    written: exercises.map((exercise) => ({
      ours: exercise.name,
      theirs: work.functions.get(exercise.name)!.name,
      arity: arityOf(project, exercise),
    })),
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
  const early = project.closedFrom ? `__given.__bindEarly(${scope});` : "";
  const before = `(__given, __tick, __attempt) => { ${isScript ? "let" : '"use strict"; const'}
    { ${inherited.join(", ")} } = __given;${early}\n`;
  const after = `\nreturn ${scope}; }`;
  return { around: [before, after], plan };
}

/** An expression for `(guard) => given`: it links these definitions, and gives what `bind` gives. */
export function linkScript(
  work: Work,
  definitions: readonly Linked[],
  withheld: readonly string[] = [],
): string {
  const { around: [before, after], plan } = linkParts(work, definitions, withheld);
  const theirs = definitions.map(({ script, renames }) => script(renames)).join("\n");
  return `__recre.linker(${before}${theirs}${after}, ${JSON.stringify(plan)})`;
}

/** The later exercises that would do the whole job, and that the pupil has not written. */
export function withheldFrom(work: Work, { names: [tried] }: Trial): string[] {
  const later = exerciseNamed(work.project, tried)?.givenAwayBy ?? [];
  return later.filter((name) => !work.functions.has(name));
}

const literalOf = memoised((trial: Trial) => JSON.stringify(JSON.stringify(trial)), new WeakMap());

/** A script whose value is the JSON of an Attempt. */
export function trialScript(work: Work, definitions: readonly Linked[], trial: Trial): string {
  const withheld = withheldFrom(work, trial);
  return `((stringify, harness, link) => stringify(harness.run(JSON.parse(${
    literalOf(trial)
  }), link)))(
    JSON.stringify, __recre.harness, ${linkScript(work, definitions, withheld)})`;
}
