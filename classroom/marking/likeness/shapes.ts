// What is left of a function once names, comments, layout and easy rewrites are taken away.
import { exerciseNamed, isNameOf } from "../../project/names.ts";
import type { Exercise, Project } from "../../project/types.ts";
import { childrenOf, type Node, parseStatements, unexported } from "../../project/source/syntax.ts";
import { declaredBy } from "../../project/source/scopes.ts";

/** Code is compared as runs of this many tokens. */
const RUN_LENGTH = 5;
/** A longer text is a message, which is the first thing that a copier rewords. */
const LONGEST_VALUE = 4;

/** The hash of each run. */
export type Shape = ReadonlySet<number>;

type Part = Node | string | null | undefined;

/** Two ways to write one thing give the same parts. */
function partsOf(node: Node): readonly Part[] {
  switch (node.type) {
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return ["function", node.body.type === "BlockStatement" ? null : "return", node.body];
    case "ReturnStatement":
      return ["return", node.argument];
    case "BlockStatement":
    case "ExpressionStatement":
    case "VariableDeclaration":
    case "TSAsExpression":
    case "TSNonNullExpression":
      return childrenOf(node);
    case "VariableDeclarator":
      return node.init?.type.includes("Function") ? [node.init] : ["let", node.init];
    case "ForStatement":
      return [node.init, "loop", node.test, node.body, node.update];
    case "WhileStatement":
    case "DoWhileStatement":
      return ["loop", node.test, node.body];
    case "UpdateExpression":
      return ["=", node.argument, node.operator[0], node.argument, "1"];
    case "AssignmentExpression":
      return node.operator === "="
        ? ["=", node.left, node.right]
        : ["=", node.left, node.operator.slice(0, -1), node.left, node.right];
    case "BinaryExpression":
    case "LogicalExpression":
      return node.operator === ">" || node.operator === ">="
        ? [node.operator.replace(">", "<"), node.right, node.left]
        : [node.operator.replace(/^([=!]=)=$/, "$1"), node.left, node.right];
    case "UnaryExpression":
      return [node.operator, node.argument];
    case "MemberExpression":
      return !node.computed && node.property.type === "Identifier"
        ? [`.${node.property.name}`, node.object]
        : ["[]", node.object, node.property];
    case "Identifier":
      return ["name"];
    case "NumericLiteral":
    case "BooleanLiteral":
      return [String(node.value)];
    case "StringLiteral":
      return [node.value.length > LONGEST_VALUE ? "text" : `"${node.value}`];
    case "TemplateLiteral":
      return ["text", ...node.expressions];
    default:
      return node.type.startsWith("TS") ? [] : [node.type, ...childrenOf(node)];
  }
}

function tokensOf(part: Part, tokens: string[] = []): string[] {
  if (typeof part === "string") tokens.push(part);
  else if (part) { for (const each of partsOf(part)) tokensOf(each, tokens); }
  return tokens;
}

function hashOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  }
  return hash;
}

/** Each statement apart, so that their order does not matter. Other exercises are left out. */
function statementsOf(project: Project, exercise: Exercise, code: string): string[][] {
  try {
    return parseStatements(code).map(unexported)
      .filter((node) =>
        declaredBy(node).every((name) => !exerciseNamed(project, name) || isNameOf(exercise, name))
      )
      .map((node) => tokensOf(node));
  } catch {
    // Code with a syntax error is copied too. Its words and signs are all that there is to compare.
    return [code.replace(/\/\*[^]*?(?:\*\/|$)/g, "").match(/\d+|\p{L}[\p{L}\d_]*|\S/gu) ?? []]
      .map((tokens) => tokens.map((token) => /^\p{L}/u.test(token) ? "name" : token));
  }
}

export function shapeOf(project: Project, exercise: Exercise, code: string): Shape {
  const runs = new Set<number>();
  const seed = hashOf(exercise.name);
  for (const tokens of statementsOf(project, exercise, code)) {
    const hashes = tokens.map(hashOf);
    for (let end = RUN_LENGTH; end <= hashes.length; end++) {
      let run = seed;
      for (let at = end - RUN_LENGTH; at < end; at++) {
        run = Math.imul(run, 1000003) + hashes[at] | 0;
      }
      runs.add(run);
    }
  }
  return runs;
}

/** From 0, nothing in common, to 1. */
export function closeness(a: Shape, b: Shape): number {
  let shared = 0;
  for (const run of a) if (b.has(run)) shared++;
  return shared && 2 * shared / (a.size + b.size);
}
