// Pupils against exercises. A row fills in when its work is marked.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { exerciseName } from "../../../project/names.ts";
import type { Language } from "../../../../games/language.ts";
import type { Member } from "../../../marking/class/members.ts";
import type { Result } from "../../../marking/marks.ts";
import { figureOf, legend } from "../../../marking/reports/class_grid.ts";
import { toneOf } from "../../../marking/reports/html.ts";
import { pageWords } from "../../../marking/reports/page_words.ts";
import { counts } from "../../../marking/reports/teach_again.ts";
import { words as reportWords } from "../../../marking/reports/words.ts";
import { numberText } from "../../../marking/sheets/csv.ts";
import type { Desk } from "../desk.ts";
import { words } from "../words.ts";
import { Report } from "./report.tsx";

interface Column {
  readonly title: string;
  readonly isUpright?: boolean;
  cell(result: Result): { text: string; value?: number; tone?: string };
}

function columnsOf({ language, results: { scheme, results } }: Desk): Column[] {
  const text = reportWords[language], number = (value?: number) => numberText(value, language);
  const upright = (name: string, most: number, cell: Column["cell"]): Column => (
    { title: most > 0 ? `${name} /${number(most)}` : name, isUpright: true, cell }
  );
  const docsTotal = scheme.weights.reduce((sum, { docsPoints }) => sum + docsPoints, 0);
  const docs = upright(text.documentation, docsTotal, ({ lines }) => {
    const value = lines.reduce((sum, { docsPoints }) => sum + docsPoints, 0);
    return { text: number(value), value, tone: toneOf(value / docsTotal) };
  });
  const teacher = upright(text.teacherPoints, scheme.teacherShare, ({ teacherPoints: value }) => (
    { text: value ? number(value) : "", value }
  ));
  return [
    {
      title: `${text.mark} /${number(scheme.scale)}`,
      cell: ({ mark, isFixed }) => (
        { text: (number(mark) || "–") + (isFixed ? "*" : ""), value: mark, tone: "mark" }
      ),
    },
    ...scheme.weights.flatMap((weight, index) =>
      !counts(weight) ? [] : upright(
        exerciseName(weight.exercise, language),
        weight.points,
        ({ lines }) => ({ ...figureOf(lines[index], language), value: lines[index].points }),
      )
    ),
    ...docsTotal > 0 ? [docs] : [],
    ...scheme.teacherShare > 0 || results.some((each) => each.teacherPoints) ? [teacher] : [],
  ];
}

interface RowProps {
  readonly pupil: Member & Partial<Pick<Result["pupil"], "partners" | "versions">>;
  readonly cells: readonly ReturnType<Column["cell"]>[];
  /** Said across the columns that have no cell. */
  readonly rest?: string;
  readonly width: number;
  readonly language: Language;
  onOpen(key: string): void;
}

function Row(props: RowProps): JSX.Element {
  const {
    pupil: { key, name, partners = [], versions = [], isUnmatched },
    cells,
    rest,
    width,
    language,
  } = props;
  const text = words[language];
  const aside = [
    partners.length > 0 && text.withPartners(partners.join(", ")),
    isUnmatched && text.offList,
    versions.length > 1 && text.handIns(versions.length),
  ]
    .filter(Boolean).join(" · ");
  return useMemo(() => (
    <tr>
      <th scope="row">
        <button type="button" disabled={cells.length === 0} onClick={() => props.onOpen(key)}>
          {name}
        </button>
        {aside && <small class="quiet">{aside}</small>}
      </th>
      {cells.map(({ text, tone }, index) => <td key={index} class={tone}>{text}</td>)}
      {rest && <td class="blank" colSpan={width - cells.length}>{rest}</td>}
    </tr>
  ), [JSON.stringify([key, name, aside, cells, rest, width])]);
}

export function Table({ desk, onOpen }: { desk: Desk; onOpen(key: string): void }): JSX.Element {
  const { language, results: { results, members } } = desk, text = reportWords[language];
  const [order, setOrder] = useState<{ column: number; sign: number }>();
  const columns = columnsOf(desk), byKey = new Map(results.map((each) => [each.pupil.key, each]));
  const rows = members.map((member) => {
    const result = byKey.get(member.key), pupil = result?.pupil ?? member;
    if (!result) return { pupil, cells: [], rest: words[language].waiting };
    if (result.lines.length > 0) return { pupil, cells: columns.map(({ cell }) => cell(result)) };
    return { pupil, cells: [columns[0].cell(result)], rest: text.statuses[result.status] };
  });
  if (order) {
    const { column, sign } = order;
    const value = ({ cells }: (typeof rows)[number]) => cells[column - 1]?.value ?? sign * 1e9;
    rows.sort((a, b) =>
      sign * (column ? value(a) - value(b) : a.pupil.name.localeCompare(b.pupil.name, language))
    );
  }
  const sortBy = (column: number): void =>
    setOrder(
      order?.column !== column
        ? { column, sign: 1 }
        : order.sign > 0
        ? { column, sign: -1 }
        : undefined,
    );
  return (
    <>
      <div class="class-frame">
        <table class="class-grid" aria-label={pageWords[language].marks}>
          <thead>
            <tr>
              {[{ title: text.pupil, isUpright: false }, ...columns].map((each, column) => (
                <th
                  key={column}
                  scope="col"
                  class={each.isUpright ? "upright" : ""}
                  aria-sort={order?.column !== column
                    ? undefined
                    : order.sign > 0
                    ? "ascending"
                    : "descending"}
                >
                  <button type="button" onClick={() => sortBy(column)}>
                    <span>{each.title.replaceAll("_", "_\u200b")}</span>
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <Row
                key={row.pupil.key}
                {...row}
                width={columns.length}
                language={language}
                onOpen={onOpen}
              />
            ))}
          </tbody>
        </table>
      </div>
      <Report html={legend(language)} />
    </>
  );
}
