// Points that may have been lost through no fault of the pupil's.
import { decodeText } from "../../../../common/decoding.ts";
import { Failure } from "../../../../common/failure.ts";
import { exerciseName } from "../../../project/names.ts";
import type { Assessment } from "../../../marking/assessment.ts";
import type { Identity } from "../../../marking/collecting/owners.ts";
import { bytesOf } from "../../../marking/record/contents.ts";
import { withStoredWork, workIn } from "../../../marking/record/work.ts";
import { codeHtml, markup } from "../../../marking/reports/html.ts";
import { lossHtml } from "../../../marking/reports/loss.ts";
import { words as reportWords } from "../../../marking/reports/words.ts";
import { numberText } from "../../../marking/sheets/csv.ts";
import type { Entry } from "../../../work/files/entries.ts";
import type { Desk } from "../desk.ts";
import { sourcesOf } from "../intake/files.ts";
import { FileButton } from "../intake/inputs.tsx";
import type { Intake } from "../intake/use_intake.ts";
import { annotate, type Decision, Folded, MarkForm } from "./decision.tsx";
import { words } from "./words.ts";

/**
 * The files join this submission whatever their names. They replace those that were not read,
 * unless the work has a mark: those are then kept, and their card is settled.
 */
async function mend(desk: Desk, assessment: Assessment, entries: Entry[]) {
  const { submission, status, problems } = assessment, unread = problems.map(({ file }) => file);
  const { work, pieces } = await workIn(desk.project, desk.record, sourcesOf(entries));
  const given = work.flatMap(({ files }) => files);
  if (given.length === 0) {
    throw new Failure({ fr: reportWords.fr.nothingFound, en: reportWords.en.nothingFound });
  }
  const names = given.map(({ path }) => path.join("/"));
  const gone = status === "graded" ? names : [...unread, ...names];
  const answered = unread.some((name) => gone.includes(name)) ? [] : [cardOf(assessment)];
  desk.change((record) => {
    const { files } = record.work.find((each) => each.submission.id === submission.id)!;
    const kept = files.filter(({ path }) => !gone.includes(path.join("/")));
    const work = [{ submission, files: [...kept, ...given] }];
    const settled = [...record.settled ?? [], ...status === "graded" ? answered : []];
    return { ...withStoredWork(record, { work, pieces }), settled };
  });
}

const cardOf = ({ submission, problems }: Assessment): string =>
  `unread ${submission.id} ${problems.map(({ file }) => file)}`;

/** Its text if the record holds it, and otherwise where it is. */
function unreadFile({ record, language }: Desk, { id, place }: Identity, name: string) {
  const text = words[language];
  const pieces = record.work.find(({ submission }) => submission.id === id)?.files
    .find(({ path }) => path.join("/") === name)?.pieces;
  if (!pieces) return <p class="quiet">{text.findFile(name, place)}</p>;
  const html = () => codeHtml(decodeText(bytesOf(record.pieces, pieces)));
  return <Folded label={text.seeFile(name)} html={html} />;
}

export function unreadWork(desk: Desk, intake: Intake): Decision[] {
  const { language } = desk, text = words[language], told = reportWords[language];
  const authors = new Map(
    desk.results.results.toReversed()
      .flatMap((result) => result.pupil.own.map((each) => [each, result] as const)),
  );
  return [...authors].reverse().flatMap(([assessment, result]) => {
    const { submission, problems, status } = assessment;
    if (result.isFixed || (status === "graded" && problems.length === 0)) return [];
    const hasMark = result.mark !== undefined;
    return {
      id: cardOf(assessment),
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
            unreadFile(desk, submission, file)
          )}
        </>
      ),
      actions: () => (
        <>
          <FileButton
            onEntries={(entries) => intake.attempt(() => mend(desk, assessment, entries))}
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
      const { exercise, doubt, code = "", rules } = report;
      if (!doubt || weight.points === 0 || isCorrected) return [];
      const failed = rules.find(({ miss }) => miss);
      const loss = () => failed && lossHtml(project, exercise, failed.name, failed.miss!, language);
      const grant = (): void =>
        annotate(desk, result, ({ functions, ...note }) => ({
          ...note,
          functions: {
            ...functions,
            [exercise.name]: { ...functions?.[exercise.name], points: weight.points },
          },
        }));
      return {
        id: `doubt ${result.assessment!.submission.id} ${exercise.name}`,
        title: text.doubt(
          [result.name, ...result.pupil.partners].join(", "),
          exerciseName(exercise, language),
        ),
        leave: text.keepLoss(numberText(points, language)),
        detail: () => (
          <>
            <p>{doubt[language]}</p>
            <Folded label={text.seeCode} html={() => markup`${codeHtml(code)}${loss()}`} />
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
