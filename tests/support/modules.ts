// What each module imports and touches, read from its syntax tree.
import { parse } from "@babel/parser";
import { isReferenced, type Node, type TraversalAncestors, traverse } from "@babel/types";
import { posix } from "node:path";
import { sourcesIn } from "./sources.ts";

export interface Import {
  /** A path from the root, or else the name of a library. */
  readonly target: string;
  readonly isLocal: boolean;
  /** The file is read as data, and does not run. */
  readonly isText: boolean;
}

export interface Module {
  readonly path: string;
  readonly imports: readonly Import[];
  readonly usesDeno: boolean;
  /** Its names and strings, and none of its comments. */
  readonly words: readonly string[];
}

function textOf(node: Node | null | undefined): string | undefined {
  if (node?.type === "Identifier") return node.name;
  if (node?.type === "StringLiteral") return node.value;
  if (node?.type === "RegExpLiteral") return node.pattern;
  if (node?.type === "TemplateElement") return node.value.raw;
}

function specifierOf(node: Node): Node | null | undefined {
  if (node.type === "TSImportType") return node.argument;
  if (node.type === "CallExpression") {
    // A bundler turns what it could not resolve into `__require`.
    return /^(__)?require$/.test(textOf(node.callee) ?? "") ? node.arguments[0] : undefined;
  }
  return "source" in node ? node.source : undefined;
}

function importOf(path: string, node: Node): Import | undefined {
  const specifier = specifierOf(node);
  if (specifier?.type !== "StringLiteral") return;
  const isLocal = specifier.value.startsWith(".");
  const attributes = node.type === "ImportDeclaration" && node.attributes || [];
  return {
    target: isLocal ? posix.join(path, "..", specifier.value) : specifier.value,
    isLocal,
    isText: attributes.some(({ value }) => value.value === "text"),
  };
}

function isDeno(node: Node, ancestors: TraversalAncestors): boolean {
  if (node.type === "Identifier") {
    return node.name === "Deno" &&
      isReferenced(node, ancestors.at(-1)!.node, ancestors.at(-2)?.node);
  }
  return (node.type === "MemberExpression" || node.type === "OptionalMemberExpression") &&
    textOf(node.object) === "globalThis" && textOf(node.property) === "Deno";
}

export function readModule(path: string, source: string): Module {
  const tree = parse(source, {
    sourceType: "module",
    plugins: path.endsWith(".tsx") ? ["typescript", "jsx"] : ["typescript"],
    createImportExpressions: true,
  });
  const imports: Import[] = [], words: string[] = [];
  let usesDeno = false;
  traverse(tree, (node, ancestors) => {
    const imported = importOf(path, node), word = textOf(node);
    if (imported) imports.push(imported);
    if (word) words.push(word);
    usesDeno ||= isDeno(node, ancestors);
  });
  return { path, imports, usesDeno, words };
}

/** Throws rather than give a list in which no rule could be broken. */
export function modulesIn(folders: readonly string[], root?: string): Module[] {
  const modules = folders.flatMap((folder) => sourcesIn(folder, root))
    .map(([path, source]) => readModule(path, source));
  if (!modules.some(({ imports }) => imports.length > 0)) {
    throw new Error(`No import in ${folders.join(", ")}`);
  }
  return modules;
}

/** Whether a file is one of those that may touch Deno or `node:`. */
export function isHost(path: string): boolean {
  return /(^|\/)(main\.ts$|deno\/)|^classroom\/(commands|jupyter)\//.test(path);
}

/** Some of the circles, and at least one if there is any, each as "a -> b -> a". */
export function circlesIn(modules: readonly Module[]): string[] {
  const importsOf = new Map(modules.map(({ path, imports }) => [path, imports]));
  const finished = new Set<string>();
  const circles: string[] = [];
  function visit(path: string, trail: readonly string[]): void {
    if (trail.includes(path)) {
      circles.push([...trail.slice(trail.indexOf(path)), path].join(" -> "));
    } else if (!finished.has(path)) {
      for (const { target, isText } of importsOf.get(path) ?? []) {
        if (!isText) visit(target, [...trail, path]);
      }
      finished.add(path);
    }
  }
  for (const { path } of modules) visit(path, []);
  return circles;
}
