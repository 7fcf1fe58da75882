// A pupil's work: the functions found by name in their files, and what those may need.
import { causeOf } from "../../common/failure.ts";
import type { Language, Translated } from "../../games/language.ts";
import { helpIn, type HelpRecord } from "../project/help/record.ts";
import { isStampOf, type Stamp, stampOf } from "../project/fingerprint.ts";
import { exerciseNamed, writtenWith } from "../project/names.ts";
import { classIn } from "../project/source/members.ts";
import { docsFor, progressOf } from "./classes.ts";
import type { Exercise, Project } from "../project/types.ts";
import { functionIn, type Node } from "../project/source/syntax.ts";
import { type Cell, readCells } from "./cells.ts";
import { type Findings, readCell, type Unreadable } from "./cell_reader.ts";
import type { Definition, Place } from "./definitions.ts";
import { glue } from "./glue.ts";
import type { Link } from "./links.ts";
import { impliedGlobals } from "./plain_scripts.ts";

export type { Definition, Place, Unreadable };

export interface File {
  readonly name: string;
  readonly text: string;
  /** The numbers of the cells that are read after all the others, in this order. */
  readonly lastCells?: readonly number[];
}

export interface Written {
  /** The name that the pupil gave it. */
  readonly name: string;
  /** The last written definition that can be read. */
  readonly marked: Definition;
  /** Its doc comments, which count together. */
  readonly docs: Definition["docs"];
  /** Earlier ones that differ from it. */
  readonly others: readonly Definition[];
}

export interface Work {
  readonly project: Project;
  readonly language: Language;
  /** By the exercise's English name. */
  readonly functions: ReadonlyMap<string, Written>;
  /** The exercises that have a version whose body is empty, only throws, or is as it was given. */
  readonly starters: ReadonlyMap<string, Definition>;
  /** The version that counts of each class that is an exercise, written or not. */
  readonly classes: ReadonlyMap<string, Definition>;
  /** In the order of the files. */
  readonly definitions: readonly Definition[];
  readonly links: readonly Link[];
  readonly files: readonly string[];
  readonly syntaxErrors: readonly Unreadable[];
  readonly unreadableFiles: readonly { readonly file: string; readonly cause: Translated }[];
  readonly markdown: readonly Cell[];
  readonly help: HelpRecord;
  /** What a handout tells pupils besides the lesson. Copied into a comment, it earns nothing. */
  readonly instructions?: string;
  /** The files that say they were made from another project, or another version of this one. */
  readonly foreign: readonly (Stamp & { readonly file: string })[];
}

/** Of two definitions, the one in the later file or further down counts. Nothing is run. */
export function readWork(
  project: Project,
  files: readonly File[],
  fallback: Language = "en",
): Work {
  const found: Findings = {
    definitions: [],
    links: [],
    syntaxErrors: [],
    starters: [],
    lastDocs: new Map(),
    overloads: [],
  };
  const { links, syntaxErrors, starters } = found;
  const unreadableFiles: Work["unreadableFiles"][number][] = [];
  const foreign: Work["foreign"][number][] = [];
  const markdown: Cell[] = [];

  for (const { name, text, lastCells = [] } of files) {
    try {
      const { cells, stamp } = readCells(name, text);
      // A handout also holds the lesson that comes before its own.
      if (stamp && project.needs?.includes(stamp.project)) continue;
      if (stamp && !isStampOf(project, stamp)) foreign.push({ ...stamp, file: name });
      const rank = ({ number = 0 }: Cell): number => lastCells.lastIndexOf(number);
      for (const cell of cells.toSorted((a, b) => rank(a) - rank(b))) {
        if (cell.kind === "markdown") markdown.push(cell);
        readCell(project, name, cell, found);
      }
    } catch (error) {
      unreadableFiles.push({ file: name, cause: causeOf(error) });
    }
  }
  const definitions = withoutCommentedVersions(project, found.definitions);
  const fileNames = files.map(({ name }) => name);
  glue(project, definitions, links, fileNames);
  definitions.unshift(...impliedGlobals(project, definitions));

  const functions = writtenFunctions(project, definitions), classes = new Map<string, Definition>();
  const unwritten = new Map(
    starters.map((each) => [exerciseNamed(project, each.names[0])!.name, each]),
  );
  for (const exercise of project.exercises) {
    const { name, className } = exercise;
    const [marked, ...others] = className ? versionsOfClass(project, exercise, definitions) : [];
    if (!className || !marked) continue;
    classes.set(className, marked);
    const progress = progressOf(project, exercise, marked),
      docs = docsFor(project, exercise, marked);
    if (progress === "written") functions.set(name, { name: className, marked, docs, others });
    if (progress === "starter") unwritten.set(name, marked);
  }
  const names = functions.size > 0
    ? [...functions.values()].map(({ name }) => name)
    : starters.map(({ names }) => names[0]);
  const lean = names.reduce((sum, name) => {
    const exercise = exerciseNamed(project, name)!;
    return sum + Number(name === exercise.fr.name) - Number(name === exercise.name);
  }, 0);
  return {
    project,
    language: lean === 0 ? fallback : lean > 0 ? "fr" : "en",
    functions,
    starters: unwritten,
    classes,
    definitions,
    links,
    files: fileNames,
    syntaxErrors,
    unreadableFiles,
    markdown,
    help: helpIn(project, files.map(({ text }) => text)),
    foreign,
  };
}

