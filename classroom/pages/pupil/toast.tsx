import type { JSX } from "preact";
import type { Language } from "../../../games/language.ts";
import { words } from "./words.ts";

export interface Message {
  readonly text: string;
  readonly action?: readonly [label: string, act: () => void];
}

interface Props {
  readonly message?: Message;
  readonly language: Language;
  say(message: undefined): void;
}

export function Toast({ message, say, language }: Props): JSX.Element {
  return (
    <div role="status">
      {message && (
        <div class="toast night row">
          <span>{message.text}</span>
          {message.action && (
            <button
              type="button"
              class="primary"
              onClick={() => (say(undefined), message.action![1]())}
            >
              {message.action[0]}
            </button>
          )}
          <button
            type="button"
            class="plain"
            aria-label={words[language].close}
            onClick={() => say(undefined)}
          >
            ✕
          </button>
        </div>
      )}
    </div>
  );
}
