// One thing that only the teacher can settle, and the controls that several of them share.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type Person, withAnswer } from "../../../marking/collecting/owners.ts";
import type { Result } from "../../../marking/marks.ts";
import type { Note } from "../../../marking/note.ts";
import { ownerOf, withNote } from "../../../marking/record/corrections.ts";
import type { Html } from "../../../marking/reports/html.ts";
import { numberText } from "../../../marking/sheets/csv.ts";
import { typedNumber } from "../by_hand/number_input.tsx";
import { WORDS as handWords } from "../by_hand/words.ts";
import { Report } from "../class/report.tsx";
import type { Desk } from "../desk.ts";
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

export function assign({ change }: Desk, ids: readonly string[], keys: readonly string[]): void {
  change((record) => ({
    ...record,
    owners: ids.reduce((owners, id) => withAnswer(owners, id, [...new Set(keys)]), record.owners),
  }));
}

/** All that any of them handed in, alone or with others, becomes the work of them all. */
export function pairUp(desk: Desk, keys: readonly string[]): void {
  const { pupils } = desk.results.matching;
  const ids = pupils.filter(({ key }) => keys.includes(key)).flatMap(({ own }) => own);
  const authors = pupils.filter(({ own }) => own.some((id) => ids.includes(id)));
  // In a group's work, Moodle's names are what is answered for.
  const claims = Object.entries(desk.record.owners.seen)
    .filter(([, seen]) => authors.some(({ key }) => seen.keys.includes(key))).map(([id]) => id);
  assign(desk, claims, [...authors.map(({ key }) => key), ...keys]);
}

export function annotate(desk: Desk, { pupil }: Result, edit: (note: Note) => Note): void {
  const owner = ownerOf(desk.results.matching.pupils.find(({ key }) => key === pupil.key)!);
  desk.change((record) => {
    const note = record.corrections.find(({ key }) => key === owner.key)?.note ?? {};
    return withNote(record, owner, edit(note));
  });
}

export const submitting = (act: (values: string[]) => void) => (event: Event): void => {
  event.preventDefault();
  act(
    [...new FormData(event.currentTarget as HTMLFormElement).values()].map(String).filter(Boolean),
  );
};

export function PupilSelect(
  { label, pupils, isOptional }: { label: string; pupils: readonly Person[]; isOptional?: boolean },
): JSX.Element {
  return (
    <select name="pupil" aria-label={label} required={!isOptional}>
      <option value="">{label}</option>
      {pupils.map(({ key, name }) => <option key={key} value={key}>{name}</option>)}
    </select>
  );
}

export function MarkForm({ desk, result }: { desk: Desk; result: Result }): JSX.Element {
  const text = words[desk.language], { scale } = desk.record.terms;
  const read = (typed: string) => typedNumber(typed, [0, scale]);
  const refusal = handWords[desk.language].range("0", numberText(scale, desk.language));
  function set([typed]: string[]): void {
    const mark = read(typed);
    if (mark !== undefined) annotate(desk, result, (note) => ({ ...note, mark }));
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
export function Folded({ label, html }: { label: string; html(): Html }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{label}</summary>
      {isOpen && <Report html={html()} />}
    </details>
  );
}
