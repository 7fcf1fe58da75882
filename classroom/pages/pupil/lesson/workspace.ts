// All that the cells of an open lesson share.
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Tone } from "../../../project/spec.ts";
import type { Exercise } from "../../../project/types.ts";
import type { Work } from "../../../work/work.ts";
import { type Compiler, openCompiler } from "../../editor/mod.tsx";
import {
  asShown,
  type Cell,
  cellsIn,
  handedWorkOf,
  isShown,
  type Lesson,
  withCells,
  workOf,
} from "../document/cells.ts";
import { ownTextOf } from "../document/comment.ts";
import { type Step, stepsOf } from "../document/steps.ts";
import type { Message } from "../toast.tsx";
import type { Visit } from "../visit.ts";
import { type Edit, overwrites } from "../document/editing.ts";
import { keepAnswer, type KeptAnswer, keptAnswers } from "../keeping/answers.ts";
import { changeDraft, type Draft, readDraft, writeProgress } from "../keeping/drafts.ts";
import { useCrashes } from "../keeping/crashes.ts";
import { type RunMarks, runMarks } from "../../run_marks.ts";
import { storage } from "../keeping/storage.ts";
import { type Checks, useChecks } from "./checks.ts";
import { type Place, usePlace } from "./place.ts";
import { words } from "./words.ts";

/** Reading all the work again waits for a pause in the typing. */
const PAUSE_MS = 200;

export interface Workspace extends Lesson {
  readonly text: typeof words.fr;
  /** Where the work is stored. It also tells one pupil's lesson from another's. */
  readonly storageKey: string;
  readonly draft: Draft;
  /** What cells held earlier and hold no more, the latest first. */
  readonly answers: readonly KeptAnswer[];
  /** Present for a visitor who has given no name, and so can change nothing. */
  readonly askName?: (cellId?: string) => void;
  /** All of the notebook's, in order. */
  readonly cells: readonly Cell[];
  /** The cells of code, as their editors hold them. */
  shownCode(): Cell[];
  /** What a cell of the lesson held at first. */
  givenSource(id: string): string;
  readonly steps: readonly Step[];
  readonly place: Place;
  /** What a step's controls last showed, for when the pupil comes back to it. */
  readonly memory: Map<string, unknown>;
  /** As it was at the last pause. */
  readonly work: Work;
  readonly tones: ReadonlyMap<Exercise, Tone>;
  readonly done: number;
  readonly total: number;
  readonly compiler: Compiler;
  readonly checks: Checks;
  readonly marks: RunMarks;
  /** Whether code may run unasked. Not after a crash, and not until that is known. */
  readonly mayRun: boolean;
  readonly hasCrashed: boolean;
  resume(): void;
  workNow(): Work;
  /** With its doc comments, as it would be handed in now. */
  handedWork(): Work;
  change(change: (draft: Draft) => Draft): void;
  /** What it takes out of a cell is kept, unless it is a little and `isTyped`. */
  edit(edit: Edit, isTyped?: boolean): void;
  say(message: Message): void;
}

export function useWorkspace(
  lesson: Lesson,
  visit: Visit,
  { storageKey: key, draft, say, askName }: Pick<
    Workspace,
    "storageKey" | "draft" | "say" | "askName"
  >,
): Workspace {
  const { project, language } = lesson;
  const written = JSON.stringify([draft.edits, draft.own]);
  const cells = useMemo(() => cellsIn(lesson, draft), [written]);
  const steps = useMemo(() => stepsOf(cells), [cells]);
  const codeCells = cells.filter((cell) => isShown(cell) && cell.type === "code" && !cell.method);
  const [memory] = useState(() => new Map());
  const compiler = useMemo(() => openCompiler(project, language), []);
  // With their comments, which describe a function when its name is completed.
  useEffect(() => compiler.setCells(codeCells), [cells]);
  useEffect(() => compiler.close, []);

  const [work, setWork] = useState(() => workOf(lesson, cells));
  const place = usePlace(key, steps, work, visit);
  const cellsNow = (): Cell[] => cellsIn(lesson, readDraft(key) ?? draft);
  function workNow(): Work {
    const now = workOf(lesson, cellsNow());
    setWork(now);
    return now;
  }
  const [first] = useState(cells);
  useEffect(() => {
    if (cells === first) return;
    const timer = setTimeout(workNow, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [cells]);

  const marks = useMemo(() => runMarks(storage, key), []);
  const [crashes, resume] = useCrashes(key);
  const mayRun = crashes?.length === 0;
  const checks = useChecks(project, marks, key);
  useEffect(() => void (mayRun && checks.refresh(work)), [mayRun]);

  const tones = new Map(project.exercises.map((each) => [each, checks.toneOf(work, each)]));
  const required = project.exercises.filter(({ bonus }) => !bonus), total = required.length;
  const done = required.filter((each) => tones.get(each) === "good").length;
  useEffect(() => writeProgress(key, { done, total }), [done]);

  const change: Workspace["change"] = (change) => askName ? askName() : changeDraft(key, change);
  const edit: Workspace["edit"] = (edit, isTyped) =>
    change((stored) => {
      const before = cellsIn(lesson, stored).filter(isShown), after = edit(before);
      before.forEach(({ id, type, source, role, exercise }, index) => {
        // Our comment moves as helpers are typed, which overwrites nothing.
        const own = (whole: string) => exercise ? ownTextOf(lesson, exercise, whole) : whole;
        const now = after.find((cell) => cell.id === id)?.source ?? "";
        const isWritten = (role === "own" || Object.hasOwn(stored.edits, id)) && source.trim();
        if (isWritten && now !== source && (!isTyped || overwrites(own(source), own(now)))) {
          keepAnswer(key, { id, type, source, after: before[index - 1]?.id ?? "" });
        }
      });
      return { ...withCells(lesson, stored, after), written: Date.now() };
    });
  const answers = keptAnswers(key)
    .filter(({ id, source }) => !cells.some((cell) => cell.id === id && cell.source === source));
  return {
    ...{ project, language, text: words[language], storageKey: key, draft, cells, steps, place },
    ...{ work, workNow, tones, done, total, compiler, checks, marks, memory },
    ...{ change, edit, say, answers, askName, mayRun, hasCrashed: !!crashes?.length, resume },
    handedWork: () => handedWorkOf(lesson, cellsNow()),
    shownCode: () => codeCells.map((cell) => asShown(lesson, cell)),
    givenSource: (id) => lesson.cells.find((cell) => cell.id === id)?.source ?? "",
  };
}
