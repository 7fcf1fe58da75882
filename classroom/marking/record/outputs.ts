// The files that a record gives, and what to tell the teacher.
import { translated } from "../../../common/language.ts";
import { printable } from "../../../common/text.ts";
import { matchingAlerts, overwrittenAlerts, scaleAlerts } from "../collecting/alerts.ts";
import { alertsFor } from "../flags.ts";
import { likenessesIn } from "../likeness/likenesses.ts";
import { UNSHAREABLE } from "../note.ts";
import { projectAlerts } from "../project_alerts.ts";
import { classPage, summaryOf } from "../reports/class_page.ts";
import { gradesCsv, resultsJson, terminalTable } from "../reports/exports.ts";
import { likenessText } from "../reports/likeness_view.ts";
import { moodleLines, moodleSteps } from "../reports/moodle_steps.ts";
import { pupilPage } from "../reports/pupil_page.ts";
import { words } from "../reports/words.ts";
import { fillWorksheet } from "../sheets/moodle.ts";
import { OWNERS_FILE, ownersCsv } from "../sheets/owners_sheet.ts";
import { readScheme, schemeCsv } from "../sheets/scheme.ts";
import { recordBytes } from "./file.ts";
import { notesSheet } from "./note_edits.ts";
import type { Place } from "./notices.ts";
import { type Marker, type MarkingRecord, projectOf } from "./record.ts";
import { type Results, resultsOf } from "./results.ts";
import { FILES, sheetFile, storedSheet } from "./sheets.ts";
import { isEmpty } from "./three_way.ts";

const WORDS = translated({
  whose: (name: string, likely: string) =>
    `De qui est le travail « ${name} » ?${
      likely && ` Peut-être de : ${likely}.`
    } Répondez dans ${OWNERS_FILE}, puis relancez.`,
  unshared: (name: string, partners: string) =>
    `La note imposée ou les points donnés à ${name} avant son équipe ne valent pas pour ${partners}.`,
  toShare: {
    sheets: `Pour les partager, recopiez-les sur l'autre ligne de ${FILES.notes}.`,
    page: "Voyez l'onglet « À la main ».",
  },
}, {
  whose: (name, likely) =>
    `Whose work is "${name}"?${
      likely && ` Perhaps: ${likely}.`
    } Answer in ${OWNERS_FILE}, then mark again.`,
  unshared: (name, partners) =>
    `The fixed mark or points given to ${name} before they had a team do not count for ${partners}.`,
  toShare: {
    sheets: `To share them, copy them to the other row of ${FILES.notes}.`,
    page: 'See "By hand".',
  },
});

export interface Outputs {
  /** By path: the sheets first, then the record's own file, which knows them as written. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly record: MarkingRecord;
  /** The marks and the alerts, as lines of plain text. */
  readonly summary: readonly string[];
}

export function noteAlerts(
  { matching: { record }, results }: Results,
  strayNote = words[record.language].strayNote,
): string[] {
  const text = words[record.language];
  return record.corrections.flatMap(({ key, name, note }) => {
    const result = results.find(({ pupil }) => pupil.key === key);
    if (!result) return [strayNote(name)];
    const byFunction = Object.values(note.functions ?? {}).map(({ points }) => points);
    const givesPoints = !isEmpty([note.points, note.ownPoints, note.criteria, byFunction]);
    return result.mark === undefined && givesPoints ? [text.pointsWithoutMark(name)] : [];
  });
}

export function unsharedAlerts({ matching: { record, pupils } }: Results, place: Place): string[] {
  const text = WORDS[record.language];
  const noteOf = (key: string) => record.corrections.find((each) => each.key === key)?.note ?? {};
  return pupils.flatMap(({ key, name, partners }) => {
    const held = UNSHAREABLE.filter((field) => noteOf(key).unshared?.[field]);
    const without = pupils.filter((other) =>
      partners.includes(other.name) && held.some((field) => isEmpty(noteOf(other.key)[field]))
    ).map(({ name }) => name).join(", ");
    return without ? [`${text.unshared(name, without)} ${text.toShare[place]}`] : [];
  });
}

