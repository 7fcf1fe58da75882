// Which exercises a check or a try involves.
import { definitionsFor, exercisesAmong } from "../../work/choosing.ts";
import { exerciseName, exerciseNamed, writtenWith } from "../../project/names.ts";
import { exercisesBehind, namesTried } from "../../project/source/needs.ts";
import type { Exercise, Project } from "../../project/types.ts";
import type { Work } from "../../work/work.ts";
import type { Language } from "../../../games/language.ts";
import type { Kernel } from "./kernel.ts";
import { readNotebook } from "./notebook_work.ts";
import { wordsInCode } from "../../../common/text.ts";
import { functionIn } from "../../project/source/syntax.ts";

/** The exercises that it calls are checked with it, to know for which of them ours stood in. */
export function withThoseCalled(work: Work, exercise: Exercise): Exercise[] {
  const called = exercisesAmong(
    work,
    definitionsFor(work, namesTried(work.project, exercise), () => true),
  );
  return [exercise, ...called.filter((each) => each !== exercise)];
}

/** A try runs what is in the kernel, of which the saved file says nothing. */
export function isWritten(
  kernel: Kernel,
  project: Project,
  exercise: Exercise,
  language: Language,
): boolean {
  return kernel.cellsRun()
    ? readNotebook(kernel, project, language).work.functions.has(exercise.name)
    : typeof kernel.readName(exerciseName(exercise, language)) === "function";
}

/** What an action calls, by itself or through others, and which the kernel does not have as it is written. */
export function lackingBehind(
  kernel: Kernel,
  project: Project,
  action: unknown,
  language: Language,
): { unwritten: string[]; rejected: string[] } {
  if (!kernel.cellsRun()) return { unwritten: [], rejected: [] };
  const { work, rejected } = readNotebook(kernel, project, language);
  const named = wordsInCode(String(action));
  const roots = [...named, ...exercisesBehind(project, named)];
  const used = definitionsFor(work, roots, () => true).flatMap(({ uses }) => uses);
  const names = new Set([...roots, ...used, ...exercisesBehind(project, used)]);
  const reached = new Set([...names].flatMap((name) => exerciseNamed(project, name) ?? []));
  return {
    unwritten: [...reached].flatMap((each) => writtenWith(project, each))
      .filter(({ name }) => !work.functions.has(name))
      .map((exercise) => exerciseName(exercise, language)),
    rejected: [...rejected.keys()].filter((name) =>
      names.has(name) &&
      work.definitions.some((each) => functionIn(each.node) && each.names.includes(name))
    ),
  };
}
