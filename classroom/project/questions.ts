// A lesson's written questions, and the text that is ready for each answer.
import type { Language, Translated } from "../../games/language.ts";
import { digest } from "../digest.ts";
import { memoised } from "../memo.ts";
import type { Block, Project } from "./types.ts";

export interface WrittenQuestion {
  /** Its place among them, from 0. */
  readonly index: number;
  readonly title: Translated;
  /** With none, it is not a criterion, and its answer joins the write-up. */
  readonly points: number;
}

/** The scale of a new marking, which a question's points are out of. */
export const USUAL_SCALE = 20;

export const ANSWER_LABEL: Translated = { fr: "Réponse :", en: "Answer:" };

/** Answers in saved notebooks are told from these words, so they must not change. */
export const INVITATION: Translated = {
  fr: "Double-cliquez ici, et écrivez votre réponse sous le titre.",
  en: "Double-click here, and write your answer under the heading.",
};

export const INVITATION_IN_CODE: Translated = {
  fr: "Écrivez votre réponse ici, en commençant chaque ligne par //.",
  en: "Write your answer here, and begin each line with //.",
};

export const questionBlocks = (blocks: readonly Block[]) =>
  blocks.filter((block) => block.kind === "question");

/** A lesson in two languages asks the same questions in the same order. */
export const writtenQuestionsOf: (project: Project) => readonly WrittenQuestion[] = memoised(
  ({ lesson }) => {
    const [fr, en] = [lesson.fr, lesson.en].map(questionBlocks);
    return (fr.length < en.length ? en : fr).map(({ title, points }, index) => ({
      index,
      title: { fr: fr[index]?.title ?? title, en: en[index]?.title ?? title },
      points,
    }));
  },
  new WeakMap(),
);

export const markedQuestionsOf = (project: Project): WrittenQuestion[] =>
  writtenQuestionsOf(project).filter(({ points }) => points > 0);

export function questionTitled(project: Project, title: string): WrittenQuestion | undefined {
  return writtenQuestionsOf(project).find((each) => Object.values(each.title).includes(title));
}

/** The words that ask it: the text just before it, from its last heading, without pictures. */
export function askingText(
  project: Project,
  { index }: WrittenQuestion,
  language: Language,
): string {
  const blocks = project.lesson[language];
  const before = blocks[blocks.indexOf(questionBlocks(blocks)[index]) - 1];
  if (before?.kind !== "text") return "";
  // A `#` in a fence is a comment of the code.
  const headings = [...before.text.matchAll(/^```[^]*?^```|^(#+ .*)/gm)].filter((each) => each[1]);
  const last = headings.findLast(({ index, 0: line }) =>
    before.text.slice(index + line.length).trim()
  );
  return before.text.slice(last ? last.index + last[0].length : 0)
    .replace(/!\[[^\]]*\]\([^)]*\)/g, "").trim();
}

/** The id of its cell, in the notebook and in the page. */
export const answerId = (title: string): string => `answer-${digest(title)}`;

export const answerHeading = (title: string, language: Language): string =>
  `#### ✎ ${ANSWER_LABEL[language]} ${title}`;

/** What the cell holds. With no answer, it is the cell as pupils are given it. */
export function answerSource(title: string, language: Language, answer = ""): string {
  return `${answerHeading(title, language)}\n\n${answer || `*${INVITATION[language]}*`}`;
}

/** The lines that repeat a question in a module. */
export function quotedQuestion(
  project: Project,
  question: WrittenQuestion,
  language: Language,
): string[] {
  const asked = askingText(project, question, language) || question.title[language];
  return asked.split("\n").map((line) => `> ${line}`.trimEnd());
}

/** The question and the place for its answer, as comments at the end of a module. */
export function answerComment(
  project: Project,
  question: WrittenQuestion,
  language: Language,
): string {
  return [
    `✎ ${ANSWER_LABEL[language]} ${question.title[language]}`,
    ...quotedQuestion(project, question, language),
    INVITATION_IN_CODE[language],
  ].map((line) => `// ${line}`).join("\n");
}

/** The reverse of `answerSource`, to the last space. */
export function answerInSource(title: string, language: Language, source: string): string {
  if (source === answerSource(title, language)) return "";
  return source.replace(`${answerHeading(title, language)}\n\n`, "");
}
