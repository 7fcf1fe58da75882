// A pupil's or a lesson's Markdown, typeset.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { markdownHtml } from "../../markdown.ts";

interface Props {
  readonly source: string;
  readonly topHeading?: number;
  /** Its class. */
  readonly look?: string;
}

export function Prose({ source, topHeading, look = "prose" }: Props): JSX.Element {
  const __html = useMemo(() => markdownHtml(source, topHeading), [source]);
  // deno-lint-ignore react-no-danger -- `markdownHtml` leaves nothing that runs or fetches.
  return <div class={look} dangerouslySetInnerHTML={{ __html }} />;
}
