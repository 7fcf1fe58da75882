// Sends cards and parts to a notebook, as text and as HTML.
import { renderToString } from "preact-render-to-string";
import type { Project } from "../../project/types.ts";
import { type Card, cardText, CardView, type Part } from "../views/cards.tsx";
import type { Kernel } from "./kernel.ts";
import { escapeHtml } from "../../../common/text.ts";

/** `hidden` are kept in the output, as comments. */
export function showParts(
  kernel: Kernel,
  parts: readonly Part[],
  hidden: readonly string[] = [],
): void {
  // The classes keep Jupyter from reading a pupil's dollar signs as mathematics.
  const html = renderToString(
    <div class="tex2jax_ignore mathjax_ignore" style="width:100%">
      {parts.map(({ view }) => view)}
    </div>,
  );
  kernel.display(
    parts.map(({ text }) => text).join("\n"),
    html + hidden.map((each) => `<!-- ${each} -->`).join(""),
  );
}

export function showCard(kernel: Kernel, card: Card, hidden?: readonly string[]): void {
  showParts(kernel, [{ text: cardText(card), view: <CardView card={card} hasOwnFrame /> }], hidden);
}

export function showPrinted(kernel: Kernel, project: Project, text: string): void {
  const escaped = escapeHtml(text), __html = project.colourPrinted?.(escaped) ?? escaped;
  // deno-lint-ignore react-no-danger -- The text is escaped, and only the project adds markup.
  const view = <pre style="line-height:1.2" dangerouslySetInnerHTML={{ __html }} />;
  showParts(kernel, [{ text, view }]);
}
