// What a pupil's tasks say about the files in their folder.
import { Failure } from "../../../common/failure.ts";
import { translated } from "../../../common/language.ts";
import { printable } from "../../../common/text.ts";
import { exerciseName, isNameOf } from "../../project/names.ts";
import { writtenQuestionsOf } from "../../project/questions.ts";
import type { Project } from "../../project/types.ts";
import { remarks } from "../../feedback/checking/remarks.ts";
import { undeclaredNames } from "../../work/work.ts";
import { excerptFor } from "../../work/classes.ts";
import type { Language } from "../../../games/language.ts";
import { type Checked, checkWork } from "../../feedback/checking/check_work.ts";
import { SEEDS } from "../../feedback/checking/trials.ts";
import { sandbox } from "../../realm/deno/sandbox.ts";
import { type Entry, isZip, refused } from "../../work/files/entries.ts";
import { bestOf } from "../../feedback/checking/best_reading.ts";
import { readEntries, type Reading } from "../../work/files/pupil_files.ts";
import { workWords } from "../../work/files/words.ts";
import { entriesAt } from "./entries.ts";
import { exists } from "../../../common/deno/files.ts";
import { draftsOf } from "../../work/files/versions.ts";

const WORDS = translated({
  heading: "Voici ce que le correcteur lira dans vos fichiers enregistrés.",
  writeUp: (count: number) => `Compte rendu : ${count} mots.`,
  unanswered: (titles: string) => `Aucune réponse trouvée pour : ${titles}.`,
  undeclared: (names: string) =>
    `Il manque let ou const avant la première affectation de : ${names}.`,
}, {
  heading: "This is what the grader will read in your saved files.",
  writeUp: (count) => `Write-up: ${count} words.`,
  unanswered: (titles) => `No answer was found for: ${titles}.`,
  undeclared: (names) => `A let or const is missing before the first value given to: ${names}.`,
});

const UNOPENED = new Failure({
  fr: "cette archive n'est pas ouverte ici, mais le correcteur lira aussi son contenu",
  en: "this archive is not opened here, but the grader will also read what it holds",
});

export function sayLines(lines: readonly string[]): void {
  console.log("%s", lines.join("\n").split("\n").map(printable).join("\n"));
}

/** Lists the zips that `hand-in` wrote, which only repeat the files beside them. */
export const HANDED_IN = ".recre/handed-in.txt";

export function handedIn(): string[] {
  return exists(HANDED_IN) ? Deno.readTextFileSync(HANDED_IN).split("\n") : [];
}

export function ownEntries(path: string): Entry[] {
  const repeats = handedIn();
  return entriesAt(path).filter((entry) => !repeats.includes(entry.path.slice(1).join("/")))
    .map((entry) => ({
      ...(isZip(entry.path.at(-1)!) ? refused(entry.path, UNOPENED) : entry),
      path: entry.path.slice(entry.path.length > 1 ? 1 : 0),
    }));
}

/**
 * Reads and checks a file or a folder as the grader would, zips apart, on the lesson's cases. A
 * pupil who has just `saved` a file hears of that version, even if another does better.
 */
export async function checkAsGrader(
  project: Project,
  path: string,
  language: Language,
  saved?: string,
): Promise<{ reading: Reading; checked: Checked[] }> {
  const first = await readEntries(project, ownEntries(path), language);
  const chosen = [first, ...first.rivals].find(({ work }) => work.files.at(-1) === saved);
  return bestOf(
    chosen ? { ...chosen, rivals: [] } : first,
    (work) => checkWork(work, project.exercises, SEEDS.lesson, sandbox(project)),
  );
}

/** Runs nothing, unless it takes that to choose between versions. */
export async function readAsGrader(
  project: Project,
  path: string,
  language: Language,
): Promise<Reading> {
  const reading = await readEntries(project, ownEntries(path), language);
  const drafts = draftsOf(
    reading.work,
    [...reading.work.functions.values()].map(({ marked }) => marked),
  );
  if (reading.rivals.length + drafts.length === 0) return reading;
  return (await checkAsGrader(project, path, language)).reading;
}

export function problemLines(
  { work, problems }: Pick<Reading, "work" | "problems">,
  language: Language,
): string[] {
  const undeclared = undeclaredNames(work).join(", ");
  return [
    ...(undeclared ? [`! ${WORDS[language].undeclared(undeclared)}`] : []),
    ...problems.map(({ file, cause }) =>
      `! ${file}${workWords[language].colon} ${cause[language]}`
    ),
    ...work.syntaxErrors.slice(0, 10).map((error) => `! ${remarks[language].syntaxError(error)}`),
  ];
}

export function unansweredLines({ work, answers }: Reading, language: Language): string[] {
  const titles = writtenQuestionsOf(work.project)
    .filter(({ points }, at) => points > 0 && !answers[at]).map(({ title }) => title[language]);
  return titles.length > 0 ? [`! ${WORDS[language].unanswered(titles.join(", "))}`] : [];
}

export function inspection(reading: Reading, language: Language): string[] {
  const { work, writeUp } = reading;
  const text = workWords[language];
  const remark = remarks[language];
  const functions = work.project.exercises.flatMap((exercise) => {
    const written = work.functions.get(exercise.name);
    const isBroken = work.syntaxErrors.some(({ name }) => isNameOf(exercise, name));
    if (!written) {
      return [
        `○ ${exerciseName(exercise, language)}${text.colon} ${
          text.outcomes[isBroken ? "unreadable" : "unwritten"]
        }`,
      ];
    }
    const others = written.others.map(({ file, cell }) => remark.place(file, cell)).join(" ; ");
    return [
      `● ${exercise.className ? exercise.name : written.name} (${
        remark.place(written.marked.file, written.marked.cell)
      })`,
      ...(others ? [`  ${text.otherVersions(others)}`] : []),
      (exercise.className
        ? excerptFor(work.project, exercise, written.marked)
        : written.marked.text).replace(/^/gm, "    "),
    ];
  });
  const writeUpLine = writeUp
    ? [WORDS[language].writeUp(writeUp.split(/\s+/).length)]
    : work.project.marksDocs
    ? [text.noWriteUp]
    : [];
  return [
    WORDS[language].heading,
    "",
    ...functions,
    "",
    ...problemLines(reading, language),
    ...unansweredLines(reading, language),
    ...writeUpLine,
  ];
}
