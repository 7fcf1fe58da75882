// Which names a piece of code declares, and which it takes from outside.
import {
  childrenOf,
  isFunction,
  type Node,
  type Statement,
  typeNamesIn,
  unexported,
} from "./syntax.ts";

export function namesInPattern(pattern: Node | null | undefined): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "AssignmentPattern":
      return namesInPattern(pattern.left);
    case "RestElement":
      return namesInPattern(pattern.argument);
    case "TSParameterProperty":
      return namesInPattern(pattern.parameter);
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

const isVar = (node: Node): boolean => node.type === "VariableDeclaration" && node.kind === "var";

/** The `var` statements of some code. They belong to the function around it, whatever their block. */
export function varsIn(node: Node): Node[] {
  if (isVar(node)) return [node];
  return /Statement$|^SwitchCase$|^CatchClause$/.test(node.type)
    ? childrenOf(node).flatMap(varsIn)
    : [];
}

export interface Binding {
  readonly name: string;
  /** The statement or the parameter that declares it. */
  readonly declaration: Node;
  /** It is neither a function's name nor a class's. */
  readonly isVariable: boolean;
}

export function bindingsBy(statement: Node): Binding[] {
  const isVariable = statement.type === "VariableDeclaration";
  return declaredBy(statement).map((name) => ({ name, declaration: statement, isVariable }));
}

const parameter = (declaration: Node): Binding[] =>
  namesInPattern(declaration).map((name) => ({ name, declaration, isVariable: true }));

/** The names that exist only inside a node. Most nodes have none. */
export function bindingsIn(scope: Node): Binding[] {
  if (isFunction(scope)) {
    const id = scope.type === "FunctionExpression" && scope.id;
    return [
      ...scope.params.flatMap(parameter),
      ...varsIn(scope.body).flatMap(bindingsBy),
      ...id ? [{ name: id.name, declaration: id, isVariable: false }] : [],
    ];
  }
  switch (scope.type) {
    case "CatchClause":
      return scope.param ? parameter(scope.param) : [];
    case "SwitchStatement":
      return scope.cases.flatMap(({ consequent }) => consequent)
        .filter((each) => !isVar(each)).flatMap(bindingsBy);
    case "BlockStatement":
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
      return childrenOf(scope).filter((each) => !isVar(each)).flatMap(bindingsBy);
    case "StaticBlock":
    case "TSModuleBlock":
      return scope.body.flatMap(bindingsBy);
    default:
      return [];
  }
}

/** The child that is written like a variable and is none: the name of a field, or a label. */
export function fieldOrLabelIn(node: Node): Node | null | undefined {
  if ("label" in node) return node.label;
  return "computed" in node && !node.computed
    ? "key" in node ? node.key : node.property
    : undefined;
}

/** The names that a node takes from around it. Those that it declares there are among them. */
export function freeNames(node: Node): Set<string> {
  if (node.type === "Identifier") return new Set([node.name]);
  const names = new Set<string>(), hidden = fieldOrLabelIn(node);
  for (const child of childrenOf(node)) {
    if (child === hidden || child.type === "TSTypeAnnotation") continue;
    if (child.type === "Identifier") names.add(child.name);
    else for (const name of freeNames(child)) names.add(name);
  }
  for (const { name } of bindingsIn(node)) names.delete(name);
  return names;
}

/** The values that a cell or an example uses, and neither declares nor imports. */
export function outerNames(statements: readonly Node[]): string[] {
  const code = statements.filter(({ type }) => !/^(?:Import|TSInterface|TSTypeAlias)/.test(type));
  const inner = statements.flatMap((each) =>
    each.type === "ImportDeclaration"
      ? each.specifiers.map(({ local }) => local.name)
      : [unexported(each as Statement), ...varsIn(each)].flatMap(declaredBy).concat(
        typeNamesIn(each),
      )
  );
  return [...new Set(code.flatMap((each) => [...freeNames(each)]))]
    .filter((name) => !inner.includes(name));
}
