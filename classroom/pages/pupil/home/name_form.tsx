import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { translated } from "../../../../common/language.ts";
import type { Language } from "../../../../games/language.ts";
import {
  knownPupils,
  MAX_NAME_LENGTH,
  namesakesOf,
  plainName,
  tidyName,
} from "../keeping/pupils.ts";
import { words } from "../words.ts";

const DOUBT = translated({
  question: "Ce navigateur connaît déjà un nom presque identique. Est-ce vous ?",
  yes: (name: string) => `Oui, je suis ${name}`,
  no: (name: string) => `Non, continuer avec « ${name} »`,
}, {
  question: "This browser already knows a name that is almost the same. Is that you?",
  yes: (name) => `Yes, I am ${name}`,
  no: (name) => `No, go on as "${name}"`,
});

interface Props {
  readonly language: Language;
  onName(name: string): void;
  onDecline?(): void;
}

export function NameForm({ language, onName, onDecline }: Props): JSX.Element {
  const text = words[language], [typed, setTyped] = useState("");
  const known = knownPupils().filter((name) => plainName(name).includes(plainName(typed)));
  const name = tidyName(typed), [doubted, doubt] = useState<string>();
  // Enter clicks this button too, even on a host that forbids sending forms.
  function submit(event: Event & { currentTarget: HTMLButtonElement }): void {
    event.preventDefault();
    if (!event.currentTarget.form!.reportValidity() || !name) return;
    if (namesakesOf(name).length > 0) doubt(name);
    else onName(name);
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
      <div role="status">
        {doubted === name && (
          <>
            <p>{DOUBT[language].question}</p>
            <div class="row">
              {namesakesOf(name).map((other) => (
                <button
                  type="button"
                  key={other}
                  onClick={() => onName(other)}
                >
                  {DOUBT[language].yes(other)}
                </button>
              ))}
              <button type="button" onClick={() => onName(name)}>{DOUBT[language].no(name)}</button>
            </div>
          </>
        )}
      </div>
      <p class="quiet">{text.whyName}</p>
      {known.length > 0 && doubted !== name && (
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
