// The inputs that write in the notes of one pupil, or of several at once.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Pupil } from "../../../marking/pupils.ts";
import { type Field, usedComments, valueFor, withValue } from "../../../marking/record/noting.ts";
import type { Desk } from "../desk.ts";
import { NumberInput, type NumberProps } from "./number_input.tsx";
import { WORDS } from "./words.ts";

const WITH_A_KEY = 5;

interface Target<Value> {
  readonly desk: Desk;
  readonly pupils: readonly Pupil[];
  readonly field: Field<Value>;
  readonly label: string;
}

function valuesOf<Value>({ desk, pupils, field }: Target<Value>): (Value | undefined)[] {
  return pupils.map((pupil) => valueFor(desk.record, desk.results.pupils, pupil, field));
}

function write<Value>({ desk, pupils, field }: Target<Value>, values: (Value | undefined)[]): void {
  desk.change(
    (start) =>
      pupils.reduce(
        (record, pupil, at) => withValue(record, desk.results.pupils, pupil, field, values[at]),
        start,
      ),
    `${field.id} ${pupils.map(({ key }) => key)}`,
  );
}

export function Points(
  props: Target<number> & Pick<NumberProps, "range" | "placeholder" | "after">,
): JSX.Element {
  const { language } = props.desk, values = valuesOf(props);
  const isSame = values.every((value) => value === values[0]);
  return (
    <NumberInput
      {...props}
      language={language}
      name={props.field.id}
      value={isSame ? values[0] : undefined}
      placeholder={isSame ? props.placeholder : WORDS[language].differ}
      onValue={(value) => write(props, values.map(() => value))}
      remember={() => () => write(props, values)}
    />
  );
}

/** For a group it holds the lines that all of them have, and leaves each one's others alone. */
export function Comment(props: Target<string>): JSX.Element {
  const { desk, field, label } = props, text = WORDS[desk.language];
  const all = valuesOf(props).map((value) => value?.split("\n") ?? []);
  const common = all[0].filter((line) => all.every((lines) => lines.includes(line)));
  // While the teacher types, a line may pass through one that a pupil already has.
  const [draft, setDraft] = useState<{ text: string; own: string[][]; written: string }>();
  const typed = draft?.written === JSON.stringify(all) ? draft : undefined;
  const own = typed?.own ?? all.map((lines) => lines.filter((line) => !common.includes(line)));
  const value = typed?.text ?? common.join("\n");
  function set(next: string): void {
    const added = next.trim() ? next.split("\n") : [];
    const lines = own.map((kept) => [...added, ...kept.filter((line) => !added.includes(line))]);
    setDraft({ text: next, own, written: JSON.stringify(lines) });
    write(props, lines.map((each) => each.join("\n") || undefined));
  }
  const present = value.split("\n").map((line) => line.trim());
  const offers = usedComments(desk.record, field).filter((line) => !present.includes(line));
  const offer = (line: string, index: number): JSX.Element => (
    <button
      key={line}
      type="button"
      class="reuse"
      onClick={({ currentTarget }) => {
        currentTarget.closest<HTMLElement>(".marked")?.focus({ preventScroll: true });
        set([value.trimEnd(), line].filter(Boolean).join("\n"));
      }}
    >
      {index < WITH_A_KEY && !field.isOwn && <kbd>{index + 1}</kbd>} {line}
    </button>
  );
  return (
    <div class="comment">
      <label>
        {label}
        <textarea
          name={field.id}
          rows={Math.max(2, present.length)}
          maxLength={5000}
          value={value}
          onInput={(event) => set(event.currentTarget.value)}
        />
      </label>
      {own.some((lines) => lines.length > 0) && <small class="quiet">{text.commentsDiffer}</small>}
      {offers.slice(0, WITH_A_KEY).map(offer)}
      {offers.length > WITH_A_KEY && (
        <details>
          <summary>{text.more}</summary>
          {offers.map(offer).slice(WITH_A_KEY)}
        </details>
      )}
    </div>
  );
}
