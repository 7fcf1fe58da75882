// What several kinds of cell are made of.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { triedCall } from "../../../feedback/tracing/tracing.ts";
import { type Card, CardView } from "../../../feedback/views/cards.tsx";
import { CodeEditor, type CodeEditorProps } from "../../editor/mod.tsx";
import { CellRun } from "../../running/mod.tsx";
import { TraceButton } from "../../tracing/mod.tsx";
import { type Cell, workOf } from "../document/cells.ts";
import type { Exercise } from "../../../project/types.ts";
import { withMethodOf } from "../document/class_comments.ts";
import { restarted } from "../document/comment.ts";
import { restored, rewritten } from "../document/editing.ts";
import { asTyping } from "../keeping/changes.ts";
import type { Workspace } from "./workspace.ts";
import { toolsAt } from "./tool_host.ts";

export interface CellProps {
  readonly workspace: Workspace;
  readonly cell: Cell;
}

/** State that outlasts its step, as long as the lesson is open. */
export function useKept<T>({ memory }: Workspace, key: string, first: T): [T, (value: T) => void] {
  const [, redraw] = useState({});
  return [
    memory.has(key) ? memory.get(key) as T : first,
    (value) => (memory.set(key, value), redraw({})),
  ];
}

/**
 * What a button gave can be out of sight, under a long cell. Only its beginning is brought into view,
 * so that the code above stays there too. Give it a fresh key each time.
 */
export function InView(
  { children, isWanted = true }: { children: ComponentChildren; isWanted?: boolean },
): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => void (isWanted && element.current!.scrollIntoView({ block: "nearest" })), []);
  return (
    <div class="in-view">
      <div ref={element} class="beginning" />
      {children}
    </div>
  );
}

/** Saves a cell's text as it is typed. Each change is made to the last, even before it is drawn. */
export function useTyping(
  { workspace, cell }: CellProps,
): (change: (source: string) => string) => void {
  const seen = useMemo(() => ({ current: cell }), [cell]);
  return (change) => {
    const before = seen.current, source = change(before.source);
    if (source === before.source) return;
    seen.current = { ...before, source };
    workspace.edit(rewritten(before, source, workspace.text.otherTab), true);
  };
}

export function Code(
  { workspace, cell, ...props }:
    & CellProps
    & Pick<
      CodeEditorProps,
      "value" | "label" | "markedLine" | "onChange" | "onRun" | "runLabel"
    >,
): JSX.Element {
  const { askName } = workspace;
  return (
    <CodeEditor
      id={cell.id}
      {...props}
      onChange={(code) => asTyping(() => props.onChange(code))}
      onLockedEdit={askName && (() => askName(cell.id))}
      compiler={workspace.compiler}
      paints={workspace.project.paints}
      language={workspace.language}
    />
  );
}

/** Mounting it runs the cell, or the call. */
export function CellOutput({ workspace, cell, call }: CellProps & { call?: string }): JSX.Element {
  const [cards, setCards] = useState<Card[]>([]);
  const show = (card: Card): void => setCards((cards) => [...cards, card]);
  const [ran] = useState(() => ({ call, cells: workspace.cells, code: workspace.shownCode() }));
  return (
    <div class="output">
      <CellRun
        project={workspace.project}
        language={workspace.language}
        owner={workspace.storageKey}
        cells={ran.code}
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
  { workspace, cell, exercise }: CellProps & { exercise?: Exercise },
): JSX.Element | null {
  const { text, place } = workspace;
  // The methods of a class share one cell, which is on the first one's step.
  const goTo = (id: string): void => exercise === cell.exercise ? place.goTo(id) : undefined;
  const given = exercise
    ? restarted(workspace, exercise, cell.source)
    : workspace.givenSource(cell.id);
  // What the pupil has written since in the other methods stays.
  const backTo = (earlier: string, now: string): string =>
    exercise?.className ? withMethodOf(earlier, now, exercise) : earlier;
  const last = workspace.answers.find(({ id, source }) =>
    id === cell.id && backTo(source, given) !== given
  );
  function bringBack(earlier: string): void {
    workspace.edit((cells) => {
      const now = cells.find(({ id }) => id === cell.id) ?? cell;
      return restored({ ...cell, source: backTo(earlier, now.source), after: cell.id })(cells);
    });
    goTo(cell.id);
  }
  function reset(): void {
    workspace.edit(rewritten(cell, given, text.otherTab));
    workspace.say({ text: text.wasReset, action: [text.undo, () => bringBack(cell.source)] });
    goTo(cell.id);
  }
  const isGiven = cell.source === given;
  return isGiven && !last ? null : (
    // They are two buttons, so that a click begun on one cannot end on the other.
    <button
      type="button"
      key={isGiven}
      class="plain aside"
      onClick={isGiven ? () => bringBack(last!.source) : reset}
    >
      {isGiven ? text.lastAnswer : text.reset}
    </button>
  );
}
