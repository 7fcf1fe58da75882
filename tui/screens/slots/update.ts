import { STAKES } from "../../../games/slots/game.ts";
import { numberProblem } from "../../../games/world.ts";
import type { App } from "../../app.ts";
import { digitOf, type Event, keyOf } from "../../events.ts";
import { slotsText } from "../../locales/slots.ts";
import { play, showEnding } from "./ending.ts";
import { type Gambling, isSpinning } from "./ui.ts";

const MAX_DIGITS = 12;

export function update(app: Gambling, event: Event): App | undefined {
  const { game, state } = app.run;
  const key = keyOf(event);
  if (game.isOver(state)) {
    // The last spin is seen to its end, unless the player is in a hurry.
    const isWaiting = isSpinning(app) && key === undefined && event.type !== "press";
    return isWaiting ? app : showEnding({ ...app, ui: { ...app.ui, pulledAt: undefined } });
  }

  const { bet, isTyping } = app.ui;
  const text = slotsText[app.language];
  const typed = (bet: string): App => ({
    ...app,
    ui: { bet: bet.slice(0, MAX_DIGITS), isTyping: true, pulledAt: app.ui.pulledAt },
  });
  // A mistyped bet such as "1e2" or "20t" must be refused, and not set off the keys for E or T.
  const isShortcut = "clicked" in event ||
    (!isTyping && [text.allInKey, text.cashOutKey, ..."+mqw?"].includes(key!));
  if (key?.length === 1 && key !== " " && !isShortcut) {
    // On AZERTY the key for 6 is also the minus sign: it is a digit only after another digit.
    const digit = key === "-" && !isTyping ? undefined : digitOf(event);
    return typed((isTyping ? bet : "") + (digit ?? key));
  }
  switch (key) {
    case "backspace":
      return typed(bet.slice(0, -1));
    case "up":
    case "wheelup":
    case "+":
      return setBet(app, Number(bet) + 10);
    case "down":
    case "wheeldown":
      return setBet(app, Number(bet) - 10);
    case "right":
      return setBet(app, Number(bet) * 2);
    case "left":
      return setBet(app, Math.floor(Number(bet) / 2));
    case text.allInKey:
      return setBet(app, state.pot);
    case text.cashOutKey:
      return showEnding({ ...play(app, "stop"), ui: { bet, isTyping: false } });
    case "enter":
    case " ":
      return pullLever(app);
  }
}

function setBet(app: Gambling, wanted: number): Gambling {
  const bet = Math.max(STAKES.leastBet, Math.min(app.run.state.pot, Math.floor(wanted) || 0));
  return { ...app, ui: { bet: String(bet), isTyping: false, pulledAt: app.ui.pulledAt } };
}

function pullLever(app: Gambling): App {
  const problem = numberProblem(app.ui.bet, STAKES.leastBet, app.run.state.pot);
  if (problem) return { ...app, ui: { ...app.ui, isTyping: false, problem } };
  const bet = Number(app.ui.bet);
  return setBet({ ...play(app, bet), ui: { ...app.ui, pulledAt: app.now } }, bet);
}
