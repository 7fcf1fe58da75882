// Finds what a pupil answered to each of a lesson's questions, and tells it from their other prose.
import { memoised } from "../../memo.ts";
import { closedOf } from "../../project/closed.ts";
import { cellsOf } from "../../project/notebook.ts";
import {
  questionTitled,
  type WrittenQuestion,
  writtenQuestionsOf,
} from "../../project/questions.ts";
import type { Project } from "../../project/types.ts";
import type { Cell } from "../cells.ts";
import { type Part, partsOf } from "./answer_parts.ts";
import { isLessonText } from "./lesson_texts.ts";
import { writeUpOf } from "./write_up.ts";
import { LANGUAGES } from "../../../common/language.ts";

type Prose = Part & Pick<Cell, "pictures">;

/** The text that asks each question, in each edition of the lesson. */
const askingTexts = memoised((project: Project) =>
  LANGUAGES.flatMap((language) => {
    const closed = project.closedFrom ? [] : [closedOf(project, language, true)];
    return [project, ...closed].flatMap((edition) =>
      cellsOf(edition, { language }).flatMap(({ question }, index, all) =>
        question && all[index - 1].role === "text"
          ? [{ text: all[index - 1].source, question: questionTitled(project, question)! }]
          : []
      )
    );
  }), new WeakMap());

/**
 * The prose of one file, without the lesson's. What stands between a question and the lesson's next
 * cell answers it: pupils write over the ready cell, add another, or type in the question's own.
 */
export function proseIn(project: Project, cells: readonly Cell[]): Prose[] {
  const asking = writtenQuestionsOf(project).length > 0 && !project.isBrief
    ? askingTexts(project)
    : [];
  let open: WrittenQuestion | undefined;
  return cells.flatMap((cell) =>
    partsOf(project, cell).flatMap(({ question, text }): Prose[] => {
      const { pictures } = cell;
      if (question) return [{ question: open = question, text, pictures }];
      if (cell.kind === "code") {
        if (text.trim()) open = undefined;
        return [];
      }
      // Two questions may be asked in the same words, and then only the ready cell tells which.
      const [asked, ...alike] = asking.filter((each) => text.startsWith(each.text));
      if (asked && alike.every((each) => each.question === asked.question)) {
        return [{ question: open = asked.question, text: text.slice(asked.text.length), pictures }];
      }
      if (!isLessonText(project, text)) {
        if (/^##? /.test(text)) open = undefined;
        return [{ question: open, text, pictures }];
      }
      open = undefined;
      return [];
    })
  );
}

/** An answer for each question that is marked, empty if there is none. The rest is the write-up. */
export function answersAndWriteUp(
  project: Project,
  prose: readonly Prose[],
): { answers: string[]; writeUp: string } {
  return {
    answers: writtenQuestionsOf(project).map((asked) =>
      asked.points > 0 ? writeUpOf(prose.filter(({ question }) => question === asked)) : ""
    ),
    writeUp: writeUpOf(prose.filter(({ question }) => !question?.points)),
  };
}
