// What a failing function was asked to do: its parameters, and the calls that went wrong.
import { exerciseNamed, suppliedBy } from "../../project/names.ts";
import type { Run } from "../../project/runs.ts";
import { visibleParameters } from "../../project/source/dialect.ts";
import { declaredBy } from "../../project/source/scopes.ts";
import { functionIn, type FunctionNode, type Node } from "../../project/source/syntax.ts";
import type { Exercise, Project } from "../../project/types.ts";
import type { Program } from "../../realm/program.ts";
import type { Work } from "../../work/work.ts";
import type { Miss } from "../checking/misses.ts";
import { fingerprint, isNothing } from "../checking/values.ts";
import type { Verdict } from "../checking/verdict.ts";

export type Sort = "array" | "number" | "text";

export interface Parameter {
  readonly name?: string;
  readonly sort?: Sort;
  readonly isOptional: boolean;
}

/** A failing call. It has no result if it threw, and no `expected` if its check is no comparison. */
export interface WrongCall {
  readonly args: readonly unknown[];
  readonly result?: unknown;
  readonly expected?: unknown;
}

export interface Task {
  /** The pupil's function. */
  readonly owner?: FunctionNode;
  /** Those of the statement. Missing where the cases do not call the function themselves. */
  readonly parameters?: readonly Parameter[];
  /** Those of one of the project's functions, by its name in either language. */
  parametersOf(name: string): readonly Parameter[] | undefined;
  /** The supplied values that are not functions. */
  readonly constants: readonly string[];
  /** The call that the verdict shows comes first. */
  readonly calls: readonly WrongCall[];
  readonly wantsResult: boolean;
  readonly talks: boolean;
}

const MAX_CALLS = 30, MAX_ALIASES = 5;

function sortOf(type: Node | undefined, project: Project, depth = 0): Sort | undefined {
  if (!type || depth > MAX_ALIASES) return undefined;
  if (type.type === "TSNumberKeyword") return "number";
  if (type.type === "TSStringKeyword") return "text";
  if (type.type === "TSArrayType" || type.type === "TSTupleType") return "array";
  const named = type.type === "TSTypeReference" && Object(type.typeName).name;
  const inner = named ? project.rules.types.get(named)?.node : Object(type).typeAnnotation;
  return named === "Array" ? "array" : sortOf(inner, project, depth + 1);
}

function parametersIn(project: Project, name: string): Parameter[] | undefined {
  const english = exerciseNamed(project, name)?.name ??
    suppliedBy(project).find((names) => names.includes(name))?.[0];
  const declaration = project.rules.values.get(english ?? "");
  return declaration && visibleParameters(declaration)?.map((node) => ({
    name: Object(node).name,
    sort: sortOf(Object(node).left ?? node, project),
    isOptional: /^(?:Assignment|Rest)/.test(node.type) || !!Object(node).optional,
  }));
}

/** An assertion may be about a part of the result, and then says nothing of the whole. */
function callsInExample({ calls = [], failedChecks = [], error, stopped }: Run): WrongCall[] {
  const checked = failedChecks.flatMap(({ assertion, args, values: [value, expected] }) => {
    if (!args) return [];
    const made = calls.filter((each) => fingerprint(each.args) === fingerprint(args));
    const isWhole = /Equals$/.test(assertion) && !/Not/.test(assertion) &&
      made.some(({ result }) => fingerprint(result) === fingerprint(value));
    return isWhole ? { args, result: value, expected } : { args };
  });
  const last = calls.at(-1), hasThrown = error !== undefined || !!stopped;
  return hasThrown && last && last.result === undefined ? [...checked, last] : checked;
}

function callsIn({ run, call, expected }: Miss): WrongCall[] {
  if (run.calls) return callsInExample(run);
  return call ? [{ args: call.args, result: run.result, expected: expected?.result }] : [];
}

export function taskOf(work: Work, exercise: Exercise, verdict: Verdict, program: Program): Task {
  const { project } = work, { name } = work.functions.get(exercise.name)!;
  const root = program.roots.find((each) => declaredBy(each).includes(name));
  const misses = new Set([verdict.smallest!, ...verdict.rules.flatMap(({ misses }) => misses)]);
  const calls = [...misses].slice(0, MAX_CALLS).flatMap(callsIn);
  const ours = project.rules.values.get(exercise.name);
  const returned = ours && Object(functionIn(ours.node)?.returnType).typeAnnotation?.type;
  return {
    owner: root && functionIn(root),
    parameters: exercise.through ? undefined : parametersIn(project, exercise.name),
    parametersOf: (other) => parametersIn(project, other),
    constants: suppliedBy(project).filter(([english]) => {
      const node = project.rules.values.get(english)?.node;
      return node?.type === "VariableDeclaration" && !functionIn(node);
    }).flat(),
    calls,
    wantsResult: /^TS(?:(?:Number|String|Boolean)Keyword|ArrayType)$/.test(returned) ||
      calls.some(({ expected }) => expected !== undefined && !isNothing(expected)),
    talks: !!exercise.talks,
  };
}

export const isEmpty = (value: unknown): boolean =>
  value === "" || (Array.isArray(value) && value.length === 0);
