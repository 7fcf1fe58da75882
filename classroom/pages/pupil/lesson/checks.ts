// What the checker has said of each exercise, and whether that is still about the code on screen.
import { useMemo, useState } from "preact/hooks";
import { digest } from "../../../digest.ts";
import { memoised } from "../../../memo.ts";
import { type Checked, checkWork } from "../../../feedback/checking/check_work.ts";
import type { Miss } from "../../../feedback/checking/misses.ts";
import { SEEDS } from "../../../feedback/checking/trials.ts";
import { type Cause, diagnose } from "../../../feedback/diagnosis/diagnose.ts";
import { lessonFactsOf, syntaxErrorsOf } from "../../../feedback/views/facts.ts";
import { toneOf as toneOfFacts } from "../../../feedback/views/feedback.ts";
import { definitionsFor } from "../../../work/choosing.ts";
import { namesTried, subclassesOf } from "../../../project/source/needs.ts";
import type { Tone } from "../../../project/spec.ts";
import type { Exercise, Project } from "../../../project/types.ts";
import type { Work } from "../../../work/work.ts";
import { first } from "../../running/priority.ts";
import { pageSandbox } from "../../sandbox/runner.ts";
import type { RunMarks } from "../../run_marks.ts";
import { read, write } from "../keeping/storage.ts";
import { withThoseCalled } from "../../../feedback/tools/checks.ts";

export interface Checks {
  run(work: Work, exercises: readonly Exercise[]): Promise<Checked[]>;
  /** Undefined if nothing is known. The verdict does not wait for it. */
  causeOf(work: Work, checked: Checked): Promise<Cause | undefined>;
  /** Checks what is written and has changed since its last check. */
  refresh(work: Work): Promise<unknown>;
  /** "tip" is for a function that is still to be checked. */
  toneOf(work: Work, exercise: Exercise): Tone;
  /** The visible examples that fail. Undefined until this very code has been judged. */
  missedExamples(work: Work, exercise: Exercise): readonly Miss[] | undefined;
}

function basisIn(work: Work, exercise: Exercise): string {
  const { project } = work;
  // A click is checked on drawings that it never calls, and a class through its heirs.
  const names = [
    ...namesTried(project, exercise),
    ...exercise.worksWith ?? [],
    ...subclassesOf(project, exercise),
  ];
  return digest(definitionsFor(work, names, () => true).map(({ text }) => text).join("\n"));
}

const basesOf = memoised(
  (work: Work) => memoised((exercise: Exercise) => basisIn(work, exercise)),
  new WeakMap(),
);

/** The digest of the code that a verdict rests on. */
export const basisOf = (work: Work, exercise: Exercise): string => basesOf(work)(exercise);

/** As in a verdict, whatever cannot be read in the function's cell counts against it. */
function isUnreadable(work: Work, exercise: Exercise): boolean {
  const { cell } = work.functions.get(exercise.name)?.marked ?? {};
  return syntaxErrorsOf(work, exercise).length > 0 ||
    work.syntaxErrors.some((error) => error.cell === cell && !error.name?.includes("."));
}

export function useChecks(project: Project, marks: RunMarks, draftKey: string): Checks {
  const [, redraw] = useState({});
  return useMemo(() => {
    const sandbox = pageSandbox(project), verdicts = new Map<string, Tone>();
    const misses = new Map<string, readonly Miss[] | undefined>();
    const keyOf = (work: Work, exercise: Exercise): string =>
      `${exercise.name} ${basisOf(work, exercise)}`;
    // What had passed at the last visit is shown until it has been checked again.
    const lastPassed = new Set(read(`${draftKey}/passed`)?.split("\n"));
    const toneAt = (key: string): Tone =>
      verdicts.get(key) ?? (lastPassed.has(key) ? "good" : "tip");

    async function run(work: Work, exercises: readonly Exercise[]): Promise<Checked[]> {
      const tried = [
        ...new Set([...exercises, ...exercises.flatMap((each) => withThoseCalled(work, each))]),
      ];
      const checking = marks.start().then(() => checkWork(work, tried, SEEDS.lesson, sandbox));
      const all = await first(checking).finally(marks.end);
      for (const checked of all) {
        // A stray `}` is not part of the key, so it is looked for apart.
        const tone = toneOfFacts({ ...lessonFactsOf(work, checked), syntaxErrors: [] });
        verdicts.set(keyOf(work, checked.exercise), tone);
        // One that waits for another function has not been judged.
        const missed = tone === "tip" ? undefined : checked.verdict?.rules[0].misses;
        misses.set(keyOf(work, checked.exercise), missed);
      }
      const passed = project.exercises.map((each) => keyOf(work, each)).filter((key) =>
        toneAt(key) === "good"
      );
      write(`${draftKey}/passed`, passed.join("\n"));
      redraw({});
      return all.slice(0, exercises.length);
    }

    async function causeOf(work: Work, checked: Checked): Promise<Cause | undefined> {
      if (checked.verdict?.passed) return undefined;
      const causes = marks.start().then(() => diagnose(work, [checked], SEEDS.lesson, sandbox));
      return (await first(causes).finally(marks.end).catch(() => []))[0];
    }

    function toneOf(work: Work, exercise: Exercise): Tone {
      if (isUnreadable(work, exercise)) return "bad";
      if (!work.functions.has(exercise.name)) {
        return work.starters.has(exercise.name) ? "waiting" : "bad";
      }
      return toneAt(keyOf(work, exercise));
    }

    function missedExamples(work: Work, exercise: Exercise): readonly Miss[] | undefined {
      const isJudged = work.functions.has(exercise.name) && !isUnreadable(work, exercise);
      return isJudged ? misses.get(keyOf(work, exercise)) : undefined;
    }

    async function refresh(work: Work): Promise<void> {
      const changed = project.exercises.filter((exercise) =>
        work.functions.has(exercise.name) && !verdicts.has(keyOf(work, exercise))
      );
      if (changed.length > 0) await run(work, changed);
    }
    return { run, causeOf, refresh, toneOf, missedExamples };
  }, [project, marks]);
}
