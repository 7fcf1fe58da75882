// A column of marks to paste. A row out of place would give every later pupil another's mark.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { copyText } from "../../theme/clipboard.ts";
import { finalMark } from "../../../marking/marks.ts";
import { words } from "../../../marking/reports/words.ts";
import { numberText } from "../../../marking/sheets/csv.ts";
import type { CurrentMarking } from "../current_marking.ts";
import { Action } from "../paper.tsx";
import { SheetInput } from "./sheet_input.tsx";
import { WORDS } from "./words.ts";

export function Markbook({ current }: { current: CurrentMarking }): JSX.Element {
  const { language, record, results: { results, scheme, isComplete } } = current;
  const text = WORDS[language];
  const [blank, setBlank] = useState(""), [copied, setCopied] = useState<string>();
  const isListed = ({ pupil }: typeof results[number]) => !record.classList || !pupil.isUnmatched;
  const rows = results.filter(isListed), others = results.filter((each) => !isListed(each));
  const cells = rows.map((result) =>
    result.mark === undefined ? blank : numberText(finalMark(result), language)
  );
  const column = cells.map((cell) => `${cell}\n`).join("");
  async function copy(): Promise<void> {
    if (await copyText(column)) setCopied(column);
  }
  return (
    <section class="slip">
      <h2>{text.markbook}</h2>
      {record.classList
        ? <p>{text.inListOrder}</p>
        : <SheetInput current={current} kind="classList" label={text.noList} />}
      {others.length > 0 && (
        <p class="heed">{text.notListed(others.map(({ name }) => name).join(", "))}</p>
      )}
      <p>
        <label class="row">
          {text.blank}
          <input
            name="blank"
            size={5}
            maxLength={10}
            placeholder={text.nothing}
            value={blank}
            onInput={(event) => setBlank(event.currentTarget.value.replace(/\s/g, ""))}
          />
        </label>
      </p>
      <div class="row">
        <Action language={language} isPrimary isDisabled={!isComplete || !rows[0]} run={copy}>
          {text.copy}
        </Action>
        <span role="status">{copied === column && text.copied(rows.length, rows[0].name)}</span>
      </div>
      <table class="markbook" aria-label={words[language].markOutOf(`${scheme.scale}`)}>
        <tbody>
          {rows.map(({ name, pupil, mark, status, unmarked }, index) => (
            <tr key={pupil.key}>
              <th scope="row">
                {name}{" "}
                {mark === undefined && <i class="quiet">{words[language].statuses[status]}</i>}
                {unmarked.length > 0 && <i class="quiet">{words[language].toMark}</i>}
              </th>
              <td>{cells[index]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
