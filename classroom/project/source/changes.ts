import { childrenOf, type Node } from "./syntax.ts";
import { namesInPattern } from "./scopes.ts";

const CHANGING_METHODS = ["push", "unshift", "set", "add", "sort", "reverse", "fill", "splice"];

/** The variables that a statement fills in, as `table["777"] = 100` or `list.push(1)` do. */
export function namesChangedBy(node: Node): string[] {
  const rootOf = (target: Node): string[] =>
    target.type === "MemberExpression" ? rootOf(target.object) : namesInPattern(target);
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
