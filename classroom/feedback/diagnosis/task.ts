// What a failing function was asked to do: its parameters, and the calls that went wrong.
import { exerciseNamed, suppliedBy } from "../../project/names.ts";
import type { Run } from "../../project/runs.ts";
import { visibleParameters } from "../../project/source/dialect.ts";
import { declaredBy, freeNames } from "../../project/source/scopes.ts";
import {
  functionIn,
  type FunctionNode,
  type Node,
  nodesIn,
  stripTypes,
  textOf,
} from "../../project/source/syntax.ts";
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
  /** It takes all the remaining arguments. */
  readonly isRest: boolean;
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
  /** The supplied arrays, numbers and texts for which the solution has no use. */
  readonly constants: ReadonlyMap<string, Sort>;
  /** Ours, which a closed project has only as a starter. */
  readonly solution?: Node;
  /** The member that the statement asks for, if the exercise is one. */
  readonly member?: Node;
  readonly statement: string;
  /** The code of the solution's `throw` statements, or else of any. */
  readonly throws: readonly string[];
  /** The call that the verdict shows comes first. */
  readonly calls: readonly WrongCall[];
  readonly wantsResult: boolean;
  readonly wantsText: boolean;
  /** A call fails because it should have thrown. */
  readonly wantsError: boolean;
  /** Many wrong edits then give the right answer. */
  readonly isYesOrNo: boolean;
  readonly talks: boolean;
  /** It is called once, and so finds its outer variables fresh. */
  readonly isProgram: boolean;
  /** Whether one of the project's functions gives a promise. */
  isAsync(name: string): boolean;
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
  const declaration = project.rules.values.get(english ?? "") ?? project.rules.members.get(name);
  return declaration && visibleParameters(declaration)?.map((node) => ({
    name: Object(node).name,
    sort: sortOf(Object(node).left ?? node, project),
    isOptional: /^(?:Assignment|Rest)/.test(node.type) || !!Object(node).optional,
    isRest: node.type === "RestElement",
  }));
}

export const SORTS: Readonly<Record<string, Sort>> = {
  ArrayExpression: "array",
  NumericLiteral: "number",
  StringLiteral: "text",
};

function constantsBeside(solution: Node | undefined, project: Project): Map<string, Sort> {
  const needed = solution && freeNames(solution);
  return new Map(
    suppliedBy(project).flatMap((names) => {
      const { id, init } = Object(
        Object(project.rules.values.get(names[0])?.node).declarations?.[0],
      );
      const sort = SORTS[(init?.expression ?? init)?.type] ?? sortOf(id, project);
      return sort && !needed?.has(names[0]) ? names.map((name) => [name, sort] as const) : [];
    }),
  );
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
  const method = exercise.className === undefined
    ? undefined
    : program.nodes.find((each) =>
      program.parent(each)?.type === "ClassBody" && program.placeOf(each).helper === exercise.name
    );
  const misses = new Set([verdict.smallest!, ...verdict.rules.flatMap(({ misses }) => misses)]);
  const calls = [...misses].slice(0, MAX_CALLS).flatMap(callsIn);
  const ours = project.rules.values.get(exercise.name) ?? project.rules.members.get(exercise.name);
  const returned = ours &&
    Object(Object(functionIn(ours.node) ?? ours.node).returnType).typeAnnotation?.type;
  return {
    owner: (method && functionIn(method)) ?? (root && functionIn(root)),
    parameters: exercise.through || /^(?:constructor|get|set)$/.test(Object(method).kind)
      ? undefined
      : parametersIn(project, exercise.name),
    parametersOf: (other) => parametersIn(project, other),
    solution: project.closedFrom ? undefined : ours?.node,
    throws: [
      ...(ours && !project.closedFrom && !project.french ? nodesIn(ours.node) : []).filter((
        { type },
      ) => type === "ThrowStatement")
        .map((each) => stripTypes(textOf(each, ours!.source))),
      "throw new Error()",
    ],
    member: project.rules.members.get(exercise.name)?.node,
    statement: ours?.doc.prose ?? "",
    constants: constantsBeside(ours?.node, project),
    calls,
    // A method is also checked through what the others then give.
    wantsResult: /^TS(?:(?:Number|String|Boolean)Keyword|ArrayType)$/.test(returned) ||
      (returned !== "TSVoidKeyword" || !exercise.className) &&
        calls.some(({ expected }) => expected !== undefined && !isNothing(expected)),
    wantsText: returned === "TSStringKeyword",
    wantsError: [...misses].some(({ check }) =>
      /^assert(?:Throws|Rejects)$/.test(check?.assertion ?? "")
    ),
    isYesOrNo: calls.some(({ expected }) => typeof expected === "boolean"),
    talks: !!exercise.talks,
    isProgram: !!exercise.isProgram,
    isAsync: (other) => {
      const node = project.rules.values.get(exerciseNamed(project, other)?.name ?? other)?.node;
      return !!node &&
        (!!functionIn(node)?.async ||
          Object(functionIn(node)?.returnType).typeAnnotation?.typeName?.name === "Promise");
    },
  };
}

export const isEmpty = (value: unknown): boolean =>
  value === "" || (Array.isArray(value) && value.length === 0);