/** What was read from inside a comment only fills a gap: of its file for a function, else of its cell. */
function withoutCommentedVersions(project: Project, all: readonly Definition[]): Definition[] {
  const keysOf = ({ names, node, file, cell }: Definition): string[] =>
    names.map((name) =>
      JSON.stringify([exerciseNamed(project, name)?.name ?? name, file, !!functionIn(node) || cell])
    );
  if (!all.some(({ isInComment }) => isInComment)) return [...all];
  const standing = new Set(all.filter(({ isInComment }) => !isInComment).flatMap(keysOf));
  return all.filter((each) => !each.isInComment || !keysOf(each).some((key) => standing.has(key)));
}

/** Variables given a value without `let`, as in Python. */
export function undeclaredNames({ definitions, links, project }: Work): string[] {
  const declared = [
    ...definitions.flatMap(({ names, isImplied }) => isImplied ? [] : names),
    ...links.map(({ local }) => local),
    ...Object.entries(project.supplied).flat(),
  ];
  const assigned = definitions.flatMap(({ changes, uses }) =>
    changes.filter((name) => uses.includes(name))
  );
  return [...new Set(assigned)].filter((name) => !declared.includes(name) && !(name in globalThis));
}

export function readCode(project: Project, code: string): Work {
  return readWork(project, [{ name: "code.ts", text: code }]);
}

/** Code cells, numbered from 1, read as a notebook of this project. */
export function readSources(
  project: Project,
  sources: readonly string[],
  language: Language,
): Work {
  const text = JSON.stringify({
    cells: sources.map((source) => ({ source })),
    metadata: { recre: stampOf(project) },
  });
  return readWork(project, [{ name: "notebook.ipynb", text }], language);
}

function mayBeFunction(node: Node): boolean {
  return node.type === "VariableDeclaration" &&
    node.declarations.some(({ init }) =>
      init && !/Literal|^(?:Array|Object|Binary|Unary)Exp/.test(init.type)
    );
}

const bare = ({ text }: Definition): string => text.replace(/\/\*\*[^]*?\*\/|\s+/g, "");

/** The last one in which something is written, then those that differ from it. */
function versionsOfClass(
  project: Project,
  exercise: Exercise,
  definitions: readonly Definition[],
): Definition[] {
  const all = definitions.filter(({ names, node }) =>
    names[0] === exercise.className && classIn(node)
  );
  const begun = all.filter((each) =>
    writtenWith(project, exercise).some((method) => progressOf(project, method, each) === "written")
  );
  const marked = begun.at(-1) ?? all.at(-1);
  return marked ? [marked, ...begun.filter((each) => bare(each) !== bare(marked))] : [];
}

function writtenFunctions(
  project: Project,
  definitions: readonly Definition[],
): Map<string, Written> {
  const functions = new Map<string, Written>();
  for (const exercise of project.exercises.filter(({ className }) => !className)) {
    const nameIn = ({ names }: Definition): string | undefined =>
      names.find((name) => name === exercise.name || name === exercise.fr.name);
    // A later `const total = sum([1, 2])` does not replace the function `total`.
    const named = definitions.filter(nameIn);
    const declared = named.filter(({ node }) => functionIn(node));
    const versions = declared.length > 0
      ? declared
      : named.filter(({ node }) => mayBeFunction(node));
    const marked = versions.at(-1);
    if (!marked) continue;
    functions.set(exercise.name, {
      name: nameIn(marked)!,
      marked,
      docs: marked.docs,
      others: versions.filter((each) => bare(each) !== bare(marked)),
    });
  }
  return functions;
}
