// What a project's documented files declare. Their names share one scope.
import { type Files, folderOf, joinPath } from "../loading/files.ts";
import { refuse } from "../problems.ts";
import type { Location } from "../location.ts";
import { namesChangedBy } from "./changes.ts";
import { type Doc, readDoc, tagged } from "./doc_tags.ts";
import {
  functionIn,
  type Node,
  parseStatements,
  type Statement,
  stripTypes,
  textOf,
  typeNamesIn,
  unexported,
} from "./syntax.ts";
import { declaredBy, freeNames } from "./scopes.ts";

export interface Declaration extends Location {
  readonly name: string;
  readonly node: Node;
  /** The text of its whole file. */
  readonly source: string;
  readonly doc: Doc;
  readonly isExported: boolean;
  readonly isType: boolean;
  /** The later statements that fill it in. */
  readonly preparation: Node[];
  /** The values and types that it names. */
  readonly uses: string[];
}

export interface Rules {
  /** In the order of the files. */
  readonly values: ReadonlyMap<string, Declaration>;
  readonly types: ReadonlyMap<string, Declaration>;
  /** The last file's `@module` comment. */
  readonly introduction: Doc;
}

function statementsIn(source: string, file: string): Statement[] {
  try {
    return parseStatements(source);
  } catch (error) {
    const { loc, message } = error as Error & { loc?: { line: number } };
    const detail = message.replace(/ \(\d+:\d+\)$/, "");
    refuse(
      { file, line: loc?.line ?? 1 },
      {
        fr: `erreur de syntaxe (${detail})`,
        en: `syntax error (${detail})`,
      },
    );
  }
}

function docsAbove({ leadingComments }: Statement): Doc[] {
  return (leadingComments ?? []).filter(({ type, value }) =>
    type === "CommentBlock" && value[0] === "*"
  )
    .map(({ value, loc }) => readDoc(`/*${value}*/`, loc!.start.line));
}

/** The file whose declarations an import brings in, if it brings any. */
function importedBy(statement: Statement, at: Location): string | undefined {
  const from = "source" in statement ? statement.source?.value : undefined;
  if (from !== undefined && /^(?:jsr:)?@std\/assert\b/.test(from)) return undefined;
  if (from !== undefined && !from.startsWith(".")) {
    refuse(
      at,
      {
        fr: `un projet n'importe que ses propres fichiers et "@std/assert", pas "${from}"`,
        en: `a project imports only its own files and "@std/assert", not "${from}"`,
      },
    );
  }
  const isRenamed = "specifiers" in statement && statement.specifiers?.some((specifier) => {
    const other = "imported" in specifier ? specifier.imported : Object(specifier).exported;
    return other?.name !== Object(specifier).local?.name || !other;
  });
  if (isRenamed) {
    refuse(
      at,
      {
        fr: "importez et exportez chaque nom tel quel, entre accolades et sans « as »",
        en: 'import and export each name as it is, in braces and without "as"',
      },
    );
  }
  return from && joinPath(folderOf(at.file), from);
}

/** A file's imports are read before it. Only what the listed files export counts as exported. */
export function readRules(files: Files, paths: readonly string[]): Rules {
  const values = new Map<string, Declaration>(), types = new Map<string, Declaration>();
  const rules = { values, types, introduction: readDoc("", 1) };
  const seen = new Set<string>();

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
  }

  /** `TABLE[1] = 2` or `fillTable()` belongs to the variable. An author's tries change none. */
  function prepare(node: Node, file: string): void {
    const uses = [...freeNames(node)];
    const helpers = reachedFrom(rules, uses).filter((each) =>
      !each.isExported && functionIn(each.node)
    );
    const changed = [node, ...helpers.map((each) => each.node)].flatMap(namesChangedBy);
    const variable = [...values.values()].findLast((each) =>
      each.file === file && changed.includes(each.name)
    );
    variable?.preparation.push(node);
    variable?.uses.push(...uses);
  }

  function read(file: string, from: Location): void {
    if (seen.has(file)) return;
    seen.add(file);
    const source = files.read(file) ??
      refuse(from, { fr: `${file} est introuvable`, en: `${file} is missing` });
    const statements = statementsIn(source, file);
    const listed = statements.flatMap((each) =>
      each.type === "ExportNamedDeclaration"
        ? each.specifiers.map(({ exported }) => textOf(exported, source))
        : []
    );
    const loose: Node[] = [];
    let introduction: Doc | undefined;
    for (const statement of statements) {
      const at = { file, line: statement.loc!.start.line };
      const imported = importedBy(statement, at);
      if (imported) read(imported, at);
      const docs = docsAbove(statement);
      const isFirst = statement === statements[0];
      introduction ??= docs.find((doc, index) =>
        tagged(doc, "module").length > 0 ||
        (isFirst && (index < docs.length - 1 || "source" in statement && statement.source))
      );
      const node = unexported(statement);
      if (node.type === "TSModuleDeclaration" && node !== statement && !node.declare) {
        refuse(
          at,
          {
            fr: "un projet ne peut pas exporter de namespace : exportez ses fonctions une à une",
            en: "a project cannot export a namespace: export its functions one by one",
          },
        );
      }
      const isType = node.type === "TSTypeAliasDeclaration" ||
        node.type === "TSInterfaceDeclaration";
      const names = isType ? [node.id.name] : declaredBy(node);
      if (node.type.endsWith("Statement") && !textOf(node, source).includes("import.meta")) {
        loose.push(node);
      }
      for (const name of names) {
        declare({
          ...at,
          name,
          node,
          source,
          doc: docs.findLast((doc) => doc !== introduction) ?? readDoc("", at.line),
          isExported: paths.includes(file) && (node !== statement || listed.includes(name)),
          isType,
          preparation: [],
          uses: [...(isType ? [] : freeNames(node)), ...typeNamesIn(node)],
        });
      }
    }
    for (const node of loose) prepare(node, file);
    rules.introduction = introduction ?? readDoc("", 1);
  }

  for (const file of paths) read(file, { file, line: 1 });
  return rules;
}

export function isExercise({ isExported, node, doc }: Declaration): boolean {
  return isExported && functionIn(node) !== undefined && tagged(doc, "supplied").length === 0;
}

/** These declarations and all that they need, types first, then in the order written. */
export function reachedFrom(
  { values, types }: Rules,
  names: Iterable<string>,
  follows: (used: Declaration) => boolean = () => true,
): Declaration[] {
  const named = (name: string): Declaration[] =>
    [values, types].flatMap((all) => all.get(name) ?? []);
  const reached = new Set([...names].flatMap(named));
  for (const { uses } of reached) {
    for (const used of uses.flatMap(named).filter(follows)) reached.add(used);
  }
  return [...types.values(), ...values.values()].filter((each) => reached.has(each));
}

/** As it is written, without its comment and its `export`. */
export function codeOf({ node, preparation, source }: Declaration): string {
  return [node, ...preparation].map((each) => textOf(each, source)).join("\n");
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
      `${textOf(node, source).replace(/^const (?!enum\b)/, "let ")}\n;`
    ).join("\n"),
  );
}