function editableFiles(marker: Marker, { matching }: Results): Omit<Outputs, "summary"> {
  const { project } = marker;
  const { bytes, record } = notesSheet(project, matching.record, matching.pupils);
  const { seen, language } = record;
  const own = seen.files[FILES.scheme];
  const scheme = {
    path: FILES.scheme,
    bytes: schemeCsv(project, record.terms, language, own && sheetFile(own)),
  };
  const filesOf = (id: string): string[] =>
    record.work.find(({ submission }) => submission.id === id)?.files
      .map(({ path }) => path.join("/")) ?? [];
  const owners = ownersCsv(matching, language, filesOf);
  const written = [scheme, ...owners ? [{ path: OWNERS_FILE, bytes: owners }] : []];
  const sheets = Object.fromEntries(written.map((file) => [file.path, storedSheet(file)]));
  const schemes = { ...seen.schemes, [FILES.scheme]: readScheme(scheme, project).terms };
  const files = new Map([
    [FILES.notes, bytes],
    ...written.map((each) => [each.path, each.bytes] as const),
  ]);
  const kept: MarkingRecord = {
    ...record,
    project: projectOf(marker),
    seen: { notes: seen.notes, schemes, files: { ...seen.files, ...sheets } },
  };
  return { record: kept, files: files.set(FILES.record, recordBytes(kept)) };
}

function questionAlerts({ matching: { questions, owners, record } }: Results): string[] {
  return questions.map(({ submission: { id, name }, likely }) =>
    WORDS[record.language].whose(
      owners.names[id] ?? name,
      likely.map(({ name }) => name).join(", "),
    )
  );
}

/** All the work must have been assessed. `notices` are shown with the record's own alerts. */
export async function outputsOf(
  marker: Marker,
  record: MarkingRecord,
  notices: readonly string[] = [],
): Promise<Outputs> {
  const { project } = marker, { language } = record;
  const marked = resultsOf(marker, record);
  const { scheme, pupils, results, matching: { worksheet }, isComplete } = marked;
  if (!isComplete) throw new Error("Some work is still to be assessed.");
  const editable = editableFiles(marker, marked);
  const files = new Map(editable.files);
  const add = (path: string, content: string | Uint8Array): void => {
    files.set(path, typeof content === "string" ? new TextEncoder().encode(content) : content);
  };

  const likenesses = likenessesIn(project, pupils);
  const filled = worksheet && fillWorksheet(worksheet, results, scheme.scale);
  const earlier = { project: record.project.id, fingerprint: record.project.fingerprint };
  const alerts = [
    ...projectAlerts(project, results, earlier, language),
    ...questionAlerts(marked),
    ...alertsFor(results, language),
    ...matchingAlerts(marked.matching, worksheet, language),
    ...noteAlerts(marked),
    ...unsharedAlerts(marked, "sheets"),
    ...notices,
    ...scaleAlerts(worksheet, language),
    ...filled?.leftOut.map(words[language].leftOut) ?? [],
    ...overwrittenAlerts(filled?.overwritten ?? [], language),
  ];

  const feedback = new Map<string, Uint8Array>();
  for (const result of results) {
    add(result.page, await pupilPage(project, scheme, result, language));
    const prefix = result.assessment && result.pupil.moodle?.prefix;
    if (prefix) feedback.set(`${prefix}feedback.html`, files.get(result.page)!);
  }
  const moodle = moodleSteps({
    worksheet: filled && FILES.worksheet,
    feedback: feedback.size > 0 && FILES.feedback,
  }, language);
  add(FILES.results, resultsJson(project, scheme, results, likenesses));
  add(
    FILES.classPage,
    classPage(project, scheme, results, { alerts, likenesses, moodle }, language),
  );
  add(FILES.grades, gradesCsv(project, scheme, results, language));
  if (filled) add(FILES.worksheet, filled.bytes);
  if (feedback.size > 0) {
    add(FILES.feedback, await (await import("../../zip.ts")).zipOf(feedback));
  }

  const toSee = [...alerts, ...likenesses.map((each) => likenessText(each, language))];
  const summary = [
    ...terminalTable(scheme, results, language),
    "",
    summaryOf(results, language),
    ...toSee.map((alert) => `! ${printable(alert)}`),
    ...moodleLines(moodle, language),
  ];
  return { files, record: editable.record, summary };
}
