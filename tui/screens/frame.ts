// Draws the stack of screens, with what goes over all of them.
import type { App } from "../app.ts";
import { shellText } from "../locales/shell.ts";
import type { Canvas } from "../terminal/canvas.ts";
import { wrap } from "../widgets/text.ts";
import { ACCENT, FOCUSED, PLAIN, THEME } from "../widgets/theme.ts";

export const MIN_COLUMNS = 80;
export const MIN_ROWS = 24;
const MAX_NOTICES = 2;

export function fits(canvas: Canvas): boolean {
  return canvas.width >= MIN_COLUMNS && canvas.height >= MIN_ROWS;
}

export function drawApp(app: App, canvas: Canvas): void {
  if (!fits(canvas)) return drawTooSmall(app, canvas);
  for (const screen of app.stack) screen.view(app, canvas);

  const notices = app.notices.slice(0, MAX_NOTICES).map((notice) => notice[app.language]);
  const hidden = app.notices.length - notices.length;
  if (hidden > 0) notices.push(shellText[app.language].moreProblems(hidden));
  notices.flatMap((notice) => wrap(notice, canvas.width - 2)).slice(0, 6).forEach((line, index) => {
    canvas.text(0, 1 + index, " ".repeat(canvas.width), FOCUSED);
    canvas.centred(canvas.bounds, 1 + index, line, FOCUSED);
  });
}

function drawTooSmall(app: App, canvas: Canvas): void {
  const text = shellText[app.language];
  const title = wrap(text.tooSmall, canvas.width);
  const advice = text.enlarge(`${canvas.width}×${canvas.height}`, `${MIN_COLUMNS}×${MIN_ROWS}`);
  const lines = [...title, ...wrap(advice, canvas.width)];
  const top = Math.max(0, (canvas.height - lines.length) >> 1);
  canvas.fill(canvas.bounds, THEME.panel);
  lines.forEach((line, index) =>
    canvas.centred(canvas.bounds, top + index, line, index < title.length ? ACCENT : PLAIN)
  );
}
