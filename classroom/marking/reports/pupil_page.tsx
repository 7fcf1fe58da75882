// A pupil's page. It must be enough to settle a contested mark.
import type { Assessment } from "../assessment.ts";
import type { JSX } from "preact";
import { helpUsedText } from "../../project/help/words.ts";
import type { Project } from "../../project/types.ts";
import { remarks } from "../../feedback/checking/remarks.ts";
import { hasExpectedValue } from "../../feedback/views/failing_call.ts";
import { feedbackOf, type RuleFeedback } from "../../feedback/views/feedback.ts";
import { Sentence } from "../../feedback/views/sentence.tsx";
import { FeedbackView } from "../../feedback/views/view.tsx";
import type { Place } from "../../work/work.ts";
import { declarationOf, examplesOf } from "../../project/source/model.ts";
import type { Language } from "../../../games/language.ts";
import type { Line, Result } from "../marks.ts";
import { behaviourShare, earns, ruleWorths } from "../points.ts";
import { numberText } from "../sheets/csv.ts";
import type { Scheme } from "../sheets/scheme.ts";
import { PupilAnswers } from "./answers.tsx";
import { Arithmetic, outOf } from "./arithmetic.tsx";
import { breakable, CodeBlock, page, shadeOf } from "./html.tsx";
import { pageWords } from "./page_words.ts";
import { counts } from "./teach_again.ts";
import { Typeset } from "./typeset.tsx";
import { atLeast, words } from "./words.ts";

