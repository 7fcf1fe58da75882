// An exercise's ladder of help, and its lines to put in order by dragging or with the keyboard.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { translated } from "../../../../common/language.ts";
import { codeOfCut, type CutSolution, ladderOf } from "../../../project/help/ladder.ts";
import { helpWords } from "../../../project/help/words.ts";
import type { Exercise } from "../../../project/types.ts";
import { readCode } from "../../../work/work.ts";
import { helpCard } from "../../../feedback/tools/help_card.ts";
import { CardView } from "../../../feedback/views/cards.tsx";
import { useKept } from "./parts.tsx";
import type { Workspace } from "./workspace.ts";
import { Prose } from "../../theme/prose.tsx";

const WORDS = translated({
  how: "Faites glisser les lignes, ou choisissez-en une avec Tab et déplacez-la avec ↑ et ↓.",
  up: "Monter",
  down: "Descendre",
  check: "Vérifier cet ordre",
  back: "Aide précédente",
  right: "✓ Cet ordre fonctionne. À vous de l'écrire dans votre fonction.",
  wrong: "✗ Dans cet ordre, le résultat n'est pas le bon. Suivez un exemple ligne par ligne.",
  unreadable:
    "✗ Dans cet ordre, le code a une erreur de syntaxe. Regardez les accolades et l'indentation.",
}, {
  how: "Drag the lines, or pick one with Tab and move it with ↑ and ↓.",
  up: "Move up",
  down: "Move down",
  check: "Check this order",
  back: "Previous help",
  right: "✓ This order works. Now write it in your function.",
  wrong: "✗ In this order, the result is wrong. Follow an example line by line.",
  unreadable:
    "✗ In this order, the code has a syntax error. Look at the braces and the indentation.",
});

interface Props {
  readonly workspace: Workspace;
  readonly exercise: Exercise;
}

function Lines({ workspace, exercise, cut }: Props & { cut: CutSolution }): JSX.Element {
  const text = WORDS[workspace.language];
  const shuffled = cut.lines.map((_, id) => id);
  const [order, setOrder] = useKept(workspace, `order ${exercise.name}`, shuffled);
  const [said, setSaid] = useState<{ order: string; text: string }>();
  const list = useRef<HTMLOListElement>(null), held = useRef<number>();
  // A line that moves in the document loses the keyboard.
  useLayoutEffect(() => {
    const row = list.current!.children[order.indexOf(held.current!)];
    (row as HTMLElement | undefined)?.focus();
  }, [order.join()]);

  function move(id: number | undefined, to: number): void {
    if (id === undefined || to < 0 || to >= order.length) return;
    held.current = id;
    setOrder(order.filter((each) => each !== id).toSpliced(to, 0, id));
  }

  /** By running it, because several orders may be right. */
  async function check(): Promise<void> {
    const lines = order.map((id) => cut.lines[id]);
    const work = readCode(workspace.project, codeOfCut({ ...cut, lines }));
    if (work.syntaxErrors.length > 0) {
      return setSaid({ order: order.join(), text: text.unreadable });
    }
    const [{ verdict }] = await workspace.checks.run(work, [exercise]);
    setSaid({ order: order.join(), text: verdict?.passed ? text.right : text.wrong });
  }

  function onKey(event: KeyboardEvent, id: number, at: number): void {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    move(id, event.key === "ArrowUp" ? at - 1 : at + 1);
  }

  return (
    <div class="lines">
      <p>{text.how} {helpWords[workspace.language].advice.lines}</p>
      <pre>{cut.head}</pre>
      <ol ref={list}>
        {order.map((id, at) => (
          <li
            key={id}
            tabIndex={0}
            draggable
            onKeyDown={(event) => onKey(event, id, at)}
            onDragStart={({ dataTransfer }) => {
              held.current = id;
              dataTransfer!.setData("application/x-recre-line", String(id));
            }}
            onDragOver={(event) => event.preventDefault()}
            onDrop={(event) => (event.preventDefault(), move(held.current, at))}
          >
            <code>{cut.lines[id]}</code>
            {([[text.up, "↑", -1], [text.down, "↓", 1]] as const).map(([label, arrow, by]) => (
              <button
                key={label}
                type="button"
                class="plain"
                tabIndex={-1}
                aria-label={label}
                onClick={() => move(id, at + by)}
              >
                {arrow}
              </button>
            ))}
          </li>
        ))}
      </ol>
      <pre>{cut.tail}</pre>
      <button type="button" class="primary" onClick={check}>{text.check}</button>
      <p role="status">{said?.order === order.join() && said.text}</p>
    </div>
  );
}

/** `number` is the step on show, from 1. */
export function Help(props: Props & { number: number; onStep(number: number): void }): JSX.Element {
  const { workspace: { project, language }, exercise, number, onStep } = props;
  const text = helpWords[language], ladder = ladderOf(project, exercise, language);
  const step = ladder[number - 1], next = ladder[number];
  const card = helpCard(ladder, number, language);
  return (
    <CardView card={/^(?:lines|hints)$/.test(step.kind) ? { ...card, parts: [] } : card}>
      {step.kind === "hints" && (
        <Prose source={step.hints.map((hint, at) => `${at + 1}. ${hint}`).join("\n")} />
      )}
      {step.kind === "lines" && <Lines {...props} cut={step.cut} />}
      <div class="row">
        {step.kind !== "hints" && number > 1 && (
          <button
            type="button"
            onClick={() => onStep(number - 1)}
          >
            {WORDS[language].back}
          </button>
        )}
        {next && (
          <button type="button" onClick={() => onStep(number + 1)}>{text.next[next.kind]}</button>
        )}
      </div>
      <p class="note">{text.recorded}</p>
    </CardView>
  );
}
