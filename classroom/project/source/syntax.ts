// The only file that knows the parser and the type stripper.
import { parse } from "@babel/parser";
import type { Function as FunctionNode, Node, Statement } from "@babel/types";
import { transform } from "sucrase";

export type { Node, Statement };

/** Throws an error with a `pos` at the first real syntax error. */
export function parseStatements(source: string): Statement[] {
  return parse(source, {
    sourceType: "module",
    strictMode: false,
    errorRecovery: true,
    allowReturnOutsideFunction: true,
    plugins: ["typescript"],
  }).program.body;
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
  for (const key in node) {
    const value: unknown = node[key as keyof Node];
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

type Print = (node: Node) => string;

/**
 * Prints a node as it was written, but for the nodes where `replace` gives a text. `replace` can
 * print other nodes, or print its own node `asWritten`.
 */
export function rewrite(
  root: Node,
  source: string,
  replace: (node: Node, print: Print, asWritten: () => string) => string | undefined,
): string {
  function print(node: Node): string {
    function asWritten(): string {
      let text = "";
      let position = node.start!;
      for (const child of childrenOf(node)) {
        if (child.start! < position) continue; // `{ a }` has the same node twice.
        text += source.slice(position, child.start!) + print(child);
        position = child.end!;
      }
      return text + source.slice(position, node.end!);
    }
    return replace(node, print, asWritten) ?? asWritten();
  }
  return print(root);
}

/** A statement without its `export`. */
export function unexported(statement: Statement): Node {
  const isExport = statement.type === "ExportNamedDeclaration" ||
    statement.type === "ExportDefaultDeclaration";
  return (isExport ? statement.declaration : undefined) ?? statement;
}

export function namesInPattern(pattern: Node | null | undefined): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "AssignmentPattern":
      return namesInPattern(pattern.left);
    case "RestElement":
      return namesInPattern(pattern.argument);
    case "ArrayPattern":
      return pattern.elements.flatMap(namesInPattern);
    case "ObjectPattern":
      return pattern.properties.flatMap((each) =>
        namesInPattern(each.type === "RestElement" ? each : each.value)
      );
    default:
      return [];
  }
}

/** The names of values that a statement declares. */
export function declaredBy(node: Node): string[] {
  if (node.type === "VariableDeclaration") {
    return node.declarations.flatMap(({ id }) => namesInPattern(id));
  }
  const isNamed = node.type === "FunctionDeclaration" || node.type === "ClassDeclaration" ||
    node.type === "TSEnumDeclaration" || node.type === "TSModuleDeclaration";
  return isNamed ? namesInPattern(node.id) : [];
}

/** The function that a statement declares, with `function` or as a constant. */
export function functionIn(node: Node): FunctionNode | undefined {
  if (node.type === "FunctionDeclaration") return node;
  const isSingle = node.type === "VariableDeclaration" && node.declarations.length === 1;
  const value = isSingle ? node.declarations[0].init : undefined;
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

/** The names that a node uses and does not declare itself. */
export function freeNames(node: Node): Set<string> {
  if (node.type === "Identifier") return new Set([node.name]);
  const hidden = "computed" in node && !node.computed
    ? ("key" in node ? node.key : node.property)
    : undefined;
  const declared = "params" in node && "body" in node
    ? (node.params as Node[]).flatMap(namesInPattern)
    : [];
  const names = new Set<string>();
  for (const child of childrenOf(node)) {
    if (child === hidden || child.type === "TSTypeAnnotation") continue;
    for (const name of freeNames(child)) names.add(name);
    declared.push(...declaredBy(child));
  }
  for (const name of declared) names.delete(name);
  return names;
}

/** The doc comment right above a statement, with its slashes and stars. */
export function docCommentOf(statement: Statement): string | undefined {
  const comment = statement.leadingComments?.findLast(({ type, value }) =>
    type === "CommentBlock" && value.startsWith("*")
  );
  return comment && `/*${comment.value}*/`;
}
