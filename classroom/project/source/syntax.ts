// The only file that knows the parser and the type stripper.
import { parse } from "@babel/parser";
import type { BlockStatement, Function as FunctionNode, Loop, Node, Statement } from "@babel/types";
import { transform } from "sucrase";
import { type Patch, patched, replaced } from "./patches.ts";

export type { FunctionNode, Node, Statement };

/** Throws an error with a `pos` at the first real syntax error. */
export function parseStatements(source: string): Statement[] {
  const { program, errors } = parse(source, {
    sourceType: "module",
    strictMode: false,
    errorRecovery: true,
    allowReturnOutsideFunction: true,
    plugins: ["typescript"],
  });
  // `f(x: number)` would run once its type is erased, and no other tool takes it.
  const misplaced = errors?.find(({ reasonCode }) => reasonCode === "UnexpectedTypeAnnotation");
  if (misplaced) throw misplaced;
  return program.body;
}

export interface ParserError {
  /** The position in the source. */
  readonly at: number;
  /** Babel's name for it, such as "MissingSemicolon". */
  readonly reason: string;
}

/**
 * "loosely" passes over all that `parseStatements` does. "strictly" also refuses what a module may
 * not hold.
 */
export function firstSyntaxError(
  source: string,
  how?: "loosely" | "strictly",
): ParserError | undefined {
  try {
    parse(source, {
      sourceType: "module",
      strictMode: how === "strictly",
      errorRecovery: how === "loosely",
      allowReturnOutsideFunction: how === "loosely",
      allowUndeclaredExports: true,
      plugins: ["typescript"],
    });
  } catch (error) {
    const { pos = 0, reasonCode = "" } = error as { pos?: number; reasonCode?: string };
    return { at: pos, reason: reasonCode };
  }
}

export function stripTypes(source: string): string {
  return transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
}

/** A module as the body of a function of `exports` and `require`. Its lines stay where they are. */
export function toCommonJs(source: string): string {
  return transform(source, { transforms: ["typescript", "imports"], disableESTransforms: true })
    .code;
}

function isNode(value: unknown): value is Node {
  const type = typeof value === "object" && (value as Node | null)?.type;
  return typeof type === "string" && !type.startsWith("Comment");
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  if (node.type === "Identifier" && !node.typeAnnotation) return children;
  for (const key in node) {
    const value: unknown = node[key as keyof Node];
    if (typeof value !== "object" || key === "loc") continue;
    if (isNode(value)) children.push(value);
    else if (Array.isArray(value)) {
      for (const item of value) if (isNode(item)) children.push(item);
    }
  }
  return children.length > 1 ? children.sort((a, b) => a.start! - b.start!) : children;
}

export function textOf(node: Node, source: string): string {
  return source.slice(node.start!, node.end!);
}

/** A node and all that it holds, parents first, in the order written. */
export function nodesIn(root: Node, enters?: (node: Node) => boolean): Node[] {
  const nodes: Node[] = [], waiting = [root];
  while (waiting.length > 0) {
    const node = waiting.pop()!;
    if (enters && !enters(node)) continue;
    nodes.push(node);
    for (const child of childrenOf(node).reverse()) waiting.push(child);
  }
  return nodes;
}

/** The statements of a block, or else the one that stands in its place. */
export function statementsIn(node: Node | null | undefined): Node[] {
  return node?.type === "BlockStatement" ? node.body : node ? [node] : [];
}

export function isLoop(node: Node): node is Loop {
  return /^(?:While|DoWhile|For\w*)Statement$/.test(node.type);
}

export function isFunction(node: Node): node is FunctionNode {
  return /^(?:(?:Arrow)?Function(?:Declaration|Expression)|(?:Object|Class(?:Private)?)Method)$/
    .test(node.type);
}

export function isComparison(node: Node): node is Node & { type: "BinaryExpression" } {
  return node.type === "BinaryExpression" && /^(?:[<>]=?|[=!]==?)$/.test(node.operator);
}

/** `push` for `a.push(x)`, and `f` for `f(x)`. */
export function calledName(node: Node): string | undefined {
  if (node.type !== "CallExpression") return undefined;
  const named = node.callee.type === "MemberExpression" ? node.callee.property : node.callee;
  return named.type === "Identifier" ? named.name : undefined;
}

/** What lies between a block's braces, after any "use strict", which counts only if it stays first. */
export function insideOf(
  { start, end, directives }: BlockStatement,
): { start: number; end: number } {
  return { start: directives.at(-1)?.end ?? start! + 1, end: end! - 1 };
}

const BRACKETS_AND_COMMENTS = /(?:[\s)]|\/\*[^]*?\*\/|\/\/.*)*/y;

/** Where the operator, the dot or the square bracket that follows an expression stands. */
export function tokenAfter({ end }: Node, source: string): number {
  BRACKETS_AND_COMMENTS.lastIndex = end!;
  return end! + BRACKETS_AND_COMMENTS.exec(source)![0].length;
}

/**
 * For translating code: gives a node's text, in which the nodes for which `replace` gives a text are
 * replaced. That text may hold other nodes, translated in their turn by `print`.
 */
export function rewrite(
  root: Node,
  source: string,
  replace: (node: Node, print: (node: Node) => string) => string | undefined,
): string {
  const print = (node: Node): string => rewrite(node, source, replace);
  const patches: Patch[] = [];
  let done = 0;
  nodesIn(root, (node) => {
    if (node.start! < done) return false; // `{ a }` has the same name twice.
    const text = replace(node, print);
    if (text !== undefined) patches.push(replaced(node, text)), done = node.end!;
    return text === undefined;
  });
  return patched(source, patches, root);
}

/** A statement without its `export`. */
export function unexported(statement: Statement): Node {
  const isExport = statement.type === "ExportNamedDeclaration" ||
    statement.type === "ExportDefaultDeclaration";
  return (isExport ? statement.declaration : undefined) ?? statement;
}

/** The function that a statement declares, with `function` or as a constant, or a class's method. */
export function functionIn(node: Node): FunctionNode | undefined {
  if (/^(?:FunctionDeclaration|Class(?:Private)?Method)$/.test(node.type)) {
    return node as FunctionNode;
  }
  const isSingle = node.type === "VariableDeclaration" && node.declarations.length === 1;
  const isField = node.type === "ClassProperty" || node.type === "ClassPrivateProperty";
  const value = isSingle ? node.declarations[0].init : isField ? node.value : undefined;
  return value?.type === "ArrowFunctionExpression" || value?.type === "FunctionExpression"
    ? value
    : undefined;
}

/** The names of the types that a node mentions. */
export function typeNamesIn(node: Node): string[] {
  const named = node.type === "TSTypeReference"
    ? node.typeName
    : node.type === "TSExpressionWithTypeArguments"
    ? node.expression
    : undefined;
  const inner = childrenOf(node).flatMap(typeNamesIn);
  return named?.type === "Identifier" ? [named.name, ...inner] : inner;
}

/** The doc comments right above a statement, with their slashes and stars. */
export function docCommentsOf({ leadingComments }: Node): string[] {
  return (leadingComments ?? [])
    .filter(({ type, value }) => type === "CommentBlock" && value.startsWith("*"))
    .map(({ value }) => `/*${value}*/`);
}

/** Each declaration of some code, with `export` before it. */
export function exportedCode(code: string): string {
  const declarations = parseStatements(code).filter(({ type }) =>
    !/Statement$|^Import|^Export/.test(type)
  );
  return patched(code, declarations.map(({ start }) => [start!, start!, "export "]));
}
