// Cuts a lesson into steps: one exercise at most, with the text that leads to it.
import type { Exercise } from "../../../project/types.ts";
import { type Cell, isShown } from "./cells.ts";

export interface Step {
  /** Its heading, if it has one. */
  readonly title?: string;
  readonly exercise?: Exercise;
  /** The cells that come before the exercise. Without an exercise, all of them. */
  readonly lead: readonly Cell[];
  /** The exercise, and the cells that follow it. */
  readonly task: readonly Cell[];
  /** Which class of the lesson it belongs to, counted from 1. */
  readonly session: number;
}

const exerciseAt = (cell: Cell): Exercise | undefined => cell.exercise ?? cell.method;

const headingOf = ({ prose }: Cell): string | undefined =>
  prose?.match(/^## +(.*)/)?.[1].replace(/[`*]/g, "");

/** A pupil's own cell never begins one, so a step keeps its number whatever they add. */
function groupsOf(cells: readonly Cell[]): Cell[][] {
  const groups: Cell[][] = [[]];
  for (const cell of cells) {
    const last = groups.at(-1)!, earlier = last.findIndex(exerciseAt);
    const isAfterPause = cell.role !== "own" && last.some(({ role }) => role === "pause");
    if (last.length > 0 && (headingOf(cell) || isAfterPause)) groups.push([cell]);
    else if (exerciseAt(cell) && earlier >= 0) {
      // With no heading between two exercises, the text between them leads to the second.
      const text = last.findIndex(({ role }, at) => at > earlier && role === "text");
      groups.push([...text < 0 ? [] : last.splice(text), cell]);
    } else last.push(cell);
  }
  return groups;
}

export function stepsOf(cells: readonly Cell[]): Step[] {
  let session = 1;
  return groupsOf(cells.filter(isShown)).map((group) => {
    const found = group.findIndex(exerciseAt), at = found < 0 ? Infinity : found;
    const lead = group.slice(0, at), task = group.slice(at);
    const step = {
      title: headingOf(group[0]),
      exercise: task[0] && exerciseAt(task[0]),
      lead,
      task,
      session,
    };
    session += Number(group.some(({ role }) => role === "pause"));
    return step;
  });
}
