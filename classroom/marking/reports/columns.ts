// The columns of the class grid, on the class page and in the teacher's page alike.
import type { Language } from "../../../games/language.ts";
import { exerciseName } from "../../project/names.ts";
import { answerTo, type Line, type Result } from "../marks.ts";
import { sum } from "../points.ts";
import { numberText } from "../sheets/csv.ts";
import type { Scheme } from "../sheets/scheme.ts";
import { shadeOf } from "./html.tsx";
import { counts } from "./teach_again.ts";
import { atLeast, words } from "./words.ts";

export interface Cell {
  readonly text: string;
  /** What it sorts by, if not its text. */
  readonly value?: number;
  /** A class of the style sheets. */
  readonly look?: string;
  readonly tooltip?: string;
}

export interface Column {
  readonly title: string;
  readonly look?: "upright" | "comment";
  /** Such columns stand side by side. For a pupil with no marked work, one cell across them says why. */
  readonly needsWork?: boolean;
  readonly footer?: string;
  cell(result: Result): Cell;
}

function pointsCell({ report, weight, points, isCorrected }: Line, language: Language): Cell {
  const { status, doubt } = report, isBlank = status === "unwritten" && !isCorrected;
  const isBroken = (status === "unreadable" || status === "crashed") && !isCorrected;
  const figure = isBlank ? "·" : isBroken ? "!" : numberText(points, language);
  return {
    text: figure + (isCorrected ? "*" : doubt ? "?" : ""),
    value: isBlank ? -1 : points,
    look: isBlank ? "blank" : shadeOf(points / weight.points),
    tooltip: words[language].outcomes[status],
  };
}

/** Those that follow the pupil's name. */
export function columnsOf(
  scheme: Scheme,
  results: readonly Result[],
  language: Language,
): Column[] {
  const text = words[language], number = (value?: number) => numberText(value, language);
  const outOf = (name: string, most: number) => most > 0 ? `${name}\u00a0/${number(most)}` : name;
  const graded = results.filter(({ status }) => status === "graded");
  const docsTotal = sum(scheme.weights.map(({ docsPoints }) => docsPoints));

  const mark: Column = {
    title: outOf(text.mark, scheme.scale),
    cell: (result) => ({
      text: atLeast(result) + (number(result.mark) || "–") + (result.isFixed ? "*" : ""),
      value: result.mark,
      look: "total",
      tooltip: result.unmarked.length > 0 ? text.provisional : undefined,
    }),
  };
  const functions = scheme.weights.flatMap((weight, index): Column[] => {
    const earned = sum(graded.map(({ lines }) => lines[index].points));
    return !counts(weight) ? [] : [{
      title: outOf(exerciseName(weight.exercise, language), weight.points),
      look: "upright",
      needsWork: true,
      footer: String(Math.round(100 * earned / (graded.length * weight.points)) || 0),
      cell: ({ lines }) => pointsCell(lines[index], language),
    }];
  });
  const docs: Column = {
    title: outOf(text.documentation, docsTotal),
    look: "upright",
    needsWork: true,
    cell({ lines }) {
      const value = sum(lines.map(({ docsPoints }) => docsPoints));
      return { text: number(value), value, look: shadeOf(value / docsTotal) };
    },
  };
  const questions = scheme.criteria.flatMap(({ name, points, question }, index): Column[] =>
    !question || points === 0 ? [] : [{
      title: outOf(name, points),
      look: "upright",
      needsWork: true,
      cell(result) {
        const value = result.criteria[index].earned;
        const tooltip = answerTo(result, question)
          ? undefined
          : text.unanswered(result.assessment?.writeUp);
        return value === undefined
          ? { text: tooltip ? "·" : text.toMark, look: "blank", tooltip }
          : { text: number(value), value, look: shadeOf(value / points), tooltip };
      },
    }]
  );
  const teacher: Column = {
    title: outOf(text.teacherPoints, scheme.teacherShare),
    look: functions.length > 0 ? "upright" : undefined,
    cell: ({ teacherPoints: value }) => (
      { text: value ? (value < 0 ? "−" : "+") + number(Math.abs(value)) : "", value }
    ),
  };
  const comment: Column = {
    title: text.comment,
    look: "comment",
    cell: ({ comment = "" }) => ({ text: comment, look: "comment" }),
  };
  return [
    mark,
    ...functions,
    ...docsTotal > 0 ? [docs] : [],
    ...questions,
    ...scheme.teacherShare > 0 || results.some((each) => each.teacherPoints) ? [teacher] : [],
    ...results.some((each) => each.comment) ? [comment] : [],
  ];
}
