// What to run for an exercise, and what its solution and its wrong versions give.
import { memoised } from "../../memo.ts";
import { seededRandom } from "../../../games/random.ts";
import { trialScript } from "../../realm/linker.ts";
import { runTrusted } from "../../realm/prelude.ts";
import type { Edit, Exercise, Project, Rule } from "../../project/types.ts";
import { counted } from "../../realm/counting.ts";
import { readCode, type Work } from "../../work/work.ts";
import type { Attempt, Case, Trial } from "../../project/runs.ts";
import { examplePasses } from "../../realm/runtime/example.ts";
import { divert } from "../../realm/runtime/stand_ins.ts";
import { drawsAtRandom, examplesOf, isLazy, solutionCodeOf } from "../../project/source/model.ts";
import { starterAmongOurs } from "../../project/source/tried_starter.ts";
import { stripTypes } from "../../project/source/syntax.ts";
import { allowanceFor, MOST_STEPS } from "./allowance.ts";

/** Lessons and marking draw different cases, so that learning the lesson's by heart earns nothing. */
export const SEEDS = { lesson: 1, marking: 2 } as const;

/** The solution takes many more, so that an example which it passes only by luck costs nothing. */
const REDRAWS = { pupil: 20, solution: 500 };

export interface Bench {
  readonly project: Project;
  readonly exercise: Exercise;
  readonly trial: Trial;
  readonly solution: Work;
  /** What the solution gives, on the examples and on the rules that have no judge. */
  readonly model: Attempt;
  /** What the code of `@starter` gives, on everything. */
  ofStarter(): Attempt;
  /** Whether the solution passes this example whatever it draws. */
  alwaysPasses(example: number): boolean;
  /** What the solution gives with an edit, on the rules that have no judge. */
  edited(edit: Edit): Attempt;
  /** The same on all the rules. */
  editedOnAllRules(edit: Edit): Attempt;
}

/** An edit stops applying when a teacher rewrites the lines that it is about. */
export function applies(project: Project, exercise: Exercise, [from, to]: Edit): boolean {
  const solution = solutionCodeOf(project)(exercise);
  return solution.replace(from, to) !== solution;
}

export const wrongVersion = memoised((project: Project) =>
  memoised((exercise: Exercise) =>
    memoised(([from, to]: Edit): Work =>
      readCode(project, solutionCodeOf(project)(exercise).replace(from, to))
    )
  )
);

export const runnable = (example: string): string => counted(stripTypes(example));

/** A generator may call solutions that draw with `Math.random`. */
function casesOf(rule: Rule, seed: number, stream: string): Case[] {
  const random = seededRandom(seed, stream);
  const undo = divert({ random });
  try {
    return rule.cases(random).map((call) =>
      call.example === undefined
        ? call
        : { ...call, example: runnable(call.example), source: call.source ?? call.example }
    );
  } finally {
    undo();
  }
}

/** A closed project has no solution to run: it says what that takes, and its examples are believed. */
function passing(examples: readonly string[], mostSteps = 0): Attempt {
  const passed = { printed: "", asked: 0, failedChecks: [], calls: [] };
  return { examples: examples.map(() => passed), rules: [], mostSteps };
}

function makeBench(project: Project, exercise: Exercise, seed: number): Bench {
  const names = [exercise.name, exercise.fr.name];
  const examples = examplesOf(project, exercise, "en").map(runnable);
  const rules = exercise.rules.map((rule, index) =>
    casesOf(rule, seed, `${exercise.name} ${index}`)
      .map((call) => isLazy(project, exercise) ? { ...call, isLazy: true } : call)
  );
  const compared = rules.map((cases, index) => exercise.rules[index].judge ? [] : cases);
  const run = (work: Work, trial: Trial): Attempt =>
    JSON.parse(runTrusted(project, trialScript(work, work.definitions, trial)));

  const solution = readCode(project, solutionCodeOf(project)(exercise));
  const { isProgram, through } = exercise;
  const model = project.closedFrom
    ? passing(examples, project.solutionSteps?.[exercise.name])
    : run(solution, { names, examples, rules: compared, maxSteps: MOST_STEPS, isProgram });
  const maxSteps = allowanceFor(model.mostSteps).first;
  const comparing = { names, examples: [], rules: compared, maxSteps };
  const isRedrawn = !project.closedFrom && !exercise.talks && drawsAtRandom(project, exercise);
  const redraws = isRedrawn ? REDRAWS.pupil : undefined;
  const redrawn = memoised((_: null) =>
    run(solution, { names, examples, redraws: REDRAWS.solution, rules: [], maxSteps })
  );
  const trial = { names, examples, redraws, rules, maxSteps, isProgram, through };
  const ofStarter = memoised((_: null) =>
    run(readCode(project, starterAmongOurs(project, exercise)), trial)
  );
  return {
    project,
    exercise,
    trial,
    solution,
    model,
    ofStarter: () => ofStarter(null),
    alwaysPasses(example) {
      const each = redrawn(null).examples[example];
      return examplePasses(each) && !each.failedRedraw;
    },
    edited: memoised((edit) => run(wrongVersion(project)(exercise)(edit), comparing)),
    editedOnAllRules: memoised((edit) =>
      run(wrongVersion(project)(exercise)(edit), { ...trial, examples: [] })
    ),
  };
}

const benches = memoised((project: Project) =>
  memoised((seed: number) => memoised((exercise: Exercise) => makeBench(project, exercise, seed)))
);

export function benchFor(project: Project, exercise: Exercise, seed: number): Bench {
  return benches(project)(seed)(exercise);
}

/** Whether the solution fails one of its own examples. */
export function failsItself(project: Project, exercise: Exercise): boolean {
  const { examples, rules } = benchFor(project, exercise, SEEDS.marking).model;
  return [...examples, ...rules.flat(2)].some((run) => run.failedChecks && !examplePasses(run));
}
