// check, hint, progress and checkDocs.
import { causeOf } from "../../../common/failure.ts";
import { SEEDS } from "../checking/trials.ts";
import { diagnoseSync } from "../diagnosis/diagnose.ts";
import { hasHelp, ladderOf } from "../../project/help/ladder.ts";
import { marksOf, withStep } from "../../project/help/record.ts";
import { helpWords } from "../../project/help/words.ts";
import { exerciseName, exerciseNamed } from "../../project/names.ts";
import type { Exercise, Project } from "../../project/types.ts";
import { remarks } from "../checking/remarks.ts";
import type { Language } from "../../../games/language.ts";
import type { Tone } from "../../project/spec.ts";
import { toolName } from "../../project/tools.ts";
import { line, markedLine, type Part, showCardOn } from "./cards.ts";
import { checkWords } from "./check_words.ts";
import { checkAll, checkOne, lostBehind, rejectedBehind } from "./checks.ts";
import { helpCard } from "./help_cards.ts";
import type { Kernel } from "./kernel.ts";
import { type Notebook, readNotebook } from "./notebook_work.ts";
import { traceOffer } from "./trace_tool.ts";
import {
  type Card,
  docsCard,
  isWaiting,
  progressLine,
  QUIET,
  verdictCard,
} from "./verdict_cards.ts";
import { words } from "./words.ts";

function savedMarks(kernel: Kernel, project: Project, language: Language): string[] {
  try {
    return marksOf(project, kernel.savedWork(project, language).help);
  } catch {
    return []; // It has not been saved yet.
  }
}

export function feedbackTools(
  kernel: Kernel,
  project: Project,
  language: Language,
): Record<string, (name: string, step?: number) => void> {
  const text = { ...words[language], ...checkWords[language] };
  const remark = remarks[language];
  const run = kernel.runner(project);
  // Every card carries the whole record, so that it outlasts the output in which help was asked for.
  let marks: readonly string[] | undefined;
  const helpSoFar = (): readonly string[] => marks ??= savedMarks(kernel, project, language);
  const showCard = showCardOn.bind(null, {
    ...kernel,
    display: (text, html) =>
      kernel.display(text, html + helpSoFar().map((mark) => `<!-- ${mark} -->`).join("")),
  });
  const nameOf = (exercise: Exercise): string => exerciseName(exercise, language);
  const hintCall = (exercise: Exercise, step: number): string =>
    `${toolName(project, "hint", language)}("${nameOf(exercise)}", ${step})`;
  const stepsGiven = new Map<Exercise, number>();

  /** Takes a name, or the function itself. */
  const forExercise =
    (use: (exercise: Exercise, step?: number) => void) =>
    (wanted: string | { name: string }, step?: number): void => {
      const name = typeof wanted === "function"
        ? (wanted as { name: string }).name
        : String(wanted);
      const exercise = exerciseNamed(project, name);
      if (exercise) use(exercise, step);
      else showCard("bad", text.unknown(name, project.exercises.map(nameOf).join(", ")));
    };

  /** Shows the card that is made from the notebook, or else why that cannot be read. */
  function showFromNotebook(cardOf: (notebook: Notebook) => Card): void {
    let notebook: Notebook;
    try {
      notebook = readNotebook(kernel, project, language);
    } catch (error) {
      return showCard("waiting", causeOf(error)[language]);
    }
    const [tone, title, parts] = cardOf(notebook);
    showCard(tone, title, notebook.isSaved ? [...parts, line(text.otherKernel, QUIET)] : parts);
  }

  const unfinishedLines = ({ unfinished }: Notebook): Part[] =>
    unfinished.map((cell) => line(text.unfinished(cell), "font-weight:600"));

  function check(exercise: Exercise, notebook: Notebook): Card {
    const { work } = notebook;
    const rejected = rejectedBehind(notebook, exercise).join(", ");
    if (rejected) return ["bad", text.rejected(rejected), [line(text.stale)]];
    const lost = lostBehind(notebook, exercise).join(", ");
    if (lost) return ["waiting", text.runAgain(lost), []];
    const checked = checkOne(work, run, exercise);
    const [cause] = diagnoseSync(work, [checked], SEEDS.lesson, run);
    const [tone, title, parts] = verdictCard(project, checked, language, cause);
    if (tone === "bad" && checked.verdict?.smallest) {
      parts.push(traceOffer(project, nameOf(exercise), language));
    }
    if (tone === "waiting") {
      parts.push(
        ...work.starters.has(exercise.name)
          ? [line(text.howToStart)]
          : [line(text.notRun), ...unfinishedLines(notebook)],
      );
    } else if (tone === "bad" && hasHelp(project, exercise)) {
      parts.push(line(text.askForHint(hintCall(exercise, 1)), QUIET));
    }
    return [tone, title, parts];
  }

  function hint(exercise: Exercise, wanted?: number): void {
    const ladder = ladderOf(project, exercise, language), given = stepsGiven.get(exercise) ?? 0;
    const number = Number(wanted ?? Math.min(given + 1, ladder.length));
    const [tone, title, parts] = helpCard(ladder, number, language);
    const step = ladder[number - 1], next = ladder[number], help = helpWords[language];
    if (step) {
      stepsGiven.set(exercise, Math.max(given, number));
      marks = withStep(project, helpSoFar(), exercise, step);
      if (next) {
        const call = hintCall(exercise, number + 1);
        parts.push(line(text.nextHelp(help.next[next.kind], call), QUIET));
      }
      parts.push(line(help.recorded, QUIET));
    }
    showCard(tone, title, parts);
  }

  function progress(notebook: Notebook): Card {
    const tones = checkAll(notebook.work, run).map((checked): Tone => {
      const { exercise, verdict, crash } = checked;
      if (crash || rejectedBehind(notebook, exercise).length > 0) return "bad";
      if (!verdict || isWaiting(checked) || lostBehind(notebook, exercise).length > 0) {
        return "waiting";
      }
      return verdict.passed ? "good" : "bad";
    });
    const required = tones.filter((_, index) => !project.exercises[index].bonus);
    const done = required.filter((tone) => tone === "good").length;
    const lines = project.exercises.map((exercise, index) =>
      markedLine(tones[index], nameOf(exercise) + (exercise.bonus ? ` (${remark.bonus})` : ""))
    );
    return [
      done === required.length ? "good" : "tip",
      progressLine(project, done, required.length, language),
      [
        ...lines,
        ...unfinishedLines(notebook),
      ],
    ];
  }

  return {
    check: forExercise((exercise) => showFromNotebook((notebook) => check(exercise, notebook))),
    hint: forExercise(hint),
    progress: () => showFromNotebook(progress),
    checkDocs: () =>
      showFromNotebook(({ work }) => docsCard(project, checkAll(work, run), language)),
  };
}
