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
import { pageSandbox } from "../../sandbox/runner.ts";
import { calmed, readWatch, writeWatch } from "./keeping.ts";

const KILLED_THE_PAGE = new Failure({
  fr: "son code a fait planter la page deux fois, sans doute en remplissant la mémoire",
  en: "its code brought the page down twice, probably by filling the memory",
});

export interface Run {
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

/** What ran as the page died is run again one by one, and given up if it dies then too. */
export async function markWaiting({ id, marker, record, signal, ...to }: Run): Promise<void> {
  const run = pageSandbox(marker.project), watch = readWatch(id);
  const key = (work: HandIn): string => keyOf(marker, record, work);
  let { suspects } = watch;
  for (const work of keptHandIns(record).filter((each) => suspects.includes(key(each)))) {
    if (record.assessments[key(work)]) continue;
    signal.throwIfAborted();
    writeWatch(id, { ...watch, suspects, alone: key(work) });
    const { assessments } = watch.alone === key(work)
      ? withFailure(marker, record, work, KILLED_THE_PAGE)
      : await assessed(marker, { ...record, handIns: [work] }, { run });
    record = { ...record, assessments: { ...record.assessments, ...assessments } };
    to.onAssessed(record.assessments);
    await to.save();
  }
  suspects = [];
  await assessed(marker, record, {
    run,
    isResuming: true,
    async onStart(work) {
      await pause();
      signal.throwIfAborted();
      suspects = [...suspects, key(work)];
      writeWatch(id, { ...watch, suspects, alone: undefined });
    },
    onAssessed({ assessments }) {
      suspects = suspects.filter((each) => !assessments[each]);
      to.onAssessed(assessments);
    },
  });
  if (!signal.aborted) writeWatch(id, { ...watch, suspects: [], alone: undefined });
}

const DIAGNOSED_AT_ONCE = 2;

/** After the marks, which do not depend on it. What brought the page down goes without a cause. */
export async function addCauses({ id, marker, record, signal, ...to }: Run): Promise<void> {
  const run = pageSandbox(marker.project), watch = readWatch(id);
  const key = (work: HandIn): string => keyOf(marker, record, work);
  const skipped = [...watch.undiagnosed ?? [], ...watch.diagnosing ?? []];
  const waiting = keptHandIns(record).filter((work) => !skipped.includes(key(work)));
  while (waiting.length > 0) {
    await pause();
    signal.throwIfAborted();
    const work = waiting.splice(0, DIAGNOSED_AT_ONCE), part = { ...record, handIns: work };
    writeWatch(id, { suspects: [], undiagnosed: skipped, diagnosing: work.map(key) });
    const diagnosed = await withCauses(marker, part, { run });
    if (diagnosed === part) continue;
    to.onAssessed(
      Object.fromEntries(work.map(key).map((key) => [key, diagnosed.assessments[key]])),
    );
  }
  if (!signal.aborted) writeWatch(id, calmed(readWatch(id)));
}
