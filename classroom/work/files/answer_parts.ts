// Cuts a text at the headings under which pupils answer a lesson's questions.
import {
  answerId,
  INVITATION,
  INVITATION_IN_CODE,
  type WrittenQuestion,
  writtenQuestionsOf,
} from "../../project/questions.ts";
import type { Project } from "../../project/types.ts";
import type { Cell } from "../cells.ts";

export interface Part {
  /** The one that it answers, if any. */
  readonly question?: WrittenQuestion;
  readonly text: string;
}

const LABEL = /^[\s#*_\\✎]{0,20}(?:r[ée]ponse|answer)\s*:[\s*_]*/i;
/** In a handout's README, it follows the last answer. */
const WRITE_UP = /^## (?:Compte rendu|Write-up)\s*$/;
const COMMENT = /^\s*\/\/ ?/;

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

/**
 * Its parts, in order. In code, an answer is the `//` lines under its heading, as in a handout's
 * module. A cell that has lost its heading is still known by its id.
 */
export function partsOf(project: Project, cell: Pick<Cell, "kind" | "text" | "id">): Part[] {
  if (writtenQuestionsOf(project).length === 0) return [{ text: cell.text }];
  const known = writtenQuestionsOf(project)
    .find(({ title }) => Object.values(title).some((each) => answerId(each) === cell.id));
  const parts: { question?: WrittenQuestion; lines: string[] }[] = [{ question: known, lines: [] }];
  let isCommented = false;
  for (const line of cell.text.split(/\r?\n/)) {
    const isComment = cell.kind === "code" && COMMENT.test(line);
    const bare = isComment ? line.replace(COMMENT, "") : line;
    const heading = headingIn(project, bare);
    if (isCommented && line.trim() === "") parts.at(-1)!.lines.push("");
    else if (heading) {
      parts.push({ question: heading.question, lines: [heading.text] });
      isCommented = isComment;
    } else if (isCommented ? !isComment : !known && WRITE_UP.test(line)) {
      parts.push({ lines: [line] });
      isCommented = false;
    } else parts.at(-1)!.lines.push(isCommented ? bare : line);
  }
  return parts.filter(({ lines }) => lines.length > 0).map(({ question, lines }) => (
    { question, text: question ? withoutInvitation(lines.join("\n")) : lines.join("\n") }
  ));
}