/** A heading, a list, a table or a fence, which cannot follow a label on its line. */
const BEGINS_BLOCK = /^(?:[#|>]|[-*+] |\d+\. |```)/;

function writtenFirst(lines: readonly Line[]): Line[] {
  const rank = ({ report }: Line): number => Number(report.status === "unwritten");
  return lines.toSorted((a, b) => rank(a) - rank(b));
}

export function pupilPage(
  project: Project,
  scheme: Scheme,
  result: Result,
  fallback: Language,
): string {
  const language = result.assessment?.language ?? fallback;
  const sheet = sheetView(project, scheme, result, language);
  return page(`${result.name} · ${project.title[language]}`, language, sheet);
}

/** To print in one go: each sheet starts on a new page. A short one details only what needs it. */
export function sheetsPage(
  project: Project,
  scheme: Scheme,
  results: readonly Result[],
  fallback: Language,
  isShort: boolean,
): string {
  const isDetailed = ({ report, comment, isCorrected, docsPoints, weight }: Line): boolean =>
    !isShort || !!comment || isCorrected || !!report.undeclared || report.syntaxErrors.length > 0 ||
    (report.status === "passed" ? docsPoints < weight.docsPoints : report.status !== "unwritten");
  const sheets = results.map((result) => {
    const language = result.assessment?.language ?? fallback;
    const sheet = sheetView(project, scheme, result, language, isDetailed);
    return <article key={result.page} class="sheet" lang={language}>{sheet}</article>;
  });
  return page(project.title[fallback], fallback, sheets);
}

/** The files of the pupil's other hand-ins. */
function filesApart({ pupil, assessment }: Result): string[] {
  const names = ({ files }: Assessment): string[] => files.map(({ file }) => file);
  const all = new Set(pupil.versions.flatMap(({ assessment }) => names(assessment)));
  return [...all].filter((file) => !names(assessment!).includes(file));
}

function sheetView(
  project: Project,
  scheme: Scheme,
  result: Result,
  language: Language,
  isDetailed: (line: Line) => boolean = () => true,
): JSX.Element {
  const { name, assessment, mark, comment, pupil, status } = result;
  const text = words[language];
  const lines = result.lines.filter(({ weight, report }) => counts(weight) || report.code);
  const { problems = [], writeUp } = assessment ?? {};
  return (
    <>
      <header>
        <div>
          <h1>{name}</h1>
          <div class="quiet">{project.title[language]}</div>
        </div>
        <div class="mark">
          {mark === undefined ? text.noMark : atLeast(result) + outOf(mark, scheme.scale, language)}
        </div>
      </header>
      {assessment && pupil.partners.length > 0 && (
        <p>{text.sharedWith(pupil.partners.join(", "), assessment.submission.name)}</p>
      )}
      {result.unmarked.length > 0 && (
        <p>
          <b>{text.provisionalWhy(result.unmarked.join(", "))}</b>
        </p>
      )}
      {comment && <p class="note">{comment}</p>}
      {result.isFixed
        ? (
          <p>
            <b>{text.fixed}</b>
          </p>
        )
        : status !== "graded" && <p>{text.whyNoMark[status]}</p>}
      {problems.length > 0 && (
        <>
          <h2>{text.unreadFiles}</h2>
          <ul>
            {problems.map(({ file, cause }, at) => (
              <li key={at}>
                {file}
                {text.colon} <Sentence text={cause[language]} />
              </li>
            ))}
          </ul>
        </>
      )}
      {result.status === "graded" && (
        <Arithmetic {...{ project, scheme, result, lines, language }} />
      )}
      {writtenFirst(lines.filter(isDetailed)).map((line) =>
        functionSection(project, line, language)
      )}
      {assessment && <PupilAnswers {...{ project, result, language }} />}
      {assessment && (writeUp || project.marksDocs) && (
        <>
          <h2>{text.writeUp}</h2>
          {writeUp ? <Typeset markdown={writeUp} look="write-up" /> : <p>{text.noWriteUp}</p>}
        </>
      )}
      {assessment && (
        <>
          <h2>{text.filesHandedIn}</h2>
          <ul>
            {assessment.files.map(({ file, fate }) => (
              <li key={file}>{breakable(file)}{text.colon} {text.fates[fate]}</li>
            ))}
            {filesApart(result).map((file) => (
              <li key={file}>{breakable(file)}{text.colon} {text.handedInApart}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

/** Where no failing call shows the right result, the statement and its first example do. */
function whatWasAsked(
  project: Project,
  { status, exercise, rules }: Line["report"],
  language: Language,
): JSX.Element | false {
  const isShown = rules.length > 0 && rules.every(({ miss }) => !miss || hasExpectedValue(miss));
  // The statement is the lesson's, which a pupil who had the brief never saw.
  if (status === "passed" || isShown || project.isBrief) return false;
  const [example] = examplesOf(project, exercise, language);
  const label = pageWords[language].asked + words[language].colon;
  const { doc } = declarationOf(project, exercise.name);
  const prose = language === "fr" ? exercise.fr.summary : doc.prose;
  return (
    <>
      <Typeset markdown={`**${label}**${BEGINS_BLOCK.test(prose) ? "\n\n" : " "}${prose}`} />
      {example && <CodeBlock code={example} />}
    </>
  );
}

/** The function's feedback, with its points and what the teacher has said or will look at. */
function functionSection(project: Project, line: Line, language: Language): JSX.Element {
  const { report, weight, points, automatic, isCorrected, comment } = line;
  const { exercise, status, code, place, otherVersions } = report;
  const text = words[language], feedback = feedbackOf(project, report, language);
  const where = ({ file, cell }: Place): string => remarks[language].place(file, cell);
  const notes = [
    isCorrected && text.corrected(numberText(automatic, language)),
    report.doubt && !isCorrected &&
    (status === "passed" ? text.teacherWillConfirm : text.teacherWillLook),
    report.help && helpUsedText(report.help, language),
    otherVersions.length > 0 &&
    text.otherVersions(otherVersions.slice(0, 10).map(where).join(" ; ")),
  ];
  const worths = ruleWorths(report, weight.points);
  const rulePoints = ({ index }: RuleFeedback): JSX.Element => (
    <span>{outOf(earns(report, index) ? worths[index] : 0, worths[index], language)}</span>
  );
  // A syntax error comes before all else.
  const asked = whatWasAsked(project, report, language), isAskedLast = !!feedback.syntaxError;
  return (
    <section id={exercise.name}>
      <h3 class={status === "unwritten" ? "blank" : shadeOf(behaviourShare(report))}>
        <code>{breakable(feedback.name)}</code>{" "}
        <span>{counts(weight) ? outOf(points, weight.points, language) : text.notCounted}</span>
      </h3>
      {comment && <p class="note">{comment}</p>}
      {!isAskedLast && asked}
      <FeedbackView feedback={feedback} besideRule={rulePoints} />
      {isAskedLast && asked}
      {notes.map((note) => note && <p key={note}>{note}</p>)}
      {place && <p class="quiet">{text.marked(where(place))}</p>}
      {code && <CodeBlock code={code} lit={report.causeLine} />}
    </section>
  );
}
