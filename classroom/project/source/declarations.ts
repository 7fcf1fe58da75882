// What a project's documented files declare. Their names share one scope.
import * as assertions from "../assert.ts";
import type { Files } from "../loading/files.ts";
import { refuse } from "../problems.ts";
import type { Location } from "../location.ts";
import { namesChangedBy, namesFilledBy } from "./changes.ts";
import { type Doc, isSupplied, joinedDocs, readDoc, tagged } from "./doc_tags.ts";
import {
  functionIn,
  type Node,
  nodesIn,
  type Statement,
  stripTypes,
  textOf,
  typeNamesIn,
  unexported,
} from "./syntax.ts";
import { BLANK, withBlanks } from "./blanks.ts";
import { classIn, membersOf } from "./members.ts";
import { withoutNamespaces } from "./namespaces.ts";
import {
  importedBy,
  inOneScope,
  isTypeDeclaration,
  namesDeclaredBy,
  parsedFile,
  type SourceFile,
} from "./one_scope.ts";
import { declaredBy, freeNames } from "./scopes.ts";

export interface Declaration extends Location {
  readonly name: string;
  readonly node: Node;
  /** That node, after a function's overloads. For a member, all that has its name. */
  readonly parts: readonly Node[];
  /** The text of its whole file. */
  readonly source: string;
  readonly doc: Doc;
  readonly isExported: boolean;
  readonly isType: boolean;
  /** It was exported with no example of its own: see `loading/checked.ts`. */
  readonly lacksExamples?: boolean;
  /** A constant that its examples call, such as `memoised(…)`, and that pupils write as a function. */
  readonly isCalled?: boolean;
  /** The later statements that fill it in. */
  readonly preparation: Node[];
  /** The values and types that it names. */
  readonly uses: string[];
}

export interface Rules {
  /** In the order of the files. */
  readonly values: ReadonlyMap<string, Declaration>;
  readonly types: ReadonlyMap<string, Declaration>;
  /** Those of the classes, by names such as `Stack.push`. */
  readonly members: ReadonlyMap<string, Declaration>;
  /** The last file's `@module` comment. */
  readonly introduction: Doc;
}

function docsAbove({ leadingComments }: Node): Doc[] {
  return (leadingComments ?? []).filter(({ type, value }) =>
    type === "CommentBlock" && value[0] === "*"
  )
    .map(({ value, loc }) => readDoc(`/*${value}*/`, loc!.start.line));
}

/** What an import or an export renames becomes a constant of its own, and so does `* as all`. */
function aliasesBy(
  statement: Statement,
  defaultName?: string,
  all: readonly string[] = [],
): string {
  const specifiers: Node[] = Object(statement).specifiers ?? [];
  return specifiers.flatMap((each) => {
    const { type, local, imported, exported, importKind, exportKind } = Object(each);
    const isType = [
      importKind,
      exportKind,
      Object(statement).importKind,
      Object(statement).exportKind,
    ]
      .includes("type");
    const name = (exported ?? local).name,
      head = `${exported ? "export " : ""}${isType ? "type" : "const"}`;
    if (/NamespaceSpecifier$/.test(type)) return isType ? [] : `${head} ${name} = { ${all} };`;
    const original = (exported ? local : imported)?.name ?? "default";
    const value = original === "default" ? defaultName : original;
    return name === "default" || name === value ? [] : `${head} ${name} = ${value};`;
  }).join(" ");
}

function membersBy(owner: Declaration): Declaration[] {
  const node = classIn(owner.node);
  return [...node ? membersOf(node) : []].map(([key, parts]) => {
    const line = parts[0].loc!.start.line,
      docs = parts.flatMap((part) => docsAbove(part).slice(-1));
    return {
      ...owner,
      name: `${owner.name}.${key}`,
      node: parts.find(functionIn) ?? parts[0],
      parts,
      line,
      doc: joinedDocs(docs.length > 0 ? docs : [readDoc("", line)]),
    };
  });
}

