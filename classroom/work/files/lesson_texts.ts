// Tells a lesson's own text cells from those that a pupil wrote or changed.
import { digest } from "../../digest.ts";
import { memoised } from "../../memo.ts";
import type { Project } from "../../project/types.ts";
import { closedOf } from "../../project/closed.ts";
import { cellsOf } from "../../project/notebook.ts";
import published from "./published_texts.json" with { type: "json" };
import { LANGUAGES } from "../../../common/language.ts";

const squeezed = (text: string): string => text.replace(/\]\(data:[^)]*\)|\s+/g, "");
const digestOfSqueezed = memoised(digest);

export const digestOfText = (text: string): string => digestOfSqueezed(squeezed(text));

function textsOf(project: Project): string[] {
  return LANGUAGES.flatMap((language) => cellsOf(project, { language }))
    .filter(({ type }) => type === "markdown").map(({ source }) => source);
}

export const textDigestsOf = (project: Project): string[] => textsOf(project).map(digestOfText);

/** Notebooks in progress outlive a rewording, so every text that our lessons have had is listed. */
const PUBLISHED = new Set<string>(published);
const current = memoised((project: Project) => new Set(textDigestsOf(project)));
const ofClosed = memoised((project: Project) => {
  const texts = (project.closedFrom ? [] : LANGUAGES)
    .flatMap((language) => [false, true].map((isExam) => closedOf(project, language, isExam)))
    .flatMap(textsOf);
  // Earlier exams cut a text in two at each piece of code that it showed.
  const pieces = texts.flatMap((text) => text.split(/^ ```typescript$[^]*?^ ```$/m));
  return new Set([...texts, ...pieces].map(digestOfText));
});

/** A project that is cut down to its brief lacks exercises of its lesson, which it cannot write out. */
export function isLessonText(project: Project, text: string): boolean {
  return PUBLISHED.has(digestOfText(text)) ||
    (!project.isBrief &&
      [current, ofClosed].some((texts) => texts(project).has(digestOfText(text))));
}
