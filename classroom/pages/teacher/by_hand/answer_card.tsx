// A pupil's answer to a written question, beside the points of its criterion.
import type { JSX } from "preact";
import { askingText, type WrittenQuestion } from "../../../project/questions.ts";
import { answerTo, criterionFor, type Result } from "../../../marking/marks.ts";
import { withValue } from "../../../marking/record/correcting.ts";
import { criterionField } from "../../../marking/record/fields.ts";
import { criterionPoints } from "../../../marking/reports/arithmetic.tsx";
import { words } from "../../../marking/reports/words.ts";
import { numberText } from "../../../marking/sheets/csv.ts";
import type { CurrentMarking } from "../current_marking.ts";
import { Points } from "./fields.tsx";
import { WORDS } from "./words.ts";
import { Prose } from "../../theme/prose.tsx";

interface Props {
  readonly current: CurrentMarking;
  readonly question: WrittenQuestion;
}

export function AnswerCard(
  { current, question, title, result }: Props & { title: string; result: Result },
): JSX.Element {
  const { language } = current, text = words[language];
  const criterion = criterionFor(result, question), answer = answerTo(result, question);
  const counts = !!criterion && criterion.points > 0;
  return (
    <section class="slip marked" tabIndex={-1} aria-label={title}>
      <h3>
        <span>{title}</span>
        {!current.isProjected && (
          <span class="quiet">
            {counts ? criterionPoints(criterion, language) : text.notCounted}
          </span>
        )}
      </h3>
      <div class="halves with-code">
        {answer
          ? <Prose topHeading={4} source={answer} look="write-up" />
          : <p class="write-up quiet">{text.unanswered(result.assessment?.writeUp)}</p>}
        {counts && (
          <Points
            current={current}
            results={[result]}
            field={criterionField(criterion.name)}
            label={WORDS[language].points}
            range={[0, criterion.points]}
            after={`/ ${numberText(criterion.points, language)}`}
          />
        )}
      </div>
    </section>
  );
}

/** The question as it was asked. No answer is not yet a 0, since it may be on paper. */
export function Asked({ current, question }: Props): JSX.Element {
  const { project, language, results: { results, scheme } } = current;
  const name = criterionFor(scheme, question)?.name ?? "";
  const silent = results.filter((each) =>
    each.unmarked.includes(name) && !answerTo(each, question)
  );
  const giveNothing = (): void =>
    current.change((start) =>
      silent.reduce(
        (record, each) => withValue(record, scheme, each, criterionField(name), 0),
        start,
      )
    );
  return (
    <div class="asked">
      <Prose topHeading={4} source={askingText(project, question, language)} look="quiet" />
      {silent.length > 0 && (
        <button type="button" onClick={giveNothing}>
          {WORDS[language].zeroForSilent(silent.length)}
        </button>
      )}
    </div>
  );
}
