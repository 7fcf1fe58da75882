import { Failure } from "../../common/failure.ts";
import type { Language, Translated } from "../../games/language.ts";
import type { Location } from "./location.ts";

/** Something that a project's author must mend. */
export type Problem = Location & Translated;

export function problemAt({ file, line }: Location, { fr, en }: Translated): Problem {
  return { file, line, fr, en };
}

function problemLine(problem: Problem, language: Language): string {
  return `${problem.file}:${problem.line}: ${problem[language]}`;
}

/** A project that cannot be used. Its text is the first problem's. */
export class ProjectError extends Failure {
  constructor(readonly problems: readonly Problem[]) {
    super({ fr: problemLine(problems[0], "fr"), en: problemLine(problems[0], "en") });
  }
}

export function refuse(location: Location, text: Translated): never {
  throw new ProjectError([problemAt(location, text)]);
}
