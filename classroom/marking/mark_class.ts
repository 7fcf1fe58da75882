// Marks a class, from what an output folder holds to what it should hold: bytes in, bytes out.
import { Failure } from "../../common/failure.ts";
import { translated } from "../../common/language.ts";
import type { Language } from "../../games/language.ts";
import { setAsideAlerts } from "./collecting/alerts.ts";
import { nameKey } from "./collecting/names.ts";
import type { Source } from "./collecting/submissions.ts";
import { assessed, type Assessing } from "./record/assessing.ts";
import { type Edits, withSheets } from "./record/edits.ts";
import { changeNotices, notTakenNotices } from "./record/notices.ts";
import { type Outputs, outputsOf } from "./record/outputs.ts";
import { type Marker, type MarkingRecord, newRecord } from "./record/record.ts";
import { matched, storedSheet } from "./record/sheets.ts";
import { withStoredWork, workIn } from "./record/work.ts";
import { words } from "./reports/words.ts";
import { readClassList } from "./sheets/class_list.ts";
import type { SheetFile } from "./sheets/csv.ts";
import { readWorksheet } from "./sheets/moodle.ts";

const WORDS = translated({
  dropped: (names: string, kept: string) =>
    `Ne sont plus dans cette correction : ${names}. La précédente est gardée dans ${kept}. Pour ajouter un travail sans retirer les autres, utilisez --add.`,
  unread: (name: string) =>
    `${name} n'est pas lu : seuls le sont scheme, teacher et owners, en .csv ou en .xlsx`,
  undo: (kept: string) => `Pour les reprendre : --add ${kept}`,
  replaced: (names: string, kept: string) =>
    `Un nouveau travail remplace le précédent, qui est gardé dans ${kept} : ${names}.`,
  noRecord: () =>
    "--add est impossible : ce dossier vient d'une version de Récré qui ne gardait pas les travaux. Donnez cette fois toute la classe, sans --add ; votre barème et vos points sont gardés.",
}, {
  dropped: (names, kept) =>
    `No longer in this marking: ${names}. The earlier one is kept in ${kept}. To add work without dropping the rest, use --add.`,
  unread: (name) => `${name} is not read: only scheme, teacher and owners are, as .csv or .xlsx`,
  undo: (kept) => `To take them back: --add ${kept}`,
  replaced: (names, kept) =>
    `New work replaces the earlier one, which is kept in ${kept}: ${names}.`,
  noRecord: () =>
    "--add cannot be used: this folder comes from a version of Récré that did not keep the work. Give the whole class this once, without --add; your scheme and your points are kept.",
});

/** What results.json says, in a folder that has no record. */
export interface EarlierResults {
  readonly game?: string;
  readonly fingerprint?: string;
  readonly scale?: number;
  readonly submissions?: readonly { name: string; status: string; page: string }[];
}

export interface MarkingRequest extends Assessing {
  readonly marker: Marker;
  readonly language: Language;
  readonly record?: MarkingRecord;
  readonly earlier?: EarlierResults;
  /** Where the earlier marking will be kept, if this one leaves some of its work out. */
  readonly keptAs: string;
  readonly sources: readonly Source[];
  /** Other records, whose work counts as given. */
  readonly others?: readonly MarkingRecord[];
  /** The record's work stays, beside what is given. */
  readonly isAdding: boolean;
  /** Null forgets the one in the record. */
  readonly classList?: SheetFile | null;
  readonly worksheet?: SheetFile | null;
  /** A filled worksheet lies in the folder, and may be uploaded by mistake. */
  readonly hasFilledWorksheet?: boolean;
  /** Files of the folder that look like one of the sheets, under another name. */
  readonly unreadSheets?: readonly string[];
  /** Asked again after the work has run, since the teacher may have saved a sheet meanwhile. */
  edits(): Promise<Omit<Edits, "earlierScale">>;
}

/** What a marking starts from, before any code is run. */
type Given = Omit<MarkingRequest, keyof Assessing | "keptAs" | "edits">;

