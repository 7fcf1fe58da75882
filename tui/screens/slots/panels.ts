import type { Language } from "../../../games/language.ts";
import { LINE_NAMES } from "../../../games/slots/console.ts";
import { STAKES } from "../../../games/slots/game.ts";
import { expectedPercent, PAY_TABLES, type Table } from "../../../games/slots/payout.ts";

import { formatNumber } from "../../locales/format.ts";
import { slotsText } from "../../locales/slots.ts";
import type { Canvas, Rect } from "../../terminal/canvas.ts";
import { drawPanel } from "../../widgets/panel.ts";
import { fit } from "../../widgets/text.ts";
import { FAINT, FOCUSED, PLAIN, THEME } from "../../widgets/theme.ts";

export const PAY_TABLE_ROWS = 10;

/** A patterned carpet. */
export function drawCarpet(canvas: Canvas, rect: Rect): void {
  canvas.fill(rect, 0x005f5f);
  if (!canvas.look.colour || canvas.look.ascii) return;
  for (let y = 1; y < rect.height * 2; y += 4) {
    for (let x = y % 8 === 1 ? 1 : 5; x < rect.width; x += 8) {
      canvas.pixel(rect.x + x, rect.y * 2 + y, 0x008787);
    }
  }
}

export function drawPayTable(
  canvas: Canvas,
  rect: Rect,
  table: Table,
  language: Language,
  lit?: number,
): void {
  const text = slotsText[language];
  const inner = drawPanel(canvas, rect, text.tables[table]);
  PAY_TABLES[table].forEach((times, line) => {
    const name = fit(`${line === lit ? "▸" : " "}${LINE_NAMES[line][language]}`, inner.width - 4);
    canvas.text(
      inner.x - 1,
      inner.y + line,
      `${name}${`×${times}`.padStart(5)} `,
      line === lit ? FOCUSED : PLAIN,
    );
  });

  canvas.centred(inner, inner.y + 7, text.expected(expectedPercent(table)), FAINT);
}

/** One bar a spin, the latest on the right. Bars under the starting pot are orange. */
export function drawGraph(
  canvas: Canvas,
  rect: Rect,
  pots: readonly number[],
  language: Language,
): void {
  const inner = drawPanel(canvas, rect, slotsText[language].pot);
  const shown = pots.slice(-inner.width);
  const [lowest, highest] = [Math.min(...shown), Math.max(...shown)];
  const floor = 0.75 * lowest - 1; // So few rows would show no change if the bars began at 0.
  const barWidth = Math.max(1, Math.min(3, Math.floor(inner.width / shown.length)));
  const bottom = (inner.y + inner.height) * 2;
  shown.forEach((pot, index) => {
    const height = Math.ceil((pot - floor) / (highest - floor) * inner.height * 2);
    const colour = pot >= STAKES.pot ? THEME.good : THEME.bad;
    canvas.paint(
      inner.x + index * barWidth,
      bottom - height,
      barWidth - (barWidth > 2 ? 1 : 0),
      height,
      colour,
    );
  });
  const label = ` min ${formatNumber(lowest, language)} · max ${formatNumber(highest, language)} `;
  if (label.length > inner.width) return;
  canvas.text(rect.x + rect.width - 2 - label.length, rect.y + rect.height - 1, label, FAINT);
}
