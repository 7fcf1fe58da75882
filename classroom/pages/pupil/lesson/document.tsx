// A step's cells, one under the other, with room for the pupil's own between them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Card, CardView } from "../../../feedback/views/cards.tsx";
import { toolName } from "../../../project/tools.ts";
import { type Cell, isShown, ownCell } from "../document/cells.ts";
import { inserted, moved, removed } from "../document/editing.ts";
import type { Workspace } from "./workspace.ts";
import { ExerciseCell } from "./exercise.tsx";
import { CellOutput, type CellProps, Code, Reset, useTyping } from "./parts.tsx";
import { toolsAt } from "./tool_host.ts";
import { WrittenAnswer } from "./written_answer.tsx";
import { Prose } from "../../theme/prose.tsx";

function Runnable(props: CellProps & { label: string; children: JSX.Element }): JSX.Element {
  const { workspace, cell, label, children } = props, [runs, setRuns] = useState(0);
  const run = (): void => setRuns((runs) => runs + 1), type = useTyping(props);
  return (
    <div class={`sheet ${cell.role}`}>
      <Code
        {...{ workspace, cell, label }}
        value={cell.source}
        onChange={(code) => type(() => code)}
        onRun={run}
        runLabel={workspace.text.run}
      />
      <div class="row actions">
        <button type="button" onClick={run}>▶ {workspace.text.run}</button>
        {children}
      </div>
      {runs > 0 && <CellOutput key={runs} workspace={workspace} cell={cell} />}
    </div>
  );
}

function DocsCheck({ workspace }: { workspace: Workspace }): JSX.Element {
  const [card, setCard] = useState<Card>();
  const check = (): void => toolsAt(workspace, setCard).checkDocs();
  return (
    <div class="sheet docs-check">
      <div class="row actions">
        <button type="button" onClick={check}>{workspace.text.checkDocs}</button>
      </div>
      <div aria-live="polite">{card && <CardView card={card} />}</div>
    </div>
  );
}

function OwnTools({ workspace, cell }: CellProps): JSX.Element {
  const { text, place: { goTo } } = workspace,
    shown = workspace.cells.filter(isShown),
    above = shown[shown.indexOf(cell) - 1];
  function move(step: 1 | -1, { currentTarget }: { currentTarget: HTMLElement }): void {
    workspace.edit(moved(cell.id, step));
    // In another step, the button is gone.
    requestAnimationFrame(() => currentTarget.isConnected ? currentTarget.focus() : goTo(cell.id));
  }
  function remove(): void {
    workspace.edit(removed(cell.id));
    const undo = (): void => (workspace.edit(inserted(cell, above.id)), goTo(cell.id));
    workspace.say({ text: text.removed, action: [text.undo, undo] });
    document.getElementById(above.id)?.focus({ preventScroll: true });
  }
  return (
    <span class="aside">
      <button
        type="button"
        class="plain"
        aria-label={text.up}
        title={text.up}
        onClick={(event) => move(-1, event)}
      >
        ↑
      </button>
      <button
        type="button"
        class="plain"
        aria-label={text.down}
        title={text.down}
        onClick={(event) => move(1, event)}
      >
        ↓
      </button>
      <button type="button" class="plain" onClick={remove}>{text.remove}</button>
    </span>
  );
}

function Note(props: CellProps): JSX.Element {
  const { workspace: { text, place: { goTo } }, cell } = props, type = useTyping(props);
  const [isEditing, setEditing] = useState(cell.source === "");
  function toggle(): void {
    setEditing(!isEditing);
    if (!isEditing) goTo(cell.id);
  }
  return (
    <div class="sheet own">
      {isEditing
        ? (
          <textarea
            aria-label={text.ownText}
            placeholder={text.ownText}
            rows={Math.max(3, cell.source.split("\n").length + 1)}
            value={cell.source}
            onInput={({ currentTarget }) => type(() => currentTarget.value)}
          />
        )
        : <Prose source={cell.source} topHeading={2} />}
      <div class="row actions">
        <button type="button" onClick={toggle}>{isEditing ? text.done : text.edit}</button>
        <OwnTools {...props} />
      </div>
    </div>
  );
}

function Content(props: CellProps): JSX.Element {
  const { workspace, cell } = props, { project, language, text } = workspace;
  if (cell.exercise) return <ExerciseCell {...props} exercise={cell.exercise} />;
  if (cell.question) return <WrittenAnswer {...props} title={cell.question} />;
  if (cell.method) {
    const { className } = cell.method;
    const shared = workspace.cells.find(({ exercise }) => exercise?.className === className)!;
    return <ExerciseCell workspace={workspace} cell={shared} exercise={cell.method} />;
  }
  if (cell.role === "text") return <Prose source={cell.prose!} />;
  if (cell.role === "pause") return <p class="pause quiet">{text.pause}</p>;
  if (cell.type === "markdown") return <Note {...props} />;
  if (cell.role === "own") {
    return (
      <Runnable {...props} label={text.ownCode}>
        <OwnTools {...props} />
      </Runnable>
    );
  }
  if (cell.source === `${toolName(project, "checkDocs", language)}();`) {
    return <DocsCheck workspace={workspace} />;
  }
  return (
    <Runnable {...props} label={text.example}>
      <Reset {...props} />
    </Runnable>
  );
}

export function Adding({ workspace, cell: after }: CellProps): JSX.Element {
  function add(type: Cell["type"]): void {
    if (workspace.askName) return workspace.askName(after.id);
    const cell = ownCell(type);
    workspace.edit(inserted(cell, after.id));
    workspace.place.goTo(cell.id);
  }
  return (
    <div class="adding">
      <button type="button" class="plain" onClick={() => add("code")}>
        {workspace.text.addCode}
      </button>
      <button type="button" class="plain" onClick={() => add("markdown")}>
        {workspace.text.addText}
      </button>
    </div>
  );
}

export function Cells(
  { workspace, cells }: { workspace: Workspace; cells: readonly Cell[] },
): JSX.Element {
  return (
    <>
      {cells.map((cell) => (
        <div key={cell.id} id={cell.id} class="cell" tabIndex={-1}>
          <Content workspace={workspace} cell={cell} />
          {(cell.type === "code" || cell.role === "own") && (
            <Adding workspace={workspace} cell={cell} />
          )}
        </div>
      ))}
    </>
  );
}
