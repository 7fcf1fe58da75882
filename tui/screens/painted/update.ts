// Turns clicks, keys and time into the moves of a painted game.
import type { PaintedMove } from "../../../common/painted_game.ts";
import { advance } from "../../../games/playthrough.ts";
import { type App, open, perform } from "../../app.ts";
import { type Event, keyOf } from "../../events.ts";
import { shellText } from "../../locales/shell.ts";
import { storeScore } from "../persistence.ts";
import { isPaused, startGame } from "../play.ts";
import { scoreDialog } from "../score_table.ts";
import { END, type PaintedApp } from "./record.ts";

/** After a longer wait, such as in a hidden tab, the game goes on from where it was. */
const MOST_LATE_MS = 500;

const KEYS = /^(?:left|right|up|down|enter|backspace|.)$/u;

/** A click is told where the picture stands, which only the view knows. */
export const pictureTarget = (x: number, y: number, scale: number): string =>
  `picture:${x}:${y}:${scale}`;

function played(app: PaintedApp, move: PaintedMove): PaintedApp {
  const { match } = app.ui;
  match.play([move]);
  const run = advance(app.run, move), { points } = match;
  if (!match.isOver) return { ...app, run };
  const ended = { ...app, run: advance(run, END) };
  return points === undefined ? ended : perform(
    ended,
    storeScore({
      category: run.settings.code,
      assisted: false,
      points,
      elapsedMs: Math.round(run.elapsedMs),
    }),
  );
}

function ticked(app: PaintedApp): PaintedApp {
  const { match: { speed }, tickedAt } = app.ui, { elapsedMs } = app.run;
  if (!speed || tickedAt === undefined) return app;
  const period = 1000 / speed, from = Math.max(tickedAt, elapsedMs - period - MOST_LATE_MS);
  const due = Math.floor((elapsedMs - from) / period);
  return due < 1 ? app : played({ ...app, ui: { ...app.ui, tickedAt: from + due * period } }, due);
}

export function untilNextTick(app: PaintedApp): number | undefined {
  const { match: { speed, isOver }, tickedAt } = app.ui;
  if (!speed || isOver || tickedAt === undefined || isPaused(app)) return undefined;
  return Math.ceil(tickedAt + 1000 / speed - app.run.elapsedMs);
}

function afterTheEnd(app: PaintedApp, event: Event): App | undefined {
  const key = keyOf(event), { settings } = app.run;
  if (key === "enter") return startGame(app, settings);
  // The keys that were being pressed as the game ended must open nothing.
  if (key !== "t") return key && key !== "escape" ? app : undefined;
  return open(app, scoreDialog(settings.code, (language) => shellText[language].bestScores));
}

export function update(app: PaintedApp, event: Event): App | undefined {
  const { match, tickedAt = app.run.elapsedMs } = app.ui, key = keyOf(event);
  if (match.isOver) return afterTheEnd(app, event);
  if (event.type === "tick") return ticked(app);
  const running = { ...app, ui: { match, tickedAt } };
  if (event.type === "press" && event.target?.startsWith("picture:")) {
    const [left, top, scale] = event.target.split(":").slice(1).map(Number);
    const pixel = [
      Math.floor((event.x - left) / scale),
      2 * Math.floor((event.y - top) / scale),
    ] as const;
    return match.takesClicks ? played(running, pixel) : running;
  }
  if (!key || !KEYS.test(key)) return undefined;
  if (match.takesKeys) return played(running, key === " " ? "space" : key);
  return /^[mq?]$/.test(key) ? undefined : running;
}
