// The lesson's cells, one under the other, with room for the pupil's own between them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Card, CardView } from "../../../feedback/views/cards.tsx";
import { toolName } from "../../../project/tools.ts";
import { type Cell, isShown, type Lesson, ownCell } from "../document/cells.ts";
import { inserted, moved, removed } from "../document/editing.ts";
import type { Desk } from "./desk.ts";
import { ExerciseCell } from "./exercise.tsx";
import { type CellProps, Code, goTo, Prose, Reset, Run, useTyping } from "./parts.tsx";
import { toolsAt } from "./tool_host.ts";

function Runnable(props: CellProps & { label: string; children: JSX.Element }): JSX.Element {
  const { desk, cell, label, children } = props, [runs, setRuns] = useState(0);
  const run = (): void => setRuns((runs) => runs + 1);
  return (
    <div class={`sheet ${cell.role}`}>
      <Code desk={desk} cell={cell} label={label} onRun={run} />
      <div class="row actions">
        <button type="button" onClick={run}>▶ {desk.text.run}</button>
        {children}
      </div>
      {runs > 0 && <Run key={runs} desk={desk} cell={cell} />}
    </div>
  );
}

function DocsCheck({ desk }: { desk: Desk }): JSX.Element {
  const [card, setCard] = useState<Card>();
  const check = (): void => toolsAt(desk, setCard).checkDocs();
  return (
    <div class="sheet">
      <div class="row actions">
        <button type="button" onClick={check}>{desk.text.checkDocs}</button>
      </div>
      <div aria-live="polite">{card && <CardView card={card} />}</div>
    </div>
  );
}

function OwnTools({ desk, cell }: CellProps): JSX.Element {
  const { text } = desk, shown = desk.cells.filter(isShown), above = shown[shown.indexOf(cell) - 1];
  function move(step: 1 | -1, { currentTarget }: { currentTarget: HTMLElement }): void {
    desk.edit(moved(cell.id, step));
    requestAnimationFrame(() => currentTarget.focus());
  }
  function remove(): void {
    desk.edit(removed(cell.id));
    const undo = (): void => (desk.edit(inserted(cell, above.id)), goTo(cell.id));
    desk.say({ text: text.removed, action: [text.undo, undo] });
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
  const { desk: { text }, cell } = props, type = useTyping(props);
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
            onInput={({ currentTarget }) => type(currentTarget.value)}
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

function Content({ given, ...props }: CellProps & { given: string }): JSX.Element {
  const { desk, cell } = props, { project, language, text } = desk;
  if (cell.exercise) return <ExerciseCell {...props} exercise={cell.exercise} given={given} />;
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
    return <DocsCheck desk={desk} />;
  }
  return (
    <Runnable {...props} label={text.example}>
      <Reset {...props} given={given} />
    </Runnable>
  );
}

function Adding({ desk, cell: after }: CellProps): JSX.Element {
  function add(type: Cell["type"]): void {
    if (desk.askName) return desk.askName(after.id);
    const cell = ownCell(type);
    desk.edit(inserted(cell, after.id));
    goTo(cell.id, "nearest");
  }
  return (
    <div class="adding">
      <button type="button" class="plain" onClick={() => add("code")}>{desk.text.addCode}</button>
      <button type="button" class="plain" onClick={() => add("markdown")}>
        {desk.text.addText}
      </button>
    </div>
  );
}

export function Cells({ desk, lesson }: { desk: Desk; lesson: Lesson }): JSX.Element {
  const given = new Map(lesson.cells.map(({ id, source }) => [id, source]));
  return (
    <>
      {desk.cells.filter(isShown).map((cell) => (
        <div key={cell.id} id={cell.id} class="cell" tabIndex={-1}>
          <Content desk={desk} cell={cell} given={given.get(cell.id) ?? ""} />
          {(cell.type === "code" || cell.role === "own") && <Adding desk={desk} cell={cell} />}
        </div>
      ))}
    </>
  );
}
