// Changes to the cells that are shown.
import type { Answer } from "../keeping/answers.ts";
import { type Cell, ownCell } from "./cells.ts";

export type Edit = (cells: readonly Cell[]) => readonly Cell[];

const indexOf = (cells: readonly Cell[], id: string): number =>
  cells.findIndex((cell) => cell.id === id);

/** At the end, if another tab has removed the cell that it was to follow. */
export const inserted = (cell: Cell, after: string): Edit => (cells) =>
  cells.toSpliced(indexOf(cells, after) + 1 || cells.length, 0, cell);

export const removed = (id: string): Edit => (cells) => cells.filter((cell) => cell.id !== id);

/** Nothing goes above the lesson's title. */
export const moved = (id: string, step: 1 | -1): Edit => (cells) => {
  const from = indexOf(cells, id);
  if (from < 0 || from + step < 1) return cells;
  return cells.toSpliced(from, 1).toSpliced(from + step, 0, cells[from]);
};

/**
 * `seen` is the cell as the pupil saw it. If another tab has changed it since, that version is kept
 * beneath under `heading`, as text, so that it is neither lost nor marked.
 */
export const rewritten = (seen: Cell, source: string, heading: string): Edit => (cells) => {
  const index = indexOf(cells, seen.id), cell = { ...seen, source };
  if (index < 0) return [...cells, cell];
  const other = cells[index].source;
  if (other === seen.source || other === source) return cells.with(index, cell);
  const copy = ownCell("markdown", `${heading}\n\n${other.replace(/^/gm, "    ")}`);
  return cells.toSpliced(index, 1, cell, copy);
};

/** A cell that has been deleted comes back where it was. */
export const restored = ({ id, type, source, after }: Answer): Edit => (cells) => {
  const index = indexOf(cells, id);
  return index < 0
    ? inserted({ id, type, source, role: "own" }, after)(cells)
    : cells.with(index, { ...cells[index], source });
};

/** About a short line. */
const MANY_CHARACTERS = 12;

/** Whether one change does more than typing would: it pastes over some text, or deletes much. */
export function overwrites(before: string, after: string): boolean {
  const [old, now] = [before, after].map((text) => text.replace(/\s/g, ""));
  const shorter = Math.min(old.length, now.length);
  let start = 0, end = 0;
  while (start < shorter && old[start] === now[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === now.at(-1 - end)) end++;
  const [gone, come] = [old.length - start - end, now.length - start - end];
  return gone >= MANY_CHARACTERS || (gone > 1 && (come > 1 || start + end === 0));
}
