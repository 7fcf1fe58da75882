import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  readonly why: string;
  /** One field for each. */
  readonly labels: readonly string[];
  readonly action: string;
  /** Gives the reason if it refuses. */
  onSubmit(typed: string[]): string | void;
  readonly children?: ComponentChildren;
}

/** Its fields are not of type "password", which a browser would offer to fill in for the next pupil. */
export function SecretForm({ why, labels, action, onSubmit, children }: Props): JSX.Element {
  const form = useRef<HTMLFormElement>(null), [refusal, setRefusal] = useState<string>();
  const fields = (): HTMLInputElement[] => [...form.current!.querySelectorAll("input")];
  useLayoutEffect(() => fields()[0].focus(), []);
  // Enter clicks this button too, even on a host that forbids sending forms.
  function submit(event: Event): void {
    event.preventDefault();
    const empty = fields().find(({ value }) => value === "");
    if (empty) return empty.focus();
    const typed = fields().map(({ value }) => value);
    form.current!.reset();
    fields()[0].focus();
    setRefusal(onSubmit(typed) ?? undefined);
  }
  return (
    <form ref={form} class="secret">
      <p>{why}</p>
      {labels.map((label) => (
        <label key={label}>
          {label}
          <input autocomplete="off" autocapitalize="off" spellcheck={false} />
        </label>
      ))}
      <p role="alert">{refusal}</p>
      <div class="row">
        <button type="submit" class="primary" onClick={submit}>{action}</button>
        {children}
      </div>
    </form>
  );
}
