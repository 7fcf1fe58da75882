// The document on screen: the lesson's cells, with the pupil's changes and own cells.
import { digest } from "../../../digest.ts";
import { readWork, type Work } from "../../../work/work.ts";
import type { Project } from "../../../project/types.ts";
import type { Language } from "../../../../games/language.ts";
import {
  cellsOf,
  type LessonCell,
  notebookWith,
  withoutStatement,
} from "../../../project/notebook.ts";
import { answerId } from "../../../project/questions.ts";
import type { Draft } from "../keeping/drafts.ts";
import { partsOf } from "./comment.ts";

export interface Cell extends Omit<LessonCell, "role"> {
  /** Also its id in the notebook. */
  readonly id: string;
  readonly role: LessonCell["role"] | "own";
}

export interface Lesson {
  readonly project: Project;
  readonly language: Language;
  readonly cells: readonly Cell[];
}

/** Ids come from the content, so that stored work finds its place in a lesson that has grown. */
export function lessonOf(project: Project, language: Language): Lesson {
  const counts = new Map<string, number>();
  const cells = cellsOf(project, { language }).map((cell, index, all) => {
    const content = cell.exercise?.className ?? (cell.exercise ?? cell.method)?.name ??
      (cell.role === "text" ? cell.source.split("\n")[0] : cell.source);
    const id = cell.question ? answerId(cell.question) : `${cell.role}-${digest(content)}`;
    counts.set(id, (counts.get(id) ?? 0) + 1);
    const prose = cell.prose &&
      withoutStatement(project, cell.prose, all[index + 1]?.exercise ?? all[index + 1]?.method);
    return { ...cell, prose, id: counts.get(id) === 1 ? id : `${id}-${counts.get(id)}` };
  });
  return { project, language, cells };
}

export function ownCell(type: Cell["type"], source = ""): Cell {
  return { id: `own-${digest(String(Math.random()))}`, role: "own", type, source };
}

export const isShown = ({ role }: Cell): boolean => role !== "plumbing";

/** All the cells of the notebook. What has lost its place in the lesson comes last. */
export function cellsIn(lesson: Lesson, { edits, own }: Draft): Cell[] {
  const ids = new Set(lesson.cells.map(({ id }) => id));
  const last = lesson.cells.findLast(isShown)!.id;
  const added = [
    ...own,
    ...Object.entries(edits).filter(([id]) => !ids.has(id))
      .map(([id, source]) => {
        const type: Cell["type"] = id.startsWith("answer-") ? "markdown" : "code";
        return { id, source, type, after: last };
      }),
  ];
  let anchor: string | undefined;
  return lesson.cells.flatMap((cell, index) => {
    if (isShown(cell)) anchor = cell.id;
    const edited = Object.hasOwn(edits, cell.id) ? { ...cell, source: edits[cell.id] } : cell;
    // In Jupyter, the pupil's cells must come after the import or the check that follows this one.
    const next = lesson.cells[index + 1];
    if (next?.role === "plumbing" && next.type === "code") return [edited];
    const following = added.filter(({ after }) => (ids.has(after) ? after : last) === anchor);
    anchor = undefined;
    return [
      edited,
      ...following.map(({ id, type, source }): Cell => ({ id, type, source, role: "own" })),
    ];
  });
}

/** The reverse of `cellsIn`. */
export function withCells(lesson: Lesson, draft: Draft, cells: readonly Cell[]): Draft {
  const originals = new Map(lesson.cells.map(({ id, source }) => [id, source]));
  const changed: Draft = { ...draft, edits: {}, own: [] };
  let after = lesson.cells[0].id;
  for (const { id, type, source, role } of cells.filter(isShown)) {
    if (role === "own") changed.own.push({ id, type, source, after });
    else {
      after = id;
      if (source !== originals.get(id)) changed.edits[id] = source;
    }
  }
  return changed;
}

export function digestOfWork({ edits, own }: Draft): string {
  return digest(JSON.stringify([edits, own.map(({ type, source }) => [type, source])]));
}

/** As its editor holds it: an exercise without the comment that the page typesets. */
export function asShown(lesson: Lesson, cell: Cell): Cell {
  const { exercise, source } = cell;
  return exercise ? { ...cell, source: partsOf(lesson, exercise, source).code } : cell;
}

/** Read from the very notebook that is handed in, so that the grader cannot see anything else. */
export function handedWorkOf({ project, language }: Lesson, cells: readonly Cell[]): Work {
  const text = notebookWith(project, cells);
  return readWork(project, [{ name: "page.ipynb", text }], language);
}

/** The same but for the statements' comments, so that lines count as in the editors. */
export const workOf = (lesson: Lesson, cells: readonly Cell[]): Work =>
  handedWorkOf(lesson, cells.map((cell) => asShown(lesson, cell)));
