// A project for an exam is another project, written afresh from what pupils may see. So no solution,
// hint or hidden case can be in anything that is made from it.
import { isPractice } from "../feedback/help/practice.ts";
import { filesOf } from "./loading/files.ts";
import { loadProject } from "./loading/load.ts";
import { illustratedLesson } from "./pictures/in_lessons.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { exerciseName, nameIn } from "./names.ts";
import { type Problem, problemAt, refuse } from "./problems.ts";
import { type Declaration, reachedFrom } from "./source/declarations.ts";
import { helpersOf } from "./source/model.ts";
import { functionIn } from "./source/syntax.ts";
import type { ProjectSpec } from "./spec.ts";
import type { Block, Project } from "./types.ts";
import { documentedFileOf, lessonMarkdown } from "./source/documented_file.ts";
import type { Language } from "../../games/language.ts";
import { toolsOf } from "./tools.ts";

/** Without the cells that use a tool which an exam lacks, nor the words that lead up to them. */
function examLesson(project: Project, language: Language): Block[] {
  const kept = toolsOf({ ...project, tools: {}, examOf: project.id }, language).map(({ name }) =>
    name
  );
  const lacking = toolsOf(project, language).filter(({ name }) => !kept.includes(name));
  const isLacking = (block: Block | undefined): boolean =>
    block?.kind === "code" && lacking.some(({ name }) => block.text.includes(`${name}(`));
  return illustratedLesson(project, language).filter((block, index, all) =>
    !isLacking(block) && !isPractice(all, index) && block.kind !== "pause" &&
    !(block.kind === "text" && !block.text.startsWith("#") && isLacking(all[index + 1]))
  );
}

/** Where what is supplied, which an exam carries, uses one of these functions. */
function suppliesUsing(
  { rules, supplied, french }: Project,
  names: readonly string[],
): [Declaration, string][] {
  return french ? [] : Object.keys(supplied).flatMap((name) => {
    const used = reachedFrom(rules, [name]).find((each) =>
      names.includes(each.name) && functionIn(each.node)
    );
    return used ? [[rules.values.get(name)!, used.name] as [Declaration, string]] : [];
  });
}

/** Throws if the exam could not work. Gives what it shows of the solutions, for the teacher to judge. */
export function examWarnings(project: Project): Problem[] {
  const names = project.exercises.map(({ name }) => name);
  for (const [given, used] of suppliesUsing(project, names)) {
    refuse(
      given,
      `${given.name} est fourni et appelle l'exercice ${used}, qu'un contrôle ne prête pas`,
      `${given.name} is supplied and calls the exercise ${used}, which an exam does not lend`,
    );
  }
  return suppliesUsing(project, names.flatMap((name) => helpersOf(project, name))).map((
    [given, used],
  ) =>
    problemAt(
      given,
      `attention, les élèves pourront lire ${used}, dont se servent à la fois ${given.name} (fourni) et une solution`,
      `careful, pupils will be able to read ${used}, which both ${given.name} (supplied) and a solution use`,
    )
  );
}

export function examOf(project: Project, language: Language): Project {
  const spec: ProjectSpec = {
    id: project.id,
    title: project.title[language],
    fileName: project.fileName[language],
    rules: ["subject.ts"],
    marksDocs: project.marksDocs,
    examOf: fingerprintOf(project),
    exercises: project.exercises.map((exercise) => ({
      name: exerciseName(exercise, language),
      talks: exercise.talks,
    })),
  };
  const call = project.program?.call((name) => nameIn(project, name, language) ?? name);
  const program = call ? `program: { call: () => ${JSON.stringify(call)} }, ` : "";
  return loadProject(
    "",
    filesOf({
      "project.ts": `export default { ${program}...${JSON.stringify(spec)} };\n`,
      "subject.ts": documentedFileOf(project, language, false),
      "lesson.md": lessonMarkdown(project, language, examLesson(project, language)),
    }),
  );
}
