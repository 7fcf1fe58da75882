import type { State } from "../../../games/triple_town/game.ts";
import { mergedInto, neededToMerge, PIECES } from "../../../games/triple_town/pieces.ts";
import { FRAME_MS } from "../../app.ts";
import { CONFETTI_MS, drawConfetti } from "../../art/scenery.ts";
import { formatDuration, formatNumber } from "../../locales/format.ts";
import { shellText } from "../../locales/shell.ts";
import { townText } from "../../locales/triple_town.ts";
import type { Canvas } from "../../terminal/canvas.ts";
import { ACCENT, PLAIN, THEME } from "../../widgets/theme.ts";
import { drawBars, drawStatus, type Figure, roomOf } from "../bars.ts";
import { isNarrow } from "../frame.ts";
import { isPaused, untilNextSecond } from "../play.ts";
import { ageOf } from "../shared_options.ts";
import { helperButtons, speedName } from "../watching.ts";
import { drawBoard, FLOAT_MS, previewOf } from "./board_view.ts";
import { type Layout, layOut } from "./layout.ts";
import { bestScore, drawSide } from "./side_view.ts";
import { drawCountry, drawGround, pieceOf } from "./tiles.ts";
import { BOT_SPEED, isCell, type Town } from "./ui.ts";

export function wake(app: Town): number | undefined {
  const { game, state } = app.run;
  if (ageOf(app, app.ui.movedAt) < (game.isOver(state) ? CONFETTI_MS : FLOAT_MS)) return FRAME_MS;
  const { botDue } = app.ui;
  return botDue === undefined || isPaused(app) ? untilNextSecond(app) : botDue - app.now;
}

export function view(app: Town, canvas: Canvas): void {
  const { language, run: { game, state, settings: { size }, elapsedMs, assisted }, ui } = app;
  const text = townText[language];
  const shell = shellText[language];
  const room = roomOf(canvas);
  // A narrow screen has no panel for it.
  const best: Figure[] = isNarrow(canvas)
    ? [[text.best, formatNumber(bestScore(app), language)]]
    : [];
  drawBars(app, canvas, [
    [text.score, formatNumber(state.score, language)],
    [text.turn, String(state.turns)],
    [shell.time, formatDuration(elapsedMs)],
    [assisted ? shell.assisted : "", ""],
    ...best,
  ], helperButtons(language, text.robot, ui.botDue !== undefined));
  const layout = layOut(canvas, size);
  const preview = previewOf(app);
  drawCountry(canvas, room);
  drawFence(canvas, layout, size, room.y);
  drawBoard(app, canvas, layout, preview);
  drawSide(app, canvas, layout);
  if (app.newScore && game.isOver(state)) {
    drawConfetti(canvas, layout.board, ageOf(app, ui.movedAt));
  }

  const style = ui.refusal
    ? { colour: THEME.bad, bold: true }
    : ui.hint || preview?.points
    ? ACCENT
    : PLAIN;
  drawStatus(canvas, game.isOver(state) ? "" : status(app, preview), style);
}

function drawFence(canvas: Canvas, layout: Layout, size: number, highestRow: number): void {
  const [first, past] = [layout.tile(0, 0), layout.tile(size, size)];
  const top = Math.max(highestRow * 2, first.y - 1);
  drawGround(canvas, {
    x: first.x - 1,
    y: top,
    width: past.x - first.x + 2,
    height: past.y + 1 - top,
  }, 0x875f00);
}

function status(app: Town, preview: State["turn"]): string {
  const { language, run: { state }, ui: { refusal, hint, botDue, cursor: [row, column] } } = app;
  const text = townText[language];
  const nameOf = (symbol: string): string => text.pieces[pieceOf(symbol)!] ?? symbol;
  if (refusal) return text.refusals[refusal];
  if (botDue !== undefined) return text.watching(speedName(app, BOT_SPEED));
  if (hint) {
    return hint === "swap"
      ? text.hintSwap
      : isCell(hint)
      ? text.hintPlace
      : text.hintBuy(text.pieces[hint.buy]);
  }

  const here = state.board[row][column];
  const held = PIECES[state.hand[0]];
  const left = preview?.placed[row][column];
  if (here === "#") return text.onBasket;
  if (preview?.points) {
    const made = left === held || left === "." ? PIECES.basilica : left!;
    return text.willGive(nameOf(made), formatNumber(preview.points, language));
  }
  if (left === "." && here !== ".") return text.willRemove(nameOf(here));
  if (left && left !== "." && left !== held) return text.willBecome(nameOf(left));
  const subject = here === "." ? held : here;
  const needed = neededToMerge(subject);
  return needed === Infinity
    ? nameOf(subject)
    : text.recipe(needed, nameOf(subject), nameOf(mergedInto(subject)));
}
