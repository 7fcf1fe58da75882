// Why a game has stopped, over its last picture.
import type { JSX } from "preact";
import type { Language, Translated } from "../../../../games/language.ts";
import { Sentence } from "../../../feedback/views/sentence.tsx";
import { WORDS } from "../words.ts";

interface Props {
  readonly fault?: Translated;
  readonly language: Language;
  readonly advice?: string;
  onResume(): void;
}

export function Fault({ fault, language, advice, onResume }: Props): JSX.Element {
  return (
    <div role="status">
      {fault && (
        <div class="live-fault" tabIndex={0}>
          <p class="live-cause">
            <Sentence text={fault[language]} />
          </p>
          {advice && <p class="quiet">{advice}</p>}
          <button type="button" onClick={onResume}>{WORDS[language].resume}</button>
        </div>
      )}
    </div>
  );
}
