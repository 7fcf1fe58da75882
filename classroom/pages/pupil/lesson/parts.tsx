// What several kinds of cell are made of.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { markdownHtml } from "../../../markdown.ts";
import { triedCall } from "../../../feedback/tracing/tracing.ts";
import { type Card, CardView } from "../../../feedback/views/cards.tsx";
import { CodeEditor } from "../../editor/mod.tsx";
import { CellRun } from "../../running/mod.tsx";
import { TraceButton } from "../../tracing/mod.tsx";
import { type Cell, workOf } from "../document/cells.ts";
import { restored, rewritten } from "../document/editing.ts";
import type { Workspace } from "./workspace.ts";
import { toolsAt } from "./tool_host.ts";

export interface CellProps {
  readonly workspace: Workspace;
  readonly cell: Cell;
}

/** Brings a cell into view, and puts the keyboard in it. */
export function goTo(id: string, block: ScrollLogicalPosition = "start"): void {
  requestAnimationFrame(() => {
    const element = document.getElementById(id);
    element?.scrollIntoView({ block });
    (element?.querySelector<HTMLElement>("[role=textbox], textarea") ?? element)
      ?.focus({ preventScroll: true });
  });
}

/** What a button gave can be out of sight, under a long cell. Give it a fresh key each time. */
export function InView({ children }: { children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => element.current!.scrollIntoView({ block: "nearest" }), []);
  return <div ref={element} class="in-view">{children}</div>;
}

export function Prose(
  { source, topHeading }: { source: string; topHeading?: number },
): JSX.Element {
  const __html = useMemo(() => markdownHtml(source, topHeading), [source]);
  // deno-lint-ignore react-no-danger
  return <div class="prose" dangerouslySetInnerHTML={{ __html }} />;
}

/** Saves a cell's text as it is typed. */
export function useTyping({ workspace, cell }: CellProps): (source: string) => void {
  const seen = useRef(cell);
  seen.current = cell;
  return (source) => {
    const before = seen.current;
    if (source === before.source) return;
    seen.current = { ...before, source };
    workspace.edit(rewritten(before, source, workspace.text.otherTab), true);
  };
}

export function Code(
  props: CellProps & { label: string; markedLine?: number; onRun(): void },
): JSX.Element {
  const { workspace, cell, label, markedLine, onRun } = props, { askName } = workspace;
  return (
    <CodeEditor
      id={cell.id}
      value={cell.source}
      onChange={useTyping(props)}
      onRun={onRun}
      onLockedEdit={askName && (() => askName(cell.id))}
      compiler={workspace.compiler}
      language={workspace.language}
      label={label}
      markedLine={markedLine}
    />
  );
}

/** Mounting it runs the cell, or the call. */
export function CellOutput({ workspace, cell, call }: CellProps & { call?: string }): JSX.Element {
  const [cards, setCards] = useState<Card[]>([]);
  const show = (card: Card): void => setCards((cards) => [...cards, card]);
  const [ran] = useState({ call, cells: workspace.cells });
  return (
    <div class="output">
      <CellRun
        project={workspace.project}
        language={workspace.language}
        owner={workspace.storageKey}
        cells={workspace.code}
        cellId={cell.id}
        call={call}
        onToolCall={(tool, name, step) =>
          tool === "hint" && workspace.askName
            ? workspace.askName(cell.id)
            : toolsAt(workspace, show)[tool](name, step)}
        onRunStart={workspace.marks.start}
        onRunEnd={workspace.marks.end}
        after={({ answers, seed, stored }) =>
          ran.call !== undefined && (
            <TraceButton
              {...workspace}
              tracing={() =>
                triedCall(workOf(workspace, ran.cells), ran.call!, {
                  answers: answers.map(({ text }) => text),
                  seed,
                  stored,
                })}
            />
          )}
      />
      {cards.map((card, index) => <CardView key={index} card={card} />)}
    </div>
  );
}

/** Takes a cell of the lesson back to what was given, or from there to the pupil's last answer. */
export function Reset(
  { workspace, cell, given }: CellProps & { given: string },
): JSX.Element | null {
  const { text } = workspace, last = workspace.answers.find(({ id }) => id === cell.id);
  function reset(): void {
    workspace.edit(rewritten(cell, given, text.otherTab));
    const undo = (): void => workspace.edit(restored({ ...cell, after: cell.id }));
    workspace.say({ text: text.wasReset, action: [text.undo, undo] });
    goTo(cell.id);
  }
  const bringBack = (): void => (workspace.edit(restored(last!)), goTo(cell.id));
  const isGiven = cell.source === given;
  return isGiven && !last
    ? null
    : (
      <button type="button" class="plain aside" onClick={isGiven ? bringBack : reset}>
        {isGiven ? text.lastAnswer : text.reset}
      </button>
    );
}
