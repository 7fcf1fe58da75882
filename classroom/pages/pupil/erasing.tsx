// The one way in which work goes for good.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../games/language.ts";
import { Dialog } from "../theme/mod.tsx";
import { announce } from "./keeping/changes.ts";
import { erase } from "./keeping/storage.ts";
import { words } from "./words.ts";

interface Props {
  readonly storageKey: string;
  readonly language: Language;
  readonly label: string;
  /** Says whose work, and on which lesson. */
  readonly what: string;
  onErased(): void;
}

export function EraseButton({ storageKey, language, label, what, onErased }: Props): JSX.Element {
  const text = words[language], [isAsking, setAsking] = useState(false);
  function confirm(): void {
    erase(storageKey);
    announce();
    onErased();
  }
  return (
    <>
      <button type="button" class="plain erase" onClick={() => setAsking(true)}>{label}</button>
      {isAsking && (
        <Dialog title={text.eraseTitle} onClose={() => setAsking(false)}>
          <p>{text.eraseWhy(what)}</p>
          <div class="row">
            <button type="button" onClick={() => setAsking(false)}>{text.cancel}</button>
            <button type="button" class="erase" onClick={confirm}>{text.eraseForGood}</button>
          </div>
        </Dialog>
      )}
    </>
  );
}
