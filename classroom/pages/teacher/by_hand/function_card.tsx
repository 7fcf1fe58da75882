// One function, of one pupil or of all those who went wrong in the same way.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { feedbackOf } from "../../../feedback/views/feedback.ts";
import { FeedbackView } from "../../../feedback/views/view.tsx";
import type { Result } from "../../../marking/marks.ts";
import { functionComment, functionPoints } from "../../../marking/record/fields.ts";
import { words } from "../../../marking/reports/words.ts";
import { numberText } from "../../../marking/sheets/csv.ts";
import type { CurrentMarking } from "../current_marking.ts";
import { Comment, Points } from "./fields.tsx";
import { WORDS } from "./words.ts";

const MAX_LINES = 400;

export function Code(
  { code, lit, label }: { code: string; lit?: number; label: string },
): JSX.Element {
  const lines = code.split("\n");
  const isLit = lit !== undefined && lit >= 0 && lit < Math.min(lines.length, MAX_LINES);
  return (
    <pre class={isLit ? "marked-code lit" : "marked-code"} aria-label={label} role="group">
      {lines.slice(0, MAX_LINES).map((line, at) =>
        at === lit ? <mark key={at}>{`${line}\n`}</mark> : <span key={at}>{`${line}\n`}</span>
      )}
      {lines.length > MAX_LINES && "…"}
    </pre>
  );
}

interface Props {
  readonly current: CurrentMarking;
  readonly title: string;
  readonly results: readonly Result[];
  /** The exercise's place in the project. */
  readonly index: number;
}

export function FunctionCard({ current, title, results, index }: Props): JSX.Element {
  const { language } = current, text = WORDS[language];
  const [key, setKey] = useState<string>();
  const shown = results.find(({ pupil }) => pupil.key === key) ?? results[0];
  const line = shown.lines[index], { report, weight } = line, { name } = report.exercise;
  const number = (value: number): string => numberText(value, language);
  const feedback = feedbackOf(current.project, report, language);
  const target = { current, results };
  const earned = weight.points > 0
    ? `${number(line.points)} / ${number(weight.points)}`
    : words[language].notCounted;
  return (
    <section class={`slip marked ${report.status}`} tabIndex={-1} aria-label={title}>
      <h3>
        <span>{title}</span>
        <span class="quiet">
          {[words[language].outcomes[report.status], ...current.isProjected ? [] : [earned]].join(
            " · ",
          )}
        </span>
      </h3>
      {results.length > 1 && (
        <div class="row names" role="group" aria-label={text.codeOf}>
          {results.map((each) => (
            <button
              key={each.pupil.key}
              type="button"
              aria-pressed={each === shown}
              onClick={() => setKey(each.pupil.key)}
            >
              {each.name}
            </button>
          ))}
        </div>
      )}
      <div class={report.code ? "halves with-code" : "halves"}>
        {report.code && <Code code={report.code} lit={report.causeLine} label={text.code} />}
        <div>
          <FeedbackView feedback={feedback} isFolded />
          {report.doubt && (
            <p class="quiet">
              {words[language].lookAt(
                feedback.name,
                report.doubt[language],
                report.status === "passed",
              )}
            </p>
          )}
          {weight.points > 0 && (
            <Points
              {...target}
              field={functionPoints(name)}
              label={text.points}
              range={[0, weight.points]}
              placeholder={number(line.automatic)}
              after={`/ ${number(weight.points)}`}
            />
          )}
          {line.isCorrected && !current.isProjected && (
            <small class="quiet">{text.byTests(number(line.automatic))}</small>
          )}
          <Comment
            {...target}
            field={functionComment(name)}
            label={results.length > 1 ? text.commentForAll(results.length) : text.comment}
          />
        </div>
      </div>
    </section>
  );
}
