// Rewrites `project.ts`, an exercise's file or a module of theirs for a copy of its project.
import { folderOf, joinPath, nameOf } from "../project/loading/files.ts";
import { nameIn } from "../project/names.ts";
import type { Project } from "../project/types.ts";
import { nameOfNode, translateName, visibleParameters } from "../project/source/dialect.ts";
import { declarationOf } from "../project/source/model.ts";
import { type Node, nodesIn, parseStatements, rewrite, textOf } from "../project/source/syntax.ts";
import type { Language } from "../../games/language.ts";
import { keyOf } from "../project/source/members.ts";
import { holdsEdits } from "./findings.ts";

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
/** Stands for a dropped field, until its comma and its line can go too. */
const GAP = "\0";
/** An escape, a quoted text, a spread, a field, or else a name. */
const TOKEN = /\\.|"[^"]*"|\.{3}|\.\w+|([A-Za-z_]\w*)/g;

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

/** One module that is being copied. */
interface Module extends Copy {
  readonly path: string;
  readonly source: string;
  readonly statements: readonly Node[];
}

/** One kind of change. It gives a node's new text, or nothing if the node is not its concern. */
type Change = (node: Node, print: (node: Node) => string) => string | undefined;

/** The copy has its own id and rules, and says in its doc comments what some fields said. */
function changeFields({ project, path, statements, stem, main }: Module): Change {
  const exported = statements.filter(({ type }) => type === "ExportDefaultDeclaration")
    .flatMap((each) => nodesIn(each)).find((each) => each.type === "ObjectExpression");
  const ownValues: Record<string, unknown> = pathInCopy(project, path) === "project.ts"
    ? { id: stem, fileName: stem, rules: [main] }
    : {};
  return (node) => {
    const key = keyOf(node), isExported = exported?.properties.some((each) => each === node);
    if (DROPPED_ANYWHERE.includes(key) || (isExported && DROPPED.includes(key))) return GAP;
    if (isExported && Object.hasOwn(ownValues, key)) {
      return `${key}: ${JSON.stringify(ownValues[key])}`;
    }
  };
}

/** The file that an import reads, unless it is a library. */
function importedBy(node: Node, { path }: Module): string | undefined {
  const isLocal = node.type === "ImportDeclaration" && node.source.value.startsWith(".");
  return isLocal ? joinPath(folderOf(path), node.source.value) : undefined;
}

const isOfProject = ({ project }: Module, path: string): boolean =>
  path.startsWith(`${project.packed.entry}/`);

/** What came from our rules now comes from the documented file, or else from `OTHER_RULES`. */
function changeImports(module: Module): Change {
  const { project, path, source, main, nameInMain } = module;
  const line = (names: string[][], file: string): string =>
    importLine(names, specifierOf(pathInCopy(project, path), file));
  return (node) => {
    const target = importedBy(node, module);
    if (target === undefined || node.type !== "ImportDeclaration") return undefined;
    const asWritten = (specifier: Node): string[] => [
      (node.importKind === "type" ? "type " : "") + textOf(specifier, source),
    ];
    if (isOfProject(module, target)) {
      return line(node.specifiers.map(asWritten), pathInCopy(project, target));
    }
    const inMain = node.specifiers.map(({ local }) => local.name).filter(nameInMain);
    const others = node.specifiers.filter(({ local }) => !inMain.includes(local.name));
    return [
      line(inMain.map((name) => [nameInMain(name)!, name]), main),
      line(others.map(asWritten), `support/${OTHER_RULES}`),
    ].filter(Boolean).join("\n");
  };
}

/** The copy's functions have French names, and no parameter for luck: `Math.random` is seeded. */
function changeCalls(module: Module): Change {
  const { project, language, statements, nameInMain } = module;
  const fromMain = statements.flatMap((node) => {
    const target = importedBy(node, module);
    return node.type === "ImportDeclaration" && target && !isOfProject(module, target)
      ? node.specifiers.map(({ local }) => local.name).filter(nameInMain)
      : [];
  });
  return (node, print) => {
    if (node.type !== "CallExpression") return undefined;
    const name = nameOfNode(node.callee), args = node.arguments;
    if (name === "nameOf" && args[0].type !== "StringLiteral" && language === "fr") {
      return `nameOf(Object(${JSON.stringify(project.supplied)})[${print(args[0])}])`;
    }
    if (!fromMain.includes(name)) return undefined;
    const kept = args.slice(0, visibleParameters(declarationOf(project, name))?.length);
    return kept.length < args.length ? `${name}(${kept.map(print).join(", ")})` : undefined;
  };
}

/** Gives a function that translates a piece of the solutions of the exercises that a module serves. */
function solutionTranslator({ project, language, path }: Module): (code: string) => string {
  const { files } = project.packed;
  const importers = Object.values(files).filter((text) => text.includes(`/${nameOf(path)}"`));
  const served = project.exercises.filter(({ name }) =>
    [files[path], ...importers].some((text) => text.includes(`name: "${name}"`))
  );
  const translate = (name: string): string =>
    served.map((each) =>
      translateName({ project, language, within: declarationOf(project, each.name) }, name)
    ).find((word) => word !== name) ?? name;
  return (code) => code.replace(TOKEN, (token, name) => name ? translate(name) : token);
}

/** A text may name an exercise. Those of a written mistake quote the solution. */
function changeTexts(module: Module): Change {
  const { project, language, statements } = module, translate = solutionTranslator(module);
  const edits = statements.flatMap((each) => nodesIn(each)).filter(holdsEdits);
  const inEdits = new Set(edits.flatMap((each) => nodesIn(each)));
  /** The cases that click on a drawing are code in a text. */
  const withCalls = (text: string): string =>
    project.paints
      ? text.replace(/\.?\w+(?=\()/g, (name) => nameIn(project, name, language) ?? name)
      : text;
  return (node) => {
    if (node.type === "TemplateElement" && project.paints) return withCalls(node.value.raw);
    if (node.type === "RegExpLiteral" && inEdits.has(node)) {
      return `/${translate(node.pattern)}/${node.flags}`;
    }
    if (node.type !== "StringLiteral") return undefined;
    const text = inEdits.has(node)
      ? translate(node.value)
      : nameIn(project, node.value, language) ?? withCalls(node.value);
    return text === node.value ? undefined : JSON.stringify(text);
  };
}

export function copiedModule(copy: Copy, path: string): string {
  const source = copy.project.packed.files[path], statements = parseStatements(source);
  const module = { ...copy, path, source, statements };
  const changes = [changeFields, changeImports, changeCalls, changeTexts].map((make) =>
    make(module)
  );
  const whole = { type: "Program", body: statements, start: 0, end: source.length } as Node;
  const text = rewrite(whole, source, (node, print) => {
    for (const change of changes) {
      const changed = change(node, print);
      if (changed !== undefined) return changed;
    }
  });
  return text.replace(new RegExp(`\\s*${GAP},?`, "g"), "");
}
