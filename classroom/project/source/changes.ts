import { memoised } from "../../memo.ts";
import { childrenOf, isFunction, type Node, nodesIn } from "./syntax.ts";
import { declaredBy, freeNames, namesInPattern } from "./scopes.ts";

const CHANGING_METHODS = ["push", "unshift", "set", "add", "sort", "reverse", "fill", "splice"];

const rootOf = (target: Node): string[] =>
  target.type === "MemberExpression" ? rootOf(target.object) : namesInPattern(target);

/** The variables that a statement fills in, as `table["777"] = 100` or `list.push(1)` do. */
export function namesChangedBy(node: Node): string[] {
  if (node.type === "AssignmentExpression") {
    const chained = node.right.type === node.type ? namesChangedBy(node.right) : [];
    return [...rootOf(node.left), ...chained];
  }
  if (node.type === "UpdateExpression") return rootOf(node.argument);
  if (node.type === "CallExpression" && node.callee.type === "MemberExpression") {
    const { object, property } = node.callee;
    if (rootOf(object)[0] === "Object" && Object(property).name === "assign") {
      return node.arguments.slice(0, 1).flatMap(rootOf);
    }
    if (property.type === "Identifier" && CHANGING_METHODS.includes(property.name)) {
      return rootOf(object);
    }
  }
  return childrenOf(node).flatMap(namesChangedBy);
}

/** What a node changes in place. A method whose result is dropped is called for what it changes. */
function objectsChangedAt(node: Node): Node[] {
  const call = node.type === "ExpressionStatement" ? node.expression : node;
  if (call.type === "CallExpression" && call.callee.type === "MemberExpression") {
    const { object, property } = call.callee, method = Object(property).name;
    if (Object(object).name === "Object" && method === "assign") return call.arguments.slice(0, 1);
    return call !== node || [...CHANGING_METHODS, "pop", "shift"].includes(method) ? [object] : [];
  }
  const isDeletion = node.type === "UnaryExpression" && node.operator === "delete";
  const target = node.type === "AssignmentExpression"
    ? node.left
    : node.type === "UpdateExpression" || isDeletion
    ? node.argument
    : undefined;
  const parts = target?.type === "ArrayPattern" ? target.elements : [target];
  return parts.flatMap((each) => each?.type === "MemberExpression" ? [each.object] : []);
}

/** The names that a node gives to a value, or to its parts. */
function aliasAt(node: Node): [names: string[], value: Node] | undefined {
  if (node.type === "VariableDeclarator" && node.init) return [namesInPattern(node.id), node.init];
  if (node.type === "AssignmentExpression") return [namesInPattern(node.left), node.right];
  if (node.type === "ForOfStatement") {
    return [[...declaredBy(node.left), ...namesInPattern(node.left)], node.right];
  }
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return undefined;
  const parameters = node.arguments.flatMap((each) => isFunction(each) ? each.params : []);
  return [parameters.flatMap(namesInPattern), node.callee.object];
}

/** The variables whose contents may change, as `list`'s do in `for (const item of list) item.y++`. */
export const namesFilledBy: (node: Node) => ReadonlySet<string> = memoised((node) => {
  const nodes = nodesIn(node), aliases = nodes.map(aliasAt).filter((each) => each !== undefined);
  const holdersOf = (value: Node): string[] =>
    value.type === "MemberExpression" ? holdersOf(value.object) : [...freeNames(value)];
  const filled = new Set(nodes.flatMap(objectsChangedAt).flatMap(holdersOf));
  for (const name of filled) {
    for (const [names, value] of aliases) {
      if (names.includes(name)) holdersOf(value).forEach((each) => filled.add(each));
    }
  }
  return filled;
}, new WeakMap());
