// An exercise: its statement and its code, then Check, Try and Hint, and what each of them gives.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Checked } from "../../../feedback/checking/check_work.ts";
import type { Cause } from "../../../feedback/diagnosis/cause.ts";
import { SEEDS } from "../../../feedback/checking/trials.ts";
import { hasHelp, ladderOf } from "../../../project/help/ladder.ts";
import { exerciseName } from "../../../project/names.ts";
import type { Exercise } from "../../../project/types.ts";
import type { Work } from "../../../work/work.ts";
import { failingCall, type Tracing } from "../../../feedback/tracing/tracing.ts";
import {
  type Card,
  CardView,
  feedbackCard,
  line,
  withParts,
} from "../../../feedback/views/cards.tsx";
import { lessonFactsOf } from "../../../feedback/views/facts.ts";
import { feedbackOf, MARKS } from "../../../feedback/views/feedback.ts";
import { TraceButton } from "../../tracing/mod.tsx";
import { basisOf } from "./checks.ts";
import { firstCall } from "../../../project/source/first_call.ts";
import { CellOutput, type CellProps, Code, InView, Reset, useKept, useTyping } from "./parts.tsx";
import {
  type CellParts,
  hasOwnComment,
  isWrittenIn,
  partsOf,
  sourceOf,
} from "../document/comment.ts";
import { Documentation } from "./own_docs.tsx";
import { Statement } from "./statement.tsx";
import { Help } from "./help.tsx";
import { helpReached, recordHelp } from "./tool_host.ts";

type Props = CellProps & { readonly exercise: Exercise };

interface Result {
  readonly card: Card;
  readonly markedLine?: number;
  /** Of the call that failed. */
  readonly tracing?: () => Tracing;
  /** The id of the cell whose version was checked, if it is not this one. */
  readonly elsewhere?: string;
  /** What it was said of. */
  readonly code: string;
  readonly basis: string;
}

function resultOf(
  { workspace, cell, exercise }: Props,
  work: Work,
  checked: Checked,
  cause?: Cause,
): Result {
  const { project, language, text, cells } = workspace;
  const number = cells.findIndex(({ id }) => id === cell.id) + 1;
  const marked = work.functions.get(exercise.name)?.marked;
  const facts = lessonFactsOf(work, checked, cause);
  // Whatever cannot be read in this cell comes first, even if it names no function.
  const here = work.syntaxErrors.filter((error) => error.cell === number);
  const syntaxErrors = [...here, ...facts.syntaxErrors];
  const feedback = feedbackOf(project, { ...facts, syntaxErrors }, language);
  const { at } = feedback.syntaxError ?? feedback.cause ?? {};
  const isMissing = feedback.state === "unwritten" && !facts.starter;
  return {
    card: withParts(
      feedbackCard(feedback),
      ...isMissing ? [line(text.missing(feedback.name))] : [],
    ),
    markedLine: at?.cell === number ? at.line ?? undefined : undefined,
    tracing: feedback.failingCall && (() => failingCall(work, checked, SEEDS.lesson)!),
    elsewhere: marked && marked.cell !== number ? cells[marked.cell! - 1].id : undefined,
    code: partsOf(workspace, exercise, cell.source).code,
    basis: basisOf(work, exercise),
  };
}

function Trying(
  { workspace, cell, exercise, count, onRun }: Props & { count: number; onRun(): void },
) {
  const [call, setCall] = useState(() =>
    firstCall(workspace.project, exercise, workspace.language)
  );
  return (
    <div class="trying">
      <form class="row" onSubmit={(event) => (event.preventDefault(), onRun())}>
        <input
          aria-label={workspace.text.call}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          value={call}
          onInput={({ currentTarget }) => setCall(currentTarget.value)}
        />
        <button type="submit">▶ {workspace.text.run}</button>
      </form>
      <CellOutput key={count} workspace={workspace} cell={cell} call={call} />
    </div>
  );
}

