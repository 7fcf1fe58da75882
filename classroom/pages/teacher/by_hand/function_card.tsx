// One function, of one pupil or of all those who went wrong in the same way.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { remarks } from "../../../feedback/checking/remarks.ts";
import { exerciseName } from "../../../project/names.ts";
import type { Line, Result } from "../../../marking/marks.ts";
import { functionComment, functionPoints } from "../../../marking/record/fields.ts";
import { lossHtml } from "../../../marking/reports/loss.ts";
import { pageWords } from "../../../marking/reports/page_words.ts";
import { words } from "../../../marking/reports/words.ts";
import { numberText } from "../../../marking/sheets/csv.ts";
import type { Desk } from "../desk.ts";
import { Comment, Points } from "./fields.tsx";
import { WORDS } from "./words.ts";

const MAX_LINES = 400;

function Code({ code, lit, label }: { code: string; lit?: number; label: string }): JSX.Element {
  const lines = code.split("\n");
  return (
    <pre class="marked-code" aria-label={label} role="group">
      {lines.slice(0, MAX_LINES).map((line, at) =>
        at === lit ? <mark key={at}>{`${line}\n`}</mark> : <span key={at}>{`${line}\n`}</span>
      )}
      {lines.length > MAX_LINES && "…"}
    </pre>
  );
}

function Why({ desk, line: { report } }: { desk: Desk; line: Line }): JSX.Element {
  const { project, language } = desk, text = words[language], remark = remarks[language];
  const { exercise, status, crash, rules, borrowed, docs, doubt } = report;
  const said = (report.cause?.text ?? report.mistake)?.[language];
  const notes = [
    status === "unwritten" && pageWords[language].notWritten,
    report.misnamed && text.misnamed(report.misnamed),
    status === "constant" && text.constant,
    ...rules.map(({ name, unearned }) =>
      unearned && status !== "constant" &&
      `${name[language]}${text.colon} ${text.unearned[unearned]}`
    ),
    crash && text.crashes[crash],
    doubt && text.lookAt(exerciseName(exercise, language), doubt[language]),
    ...report.syntaxErrors.map(remark.syntaxError),
    report.undeclared && remark.undeclared(report.undeclared),
    borrowed.length > 0 &&
    text.borrowed(borrowed.map((each) => exerciseName(each, language)).join(", ")),
    docs &&
    `${text.documentation}${text.colon} ${remark.description(docs)}${
      docs.wrongVersions > 0 ? ` · ${remark.examples(docs)}` : ""
    }.`,
  ];
  return (
    <>
      {said && (
        <p class="heed cause">
          {said.split("`").map((part, at) => at % 2 ? <code key={at}>{part}</code> : part)}
        </p>
      )}
      {notes.map((note) => note && <p key={note} class="quiet">{note}</p>)}
      {rules.filter(({ miss }) => miss).map(({ name, miss }, at) => (
        <details key={name.en} open={at === 0}>
          <summary>✗ {name[language]}</summary>
          <div
            class="loss"
            // deno-lint-ignore react-no-danger -- `markup` has escaped all that is the pupil's.
            dangerouslySetInnerHTML={{
              __html: lossHtml(project, exercise, name, miss!, language).source,
            }}
          />
          {miss!.remark && !said?.includes(miss!.remark[language]) && (
            <p>{miss!.remark[language]}</p>
          )}
        </details>
      ))}
    </>
  );
}

interface Props {
  readonly desk: Desk;
  readonly title: string;
  readonly results: readonly Result[];
  /** The exercise's place in the project. */
  readonly index: number;
}

export function FunctionCard({ desk, title, results, index }: Props): JSX.Element {
  const { language } = desk, text = WORDS[language];
  const [key, setKey] = useState<string>();
  const shown = results.find(({ pupil }) => pupil.key === key) ?? results[0];
  const line = shown.lines[index], { report, weight } = line, { name } = report.exercise;
  const number = (value: number): string => numberText(value, language);
  const target = { desk, results };
  return (
    <section class={`slip marked ${report.status}`} tabIndex={-1} aria-label={title}>
      <h3>
        <span>{title}</span>
        <span class="quiet">
          {words[language].outcomes[report.status]} · {weight.points > 0
            ? `${number(line.points)} / ${number(weight.points)}`
            : words[language].notCounted}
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
      <div class="halves">
        {report.code && <Code code={report.code} lit={report.causeLine} label={text.code} />}
        <div>
          <Why desk={desk} line={line} />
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
          {line.isCorrected && <small class="quiet">{text.byTests(number(line.automatic))}</small>}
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
