// Marks what a record has left, in a page that a pupil's code may kill.
import { Failure } from "../../../../common/failure.ts";
import { assessed, keyOf, withFailure } from "../../../marking/record/assessing.ts";
import { withCauses } from "../../../marking/record/causes.ts";
import {
  type HandIn,
  keptHandIns,
  type Marker,
  type MarkingRecord,
} from "../../../marking/record/record.ts";
import { crashesAt, type RunMarks, runMarks } from "../../run_marks.ts";
import { pageSandbox } from "../../sandbox/runner.ts";
import { markStorage } from "./keeping.ts";

const KILLED_THE_PAGE = new Failure({
  fr: "son code a fait planter la page deux fois, sans doute en remplissant la mémoire",
  en: "its code brought the page down twice, probably by filling the memory",
});

export interface MarkingJob {
  readonly id: string;
  readonly marker: Marker;
  readonly record: MarkingRecord;
  readonly signal: AbortSignal;
  onAssessed(assessments: MarkingRecord["assessments"]): void;
  save(): Promise<void>;
}

/** Lets the page draw and answer. A timer would be slowed down in a hidden tab. */
export function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => (port1.close(), resolve());
    port2.postMessage(null);
  });
}

/** Leaves a mark on these places for as long as an action lasts. */
async function whileMarked<T>(places: readonly string[], action: () => Promise<T>): Promise<T> {
  const all = places.map((place) => runMarks(markStorage, place));
  for (const marks of all) marks.start();
  return await action().finally(() => all.forEach((marks) => marks.end()));
}

/** What ran as the page died is run again one by one, and given up if it dies then too. */
export async function markWaiting(
  { id, marker, record, signal, ...to }: MarkingJob,
): Promise<void> {
  const run = pageSandbox(marker.project), place = `${id}/marking`;
  const key = (work: HandIn): string => keyOf(marker, record, work);
  const crashes = await crashesAt(markStorage, place);
  const hasCrashed = (place: string): boolean => crashes.some((crash) => crash.place === place);
  for (const work of keptHandIns(record)) {
    const together = `${place}/${key(work)}`, alone = `${together}/alone`;
    if (record.assessments[key(work)] || !hasCrashed(together)) continue;
    signal.throwIfAborted();
    const { assessments } = hasCrashed(alone)
      ? withFailure(marker, record, work, KILLED_THE_PAGE)
      : await whileMarked([alone], () => assessed(marker, { ...record, handIns: [work] }, { run }));
    record = { ...record, assessments: { ...record.assessments, ...assessments } };
    to.onAssessed(record.assessments);
    await to.save();
  }
  for (const { forget } of crashes) forget();

  const running = new Map<string, RunMarks>();
  await assessed(marker, record, {
    run,
    isResuming: true,
    async onStart(work) {
      await pause();
      signal.throwIfAborted();
      const marks = runMarks(markStorage, `${place}/${key(work)}`);
      running.set(key(work), marks);
      marks.start();
    },
    onAssessed({ assessments }) {
      for (const [key, marks] of running) if (assessments[key] && running.delete(key)) marks.end();
      to.onAssessed(assessments);
    },
  }).finally(() => running.forEach((marks) => marks.end()));
}

const DIAGNOSED_AT_ONCE = 2;

/** After the marks, which do not depend on it. What brought the page down goes without a cause. */
export async function addCauses(
  { id, marker, record, signal, ...to }: MarkingJob,
): Promise<void> {
  const run = pageSandbox(marker.project);
  const key = (work: HandIn): string => keyOf(marker, record, work);
  const placeOf = (work: HandIn): string => `${id}/causes/${key(work)}`;
  const crashed = (await crashesAt(markStorage, `${id}/causes`)).map(({ place }) => place);
  const waiting = keptHandIns(record).filter((work) => !crashed.includes(placeOf(work)));
  while (waiting.length > 0) {
    await pause();
    signal.throwIfAborted();
    const work = waiting.splice(0, DIAGNOSED_AT_ONCE), part = { ...record, handIns: work };
    const diagnosed = await whileMarked(work.map(placeOf), () => withCauses(marker, part, { run }));
    if (diagnosed === part) continue;
    to.onAssessed(
      Object.fromEntries(work.map(key).map((key) => [key, diagnosed.assessments[key]])),
    );
  }
}
