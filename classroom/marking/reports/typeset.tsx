// Markdown in a report: a statement, or what a pupil wrote.
import type { JSX } from "preact";
import { markdownHtml } from "../../markdown.ts";
import { trusted } from "./html.tsx";

export function Typeset({ markdown, look }: { markdown: string; look?: string }): JSX.Element {
  return <div class={look} {...trusted(markdownHtml(markdown, 3))} />;
}