export function startOf(
  { marker, language, record, earlier, classList, worksheet }: Given,
): MarkingRecord {
  // Read now, so that a mistake is told under the path that was given.
  if (classList) readClassList(classList);
  if (worksheet) readWorksheet(worksheet);
  const fresh = newRecord(marker, language);
  const { game: id = fresh.project.id, fingerprint = fresh.project.fingerprint } = earlier ?? {};
  const start = record ?? { ...fresh, project: { ...fresh.project, id, fingerprint } };
  const chosen = (file: SheetFile | null | undefined, kept: MarkingRecord["classList"]) =>
    file === undefined ? kept : file ? storedSheet(file) : undefined;
  return {
    ...start,
    language,
    classList: chosen(classList, start.classList),
    worksheet: chosen(worksheet, start.worksheet),
  };
}

export async function withGivenWork(
  start: MarkingRecord,
  request: Given,
  onSetAside: (path: string) => void,
): Promise<MarkingRecord> {
  const { marker, sources, others = [], isAdding, earlier } = request;
  if (isAdding && earlier) throw new Failure({ fr: WORDS.fr.noRecord(), en: WORDS.en.noRecord() });
  const given = await workIn(marker.project, start, sources, onSetAside);
  const isEmpty = [given, ...others].every(({ work }) => work.length === 0);
  if (isEmpty && (sources.length > 0 || start.work.length === 0)) {
    throw new Failure({ fr: words.fr.nothingFound, en: words.en.nothingFound });
  }
  // Another record only fills gaps: it is most often an older one.
  const layers = [...others, ...isAdding ? [start] : [], given];
  return matched(layers.reduce(withStoredWork, { ...start, work: [] })).record;
}

function lossNotices(now: MarkingRecord, request: MarkingRequest): string[] {
  const { record, earlier, isAdding, keptAs, language } = request;
  const text = WORDS[language];
  const files = new Map(now.work.map((each) => [each.submission.id, JSON.stringify(each.files)]));
  const before = record?.work ?? [];
  const namesOf = (work: typeof before) => work.map(({ submission }) => submission.name);
  const present = new Set([
    ...namesOf(now.work),
    ...matched(now).pupils.filter(({ shared }) => shared.length > 0).map(({ name }) => name),
  ].map(nameKey));
  const dropped = [
    ...namesOf(before.filter(({ submission }) => !files.has(submission.id))),
    ...earlier?.submissions?.filter(({ name, status }) =>
      status !== "missing" && !present.has(nameKey(name))
    ).map(({ name }) => name) ?? [],
  ].join(", ");
  const replaced = namesOf(
    before.filter((each) =>
      isAdding && files.get(each.submission.id) !== JSON.stringify(each.files)
    ),
  ).join(", ");
  return [
    ...dropped ? [text.dropped(dropped, keptAs) + (record ? ` ${text.undo(keptAs)}` : "")] : [],
    ...replaced ? [text.replaced(replaced, keptAs)] : [],
  ];
}

export interface Marked extends Outputs {
  readonly keepsEarlier: boolean;
  /** Diagnoses what failed, and gives the files that this changes. No sheet is among them. */
  filesWithCauses(): Promise<Outputs["files"]>;
}

export async function markClass(request: MarkingRequest): Promise<Marked> {
  const { marker, language, earlier, hasFilledWorksheet } = request;
  const edited = async (record: MarkingRecord) =>
    withSheets(marker.project, record, { ...await request.edits(), earlierScale: earlier?.scale });
  const setAside: string[] = [];
  const given = await withGivenWork(startOf(request), request, (path) => setAside.push(path));
  await edited(given); // A mistake in a sheet is told before the wait.
  const { record, alerts } = await edited(await assessed(marker, given, request));
  const losses = lossNotices(record, request);
  const notices = [
    ...alerts.map((alert) => alert[language]),
    ...request.unreadSheets?.map(WORDS[language].unread) ?? [],
    ...setAsideAlerts(setAside, language),
    ...losses,
    ...request.record ? changeNotices(marker, request.record, record) : [],
    ...notTakenNotices(request.others ?? [], record),
    ...!record.worksheet && hasFilledWorksheet ? [words[language].staleWorksheet] : [],
  ];
  const outputs = await outputsOf(marker, record, notices);

  async function filesWithCauses(): Promise<Outputs["files"]> {
    const { withCauses } = await import("./record/causes.ts");
    const diagnosed = await withCauses(marker, record, request);
    if (diagnosed === record) return new Map();
    const { files } = await outputsOf(marker, diagnosed, notices);
    return new Map([...files].filter(([name]) => !name.endsWith(".csv")));
  }
  return { ...outputs, keepsEarlier: losses.length > 0, filesWithCauses };
}
