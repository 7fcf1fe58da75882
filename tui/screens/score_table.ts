import type { Language } from "../../games/language.ts";
import { type App, close, type Screen } from "../app.ts";
import { formatDate, formatNumber } from "../locales/format.ts";
import { shellText } from "../locales/shell.ts";
import { ranking, type Score, TABLE_LENGTH } from "../storage/scores.ts";
import type { Canvas, Rect } from "../terminal/canvas.ts";
import { dialog } from "../widgets/dialog.ts";
import { fit } from "../widgets/text.ts";
import { FAINT, FOCUSED, PLAIN } from "../widgets/theme.ts";

/** One score a row, under its player's name or else its date. The newest score is lit. */
export function drawScoreTable(
  app: App,
  canvas: Canvas,
  rect: Rect,
  scores: readonly Score[],
): void {
  for (let rank = 0; rank < Math.min(TABLE_LENGTH, rect.height); rank++) {
    const score: Score | undefined = scores[rank];
    const points = score ? formatNumber(score.points, app.language) : "";
    const owner = score ? score.name ?? formatDate(score.date, app.language).slice(0, 10) : "·";
    const line = `${
      fit(`${String(rank + 1).padStart(2)} ${owner}`, rect.width - points.length - 1)
    } ${points}`;
    canvas.text(
      rect.x,
      rect.y + rank,
      line,
      !score ? FAINT : score.key === app.newScore ? FOCUSED : PLAIN,
    );
  }
}

export function scoreDialog(
  category: string,
  title: (language: Language) => string,
  assisted = false,
): Screen {
  return dialog((app) => ({
    title: title(app.language),
    body: {
      width: 30,
      height: () => TABLE_LENGTH,
      draw: (canvas, rect) =>
        drawScoreTable(app, canvas, rect, ranking(app.scores, category, assisted)),
    },
    items: [{ label: shellText[app.language].ok, choose: close }],
    asButtons: true,
  }));
}
