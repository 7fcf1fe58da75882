// The ladder of help in a terminal. What was shown goes in a file of its own, which `hand-in` packs,
// because the pupil's file is open in their editor.
import { writeFile } from "../../deno/files.ts";
import { causeOf } from "../../../common/failure.ts";
import { codeOfCut, ladderOf } from "../../project/help/ladder.ts";
import { withStep } from "../../project/help/record.ts";
import { helpWords, titleOfStep } from "../../project/help/words.ts";
import type { Exercise, Project } from "../../project/types.ts";
import { wrapProse } from "../../project/source/doc_comment.ts";
import type { Language } from "../../../games/language.ts";
import { sayLines } from "./pupil_folder.ts";
import { exists } from "../../../common/deno/files.ts";

const HELP_FILE = "recre-help.txt";
const ENTER = { fr: "Entrée :", en: "Enter:" };

/** `index` counts from 0. Past the last step, nothing is shown. */
export function showHelp(
  project: Project,
  exercise: Exercise,
  index: number,
  language: Language,
): void {
  const text = helpWords[language];
  const ladder = ladderOf(project, exercise, language);
  const step = ladder[index];
  if (!step) return;
  if (step.kind === "hints") {
    sayLines(wrapProse(`→ ${index + 1}/${exercise.hints.length} ${step.hints[index]}`, 78));
  } else {
    const title = titleOfStep(ladder, step, language);
    sayLines(["", `→ ${title}`, codeOfCut(step.cut), text.advice[step.kind]]);
  }
  const next = ladder[index + 1]?.kind;
  if (next && next !== "hints") sayLines([`${ENTER[language]} ${text.next[next].toLowerCase()}.`]);
  if (index === 0) sayLines([text.recorded]);
  try {
    const before = exists(HELP_FILE) ? [Deno.readTextFileSync(HELP_FILE)] : [];
    writeFile(HELP_FILE, `${withStep(project, before, exercise, step).join("\n")}\n`);
  } catch (error) {
    sayLines([`! ${causeOf(error)[language]}`]);
  }
}
