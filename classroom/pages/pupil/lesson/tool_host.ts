// The page, as a host for the lesson's tools: a cell may call `check("…")` as in a notebook.
import { feedbackTools } from "../../../feedback/tools/feedback_tools.ts";
import type { Card } from "../../../feedback/views/cards.tsx";
import { ladderOf } from "../../../project/help/ladder.ts";
import { withStep } from "../../../project/help/record.ts";
import type { Exercise } from "../../../project/types.ts";
import type { Work } from "../../../work/work.ts";
import type { Workspace } from "./workspace.ts";

/** The furthest step of help that was shown, or 0. */
export const helpReached = ({ draft: { hints } }: Workspace, { name }: Exercise): number =>
  Object.hasOwn(hints, name) ? hints[name] : 0;

/** Records a step of help as shown. */
export function recordHelp(workspace: Workspace, exercise: Exercise, number: number): void {
  const { project, language } = workspace, step = ladderOf(project, exercise, language)[number - 1];
  if (!step) return;
  workspace.change((draft) => ({
    ...draft,
    hints: { ...draft.hints, [exercise.name]: Math.max(number, helpReached(workspace, exercise)) },
    help: withStep(project, draft.help ?? [], exercise, step),
  }));
}

export function toolsAt(
  workspace: Workspace,
  show: (card: Card) => void,
): ReturnType<typeof feedbackTools> {
  const { project, language, checks } = workspace;
  const over = (workNow: () => Work) =>
    feedbackTools({
      project,
      language,
      snapshot: () => ({ work: workNow() }),
      check: (work, exercises, then) => checks.run(work, exercises).then(then),
      diagnose: (work, checked, then) => checks.causeOf(work, checked).then(then),
      helpReached: (exercise) => helpReached(workspace, exercise),
      recordHelp: (exercise, number) => recordHelp(workspace, exercise, number),
      show,
    });
  return { ...over(workspace.workNow), checkDocs: over(workspace.handedWork).checkDocs };
}
