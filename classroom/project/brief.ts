import { WrongCall } from "../../common/failure.ts";
import type { Exercise, Project } from "./types.ts";

/** The project as its original brief sets it, for marking pupils who never saw the lesson. */
export function briefOf(project: Project): Project {
  if (!project.brief) {
    throw new WrongCall({
      fr:
        `--brief est impossible : « ${project.title.fr} » n'a pas de sujet d'origine qui nomme des fonctions.`,
      en:
        `--brief cannot be used: "${project.title.en}" has no original brief that names functions.`,
    });
  }
  const listed = project.brief();
  // A teacher's copy may have dropped some exercises.
  const exercises = project.exercises.flatMap((exercise): Exercise[] => {
    const changes = listed.find(({ name }) => name === exercise.name);
    if (!changes) return [];
    const mistakes = changes.rules ? [] : exercise.mistakes;
    return [{ ...exercise, hasExamples: false, mistakes, ...changes }];
  });
  return { ...project, exercises, isBrief: true, misspellings: [] };
}
