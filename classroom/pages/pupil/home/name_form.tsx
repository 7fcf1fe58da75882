import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../../games/language.ts";
import { knownPupils, MAX_NAME_LENGTH, tidyName } from "../keeping/pupils.ts";
import { words } from "../words.ts";

interface Props {
  readonly language: Language;
  readonly mayDecline?: boolean;
  onName(name: string): void;
}

export function NameForm({ language, mayDecline, onName }: Props): JSX.Element {
  const text = words[language], [typed, setTyped] = useState("");
  const known = knownPupils().filter((name) => name.toLowerCase().includes(typed.toLowerCase()));
  function submit(event: Event): void {
    event.preventDefault();
    if (tidyName(typed)) onName(tidyName(typed));
  }
  return (
    <form class="who" onSubmit={submit}>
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
        <button type="submit" class="primary">{text.confirm}</button>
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
      {mayDecline && (
        <button type="button" class="plain" onClick={() => onName("")}>{text.noName}</button>
      )}
    </form>
  );
}
