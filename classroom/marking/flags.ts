// What the teacher should look at. Nothing here changes a mark.
import { feedbackWords } from "../feedback/views/words.ts";
import { sawSolution } from "../project/help/record.ts";
import { helpWords } from "../project/help/words.ts";
import { exerciseName } from "../project/names.ts";
import type { Language } from "../../games/language.ts";
import type { Result } from "./marks.ts";
import { words } from "./reports/words.ts";

const MAX_UNREAD = 3;

function unreadFiles(
  { name, pupil }: Pick<Result, "name" | "pupil">,
  language: Language,
): string[] {
  const { colon } = words[language];
  // What counts also has the files that came after it and could not be read.
  const isOwn = pupil.handIns.some(({ id }) => id === pupil.counted?.handIn.id);
  // A write-up lacks no code when a partner handed that in.
  const problems = isOwn
    ? pupil.counted!.assessment.problems
    : pupil.own.flatMap(({ problems, files }) =>
      problems.filter(({ file }) =>
        pupil.counted?.assessment.status !== "graded" ||
        !files.some((each) => each.file === file && each.fate === "write-up")
      )
    );
  const more = problems.length - MAX_UNREAD;
  const rest = {
    fr: `et ${more} de plus, à voir sur sa page parmi les fichiers rendus`,
    en: `and ${more} more, listed on their page among the files handed in`,
  };
  return [
    ...problems.slice(0, MAX_UNREAD).map(({ file, cause }) =>
      `${name} (${file})${colon} ${cause[language]}`
    ),
    ...more > 0 ? [`${name}${colon} ${rest[language]}`] : [],
  ];
}

/** The file that was marked, and another that holds a different version. One such pair is enough. */
export function filesInConflict(lines: Result["lines"]): [marked: string, other: string][] {
  return lines.flatMap(({ report: { place, otherVersions } }) =>
    otherVersions.filter(({ file }) => file !== place!.file)
      .map(({ file }): [string, string] => [place!.file, file])
  ).slice(0, 1);
}

/** One alert for a pupil, however many functions it is about. */
export function doubtfulDescriptions(lines: Result["lines"], language: Language): string[] {
  const reports = lines.filter(({ report, docsPoints }) => report.docs?.doubtful && docsPoints > 0)
    .map(({ report }) => report);
  const names = reports.map(({ exercise }) => exerciseName(exercise, language)).join(", ");
  return reports.slice(0, 1).map(({ docs }) =>
    words[language].doubtfulDescription(names, docs!.doubtful!)
  );
}

export function solutionsSeen(lines: Result["lines"], language: Language): string[] {
  const names = lines.filter(({ report }) => sawSolution(report.help))
    .map(({ report }) => exerciseName(report.exercise, language));
  return names.length > 0 ? [helpWords[language].sawSolution(names.join(", "))] : [];
}

export function alertsFor(
  results: readonly Result[],
  language: Language,
): string[] {
  const text = words[language];
  return results.flatMap(({ name, status, pupil, lines }) => [
    ...(status === "missing" || status === "unrelated"
      ? [`${name}${text.colon} ${text.statuses[status]}`]
      : []),
    ...unreadFiles({ name, pupil }, language),
    ...lines.flatMap(({ report: { misnamed } }) =>
      misnamed ? [`${name}${text.colon} ${feedbackWords[language].misnamed(misnamed)}`] : []
    ),
    ...lines.flatMap(({ report: { exercise, doubt }, weight, isCorrected }) =>
      doubt && weight.points > 0 && !isCorrected
        ? [
          `${name}${text.colon} ${text.lookAt(exerciseName(exercise, language), doubt[language])}`,
        ]
        : []
    ),
    ...doubtfulDescriptions(lines, language).map((alert) => `${name}${text.colon} ${alert}`),
    ...solutionsSeen(lines, language).map((alert) => `${name}${text.colon} ${alert}`),
    ...filesInConflict(lines).map((files) => `${name}${text.colon} ${text.twoFiles(...files)}`),
  ]);
}
