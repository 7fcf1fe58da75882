import { type Canvas, centreIn, inset, keptIn, type Rect } from "../terminal/canvas.ts";
import type { Colour } from "../terminal/colour.ts";
import { ACCENT, THEME } from "./theme.ts";

export function drawFrame(canvas: Canvas, rect: Rect, colour: Colour = THEME.border): void {
  const { x, y, width, height } = rect;
  const line = "─".repeat(Math.max(0, width - 2));
  canvas.text(x, y, `╭${line}╮`, { colour });
  canvas.text(x, y + height - 1, `╰${line}╯`, { colour });
  for (let row = y + 1; row < y + height - 1; row++) {
    canvas.text(x, row, "│", { colour });
    canvas.text(x + width - 1, row, "│", { colour });
  }
}

/** Draws a framed box, and gives the room inside it. */
export function drawPanel(canvas: Canvas, rect: Rect, title = "", border?: Colour): Rect {
  canvas.fill(rect, THEME.panel);
  drawFrame(canvas, rect, border);
  if (title) canvas.centred(rect, rect.y, ` ${title} `, ACCENT);
  return inset(rect, 2, 1);
}

/** As much of `width` as a modal can have inside it on this screen. */
export function modalWidth(canvas: Canvas, width: number): number {
  return Math.min(width, canvas.width - 4);
}

/** Draws a panel with room for `width` by `height`, over a screen that no longer takes clicks. */
export function drawModal(
  canvas: Canvas,
  title: string,
  width: number,
  height: number,
  within: Rect = canvas.bounds,
): Rect {
  const rect = keptIn(canvas.bounds, centreIn(within, width + 4, height + 2));
  canvas.disableAreas();
  // A column left at the side would show only stray letters of the screen below.
  if (canvas.width - rect.width <= 2) {
    canvas.fill({ ...rect, x: 0, width: canvas.width }, THEME.panel);
  }
  return drawPanel(canvas, rect, title);
}
