// results.json, grades.csv, and the table in the terminal.
import { printable } from "../../../common/text.ts";
import { fingerprintOf } from "../../project/fingerprint.ts";
import { exerciseName } from "../../project/names.ts";
import { markedQuestionsOf } from "../../project/questions.ts";
import type { Project } from "../../project/types.ts";
import type { Language } from "../../../games/language.ts";
import type { Likeness } from "../likeness/likenesses.ts";
import { answerTo, criterionFor, finalMark, type Result } from "../marks.ts";
import { behaviourShare, sum } from "../points.ts";
import { asText, encodeSheet, formFor, numberText } from "../sheets/csv.ts";
import type { Scheme } from "../sheets/scheme.ts";
import { counts } from "./teach_again.ts";
import { allComments, atLeast, words } from "./words.ts";

export function resultsJson(
  project: Project,
  scheme: Scheme,
  results: readonly Result[],
  likenesses: readonly Likeness[],
): string {
  const about = (name: string, kind: Likeness["kind"]): Likeness[] =>
    likenesses.filter((each) => each.kind === kind && each.pupils.includes(name));
  const functionsOf = (name: string, kind: Likeness["kind"]): string[] =>
    about(name, kind).flatMap(({ functions }) => functions)
      .filter(({ versions }) => versions.some(({ pupils }) => pupils.includes(name)))
      .map(({ exercise }) => exercise.name);
  const questions = markedQuestionsOf(project);
  const submissions = results.map((result) => ({
    name: result.name,
    status: result.status,
    mark: finalMark(result) ?? null,
    ...result.unmarked.length > 0 && { provisionalMark: result.mark },
    ...questions.length > 0 && {
      questions: questions.map((question) => ({
        title: question.title.en,
        answer: answerTo(result, question) || null,
        points: criterionFor(result, question)?.earned ?? null,
        max: criterionFor(result, question)?.points ?? 0,
      })),
    },
    teacherPoints: result.teacherPoints,
    comment: result.comment ?? null,
    partners: result.pupil.partners,
    unmatched: result.pupil.isUnmatched,
    language: result.assessment?.language ?? null,
    page: result.page,
    problems: result.assessment?.problems.map(({ file, cause }) => ({ file, cause: cause.en })) ??
      [],
    files: result.assessment?.files.map((each) => ({ ...each, cause: each.cause?.en })) ?? [],
    madeFrom: result.assessment?.foreign ?? [],
    similarTo: about(result.name, "pupils").flatMap(({ pupils }) => pupils).filter((name) =>
      name !== result.name
    ),
    similarFunctions: functionsOf(result.name, "pupils"),
    copiedFromSolution: functionsOf(result.name, "solution"),
    exercises: result.lines.map(({ report, weight, points, docsPoints, isCorrected }) => ({
      function: report.exercise.name,
      functionFr: report.exercise.fr.name,
      points,
      max: weight.points,
      status: report.status,
      corrected: isCorrected,
      examplesPass: report.rules.length > 0 && !report.rules[0].miss,
      doubt: report.doubt?.en ?? null,
      mistake: report.mistake?.id ?? null,
      cause: report.cause
        ? {
          text: report.cause.text.en,
          file: report.cause.file,
          cell: report.cause.cell,
          line: report.cause.line,
        }
        : null,
      help: report.help ?? null,
      markedWithOurs: report.borrowed.map(({ name }) => name),
      ...(project.marksDocs
        ? {
          docsPoints,
          docsMax: weight.docsPoints,
          doubtfulDescription: report.docs?.doubtful ?? null,
        }
        : {}),
    })),
  }));
  return `${
    JSON.stringify(
      {
        format: 1,
        game: project.id,
        fingerprint: fingerprintOf(project),
        scale: scheme.scale,
        submissions,
      },
      null,
      2,
    )
  }\n`;
}

type CsvColumn = readonly [title: string, cell: (result: Result) => string];

export function gradesCsv(
  project: Project,
  scheme: Scheme,
  results: readonly Result[],
  language: Language,
): Uint8Array {
  const text = words[language];
  const number = (value: number | undefined): string => numberText(value, language);
  const docs: CsvColumn = [
    text.documentation,
    ({ lines }) =>
      number(lines.length > 0 ? sum(lines.map(({ docsPoints }) => docsPoints)) : undefined),
  ];
  const columns: CsvColumn[] = [
    [text.pupil, ({ name }) => asText(name)],
    [text.markOutOf(number(scheme.scale)), (result) => number(finalMark(result))],
    [
      text.status,
      ({ status, unmarked }) => unmarked.length > 0 ? text.toMark : text.statuses[status],
    ],
    ...scheme.weights.filter(counts).map((weight): CsvColumn => [
      `${exerciseName(weight.exercise, language)} /${number(weight.points)}`,
      ({ lines }) => number(lines.find((line) => line.weight === weight)?.points),
    ]),
    ...project.marksDocs ? [docs] : [],
    [text.teacherPoints, ({ teacherPoints }) => number(teacherPoints || undefined)],
    [text.partners, ({ pupil }) => asText(pupil.partners.join(", "))],
    [
      text.comment,
      (result) => asText(allComments(result, language)),
    ],
    ...scheme.criteria.flatMap(({ name, points, question }, index): CsvColumn[] =>
      question
        ? [[asText(`${name} /${number(points)}`), ({ criteria }) => number(criteria[index].earned)]]
        : []
    ),
  ];
  const rows = results.map((result) => columns.map(([, cell]) => cell(result)));
  return encodeSheet([columns.map(([title]) => title), ...rows], formFor(language));
}

/** One mark a function: all right, partly right, wrong, or not written. */
export function terminalTable(
  scheme: Scheme,
  results: readonly Result[],
  language: Language,
): string[] {
  const width = Math.min(32, Math.max(0, ...results.map(({ name }) => name.length)));
  return results.map((result) => {
    const { name, mark, status, lines } = result;
    const marks = lines.filter(({ weight }) => counts(weight))
      .map(({ report }) =>
        report.status === "passed"
          ? "✓"
          : report.status === "unwritten"
          ? "·"
          : behaviourShare(report) > 0
          ? "~"
          : "✗"
      );
    const figure = mark === undefined
      ? ""
      : `${atLeast(result)}${numberText(mark, language)} / ${numberText(scheme.scale, language)}`;
    return `${printable(name).slice(0, width).padEnd(width)}  ${figure.padStart(11)}  ${
      marks.join(" ") ||
      (result.unmarked.length > 0 ? words[language].toMark : words[language].statuses[status])
    }`;
  });
}
