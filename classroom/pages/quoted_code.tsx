import type { JSX } from "preact";

/** A sentence of ours, whose code stands between backquotes. */
export function QuotedCode({ text }: { text: string }): JSX.Element {
  const pieces = text.split(/`([^`]+)`/);
  return <>{pieces.map((piece, at) => at % 2 ? <code key={at}>{piece}</code> : piece)}</>;
}
