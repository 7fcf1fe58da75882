import type { JSX } from "preact";

export const CODE = "white-space:pre-wrap;overflow-wrap:anywhere;background:none;padding:0";

/** A sentence whose code stands between backquotes. */
export function Sentence({ text }: { text: string }): JSX.Element {
  const pieces = text.split(/`([^`]+)`/);
  return (
    <>{pieces.map((piece, at) => at % 2 ? <code key={at} style={CODE}>{piece}</code> : piece)}</>
  );
}
