// The code that a game held before it was pasted over, deleted, or changed in another tab.
import type { JSX } from "preact";
import type { Language } from "../../../../games/language.ts";
import { Dialog } from "../../theme/mod.tsx";
import type { KeptAnswer } from "../keeping/answers.ts";
import { isRefused } from "../keeping/storage.ts";
import { words as lessonWords } from "../lesson/words.ts";
import { words as pageWords } from "../words.ts";
import { words } from "./words.ts";

interface Props {
  readonly versions: readonly KeptAnswer[];
  readonly language: Language;
  onChoose(source: string): void;
  onClose(): void;
}

export function Versions({ versions, language, onChoose, onClose }: Props): JSX.Element {
  const text = lessonWords[language];
  return (
    <Dialog class="replaced versions" title={words[language].versions} onClose={onClose}>
      {versions.map(({ key, time, source }, index) => (
        <details key={key} open={index === 0}>
          <summary>
            {new Date(time).toLocaleString(language, { dateStyle: "long", timeStyle: "medium" })}
            {isRefused(key) && ` · ${text.untilClosed}`}
          </summary>
          <pre class="excerpt" tabIndex={0}>{source}</pre>
          <button type="button" onClick={() => (onChoose(source), onClose())}>
            {text.bringAnswerBack}
          </button>
        </details>
      ))}
      <button type="button" onClick={onClose}>{pageWords[language].close}</button>
    </Dialog>
  );
}
