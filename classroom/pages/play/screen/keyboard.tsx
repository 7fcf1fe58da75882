// Keys reach a game through a real text field, so that dead keys and phones' keyboards work.
import type { JSX, RefObject } from "preact";
import { useRef } from "preact/hooks";
import type { Input } from "../../../../tui/terminal/input.ts";

/** Tab is left to the browser: it is the way out. */
const NAMED = /^(?:Arrow)?(Up|Down|Left|Right|Enter|Escape|Home|End|PageUp|PageDown|Delete)$/;

interface Props {
  readonly field: RefObject<HTMLInputElement>;
  readonly label: string;
  readonly placeholder: string;
  send(...inputs: Input[]): void;
}

export function Keyboard({ field, label, placeholder, send }: Props): JSX.Element {
  const sent = useRef<string[]>([]);
  const press = (...keys: string[]) => send(...keys.map((key): Input => ({ type: "key", key })));
  function clear(): void {
    if (field.current) field.current.value = ""; // It also loses the focus by being removed.
    sent.current = [];
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, isComposing } = event;
    if (isComposing || altKey) return;
    const name = ctrlKey || metaKey
      ? /^[zy]$/.test(key) && `ctrl+${key}`
      : key === "Backspace" && field.current!.value === ""
      ? "backspace"
      : key.match(NAMED)?.[1].toLowerCase();
    if (!name) return;
    event.preventDefault();
    event.stopPropagation();
    clear();
    press(name);
  }

  /** A phone rewrites the whole word at each letter, so the game is sent the difference. */
  function onInput(event: InputEvent): void {
    const typed = [...field.current!.value], before = sent.current;
    if (event.isComposing && /[\^¨´`~]/.test(typed.at(-1) ?? "")) return;
    let same = 0;
    while (same < before.length && before[same] === typed[same]) same++;
    sent.current = typed;
    press(...before.slice(same).map(() => "backspace"), ...typed.slice(same));
  }

  return (
    <input
      ref={field}
      class="game-keys"
      aria-label={label}
      placeholder={placeholder}
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck={false}
      enterkeyhint="go"
      onKeyDown={onKeyDown}
      onInput={onInput}
      onBlur={clear}
    />
  );
}
