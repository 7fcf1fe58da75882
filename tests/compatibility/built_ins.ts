// The built-ins and the DOM that the source uses, held to MDN's tables. The compiler says which
// `map` or `size` each one is.
import { relative } from "node:path";
import ts from "typescript";
import { ROOT } from "../support/processes.ts";
import { featureAt, type Gap, gapsAt } from "./tables.ts";

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
  lib: ["lib.esnext.d.ts", "lib.dom.d.ts"],
  types: [],
  jsx: ts.JsxEmit.ReactJSX,
  jsxImportSource: "preact",
  allowImportingTsExtensions: true,
  noEmit: true,
  paths: {
    "@recre/kit": [`${ROOT}classroom/project/kit.ts`],
    "*": [`${ROOT}tests/node_modules/*`],
  },
};

/** MDN's name for one of the compiler's interfaces. */
const tableName = (name: string): string =>
  name.replace(/^Readonly|Constructor$/g, "").replace(/^IteratorObject$/, "Iterator");

/** The name of the interface, namespace or class that declares something. */
function ownerOf({ parent }: ts.Node): string | undefined {
  const owner = ts.findAncestor(
    parent,
    (node) =>
      ts.isInterfaceDeclaration(node) || ts.isModuleDeclaration(node) ||
      ts.isVariableDeclaration(node) || ts.isClassDeclaration(node),
  );
  const name = owner && (owner as ts.NamedDeclaration).name!.getText();
  return name === "global" ? undefined : name;
}

/** The type before the dot, and those that it extends. MDN lists a mixin's members under these. */
function receiversOf(node: ts.Node, checker: ts.TypeChecker): string[] {
  function lineOf(type: ts.Type): string[] {
    const bases = type.isClassOrInterface() ? checker.getBaseTypes(type) : [];
    const parts = type.isUnionOrIntersection() ? type.types : bases;
    return [...type.symbol ? [type.symbol.name] : [], ...parts.flatMap(lineOf)];
  }
  const { parent } = node;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
  return isMember ? lineOf(checker.getTypeAtLocation(parent.expression)) : [];
}

function symbolAt(node: ts.Identifier, checker: ts.TypeChecker): ts.Symbol | undefined {
  const { parent } = node;
  const isTakenApart = ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent) &&
    (parent.propertyName ?? parent.name) === node;
  if (isTakenApart) return checker.getTypeAtLocation(parent.parent).getProperty(node.text);
  return checker.getSymbolAtLocation(node);
}

function featureOf(node: ts.Identifier, program: ts.Program): string | undefined {
  const checker = program.getTypeChecker(), name = node.text;
  const declaration = symbolAt(node, checker)?.declarations
    ?.find((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  if (!declaration) return;
  const owner = ownerOf(declaration);
  const paths = owner
    ? [owner, ...receiversOf(node, checker)].map(tableName)
      .flatMap((each) => [`${each}.${name}`, `${each}.${name}_static`, `Intl.${each}.${name}`])
    : [name, `Window.${name}`];
  return paths.flatMap((path) => [`javascript.builtins.${path}`, `api.${path}`]).find(featureAt);
}

/** Each path is absolute. */
export function gapsInBuiltIns(paths: readonly string[]): Gap[] {
  const program = ts.createProgram(paths, OPTIONS), gaps: Gap[] = [];
  for (const path of paths) {
    const file = program.getSourceFile(path)!;
    file.forEachChild(function visit(node): void {
      if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
      const feature = ts.isIdentifier(node) && featureOf(node, program);
      if (feature) {
        const { line } = file.getLineAndCharacterOfPosition(node.getStart(file));
        gaps.push(...gapsAt(`${relative(ROOT, path)}:${line + 1}`, [feature]));
      }
      node.forEachChild(visit);
    });
  }
  return gaps;
}
