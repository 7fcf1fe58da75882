import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../../games/language.ts";
import { knownPupils, MAX_NAME_LENGTH, tidyName } from "../keeping/pupils.ts";
import { words } from "../words.ts";

interface Props {
  readonly language: Language;
  onName(name: string): void;
  onDecline?(): void;
}

export function NameForm({ language, onName, onDecline }: Props): JSX.Element {
  const text = words[language], [typed, setTyped] = useState("");
  const known = knownPupils().filter((name) => name.toLowerCase().includes(typed.toLowerCase()));
  // Enter clicks this button too, even on a host that forbids sending forms.
  function submit(event: Event & { currentTarget: HTMLButtonElement }): void {
    event.preventDefault();
    if (event.currentTarget.form!.reportValidity() && tidyName(typed)) onName(tidyName(typed));
  }
  return (
    <form class="who">
      <div class="row">
        <input
          name="pupil"
          required
          autocomplete="off"
          maxLength={MAX_NAME_LENGTH}
          aria-label={text.name}
          placeholder={text.name}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="primary" onClick={submit}>{text.confirm}</button>
      </div>
      <p class="quiet">{text.whyName}</p>
      {known.length > 0 && (
        <div class="row">
          <span class="quiet">{text.alreadyHere}</span>
          {known.slice(0, 6).map((name) => (
            <button
              type="button"
              key={name}
              onClick={() => onName(name)}
            >
              {name}
            </button>
          ))}
        </div>
      )}
      {onDecline && <button type="button" class="plain" onClick={onDecline}>{text.notNow}</button>}
    </form>
  );
}
