// Draws the stack of screens, with what goes over all of them.
import type { App } from "../app.ts";
import { shellText } from "../locales/shell.ts";
import type { Canvas } from "../terminal/canvas.ts";
import { wrap, wrapEvenly } from "../widgets/text.ts";
import { ACCENT, FOCUSED, PLAIN, THEME } from "../widgets/theme.ts";

/** The smallest grids: one for things side by side, and one for the same things stacked. */
export const WIDE = { columns: 80, rows: 24 }, NARROW = { columns: 44, rows: 30 };
const MAX_NOTICES = 2;

type Size = Pick<Canvas, "width" | "height">;

export function isNarrow({ width }: Size): boolean {
  return width < WIDE.columns;
}

export function fits(size: Size): boolean {
  const { columns, rows } = isNarrow(size) ? NARROW : WIDE;
  return size.width >= columns && size.height >= rows;
}

/** Both smallest grids, for a message. */
export const SMALLEST = [WIDE, NARROW].map(({ columns, rows }) => `${columns}×${rows}`);

export function drawApp(app: App, canvas: Canvas): void {
  if (!fits(canvas)) return drawTooSmall(app, canvas);
  for (const screen of app.stack) screen.view(app, canvas);

  const notices = app.notices.slice(0, MAX_NOTICES).map((notice) => notice[app.language]);
  const hidden = app.notices.length - notices.length;
  if (hidden > 0) notices.push(shellText[app.language].moreProblems(hidden));
  const lines = notices.flatMap((notice) => wrap(notice, canvas.width - 2));
  lines.slice(0, isNarrow(canvas) ? 12 : 6).forEach((line, index) => {
    canvas.text(0, 1 + index, " ".repeat(canvas.width), FOCUSED);
    canvas.centred(canvas.bounds, 1 + index, line, FOCUSED);
  });
}

function drawTooSmall(app: App, canvas: Canvas): void {
  const text = shellText[app.language];
  const title = wrap(text.tooSmall, canvas.width);
  const advice = text.enlarge(`${canvas.width}×${canvas.height}`, SMALLEST);
  const lines = [...title, ...wrapEvenly(advice, canvas.width)];
  const top = Math.max(0, (canvas.height - lines.length) >> 1);
  canvas.fill(canvas.bounds, THEME.panel);
  lines.forEach((line, index) =>
    canvas.centred(canvas.bounds, top + index, line, index < title.length ? ACCENT : PLAIN)
  );
}
