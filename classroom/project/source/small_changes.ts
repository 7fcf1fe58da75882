// The small changes that make wrong versions of some code: another operator, number or truth value.
import { replaced, type Replacement } from "./patches.ts";
import { type Node, nodesIn, tokenAfter } from "./syntax.ts";

const OTHER_OPERATOR: Readonly<Record<string, string>> = {
  "<": "<=",
  "<=": "<",
  ">": ">=",
  ">=": ">",
  "===": "!==",
  "!==": "===",
  "==": "!=",
  "!=": "==",
  "&&": "||",
  "||": "&&",
  "+": "-",
  "-": "+",
  "*": "/",
  "/": "*",
  "%": "*",
  "**": "*",
  "+=": "-=",
  "-=": "+=",
  "*=": "/=",
};

export type Operation = Extract<Node, { operator: string; left: unknown }>;

export function withOperator(node: Operation, source: string, operator: string): Replacement {
  const start = tokenAfter(node.left, source);
  return [start, start + node.operator.length, operator];
}

export function smallChangeTo(node: Node, source: string): Replacement | undefined {
  if (node.type === "NumericLiteral") return replaced(node, String(node.value + 1));
  if (node.type === "BooleanLiteral") return replaced(node, String(!node.value));
  if ("operator" in node && "left" in node && node.operator in OTHER_OPERATOR) {
    return withOperator(node, source, OTHER_OPERATOR[node.operator]);
  }
}

/** Those of a node and of all that it holds, types apart. */
export function smallChangesIn(root: Node, source: string): Replacement[] {
  return nodesIn(root, ({ type }) => type !== "TSTypeAnnotation")
    .map((node) => smallChangeTo(node, source)).filter((change) => change !== undefined);
}
