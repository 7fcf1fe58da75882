// Reads one pupil's files into their work and their write-up, and accounts for each file.
import { gameFilesIn, gameIn } from "../own_game.ts";
import { helpIn, marksOf } from "../../project/help/record.ts";
import { writtenQuestionsOf } from "../../project/questions.ts";
import type { Project } from "../../project/types.ts";
import { type Cell, DEFINES_IN_PYTHON, readCells } from "../cells.ts";
import { type File, type Place, readWork, type Work } from "../work.ts";
import type { Language, Translated } from "../../../games/language.ts";
import { readmeOf } from "../../project/handout/readme.ts";
import { partsOf } from "./answer_parts.ts";
import { answersAndWriteUp, proseIn } from "./answers.ts";
import { codeFilesIn, type Content, contentsOf, languageDefining } from "./contents.ts";
import type { Entry } from "./entries.ts";
import { CAUSES } from "./kinds.ts";
import { isLessonText } from "./lesson_texts.ts";
import { inReadingOrder, rivalOrders, withCellLast } from "./versions.ts";
import { LANGUAGES } from "../../../common/language.ts";

/**
 * What became of a file. "superseded": its functions were all taken from another. "no-exercise": it
 * was read, and holds only starters, helpers or nothing. "ours": it came with the handout.
 */
export type Fate =
  | "marked"
  | "superseded"
  | "no-exercise"
  | "write-up"
  | "help"
  | "ours"
  | "unread";

export interface FileFate {
  readonly file: string;
  readonly fate: Fate;
  /** Why it, or a part of it, was not read, and what to do. */
  readonly cause?: Translated;
}

export interface Reading {
  readonly work: Work;
  readonly writeUp: string;
  /** One for each of the lesson's questions. */
  readonly answers: readonly string[];
  /** Every file that was handed in. */
  readonly files: readonly FileFate[];
  /** Those of them that have a cause. */
  readonly problems: readonly { readonly file: string; readonly cause: Translated }[];
  /** The reading in which the versions in this cell count. */
  preferring(cell: Place): Reading;
}

function fateOfCode(work: Work, file: string, code: string): FileFate {
  const unreadable = work.unreadableFiles.find((each) => each.file === file);
  if (unreadable) return { ...unreadable, fate: "unread" };
  const { project } = work;
  const versions = [...work.functions.values()];
  const errors = work.syntaxErrors.filter((error) => error.file === file);
  const hasPython = errors.some(({ text }) => DEFINES_IN_PYTHON.test(text));
  if (versions.some(({ marked }) => marked.file === file) || gameFilesIn(work).includes(file)) {
    const losesPoints = errors.some(({ text }) => languageDefining(project, text) === "python");
    return { file, fate: "marked", cause: losesPoints ? CAUSES.python : undefined };
  }
  const names = versions.map(({ name }) => name);
  const definitions = work.definitions.filter((each) => each.file === file);
  if (
    versions.some(({ others }) => others.some((other) => other.file === file)) ||
    definitions.some((each) => each.names.some((name) => names.includes(name)))
  ) return { file, fate: "superseded" };
  if (project.needs?.includes(readCells(file, code).stamp?.project ?? "")) {
    return { file, fate: "ours" };
  }
  return hasPython ? { file, fate: "unread", cause: CAUSES.python } : { file, fate: "no-exercise" };
}

function fateOf(
  work: Work,
  { name: file, code, prose = "", answers = [], help, isOurs, isSharedGame, cause }: Content,
): FileFate {
  if (help) return { file, fate: "help" };
  if (isSharedGame && (work.functions.size > 0 || gameIn(work))) {
    return { file, fate: "no-exercise" };
  }
  if (cause) return { file, fate: "unread", cause };
  if (code !== undefined) {
    const asCode = fateOfCode(work, file, code);
    return prose && asCode.fate !== "marked" && !asCode.cause ? { file, fate: "write-up" } : asCode;
  }
  const fate = isOurs ? "ours" : prose.trim() || answers.length > 0 ? "write-up" : "no-exercise";
  // A write-up may quote the work. With no work beside it, what it quotes is the work.
  const quoted = work.functions.size === 0 && languageDefining(work.project, prose);
  if (!quoted) return { file, fate };
  return { file, fate, cause: quoted === "python" ? CAUSES.python : CAUSES.codeInProse };
}

/** Only a lesson with questions needs the code between the texts, and so reads its files again. */
function cellsByFile(
  { project, markdown, files }: Work,
  contents: readonly Content[],
  fates: readonly FileFate[],
): (readonly Cell[])[] {
  if (writtenQuestionsOf(project).length === 0) return [markdown];
  return files.flatMap((file) => {
    const index = contents.findIndex(({ name }) => name === file);
    if (fates[index].fate === "ours") return [];
    try {
      return [readCells(file, contents[index].code!).cells];
    } catch {
      return []; // Its fate says why.
    }
  });
}

function readingOf(work: Work, contents: readonly Content[]): Omit<Reading, "preferring"> {
  const { project } = work;
  const fates = contents.map((content) => fateOf(work, content));
  const isUnexplained = work.files.length === 0 && fates.every(({ cause }) => !cause);
  const files = fates.map((each) =>
    isUnexplained
      ? { ...each, cause: each.fate === "ours" ? CAUSES.onlyOurs : CAUSES.noCode }
      : each
  );
  const prose = [
    ...contents.flatMap((
      { prose: text = "", answers = [] },
    ) => [...partsOf(project, { kind: "markdown", text }), ...answers]),
    ...cellsByFile(work, contents, fates).flatMap((cells) => proseIn(project, cells)),
  ];
  const instructions = (): string =>
    [
      ...LANGUAGES.map((each) => readmeOf(project, [], each)),
      ...work.markdown.map(({ text }) => text).filter((text) => isLessonText(project, text)),
    ].join("\n");
  const marks = [...marksOf(project, work.help), ...contents.flatMap(({ help }) => help ?? [])];
  return {
    work: {
      ...work,
      help: helpIn(project, marks),
      instructions: project.marksDocs ? instructions() : undefined,
    },
    ...answersAndWriteUp(project, prose),
    files,
    problems: files.flatMap(({ file, cause }) => cause ? [{ file, cause }] : []),
  };
}

/** `rivals` are the readings in which another version of the work counts: see `bestOf`. */
export async function readEntries(
  project: Project,
  entries: readonly Entry[],
  language: Language,
): Promise<Reading & { readonly rivals: readonly Reading[] }> {
  const contents = await contentsOf(project, entries);
  const files = inReadingOrder(codeFilesIn(contents));
  const readingIn = (order: readonly File[]): Reading => ({
    ...readingOf(readWork(project, order, language), contents),
    preferring: (cell) => readingIn(withCellLast(order, cell)),
  });
  const first = readingIn(files);
  return { ...first, rivals: rivalOrders(files, first.work).map(readingIn) };
}
