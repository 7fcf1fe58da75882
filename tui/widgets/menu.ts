import type { App } from "../app.ts";
import { digitOf, type Event, keyOf, targetNumber } from "../events.ts";
import type { Canvas, Rect } from "../terminal/canvas.ts";
import { textWidth } from "../terminal/glyphs.ts";
import { fit } from "./text.ts";
import { FAINT, FOCUSED, PLAIN } from "./theme.ts";

export interface Item {
  readonly label: string;
  /** Shown on the right of the label. */
  readonly detail?: string;
  /** What an option is set to, without the arrows of its detail. */
  readonly value?: string;
  /** Letters that choose it at once. */
  readonly keys?: readonly string[];
  choose(app: App): App;
  /** What the left and right arrows do, on an item that holds a value. */
  adjust?(app: App, step: number): App;
}

const STEPS: Readonly<Record<string, number>> = {
  up: -1,
  left: -1,
  "shift+tab": -1,
  wheelup: -1,
  down: 1,
  right: 1,
  tab: 1,
  wheeldown: 1,
};

/** Moves the focus or chooses an item. `refocus` gives the app with the focus elsewhere. */
export function updateMenu(
  app: App,
  event: Event,
  items: readonly Item[],
  focus: number,
  refocus: (focus: number) => App,
): App {
  const lessened = targetNumber(event, "less");
  const pointed = targetNumber(event, "item") ?? lessened;
  if (pointed !== undefined && event.type === "move") return refocus(pointed);
  if (pointed !== undefined && event.type === "press") {
    const item = items[pointed];
    if (lessened !== undefined && item.adjust) return item.adjust(refocus(pointed), -1);
    return item.choose(refocus(pointed));
  }

  const key = keyOf(event);
  if (key === undefined) return app;
  const item = items[focus];
  if (key === "enter" || key === " ") return item.choose(app);
  if (item.adjust && (key === "left" || key === "right")) return item.adjust(app, STEPS[key]);
  if (key in STEPS) return refocus((focus + STEPS[key] + items.length) % items.length);
  const shortcut = String(digitOf(event) ?? key);
  return items.find(({ keys }) => keys?.includes(shortcut))?.choose(app) ?? app;
}

export function itemWidth({ label, detail }: Item): number {
  return textWidth(label) + (detail ? textWidth(detail) + 3 : 0) + 4;
}

/** A detail that has no room beside its label goes under it. */
function rowsOf({ label, detail = "" }: Item, width: number): number {
  return detail.trim() && textWidth(label + detail.trim()) + 4 > width ? 2 : 1;
}

export function menuHeight(items: readonly Item[], width: number): number {
  return items.reduce((sum, item) => sum + rowsOf(item, width), 0);
}

function nameOf({ label, detail = "", value }: Item): string {
  return detail.trim() && !value ? `${label} (${detail.trim()})` : label;
}

/** One item under another. The focus shows by an arrow as well as by colour. */
export function drawMenu(canvas: Canvas, rect: Rect, items: readonly Item[], focus: number): void {
  let y = rect.y;
  items.forEach((item, index) => {
    const isFocused = index === focus, style = isFocused ? FOCUSED : PLAIN;
    const height = rowsOf(item, rect.width), last = y + height - 1;
    const detail = `${item.detail?.trim() ?? ""} `, x = rect.x + rect.width - textWidth(detail);
    canvas.text(rect.x, last, " ".repeat(rect.width), style);
    canvas.text(rect.x, y, fit(`${isFocused ? "▸" : " "} ${item.label}`, rect.width), style);
    canvas.text(x, last, detail, isFocused || item.adjust ? style : FAINT);
    canvas.area({ ...rect, y, height }, `item:${index}`, nameOf(item), item.value);
    if (item.adjust) canvas.area({ x: x - 1, y: last, width: 3, height: 1 }, `less:${index}`);
    y += height;
  });
}
