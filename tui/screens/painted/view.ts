// A painted game between two bars: its name above, and below what the player can do.
import type { GameCard } from "../../../common/painted_game.ts";
import type { Language } from "../../../games/language.ts";
import { formatNumber } from "../../locales/format.ts";
import { paintedText } from "../../locales/painted.ts";
import { shellText } from "../../locales/shell.ts";
import type { Canvas } from "../../terminal/canvas.ts";
import { type Button, buttonWidth, drawButton, keyButton, rowWidth } from "../../widgets/button.ts";
import { centredLines, fit } from "../../widgets/text.ts";
import { ACCENT, FAINT, PLAIN, STRONG, THEME } from "../../widgets/theme.ts";
import { isNarrow } from "../frame.ts";
import { isPaused } from "../play.ts";
import { drawPicture, PICTURE, placeIn } from "./picture.ts";
import type { PaintedApp } from "./record.ts";
import { pictureTarget } from "./update.ts";

const ARROWS = { left: "←", up: "↑", down: "↓", right: "→" } as const;

const pointsText = (points: number, language: Language): string =>
  paintedText[language].points(
    formatNumber(points, language),
    language === "fr" ? Math.abs(points) >= 2 : points !== 1,
  );

/** In a page they are repeated under the picture, which is how a finger presses keys. */
function buttonsOf({ ui: { match }, language }: PaintedApp): Button[] {
  const text = paintedText[language], { enterKey, playAgain } = shellText[language];
  if (match.isOver) {
    const scores = match.points === undefined ? [] : [keyButton("t", text.scores, "T")];
    return [keyButton("enter", playAgain, enterKey), ...scores];
  }
  return !match.takesKeys ? [] : [
    ...Object.entries(ARROWS).map(([key, label]) => ({ label, target: `key:${key}` })),
    { label: text.space, target: "key: " },
  ];
}

function statusOf(
  { ui: { match, tickedAt }, language, newScore, scores }: PaintedApp,
  { missing }: GameCard,
) {
  const text = paintedText[language], { points } = match;
  if (match.isOver) {
    const rivals = scores.filter(({ category }) =>
      category === scores.find(({ key }) => key === newScore)?.category
    );
    const isRecord = rivals.length > 1 &&
      rivals.every((each) => each.key === newScore || each.points < points!);
    const parts = [
      match.ending ?? text.over,
      points !== undefined && pointsText(points, language),
      isRecord && shellText[language].newRecord,
    ];
    return { line: parts.filter(Boolean).join(" · "), style: ACCENT };
  }
  if (match.printed !== undefined) return { line: `› ${match.printed}`, style: PLAIN };
  if (missing.length > 0) return { line: text.missing(missing.join(", ")), style: FAINT };
  return { line: match.speed && tickedAt === undefined ? text.waits : "", style: ACCENT };
}

export function view(app: PaintedApp, canvas: Canvas, card: GameCard): void {
  const { language } = app, { width, height } = canvas, text = shellText[language];
  const room = { x: 0, y: 1, width, height: height - 2 }, rect = placeIn(room);
  canvas.fill(canvas.bounds, THEME.bar);
  if (isNarrow(canvas)) {
    centredLines(canvas, room, height >> 1, paintedText[language].tooNarrow, PLAIN);
  } else {
    const picture = app.ui.match.picture();
    drawPicture(canvas, rect, picture);
    if (card.missing.length > 0 && picture.texts.length === 0 && !picture.pixels.some(Boolean)) {
      canvas.centred(rect, height >> 1, paintedText[language].nothingYet, FAINT);
    }
    canvas.area(rect, pictureTarget(rect.x, rect.y, rect.width / PICTURE.width));
  }

  const buttons = isPaused(app) ? [] : buttonsOf(app), { line, style } = statusOf(app, card);
  let x = width - Math.max(0, rowWidth(buttons, 1));
  canvas.text(1, height - 1, fit(line, x - 2), style);
  for (const button of buttons) {
    drawButton(canvas, x, height - 1, button);
    x += buttonWidth(button) + 1;
  }

  const menu = keyButton("escape", text.menu, text.escapeKey), right = width - buttonWidth(menu);
  const end = canvas.text(1, 0, fit(card.title[language], right - 2).trimEnd(), STRONG);
  if (card.author) canvas.text(end + 2, 0, fit(card.author, Math.max(0, right - end - 3)), FAINT);
  drawButton(canvas, right, 0, menu);
}
