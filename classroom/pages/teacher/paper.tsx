// What the tabs that give files share: a button that says why it failed, and printing.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { causeOf } from "../../../common/failure.ts";
import type { Language, Translated } from "../../../games/language.ts";

/** Prints a page that `marking/reports` wrote, and nothing of this one. */
export function printPage(srcdoc: string): void {
  document.querySelector("iframe.printed")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "printed unseen",
    srcdoc,
    tabIndex: -1,
    onload: () => frame.contentWindow!.print(),
  });
  frame.setAttribute("aria-hidden", "true");
  frame.setAttribute("sandbox", "allow-same-origin allow-modals");
  document.body.append(frame);
}

interface ActionProps {
  readonly language: Language;
  readonly isPrimary?: boolean;
  readonly isDisabled?: boolean;
  readonly children: ComponentChildren;
  run(): unknown;
}

export function Action(
  { language, isPrimary, isDisabled, run, children }: ActionProps,
): JSX.Element {
  const [isBusy, setBusy] = useState(false), [failure, setFailure] = useState<Translated>();
  async function start(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setFailure(undefined);
    try {
      await run();
    } catch (error) {
      setFailure(causeOf(error));
    }
    setBusy(false);
  }
  return (
    <>
      <button
        type="button"
        class={isPrimary ? "primary" : ""}
        disabled={isDisabled}
        aria-busy={isBusy}
        onClick={start}
      >
        {children}
      </button>
      {failure && <p class="refusal" role="alert">{failure[language]}</p>}
    </>
  );
}
