// A trace as a notebook shows it: a table to read, with no script.
import { clipped, stackAt, type StepPicture, type Teller } from "../tracing/telling.ts";
import type { Step, Variable } from "../../project/trace.ts";
import { words } from "../tracing/words.ts";
import { type Card, card, line, type Part } from "../views/cards.tsx";
import { Sentence } from "../views/sentence.tsx";
import { PictureView } from "../views/view.tsx";

const MAX_ROWS = 150, MAX_CALLS = 63, MAX_PICTURES = 16, MAX_INDENT = 10;
const CELL = "text-align:left;vertical-align:top;padding:1px 8px;max-width:none;";
const MONO = "font-family:monospace;white-space:pre-wrap;overflow-wrap:anywhere;";
const FRAME = "display:inline-block;text-align:center;margin:6px 10px 0 0;";
const HEADS = {
  fr: ["Étape", "Ligne", "Code", "Ce qui se passe"],
  en: ["Step", "Line", "Code", "What happens"],
};

function assignments(teller: Teller, variables: readonly Variable[]): string[] {
  const each = variables.map(({ name, value }) => `${name} = ${clipped(teller.value(value), 200)}`);
  return each.length > 0 ? [each.join(", ")] : [];
}

/** What a line changed shows in the step that comes after it. */
function changedBefore(teller: Teller, { variables, counters }: Step): string[] {
  return assignments(
    teller,
    variables.filter(({ name, isChanged }) => isChanged && !counters?.includes(name)),
  );
}

const isSameLine = (a: Step, b?: Step): boolean => a.call === b?.call && a.line === b.line;

function effectsOf(teller: Teller, step: Step, next?: Step): string[] {
  const { kind, variables, counters, holds, call } = step;
  const own = variables.filter(({ name }) => kind === "call" || counters?.includes(name));
  return [
    ...kind === "line" || kind === "call" ? [] : [teller.caption(step)],
    ...assignments(teller, own),
    ...holds === undefined ? [] : [words[teller.language].condition(holds)],
    ...teller.trace.printed.slice(step.printed, next?.printed).slice(0, 20).map((each) =>
      `» ${each}`
    ),
    ...next?.call === call ? changedBefore(teller, next) : [],
    ...next?.kind === "return" && isSameLine(step, next) ? [teller.caption(next)] : [],
  ];
}

function table(teller: Teller): Part {
  const { steps, calls } = teller.trace, rows: string[][] = [];
  function add(number: string, step: Step, code: string, effects: readonly string[]): void {
    const indent = "│ ".repeat(Math.min(MAX_INDENT, calls[step.call].depth));
    rows.push([number, `${step.line}`, indent + code, effects.join("\n")]);
  }
  steps.slice(0, MAX_ROWS).forEach((step, at) => {
    const next = steps[at + 1], call = calls[step.call];
    if (step.kind !== "return" || !isSameLine(step, steps[at - 1])) {
      const code = step.kind === "call" ? `▸ ${teller.call(call, 24)}` : teller.code(step);
      add(`${at + 1}`, step, code, effectsOf(teller, step, next));
    }
    // The line that made the call can now finish.
    const changed = next && next.call === call.parent ? changedBefore(teller, next) : [];
    if (changed.length === 0) return;
    const caller = stackAt(teller.trace, at).at(-2)!;
    add("", caller, `↩ ${teller.code(caller)}`, changed);
  });
  const styles = ["opacity:0.75", "", MONO, `${MONO}font-weight:600`];
  return {
    text: rows.map(([, number, code, effects]) =>
      `${number.padStart(3)}  ${code}${effects && `   ⇒ ${effects.replaceAll("\n", " ; ")}`}`
    ).join("\n"),
    view: (
      <div style="max-height:32em;overflow:auto">
        <table style="table-layout:auto;margin:6px 0">
          <thead>
            <tr>{HEADS[teller.language].map((head) => <th key={head} style={CELL}>{head}</th>)}</tr>
          </thead>
          <tbody>
            {rows.map((row, at) => (
              <tr key={at}>
                {row.map((cell, i) => <td key={i} style={CELL + styles[i]}>{cell}</td>)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    ),
  };
}

function tree(teller: Teller): Part[] {
  const calls = teller.trace.calls.filter(({ isLent }) => !isLent);
  if (calls.length < 2) return [];
  const lines = calls.slice(0, MAX_CALLS).map((call) =>
    "│ ".repeat(Math.min(MAX_INDENT, call.depth)) + teller.call(call, 24) +
    (call.result === undefined ? "" : ` → ${clipped(teller.value(call.result), 90)}`)
  );
  const text = [...lines, ...calls.length > MAX_CALLS ? ["…"] : []].join("\n");
  return [
    line(words[teller.language].calls, "font-weight:600"),
    line(text, `${MONO}max-height:20em;overflow:auto`),
  ];
}

/** One picture each time that it changes. */
function strip(teller: Teller): Part[] {
  const frames: [number, StepPicture][] = [];
  for (
    let at = 0;
    at < Math.min(MAX_ROWS, teller.trace.steps.length) && frames.length <= MAX_PICTURES;
    at++
  ) {
    const picture = teller.picture(at);
    if (picture && picture.text !== frames.at(-1)?.[1].text) frames.push([at, picture]);
  }
  const view = (
    <div>
      {frames.slice(0, MAX_PICTURES).map(([at, picture]) => (
        <div
          key={at}
          style={FRAME + (picture.variables ? "vertical-align:top" : "max-width:200px")}
        >
          <div>{picture.label ?? `${HEADS[teller.language][0]} ${at + 1}`}</div>
          <PictureView picture={picture} />
        </div>
      ))}
      {frames.length > MAX_PICTURES && "…"}
    </div>
  );
  return frames.length > 0 ? [{ text: frames.at(-1)![1].text, view }] : [];
}

export function traceCard(teller: Teller): Card {
  const { steps, calls } = teller.trace, { title } = words[teller.language];
  const failure = teller.failure();
  if (steps.length === 0) return card("waiting", failure!);
  const root = calls.findLast(({ depth }) => depth === 0)!;
  const ending = failure ?? words[teller.language].gives(root.name, teller.value(root.result));
  return card(
    "tip",
    `${title} · ${teller.call(root)}`,
    table(teller),
    {
      text: ending,
      view: (
        <div style="margin:4px 0;font-weight:600">
          {failure ? <Sentence text={failure} /> : ending}
        </div>
      ),
    },
    ...teller.notes(Math.min(MAX_ROWS, steps.length)).map((each) => line(each)),
    ...tree(teller),
    ...strip(teller),
  );
}
