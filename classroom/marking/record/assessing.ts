// Runs the work that a record has no assessment of.
import { digest } from "../../digest.ts";
import { memoised } from "../../memo.ts";
import type { Runner } from "../../realm/runner.ts";
import { assess, type Checking, unassessed } from "../assessment.ts";
import type { Version } from "../class/versions.ts";
import { inParallel } from "../in_parallel.ts";
import { submissionOf } from "./contents.ts";
import { type HandIn, keptHandIns, type Marker, type MarkingRecord } from "./record.ts";
import { revived, stored, type StoredAssessment } from "./stored_assessment.ts";

/** The fingerprint would not do: it leaves out the hidden examples and the cases. */
const checkerDigest = memoised(
  ({ project, version }: Marker) =>
    digest(JSON.stringify([version, !!project.isBrief, project.packed])),
  new WeakMap(),
);
const filesDigest = memoised(
  ({ files }: HandIn) => digest(JSON.stringify(files)),
  new WeakMap(),
);

export function keyOf(marker: Marker, { language }: MarkingRecord, work: HandIn): string {
  return `${checkerDigest(marker)}-${language}-${filesDigest(work)}`;
}

/** The hand-ins that have been assessed, by their id. */
export function versionsIn(marker: Marker, record: MarkingRecord): Map<string, Version> {
  return new Map(
    keptHandIns(record).flatMap((handIn) => {
      const found = record.assessments[keyOf(marker, record, handIn)];
      const assessment = found && revived(marker.project, handIn, found);
      return found ? [[handIn.id, { handIn, assessment }]] : [];
    }),
  );
}

/** No mark for this work, with the cause: for a host that died while running it. */
export function withFailure(
  marker: Marker,
  record: MarkingRecord,
  work: HandIn,
  error: unknown,
): MarkingRecord {
  const failed = unassessed(marker.project, submissionOf(record, work), record.language, error);
  const key = keyOf(marker, record, work);
  return { ...record, assessments: { ...record.assessments, [key]: stored(failed, false) } };
}

/** It spares the diagnosis a second check. Past a few classes, the memory matters more. */
export const justChecked: WeakMap<StoredAssessment, Checking> = new WeakMap();
const MAX_JUST_CHECKED = 80;

export interface Assessing {
  /** Called for several pupils at once. */
  readonly run: Runner;
  /** Leaves alone what timed out or failed, as when going on after a stop. */
  readonly isResuming?: boolean;
  onStart?(work: HandIn): void | Promise<void>;
  /** After each submission, with a record that can be saved and resumed from. */
  onAssessed?(record: MarkingRecord, done: number, total: number): void | Promise<void>;
}

/** One process a pupil, and as many at once as keep every core busy. */
export async function assessed(
  marker: Marker,
  record: MarkingRecord,
  { run, isResuming, onStart, onAssessed }: Assessing,
): Promise<MarkingRecord> {
  const { project } = marker;
  const assessments: Record<string, StoredAssessment> = {};
  const waiting: HandIn[] = [];
  for (const work of keptHandIns(record)) {
    const key = keyOf(marker, record, work), found = record.assessments[key];
    if (found && (found.isFinal || isResuming)) assessments[key] = found;
    else waiting.push(work);
  }

  async function assessOne(work: HandIn): Promise<StoredAssessment> {
    const submission = submissionOf(record, work);
    let isFinal = true, checking: Checking | undefined;
    try {
      const assessment = await assess(project, submission, record.language, async (scripts) => {
        const outcomes = await run(scripts);
        if (outcomes.includes("time")) isFinal = false;
        return outcomes;
      }, (found) => checking = found);
      const kept = stored(assessment, isFinal);
      if (checking && done < MAX_JUST_CHECKED) justChecked.set(kept, checking);
      return kept;
    } catch (error) {
      return stored(unassessed(project, submission, record.language, error), false);
    }
  }

  const total = waiting.length;
  let done = 0;
  await inParallel(waiting, async (work) => {
    await onStart?.(work);
    assessments[keyOf(marker, record, work)] = await assessOne(work);
    await onAssessed?.({ ...record, assessments: { ...assessments } }, ++done, total);
  });
  const keys = keptHandIns(record).map((work) => keyOf(marker, record, work));
  return { ...record, assessments: Object.fromEntries(keys.map((key) => [key, assessments[key]])) };
}
