// Which step of a lesson is on screen. The address names it, so that Back works and it can be shared.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Work } from "../../../work/work.ts";
import type { Step } from "../document/steps.ts";
import { ofThisTab, read, write } from "../keeping/storage.ts";
import { addressOf, type Visit } from "../visit.ts";

/** The id of what follows the last step. */
export const END = "end";
const WHOLE = "all";

export interface Place {
  /** Among the steps. One past the last is the end. */
  readonly index: number;
  /** Whether all the steps are shown, one under the other. */
  readonly isWhole: boolean;
  show(index: number): void;
  showWhole(isWhole: boolean): void;
  /** Shows the step of a cell, and puts the keyboard in that cell. */
  goTo(cellId: string): void;
}

/** A cell's id, since a lesson may gain steps. This tab's comes first: another may be elsewhere. */
export const placeIn = (key: string): string | undefined =>
  (ofThisTab.read(`${key}/place`) ?? read(`${key}/place`))?.split(" ")[0];

let resumed: { id: string } | undefined;

/** The lesson is about to open anew, under the pupil's name, with the keyboard in this cell. */
export const resumeIn = (id?: string): void => void (resumed = id ? { id } : undefined);

function stepOf(steps: readonly Step[], id: string | undefined): number {
  if (id === END) return steps.length;
  return steps.findIndex(({ lead, task }) => [...lead, ...task].some((cell) => cell.id === id));
}

export const stepId = (index: number): string => `step-${index + 1}`;

function focusCell(id: string): void {
  const element = document.getElementById(id);
  element?.scrollIntoView({ block: "nearest" });
  (element?.querySelector<HTMLElement>("[role=textbox], textarea") ?? element)
    ?.focus({ preventScroll: true });
}

/** Work that comes with no place, from a file say, opens at its last written exercise. */
function firstIndex(key: string, steps: readonly Step[], { functions }: Work): number {
  const kept = stepOf(steps, placeIn(key));
  if (kept > 0) return kept;
  return Math.max(
    0,
    steps.findLastIndex(({ exercise }) => exercise && functions.has(exercise.name)),
  );
}

export function usePlace(key: string, steps: readonly Step[], work: Work, visit: Visit): Place {
  const { project, part } = visit, isWhole = part === WHOLE, named = Number(part) - 1;
  const last = useRef(useMemo(() => firstIndex(key, steps, work), []));
  const index = last.current = steps[named] || named === steps.length ? named : last.current;
  const [wanted, want] = useState(resumed);
  useEffect(() => void (resumed = undefined), []);
  const open = (part: string | number): string =>
    location.hash = addressOf("lesson", project, part);

  useEffect(() => {
    const { lead, task } = steps[index] ?? {};
    const id = steps[index] ? (lead[0] ?? task[0]).id : END;
    for (const keep of [ofThisTab.write, write]) keep(`${key}/place`, id);
    // Back must come to this step, and not to whichever was seen last.
    if (!part && location.hash === addressOf("lesson", project)) {
      location.replace(addressOf("lesson", project, index + 1));
    }
  }, [index, part]);

  function enter(index: number): void {
    const element = document.getElementById(stepId(index));
    if (isWhole) element?.scrollIntoView();
    element?.focus({ preventScroll: true });
  }
  useLayoutEffect(() => enter(index), [index, isWhole]);

  // It waits for the drawing, since the cell may be new, or have just moved to another step.
  useLayoutEffect(() => {
    if (!wanted) return;
    const its = stepOf(steps, wanted.id);
    if (!isWhole && its >= 0 && its !== index) return void open(its + 1);
    focusCell(wanted.id);
    want(undefined);
  }, [wanted, index]);

  return {
    index,
    isWhole,
    show: (to) => isWhole || to === index ? enter(last.current = to) : void open(to + 1),
    showWhole: (isWanted) => void open(isWanted ? WHOLE : last.current + 1),
    goTo: (id) => want({ id }),
  };
}
