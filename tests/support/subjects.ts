// Small projects written in a test, and what a lesson and a marking say of answers to them.
import { checkWorkSync } from "../../classroom/feedback/checking/check_work.ts";
import { diagnoseSync } from "../../classroom/feedback/diagnosis/diagnose.ts";
import { lessonFactsOf } from "../../classroom/feedback/views/facts.ts";
import { feedbackOf } from "../../classroom/feedback/views/feedback.ts";
import { feedbackText } from "../../classroom/feedback/views/text.ts";
import { behaviourShare, rounded } from "../../classroom/marking/points.ts";
import type { Project } from "../../classroom/project/types.ts";
import { inThisProcess } from "../../classroom/realm/deno/realm.ts";
import { readCode } from "../../classroom/work/work.ts";
import { reportsOn } from "./checking.ts";

/** A doc comment whose first example is visible, and whose others are hidden. */
export function commented(text: string, ...examples: string[]): string {
  const fences = examples.map((code, at) =>
    `@example${at ? ` Case ${at}` : ""}\n\`\`\`ts${at ? " hidden" : ""}\n${code}\n\`\`\``
  );
  return `/**\n${[text, ...fences].join("\n\n").replace(/^/gm, " * ")}\n */\n`;
}

export function saidInLesson(project: Project, code: string, name = project.exercises[0].name) {
  const work = readCode(project, code), run = inThisProcess(project, 60_000);
  const checked = checkWorkSync(work, project.exercises, 1, run)
    .find(({ exercise }) => exercise.name === name)!;
  const [cause] = diagnoseSync(work, [checked], 1, run);
  return feedbackText(feedbackOf(project, lessonFactsOf(work, checked, cause), "en"));
}

/** The share of its points that each written exercise earns. A "?" asks the teacher. */
export async function sharesOf(project: Project, code: string) {
  return Object.fromEntries((await reportsOn(project, code)).map((report) => {
    const share = rounded(behaviourShare(report));
    return [report.exercise.name, report.doubt ? `${share}?` : share];
  }));
}
