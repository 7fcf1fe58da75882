import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Language } from "../../../../games/language.ts";
import { numberText } from "../../../marking/sheets/csv.ts";
import { WORDS } from "./words.ts";

export interface NumberProps {
  readonly language: Language;
  readonly label: string;
  readonly name: string;
  readonly value?: number;
  readonly range: readonly [least: number, most: number];
  readonly placeholder?: string;
  readonly after?: string;
  readonly isRequired?: boolean;
  readonly isLabelUnseen?: boolean;
  onValue(value: number | undefined): void;
  /** Called as typing starts. Gives what puts things back as they were then. */
  remember?(): () => void;
}

const NUMBER = /^[+-]?(?:\d+(?:\.\d{0,2})?|\.\d{1,2})$/;

/** With a comma or a point, whatever the browser's language. Undefined if it is no number in the range. */
export function typedNumber(text: string, [least, most]: NumberProps["range"]): number | undefined {
  const plain = text.trim().replace(",", ".").replace(/^[−–]/, "-"), number = Number(plain);
  return NUMBER.test(plain) && number >= least && number <= most ? number : undefined;
}

/** It counts as it is typed. A refused "25" does not leave its "2" behind. */
export function NumberInput(props: NumberProps): JSX.Element {
  const { language, value, range: [least, most], onValue } = props;
  const [draft, setDraft] = useState<{ text: string; isWrong: boolean; value?: number }>();
  const start = useRef<{ value?: number; restore(): void }>(), id = useId();
  // An undo changes the value under the draft.
  const typed = draft?.value === value ? draft : undefined;
  function type(text: string): void {
    if (!typed || !start.current) {
      start.current = { value, restore: props.remember?.() ?? (() => onValue(value)) };
    }
    const number = typedNumber(text, props.range);
    const isRight = text.trim() === "" ? !props.isRequired : number !== undefined;
    if (isRight) onValue(number);
    else if (value !== start.current.value) start.current.restore();
    setDraft({ text, isWrong: !isRight, value: isRight ? number : start.current.value });
  }
  return (
    <div class="number">
      <label>
        <span class={props.isLabelUnseen ? "unseen" : ""}>{props.label}</span>
        <input
          name={props.name}
          inputMode={least < 0 ? "text" : "decimal"}
          autoComplete="off"
          placeholder={props.placeholder}
          value={typed?.text ?? numberText(value, language)}
          aria-invalid={typed?.isWrong}
          aria-describedby={id}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => typed?.isWrong && typed.text || setDraft(undefined)}
        />
        {props.after}
      </label>
      <small id={id} class="refusal" aria-live="polite">
        {typed?.isWrong &&
          WORDS[language].range(numberText(least, language), numberText(most, language))}
      </small>
    </div>
  );
}
