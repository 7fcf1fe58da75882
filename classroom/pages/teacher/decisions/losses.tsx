// Points that may have been lost through no fault of the pupil's.
import { decodeText } from "../../../../common/decoding.ts";
import { Failure } from "../../../../common/failure.ts";
import { feedbackOf } from "../../../feedback/views/feedback.ts";
import { Sentence } from "../../../feedback/views/sentence.tsx";
import { FeedbackView } from "../../../feedback/views/view.tsx";
import type { AlertOf } from "../../../marking/alerts/alert.ts";
import type { Version } from "../../../marking/class/versions.ts";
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
import type { CurrentMarking } from "../current_marking.ts";
import { sourcesOf } from "../intake/files.ts";
import { FileButton } from "../intake/inputs.tsx";
import type { Intake } from "../intake/use_intake.ts";
import { type Decision, Folded, give, MarkForm } from "./decision.tsx";
import { words } from "./words.ts";

const MAX_PROBLEMS = 5;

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
function unreadFile(
  { record, language }: CurrentMarking,
  handIns: readonly HandIn[],
  name: string,
) {
  const text = words[language];
  const { file, source = "" } =
    handIns.flatMap(({ files, source }) => files.map((file) => ({ file, source })))
      .findLast(({ file }) => file.path.join("/") === name) ?? {};
  const pieces = file?.pieces;
  if (!pieces) return <p class="quiet">{text.findFile(name, source)}</p>;
  const content = () => <CodeBlock code={decodeText(bytesOf(record.pieces, pieces))} />;
  return <Folded label={text.seeFile(name)} content={content} />;
}

export function unreadWork(
  current: CurrentMarking,
  intake: Intake,
  alert: AlertOf<"unread">,
): Decision {
  const { language } = current,
    text = words[language],
    { colon, whyNoMark } = reportWords[language];
  const { result } = alert, { versions } = result.pupil, counted = result.pupil.counted!;
  const problems = alert.problems.slice(0, MAX_PROBLEMS), hasMark = result.mark !== undefined;
  const causes = problems.map(({ file, cause }) => `${file}${colon} ${cause[language]}`);
  return {
    id: `unread ${counted.handIn.id} ${alert.problems.map(({ file }) => file)}`,
    title: alert.text,
    leave: hasMark ? text.seen : text.leaveUnmarked,
    detail: () => (
      <>
        <p class="lines">
          <Sentence text={causes.join("\n") || whyNoMark[result.status]} />
        </p>
        {[...new Set(problems.map(({ file }) => file))].map((file) =>
          unreadFile(current, versions.map(({ handIn }) => handIn), file)
        )}
      </>
    ),
    actions: () => (
      <>
        <FileButton onEntries={(entries) => intake.attempt(() => mend(intake, counted, entries))}>
          {text.giveFile}
        </FileButton>
        {!hasMark && <MarkForm current={current} result={result} />}
      </>
    ),
  };
}

export function doubtfulLoss(current: CurrentMarking, alert: AlertOf<"doubt">): Decision {
  const { language, project } = current, text = words[language];
  const { result, line: { report, weight, points } } = alert, { name } = report.exercise;
  // A method may also keep its points in doubt.
  const other = report.status === "passed" ? 0 : weight.points;
  const grant = (): void => give(current, result, functionPoints(name), other);
  const content = () => (
    <>
      <CodeBlock code={report.code ?? ""} />
      <FeedbackView feedback={feedbackOf(project, report, language)} isFolded />
    </>
  );
  return {
    id: `doubt ${result.pupil.counted!.handIn.id} ${name}`,
    title: alert.text,
    leave: text.keepLoss(numberText(points, language)),
    detail: () => <Folded label={text.seeCode} content={content} />,
    actions: () => (
      <button type="button" onClick={grant}>
        {other === 0 ? text.withdraw : text.grant(numberText(other, language))}
      </button>
    ),
  };
}

/** What was given to one version of the work, now that another counts. */
export function outdatedCorrection(
  { language, change }: CurrentMarking,
  alert: AlertOf<"outdated">,
): Decision {
  const { result, outdated } = alert, text = words[language];
  const settle = (areKept: boolean) => () =>
    change((record) => withOutdated(record, { ...result, outdated }, areKept));
  return {
    id: `outdated ${result.pupil.key} ${outdated[0].field.id}`,
    title: alert.text,
    actions: () => (
      <>
        <button type="button" onClick={settle(true)}>{text.keepCorrection}</button>
        <button type="button" onClick={settle(false)}>{text.dropCorrection}</button>
      </>
    ),
  };
}
