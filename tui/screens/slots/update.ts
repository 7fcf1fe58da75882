import { advance } from "../../../games/playthrough.ts";
import { STAKES } from "../../../games/slots/game.ts";
import { numberProblem } from "../../../games/world.ts";
import { type App, digitOf, type Event, keyOf } from "../../app.ts";
import { slotsText } from "../../locales/slots.ts";
import { showEnding } from "./ending.ts";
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
  const typed = (bet: string): App => ({
    ...app,
    ui: { ...app.ui, bet, isTyping: true, problem: undefined },
  });
  // On AZERTY the key for 6 is also the minus sign: it is a digit only after another digit.
  const digit = key === "-" && !isTyping ? undefined : digitOf(event);
  if (digit !== undefined) return typed(((isTyping ? bet : "") + digit).slice(0, MAX_DIGITS));
  const text = slotsText[app.language];
  switch (key) {
    case "backspace":
      return typed(bet.slice(0, -1));
    case "up":
    case "wheelup":
    case "+":
      return setBet(app, Number(bet) + 10);
    case "down":
    case "wheeldown":
    case "-":
      return setBet(app, Number(bet) - 10);
    case "right":
      return setBet(app, Number(bet) * 2);
    case "left":
      return setBet(app, Math.floor(Number(bet) / 2));
    case text.allInKey:
      return setBet(app, state.pot);
    case text.cashOutKey:
      // In the middle of a number, a letter is a typing mistake such as 1e2, and must cost nothing.
      if (isTyping && !("clicked" in event)) return typed((bet + key).slice(0, MAX_DIGITS));
      return showEnding({
        ...app,
        run: advance(app.run, "stop"),
        ui: { ...app.ui, pulledAt: undefined },
      });
    case "enter":
    case " ":
      return pullLever(app);
    case ".":
    case ",":
      return typed((bet + key).slice(0, MAX_DIGITS));
  }
}

function setBet(app: Gambling, wanted: number): Gambling {
  const bet = Math.max(STAKES.leastBet, Math.min(app.run.state.pot, Math.floor(wanted) || 0));
  return { ...app, ui: { bet: String(bet), isTyping: false, pulledAt: app.ui.pulledAt } };
}

function pullLever(app: Gambling): Gambling {
  const problem = numberProblem(app.ui.bet, STAKES.leastBet, app.run.state.pot);
  if (problem) return { ...app, ui: { ...app.ui, problem, isTyping: false } };
  const bet = Number(app.ui.bet);
  return setBet({ ...app, run: advance(app.run, bet), ui: { ...app.ui, pulledAt: app.now } }, bet);
}
