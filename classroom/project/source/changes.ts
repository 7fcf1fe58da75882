import { memoised } from "../../memo.ts";
import { calledName, childrenOf, isFunction, type Node, nodesIn } from "./syntax.ts";
import { declaredBy, freeNames, namesInPattern } from "./scopes.ts";

export const CHANGING_CALLS = /^(?:push|unshift|add|set|delete|pop|shift|splice)$/;

/** The object that a call is known to change. Some methods add or remove nothing, and still do. */
function objectChangedBy(call: Node): Node | undefined {
  if (call.type !== "CallExpression" || call.callee.type !== "MemberExpression") return undefined;
  const { object, property } = call.callee, method = Object(property).name;
  if (Object(object).name === "Object" && method === "assign") return call.arguments[0];
  const changes = CHANGING_CALLS.test(method) || ["sort", "reverse", "fill"].includes(method);
  return changes ? object : undefined;
}

const rootOf = (target: Node): string[] =>
  target.type === "MemberExpression" ? rootOf(target.object) : namesInPattern(target);

/** The variables that a statement itself sets or fills in, as `n++` and `list.push(1)` do. */
export function namesChangedBy(node: Node): string[] {
  if (node.type === "AssignmentExpression") {
    const chained = node.right.type === node.type ? namesChangedBy(node.right) : [];
    return [...rootOf(node.left), ...chained];
  }
  if (node.type === "UpdateExpression") return rootOf(node.argument);
  const object = objectChangedBy(node);
  return object ? rootOf(object) : childrenOf(node).flatMap(namesChangedBy);
}

/** What a node changes in place. A method whose result is dropped is called for what it changes. */
function objectsChangedAt(node: Node): Node[] {
  const call = node.type === "ExpressionStatement" ? node.expression : node;
  if (call.type === "CallExpression" && call.callee.type === "MemberExpression") {
    const isDropped = call !== node && calledName(call) !== "forEach";
    const object = objectChangedBy(call) ?? (isDropped && call.callee.object);
    return object ? [object] : [];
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

interface Alias {
  readonly names: readonly string[];
  readonly value: Node;
  /** The names stand for its items. */
  readonly isOfItems: boolean;
}

function aliasAt(node: Node): Alias | undefined {
  if (node.type === "VariableDeclarator" || node.type === "AssignmentExpression") {
    const [target, value] = "id" in node ? [node.id, node.init] : [node.left, node.right];
    const isOfItems = target.type !== "Identifier";
    return value ? { names: namesInPattern(target), value, isOfItems } : undefined;
  }
  if (node.type === "ForOfStatement") {
    const names = [...declaredBy(node.left), ...namesInPattern(node.left)];
    return { names, value: node.right, isOfItems: true };
  }
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return undefined;
  const parameters = node.arguments.flatMap((each) => isFunction(each) ? each.params : []);
  return { names: parameters.flatMap(namesInPattern), value: node.callee.object, isOfItems: true };
}

const isPart = (value: Node): boolean =>
  value.type === "MemberExpression" || /^(?:at|find\w*|get)$/.test(calledName(value) ?? "");

/** The variables whose contents may change, as `list`'s do in `for (const item of list) item.y++`. */
export const namesFilledBy: (node: Node) => ReadonlySet<string> = memoised((node) => {
  const nodes = nodesIn(node), aliases = nodes.map(aliasAt).filter((each) => each !== undefined);
  /** For each, whether the change reaches its items. */
  const filled = new Map<string, boolean>();
  function fill(value: Node, isDeep: boolean): void {
    if (value.type === "MemberExpression") return fill(value.object, true);
    // Anything else may be a copy, which shares only its items.
    if (value.type !== "Identifier" && !isDeep && !isPart(value)) return;
    const reachesItems = isDeep || isPart(value);
    for (const name of freeNames(value)) {
      if (filled.get(name) || filled.get(name) === reachesItems) continue;
      filled.set(name, reachesItems);
      for (const { names, value, isOfItems } of aliases) {
        if (names.includes(name)) fill(value, reachesItems || isOfItems);
      }
    }
  }
  for (const object of nodes.flatMap(objectsChangedAt)) fill(object, false);
  return new Set(filled.keys());
}, new WeakMap());
