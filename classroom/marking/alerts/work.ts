// Alerts on what pupils handed in: unread files, doubtful losses, and what is worth a look.
import { translated } from "../../../common/language.ts";
import type { Language } from "../../../games/language.ts";
import { feedbackWords } from "../../feedback/views/words.ts";
import { sawSolution } from "../../project/help/record.ts";
import { helpWords } from "../../project/help/words.ts";
import { exerciseName } from "../../project/names.ts";
import type { Assessment } from "../assessment.ts";
import type { Pupil } from "../class/versions.ts";
import type { Line } from "../marks.ts";
import type { Results } from "../record/results.ts";
import { words as reportWords } from "../reports/words.ts";
import { type Alert, remark } from "./alert.ts";

const WORDS = translated({
  unread: (name: string) => `${name} : un fichier n'a pas été lu`,
  noMark: (name: string, status: string) => `${name} : travail ${status}`,
  doubtfulDescription: (names: string, start: string) =>
    `à regarder : description douteuse pour ${names} (« ${start} »). Ses points sont accordés.`,
  twoFiles: (marked: string, other: string) =>
    `${marked} a été évalué, mais ${other} contient une version différente`,
}, {
  unread: (name) => `${name}: a file was not read`,
  noMark: (name, status) => `${name}: ${status} work`,
  doubtfulDescription: (names, start) =>
    `please look: doubtful description for ${names} ("${start}"). Its points are given.`,
  twoFiles: (marked, other) => `${marked} was marked, but ${other} holds a different version`,
});

/** In the pupil's own files. */
function problemsOf({ handIns, counted, own }: Pupil): Assessment["problems"] {
  // What counts also has the files that came after it and could not be read.
  if (handIns.some(({ id }) => id === counted?.handIn.id)) return counted!.assessment.problems;
  // A write-up lacks no code when a partner handed that in.
  return own.flatMap(({ problems, files }) =>
    problems.filter(({ file }) =>
      counted?.assessment.status !== "graded" ||
      !files.some((each) => each.file === file && each.fate === "write-up")
    )
  );
}

/** A fixed mark is an answer. Partners who handed in the same files share one alert. */
export function unreadAlerts({ record: { language }, results }: Results): Alert[] {
  const words = WORDS[language];
  const found = results.flatMap((result) => {
    const { name, status, isFixed, pupil } = result, problems = problemsOf(pupil);
    const isAuthor = pupil.handIns.some(({ id }) => id === pupil.counted?.handIn.id);
    if (isFixed || (problems.length === 0 && (status === "graded" || !isAuthor))) return [];
    const text = status === "graded"
      ? words.unread(name)
      : words.noMark(name, reportWords[language].statuses[status]);
    const alert: Alert = { kind: "unread", text, result, problems };
    return { alert, source: isAuthor ? pupil.counted!.handIn : pupil };
  });
  return [...Map.groupBy(found, ({ source }) => source).values()].map(([{ alert }]) => alert);
}

/** Losses that may come from our limits. Partners share one alert. */
export function doubtAlerts({ record: { language }, results }: Results): Alert[] {
  const { colon, lookAt } = reportWords[language];
  const found = results.flatMap((result) =>
    result.lines.filter(({ report, weight, isCorrected }) =>
      report.doubt && weight.points > 0 && !isCorrected
    )
      .map((line) => ({ result, line }))
  );
  const shared = Map.groupBy(
    found,
    ({ result, line }) => `${result.pupil.counted!.handIn.id} ${line.report.exercise.name}`,
  );
  return [...shared.values()].map((all) => {
    const { exercise, doubt, status } = all[0].line.report,
      names = all.map(({ result }) => result.name);
    const text = `${names.join(", ")}${colon} ${
      lookAt(exerciseName(exercise, language), doubt![language], status === "passed")
    }`;
    return { kind: "doubt", text, ...all[0] };
  });
}

/** Each is said once for a pupil, however many functions it is about. */
function remarksOn(lines: readonly Line[], language: Language): string[] {
  const words = WORDS[language], reports = lines.map(({ report }) => report);
  const namesOf = (some: typeof reports): string =>
    some.map(({ exercise }) => exerciseName(exercise, language)).join(", ");
  const doubtful = reports.filter(({ docs }, at) => docs?.doubtful && lines[at].docsPoints > 0);
  const helped = reports.filter(({ help }) => sawSolution(help));
  const conflicts = reports.flatMap(({ place, otherVersions }) =>
    otherVersions.filter(({ file }) => file !== place!.file)
      .map(({ file }) => words.twoFiles(place!.file, file))
  );
  return [
    ...reports.flatMap(({ misnamed }) =>
      misnamed ? feedbackWords[language].misnamed(misnamed) : []
    ),
    ...doubtful.slice(0, 1).map(({ docs }) =>
      words.doubtfulDescription(namesOf(doubtful), docs!.doubtful!)
    ),
    ...helped.length > 0 ? [helpWords[language].sawSolution(namesOf(helped))] : [],
    ...conflicts.slice(0, 1),
  ];
}

export function workRemarks({ record: { language }, results }: Results): Alert[] {
  return results.flatMap(({ name, lines }) =>
    remarksOn(lines, language).map((text) =>
      remark(`${name}${reportWords[language].colon} ${text}`)
    )
  );
}
