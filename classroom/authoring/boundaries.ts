// Arguments and answers like those of the examples, moved to where a solution may change its mind.
import { hasFields } from "../project/pictures/plain_data.ts";
import { reachedFrom } from "../project/source/declarations.ts";
import { nodesIn, parseStatements } from "../project/source/syntax.ts";
import type { Exercise, Project } from "../project/types.ts";

const MAX_NAMED = 12, MAX_PARTS = 5, LONGEST = 30;

type Args = readonly unknown[];

const partsOf = (value: unknown): unknown[] =>
  Array.isArray(value) || hasFields(value) ? Object.values(value) : [];

const leavesOf = (value: unknown): unknown[] => [value, ...partsOf(value).flatMap(leavesOf)];

export const numbersIn = (value: unknown): number[] =>
  leavesOf(value).filter((each) => typeof each === "number");

const around = (numbers: number[]): number[] => numbers.flatMap((n) => [n, n - 1, n + 1]);

/** Those written in the solution, and in the constants and the helpers that it uses. */
function namedNumbers({ rules }: Project, { name }: Exercise): number[] {
  const numbers = reachedFrom(rules, [name]).flatMap(({ node }) => nodesIn(node))
    .flatMap((node) => node.type === "NumericLiteral" ? node.value : []);
  return [...new Set([0, 1, ...numbers])].slice(0, MAX_NAMED);
}

/** `value` with one of its parts, or itself, changed. */
function nearTo(value: unknown, numbers: readonly number[], lengths: readonly number[]): unknown[] {
  if (typeof value === "number") return [...numbers];
  if (typeof value === "boolean") return [!value];
  const resized = <T>(items: readonly T[]): T[][] =>
    items.length === 0
      ? []
      : lengths.map((length) => Array.from({ length }, (_, at) => items[at % items.length]));
  if (typeof value === "string") return resized([...value]).map((letters) => letters.join(""));
  if (Array.isArray(value)) {
    const inside = value.slice(0, MAX_PARTS).flatMap((item, at) =>
      // One row of another length would make a grid uneven.
      nearTo(item, numbers, Array.isArray(item) ? [] : lengths).map((near) => value.with(at, near))
    );
    return [...resized(value), value.toReversed(), ...inside];
  }
  return Object.entries(hasFields(value) ? value : {}).slice(0, MAX_PARTS).flatMap(([key, item]) =>
    nearTo(item, numbers, lengths).map((near) => ({ ...Object(value), [key]: near }))
  );
}

/** Each number or length is put at, just under and just over those that the solution or the call names. */
export function boundariesOf(project: Project, exercise: Exercise, calls: readonly Args[]): Args[] {
  const named = around(namedNumbers(project, exercise));
  const lengths = [...new Set(named)].filter((n) => Number.isInteger(n) && n >= 0 && n <= LONGEST);
  return calls.flatMap((args) => {
    const sizes = args.flatMap((arg) => Object(arg).length ?? []);
    const own = around([...numbersIn(args).slice(0, MAX_PARTS), ...sizes]);
    const numbers = [...new Set([...named, ...own])];
    return args.flatMap((arg, at) =>
      nearTo(arg, numbers, lengths).map((near) => args.with(at, near))
    );
  });
}

/** What an example types, with such a number typed first or in the place of another. */
export function dialoguesNear(project: Project, exercise: Exercise, example: string): string[][] {
  const numbers = [...new Set(around(namedNumbers(project, exercise)))].map(String);
  return parseStatements(example).flatMap((statement) => nodesIn(statement)).flatMap((node) => {
    const isDialogue = node.type === "CallExpression" &&
      /^(?:withAnswers|avec_reponses)$/.test(Object(node.callee).name);
    const list = isDialogue ? node.arguments[0] : undefined;
    if (list?.type !== "ArrayExpression") return [];
    const answers = list.elements.flatMap((each) =>
      each?.type === "StringLiteral" ? each.value : []
    );
    return numbers.flatMap((number) => [
      [number, ...answers],
      ...answers.flatMap((answer, at) => /^-?\d/.test(answer) ? [answers.with(at, number)] : []),
    ]);
  });
}
