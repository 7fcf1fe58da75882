// Reads a project's files, and rewrites them so that they can share one scope: where two of them
// have a name each for a different thing, one is renamed. Every line stays where it is.
import { type Files, folderOf, joinPath, nameOf } from "../loading/files.ts";
import type { Location } from "../location.ts";
import { PAINT, PAINT_FILE, PAINT_SOURCE } from "../paint/source.ts";
import { refuse } from "../problems.ts";
import { type Patch, patched, replaced } from "./patches.ts";
import { renamingPatches } from "./renaming.ts";
import { declaredBy } from "./scopes.ts";
import { type Node, parseStatements, type Statement, unexported } from "./syntax.ts";

export interface SourceFile {
  readonly source: string;
  readonly statements: readonly Statement[];
}

/** What an import or an export says of one name. */
interface Link {
  readonly node: Node;
  /** Its name where it comes from: `from`, or else this file. */
  readonly there: string;
  readonly here: string;
  readonly from?: string;
}

export function parsedFile(source: string, file: string): SourceFile {
  try {
    return { source, statements: parseStatements(source) };
  } catch (error) {
    const { loc, message } = error as Error & { loc?: { line: number } };
    const detail = message.replace(/ \(\d+:\d+\)$/, "");
    refuse(
      { file, line: loc?.line ?? 1 },
      { fr: `erreur de syntaxe (${detail})`, en: `syntax error (${detail})` },
    );
  }
}

/** The file whose declarations an import brings in, if it brings any. */
export function importedBy(statement: Statement, file: string): string | undefined {
  const from = "source" in statement ? statement.source?.value : undefined;
  if (from === undefined || /^(?:jsr:)?@std\/assert\b/.test(from)) return undefined;
  if (from === PAINT) return PAINT_FILE;
  if (from.startsWith(".")) return joinPath(folderOf(file), from);
  refuse({ file, line: statement.loc!.start.line }, {
    fr: `un projet n'importe que ses propres fichiers, "@std/assert" et "${PAINT}", pas "${from}"`,
    en: `a project imports only its own files, "@std/assert" and "${PAINT}", not "${from}"`,
  });
}

export const isTypeDeclaration = (node: Node): node is Node & { id: { name: string } } =>
  node.type === "TSTypeAliasDeclaration" || node.type === "TSInterfaceDeclaration";

export const namesDeclaredBy = (node: Node): string[] =>
  isTypeDeclaration(node) ? [node.id.name] : declaredBy(node);

function linksIn(statement: Statement, file: string): Link[] {
  const from = importedBy(statement, file), specifiers: Node[] = Object(statement).specifiers ?? [];
  return specifiers.map((node) => {
    const { imported, local, exported } = Object(node);
    const there = node.type === "ExportSpecifier" ? local.name : imported?.name ?? "default";
    return { node, there, here: (exported ?? local).name, from };
  });
}

const stemOf = (file: string): string => nameOf(file).replace(/\.\w+$|^[_\d]+|\W/g, "") || "main";

/** A default export that has no name takes its file's. */
function withDefaultNamed(source: string, file: string): SourceFile {
  const read = parsedFile(source, file);
  const statement = read.statements.find(({ type }) => type === "ExportDefaultDeclaration");
  const value = statement && unexported(statement);
  if (!value || value.type === "Identifier" || Object(value).id) return read;
  const isTaken = read.statements.map(unexported).flatMap(namesDeclaredBy).includes(stemOf(file));
  const name = isTaken ? `${stemOf(file)}_default` : stemOf(file);
  const start = value.extra?.parenStart as number ?? value.start;
  return parsedFile(
    patched(source, [
      [statement.start!, start, `const ${name} = `],
      [statement.end!, statement.end!, `; export default ${name};`],
    ]),
    file,
  );
}

/** Those that are listed come first, so theirs are the names that stay. */
function filesReached(files: Files, paths: readonly string[]): Map<string, SourceFile> {
  const wanted = new Map<string, Location>(paths.map((file) => [file, { file, line: 1 }]));
  const reached = new Map<string, SourceFile>();
  for (const [file, at] of wanted) {
    const source = (file === PAINT_FILE ? PAINT_SOURCE : files.read(file)) ??
      refuse(at, { fr: `${file} est introuvable`, en: `${file} is missing` });
    reached.set(
      file,
      withDefaultNamed(file.endsWith(".json") ? `export default ${source}` : source, file),
    );
    for (const statement of reached.get(file)!.statements) {
      const imported = importedBy(statement, file), { line } = statement.loc!.start;
      if (imported && !wanted.has(imported)) wanted.set(imported, { file, line });
    }
  }
  return reached;
}

export function inOneScope(
  files: Files,
  paths: readonly string[],
  others: readonly string[],
): Map<string, SourceFile> {
  const reached = filesReached(files, [...paths, ...others]), all = [...reached];
  const links = new Map(
    all.map(([file, { statements }]) => [file, statements.flatMap((each) => linksIn(each, file))]),
  );
  // What is brought in under another name becomes a constant of the file's own.
  const owned = new Map(all.map(([file, { statements }]) => [file, [
    ...statements.map(unexported).flatMap(namesDeclaredBy),
    ...links.get(file)!.filter(({ there, here }) => here !== there && here !== "default")
      .map(({ here }) => here),
  ]]));

  /** The file that declares what this one means by a name. */
  function ownerOf(file: string, name: string, trail: readonly string[] = []): string | undefined {
    if (owned.get(file)!.includes(name)) return file;
    const next = [
      links.get(file)!.find(({ here, from }) => here === name && from)?.from ?? [],
      reached.get(file)!.statements.filter(({ type }) => type === "ExportAllDeclaration")
        .flatMap((each) => importedBy(each, file) ?? []),
    ].flat().filter((each) => !trail.includes(each));
    return next.map((each) => ownerOf(each, name, [...trail, file])).find(Boolean);
  }

  const namesIn = (
    file: string,
  ): string[] => [...owned.get(file)!, ...links.get(file)!.map(({ here }) => here)];
  const keepers = new Map<string, string | undefined>();
  for (const [file] of all) {
    for (const name of namesIn(file)) {
      if (!keepers.get(name)) keepers.set(name, ownerOf(file, name));
    }
  }
  function newName(file: string, name: string): string {
    const owner = ownerOf(file, name);
    if (!owner || owner === keepers.get(name) || paths.includes(owner)) return name;
    const twins = all.filter(([other]) => nameOf(other) === nameOf(owner)).map(([other]) => other);
    return `${name}_${stemOf(owner)}${twins.indexOf(owner) || ""}`;
  }

  function rewritten(file: string, { source, statements }: SourceFile): string {
    const renames = new Map(
      namesIn(file).map((name) => [name, newName(file, name)] as const)
        .filter(([name, other]) => name !== other),
    );
    const ofLinks = links.get(file)!.flatMap(({ node, there, here, from }): Patch[] => {
      const [theirs, ours] = [newName(from ?? file, there), renames.get(here) ?? here];
      if (theirs === there && ours === here) return [];
      const { imported, local, exported } = Object(node);
      const [first, last] = exported ? [local, exported] : [imported, local];
      return [first ? [first.start, last.end, `${theirs} as ${ours}`] : replaced(last, ours)];
    });
    const code = renames.size > 0
      ? statements.filter((each) => !Object(each).specifiers?.length)
      : [];
    return patched(source, [...ofLinks, ...code.flatMap((each) => renamingPatches(each, renames))]);
  }

  return new Map(all.map(([file, read]) => {
    const source = rewritten(file, read);
    return [file, source === read.source ? read : parsedFile(source, file)];
  }));
}
