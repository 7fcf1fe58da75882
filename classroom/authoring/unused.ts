// Takes out of a copy's modules the imports and constants that served only what was dropped.
import { nodesIn, parseStatements, textOf, unexported } from "../project/source/syntax.ts";
import { declaredBy } from "../project/source/scopes.ts";
import { importLine } from "./copied_module.ts";
import type { Texts } from "./scaffold.ts";

function pruned(source: string, importedElsewhere: ReadonlySet<string>): string {
  const statements = parseStatements(source);
  const names = statements.filter(({ type }) => type !== "ImportDeclaration")
    .flatMap((each) => nodesIn(each)).flatMap((node) =>
      node.type === "Identifier" ? node.name : []
    );
  return statements.reduceRight((text, node) => {
    if (node.type === "ImportDeclaration") {
      const kept = node.specifiers.filter(({ local }) => names.includes(local.name));
      if (kept.length === node.specifiers.length) return text;
      const line = importLine(kept.map((each) => [textOf(each, source)]), node.source.value);
      return text.slice(0, node.start!) + line + text.slice(node.end! + (line ? 0 : 1));
    }
    const [name] = declaredBy(unexported(node));
    const isUsed = !name || names.indexOf(name) < names.lastIndexOf(name) ||
      (node !== unexported(node) && importedElsewhere.has(name)) ||
      declaredBy(unexported(node)).length > 1;
    const start = node.leadingComments?.at(-1)?.start ?? node.start!;
    return isUsed ? text : text.slice(0, start) + text.slice(node.end! + 1);
  }, source).replace(/\n{3,}/g, "\n\n").replace(/\n+$/, "\n");
}

export function withoutUnused(modules: Texts): Texts {
  const imported = new Set(
    Object.values(modules).flatMap(parseStatements).flatMap((node) =>
      node.type === "ImportDeclaration" ? node.specifiers.map(({ local }) => local.name) : []
    ),
  );
  const next = Object.entries(modules).map(([path, text]) => [path, pruned(text, imported)]);
  return next.every(([path, text]) => text === modules[path])
    ? modules
    : withoutUnused(Object.fromEntries(next));
}
