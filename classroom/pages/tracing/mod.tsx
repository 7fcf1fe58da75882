/// <reference lib="dom" />
// A button that traces a call in the sandbox, and opens it over the lesson.
import { type JSX, render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { causeOf } from "../../../common/failure.ts";
import type { Project } from "../../project/types.ts";
import { Sentence } from "../../feedback/views/sentence.tsx";
import { Teller } from "../../feedback/tracing/telling.ts";
import type { Tracing } from "../../feedback/tracing/tracing.ts";
import { words as traceWords } from "../../feedback/tracing/words.ts";
import type { Language } from "../../../games/language.ts";
import { batchesIn } from "../sandbox/runner.ts";
import { Stepper } from "./stepper.tsx";
import style from "./tracing.css" with { type: "text" };
import { words } from "./words.ts";

document.head.append(Object.assign(document.createElement("style"), { textContent: style }));

/** Steps are counted, so only what counts none lasts this long. */
const LONGEST_MS = 20_000;

interface Props {
  readonly project: Project;
  readonly language: Language;
  /** Told when the pupil's code starts and ends, in case it takes the tab down. */
  readonly marks: { start(): Promise<void>; end(): void };
  tracing(): Tracing;
}

async function tellerFor({ project, language, marks, tracing }: Props): Promise<Teller> {
  const { script, read } = tracing();
  let reply = "null";
  await marks.start();
  const { started, ended, stop } = batchesIn(project)([script], (json) => reply = json);
  await Promise.race([started, ended]);
  const timer = setTimeout(stop, LONGEST_MS);
  await ended;
  clearTimeout(timer);
  marks.end();
  return new Teller(project, read(JSON.parse(reply)), language);
}

function TraceDialog(props: Props & { onClose(): void }): JSX.Element {
  const { language, onClose } = props, text = words[language], { title } = traceWords[language];
  const dialog = useRef<HTMLDialogElement>(null);
  const [shown, setShown] = useState<Teller | string>(text.working);
  useEffect(() => {
    dialog.current!.showModal();
    tellerFor(props).then(
      (teller) => setShown(teller.trace.steps.length > 0 ? teller : teller.failure()!),
      (error) => setShown(causeOf(error)[language]),
    );
  }, []);
  return (
    <dialog ref={dialog} class="trace" aria-label={title} onClose={onClose}>
      <div class="trace-title">
        <h2>{title}</h2>
        {typeof shown !== "string" && (
          <code>{shown.call(shown.trace.calls.findLast(({ depth }) => depth === 0)!)}</code>
        )}
        <button type="button" onClick={() => dialog.current!.close()}>{text.close}</button>
      </div>
      {typeof shown === "string"
        ? (
          <p role="status">
            <Sentence text={shown} />
          </p>
        )
        : <Stepper teller={shown} />}
    </dialog>
  );
}

export function TraceButton(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  // Outside the cell, whose styles and live region would reach it.
  useEffect(() => {
    if (!isOpen) return;
    const holder = document.body.appendChild(document.createElement("div"));
    render(<TraceDialog {...props} onClose={() => setOpen(false)} />, holder);
    return () => (render(null, holder), holder.remove());
  }, [isOpen]);
  return (
    <button type="button" class="trace-open" onClick={() => setOpen(true)}>
      {words[props.language].open}
    </button>
  );
}
