// The marking that is open: its record, what can be undone, and the work that runs behind.
import { keyOf } from "../../../marking/record/assessing.ts";
import { lastMarksOf, markChanges } from "../../../marking/record/mark_changes.ts";
import { dated } from "../../../marking/record/merging.ts";
import { keptHandIns, type Marker, type MarkingRecord } from "../../../marking/record/record.ts";
import { type Results, resultsOf } from "../../../marking/record/results.ts";
import { clearMarks } from "../../run_marks.ts";
import { keep, markStorage } from "./keeping.ts";
import { addCauses, markWaiting } from "./running.ts";

interface Step {
  readonly marker: Marker;
  readonly record: MarkingRecord;
}

/** What an intake has to say, and to do once its work is marked. */
interface News {
  readonly notices: readonly string[];
  afterMarking?(record: MarkingRecord): MarkingRecord;
}

const MAX_STEPS = 200, SAME_STEP_MS = 2000;
/** Showing a large class is slow, so it is done less often. */
const SHOW_MS = 250, SHOW_MS_A_PUPIL = 2;

export class Marking {
  readonly id: string;
  marker: Marker;
  record: MarkingRecord;
  results: Results;
  notices: readonly string[] = [];
  phase: "marking" | "diagnosing" | "done" = "done";
  storage: "saving" | "saved" | "refused" = "saving";
  onChange = (): void => {};

  readonly past: Step[] = [];
  readonly future: Step[] = [];
  private last = { label: undefined as string | undefined, at: 0 };
  /** Not part of any step: undoing a comment must not mark the class again. */
  private assessments: MarkingRecord["assessments"];
  /** Why marks may differ from those last seen. They are told once they are all known. */
  private awaited?: "opening" | "intake" = "opening";
  private unfinished: NonNullable<News["afterMarking"]>[] = [];
  private running?: AbortController;
  private showing?: ReturnType<typeof setTimeout>;
  private kept?: MarkingRecord;
  private writing = Promise.resolve();
  private isWriteWaiting = false;

  constructor(
    { marker, record }: Step,
    private readonly release: () => void,
  ) {
    this.id = record.id;
    this.marker = marker;
    this.assessments = record.assessments;
    this.results = resultsOf(marker, record);
    this.record = record;
    this.mark();
  }

  get doneCount(): number {
    const { marker, record } = this;
    return keptHandIns(record).filter((each) => this.assessments[keyOf(marker, record, each)])
      .length;
  }

  change = (next: (record: MarkingRecord) => MarkingRecord, label?: string): void =>
    this.step({ marker: this.marker, record: next(this.record) }, label);

  /** Files were given: the teacher is told what they change, mark by mark. */
  takeIn(intake: Step & News): void {
    this.expect(intake);
    this.step(intake);
  }

  expect({ notices, afterMarking }: News): void {
    this.notices = [...this.awaited ? this.notices : [], ...notices];
    this.awaited = "intake";
    if (afterMarking) this.unfinished.push(afterMarking);
  }

  private step(next: Step, label?: string): void {
    const before = { marker: this.marker, record: this.record }, at = Date.now();
    this.go(next);
    const isSame = label && label === this.last.label && at - this.last.at < SAME_STEP_MS;
    if (!isSame && this.past.push(before) > MAX_STEPS) this.past.shift();
    this.future.length = 0;
    this.last = { label, at };
  }

  undo = (): void => this.travel(this.past, this.future);
  redo = (): void => this.travel(this.future, this.past);

  /** Runs again what the clock or a fault of ours cut short. */
  retry = (): void => {
    const all = Object.entries(this.assessments);
    this.assessments = Object.fromEntries(all.filter(([, { isFinal }]) => isFinal));
    this.show(this);
    this.mark();
  };

  tell(notices: readonly string[]): void {
    this.notices = notices;
    this.onChange();
  }

  /** The page is going, and no pupil's code is to blame. */
  leave = (): void => clearMarks(markStorage, this.id);

  async close(): Promise<void> {
    this.running?.abort();
    clearTimeout(this.showing);
    await this.save();
    this.leave();
    this.release();
  }

  private travel(from: Step[], to: Step[]): void {
    if (from.length === 0) return;
    to.push({ marker: this.marker, record: this.record });
    this.last = { label: undefined, at: 0 };
    this.notices = [];
    this.awaited = undefined;
    this.unfinished = [];
    this.go(from.pop()!);
  }

  private go(next: Step): void {
    const { marker, record: { handIns, language, lastMarks } } = this;
    this.assessments = { ...next.record.assessments, ...this.assessments };
    this.show({ marker: next.marker, record: dated(this.record, { ...next.record, lastMarks }) });
    if (
      marker !== this.marker || handIns !== this.record.handIns || language !== this.record.language
    ) {
      this.mark();
    }
  }

  private withAssessments({ marker, record }: Step): MarkingRecord {
    const keys = keptHandIns(record).map((work) => keyOf(marker, record, work));
    const ready = keys.filter((key) => this.assessments[key]);
    const assessments = Object.fromEntries(ready.map((key) => [key, this.assessments[key]]));
    return { ...record, assessments };
  }

  private show(step: Step): void {
    const { marker } = step;
    this.marker = marker;
    this.record = this.withAssessments(step);
    this.results = resultsOf(marker, this.record);
    if (this.results.isComplete) this.noteMarks();
    clearTimeout(this.showing);
    this.showing = undefined;
    this.save();
    this.onChange();
  }

  private noteMarks(): void {
    for (const finish of this.unfinished.splice(0)) {
      this.record = dated(this.record, finish(this.record));
      this.results = resultsOf(this.marker, this.record);
    }
    const changes = this.awaited ? markChanges(this.results, this.awaited === "opening") : [];
    if (changes.length > 0) this.notices = [...this.notices, ...changes];
    this.awaited = undefined;
    this.record = { ...this.record, lastMarks: lastMarksOf(this.results) };
  }

  private save(): Promise<void> {
    if (this.isWriteWaiting) return this.writing;
    this.isWriteWaiting = true;
    if (this.storage === "saved") this.storage = "saving";
    return this.writing = this.writing.then(async () => {
      this.isWriteWaiting = false;
      const { id, marker, record: { language, name: source } } = this;
      const title = marker.project.title[language];
      const label = {
        id,
        source,
        title,
        count: keptHandIns(this.record).length,
        savedAt: Date.now(),
      };
      const record = this.withAssessments(this);
      const isKept = await keep(label, record, this.kept).then(() => true, () => false);
      if (isKept) this.kept = record;
      this.storage = !isKept ? "refused" : this.isWriteWaiting ? "saving" : "saved";
      this.onChange();
    });
  }

  private async mark(): Promise<void> {
    if (this.running) this.running.abort(), this.leave();
    const { signal } = this.running = new AbortController();
    const run = () => ({
      id: this.id,
      marker: this.marker,
      record: this.withAssessments(this),
      signal,
      save: () => this.save(),
      onAssessed: (assessments: MarkingRecord["assessments"]): void => {
        if (signal.aborted) return;
        this.assessments = { ...this.assessments, ...assessments };
        const delay = SHOW_MS + SHOW_MS_A_PUPIL * this.record.handIns.length;
        this.showing ??= setTimeout(() => this.show(this), delay);
      },
    });
    const enter = (phase: Marking["phase"]): void => {
      signal.throwIfAborted();
      this.phase = phase;
      this.show(this);
    };
    try {
      this.phase = "marking";
      await this.save();
      await markWaiting(run());
      enter("diagnosing");
      await addCauses(run());
      enter("done");
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}
