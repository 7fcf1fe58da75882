// A pupil's or a lesson's Markdown, in a card.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { markdownHtml } from "../../../markdown.ts";

export function Typeset({ markdown, look }: { markdown: string; look: string }): JSX.Element {
  const __html = useMemo(() => markdownHtml(markdown, 4), [markdown]);
  // deno-lint-ignore react-no-danger -- `markdownHtml` leaves nothing that runs or fetches.
  return <div class={look} dangerouslySetInnerHTML={{ __html }} />;
}
