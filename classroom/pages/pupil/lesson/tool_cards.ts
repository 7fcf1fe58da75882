// A notebook's tools still answer when a cell calls them: `check("…")`, `hint("…")` and the others.
import { exerciseName, exerciseNamed } from "../../../project/names.ts";
import type { Exercise } from "../../../project/types.ts";
import { ladderOf } from "../../../project/help/ladder.ts";
import { withStep } from "../../../project/help/record.ts";
import { helpCard } from "../../../feedback/tools/help_cards.ts";
import { withThoseCalled } from "../../../feedback/tools/checks.ts";
import {
  type Card,
  docsCard,
  progressLine,
  verdictCard,
} from "../../../feedback/tools/verdict_cards.ts";
import { words } from "../../../feedback/tools/words.ts";
import type { FeedbackTool } from "../../running/mod.tsx";
import type { Desk } from "./desk.ts";

/** The furthest step of help that was shown, or 0. */
export const helpReached = ({ draft: { hints } }: Desk, { name }: Exercise): number =>
  Object.hasOwn(hints, name) ? hints[name] : 0;

/** Records a step of help as shown. */
export function recordHelp(desk: Desk, exercise: Exercise, number: number): void {
  const { project, language } = desk, step = ladderOf(project, exercise, language)[number - 1];
  if (!step) return;
  desk.change((draft) => ({
    ...draft,
    hints: { ...draft.hints, [exercise.name]: Math.max(number, helpReached(desk, exercise)) },
    help: withStep(project, draft.help ?? [], exercise, step),
  }));
}

export async function toolCard(
  desk: Desk,
  tool: FeedbackTool,
  name = "",
  step?: string,
): Promise<Card> {
  const { project, language, checks } = desk, work = desk.workNow(), text = words[language];
  if (tool === "checkDocs") {
    return docsCard(project, await checks.run(work, project.exercises), language);
  }
  if (tool === "progress") {
    const all = await checks.run(work, project.exercises.filter(({ bonus }) => !bonus));
    return [
      "tip",
      progressLine(
        project,
        all.filter(({ verdict }) => verdict?.passed).length,
        all.length,
        language,
      ),
      [],
    ];
  }
  const exercise = exerciseNamed(project, name);
  if (!exercise) {
    const names = project.exercises.map((each) => exerciseName(each, language));
    return ["bad", text.unknown(name, names.join(", ")), []];
  }
  if (tool === "hint") {
    const ladder = ladderOf(project, exercise, language);
    const number = Number(step ?? Math.min(helpReached(desk, exercise) + 1, ladder.length));
    recordHelp(desk, exercise, number);
    return helpCard(ladder, number, language);
  }
  const [checked] = await checks.run(work, withThoseCalled(work, exercise));
  return verdictCard(project, checked, language, await checks.causeOf(work, checked));
}
