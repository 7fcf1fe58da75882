// Tells what our statements say, or once said, from what a pupil added to the comment.
import { digest } from "../digest.ts";
import { memoised, recentlyMemoised } from "../memo.ts";
import { linesOf, readDocComment, sentencesOf, wordsOf } from "../project/source/doc_comment.ts";
import { docCommentFor } from "../project/source/model.ts";
import type { Project } from "../project/types.ts";
import former from "./former_statements.json" with { type: "json" };
import { LANGUAGES } from "../../common/language.ts";

/** The page asks about a statement's lines at every key. */
const digestOfLine = recentlyMemoised((line: string) => digest(line.replace(/\s+/g, "")), 500);
const digestOfSentence = (sentence: string): string => digest(wordsOf(sentence).join(" "));

/** Work in progress outlives a rewording, so `deno task lessons` lists what it has replaced. */
const FORMER = {
  lines: new Set<string>(former.lines),
  sentences: new Set<string>(former.sentences),
};

export function digestsOfComments(comments: readonly string[]): typeof FORMER {
  const sentences = comments.flatMap((comment) => sentencesOf(readDocComment(comment).summary));
  return {
    lines: new Set(comments.flatMap(linesOf).map(digestOfLine)),
    sentences: new Set(sentences.map(digestOfSentence)),
  };
}

export function commentsOf(project: Project): string[] {
  return project.exercises.flatMap((exercise) =>
    LANGUAGES.map((language) => docCommentFor(project, exercise, language))
  );
}

const current = memoised(
  (project: Project) => digestsOfComments(commentsOf(project)),
  new WeakMap(),
);

/** `line` comes without its ` * `. Blank lines, tags, fences and our two prompts are given too. */
export function isGivenLine(project: Project, line: string): boolean {
  return [FORMER, current(project)].some(({ lines }) => lines.has(digestOfLine(line)));
}

/** A sentence is known wherever its lines are broken, and whatever follows it on its line. */
export function isFormerSentence(sentence: string): boolean {
  return FORMER.sentences.has(digestOfSentence(sentence));
}