/** A file's imports are read before it. Only what `paths` export counts as exported. */
export function readRules(
  files: Files,
  paths: readonly string[],
  others: readonly string[] = [],
): Rules {
  const values = new Map<string, Declaration>(), types = new Map<string, Declaration>();
  const members = new Map<string, Declaration>();
  const rules = { values, types, members, introduction: readDoc("", 1) };
  const sources = inOneScope(files, paths, others), defaults = new Map<string, string>();
  const exportsOf = new Map<string, string[]>();

  function declare(declaration: Declaration): void {
    const { name, isType } = declaration;
    const earlier = values.get(name);
    if (earlier && !isType) {
      refuse(
        declaration,
        {
          fr: `${name} est déjà déclaré (${earlier.file}, ligne ${earlier.line})`,
          en: `${name} is already declared (${earlier.file}, line ${earlier.line})`,
        },
      );
    }
    (isType ? types : values).set(name, declaration);
    for (const member of membersBy(declaration)) members.set(member.name, member);
  }

  /** `TABLE[1] = 2` or `fillTable()` goes with the last variable that it needs, and those that it fills then need that one. An author's tries change none. */
  function prepare(node: Node, file: string): void {
    const uses = [...freeNames(node)];
    const helpers = reachedFrom(rules, uses).filter((each) =>
      !each.isExported && functionIn(each.node)
    );
    const changed = [node, ...helpers.map((each) => each.node)].flatMap((
      each,
    ) => [...namesChangedBy(each), ...namesFilledBy(each)]);
    const inFile = [...values.values()].filter((each) => each.file === file);
    const filled = inFile.filter(({ name }) => changed.includes(name));
    const variable = filled[0] && inFile.findLast((each) =>
      filled.includes(each) ||
      (uses.includes(each.name) && each.node.type === "VariableDeclaration" &&
        each.node.end! < node.start! &&
        !exportsOf.get(file)!.includes(each.name))
    );
    for (const other of filled) if (other !== variable) other.uses.push(variable!.name);
    variable?.preparation.push(node);
    variable?.uses.push(...uses);
  }

  function read(file: string): void {
    if (exportsOf.has(file)) return;
    exportsOf.set(file, []);
    declareAll(sources.get(file)!, file, exportsOf.get(file)!);
  }

  /** `within` is the line for which this text was written, if it is not the file's own. */
  function declareAll(
    { source, statements }: SourceFile,
    file: string,
    exported: string[],
    within?: number,
  ): void {
    const loose: Node[] = [];
    let introduction: Doc | undefined, overloads: Node[] = [], earlierDocs: Doc[] = [];
    for (const statement of statements) {
      const at = { file, line: within ?? statement.loc!.start.line };
      const imported = importedBy(statement, file);
      if (imported) read(imported);
      if (statement.type === "ExportAllDeclaration") {
        exported.push(...exportsOf.get(imported!) ?? []);
      }
      for (const each of statement.type === "ExportNamedDeclaration" ? statement.specifiers : []) {
        const name: string | undefined = Object(each).local?.name;
        if (name) exported.push(name);
        if (name && Object(each).exported.name === "default") defaults.set(file, name);
      }
      const all = imported
        ? exportsOf.get(imported)!.filter((name) => values.has(name))
        : Object.keys(assertions);
      const aliases = aliasesBy(statement, defaults.get(imported!), all);
      if (aliases) declareAll(parsedFile(aliases, file), file, exported, at.line);
      const docs = docsAbove(statement);
      const isFirst = statement === statements[0];
      introduction ??= docs.find((doc, index) =>
        tagged(doc, "module").length > 0 ||
        (isFirst && (index < docs.length - 1 || "source" in statement && statement.source))
      );
      const node = unexported(statement);
      if (
        node.type === "TSModuleDeclaration" && node !== statement && !node.declare &&
        nodesIn(node.body!).some((each) => declaredBy(each).length > 0)
      ) {
        refuse(
          at,
          {
            fr: "un projet ne peut pas exporter de namespace : exportez ses fonctions une à une",
            en: "a project cannot export a namespace: export its functions one by one",
          },
        );
      }
      const own = docs.findLast((doc) => doc !== introduction);
      if (own) earlierDocs.push(own);
      if (node.type === "TSDeclareFunction") {
        overloads.push(node);
        continue;
      }
      const isType = isTypeDeclaration(node), names = namesDeclaredBy(node);
      if (node.type.endsWith("Statement") && !textOf(node, source).includes("import.meta")) {
        loose.push(node);
      }
      if (node !== statement) exported.push(...names);
      if (statement.type === "ExportDefaultDeclaration") {
        const name = names[0] ?? Object(node).name;
        if (name) defaults.set(file, name), exported.push(name);
      }
      const parts = [...overloads.filter((each) => Object(each).id?.name === names[0]), node];
      for (const name of names) {
        declare({
          ...at,
          name,
          node,
          parts,
          source,
          doc: joinedDocs(earlierDocs.length > 0 ? earlierDocs : [readDoc("", at.line)]),
          isExported: false,
          isType,
          preparation: [],
          uses: [...(isType ? [] : freeNames(node)), ...parts.flatMap(typeNamesIn)],
        });
      }
      overloads = [], earlierDocs = [];
    }
    for (const node of loose) prepare(node, file);
    if (!within && file === paths.at(-1)) rules.introduction = introduction ?? readDoc("", 1);
  }

  for (const file of [...paths, ...others]) read(file);
  const exported = paths.flatMap((file) => exportsOf.get(file)!);
  const hasBlanks = [...values.values(), ...members.values()]
    .some(({ doc }) => withBlanks(doc.starter ?? "").includes(BLANK));
  if (hasBlanks && !values.has(BLANK)) {
    const file = paths.at(-1)!;
    declareAll(parsedFile(`export const ${BLANK}: any = undefined;`, file), file, exported, 1);
  }
  for (const all of [values, types]) {
    for (const [name, each] of all) all.set(name, { ...each, isExported: exported.includes(name) });
  }
  return rules;
}

