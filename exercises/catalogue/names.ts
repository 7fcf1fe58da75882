import type { Language } from "../../games/language.ts";
import type { Exercise, Topic } from "./types.ts";

/** What every lesson supplies, for writing examples. */
const EXAMPLE_TOOLS = { withAnswers: "avec_reponses", printedBy: "texte_affiche" };

export const ASSERTIONS = ["assert", "assertEquals", "assertThrows"] as const;

/** Each supplied name in English, with its French twin. */
export function suppliedBy(topic: Topic): [english: string, french: string][] {
  const talks = topic.exercises.some((exercise) => exercise.talks);
  return Object.entries({ ...topic.supplied, ...(talks ? EXAMPLE_TOOLS : {}) });
}

export function suppliedNames(topic: Topic, language: Language): string[] {
  return suppliedBy(topic).map((names) => names[language === "fr" ? 1 : 0]);
}

export function exerciseName(exercise: Exercise, language: Language): string {
  return language === "fr" ? exercise.fr.name : exercise.name;
}

/** The exercise that has this name in either language. */
export function exerciseNamed(topic: Topic, name: string): Exercise | undefined {
  return topic.exercises.find((exercise) => exercise.name === name || exercise.fr.name === name);
}

/** Translates the English name of an exercise or a supplied thing. Any other gives undefined. */
export function nameIn(topic: Topic, english: string, language: Language): string | undefined {
  const french = topic.exercises.find(({ name }) => name === english)?.fr.name ??
    suppliedBy(topic).find(([name]) => name === english)?.[1];
  return french && (language === "fr" ? french : english);
}

export function givesAway(later: Exercise, exercise: Exercise): boolean {
  return !!exercise.givenAwayBy?.includes(later.name);
}
