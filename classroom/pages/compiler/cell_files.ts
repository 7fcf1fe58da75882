// Each cell is a module, with a heading that brings in the names of the others. So a name can be
// declared again in another cell, and a brace left open spoils no other.
import ts from "typescript";
import type { CodeCell } from "./protocol.ts";

export const LESSON = "/lesson.d.ts";

interface Declared {
  readonly name: string;
  readonly kind: "let" | "const" | "function" | "other" | "imported";
  readonly isExported: boolean;
}

export interface CellFile {
  readonly path: string;
  readonly text: string;
  /** Where the cell's own text begins. */
  readonly start: number;
}

function namesIn(name: ts.BindingName): string[] {
  return ts.isIdentifier(name)
    ? [name.text]
    : name.elements.flatMap((each) => ts.isBindingElement(each) ? namesIn(each.name) : []);
}

function declaredBy(node: ts.Statement): Declared[] {
  const isExported = ts.canHaveModifiers(node) &&
    !!ts.getModifiers(node)?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);
  const as = (kind: Declared["kind"], names: string[]): Declared[] =>
    names.filter(Boolean).map((name) => ({ name, kind, isExported }));
  if (ts.isVariableStatement(node)) {
    const { flags, declarations } = node.declarationList;
    return declarations.flatMap(({ name, initializer }) => {
      const constant = initializer && ts.isFunctionLike(initializer) ? "function" : "const";
      return as(flags & ts.NodeFlags.Const ? constant : "let", namesIn(name));
    });
  }
  if (ts.isImportDeclaration(node)) {
    const bindings = node.importClause?.namedBindings;
    const imported = !bindings ? [] : "elements" in bindings ? bindings.elements : [bindings];
    return as("imported", imported.map(({ name }) => name.text));
  }
  const { name } = node as ts.DeclarationStatement;
  if (!name || node.flags & ts.NodeFlags.GlobalAugmentation) return [];
  return as(ts.isFunctionDeclaration(node) ? "function" : "other", [name.text]);
}

let known = new Map<string, Declared[]>();

function declarationsIn(source: string): Declared[] {
  return known.get(source) ??
    ts.createSourceFile("cell.ts", source, ts.ScriptTarget.Latest).statements.flatMap(declaredBy);
}

/** An import cannot be assigned to, and the complaint about that would speak of imports. */
function borrowing({ name, kind }: Declared, path: string): string {
  return kind === "let" || kind === "const"
    ? `declare ${kind} ${name}: typeof import("${path}").${name};`
    : `import { ${name} } from "${path}";`;
}

/** By the id of their cell. As when they run, a function is the last one, and anything else the nearest above. */
export function cellFiles(cells: readonly CodeCell[], lesson: string): Map<string, CellFile> {
  const modules = [
    { path: LESSON, source: lesson },
    ...cells.map(({ id, source }) => ({ path: `/cell-${encodeURIComponent(id)}.ts`, source })),
  ].map((each) => ({ ...each, declared: declarationsIn(each.source) }));
  known = new Map(modules.map(({ source, declared }) => [source, declared]));
  const offers = modules.flatMap(({ path, declared }, place) =>
    declared.filter(({ kind }) => kind !== "imported").map((each) => ({ ...each, path, place }))
  );

  return new Map(cells.map(({ id, source }, index) => {
    const place = index + 1, { path, declared } = modules[place];
    const borrowed = new Map<string, (typeof offers)[number]>();
    for (const offer of offers) {
      const before = borrowed.get(offer.name);
      const replaces = !before || before.place > place || offer.place < place ||
        (before.kind === "function" && offer.kind === "function");
      if (replaces) borrowed.set(offer.name, offer);
    }
    for (const { name } of declared) borrowed.delete(name);
    const lent = declared.filter(({ isExported }) => !isExported).map(({ name }) => name);
    const heading = [...borrowed.values()].map((each) => borrowing(each, each.path)).join("") +
      `export { ${[...new Set(lent)]} };\n`;
    return [id, { path, text: heading + source, start: heading.length }];
  }));
}
