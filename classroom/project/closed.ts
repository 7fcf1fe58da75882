// What pupils are given of a project. Unless it is open, that is another project, written afresh
// from what they may see, so nothing made from it can hold a solution or a hidden case.
import { isPractice, practiceCode } from "./help/practice.ts";
import { filesOf } from "./loading/files.ts";
import { loadProject } from "./loading/load.ts";
import { illustratedLesson } from "./pictures/in_lessons.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { exerciseName, nameIn } from "./names.ts";
import type { ProjectSpec, Text } from "./spec.ts";
import type { Block, Project } from "./types.ts";
import { documentedFileOf, lessonMarkdown } from "./source/documented_file.ts";
import type { Language, Translated } from "../../games/language.ts";
import { toolsOf } from "./tools.ts";
import { LANGUAGES } from "../../common/language.ts";

/** Whether pupils' files may hold the solutions. Help beyond the hints is made of them. */
export function isOpen({ isOpen, helpUpTo = "hints" }: Project): boolean {
  return !!isOpen || helpUpTo !== "hints";
}

/** Without answers, the cells that use a tool which is left out, or the words that lead up to them. */
function closedLesson(project: Project, language: Language, isExam: boolean): Block[] {
  const kept = toolsOf({ ...project, tools: {}, examOf: isExam ? project.id : undefined }, language)
    .map(({ name }) => name);
  const lacking = toolsOf(project, language).filter(({ name }) => !kept.includes(name));
  const isLacking = (block: Block | undefined): boolean =>
    block?.kind === "code" && lacking.some(({ name }) => block.text.includes(`${name}(`));
  return illustratedLesson(project, language).filter((block, index, all) =>
    !isLacking(block) && !(isExam && (isPractice(all, index) || block.kind === "pause")) &&
    !(block.kind === "text" && !block.text.startsWith("#") && isLacking(all[index + 1]))
  ).map((block) =>
    block.kind === "code" ? { ...block, text: practiceCode(block.text, false) } : block
  );
}

/** It keeps the project's id and fingerprint, so work done on it is marked as the project's. */
export function closedOf(
  project: Project,
  language: Language,
  isExam = false,
  solutionSteps?: ProjectSpec["solutionSteps"],
): Project {
  // Rules that are translated have other names in each language, and only one file is written.
  const languages = isExam || project.french ? [language] : LANGUAGES;
  const text = (both: Translated): Text => languages.length > 1 ? both : both[language];
  const spec: ProjectSpec = {
    id: project.id,
    title: text(project.title),
    fileName: text(project.fileName),
    rules: ["subject.ts"],
    marksDocs: project.marksDocs,
    solutionSteps,
    ...isExam
      ? { examOf: fingerprintOf(project) }
      : { closedFrom: fingerprintOf(project), needs: project.needs },
    exercises: project.exercises.map((exercise) => ({
      name: exerciseName(exercise, language),
      talks: exercise.talks,
      isProgram: exercise.isProgram,
      hints: isExam ? undefined : exercise.hints.map(text),
    })),
  };
  const call = project.program?.call((name) => nameIn(project, name, language) ?? name);
  const program = call ? `program: { call: () => ${JSON.stringify(call)} }, ` : "";
  return loadProject(
    "",
    filesOf({
      "project.ts": `export default { ${program}...${JSON.stringify(spec)} };\n`,
      "subject.ts": documentedFileOf(project, language, false),
      ...Object.fromEntries(languages.map((each) => [
        `lesson.${each}.md`,
        lessonMarkdown(project, each, closedLesson(project, each, isExam)),
      ])),
    }),
  );
}

/**
 * Whether a text that holds an edition of this project, packed as JSON, gives away what closing it
 * withholds: it is open, or was written when an example that is now hidden was not.
 */
export function revealsSecrets(pack: string, project: Project): boolean {
  if (!/\\"(?:closedFrom|examOf)\\":\\"[\da-f]+\\"/.test(pack)) return true;
  const given = JSON.stringify(closedOf(project, "en").packed);
  return [...project.rules.values.values(), ...project.rules.members.values()].flatMap(({ doc }) =>
    doc.examples
  )
    .flatMap(({ isHidden, code }) => isHidden ? code.split("\n") : [])
    .map((line) => JSON.stringify(line.trim()).slice(1, -1))
    .some((line) => pack.includes(line) && !given.includes(line));
}

/** Tells the teacher what pupils can read, and why. */
export function disclosureOf(project: Project, isExam: boolean): Translated {
  const { title, helpUpTo, draw, drawStep, tools } = project;
  if (isExam) {
    return {
      fr:
        `« ${title.fr} » en contrôle : les élèves ont les énoncés et les exemples visibles, sans solution, test caché ni coup de pouce.`,
      en:
        `"${title.en}" as an exam: pupils have the statements and the visible examples, and no solution, hidden case or hint.`,
    };
  }
  if (isOpen(project)) {
    const why = project.isOpen
      ? { fr: "@open", en: "@open" }
      : { fr: `aide jusqu'à « ${helpUpTo} »`, en: `help up to "${helpUpTo}"` };
    return {
      fr:
        `« ${title.fr} » est ouvert (${why.fr}) : les élèves peuvent lire vos solutions, vos exemples cachés et tout le reste du projet dans leurs fichiers.`,
      en:
        `"${title.en}" is open (${why.en}): pupils can read your solutions, your hidden examples and all the rest of the project in their files.`,
    };
  }
  const lacking = draw || drawStep || tools
    ? {
      fr:
        " Ils n'ont pas non plus ce qui exécute le code du projet : ses outils et ses dessins d'un appel.",
      en: " Nor do they have what runs the project's code: its tools and its drawings of a call.",
    }
    : { fr: "", en: "" };
  return {
    fr:
      `« ${title.fr} » est fermé : les élèves ont les énoncés, les coups de pouce et les exemples visibles, sans solution ni test caché.${lacking.fr}`,
    en:
      `"${title.en}" is closed: pupils have the statements, the hints and the visible examples, and no solution or hidden case.${lacking.en}`,
  };
}