/** Whether pupils write it. A class may be marked in several parts. */
export function isExercise({ isExported, isCalled, node, doc }: Declaration): boolean {
  return isExported && !!(functionIn(node) ?? classIn(node) ?? isCalled) &&
    !isSupplied({ doc });
}

export function membersIn({ members }: Rules, { name }: Declaration): Declaration[] {
  return [...members.values()].filter((each) => each.name.startsWith(`${name}.`));
}

/** `Stack` for `Stack.push`. */
export const topLevelName = (name: string): string => name.split(".")[0];

/** These declarations and all that they need, types first, then in the order written. */
export function reachedFrom(
  { values, types }: Rules,
  names: Iterable<string>,
  follows: (used: Declaration) => boolean = () => true,
): Declaration[] {
  const named = (name: string): Declaration[] =>
    [values, types].flatMap((all) => all.get(topLevelName(name)) ?? []);
  const reached = new Set([...names].flatMap(named));
  for (const { uses } of reached) {
    for (const used of uses.flatMap(named).filter(follows)) reached.add(used);
  }
  return [...types.values(), ...values.values()].filter((each) => reached.has(each));
}

/** As it is written, without its comment and its `export`. */
export function codeOf({ parts, preparation, source }: Declaration): string {
  return [...parts, ...preparation].map((each) => textOf(each, source)).join("\n");
}

/** One piece of JavaScript, in which any name can be given another value. */
export function scriptOf(declarations: Iterable<Declaration>): string {
  const pieces = new Map([...declarations].flatMap(({ node, preparation, source }, _, all) => {
    const file = all.findIndex((each) => each.source === source);
    return [node, ...preparation].map((each) => [each, { file, source }] as const);
  }));
  const inOrder = [...pieces].sort(([a, first], [b, second]) =>
    first.file - second.file || a.start! - b.start!
  );
  return stripTypes(
    inOrder.map(([node, { source }]) =>
      `${withoutNamespaces(node, textOf(node, source)).replace(/^const (?!enum\b)/, "let ")}\n;`
    ).join("\n"),
  );
}
