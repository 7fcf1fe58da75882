// Rewrites `project.ts`, an exercise's file or a module of theirs for a copy of its project.
import { folderOf, joinPath, nameOf } from "../project/loading/files.ts";
import { nameIn } from "../project/names.ts";
import type { Project } from "../project/types.ts";
import { nameOfNode, translateName, visibleParameters } from "../project/source/dialect.ts";
import { declarationOf } from "../project/source/model.ts";
import { type Node, nodesIn, parseStatements, rewrite, textOf } from "../project/source/syntax.ts";
import type { Language } from "../../games/language.ts";
import { holdsEdits, keyOf } from "./findings.ts";

export interface Copy {
  readonly project: Project;
  readonly language: Language;
  readonly stem: string;
  /** The documented file. */
  readonly main: string;
  /** What that file calls one of our values, if it has it. */
  nameInMain(name: string): string | undefined;
}

export const OTHER_RULES = "other_rules.ts";

/** What the doc comments and the lesson now say, and what a copy does not have. */
const DROPPED = ["fr", "points", "bonus", "title", "french", "hasGame", "isOpen", "helpUpTo"];
const DROPPED_ANYWHERE = ["hints", "details"];
const GAP = "\0";
/** An escape, a quoted text, a field, or else a name. */
const TOKEN = /\\.|"[^"]*"|(?<!\.\.)\.\w+|([A-Za-z_]\w*)/g;

export function pathInCopy({ packed }: Project, path: string): string {
  const inner = path.slice(packed.entry.length + 1);
  return inner === "project.ts" || inner.includes("/") ? inner : `support/${inner}`;
}

function specifierOf(from: string, to: string): string {
  if (folderOf(from) === folderOf(to)) return `./${nameOf(to)}`;
  return `${folderOf(from) === "" ? "." : ".."}/${to}`;
}

export function importLine(names: readonly (readonly string[])[], from: string): string {
  const list = names.map(([there, here = there]) => there === here ? here : `${there} as ${here}`);
  return list.length > 0 ? `import { ${list.join(", ")} } from "${from}";` : "";
}

/** Edits are made on solutions, so they take the words of the exercises that this module serves. */
function editTranslator({ project, language }: Copy, path: string): (code: string) => string {
  const { files } = project.packed;
  const texts = Object.values(files).filter((text) => text.includes(`/${nameOf(path)}"`));
  const served = project.exercises.filter(({ name }) =>
    [files[path], ...texts].some((text) => text.includes(`name: "${name}"`))
  );
  const translate = (name: string): string =>
    served.map((each) =>
      translateName({ project, language, within: declarationOf(project, each.name) }, name)
    ).find((word) => word !== name) ?? name;
  return (code) => code.replace(TOKEN, (token, name) => name ? translate(name) : token);
}

export function copiedModule(copy: Copy, path: string): string {
  const { project, language, stem, main, nameInMain } = copy;
  const source = project.packed.files[path];
  const statements = parseStatements(source);
  const here = pathInCopy(project, path);
  const nodes = statements.flatMap((each) => nodesIn(each));
  const inEdits = new Set(nodes.filter(holdsEdits).flatMap((each) => nodesIn(each)));
  const spec = statements.filter(({ type }) => type === "ExportDefaultDeclaration")
    .flatMap((each) => nodesIn(each)).find((each) => each.type === "ObjectExpression");
  const own: Record<string, unknown> = { id: stem, fileName: stem, rules: [main] };
  const translateEdit = editTranslator(copy, path);
  const fromMain = new Set<string>();

  function imports(node: Node & { type: "ImportDeclaration" }): string | undefined {
    if (!node.source.value.startsWith(".")) return undefined;
    const target = joinPath(folderOf(path), node.source.value);
    const written = (specifier: Node): string[] => [
      (node.importKind === "type" ? "type " : "") + textOf(specifier, source),
    ];
    const line = (names: string[][], to: string) => importLine(names, specifierOf(here, to));
    if (target.startsWith(`${project.packed.entry}/`)) {
      return line(node.specifiers.map(written), pathInCopy(project, target));
    }
    const names = node.specifiers.map(({ local }) => local.name).filter(nameInMain);
    for (const name of names) fromMain.add(name);
    const others = node.specifiers.filter(({ local }) => !names.includes(local.name));
    return [
      line(names.map((name) => [nameInMain(name)!, name]), main),
      line(others.map(written), `support/${OTHER_RULES}`),
    ].filter(Boolean).join("\n");
  }

  function call(node: Node & { type: "CallExpression" }, print: (node: Node) => string) {
    const name = nameOfNode(node.callee);
    const args = node.arguments.map(print);
    if (name === "nameOf" && node.arguments[0].type !== "StringLiteral" && language === "fr") {
      return `nameOf(Object(${JSON.stringify(project.supplied)})[${args[0]}])`;
    }
    // The copy's functions draw with `Math.random`, which is seeded while cases are made.
    const arity = fromMain.has(name)
      ? visibleParameters(declarationOf(project, name))?.length
      : NaN;
    return args.length > arity! ? `${name}(${args.slice(0, arity).join(", ")})` : undefined;
  }

  const file = { type: "Program", body: statements, start: 0, end: source.length } as Node;
  return rewrite(file, source, (node, print) => {
    const key = keyOf(node);
    const isOfSpec = spec?.properties.some((each) => each === node);
    if (DROPPED_ANYWHERE.includes(key) || (isOfSpec && DROPPED.includes(key))) return GAP;
    if (isOfSpec && here === "project.ts" && Object.hasOwn(own, key)) {
      return `${key}: ${JSON.stringify(own[key])}`;
    }
    switch (node.type) {
      case "ImportDeclaration":
        return imports(node);
      case "CallExpression":
        return call(node, print);
      case "RegExpLiteral":
        return inEdits.has(node) ? `/${translateEdit(node.pattern)}/${node.flags}` : undefined;
      case "StringLiteral": {
        const text = inEdits.has(node)
          ? translateEdit(node.value)
          : nameIn(project, node.value, language) ?? node.value;
        return text === node.value ? undefined : JSON.stringify(text);
      }
    }
  }).replace(new RegExp(`\\s*${GAP},?`, "g"), "");
}
