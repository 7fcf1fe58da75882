// check, hint, progress and checkDocs, for any host.
import { causeOf } from "../../../common/failure.ts";
import type { Language } from "../../../games/language.ts";
import { hasHelp, ladderOf } from "../../project/help/ladder.ts";
import { helpWords } from "../../project/help/words.ts";
import { exerciseName, exerciseNamed, writtenWith } from "../../project/names.ts";
import { imagePicture } from "../../project/paint/showing.ts";
import { toolName } from "../../project/tools.ts";
import type { Exercise, Project } from "../../project/types.ts";
import { remarks } from "../checking/remarks.ts";
import {
  type Card,
  card,
  feedbackCard,
  line,
  markedLine,
  picturePart,
  QUIET,
  withParts,
} from "../views/cards.tsx";
import { lessonFactsOf } from "../views/facts.ts";
import { feedbackOf, toneOf } from "../views/feedback.ts";
import { withThoseCalled } from "./checks.ts";
import { docsCard } from "./docs_card.ts";
import { helpCard } from "./help_card.ts";
import type { Hindrance, Snapshot, ToolHost } from "./host.ts";
import { words } from "./words.ts";

export type FeedbackTool = "check" | "hint" | "progress" | "checkDocs";

export function progressLine(
  project: Project,
  done: number,
  total: number,
  language: Language,
): string {
  return words[language][project.closedFrom ? "examplesProgress" : "progress"](done, total);
}

export function unknownCard(project: Project, name: string, language: Language): Card {
  const names = project.exercises.map((each) => exerciseName(each, language));
  return card("bad", words[language].unknown(name, names.join(", ")));
}

/** A syntax error comes first, as in any check. */
export function hindranceCard(
  project: Project,
  exercise: Exercise,
  { card: shown, syntaxErrors }: Hindrance,
  language: Language,
): Card {
  if (syntaxErrors.length === 0) return shown;
  const facts = { exercise, syntaxErrors, rules: [], borrowed: [], needed: [] };
  const first = feedbackCard(feedbackOf(project, facts, language));
  return withParts(first, line(`${shown.title}.`), ...shown.parts);
}

export function feedbackTools(
  host: ToolHost,
): Record<FeedbackTool, (wanted?: unknown, step?: unknown) => void> {
  const { project, language, show } = host, text = words[language];
  const nameOf = (exercise: Exercise): string => exerciseName(exercise, language);
  const hintCall = (exercise: Exercise, step: number): string =>
    `${toolName(project, "hint", language)}("${nameOf(exercise)}", ${step})`;

  /** `wanted` is a name, or the function itself. */
  function withExercise(wanted: unknown, use: (exercise: Exercise) => void): void {
    const name = typeof wanted === "function" ? wanted.name : String(wanted ?? "");
    const exercise = exerciseNamed(project, name);
    if (!exercise) return show(unknownCard(project, name, language));
    // A class's name stands for all its methods.
    for (const each of exercise.name !== name ? writtenWith(project, exercise) : [exercise]) {
      use(each);
    }
  }

  function withSnapshot(use: (snapshot: Snapshot) => void): void {
    let snapshot: Snapshot;
    try {
      snapshot = host.snapshot();
    } catch (error) {
      return show(card("waiting", causeOf(error)[language]));
    }
    use(snapshot);
  }

  function check(exercise: Exercise, { work, hindranceTo, advice }: Snapshot): void {
    const hindrance = hindranceTo?.(exercise);
    if (hindrance) return show(hindranceCard(project, exercise, hindrance, language));
    host.check(
      work,
      withThoseCalled(work, exercise),
      ([checked]) =>
        host.diagnose(work, checked, (cause) => {
          const feedback = feedbackOf(project, lessonFactsOf(work, checked, cause), language);
          const offer = feedback.tone === "bad" && hasHelp(project, exercise)
            ? [line(text.askForHint(hintCall(exercise, 1)), QUIET)]
            : [];
          // A notebook has no game beside it, and a drawing is worth seeing.
          const drawing = feedback.state === "passed" && checked.drawn
            ? [picturePart(imagePicture(checked.drawn))]
            : [];
          show(
            withParts(feedbackCard(feedback), ...drawing, ...advice?.(feedback) ?? [], ...offer),
          );
        }),
    );
  }

  function hint(exercise: Exercise, wanted: unknown): void {
    const ladder = ladderOf(project, exercise, language), help = helpWords[language];
    const number = Number(wanted ?? Math.min(host.helpReached(exercise) + 1, ladder.length));
    const shown = helpCard(ladder, number, language), step = ladder[number - 1];
    if (!step) return show(shown);
    host.recordHelp(exercise, number, step);
    const next = ladder.slice(number, number + 1).map(({ kind }) =>
      line(text.nextHelp(help.next[kind], hintCall(exercise, number + 1)), QUIET)
    );
    show(withParts(shown, ...next, line(help.recorded, QUIET)));
  }

  function progress({ work, hindranceTo, advice }: Snapshot): void {
    host.check(work, project.exercises, (all) => {
      const tones = all.map((checked) =>
        hindranceTo?.(checked.exercise)?.card.tone ?? toneOf(lessonFactsOf(work, checked))
      );
      const required = tones.filter((_, index) => !project.exercises[index].bonus);
      const done = required.filter((tone) => tone === "good").length;
      const lines = project.exercises.map((exercise, index) =>
        markedLine(
          tones[index] === "tip" ? "waiting" : tones[index],
          nameOf(exercise) + (exercise.bonus ? ` (${remarks[language].bonus})` : ""),
        )
      );
      const title = progressLine(project, done, required.length, language);
      show(card(done === required.length ? "good" : "tip", title, ...lines, ...advice?.() ?? []));
    });
  }

  function checkDocs({ work, advice }: Snapshot): void {
    host.check(
      work,
      project.exercises,
      (all) => show(withParts(docsCard(project, all, language), ...advice?.() ?? [])),
    );
  }

  return {
    check: (wanted) =>
      withExercise(wanted, (exercise) => withSnapshot((snapshot) => check(exercise, snapshot))),
    hint: (wanted, step) => withExercise(wanted, (exercise) => hint(exercise, step)),
    progress: () => withSnapshot(progress),
    checkDocs: () => withSnapshot(checkDocs),
  };
}
