import { advance, redo, undo } from "../../../games/playthrough.ts";
import type { Cell } from "../../../games/triple_town/board.ts";
import { chooseMove } from "../../../games/triple_town/bot/bot.ts";
import { type Move, SHOP } from "../../../games/triple_town/game.ts";
import { type App, perform } from "../../app.ts";
import { digitOf, type Event, keyOf, targetNumber } from "../../events.ts";
import { townText } from "../../locales/triple_town.ts";
import { storeScore } from "../persistence.ts";
import { changeSpeed, millisecondsAMove } from "../watching.ts";
import { showEnding } from "./dialogs.ts";
import { BOT_SPEED, categoryOf, isCell, type Town } from "./ui.ts";

const ARROWS: Readonly<Record<string, Cell>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

export function update(app: Town, event: Event): App | undefined {
  const { cursor, botDue } = app.ui;
  const { size } = app.run.settings;
  if (event.type === "tick") {
    return botDue !== undefined && botDue <= app.now ? letBotPlay(app) : app;
  }

  const pointed = targetNumber(event, "cell");
  if (pointed !== undefined) {
    const cell: Cell = [Math.floor(pointed / size), pointed % size];
    return event.type === "press" ? playAt(app, cell) : pointAt(app, cell);
  }
  const key = keyOf(event) ?? "";
  if (Object.hasOwn(ARROWS, key)) {
    const [down, right] = ARROWS[key];
    return pointAt(app, [(cursor[0] + down + size) % size, (cursor[1] + right + size) % size]);
  }
  const item = SHOP[(digitOf(event) ?? 0) - 1];
  if (item) return make(app, { buy: item.piece });
  switch (key) {
    case "enter":
    case " ":
      return playAt(app, cursor);
    case townText[app.language].basketKey:
    case "tab":
      return make(app, "swap");
    case "u":
    case "ctrl+z":
    case "backspace":
      return { ...app, run: undo(app.run), ui: { cursor } };
    case "r":
    case "ctrl+y":
      return app.run.undone.length > 0 ? moved(app, redo(app.run)) : app;
    case "h":
      return giveHint(assisted(app));
    case "s":
      return botDue === undefined
        ? { ...assisted(app), ui: { cursor, botDue: app.now } }
        : { ...app, ui: { cursor } };
    case "+":
    case "=":
      return botDue === undefined ? app : changeSpeed(app, BOT_SPEED, 1);
    case "-":
      return botDue === undefined ? app : changeSpeed(app, BOT_SPEED, -1);
    case "escape":
      return botDue === undefined ? undefined : { ...app, ui: { cursor } };
  }
}

function assisted(app: Town): Town {
  return { ...app, run: { ...app.run, assisted: true } };
}

function pointAt(app: Town, cursor: Cell): Town {
  const { movedAt, botDue, cursor: before } = app.ui;
  return String(cursor) === String(before) ? app : { ...app, ui: { cursor, movedAt, botDue } };
}

function playAt(app: Town, cell: Cell): Town {
  return make(pointAt(app, cell), cell[0] + cell[1] === 0 ? "swap" : cell);
}

function make(app: Town, move: Move): Town {
  const refusal = app.run.game.refusal!(app.run.state, move);
  return refusal
    ? { ...app, ui: { cursor: app.ui.cursor, refusal } }
    : moved(app, advance(app.run, move));
}

function moved(app: Town, run: Town["run"]): Town {
  const next = { ...app, run, ui: { cursor: app.ui.cursor, movedAt: app.now } };
  if (!run.game.isOver(run.state)) return next;
  const { settings, assisted, state: { score: points } } = run;
  return perform(
    showEnding(next),
    storeScore({ category: categoryOf(settings), assisted, points }),
  );
}

/** The bot is handed only what the player sees: never the seed. */
function botMove({ run: { state: { board, hand, basket, purse, stock } } }: Town): Move {
  return chooseMove({ board, hand, basket, purse, stock });
}

function giveHint(app: Town): Town {
  const hint = botMove(app);
  return {
    ...app,
    ui: { hint, cursor: isCell(hint) ? hint : hint === "swap" ? [0, 0] : app.ui.cursor },
  };
}

function letBotPlay(app: Town): Town {
  const move = botMove(app);
  const next = make(isCell(move) ? pointAt(app, move) : app, move);
  if (next.ui.refusal || next.run.game.isOver(next.run.state)) return next;
  return { ...next, ui: { ...next.ui, botDue: app.now + millisecondsAMove(app, BOT_SPEED) } };
}
