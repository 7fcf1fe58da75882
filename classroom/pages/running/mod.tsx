/// <reference lib="dom" />
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { causeOf } from "../../../common/failure.ts";
import type { FeedbackTool } from "../../feedback/tools/feedback_tools.ts";
import type { Project } from "../../project/types.ts";
import type { Language } from "../../../games/language.ts";
import type { CodeCell } from "../compiler/protocol.ts";
import { OutputView } from "./output_view.tsx";
import { card } from "./outputs.ts";
import type { Conditions } from "./records.ts";
import { type Job, type Result, run } from "./run.ts";
import style from "./running.css" with { type: "text" };
import { words } from "./words.ts";

document.head.append(Object.assign(document.createElement("style"), { textContent: style }));

/** What pupils' code keeps in its own `localStorage`, by owner. It lasts until the page is closed. */
const storages = new Map<string, Conditions["stored"]>();

export interface CellRunProps {
  readonly project: Project;
  readonly language: Language;
  /** Tells one pupil's lesson from another's. */
  readonly owner: string;
  /** The code cells, in order. They are read once, when this is mounted. */
  readonly cells: readonly CodeCell[];
  readonly cellId: string;
  /** An expression to run in place of the cell. */
  readonly call?: string;
  /** `name` is an exercise's, as the pupil wrote it. */
  onToolCall?(tool: FeedbackTool, name?: string, step?: string): void;
  onRunStart(): Promise<void>;
  onRunEnd(): void;
  /** Shown once the run is over. The same conditions would make it do the same again. */
  after?(conditions: Conditions): JSX.Element | false;
}

/** Runs when it is mounted. Nothing can wait in the sandbox, so each answer replays the dialogue. */
export function CellRun(props: CellRunProps): JSX.Element {
  const { project, language, owner, cells, cellId, call } = props;
  const text = words[language];
  const latest = useRef(props), input = useRef<HTMLInputElement>(null);
  const whole = useRef<HTMLDivElement>(null);
  latest.current = props;
  const [stopper] = useState(() => new AbortController());
  const [job] = useState((): Job => ({
    project,
    language,
    sources: cells.map(({ source }) => source),
    target: call ?? cells.findIndex(({ id }) => id === cellId),
    signal: stopper.signal,
  }));
  const [conditions, setConditions] = useState((): Conditions => ({
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
    startTime: Date.now(),
    answers: [],
    stored: storages.get(owner) ?? {},
  }));
  const [{ outputs, question, toolCalls }, setResult] = useState<Result>({ outputs: [] });
  const [isRunning, setRunning] = useState(true);

  async function advance(): Promise<void> {
    let result: Result;
    try {
      await latest.current.onRunStart();
      result = await run(job, conditions);
    } catch (error) {
      result = { outputs: [card("bad", text.error, causeOf(error)[language])] };
    }
    latest.current.onRunEnd();
    if (job.signal.aborted) return;
    if (result.stored) storages.set(owner, result.stored);
    setResult(result);
    setRunning(false);
    if (result.question !== undefined) return;
    // Once each, however often a loop has asked.
    const distinct = new Map(result.toolCalls?.map((each) => [String(each), each]));
    for (const call of distinct.values()) latest.current.onToolCall?.(...call);
  }
  useEffect(() => void advance(), [conditions]);
  useEffect(() => () => stopper.abort(), []);
  // The field goes with the last answer, and would leave the keyboard nowhere.
  useEffect(() => {
    const isLost = document.activeElement === document.body &&
      (conditions.answers.length > 0 || job.signal.aborted);
    if (input.current) input.current.focus();
    else if (isLost) whole.current!.focus({ preventScroll: true });
  }, [outputs]);

  function send(event: Event): void {
    event.preventDefault();
    if (isRunning) return;
    const answer = { text: input.current!.value, time: Date.now() };
    input.current!.value = "";
    setRunning(true);
    setConditions({ ...conditions, answers: [...conditions.answers, answer] });
  }

  function stop(): void {
    stopper.abort();
    setResult({ outputs: [...outputs, card("waiting", text.interrupted)] });
    setRunning(false);
  }

  const stopButton = <button type="button" onClick={stop}>{text.stop}</button>;
  const isSilent = !isRunning && question === undefined && !outputs.length && !toolCalls?.length;
  return (
    <div ref={whole} tabIndex={-1} class="cell-run" aria-live="polite" aria-busy={isRunning}>
      <OutputView project={project} outputs={outputs} label={text.output} />
      {question !== undefined && (
        <form onSubmit={send}>
          <label>
            <span>{question.trim() || text.answer}</span>
            <input ref={input} autocomplete="off" autocapitalize="off" enterkeyhint="send" />
          </label>
          <button type="submit">{text.send}</button>
          {stopButton}
        </form>
      )}
      {isRunning && question === undefined && <p class="run-note">{text.running} {stopButton}</p>}
      {isSilent && <p class="run-note">✓ {text.done}</p>}
      {!isRunning && question === undefined && props.after?.(conditions)}
    </div>
  );
}
