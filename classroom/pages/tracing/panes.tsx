// What one step looks like: the code, the variables, the output and the calls.
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { clipped, stackAt, type Teller } from "../../feedback/tracing/telling.ts";
import { words as traceWords } from "../../feedback/tracing/words.ts";
import { words } from "./words.ts";

interface Props {
  readonly teller: Teller;
  readonly at: number;
}

const MAX_INDENT = 10;

/** Keeps the current item of a box in view, and scrolls nothing else. */
function useFollowing<T extends HTMLElement>(at: number): RefObject<T> {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const box = ref.current!, item = box.querySelector<HTMLElement>("[aria-current]");
    if (!item) return void (box.scrollTop = box.scrollHeight);
    const margin = box.clientHeight / 5, bottom = item.offsetTop + item.offsetHeight;
    const lowest = Math.max(box.scrollTop, bottom + margin - box.clientHeight);
    box.scrollTop = Math.min(lowest, item.offsetTop - margin);
  }, [at]);
  return ref;
}

function colouredLines(code: string): JSX.Element[][] {
  const lines: JSX.Element[][] = [[]];
  highlightCode(
    code,
    typescriptLanguage.parser.parse(code),
    classHighlighter,
    (text, classes) => lines.at(-1)!.push(<span class={classes}>{text}</span>),
    () => lines.push([]),
  );
  return lines;
}

export function Listing({ teller, at }: Props): JSX.Element {
  const { trace, language } = teller, { listing, line, kind, holds } = trace.steps[at];
  const { text, firstLine } = trace.listings[listing];
  const lines = useMemo(() => colouredLines(text), [text]);
  const indents = text.split("\n").map((each) => Math.min(MAX_INDENT, each.search(/\S|$/)));
  const box = useFollowing<HTMLDivElement>(at);
  return (
    <div ref={box} class="trace-code" tabIndex={0} role="group" aria-label={words[language].code}>
      {lines.map((tokens, index) => {
        const isCurrent = firstLine + index === line;
        return (
          <div
            key={index}
            class={isCurrent ? kind : ""}
            aria-current={isCurrent ? "step" : undefined}
          >
            <span class="number">{firstLine + index}</span>
            <code style={{ "--indent": indents[index] }}>
              {tokens}
              {isCurrent && holds !== undefined && (
                <b class={`holds ${holds}`}>{traceWords[language].condition(holds)}</b>
              )}
            </code>
          </div>
        );
      })}
    </div>
  );
}

/** Those that are `drawn` are read in the picture, so their text is cut short. */
export function Variables(
  { teller, at, drawn }: Props & { drawn?: readonly string[] },
): JSX.Element {
  const { variables } = teller.trace.steps[at], text = words[teller.language];
  return (
    <section>
      <h3>{traceWords[teller.language].variables}</h3>
      {variables.length === 0 && <p class="quiet">{text.none}</p>}
      <dl class="trace-variables">
        {variables.map(({ name, value, isChanged, was: old }) => (
          <div key={name} class={isChanged ? "changed" : ""}>
            <dt>{name}</dt>
            <dd>
              {clipped(teller.value(value), drawn?.includes(name) ? 50 : Infinity)}
              {isChanged && <span class="unseen">, {text.changed}</span>}
              {old && <small>{text.was} {clipped(teller.value(old.value), 30)}</small>}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Printed({ teller: { trace, language }, at }: Props): JSX.Element {
  const title = traceWords[language].printed, box = useFollowing<HTMLPreElement>(at);
  const lines = trace.printed.slice(0, trace.steps[at].printed);
  return (
    <section>
      <h3>{title}</h3>
      <pre ref={box} class="night" tabIndex={0} role="group" aria-label={title}>
        {lines.length > 0 ? lines.join("\n") : words[language].nothingPrinted}
      </pre>
    </section>
  );
}

/** It grows as the calls are made. Those under way, the stack, stand out. */
export function CallTree({ teller, at, onGo }: Props & { onGo(step: number): void }): JSX.Element {
  const { trace, language } = teller, text = traceWords[language], step = trace.steps[at];
  const stack = stackAt(trace, at).map(({ call }) => call);
  const box = useFollowing<HTMLOListElement>(at);
  const labels = useMemo(
    () =>
      trace.calls.map((call) => [teller.call(call, 24), clipped(teller.value(call.result), 70)]),
    [teller],
  );
  return (
    <section class="trace-tree">
      <h3>{text.calls}</h3>
      <ol ref={box} class="trace-calls">
        {trace.calls.map(({ first, last = Infinity, depth, isLent, result }, index) => {
          if (first > at) return null;
          const isCurrent = index === (step.lent ?? step.call);
          return (
            <li
              key={index}
              class={stack.includes(index) ? "open" : ""}
              aria-current={isCurrent ? "step" : undefined}
              style={{ "--depth": Math.min(MAX_INDENT, depth) }}
            >
              <button type="button" tabIndex={isCurrent ? 0 : -1} onClick={() => onGo(first)}>
                {labels[index][0]}
                {isLent && <small>{text.lent}</small>}
                {last <= at && (
                  <span class="result">
                    {result === undefined ? " ✗" : ` → ${labels[index][1]}`}
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
