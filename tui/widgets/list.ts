import { type Event, keyOf, targetNumber } from "../events.ts";
import type { Canvas, Rect } from "../terminal/canvas.ts";
import { fit } from "./text.ts";
import { FAINT, FOCUSED, PLAIN } from "./theme.ts";

export const PAGE_LENGTH = 10;

const STEPS: Readonly<Record<string, number>> = {
  up: -1,
  wheelup: -1,
  down: 1,
  wheeldown: 1,
  pageup: -PAGE_LENGTH,
  pagedown: PAGE_LENGTH,
  home: -Infinity,
  end: Infinity,
};

/** The row selected after an event. */
export function updateList(event: Event, count: number, selected: number): number {
  const pressed = event.type === "press" ? targetNumber(event, "row") : undefined;
  const row = pressed ?? selected + (STEPS[keyOf(event) ?? ""] ?? 0);
  return Math.max(0, Math.min(count - 1, row));
}

/**
 * Shows the page that holds the selected entry, so that a click never moves the entries. Each is
 * as many lines as share the rectangle's height.
 */
export function drawList(
  canvas: Canvas,
  rect: Rect,
  entries: readonly (readonly string[])[],
  selected: number,
  text: { readonly previousPage: string; readonly nextPage: string },
): void {
  const first = selected - selected % PAGE_LENGTH, height = rect.height / PAGE_LENGTH;
  entries.slice(first, first + PAGE_LENGTH).forEach((lines, offset) => {
    const isSelected = first + offset === selected, y = rect.y + offset * height;
    lines.forEach((line, row) => {
      const shown = fit(`${isSelected && row === 0 ? "▸" : " "} ${line}`, rect.width);
      canvas.text(rect.x, y + row, shown, isSelected ? FOCUSED : row === 0 ? PLAIN : FAINT);
    });
    const name = lines.flatMap((line) => line.trim().split(/ {2,}/)).join(" · ");
    canvas.area({ ...rect, y, height }, `row:${first + offset}`, name);
  });
  if (entries.length <= PAGE_LENGTH) return;
  const bottom = { ...rect, y: rect.y + rect.height, height: 1, width: rect.width >> 1 };
  canvas.centred(rect, bottom.y, `▲  ${selected + 1}/${entries.length}  ▼`, FAINT);
  canvas.area(bottom, "key:pageup", text.previousPage);
  canvas.area({ ...bottom, x: rect.x + bottom.width }, "key:pagedown", text.nextPage);
}
