// From a pile to a record, by the command's own steps.
import { digest } from "../../../digest.ts";
import { Failure } from "../../../../common/failure.ts";
import { unpackProject } from "../../../project/loading/load.ts";
import { briefOf } from "../../../project/brief.ts";
import type { Project } from "../../../project/types.ts";
import { arrivalsIn } from "../../../marking/intake/arrivals.ts";
import type { Foreign } from "../../../marking/intake/other_class.ts";
import { knownNames, planOf } from "../../../marking/intake/plan.ts";
import { planLines } from "../../../marking/intake/telling.ts";
import { withSheets } from "../../../marking/record/edits.ts";
import type { Marker, MarkingRecord } from "../../../marking/record/record.ts";
import { words } from "../../../marking/reports/words.ts";
import { embeddedProject } from "../../embedded.ts";
import type { Pile } from "./pile.ts";
import { isOurs } from "./recognising.ts";

const ownScript = document.currentScript;
let version: string | undefined;

export function markerOf(project: Project, isOwn: boolean, isBrief = false): Marker {
  version ??= digest(ownScript?.textContent ?? "");
  return { project: isBrief ? briefOf(project) : project, isOwn, version };
}

export function markerFor({ id, packed, isBrief }: MarkingRecord["project"]): Marker {
  if (packed) return markerOf(unpackProject(packed), true, isBrief);
  if (isOurs(id)) return markerOf(embeddedProject(id), false, isBrief);
  throw new Failure({
    fr: `Cette correction porte sur un projet que cette page ne connaît pas : ${id}.`,
    en: `This marking is of a project that this page does not know: ${id}.`,
  });
}

export interface Taken {
  readonly record: MarkingRecord;
  readonly notices: readonly string[];
  /** Why the teacher must be asked first. */
  readonly foreign?: Foreign;
  /** What is left to do once the work is marked. */
  afterMarking(record: MarkingRecord): MarkingRecord;
}

/** `present` is asked again once the files are read, since the teacher may have typed meanwhile. */
export async function taken(
  pile: Pile,
  marker: Marker,
  present: () => MarkingRecord,
): Promise<Taken> {
  const { sources, classList, worksheet, sheets } = pile, { project } = marker;
  const given = await arrivalsIn(project, sources, knownNames(present(), pile));
  if (sources.length > 0 && given.arrivals.length === 0) {
    throw new Failure({ fr: words.fr.nothingFound, en: words.en.nothingFound });
  }
  const { afterIntake, afterMarking, alerts, ...edited } = withSheets(marker, present(), sheets);
  const plan = planOf(project, edited.record, { ...given, classList, worksheet }, !pile.earlier);
  const record = afterIntake(plan.record), { language } = record;
  afterMarking(record); // A mistake in a sheet is told now, and nothing is taken.
  const notices = [
    ...planLines({ ...plan, record }, language),
    ...alerts.map((alert) => alert[language]),
    ...pile.unread.map(words[language].unreadSheet),
  ];
  return { record, notices, foreign: plan.foreign, afterMarking };
}
