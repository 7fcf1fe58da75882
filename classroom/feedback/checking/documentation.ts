// Marks a pupil's own description and examples.
import { memoised } from "../../memo.ts";
import { exerciseNamed } from "../../project/names.ts";
import type { Edit, Exercise, Project } from "../../project/types.ts";
import type { Attempt, Run } from "../../project/runs.ts";
import { trialScript } from "../../realm/linker.ts";
import { definitionsFor } from "../../work/choosing.ts";
import { examplePiecesOf } from "../../work/examples.ts";
import { isGivenLine } from "../../work/given_lines.ts";
import { readStatements } from "../../work/statements.ts";
import { readCode, type Work } from "../../work/work.ts";
import { readDocComments } from "../../project/source/doc_comment.ts";
import { DOC_PROMPTS, examplesOf } from "../../project/source/model.ts";
import { namesChangedBy } from "../../project/source/changes.ts";
import { calledName, type Node, type Statement, textOf } from "../../project/source/syntax.ts";
import { freeNames, outerNames } from "../../project/source/scopes.ts";
import { type Description, descriptionsIn } from "./descriptions.ts";
import { examplePasses } from "../../realm/runtime/example.ts";
import { hasFailed } from "./misses.ts";
import { applies, runnable, wrongVersion } from "./trials.ts";
import { LANGUAGES } from "../../../common/language.ts";

const MAX_EXAMPLES = 30;

/** "idle": it runs, and asserts nothing. "stops": it throws, or does not end. */
export type ExampleFault = "malformed" | "idle" | "stops" | "false";

export interface OwnExample {
  readonly text: string;
  readonly isRight: boolean;
  readonly fault?: ExampleFault;
}

export interface DocVerdict extends Description {
  /** The pupil's own examples, and whether the right function passes each. */
  readonly examples: readonly OwnExample[];
  readonly caught: number;
  /** A wrong version that no example catches. */
  readonly uncaught?: Edit;
  readonly wrongVersions: number;
}

export interface DocTrial {
  /** The examples on our function, then on each wrong version. */
  readonly scripts: readonly string[];
  judge(attempts: readonly (Attempt | undefined)[]): DocVerdict;
}

export function wrongEditsOf(project: Project, exercise: Exercise): Edit[] {
  const { mistakes = [], wrongVersions = [] } = exercise;
  return [...mistakes.map(({ edit }) => edit), ...wrongVersions]
    .filter((edit) => applies(project, exercise, edit));
}

const bare = (code: string): string =>
  code.replace(/[\s;]|,(?=\s*[)\]])/g, "").replaceAll("'", '"').replace("StrictEquals", "Equals");

/** Every example that we show, under any function or in the lesson. */
const shownBy = memoised((project: Project): string =>
  LANGUAGES.flatMap((language) => [
    ...project.exercises.flatMap((exercise) => examplesOf(project, exercise, language)),
    ...project.lesson[language].flatMap((block) => "text" in block ? block.text : []),
  ]).map(bare).join("\n"), new WeakMap());

export const isShown = (project: Project, code: string): boolean =>
  shownBy(project).includes(bare(code));

interface Example {
  readonly text: string;
  readonly isMalformed?: boolean;
  readonly script: string;
}

/** `f(1) === 2`, or an assertion whose name is mistyped: meant as an example, it checks nothing. */
function isIdleExample(project: Project, statement: Statement): boolean {
  const names = [...freeNames(statement)];
  return statement.type === "ExpressionStatement" && namesChangedBy(statement).length === 0 &&
    (!names.includes("console") || calledName(statement.expression) === "assert") &&
    names.some((name) => exerciseNamed(project, name));
}

/** What prepares later examples. If it fails, only those that need it do. */
function sceneOf(statement: Node, script: string): string {
  return /^(?:Function|Class|TSEnum)Declaration$/.test(statement.type)
    ? `${script}\n`
    : `try { ${script.replace(/^(?:const|let)\b/, "var")}\n} catch {}\n`;
}

