// The files that a record gives, and what to tell the teacher.
import { printable } from "../../../common/text.ts";
import { remark } from "../alerts/alert.ts";
import { alertLines } from "../alerts/in_a_folder.ts";
import { alertsOf } from "../alerts/mod.ts";
import { uploadAlerts } from "../alerts/moodle.ts";
import { likenessesIn } from "../likeness/likenesses.ts";
import { classPage, summaryOf } from "../reports/class_page.tsx";
import { gradesCsv, resultsJson, terminalTable } from "../reports/exports.ts";
import { likenessText } from "../reports/likeness_view.tsx";
import { moodleLines, moodleSteps } from "../reports/moodle_steps.ts";
import { pupilPage } from "../reports/pupil_page.tsx";
import { withAllComments, words } from "../reports/words.ts";
import { handInsCsv } from "../sheets/hand_ins_sheet.ts";
import { fillWorksheet } from "../sheets/moodle.ts";
import { ownersCsv } from "../sheets/owners_sheet.ts";
import { readScheme, schemeCsv } from "../sheets/scheme.ts";
import { recordBytes } from "./file.ts";
import { lastMarksOf } from "./mark_changes.ts";
import { dated } from "./merging.ts";
import { notesSheet } from "./note_edits.ts";
import { type Marker, type MarkingRecord, projectOf } from "./record.ts";
import { type Results, resultsOf } from "./results.ts";
import { FILES, sheetFile, withSeenFile } from "./sheets.ts";

export interface Outputs {
  /** By path: the sheets first, then the record's own file, which knows them as written. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The marks and the alerts, as lines of plain text. */
  readonly summary: readonly string[];
}

function editableFiles(marker: Marker, marked: Results) {
  const { project } = marker, notes = notesSheet(marked);
  const { seen, terms, language } = notes.record, own = seen.files[FILES.scheme];
  const bytes = schemeCsv(project, terms, language, own && sheetFile(own));
  const scheme = { name: FILES.scheme, path: FILES.scheme, bytes };
  const sheets = [scheme, handInsCsv(marked), ...[ownersCsv(marked) ?? []].flat()];
  const record = sheets.reduce(withSeenFile, notes.record);
  const read = readScheme(scheme, project).terms;
  const schemes = { ...seen.schemes, [FILES.scheme]: read, [FILES.notes]: terms };
  const kept = dated(marked.record, {
    ...record,
    project: projectOf(marker),
    seen: { ...record.seen, schemes },
    lastMarks: lastMarksOf(marked),
  });
  const files = new Map<string, Uint8Array>([
    [FILES.notes, notes.bytes],
    ...sheets.map((each) => [each.name, each.bytes] as const),
    [FILES.record, recordBytes(kept)],
  ]);
  return { files, strays: notes.strays };
}

/** The pupils whose page can go back to Moodle: the worksheet says that the number is theirs. */
export const withFeedback = ({ results }: Results): Results["results"] =>
  results.filter(({ pupil, assessment, comment, mark }) =>
    pupil.moodle && (assessment || comment || mark !== undefined)
  );

/** All the work must have been assessed. `notices` join the alerts, and `news` says what changed. */
export async function outputsOf(
  marker: Marker,
  record: MarkingRecord,
  notices: readonly string[] = [],
  news: readonly string[] = [],
): Promise<Outputs> {
  const { project } = marker, { language } = record;
  const marked = resultsOf(marker, record);
  const { scheme, pupils, results, worksheet, isComplete } = marked;
  if (!isComplete) throw new Error("Some work is still to be assessed.");
  const { files, strays } = editableFiles(marker, marked);
  const add = (path: string, content: string | Uint8Array): void => {
    files.set(path, typeof content === "string" ? new TextEncoder().encode(content) : content);
  };

  const likenesses = likenessesIn(project, pupils);
  const filled = worksheet &&
    fillWorksheet(worksheet, withAllComments(results, language), scheme.scale);
  const alerts = alertLines([
    ...notices.map(remark),
    ...alertsOf(project, marked),
    ...strays.map(words[language].strayNote).map(remark),
    ...filled ? uploadAlerts(worksheet, filled, language) : [],
  ], language);

  for (const result of results) {
    add(result.page, pupilPage(project, scheme, result, language));
  }
  const feedback = new Map(
    withFeedback(marked).map((
      { pupil, page },
    ) => [`${pupil.moodle!.prefix}feedback.html`, files.get(page)!]),
  );
  const isFromMoodle = !!worksheet || record.handIns.some(({ moodle }) => moodle);
  const moodle = !isFromMoodle ? [] : moodleSteps({
    worksheet: filled && FILES.worksheet,
    feedback: feedback.size > 0 && FILES.feedback,
  }, language);
  add(FILES.results, resultsJson(project, scheme, results, likenesses));
  add(
    FILES.classPage,
    classPage(
      project,
      record.name,
      scheme,
      results,
      { news, alerts, likenesses, moodle },
      language,
    ),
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
    ...news.map(printable),
    ...toSee.map((alert) => `! ${printable(alert)}`),
    ...moodleLines(moodle, language),
  ];
  return { files, summary };
}
