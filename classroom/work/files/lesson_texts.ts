// Tells a lesson's own text cells from those that a pupil wrote or changed.
import { digest } from "../../digest.ts";
import { memoised } from "../../memo.ts";
import type { Project } from "../../project/types.ts";
import { examOf } from "../../project/exam.ts";
import { cellsOf } from "../../project/notebook.ts";
import { LANGUAGES } from "../../project/package.ts";
import published from "./published_texts.json" with { type: "json" };

const squeezed = (text: string): string => text.replace(/\]\(data:[^)]*\)|\s+/g, "");
const digestOfSqueezed = memoised(digest);

export const digestOfText = (text: string): string => digestOfSqueezed(squeezed(text));

export function textDigestsOf(project: Project): string[] {
  return LANGUAGES.flatMap((language) => cellsOf(project, { language }))
    .filter(({ type }) => type === "markdown").map(({ source }) => digestOfText(source));
}

/** Notebooks in progress outlive a rewording, so every text that our lessons have had is listed. */
const PUBLISHED = new Set<string>(published);
const current = memoised((project: Project) => new Set(textDigestsOf(project)));
const ofExams = memoised((project: Project) =>
  new Set(
    project.examOf ? [] : LANGUAGES.flatMap((language) => textDigestsOf(examOf(project, language))),
  )
);

export function isLessonText(project: Project, text: string): boolean {
  return PUBLISHED.has(digestOfText(text)) ||
    [current, ofExams].some((texts) => texts(project).has(digestOfText(text)));
}
