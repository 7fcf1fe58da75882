import type { ComponentChildren, JSX } from "preact";

export function Notice(
  { text, children }: { text: string; children?: ComponentChildren },
): JSX.Element {
  return (
    <div class="notice row" role="alert">
      <span>{text}</span>
      {children}
    </div>
  );
}
