// The inputs that write in the notes of one pupil, or of several at once.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../../marking/marks.ts";
import { withValue } from "../../../marking/record/correcting.ts";
import type { Field } from "../../../marking/record/fields.ts";
import { usedComments, type Value } from "../../../marking/record/notes.ts";
import type { CurrentMarking } from "../current_marking.ts";
import { NumberInput, type NumberProps } from "./number_input.tsx";
import { WORDS } from "./words.ts";

const WITH_A_KEY = 5;

interface Target {
  readonly current: CurrentMarking;
  readonly results: readonly Result[];
  readonly field: Field;
  readonly label: string;
}

/** What counts in their marks. */
function valuesOf<Kind extends Value>({ results, field }: Target): (Kind | undefined)[] {
  return results.map(({ given }) => given[field.id] as Kind | undefined);
}

function write({ current, results, field }: Target, values: readonly (Value | undefined)[]): void {
  current.change(
    (start) =>
      results.reduce(
        (record, result, at) =>
          withValue(record, current.results.scheme, result, field, values[at]),
        start,
      ),
    `${field.id} ${results.map(({ pupil }) => pupil.key)}`,
  );
}

export function Points(
  props: Target & Pick<NumberProps, "range" | "placeholder" | "after">,
): JSX.Element {
  const { language } = props.current, values = valuesOf<number>(props);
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
export function Comment(props: Target): JSX.Element {
  const { current, field, label } = props, text = WORDS[current.language];
  const all = valuesOf<string>(props).map((value) => value?.split("\n") ?? []);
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
  const offers = (current.isProjected ? [] : usedComments(current.record, field)).filter((line) =>
    !present.includes(line)
  );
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
