// A method's results do not show what it does to its object. So it is weighed against idle methods
// that give the same results, each tried in our class.
import { declarationOf } from "../../project/source/model.ts";
import { namesInPattern } from "../../project/source/scopes.ts";
import { functionIn } from "../../project/source/syntax.ts";
import { withBody } from "../../project/source/tried_starter.ts";
import type { Attempt } from "../../project/runs.ts";
import { trialScript } from "../../realm/linker.ts";
import type { Steps } from "../../realm/runner.ts";
import { readCode } from "../../work/work.ts";
import { idleBodies } from "./idle_bodies.ts";
import type { Bench } from "./trials.ts";
import type { Judged } from "./tries.ts";
import { fingerprint, isNothing } from "./values.ts";
import { judge, type Verdict, withoutPoints } from "./verdict.ts";

const MAX_RESULTS = 4;

const passes = ({ rules }: Verdict, at: number): boolean => rules[at].misses.length === 0;

const isObject = (result: unknown): boolean => result === Object(result) && !isNothing(result);

/** The result of each call in the hidden examples: undefined where it threw. */
const answersIn = ({ rules }: Pick<Attempt, "rules">): unknown[] =>
  rules.flat(2).flatMap(({ calls = [] }) => calls).map(({ result }) => result);

/** `byResults` is what its results alone would earn it. */
export function* weighedAsMethod(
  bench: Bench,
  { verdict, attempt }: Judged,
  byResults: Verdict,
): Steps<Verdict> {
  const { project, exercise, trial } = bench;
  const solution = functionIn(declarationOf(project, exercise.name).node);
  if (!solution || !verdict || !attempt) return byResults;
  const passed = [...verdict.rules.keys()].filter((at) => passes(verdict, at));
  const isWithheld = byResults.isConstant || byResults.rules.some(({ unearned }) => unearned);
  if (passed.length === 0 || (verdict.passed && !isWithheld)) return byResults;
  const answers = answersIn(attempt);
  const results = new Set(
    answers.filter((each) => each !== undefined && !isNothing(each) && !isObject(each)),
  );
  // One that throws only where it should has its guard right, whatever else it lacks.
  const isGuarded = answers.includes(undefined) && answers.some((each) => each !== undefined);
  if (
    isGuarded && !byResults.isConstant &&
    byResults.rules.some(({ unearned }) => unearned === "throws")
  ) {
    const rules = byResults.rules.map((each, at) =>
      each.unearned === "throws" ? verdict.rules[at] : each
    );
    return {
      ...byResults,
      rules,
      mayBeHonest: rules.some(({ unearned }) => unearned) && byResults.mayBeHonest,
    };
  }
  // An object cannot be written back as code, which matters only where the examples expect one.
  const needsObjects = answers.some(isObject) && answersIn(bench.model).some(isObject);
  if (results.size > MAX_RESULTS || needsObjects) return byResults;
  const constants = [...results].map((each) => JSON.stringify(each));
  const bodies = idleBodies(constants, solution.params.flatMap(namesInPattern));
  const outcomes = yield bodies.map(({ body }) => {
    const work = readCode(project, withBody(project, exercise, body));
    return trialScript(work, work.definitions, trial);
  });
  const idle = bodies.flatMap(({ kind }, at) =>
    typeof outcomes[at] === "string" ? [] : { kind, verdict: judge(bench, outcomes[at], []) }
  );
  // The visible examples prove nothing, as they can be copied.
  if (passed.some((at) => at > 0 && !idle.some((each) => passes(each.verdict, at)))) return verdict;
  if (isWithheld || new Set(answers.map((each) => fingerprint(each))).size > 1) return byResults;
  const asGood = idle.find((each) => passed.every((at) => passes(each.verdict, at)));
  return asGood ? withoutPoints(verdict, asGood.kind) : byResults;
}
