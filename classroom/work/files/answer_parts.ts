// Cuts a text at the headings under which pupils answer a lesson's questions.
import {
  answerId,
  INVITATION,
  INVITATION_IN_CODE,
  quotedQuestion,
  type WrittenQuestion,
  writtenQuestionsOf,
} from "../../project/questions.ts";
import type { Project } from "../../project/types.ts";
import type { Cell } from "../cells.ts";
import { LANGUAGES } from "../../../common/language.ts";

export interface Part {
  /** The one that it answers, if any. */
  readonly question?: WrittenQuestion;
  readonly text: string;
}

/** A file that is saved as "ANSI" has `?` for the pencil. */
const LABEL = /^[\s#*_\\✎?]{0,20}(?:r[ée]ponse|answer)\s*:[\s*_]*/i;
/** In a handout's README, it follows the last answer. */
const WRITE_UP = /^## (?:Compte rendu|Write-up)\s*$/;
const COMMENT = /^\s*\/\//;
const DECLARATION = /^(?:export|function|class|const|let)\b.*[({=]/;

const folded = (text: string): string => text.toLowerCase().replace(/\s/g, " ").replace(/’/g, "'");

/** The question that a line is the heading of, with what the pupil wrote after it on that line. */
function headingIn(project: Project, written: string): Required<Part> | undefined {
  const line = written.normalize();
  if (!LABEL.test(line)) return undefined;
  const rest = line.replace(LABEL, "");
  const [found] = writtenQuestionsOf(project)
    .flatMap((question) => Object.values(question.title).map((title) => ({ question, title })))
    .filter(({ title }) =>
      folded(rest).startsWith(folded(title)) && !/^[\p{L}\p{N}]/u.test(rest.slice(title.length))
    ).sort((a, b) => b.title.length - a.title.length);
  const text = found && rest.slice(found.title.length).replace(/^[\s*_:]+/, "");
  return found && { question: found.question, text };
}

function withoutInvitation(answer: string): string {
  const bare = [INVITATION, INVITATION_IN_CODE].flatMap(Object.values)
    .reduce((text, words) => text.replace(`*${words}*`, "").replace(words, ""), answer);
  return bare.replace(/^\s*\n/, "").trimEnd();
}

/** A line of code, without the signs that make it a comment. */
const uncommented = (line: string): string =>
  line.replace(/^\s*(?:\/\/ ?|\/\*+ ?|\* )?/, "").replace(/\s*\*\/\s*$/, "");

/**
 * How many of the lines under a heading, in code, are its answer. Where a module quotes the question,
 * pupils write in any kind of comment or in none, so the answer runs to the next declaration.
 */
function answerLength(lines: readonly string[]): number {
  const isQuoted = lines.some((line) => /^\s*\/\/ >/.test(line));
  const end = lines.findIndex((line) =>
    isQuoted ? DECLARATION.test(line) : line.trim() !== "" && !COMMENT.test(line)
  );
  return end < 0 ? lines.length : end;
}

/** Its parts, in order. A cell that has lost its heading is still known by its id. */
export function partsOf(project: Project, cell: Pick<Cell, "kind" | "text" | "id">): Part[] {
  if (writtenQuestionsOf(project).length === 0) return [{ text: cell.text }];
  const known = writtenQuestionsOf(project)
    .find(({ title }) => Object.values(title).some((each) => answerId(each) === cell.id));
  const parts: { question?: WrittenQuestion; lines: string[]; isInCode?: boolean }[] = [
    { question: known, lines: [] },
  ];
  for (const line of cell.text.split(/\r?\n/)) {
    const isInCode = cell.kind === "code" && COMMENT.test(line);
    const heading = headingIn(project, isInCode ? uncommented(line) : line);
    if (heading) parts.push({ question: heading.question, lines: [heading.text], isInCode });
    else if (!known && WRITE_UP.test(line)) parts.push({ lines: [line] });
    else parts.at(-1)!.lines.push(line);
  }
  return parts.filter(({ lines }) => lines.length > 0).flatMap(({ question, lines, isInCode }) => {
    if (!question) return { text: lines.join("\n") };
    if (!isInCode) return { question, text: withoutInvitation(lines.join("\n")) };
    const [first, ...under] = lines, after = under.splice(answerLength(under));
    const quoted = LANGUAGES.flatMap((language) => quotedQuestion(project, question, language));
    const own = under.map(uncommented).filter((line) => !quoted.includes(line.trimEnd()));
    return [
      { question, text: withoutInvitation([first, ...own].join("\n")) },
      ...after.length > 0 ? [{ text: after.join("\n") }] : [],
    ];
  });
}
