// A pupil's work on a lesson that is not the one on screen.
import type { Language } from "../../../../games/language.ts";
import type { Project } from "../../../project/types.ts";
import type { Work } from "../../../work/work.ts";
import { contents } from "../../contents.ts";
import { embeddedProject } from "../../embedded.ts";
import { cellsIn, lessonOf, workOf } from "../document/cells.ts";
import { BLANK, draftKey, readDraft } from "./drafts.ts";

export function keptWorkOf(pupil: string, id: string, language: Language): Work {
  const lesson = lessonOf(embeddedProject(id), language);
  return workOf(lesson, cellsIn(lesson, readDraft(draftKey(pupil, id, language)) ?? BLANK));
}

/** On the lessons that this one comes after, and that the page holds. */
export function earlierWorkOf(
  pupil: string | undefined,
  { needs = [] }: Project,
  language: Language,
): Work[] {
  return pupil === undefined
    ? []
    : needs.filter((id) => contents.projects.some((each) => each.id === id))
      .map((id) => keptWorkOf(pupil, id, language));
}
