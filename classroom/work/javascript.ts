// Turns one of a pupil's statements into JavaScript, on the same lines.
import { type Patch, patched, replaced } from "../project/source/patches.ts";
import { declaredBy, fieldOrLabelIn } from "../project/source/scopes.ts";
import {
  type Node,
  nodesIn,
  parseStatements,
  rewrite,
  type Statement,
  stripTypes,
  textOf,
  unexported,
} from "../project/source/syntax.ts";

export type Renames = ReadonlyMap<string, string>;

/** Inner variables of the same name are renamed too, which changes nothing. Fields are not. */
export function renamedText(root: Node, source: string, renames?: Renames): string {
  if (!renames?.size) return textOf(root, source);
  const nodes = nodesIn(root), fields = new Set(nodes.map(fieldOrLabelIn));
  const shorthands = new Set(nodes.map((node) => Object(node).shorthand && node.start));
  const patches = nodes.flatMap((node): Patch[] => {
    if (node.type !== "Identifier" || fields.has(node) || !renames.has(node.name)) return [];
    const { name, start } = node, field = shorthands.has(start) ? `${name}: ` : "";
    return [replaced({ start, end: start! + name.length }, field + renames.get(name))];
  });
  return patched(source, patches, root);
}

/** The type stripper drops namespaces, values and all. */
function withoutNamespaces(code: string): string {
  return parseStatements(code).map((statement) =>
    rewrite(statement, code, (node, print) => {
      if (node.type !== "TSModuleDeclaration") return undefined;
      if (node.declare) return "";
      const name = print(node.id), body = node.body!;
      const inner: Statement[] = body.type === "TSModuleBlock" ? body.body : [body];
      const shared = inner.filter((each) => each !== unexported(each) || each === node.body)
        .flatMap((each) => declaredBy(unexported(each)))
        .map((each) =>
          `get ${each}() { return ${each}; }, set ${each}(__value) { ${each} = __value; }`
        );
      const fields = `Object.getOwnPropertyDescriptors({ ${shared.join(", ")} })`;
      return `var ${name} = ${name} ?? {}; (() => { ${
        inner.map((each) => print(unexported(each))).join(";\n")
      }\nObject.defineProperties(${name}, ${fields}); })();`;
    })
  ).join("\n");
}

/** It ends with a semicolon, so that the next statement cannot be read as its continuation. */
export function javascriptOf(node: Node, source: string, renames?: Renames): string {
  const text = renamedText(node, source, renames);
  const code = stripTypes(node.type === "TSModuleDeclaration" ? withoutNamespaces(text) : text);
  return node.type === "FunctionDeclaration" || code.endsWith(";") ? code : `${code};`;
}

/** Compiling runs nothing. It finds the errors that the parser lets through, such as a stray `break`. */
export function compileError(
  { javascript, isScript }: { javascript(): string; isScript?: boolean },
): string | undefined {
  try {
    // A cell may `await` outside any function.
    new Function(`${isScript ? "" : '"use strict";'}async () => {${javascript()}\n}`);
  } catch (error) {
    return (error as Error).message;
  }
}