/** The pupil's helpers and constants that some examples use. The exercises stay those under test. */
function helpersFor(work: Work, statements: readonly Statement[]): string {
  const names = outerNames(statements).filter((name) => !exerciseNamed(work.project, name));
  return definitionsFor(work, names, () => false)
    .map(({ node, javascript, renames }) => sceneOf(node, runnable(javascript(renames)))).join("");
}

function ownExamples(work: Work, code: string): Example[] {
  const { project } = work, statements: Statement[] = [];
  // An example typed on the same line as our prompt would be part of a comment.
  const withoutPrompts = LANGUAGES.reduce(
    (text, language) => text.replaceAll(DOC_PROMPTS[language].examples, ""),
    code,
  );
  const own = new Map<string, Example>();
  let scene = "";
  for (const piece of examplePiecesOf(withoutPrompts)) {
    if (own.size >= MAX_EXAMPLES) break;
    for (const found of piece.isMalformed ? [piece] : readStatements(piece.text)) {
      if (!("statement" in found)) {
        own.set(found.text, {
          text: found.text,
          isMalformed: true,
          script: "throw new SyntaxError()",
        });
        continue;
      }
      const { statement, source } = found;
      const text = textOf(statement, source), script = runnable(text);
      statements.push(statement);
      const asserts = [...freeNames(statement)].some((name) => name.startsWith("assert"));
      if (!asserts && !isIdleExample(project, statement)) scene += sceneOf(statement, script);
      else if (!isShown(project, text) && !isGivenLine(project, text)) {
        own.set(bare(text), { text, script: scene + script });
      }
    }
  }
  const helpers = own.size > 0 ? helpersFor(work, statements) : "";
  return [...own.values()].slice(0, MAX_EXAMPLES)
    .map((example) => ({ ...example, script: helpers + example.script }));
}

function faultOf({ isMalformed }: Example, run?: Run): ExampleFault {
  if (isMalformed) return "malformed";
  if (run?.failedChecks?.length) return "false";
  return !run || hasFailed(run) ? "stops" : "idle";
}

export function docTrial(work: Work, exercise: Exercise): DocTrial {
  const { project } = work;
  const { code } = readDocComments(work.functions.get(exercise.name)?.docs);
  // Examples run on our functions, whose data a module written from the brief need not share.
  const examples = project.isBrief ? [] : ownExamples(work, code);
  const trial = { names: [], examples: examples.map(({ script }) => script), rules: [] };
  const edits = project.isBrief ? [] : wrongEditsOf(project, exercise);
  const scriptOn = (version: Work): string => trialScript(version, version.definitions, trial);
  // A closed project has no version of the function, right or wrong, but the pupil's.
  const scripts = (): string[] =>
    project.closedFrom
      ? [trialScript(work, definitionsFor(work, work.functions.keys(), () => true), trial)]
      : [readCode(project, ";"), ...edits.map(wrongVersion(project)(exercise))].map(scriptOn);

  return {
    scripts: examples.length === 0 ? [] : scripts(),
    judge([right, ...wrong]) {
      const passes = (attempt: Attempt | undefined, index: number): boolean =>
        !!attempt?.examples[index]?.checks && examplePasses(attempt.examples[index]);
      const isCaught = wrong.map((attempt) =>
        !!attempt && examples.some((_, index) => passes(right, index) && !passes(attempt, index))
      );
      return {
        uncaught: edits.find((_, index) => !isCaught[index]),
        ...descriptionsIn(work).get(exercise)!,
        examples: examples.map((example, index) => {
          const { text } = example, isRight = passes(right, index);
          return isRight
            ? { text, isRight }
            : { text, isRight, fault: faultOf(example, right?.examples[index]) };
        }),
        caught: isCaught.filter(Boolean).length,
        wrongVersions: edits.length,
      };
    },
  };
}
