// Tries answers that compute nothing, and names the exercises whose rules they pass.
import type { Translated } from "../../games/language.ts";
import { idleBodies } from "../feedback/checking/idle_bodies.ts";
import type { Bench } from "../feedback/checking/trials.ts";
import { declarationOf } from "../project/source/model.ts";
import { functionIn, nodesIn, statementsIn } from "../project/source/syntax.ts";
import { withBody } from "../project/source/tried_starter.ts";
import type { Runner } from "../realm/runner.ts";
import { readCode } from "../work/work.ts";
import { type Finding, warning } from "./findings.ts";
import { survivors } from "./mutants.ts";
import { hasOneRightAnswer, isWritable, witnessesTo, written } from "./witnesses.ts";

const MAX_CONSTANTS = 8, EASY_GUESSES = [true, false, 0, -1, "", [], null];

interface Lazy extends Translated {
  readonly body: string;
}

function idleAnswers(bench: Bench, shown: readonly unknown[], arity: number): Lazy[] {
  const constants = [...shown.filter(isWritable).slice(0, MAX_CONSTANTS), ...EASY_GUESSES];
  const args = Array.from({ length: arity }, (_, at) => `args[${at}]`);
  return idleBodies(constants.map((value) => written(bench, value)), args);
}

/** The idle ones come first, as they are the worse. */
function lazyAnswers(bench: Bench): Lazy[] {
  const shown = bench.model.examples.flatMap(({ calls = [] }) => calls);
  const idle = idleAnswers(bench, shown.map(({ result }) => result), shown[0]?.args.length ?? 1);
  // With no rule at all, that copying is enough has been said already.
  if (bench.exercise.rules.length === 0) return idle;
  const copies = shown.map(({ args, result, changed }) => {
    const change = Array.isArray(changed) && isWritable(changed)
      ? `${written(bench, changed)}.forEach((x, at) => x && Object.assign(Object(args[at]), x));`
      : "";
    const ending = result === undefined
      ? "throw new Error();"
      : `return ${isWritable(result) ? written(bench, result) : ""};`;
    return `if (key === ${JSON.stringify(JSON.stringify(args))}) { ${change} ${ending} }`;
  });
  return [
    ...idle,
    ...idle.map(({ body, fr, en }) => ({
      body: `const key = JSON.stringify(args);\n${copies.join("\n")}\n${body}`,
      fr: `recopie les exemples visibles et, sinon, ${fr}`,
      en: `copies the visible examples and otherwise ${en}`,
    })),
  ];
}

/** What a method gives hangs on its object, so no example can be written for the teacher. */
async function idleMethod(bench: Bench, run: Runner): Promise<Finding[]> {
  const { project, exercise } = bench, declaration = declarationOf(project, exercise.name);
  const { body } = functionIn(declaration.node) ?? {};
  // The solution may be as idle itself.
  if (!body || !nodesIn(body).some(({ type }) => /^(?:This|Identifier|Super)/.test(type))) {
    return [];
  }
  if (statementsIn(body)[0]?.type === "ThrowStatement") return [];
  const shown = bench.model.examples.flatMap(({ calls = [] }) => calls).map(({ result }) => result);
  const tried = idleAnswers(bench, shown, 0).map((lazy) => (
    { ...lazy, work: readCode(project, withBody(project, exercise, lazy.body)) }
  ));
  return (await survivors(bench, tried, run)).slice(0, 1).map(({ fr, en }) =>
    warning(declaration, {
      fr:
        `une méthode qui ${fr} passe tous les tests de ${exercise.name}. Ajoutez un exemple caché où il faut faire autre chose`,
      en:
        `a method that ${en} passes every test of ${exercise.name}. Add a hidden example in which it must do otherwise`,
    })
  );
}

export async function passingLazily(benches: readonly Bench[], run: Runner): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const bench of benches.filter(({ exercise }) => exercise.className)) {
    findings.push(...await idleMethod(bench, run));
  }
  for (const bench of benches.filter(hasOneRightAnswer)) {
    const { project, exercise: { name } } = bench;
    const tried = lazyAnswers(bench).map((lazy) => (
      { ...lazy, work: readCode(project, `function ${name}(...args) { void 0;\n${lazy.body}\n}`) }
    ));
    const passing = await survivors(bench, tried, run);
    // With no witness, the solution may well be that simple. What the examples have in common may
    // be their very fault, as when a sort is only given arrays that are in order.
    const examples = await witnessesTo(bench, passing.map(({ work }) => work), run, true);
    const at = examples.findIndex(Boolean);
    if (at < 0) continue;
    findings.push(warning(declarationOf(project, name), {
      fr: `une fonction qui ${
        passing[at].fr
      } passe tous les tests de ${name}. Ajoutez cet exemple caché : ${examples[at]}`,
      en: `a function that ${
        passing[at].en
      } passes every test of ${name}. Add this hidden example: ${examples[at]}`,
    }));
  }
  return findings;
}
