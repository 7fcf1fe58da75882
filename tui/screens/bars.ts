// Around every board: figures above it, then a status line and buttons below.
import type { App } from "../app.ts";
import { shellText } from "../locales/shell.ts";
import type { Canvas, Rect, Style } from "../terminal/canvas.ts";
import { textWidth } from "../terminal/glyphs.ts";
import { type Button, buttonWidth, drawButton, drawButtons, keyButton } from "../widgets/button.ts";
import { centredLines } from "../widgets/text.ts";
import { FAINT, STRONG, THEME } from "../widgets/theme.ts";
import { countAuthors } from "./authors.ts";
import { isNarrow } from "./frame.ts";
import { isPaused } from "./play.ts";

export type Figure = readonly [label: string, value: string];

/** From this width, every game's buttons fit on one row. */
const BUTTONS_WIDTH = 60;

/** The room between the bars. It depends on the screen alone, so the board never jumps. */
export function roomOf(canvas: Canvas): Rect {
  const { width, height } = canvas;
  const y = isNarrow(canvas) ? 2 : 1, buttonRows = width < BUTTONS_WIDTH ? 2 : 1;
  return { x: 0, y, width, height: height - y - buttonRows };
}

/** That room, less the status line. */
export function sceneOf(canvas: Canvas): Rect {
  const room = roomOf(canvas);
  return { ...room, height: room.height - (isNarrow(canvas) ? 2 : 1) };
}

export function drawStatus(canvas: Canvas, text: string, style: Style): void {
  const room = roomOf(canvas), scene = sceneOf(canvas);
  const line = { ...room, y: scene.y + scene.height, height: room.height - scene.height };
  canvas.fill(line, THEME.bar);
  centredLines(canvas, line, line.y, text, style);
}

export function drawBars(
  app: App,
  canvas: Canvas,
  figures: readonly Figure[],
  buttons: readonly Button[],
): void {
  const text = shellText[app.language], room = roomOf(canvas);
  const footerTop = room.y + room.height;
  const footer = { ...room, y: footerTop, height: canvas.height - footerTop };
  canvas.fill({ ...room, y: 0, height: room.y }, THEME.bar);
  canvas.fill(footer, THEME.bar);
  const menu = keyButton("m", text.menu);
  let right = canvas.width - buttonWidth(menu);
  drawButton(canvas, right, 0, menu);
  if (app.authors) {
    const code = keyButton("w", `${text.yourCode} ${countAuthors(app.authors)}`);
    right -= buttonWidth(code) + 1;
    drawButton(canvas, right, 0, code);
  }
  drawFigures(canvas, figures, right - 1, room.y);
  if (!isPaused(app)) {
    drawButtons(canvas, footer, footer.y, [...buttons, keyButton("?", text.help)]);
  }
}

/** The first row ends at `right`. Figures that no row has room for are left out. */
function drawFigures(
  canvas: Canvas,
  figures: readonly Figure[],
  right: number,
  rows: number,
): void {
  let x = 1, y = 0;
  for (const [label, value] of figures) {
    const width = textWidth(`${label} ${value}`.trim());
    if (x + width > (y === 0 ? right : canvas.width)) [x, y] = [1, y + 1];
    if (y >= rows) return;
    x = canvas.text(x, y, label && value ? `${label} ` : label, FAINT);
    x = canvas.text(x, y, value, STRONG) + (isNarrow(canvas) ? 2 : 3);
  }
}
