// Opening a pupil's file, and handing one in.
import { isNameOf } from "../../../project/names.ts";
import { decodeText } from "../../../../common/decoding.ts";
import { helpIn, marksOf } from "../../../project/help/record.ts";
import { isStampOf } from "../../../project/fingerprint.ts";
import type { Project } from "../../../project/types.ts";
import { checkFileSize, readCells } from "../../../work/cells.ts";
import { readSources } from "../../../work/work.ts";
import { Failure } from "../../../../common/failure.ts";
import type { Language } from "../../../../games/language.ts";
import { personalName } from "../../../marking/collecting/work_words.ts";
import { CAUSES, kindOf } from "../../../work/files/kinds.ts";
import { withPicturesInside } from "../../../work/files/write_up.ts";
import { notebookWith } from "../../../project/notebook.ts";
import { contents } from "../../contents.ts";
import { embeddedProject } from "../../embedded.ts";
import { download } from "../../theme/mod.tsx";
import { BLANK, changeDraft, type Draft } from "../keeping/drafts.ts";
import { cellsIn, digestOfWork, type Lesson, lessonOf, withCells } from "./cells.ts";
import { cellsFromFile } from "./placing.ts";
import { notebookName } from "../../../project/handout/files.ts";

const MAX_CELLS = 500;

const NOT_WORK = {
  fr:
    "ce n'est ni un notebook (.ipynb) ni un fichier .ts ; s'il s'agit d'une archive, extrayez-la, et s'il s'agit de code, enregistrez-le en UTF-8",
  en:
    "it is neither a notebook (.ipynb) nor a .ts file; if it is an archive, extract it, and if it is code, save it as UTF-8",
};
const TOO_MANY = {
  fr: `il a plus de ${MAX_CELLS} cellules`,
  en: `it has over ${MAX_CELLS} cells`,
};

export interface OpenedFile extends ReturnType<typeof readCells> {
  readonly name: string;
  readonly text: string;
}

/** Throws a Failure that says why it cannot be opened. */
export async function readFile(file: File): Promise<OpenedFile> {
  const { name } = file, kind = kindOf(name);
  checkFileSize(file.size);
  if (kind === "python") throw new Failure(CAUSES.python);
  if (!["code", "prose", "unsure"].includes(kind) || /\.zip$/i.test(name)) {
    throw new Failure(NOT_WORK);
  }
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  const read = readCells(name, text);
  if (read.cells.some((cell) => cell.text.includes("\0"))) throw new Failure(NOT_WORK);
  if (read.cells.length > MAX_CELLS) throw new Failure(TOO_MANY);
  const cells = read.cells.map((cell) => ({ ...cell, text: withPicturesInside(cell) }));
  return { name, text, ...read, cells };
}

/** Without its stamp, which would make `readWork` pass over a file from another lesson. */
function workIn(project: Project, { cells }: OpenedFile, language: Language) {
  const code = cells.filter(({ kind }) => kind === "code").map(({ text }) => text);
  return readSources(project, code, language);
}

/** The names of the project's exercises that the file has: written, still to write, or broken. */
function exercisesIn(project: Project, file: OpenedFile): string[] {
  const { functions, starters, syntaxErrors } = workIn(project, file, "en");
  const broken = project.exercises
    .filter((exercise) => syntaxErrors.some(({ name }) => isNameOf(exercise, name)));
  return [...functions.keys(), ...starters.keys(), ...broken.map(({ name }) => name)];
}

export const holdsExercises = (project: Project, file: OpenedFile): boolean =>
  exercisesIn(project, file).length > 0;

/** Why the pupil has to choose. */
export type Doubt = "several" | "none" | "foreign";

/** The project that the file is for or, with a doubt, those to choose from. */
export function projectsFor(file: OpenedFile): { projects: Project[]; doubt?: Doubt } {
  const { stamp } = file;
  if (stamp && contents.projects.some(({ id }) => id === stamp.project)) {
    const project = embeddedProject(stamp.project);
    return { projects: [project], doubt: isStampOf(project, stamp) ? undefined : "foreign" };
  }
  const all = contents.projects.map(({ id }) => embeddedProject(id));
  const held = all.map((project) => exercisesIn(project, file));
  // Two lessons may share a name, such as that of the scenery.
  const isPartOf = (names: string[]) => (others: string[]): boolean =>
    others.length > names.length && names.every((name) => others.includes(name));
  const fitting = all.filter((_, at) => held[at].length > 0 && !held.some(isPartOf(held[at])));
  const projects = fitting.length > 0 ? fitting : all;
  if (stamp) return { projects, doubt: "foreign" };
  return { projects, doubt: fitting.length > 1 ? "several" : fitting[0] ? undefined : "none" };
}

/** The lesson is taken in the language of the file's code. */
export function draftFrom(file: OpenedFile, project: Project, usual: Language): [Lesson, Draft] {
  const imported = file.text.match(/from \\?"recre\/(fr|en)\//)?.[1] as Language | undefined;
  const language = contents.isExam ? usual : workIn(project, file, imported ?? usual).language;
  const lesson = lessonOf(project, language);
  const draft = withCells(lesson, BLANK, cellsFromFile(lesson, file.cells));
  const help = marksOf(project, helpIn(project, [file.text]));
  return [lesson, { ...draft, help, fromFile: digestOfWork(draft) }];
}

export const fitForFileName = (text: string): string =>
  text.replace(/[\\/:*?"<>|%]+/g, " ").replace(/^[. ]+|[. ]+$/g, "");

/** The grader takes the pupil's name from it, so it names the lesson only in words that it drops. */
function fileNameFor({ project, language }: Lesson, pupil: string): string {
  const name = fitForFileName(pupil);
  if (!name) return notebookName(project, language);
  // An exam may be marked with its project, which has other titles.
  const lessons = project.examOf ? [] : [project.fileName[language], project.id];
  const stem = lessons.map((lesson) => `${name} - ${lesson}`)
    .find((each) => personalName(project, each) === name);
  return `${stem ?? name}.ipynb`;
}

/** Starts a download, and gives the name of the file. */
export function handIn(lesson: Lesson, key: string, pupil: string): string {
  const name = fileNameFor(lesson, pupil);
  changeDraft(key, (draft) => {
    download(
      name,
      notebookWith(lesson.project, cellsIn(lesson, draft), "tslab", draft.help),
      "application/x-ipynb+json",
    );
    return { ...draft, inFile: digestOfWork(draft) };
  });
  return name;
}
