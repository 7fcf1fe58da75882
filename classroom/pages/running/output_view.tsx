import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dataUrl } from "../../project/pictures/svg.ts";
import type { Project } from "../../project/types.ts";
import { CardView } from "../../feedback/views/cards.tsx";
import type { Output } from "./outputs.ts";
import { escapeHtml } from "../../../common/text.ts";

/** It shows its end, as a terminal does. */
function Printed({ html, label }: { html: string; label: string }): JSX.Element {
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => box.current!.scrollTo(0, box.current!.scrollHeight), [html]);
  const content = { __html: html };
  // deno-lint-ignore react-no-danger -- The text is escaped, and only the project adds markup.
  return (
    <pre ref={box} tabIndex={0} role="log" aria-label={label} dangerouslySetInnerHTML={content} />
  );
}

/** Lines that follow one another make one block. */
export function OutputView(
  { project, outputs, label }: { project: Project; outputs: readonly Output[]; label: string },
): JSX.Element {
  const blocks: JSX.Element[] = [];
  let lines: string[] = [];
  function endLines(): void {
    if (lines.length > 0) blocks.push(<Printed html={lines.join("\n")} label={label} />);
    lines = [];
  }
  for (const output of outputs) {
    if (output.kind === "printed" || output.kind === "answered") {
      const escaped = escapeHtml(output.text);
      const answer = "answer" in output ? ` <kbd>${escapeHtml(output.answer)}</kbd>` : "";
      lines.push((project.colourPrinted?.(escaped) ?? escaped) + answer);
      continue;
    }
    endLines();
    if (output.kind === "card") blocks.push(<CardView card={output} />);
    else if (output.kind === "picture") {
      blocks.push(<img src={dataUrl(output.picture)} alt={output.picture.text} />);
    } else blocks.push(<div class="run-value">{output.text}</div>);
  }
  endLines();
  return <>{blocks}</>;
}
