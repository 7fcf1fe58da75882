import { memoised } from "../memo.ts";
import type { Language, Translated } from "../../games/language.ts";
import type { Exercise, Project } from "./types.ts";

/** A project that has the kit and no exercise: its work is games of the pupils' own. */
export const isWorkshop = (project: Project): boolean => project.exercises.length === 0;

/** What a starter throws. */
export const NOT_WRITTEN: Translated = { fr: "pas encore écrite", en: "not written yet" };

/** For writing the examples of a function that asks or prints. They are in games/world.ts. */
export const EXAMPLE_TOOLS = [
  { en: "withAnswers", fr: "avec_reponses", type: "<T>(answers: string[], action: () => T): T" },
  { en: "printedBy", fr: "texte_affiche", type: "(action: () => unknown): string" },
] as const;

/** The assertions that every lesson imports. The others can be imported too. */
export const ASSERTIONS = ["assert", "assertEquals", "assertThrows"] as const;

/** Each supplied name, with its French twin. */
export const suppliedBy: (project: Project) => readonly [english: string, french: string][] =
  memoised((project) => {
    const examples = [...project.rules.values.values(), ...project.rules.members.values()].flatMap((
      { doc },
    ) => doc.examples);
    const tools = EXAMPLE_TOOLS.flatMap(({ en, fr }): [string, string][] => {
      if (project.french) return project.exercises.some(({ talks }) => talks) ? [[en, fr]] : [];
      return [en, fr].filter((name) =>
        !project.rules.values.has(name) && examples.some(({ code }) => code.includes(name))
      ).map((name) => [name, name]);
    });
    return [...Object.entries(project.supplied), ...tools];
  }, new WeakMap());

export function suppliedNames(project: Project, language: Language): string[] {
  return suppliedBy(project).map((names) => names[language === "fr" ? 1 : 0]);
}

export function exerciseName(exercise: Exercise, language: Language): string {
  return language === "fr" ? exercise.fr.name : exercise.name;
}

/** The exercise that has this name in either language. A class's name finds its first method. */
export function exerciseNamed(project: Project, name: string): Exercise | undefined {
  return project.exercises.find((each) => each.name === name || each.fr.name === name) ??
    project.exercises.find(({ className }) => className === name);
}

/** Whether this is its name, or its class's. */
export function isNameOf({ name, fr, className }: Exercise, written?: string): boolean {
  return !!written && [name, fr.name, className].includes(written);
}

/** All the exercises of its class, or else itself alone. */
export function writtenWith(project: Project, exercise: Exercise): Exercise[] {
  const { className } = exercise;
  return className ? project.exercises.filter((each) => each.className === className) : [exercise];
}

/** One for each function and each class. */
export function wholeExercises(project: Project): Exercise[] {
  return project.exercises.filter((each) => writtenWith(project, each)[0] === each);
}

/** Translates the English name of an exercise or a supplied thing. Any other gives undefined. */
export function nameIn(project: Project, english: string, language: Language): string | undefined {
  if (project.exercises.some(({ className }) => className === english)) return english;
  const french = project.exercises.find(({ name }) => name === english)?.fr.name ??
    suppliedBy(project).find(([name]) => name === english)?.[1];
  return french && (language === "fr" ? french : english);
}

export function givesAway(later: Exercise, exercise: Exercise): boolean {
  return !!exercise.givenAwayBy?.includes(later.name);
}

/** Whether a value of the project's is part of a solution, so that pupils do not have it. */
export function isSecret(project: Project, name: string): boolean {
  return project.rules.values.has(name) && !suppliedBy(project).flat().includes(name) &&
    !nameIn(project, name, "en");
}
