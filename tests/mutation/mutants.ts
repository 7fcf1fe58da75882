// Makes the mutants of one source file. Each is the file with one small change.
import { childrenOf, parseStatements, textOf } from "../../classroom/project/source/syntax.ts";

const SWAPS = {
  "<": "<=",
  "<=": "<",
  ">": ">=",
  ">=": ">",
  "===": "!==",
  "!==": "===",
  "+": "-",
  "-": "+",
  "*": "/",
  "/": "*",
  "%": "*",
  "**": "*",
  "+=": "-=",
  "-=": "+=",
  "*=": "/=",
  "&&": "||",
  "||": "&&",
};

/** The change to make to a node, if any, as `[start, end, replacement]`. */
function changeOf(node, source) {
  switch (node.type) {
    case "AssignmentExpression":
    case "BinaryExpression":
    case "LogicalExpression": {
      const start = source.indexOf(node.operator, node.left.end);
      return SWAPS[node.operator] && [start, start + node.operator.length, SWAPS[node.operator]];
    }
    case "BooleanLiteral":
      return [node.start, node.end, String(!node.value)];
    case "NumericLiteral":
      return [node.start, node.end, String(node.value + 1)];
    case "UnaryExpression":
      return node.operator === "!" && [node.start, node.start + 1, ""];
    case "ExpressionStatement":
      return /^check\w*\(/.test(textOf(node, source)) && [node.start, node.end, ";"];
  }
}

function changesIn(node, source) {
  if (node.type === "TSLiteralType") return [];
  const change = changeOf(node, source);
  const below = childrenOf(node).flatMap((child) => changesIn(child, source));
  return change ? [change, ...below] : below;
}

/**
 * A mutant's `name` is its line with the change marked, as in `if (a «< → <=» b) {`, so it holds
 * when lines move. A name that comes again in the file ends in `#2`, `#3` and so on.
 */
export function mutantsOf(source) {
  const seen = new Map();
  const changes = parseStatements(source).flatMap((statement) => changesIn(statement, source));
  return changes.map(([start, end, replacement]) => {
    const [before, after] = [source.slice(0, start), source.slice(end)];
    const lines = before.split("\n");
    const text = `${lines.at(-1)}«${source.slice(start, end)} → ${replacement}»${
      after.split("\n")[0]
    }`.replace(/\s+/g, " ").trim();
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return {
      name: seen.get(text) > 1 ? `${text} #${seen.get(text)}` : text,
      line: lines.length,
      source: before + replacement + after,
    };
  });
}
