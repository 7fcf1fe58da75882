// One thing that only the teacher can settle, and the controls that several of them share.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Member } from "../../../marking/class/members.ts";
import type { Result } from "../../../marking/marks.ts";
import { withValue } from "../../../marking/record/correcting.ts";
import { type Field, FIELDS } from "../../../marking/record/fields.ts";
import { numberText } from "../../../marking/sheets/csv.ts";
import { typedNumber } from "../by_hand/number_input.tsx";
import { WORDS as handWords } from "../by_hand/words.ts";
import { Report } from "../class/report.tsx";
import type { CurrentMarking } from "../current_marking.ts";
import { words } from "./words.ts";

export interface Decision {
  /** The same at each marking, so that it stays settled. */
  readonly id: string;
  readonly title: string;
  /** The label of the button that leaves things as they are, if that is an answer. */
  readonly leave?: string;
  detail?(): ComponentChildren;
  actions?(): ComponentChildren;
}

export function give(
  { change, results }: CurrentMarking,
  result: Result,
  field: Field,
  value: number,
): void {
  change((record) => withValue(record, results.scheme, result, field, value));
}

export const submitting = (act: (values: string[]) => void) => (event: Event): void => {
  event.preventDefault();
  act(
    [...new FormData(event.currentTarget as HTMLFormElement).values()].map(String).filter(Boolean),
  );
};

export function PupilSelect(
  { label, pupils, isOptional }: { label: string; pupils: readonly Member[]; isOptional?: boolean },
): JSX.Element {
  return (
    <select name="pupil" aria-label={label} required={!isOptional}>
      <option value="">{label}</option>
      {pupils.map(({ key, name }) => <option key={key} value={key}>{name}</option>)}
    </select>
  );
}

export function MarkForm(
  { current, result }: { current: CurrentMarking; result: Result },
): JSX.Element {
  const text = words[current.language], { scale } = current.record.terms;
  const read = (typed: string) => typedNumber(typed, [0, scale]);
  const refusal = handWords[current.language].range("0", numberText(scale, current.language));
  function set([typed]: string[]): void {
    const mark = read(typed);
    if (mark !== undefined) give(current, result, FIELDS.mark, mark);
  }
  const label = `${text.mark} /${scale}`;
  return (
    <form class="row" onSubmit={submitting(set)}>
      <input
        name="mark"
        inputMode="decimal"
        autoComplete="off"
        required
        onInput={({ currentTarget: field }) =>
          field.setCustomValidity(read(field.value) === undefined ? refusal : "")}
        aria-label={label}
        placeholder={label}
      />
      <button type="submit">{text.setMark}</button>
    </form>
  );
}

/** Its content is made only when it is opened. */
export function Folded(
  { label, content }: { label: string; content(): ComponentChildren },
): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{label}</summary>
      {isOpen && <Report>{content()}</Report>}
    </details>
  );
}
