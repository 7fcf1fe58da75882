// Checks one submission, and keeps only what marks and reports need.
import { gameFilesIn } from "../work/own_game.ts";
import { because } from "../../common/failure.ts";
import type { HelpUsed } from "../project/help/record.ts";
import { isNameOf } from "../project/names.ts";
import type { Project } from "../project/types.ts";
import { type Checked, checkWork } from "../feedback/checking/check_work.ts";
import type { Runner } from "../realm/runner.ts";
import { remarks } from "../feedback/checking/remarks.ts";
import { SEEDS } from "../feedback/checking/trials.ts";
import { factsOf, type MarkingFacts } from "../feedback/views/facts.ts";
import { excerptFor } from "../work/classes.ts";
import type { Place, Work } from "../work/work.ts";
import type { Language, Translated } from "../../games/language.ts";
import { readEntries, type Reading } from "../work/files/pupil_files.ts";
import { bestOf } from "../feedback/checking/best_reading.ts";
import type { Submission } from "./collecting/submissions.ts";
import { eachLanguage } from "../../common/language.ts";

export interface FunctionReport extends MarkingFacts {
  /** Why the teacher should look at this loss. */
  readonly doubt?: Translated;
  readonly help?: HelpUsed;
  /** The code that was marked, with the helpers that it uses. */
  readonly code?: string;
  readonly place?: Place;
  readonly otherVersions: readonly Place[];
}

export interface Assessment {
  readonly submission: Omit<Submission, "entries">;
  /** "unrelated": the files can be read, but hold nothing of this game. */
  readonly status: "graded" | "unreadable" | "unrelated";
  readonly language: Language;
  readonly functions: readonly FunctionReport[];
  readonly problems: Reading["problems"];
  readonly files: Reading["files"];
  readonly foreign: Work["foreign"];
  readonly writeUp: string;
  readonly answers: Reading["answers"];
}

const TOO_DEEP: Translated = {
  fr: "son code a trop de niveaux d'imbrication pour le correcteur",
  en: "its code is nested too deeply for the grader",
};

const placeOf = ({ file, cell }: Place): Place => ({ file, cell });

function reportOn(
  work: Work,
  checked: Checked,
): FunctionReport {
  const { exercise, verdict, docs, doubt, definitions, spoiledBy } = checked;
  if (verdict && spoiledBy) {
    const rules = verdict.rules.map(({ name }) => ({ name, misses: [] }));
    return reportOn(work, { ...checked, verdict: { rules, passed: true }, spoiledBy: undefined });
  }
  const written = work.functions.get(exercise.name);
  const syntaxErrors = work.syntaxErrors.filter(({ name }) => isNameOf(exercise, name));
  const undeclared = definitions.flatMap(({ names, isImplied }) => isImplied ? names : []);
  const facts = factsOf(work, checked);
  const outcome = !verdict
    ? "crashed"
    : verdict.isConstant && !facts.breach
    ? "constant"
    : verdict.passed && !verdict.rules.some(({ unearned }) => unearned)
    ? "passed"
    : "failed";
  return {
    ...facts,
    // What two wrong functions do together may look like a mistake that neither has.
    mistake: facts.needed.length > 0 ? undefined : facts.mistake,
    status: written ? outcome : syntaxErrors.length > 0 ? "unreadable" : "unwritten",
    doubt: !written && syntaxErrors.some(({ cause }) => cause === "tooDeep") ? TOO_DEEP : doubt,
    docs,
    help: work.help.get(exercise.name),
    code: written
      ? (definitions.length > 0 ? definitions : [written.marked]).filter(({ isGlue }) => !isGlue)
        .map((each) =>
          exercise.className && each.names[0] === exercise.className
            ? { docs: written.docs, text: excerptFor(work.project, exercise, each) }
            : each
        )
        .map(({ docs: comments = [], text }) =>
          docs?.hasDescription || docs?.examples.length ? [...comments, text].join("\n") : text
        )
        .join("\n\n")
      : syntaxErrors.at(-1)?.text,
    undeclared: written?.marked.isScript && undeclared.length > 0 ? undeclared : undefined,
    place: written && placeOf(written.marked),
    otherVersions: written?.others.map(placeOf) ?? [],
  };
}

/** An untouched starter earns 0. Work that could not be read has no mark at all. */
function statusOf(
  { work, problems }: Reading,
  functions: readonly FunctionReport[],
): Assessment["status"] {
  if (work.functions.size > 0 || gameFilesIn(work).length > 0) return "graded";
  if (problems.length > 0) return "unreadable";
  return work.starters.size > 0
    ? "graded"
    : functions.some(({ status }) => status === "unreadable")
    ? "unreadable"
    : "unrelated";
}

/** Work with no function that can be read has no mark, and its syntax errors are among the causes. */
function syntaxProblems(functions: readonly FunctionReport[]): Assessment["problems"] {
  return functions.flatMap(({ syntaxErrors }) => syntaxErrors).map((error) => {
    const said = (language: Language): string =>
      remarks[language].syntaxError({ ...error, file: error.line ? "" : error.file });
    return { file: error.file, cause: eachLanguage(said) };
  });
}

/** What a diagnosis starts from. */
export interface Checking {
  readonly work: Work;
  /** The functions that do not pass. */
  readonly checked: readonly Checked[];
}

export async function assess(
  project: Project,
  { entries, ...submission }: Submission,
  language: Language,
  run: Runner,
  onChecked?: (checking: Checking) => void,
): Promise<Assessment> {
  const { reading, checked } = await bestOf(
    await readEntries(project, entries, language),
    (work) => checkWork(work, project.exercises, SEEDS.marking, run),
  );
  const { work, problems, writeUp, answers } = reading;
  onChecked?.({
    work,
    checked: checked.filter(({ verdict, spoiledBy }) => !verdict?.passed && !spoiledBy),
  });
  const functions = checked.map((each) => reportOn(work, each));
  const status = statusOf(reading, functions);
  return {
    submission,
    status,
    language: work.language,
    functions,
    problems: status === "unreadable" ? [...problems, ...syntaxProblems(functions)] : problems,
    files: reading.files,
    foreign: work.foreign,
    writeUp: status === "unrelated" ? "" : writeUp,
    answers,
  };
}

/** No mark at all, with the cause, so that the rest of the class is still marked. */
export function unassessed(
  project: Project,
  { entries: _, ...submission }: Submission,
  language: Language,
  error: unknown,
): Assessment {
  const cause = because({
    fr: "le correcteur a échoué sur ce travail",
    en: "the grader failed on this work",
  }, error);
  return {
    submission,
    status: "unreadable",
    language,
    functions: project.exercises.map((exercise) => (
      {
        exercise,
        status: "unwritten",
        rules: [],
        borrowed: [],
        needed: [],
        otherVersions: [],
        syntaxErrors: [],
      }
    )),
    problems: [{ file: submission.name, cause: cause.text }],
    files: [{ file: submission.name, fate: "unread", cause: cause.text }],
    foreign: [],
    writeUp: "",
    answers: [],
  };
}
