// Reads the cells that the pupil has run, as the grader reads a notebook.
import { causeOf, Failure } from "../../../common/failure.ts";
import { exerciseNamed } from "../../project/names.ts";
import type { Project } from "../../project/types.ts";
import { readStatements } from "../../work/statements.ts";
import { readSources, type Unreadable, type Work } from "../../work/work.ts";
import { functionIn, unexported } from "../../project/source/syntax.ts";
import { declaredBy } from "../../project/source/scopes.ts";
import type { Language } from "../../../games/language.ts";
import { namesMeantBy } from "../views/facts.ts";
import type { Kernel, RunCell } from "./kernel.ts";
import { words } from "./words.ts";

export interface Notebook {
  readonly work: Work;
  /** The names whose latest cell did not compile. Each gives that cell's syntax errors, if any. */
  readonly rejected: ReadonlyMap<string, () => readonly Unreadable[]>;
  /** The cells that did not compile, each by what it defines or else by its first line. */
  readonly unfinished: readonly string[];
  /** The names from cells that we did not see, or that came before the lesson was loaded. */
  readonly lost: ReadonlySet<string>;
  /** Whether the saved file was read, because the kernel cannot say what it has run. */
  readonly isSaved: boolean;
}

export function readNotebook(kernel: Kernel, project: Project, language: Language): Notebook {
  const cells = kernel.cellsRun();
  if (!cells) {
    const work = savedWork(kernel, project, language);
    return {
      work,
      rejected: new Map(),
      unfinished: work.syntaxErrors.flatMap(({ name }) => name ?? []),
      lost: new Set(),
      isSaved: true,
    };
  }
  const latest = new Map(
    cells.flatMap((cell) => namesIn(project, cell).map((name) => [name, cell])),
  );
  const compiled = cells.filter(({ outcome }) => outcome !== "rejected" && outcome !== "early");
  const work = workOf(project, compiled, language);
  // Some syntax errors, such as a stray `break`, pass for thrown errors on Deno's kernel.
  const unreadable = work.syntaxErrors.map(({ cell }) => compiled[cell! - 1]);
  const isRejected = (cell: RunCell): boolean =>
    cell.outcome === "rejected" || (cell.outcome === "threw" && unreadable.includes(cell));
  const namesOf = (isWanted: (cell: RunCell) => boolean): string[] =>
    [...latest].filter(([, cell]) => isWanted(cell)).map(([name]) => name);
  return {
    work,
    rejected: new Map(
      namesOf(isRejected).map((
        name,
      ) => [name, () => workOf(project, [latest.get(name)!], language).syntaxErrors]),
    ),
    // A cell whose names have all been defined again since then is no longer in the way.
    unfinished: cells.filter(isRejected).flatMap((cell) =>
      namesIn(project, cell).length > 0
        ? namesOf((each) => each === cell).slice(0, 1)
        : cell.id
        ? [firstLineOf(cell)]
        : []
    ),
    lost: new Set([
      ...kernel.namesBeforeJournal.filter((name) => !latest.has(name)),
      ...namesOf(({ outcome }) => outcome === "early"),
    ]),
    isSaved: false,
  };
}

function namesIn(project: Project, { text, outcome }: RunCell): string[] {
  const statements = readStatements(text);
  const declaredIn = (found: typeof statements[number]): string[] =>
    "statement" in found ? declaredBy(unexported(found.statement)) : found.name ? [found.name] : [];
  const declared = statements.flatMap(declaredIn);
  if (outcome !== "rejected") return declared;
  const isExercise = (name: string): boolean => !!exerciseNamed(project, name);
  // `const double = double(4)` is a try that went wrong, and no version of the function.
  const results = statements.filter((found) =>
    "statement" in found && !functionIn(unexported(found.statement)) &&
    unexported(found.statement).type === "VariableDeclaration"
  ).flatMap(declaredIn).filter(isExercise);
  return [...declared, ...namesMeantBy(text).filter(isExercise)]
    .filter((name) => !results.includes(name));
}

function firstLineOf({ text }: RunCell): string {
  const line = text.match(/^[ \t]*([^\s/*].*)/m)?.[1] ?? text.trim();
  return line.length > 60 ? `${line.slice(0, 60)}…` : line;
}

function workOf(project: Project, cells: readonly RunCell[], language: Language): Work {
  const work = readSources(project, cells.map(({ text }) => text), language);
  if (work.unreadableFiles.length > 0) throw new Failure(work.unreadableFiles[0].cause);
  return work;
}

function savedWork(kernel: Kernel, project: Project, language: Language): Work {
  try {
    return kernel.savedWork(project, language);
  } catch (error) {
    const { fr, en } = causeOf(error);
    throw new Failure({
      fr: `${words.fr.otherKernel} ${fr}`,
      en: `${words.en.otherKernel} ${en}`,
    });
  }
}
