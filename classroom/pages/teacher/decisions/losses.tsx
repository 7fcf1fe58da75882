// Points that may have been lost through no fault of the pupil's.
import { decodeText } from "../../../../common/decoding.ts";
import { Failure } from "../../../../common/failure.ts";
import { feedbackOf } from "../../../feedback/views/feedback.ts";
import { FeedbackView } from "../../../feedback/views/view.tsx";
import { exerciseName } from "../../../project/names.ts";
import type { Version } from "../../../marking/class/versions.ts";
import { outdatedQuestions } from "../../../marking/class_alerts.ts";
import { arrivalsIn } from "../../../marking/intake/arrivals.ts";
import { withMended } from "../../../marking/intake/mending.ts";
import { bytesOf } from "../../../marking/record/contents.ts";
import { withOutdated } from "../../../marking/record/correcting.ts";
import { functionPoints } from "../../../marking/record/fields.ts";
import type { HandIn } from "../../../marking/record/record.ts";
import { CodeBlock } from "../../../marking/reports/html.tsx";
import { words as reportWords } from "../../../marking/reports/words.ts";
import { numberText } from "../../../marking/sheets/csv.ts";
import type { Entry } from "../../../work/files/entries.ts";
import type { Desk } from "../desk.ts";
import { sourcesOf } from "../intake/files.ts";
import { FileButton } from "../intake/inputs.tsx";
import type { Intake } from "../intake/use_intake.ts";
import { type Decision, Folded, give, MarkForm } from "./decision.tsx";
import { words } from "./words.ts";

/** The files join this work whatever their names, as its next version. */
async function mend(intake: Intake, version: Version, entries: Entry[]): Promise<void> {
  const marking = intake.marking!, { marker } = marking;
  const given = await arrivalsIn(marker.project, sourcesOf(entries));
  if (given.arrivals.length === 0) {
    throw new Failure({ fr: reportWords.fr.nothingFound, en: reportWords.en.nothingFound });
  }
  marking.takeIn({ marker, record: withMended(marking.record, version, given), notices: [] });
}

/** Its text if the record holds it, and otherwise where it is. */
function unreadFile({ record, language }: Desk, handIns: readonly HandIn[], name: string) {
  const text = words[language];
  const { file, source = "" } =
    handIns.flatMap(({ files, source }) => files.map((file) => ({ file, source })))
      .findLast(({ file }) => file.path.join("/") === name) ?? {};
  const pieces = file?.pieces;
  if (!pieces) return <p class="quiet">{text.findFile(name, source)}</p>;
  const content = () => <CodeBlock code={decodeText(bytesOf(record.pieces, pieces))} />;
  return <Folded label={text.seeFile(name)} content={content} />;
}

export function unreadWork(desk: Desk, intake: Intake): Decision[] {
  const { language } = desk, text = words[language], told = reportWords[language];
  // Partners share one card.
  const authors = Map.groupBy(desk.results.results, ({ pupil }) => pupil.counted?.handIn.id);
  return [...authors.values()].flatMap(([result]) => {
    const { counted, versions } = result.pupil;
    if (!counted) return [];
    const { problems, status } = counted.assessment;
    if (result.isFixed || (status === "graded" && problems.length === 0)) return [];
    const hasMark = result.mark !== undefined;
    return {
      id: `unread ${counted.handIn.id} ${problems.map(({ file }) => file)}`,
      title: status === "graded"
        ? text.unread(result.name)
        : text.noMark(result.name, told.statuses[status]),
      leave: hasMark ? text.seen : text.leaveUnmarked,
      detail: () => (
        <>
          <p class="lines">
            {problems.slice(0, 5).map(({ file, cause }) =>
              `${file}${told.colon} ${cause[language]}`
            )
              .join("\n") || told.whyNoMark[status]}
          </p>
          {[...new Set(problems.slice(0, 5).map(({ file }) => file))].map((file) =>
            unreadFile(desk, versions.map(({ handIn }) => handIn), file)
          )}
        </>
      ),
      actions: () => (
        <>
          <FileButton
            onEntries={(entries) => intake.attempt(() => mend(intake, counted, entries))}
          >
            {text.giveFile}
          </FileButton>
          {!hasMark && <MarkForm desk={desk} result={result} />}
        </>
      ),
    };
  });
}

export function doubtfulLosses(desk: Desk): Decision[] {
  const { language, project } = desk, text = words[language];
  return desk.results.results.flatMap((result) =>
    result.lines.flatMap(({ report, weight, points, isCorrected }) => {
      const { exercise, doubt, code = "" } = report;
      if (!doubt || weight.points === 0 || isCorrected) return [];
      const content = () => (
        <>
          <CodeBlock code={code} />
          <FeedbackView feedback={feedbackOf(project, report, language)} isFolded />
        </>
      );
      const grant = (): void => give(desk, result, functionPoints(exercise.name), weight.points);
      return {
        id: `doubt ${result.pupil.counted!.handIn.id} ${exercise.name}`,
        title: text.doubt(
          [result.name, ...result.pupil.partners].join(", "),
          exerciseName(exercise, language),
        ),
        leave: text.keepLoss(numberText(points, language)),
        detail: () => (
          <>
            <p>{doubt[language]}</p>
            <Folded label={text.seeCode} content={content} />
          </>
        ),
        actions: () => (
          <button type="button" onClick={grant}>
            {text.grant(numberText(weight.points, language))}
          </button>
        ),
      };
    })
  );
}

/** What was given to one version of the work, now that another counts. */
export function outdatedCorrections(
  { language, change, results: { results, scheme } }: Desk,
): Decision[] {
  const text = words[language];
  return results.flatMap((result) =>
    outdatedQuestions(result, scheme, language).map(({ text: title, outdated }) => ({
      id: `outdated ${result.pupil.key} ${outdated[0].field.id}`,
      title,
      actions: () =>
        [true, false].map((areKept) => (
          <button
            type="button"
            key={areKept}
            onClick={() =>
              change((record) => withOutdated(record, { ...result, outdated }, areKept))}
          >
            {areKept ? text.keepCorrection : text.dropCorrection}
          </button>
        )),
    }))
  );
}
