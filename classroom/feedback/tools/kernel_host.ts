// A notebook's kernel, as a host for the lesson's tools.
import type { Language } from "../../../games/language.ts";
import { marksOf, withStep } from "../../project/help/record.ts";
import { exerciseNamed } from "../../project/names.ts";
import { toolName } from "../../project/tools.ts";
import type { Exercise, Project } from "../../project/types.ts";
import { definitionsFor } from "../../work/choosing.ts";
import { checkWorkSync } from "../checking/check_work.ts";
import { SEEDS } from "../checking/trials.ts";
import { diagnoseSync } from "../diagnosis/diagnose.ts";
import { card, line, type Part, QUIET, STRONG } from "../views/cards.tsx";
import type { Feedback } from "../views/feedback.ts";
import { showCard } from "./display.tsx";
import type { Hindrance, ToolHost } from "./host.ts";
import type { Kernel } from "./kernel.ts";
import { type Notebook, readNotebook } from "./notebook_work.ts";
import { words } from "./words.ts";
import { misnamedIn } from "../../work/misnamed.ts";

/** An exercise's name and those of its helpers. Ours can stand in for the other exercises. */
function namesBehind({ work }: Notebook, exercise: Exercise): string[] {
  const used = definitionsFor(work, [exercise.name], (each) => each === exercise)
    .flatMap(({ uses }) => uses).filter((name) => !exerciseNamed(work.project, name));
  return [...new Set([exercise.className ?? exercise.fr.name, exercise.name, ...used])];
}

function hindranceTo(
  notebook: Notebook,
  exercise: Exercise,
  language: Language,
): Hindrance | undefined {
  const text = words[language], names = namesBehind(notebook, exercise);
  const rejected = names.filter((name) => notebook.rejected.has(name));
  if (rejected.length > 0) {
    return {
      card: card("bad", text.rejected(rejected.join(", ")), line(text.stale)),
      syntaxErrors: rejected.flatMap((name) => notebook.rejected.get(name)!()),
    };
  }
  const lost = names.filter((name) => notebook.lost.has(name)).join(", ");
  return lost ? { card: card("waiting", text.runAgain(lost)), syntaxErrors: [] } : undefined;
}

function adviceOn(notebook: Notebook, feedback: Feedback | undefined, language: Language): Part[] {
  const { project, starters } = notebook.work, text = words[language];
  const unfinished = notebook.unfinished.map((cell) => line(text.unfinished(cell), STRONG));
  if (!feedback) return unfinished;
  const { name, state } = feedback;
  if (state === "failed") {
    return [line(text.followCall(`${toolName(project, "trace", language)}("${name}")`), QUIET)];
  }
  const exercise = exerciseNamed(project, name)!;
  if (state !== "unwritten" || misnamedIn(notebook.work, exercise)) return [];
  return starters.has(exercise.name) ? [line(text.thenRun)] : [line(text.notRun), ...unfinished];
}

function savedMarks(kernel: Kernel, project: Project, language: Language): string[] {
  try {
    return marksOf(project, kernel.savedWork(project, language).help);
  } catch {
    return []; // It has not been saved yet.
  }
}

export function kernelHost(kernel: Kernel, project: Project, language: Language): ToolHost {
  const run = kernel.runner(project), reached = new Map<Exercise, number>();
  let marks: readonly string[] | undefined;
  const helpSoFar = (): readonly string[] => marks ??= savedMarks(kernel, project, language);
  const helpReached = (exercise: Exercise): number => reached.get(exercise) ?? 0;
  return {
    project,
    language,
    snapshot() {
      const notebook = readNotebook(kernel, project, language);
      const asSaved = notebook.isSaved ? [line(words[language].otherKernel, QUIET)] : [];
      return {
        work: notebook.work,
        hindranceTo: (exercise) => hindranceTo(notebook, exercise, language),
        advice: (feedback) => [...adviceOn(notebook, feedback, language), ...asSaved],
      };
    },
    check: (work, exercises, then) => then(checkWorkSync(work, exercises, SEEDS.lesson, run)),
    diagnose: (work, checked, then) => then(diagnoseSync(work, [checked], SEEDS.lesson, run)[0]),
    helpReached,
    recordHelp(exercise, number, step) {
      reached.set(exercise, Math.max(helpReached(exercise), number));
      marks = withStep(project, helpSoFar(), exercise, step);
    },
    // Every card carries the whole record, so that it outlasts the output in which help was asked for.
    show: (card) => showCard(kernel, card, helpSoFar()),
  };
}
