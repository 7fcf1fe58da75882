// In a closed project nothing is lent, so supplied code and examples call the pupil's functions.
import { memoised } from "../../memo.ts";
import { wholeExercises } from "../names.ts";
import type { Exercise, Project } from "../types.ts";
import { reachedFrom } from "./declarations.ts";
import { classIn } from "./members.ts";
import { examplesOf } from "./model.ts";
import { parseStatements } from "./syntax.ts";
import { freeNames } from "./scopes.ts";

const namesToWrite = (project: Project): string[] =>
  wholeExercises(project).map(({ name, className }) => className ?? name);

const behind = memoised((project: Project) =>
  memoised((name: string): string[] => {
    const reached = reachedFrom(project.rules, [name]).map((each) => each.name);
    return namesToWrite(project).filter((each) => reached.includes(each));
  }), new WeakMap());

/** The exercises that these supplied names call, and that the pupil's must stand for. */
export function exercisesBehind(project: Project, names: readonly string[]): string[] {
  const supplied = names.filter((name) => Object.hasOwn(project.supplied, name));
  return project.closedFrom ? [...new Set(supplied.flatMap(behind(project)))] : [];
}

const inExamples = memoised((project: Project) =>
  memoised((exercise: Exercise): string[] => {
    const used = examplesOf(project, exercise, "en").flatMap(parseStatements)
      .flatMap((node) => [...freeNames(node)]);
    const called = namesToWrite(project).filter((name) => used.includes(name));
    return [...called, ...exercisesBehind(project, used)];
  }), new WeakMap());

/** The exercise's name, and those of the pupil's other functions that its examples call. */
export function namesTried(project: Project, exercise: Exercise): string[] {
  return [...new Set([exercise.name, ...project.closedFrom ? inExamples(project)(exercise) : []])];
}

/** The classes that inherit from an exercise's, through which its examples may reach it. */
export function subclassesOf({ rules }: Project, { className }: Exercise): string[] {
  const family = new Set(className ? [className] : []);
  for (const { name, node } of className ? rules.values.values() : []) {
    if (family.has(Object(classIn(node)?.superClass).name)) family.add(name);
  }
  return [...family].slice(1);
}
