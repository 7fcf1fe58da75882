// The patches by which code spends its budget: see `runtime/budget.ts`. They add no line.
import { type Patch, patched, replaced, wrapped } from "../project/source/patches.ts";
import {
  insideOf,
  isFunction,
  isLoop,
  type Node,
  statementsIn,
  textOf,
} from "../project/source/syntax.ts";
import { awaitPatches } from "./awaiting.ts";
import { parsedCode } from "./program.ts";
import type { Effort } from "./runtime/budget.ts";

/** Makes a call at each turn of a loop, or at each call of a function. */
export function atStartOf({ body }: { readonly body: Node }, call: string): Patch {
  if (body.type === "BlockStatement") {
    return wrapped(insideOf(body), `${body.directives.length > 0 ? ";" : ""}${call};`, "");
  }
  return /Statement$|Declaration$/.test(body.type)
    ? wrapped(body, `{${call};`, "}")
    : wrapped(body, `(${call}, `, ")");
}

/** A question whose answer is thrown away is a pause, which takes none of a case's answers. */
function pauseIn(node: Node): Patch | undefined {
  if (node.type !== "ExpressionStatement" || node.expression.type !== "CallExpression") return;
  const { callee } = node.expression;
  if (callee.type !== "Identifier" || !["prompt", "confirm"].includes(callee.name)) return;
  return replaced(callee, `void (${callee.name}.pause ?? ${callee.name})`);
}

/**
 * A loop that does nothing but count up to a number is a pause too. Once it is long, and past what a
 * trace shows, its counter takes strides: it ends on the same value, in far fewer steps.
 */
function stridesOf(loop: Node): string {
  if (loop.type !== "ForStatement" && loop.type !== "WhileStatement") return "";
  const { test, body } = loop;
  if (test?.type !== "BinaryExpression" || !/^<=?$/.test(test.operator)) return "";
  const statements = body.type === "EmptyStatement" ? [] : statementsIn(body);
  const [only, other] = [
    ...statements.map((each) => Object(each).expression ?? each),
    Object(loop).update,
  ].filter(Boolean);
  const counter = Object(test.left).name, end = Object(test.right).name ?? Object(test.right).value;
  const onlyCounts = counter && !other && only?.operator === "++" && only.argument.name === counter;
  if (!onlyCounts || !/^(?:Identifier|NumericLiteral)$/.test(test.right.type)) return "";
  const isLong = `typeof ${counter} === "number" && ${counter} > 1e4 && ${counter} + 2e3 < ${end}`;
  return `, ${isLong} && (${counter} += 1e3)`;
}

/** Each turn of a loop and each call of a function is one step. */
export function stepPatches(nodes: readonly Node[]): Patch[] {
  return nodes.map((node) =>
    isLoop(node) || isFunction(node) ? atStartOf(node, `__tick()${stridesOf(node)}`) : pauseIn(node)
  ).filter((patch) => patch !== undefined);
}

/** What a built-in costs. Its result always counts, and so does its input if it `readsAll`. */
interface Cost {
  readonly effort: Effort;
  readonly readsAll?: boolean;
}

const COPIES: Cost = { effort: "copies" }, SCANS: Cost = { effort: "scans", readsAll: true };

/** Those that take a function, such as `filter`, are counted by its calls. */
const BUILT_INS = new Map(
  ([
    [COPIES, "Array concat fill padEnd padStart repeat slice toReversed toSpliced with"],
    [COPIES, "replace replaceAll reverse toLowerCase toUpperCase"],
    [SCANS, "includes indexOf lastIndexOf splice unshift"],
    [{ effort: "shifts", readsAll: true }, "shift"],
    [{ effort: "builds" }, "entries flat from keys map stringify structuredClone toString values"],
    [{ effort: "builds" }, "Map Set"],
    [{ effort: "formats" }, "toLocaleString toLocaleDateString toLocaleTimeString"],
    [{ effort: "formats" }, "Collator DateTimeFormat NumberFormat"],
    [{ effort: "builds", readsAll: true }, "join match sort split toSorted"],
    [{ effort: "builds", readsAll: true }, "difference intersection symmetricDifference union"],
    [{ effort: "builds", readsAll: true }, "isDisjointFrom isSubsetOf isSupersetOf toArray"],
  ] as const).flatMap(([cost, names]) =>
    names.split(" ").map((name): [string, Cost] => [name, cost])
  ),
);

/** Whether an expression can be worked out twice, like `rows[i + 1]`. */
function isPlain(node: Node): boolean {
  if (node.type === "MemberExpression") return isPlain(node.object) && isPlain(node.property);
  if (node.type === "BinaryExpression") return isPlain(node.left) && isPlain(node.right);
  return /^(?:Identifier|PrivateName|ThisExpression|NumericLiteral)$/.test(node.type);
}

/** The cost of a node, and the value that it goes through. */
function costOf(node: Node): [Cost, Node?] | undefined {
  const spreadIn = (items: readonly (Node | null)[]) =>
    items.find((each) => each?.type === "SpreadElement");
  if (node.type === "ArrayExpression") return spreadIn(node.elements) && [COPIES];
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return;
  const spread = spreadIn(node.arguments), { callee } = node;
  if (spread) return [SCANS, spread.argument];
  const isMethod = callee.type === "MemberExpression" && !callee.computed;
  const cost = BUILT_INS.get(Object(isMethod ? callee.property : callee).name);
  return cost && [cost, isMethod && cost.readsAll ? callee.object : undefined];
}

/** A built-in whose work grows with its input costs steps in proportion. */
export function weightPatches(nodes: readonly Node[], source: string): Patch[] {
  return nodes.flatMap((node) => {
    const [cost, input] = costOf(node) ?? [];
    if (!cost) return [];
    const read = input && isPlain(input) ? textOf(input, source) : "0";
    return [wrapped(node, `__weigh(${/\n/.test(read) ? 0 : read}, `, `, "${cost.effort}")`)];
  });
}

/** JavaScript that counts its steps. */
export function counted(code: string): string {
  const { allNodes } = parsedCode(code);
  return patched(code, [
    ...awaitPatches(allNodes, code),
    ...stepPatches(allNodes),
    ...weightPatches(allNodes, code),
  ]);
}
