// Pupils against functions. The class page sorts it with a script, and the teacher's page by props.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Language } from "../../../games/language.ts";
import type { Result } from "../marks.ts";
import type { Cell, Column } from "./columns.ts";
import { breakable } from "./html.tsx";
import { pageWords } from "./page_words.ts";
import { words } from "./words.ts";

export interface Row {
  readonly id: string;
  readonly name: string;
  /** Under the name. */
  readonly aside?: string;
  /** The pupil's sheet. Missing while the work is being marked. */
  readonly page?: string;
  readonly cells: readonly (Cell & { readonly span?: number })[];
}

/** Column 0 is the name. */
export interface Order {
  readonly column: number;
  readonly sign: 1 | -1;
}

export function rowOf(result: Result, columns: readonly Column[], language: Language): Row {
  const across = columns.filter(({ needsWork }) => needsWork);
  const why = { text: words[language].statuses[result.status], look: "blank", span: across.length };
  const cells = columns.flatMap((column) =>
    result.status === "graded" || !column.needsWork
      ? column.cell(result)
      : column === across[0]
      ? why
      : []
  );
  return { id: result.pupil.key, name: result.name, page: result.page, cells };
}

/** Empty cells always come last. */
function sorted(rows: readonly Row[], { column, sign }: Order, language: Language): Row[] {
  const collator = new Intl.Collator(language, { numeric: true });
  function keyOf({ name, cells }: Row): number | string {
    let end = 0;
    const cell = cells.find(({ span = 1 }) => (end += span) >= column)!;
    return column === 0 ? name : cell.value ?? (cell.look === "comment" ? cell.text : "");
  }
  return rows.toSorted((one, other) => {
    const a = keyOf(one), b = keyOf(other);
    if (a === "" || b === "") return Number(a === "") - Number(b === "");
    return sign * (typeof a === "number" ? a - Number(b) : collator.compare(a, String(b)));
  });
}

interface Props {
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  readonly language: Language;
  readonly order?: Order;
  onSort?(column: number): void;
  /** Makes each name a button, in place of a link to the pupil's sheet. */
  onOpen?(id: string): void;
}

/** A large class is drawn again after each pupil's marking, so a row that is the same is kept. */
function RowView({ row, onOpen }: Pick<Props, "onOpen"> & { row: Row }): JSX.Element {
  const { id, name, aside, page, cells } = row;
  return useMemo(() => (
    <tr>
      <th scope="row">
        {onOpen
          ? <button type="button" disabled={!page} onClick={() => onOpen(id)}>{name}</button>
          : <a href={page}>{name}</a>}
        {aside && <small class="quiet">{aside}</small>}
      </th>
      {cells.map(({ text, value, look, tooltip, span }, at) => (
        <td
          key={at}
          class={look}
          title={tooltip}
          colSpan={span}
          data-value={look === "comment" ? undefined : String(value ?? "")}
        >
          {text}
        </td>
      ))}
    </tr>
  ), [JSON.stringify(row)]);
}

export function ClassGrid({ columns, rows, language, order, onSort, onOpen }: Props): JSX.Element {
  const text = words[language], direction = order?.sign === 1 ? "ascending" : "descending";
  return (
    <div class="class-frame">
      <table class="class-grid" aria-label={pageWords[language].marks}>
        <thead>
          <tr>
            {[{ title: text.pupil, look: undefined }, ...columns].map(({ title, look }, at) => (
              <th
                key={at}
                scope="col"
                class={look}
                aria-sort={order?.column === at ? direction : undefined}
              >
                <button type="button" onClick={() => onSort?.(at)}>
                  <span>{breakable(title)}</span>
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(order ? sorted(rows, order, language) : rows).map((row) => (
            <RowView key={row.id} row={row} onOpen={onOpen} />
          ))}
        </tbody>
        <tfoot hidden={columns.every(({ footer }) => !footer)}>
          <tr>
            <th scope="row">{text.success} (%)</th>
            {columns.map(({ footer }, at) => <td key={at}>{footer}</td>)}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

/** It explains the upright columns, so a grid without any needs none. */
export function Legend(
  { columns, language }: Pick<Props, "columns" | "language">,
): JSX.Element | null {
  const { legend, sortHint } = pageWords[language];
  if (!columns.some(({ look }) => look === "upright")) return null;
  const entries = [
    ...(["full", "most", "some", "none"] as const).map((look) => [look, "", legend[look]]),
    ["blank", "·", legend.unwritten],
    ["none", "!", legend.broken],
    ["blank", "?", legend.doubt],
    ["blank", "*", legend.corrected],
  ];
  return (
    <ul class="legend quiet">
      {entries.map(([look, sign, meaning]) => (
        <li key={meaning}>
          <b class={look}>{sign}</b> {meaning}
        </li>
      ))}
      <li class="on-screen">{sortHint}</li>
    </ul>
  );
}
