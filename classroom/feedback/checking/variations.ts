// An exercise's examples with other values in them. They show whether a function that passes a few
// examples computes its results or has copied them. Their assertions are no longer true, and only
// their calls are read.
import { memoised } from "../../memo.ts";
import { childrenOf, type Node, parseStatements, rewrite } from "../../project/source/syntax.ts";
import type { Trial } from "../../realm/runtime/records.ts";
import type { Bench } from "./trials.ts";

const MAX_EXAMPLES = 8, MAX_CHANGED_ALONE = 4, MAX_STEPS = 100_000;

/** Gives the code for another value, or undefined if the node is not of its kind. */
type Change = (node: Node, print: (node: Node) => string) => string | undefined;

const ofNumbers = (change: (value: number) => number): Change => (node) =>
  node.type === "NumericLiteral" ? `(${change(node.value)})` : undefined;
const ofTexts = (change: (value: string) => string): Change => (node) =>
  node.type === "StringLiteral" ? JSON.stringify(change(node.value)) : undefined;
const ofArrays = (change: (items: string[]) => string[]): Change => (node, print) =>
  node.type === "ArrayExpression"
    ? `[${change(node.elements.map((item) => item ? print(item) : ""))}]`
    : undefined;

const ALPHABETS = ["abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"];

function shifted(text: string, by: number): string {
  return text.replace(/[a-z\d]/gi, (letter) => {
    const alphabet = ALPHABETS.find((each) => each.includes(letter))!;
    return alphabet[(alphabet.indexOf(letter) + by) % alphabet.length];
  });
}

/** Changing all values alike keeps what makes an example special: an order, a repeat, a symmetry. */
const TOGETHER: readonly Change[] = [
  ...[1, 2, 3, 4, 10, -1, -2].map((by) => ofNumbers((value) => value + by)),
  ofNumbers((value) => 2 * value),
  ...[1, 2, 4].map((by) => ofTexts((text) => shifted(text, by))),
  ofTexts((text) => text + text),
  ofArrays((items) => items.slice(1)),
  ofArrays((items) => items.slice(0, -1)),
  ofArrays((items) => [...items, ...items.slice(-1)]),
];

const ALONE: readonly Change[] = [
  ofNumbers((value) => value + 1),
  ofNumbers((value) => 2 * value),
  ofTexts((text) => text + text),
  ofTexts((text) => text.slice(1)),
  (node) => node.type === "BooleanLiteral" ? String(!node.value) : undefined,
];

/** The values written in some code, without the names of fields nor what an assertion expects. */
function valuesIn(node: Node): Node[] {
  const isAssertion = node.type === "CallExpression" && /^assert/.test(Object(node.callee).name);
  const inner = isAssertion
    ? node.arguments.slice(0, 1)
    : childrenOf(node).filter((child) => child !== Object(node).key);
  return [
    ...(/Literal$|^ArrayExpression$/.test(node.type) ? [node] : []),
    ...inner.flatMap(valuesIn),
  ];
}

function variationsOf(example: string): string[] {
  const statements = parseStatements(example), values = statements.flatMap(valuesIn);
  const changed = (change: Change, nodes: readonly Node[]): string =>
    statements.map((statement) =>
      rewrite(
        statement,
        example,
        (node, print) => nodes.includes(node) ? change(node, print) : undefined,
      )
    ).join(";\n");
  const alone = values.filter(({ type }) => type !== "ArrayExpression").slice(0, MAX_CHANGED_ALONE);
  return [
    ...new Set([
      ...TOGETHER.map((change) => changed(change, values)),
      ...alone.flatMap((node) => ALONE.map((change) => changed(change, [node]))),
    ]),
  ];
}

export interface Variations {
  readonly trial: Trial;
  /** For each of the trial's examples, a number for the one that it comes from. */
  readonly origins: readonly number[];
}

export const variationsFor: (bench: Bench) => Variations = memoised(({ trial }) => {
  const hidden = trial.rules.flat().flatMap(({ example }) => example ?? []);
  const groups = [...trial.examples, ...hidden].slice(0, MAX_EXAMPLES).map(variationsOf);
  return {
    trial: {
      ...trial,
      examples: groups.flat(),
      rules: [],
      maxSteps: MAX_STEPS,
      takesNoAsides: true,
    },
    origins: groups.flatMap((group, origin) => group.map(() => origin)),
  };
}, new WeakMap());
