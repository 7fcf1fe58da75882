// The class grid, sorted as the teacher asks. A row fills in when its work is marked.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  ClassGrid,
  Legend,
  type Order,
  type Row,
  rowOf,
} from "../../../marking/reports/class_grid.tsx";
import { columnsOf } from "../../../marking/reports/columns.ts";
import type { CurrentMarking } from "../current_marking.ts";
import { words } from "../words.ts";
import { Report } from "./report.tsx";

export function Table(
  { current, onOpen }: { current: CurrentMarking; onOpen(key: string): void },
): JSX.Element {
  const { language, results: { scheme, results, members } } = current, text = words[language];
  const [order, setOrder] = useState<Order>();
  const columns = columnsOf(scheme, results, language);
  const byKey = new Map(results.map((each) => [each.pupil.key, each]));
  const waiting = [{ text: text.waiting, look: "blank", span: columns.length }];
  const rows = members.map(({ key, name, isUnmatched }): Row => {
    const result = byKey.get(key), { partners = [], versions = [] } = result?.pupil ?? {};
    const aside = [
      partners.length > 0 && text.withPartners(partners.join(", ")),
      isUnmatched && text.offList,
      versions.length > 1 && text.handIns(versions.length),
    ].filter(Boolean).join(" · ");
    return {
      ...result ? rowOf(result, columns, language) : { id: key, name, cells: waiting },
      aside,
    };
  });
  // Up, down, then as in the list again.
  function onSort(column: number): void {
    if (order?.column !== column) setOrder({ column, sign: 1 });
    else setOrder(order.sign > 0 ? { column, sign: -1 } : undefined);
  }
  return (
    <>
      <ClassGrid {...{ columns, rows, language, order, onSort, onOpen }} />
      <Report>
        <Legend columns={columns} language={language} />
      </Report>
    </>
  );
}
