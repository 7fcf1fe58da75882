// A pupil's write-up, and all that the teacher gives for the work as a whole.
import type { JSX } from "preact";
import type { Result } from "../../../marking/marks.ts";
import { criterionField, FIELDS } from "../../../marking/record/fields.ts";
import { atLeast, words } from "../../../marking/reports/words.ts";
import { numberText } from "../../../marking/sheets/csv.ts";
import type { CurrentMarking } from "../current_marking.ts";
import { Comment, Points } from "./fields.tsx";
import { WORDS } from "./words.ts";
import { Prose } from "../../theme/prose.tsx";

export function markText(
  { language, results, isProjected }: CurrentMarking,
  result: Result,
): string {
  if (isProjected) return "";
  const { mark, status } = result;
  return mark === undefined
    ? words[language].statuses[status]
    : `${atLeast(result)}${numberText(mark, language)} / ${
      numberText(results.scheme.scale, language)
    }`;
}

export function WholeCard(
  { current, title, result }: { current: CurrentMarking; title: string; result: Result },
): JSX.Element {
  const { language, results: { scheme } } = current, { scale } = scheme, text = WORDS[language];
  // A question's criterion has a card of its own.
  const criteria = scheme.criteria.filter(({ question }) => !question);
  const { pupil, name, status } = result, writeUp = result.assessment?.writeUp;
  const target = { current, results: [result] }, signed = [-scale, scale] as const;
  const hasOwn = (result.given.ownPoints ?? result.given.ownComment) !== undefined;
  return (
    <section class="slip marked" tabIndex={-1} aria-label={title}>
      <h3>
        <span>{title}</span>
        <span class="quiet">{markText(current, result)}</span>
      </h3>
      <p class="quiet">
        {pupil.partners.length > 0 && text.partners(pupil.partners.join(", "))} {writeUp
          ? criteria.length === 0 && text.noCriteria
          : words[language].whyNoMark[status] || text.noWriteUp}
      </p>
      <div class="halves">
        {writeUp && <Prose topHeading={4} source={writeUp} look="write-up" />}
        <div>
          {criteria.map(({ name, points }) => (
            <Points
              key={name}
              {...target}
              field={criterionField(name)}
              label={name}
              range={[0, points]}
              after={`/ ${numberText(points, language)}`}
            />
          ))}
          {status === "graded" && (
            <Points {...target} field={FIELDS.points} label={text.added} range={signed} />
          )}
          <Points {...target} field={FIELDS.mark} label={text.fixed} range={[0, scale]} />
          <Comment {...target} field={FIELDS.comment} label={text.comment} />
        </div>
        {(pupil.partners.length > 0 || hasOwn) && (
          <fieldset>
            <legend>{text.alone(name)}</legend>
            <Points
              {...target}
              field={FIELDS.ownPoints}
              label={text.ownPoints}
              range={signed}
            />
            <Comment {...target} field={FIELDS.ownComment} label={text.ownComment} />
          </fieldset>
        )}
      </div>
    </section>
  );
}