export function ExerciseCell(props: Props): JSX.Element {
  const { workspace, cell, exercise } = props, { text, language, place } = workspace;
  const name = exerciseName(exercise, language), tone = workspace.tones.get(exercise)!;
  const [result, setResult] = useKept<(Result & { turn: number }) | undefined>(
    workspace,
    `result ${exercise.name}`,
    undefined,
  );
  const [isChecking, setChecking] = useState(false);
  const [tries, setTries] = useState(0);
  const [hints, setHints] = useKept<number | undefined>(
    workspace,
    `hints ${exercise.name}`,
    undefined,
  );
  const [firstHints] = useState(hints);
  const latest = useRef(0), type = useTyping(props);
  const parts = partsOf(workspace, exercise, cell.source), { code } = parts;
  const write = (change: (parts: CellParts) => Partial<CellParts>): void =>
    type((source) => {
      const last = partsOf(workspace, exercise, source);
      return sourceOf(workspace, exercise, { ...last, ...change(last) });
    });

  async function check(): Promise<void> {
    const work = workspace.workNow(), turn = ++latest.current;
    setChecking(true);
    const [checked] = await workspace.checks.run(work, [exercise]);
    if (turn !== latest.current) return;
    setChecking(false);
    if (checked.verdict?.passed) setHints(undefined);
    setResult({ ...resultOf(props, work, checked), turn });
    const cause = await workspace.checks.causeOf(work, checked);
    if (turn !== latest.current) return;
    if (cause) setResult({ ...resultOf(props, work, checked, cause), turn });
    if (workspace.mayRun) workspace.checks.refresh(work);
  }

  function showHelp(step: number): void {
    if (workspace.askName) return workspace.askName(cell.id);
    recordHelp(workspace, exercise, step);
    setHints(step);
  }
  // It reopens where the pupil was, and never goes past the hints unasked.
  function hint(): void {
    const steps = ladderOf(workspace.project, exercise, language).length;
    if (!hints) showHelp(Math.min(helpReached(workspace, exercise), steps) || 1);
    else if (hints < exercise.hints.length) showHelp(hints + 1);
  }
  // A verdict stays while the pupil mends this code, and goes once another cell has overtaken it.
  const isStale = result && result.code !== code;
  const isOvertaken = !isStale && result?.basis !== basisOf(workspace.work, exercise);
  const isPassed = result?.card.tone === "good" && !isStale;
  const lacksDocs = workspace.project.marksDocs && !isWrittenIn(workspace, parts.comment) &&
    !hasOwnComment(workspace, exercise, code);
  const next = workspace.steps.findIndex((step) => step.exercise === exercise) + 1;
  const tryOut = (): void => setTries(tries + 1);
  return (
    <div class={`sheet exercise ${tone}`} role="group" aria-label={name} aria-busy={isChecking}>
      <div class="heading">
        <span class="kind">{exercise.bonus ? text.bonus : text.exercise}</span>
        <code>{name}</code>
        <span class="state">
          <span aria-hidden="true">{MARKS[tone]}</span> {text.tones[tone]}
        </span>
      </div>
      <Statement
        {...{ workspace, exercise }}
        misses={workspace.checks.missedExamples(workspace.work, exercise)}
      />
      <Code
        {...{ workspace, cell }}
        value={code}
        onChange={(code) =>
          write(() => ({ code }))}
        label={name}
        onRun={check}
        runLabel={text.check}
        markedLine={isStale ? undefined : result?.markedLine}
      />
      <div class="row actions">
        <button type="button" class={tone === "good" ? "" : "primary"} onClick={check}>
          {text.check}
        </button>
        <button type="button" onClick={tryOut}>{text.tryOut}</button>
        {hasHelp(workspace.project, exercise) && (
          <button type="button" onClick={hint}>{text.hint}</button>
        )}
        <Reset {...props} />
      </div>
      <div aria-live="polite">
        {isChecking && <p class="note slow">{text.checking}</p>}
        {result && !isOvertaken && (
          <div key={result.turn} class={isStale ? "stale" : ""}>
            {isStale && <p class="note">{text.changed}</p>}
            <InView isWanted={latest.current > 0}>
              <CardView card={result.card}>
                {result.tracing && <TraceButton {...workspace} tracing={result.tracing} />}
                {result.elsewhere && (
                  <p>
                    {text.elsewhere}{" "}
                    <button
                      type="button"
                      onClick={() => place.goTo(result.elsewhere!)}
                    >
                      {text.show}
                    </button>
                  </p>
                )}
                {isPassed && lacksDocs && <p>{text.nowDocument}</p>}
                {isPassed && !lacksDocs && (
                  <button
                    type="button"
                    class="primary"
                    onClick={() => place.show(next)}
                  >
                    {next < workspace.steps.length ? text.next : text.toEnd} →
                  </button>
                )}
              </CardView>
            </InView>
          </div>
        )}
        {hints && (
          <InView key={hints} isWanted={hints !== firstHints}>
            <Help workspace={workspace} exercise={exercise} number={hints} onStep={showHelp} />
          </InView>
        )}
      </div>
      {tries > 0 && (
        <InView>
          <Trying {...props} count={tries} onRun={tryOut} />
        </InView>
      )}
      {workspace.project.marksDocs && !exercise.className && (
        <Documentation {...props} parts={parts} write={write} />
      )}
    </div>
  );
}
