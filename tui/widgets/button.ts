import type { Canvas, Rect } from "../terminal/canvas.ts";
import { textWidth } from "../terminal/glyphs.ts";
import { FOCUSED, THEME } from "./theme.ts";

export interface Button {
  readonly label: string;
  readonly target: string;
  /** For the page, where the label needs what is drawn around it. */
  readonly name?: string;
  /** The key that does the same, shown before the label. */
  readonly key?: string;
  readonly focused?: boolean;
}

/** A button that acts exactly as a key does, so the mouse and the keyboard cannot differ. */
export function keyButton(key: string, label: string, shownKey = key.toUpperCase()): Button {
  return { label, key: shownKey, target: `key:${key}` };
}

export function buttonWidth({ key, label }: Button): number {
  return textWidth(key ? `${key} ${label}` : label) + 2;
}

export function drawButton(canvas: Canvas, x: number, y: number, button: Button): void {
  const style = button.focused ? FOCUSED : { colour: THEME.text, background: THEME.button };
  const keyStyle = button.focused ? style : { ...style, colour: THEME.accent, bold: true };
  const [left, right] = canvas.look.colour ? "  " : "[]";
  const name = button.name ?? button.label;
  canvas.area({ x, y, width: buttonWidth(button), height: 1 }, button.target, name);
  x = canvas.text(x, y, left, style);
  if (button.key) x = canvas.text(x, y, `${button.key} `, keyStyle);
  canvas.text(x, y, button.label + right, style);
}

export function rowWidth(buttons: readonly Button[], gap = 2): number {
  return buttons.reduce((sum, button) => sum + buttonWidth(button) + gap, -gap);
}

/** The buttons on as few rows as hold them, about as many on each. */
export function buttonRows(buttons: readonly Button[], width: number): Button[][] {
  for (let count = 1;; count++) {
    const each = Math.ceil(buttons.length / count);
    const rows = Array.from(
      { length: Math.ceil(buttons.length / each) },
      (_, row) => buttons.slice(row * each, (row + 1) * each),
    );
    if (each <= 1 || rows.every((row) => rowWidth(row, 1) <= width)) return rows;
  }
}

/** Draws buttons in the middle of a rectangle's columns, from row `y` down. */
export function drawButtons(
  canvas: Canvas,
  rect: Rect,
  y: number,
  buttons: readonly Button[],
): void {
  buttonRows(buttons, rect.width).forEach((row, offset) => {
    const gap = rowWidth(row) <= rect.width ? 2 : 1;
    let x = rect.x + Math.floor((rect.width - rowWidth(row, gap)) / 2);
    for (const button of row) {
      drawButton(canvas, x, y + offset, button);
      x += buttonWidth(button) + gap;
    }
  });
}
