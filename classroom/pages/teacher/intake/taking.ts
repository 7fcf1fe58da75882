// From a pile to a record, by the command's own steps.
import { digest } from "../../../digest.ts";
import { Failure } from "../../../../common/failure.ts";
import { filesOf } from "../../../project/loading/files.ts";
import { loadProject, unpackProject } from "../../../project/loading/load.ts";
import { briefOf } from "../../../project/brief.ts";
import type { Project } from "../../../project/types.ts";
import type { Language } from "../../../../games/language.ts";
import { setAsideAlerts } from "../../../marking/collecting/alerts.ts";
import type { Source } from "../../../marking/collecting/submissions.ts";
import { startOf, withGivenWork } from "../../../marking/mark_class.ts";
import { withSheets } from "../../../marking/record/edits.ts";
import type { Marker, MarkingRecord } from "../../../marking/record/record.ts";
import { matched } from "../../../marking/record/sheets.ts";
import { embeddedProject } from "../../embedded.ts";
import { words } from "../words.ts";
import { type Pile, textsOf } from "./pile.ts";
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

export async function ownMarker(source: Source): Promise<Marker> {
  const entry = source.entries[0].path.length === 1 ? source.path : "";
  return markerOf(loadProject(entry, filesOf(await textsOf(source))), true);
}

/** The work of the pile is added to the record's. */
export async function taken(
  pile: Pile,
  marker: Marker,
  language: Language,
  before: MarkingRecord | undefined,
): Promise<{ record: MarkingRecord; notices: string[] }> {
  const { sources, classList, worksheet, sheets } = pile, text = words[language];
  const earlier = pile.record ? undefined : pile.earlier;
  const given = { marker, language, sources, classList, worksheet, record: before, isAdding: true };
  const setAside: string[] = [];
  const start = startOf({ ...given, earlier });
  const withWork = await withGivenWork(start, given, (path) => setAside.push(path));
  const edits = { sheets, earlierScale: earlier?.scale };
  const { record, alerts } = withSheets(marker.project, withWork, edits);

  const files = new Map(start.work.map((each) => [each.submission.id, JSON.stringify(each.files)]));
  const changed = record.work.filter((each) =>
    files.get(each.submission.id) !== JSON.stringify(each.files)
  );
  // Work that replaces another is told of with its mark, once that is known.
  const hadWork = matched(start).pupils.filter(({ own }) => own.length > 0).map(({ key }) => key);
  const added = matched(record).pupils.filter(({ key, own }) =>
    !hadWork.includes(key) &&
    changed.some(({ submission: { id } }) => own.includes(id) && !files.has(id))
  ).map(({ name }) => name).join(", ");
  const notices = [
    before && added && text.added(added),
    before && sources.length > 0 && changed.length === 0 && text.nothingNew,
    ...alerts.map((alert) => alert[language]),
    ...pile.unread.map(text.unreadSheet),
    ...setAsideAlerts(setAside, language),
  ];
  return { record, notices: notices.filter((each): each is string => !!each) };
}
