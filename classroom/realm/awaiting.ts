// The patches by which `async` code runs on the promises of `runtime/promises.ts`: its body becomes
// a generator, and each `await` a `yield`. They add no line.
import { type Patch, replaced, wrapped } from "../project/source/patches.ts";
import {
  type FunctionNode,
  insideOf,
  isFunction,
  type Node,
  nodesIn,
  textOf,
} from "../project/source/syntax.ts";

/** A generator cannot say `super`, but a method can, and this one's parent leads to the true one. */
const WITH_SUPER = "({ __proto__: new Proxy({}, { get: (_, __key) => super[__key] }), *__body() {";

function ofFunction(node: FunctionNode, source: string): Patch[] {
  const { body, generator } = node, inside = nodesIn(body);
  const head = source.slice(node.start!, body.start!), at = node.start! + head.search(/\basync\b/);
  const star = node.start! + head.indexOf("*");
  const hasSuper = inside.some(({ type }) => type === "Super");
  const args = inside.some((each) => Object(each).name === "arguments") ? ", arguments" : "";
  const before = `__later.${generator ? "generator" : "call"}(${
    hasSuper ? WITH_SUPER : "(function* () {"
  }`;
  const after = `}${hasSuper ? " }).__body" : ")"}.apply(this${args}))`;
  return [
    [at, at + "async".length, ""],
    ...generator ? [[star, star + 1, " "] as const] : [],
    body.type === "BlockStatement"
      ? wrapped(insideOf(body), `;return ${before}`, `${after};`)
      : wrapped(body, `${before} return (`, `); ${after}`),
  ];
}

/** What goes around an awaited value. Outside any function, the jobs are run there and then. */
const waitingIn = (owner?: FunctionNode): [string, string] =>
  owner ? ["__later.got(yield __later.wait((", ")))"] : ["__later.now((", "))"];

function ofNode(node: Node, source: string, ownerOf: (node: Node) => FunctionNode): Patch[] {
  const start = node.start!;
  if (isFunction(node)) return node.async ? ofFunction(node, source) : [];
  if (node.type === "AwaitExpression") {
    const end = start + "await".length;
    return [[start, end, ""], wrapped({ start: end, end: node.end }, ...waitingIn(ownerOf(node)))];
  }
  if (node.type === "YieldExpression" && node.delegate && ownerOf(node).async) {
    return [wrapped(node.argument!, " __later.delegate((", "))")];
  }
  if (node.type === "MemberExpression" && textOf(node, source) === "Array.fromAsync") {
    return [replaced(node, "__later.fromAsync")];
  }
  if (node.type !== "ForOfStatement" || !node.await) return [];
  const [before, after] = waitingIn(ownerOf(node)), left = textOf(node.left, source);
  const at = source.indexOf("await", start);
  const taken = node.left.type === "VariableDeclaration"
    ? `${left} = __step.value`
    : `(${left} = __step.value)`;
  return [
    [at, at + "await".length, ""],
    replaced(node.left, "const __turn "),
    wrapped(node.right, " __later.turns((", "))"),
    wrapped(
      node.body,
      `{ const __step = ${before}__turn${after}; if (__step.done) break; ${taken}; `,
      "}",
    ),
  ];
}

export function awaitPatches(nodes: readonly Node[], source: string): Patch[] {
  if (!/async|await/i.test(source)) return [];
  const functions = nodes.filter(isFunction);
  const ownerOf = (node: Node): FunctionNode =>
    functions.findLast(({ start, end }) => start! <= node.start! && node.end! <= end!)!;
  return nodes.flatMap((node) => ofNode(node, source, ownerOf));
}
