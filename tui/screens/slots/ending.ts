import { advance } from "../../../games/playthrough.ts";
import { type Move, STAKES } from "../../../games/slots/game.ts";
import { nameProblem } from "../../../games/slots/scores.ts";
import { type App, open, perform, replaceTop, type Screen } from "../../app.ts";
import { formatNumber } from "../../locales/format.ts";
import { shellText } from "../../locales/shell.ts";
import { slotsText } from "../../locales/slots.ts";
import type { Result } from "../../storage/scores.ts";
import { type Canvas, centreIn, type Rect } from "../../terminal/canvas.ts";
import { type Dialog, dialog, type Line } from "../../widgets/dialog.ts";
import { drawTextField, updateTextField } from "../../widgets/text_field.ts";
import { ACCENT, STRONG } from "../../widgets/theme.ts";
import { showMainMenu } from "../main_menu.ts";
import { storeNamedScore, storeScore } from "../persistence.ts";
import { startGame } from "../play.ts";
import { layOut } from "./layout.ts";
import type { Gambling } from "./ui.ts";

const NAME_LENGTH = 14;

/** Over the cabinet, so that the top 10 stays in view. */
function overCabinet(canvas: Canvas): Rect {
  return layOut(canvas, true).dialog;
}

function resultOf({ run: { state } }: Gambling): Result {
  return { category: state.table, assisted: false, points: state.pot - STAKES.pot };
}

/** Makes a move. If it ends the game the score is stored at once, since a name may never come. */
export function play(app: Gambling, move: Move): Gambling {
  const next = { ...app, run: advance(app.run, move) };
  return next.run.game.isOver(next.run.state) ? perform(next, storeScore(resultOf(next))) : next;
}

export function showEnding(app: Gambling): App {
  const { table, pot, stopped } = app.run.state;
  const result = resultOf(app);
  const summary = ({ language }: App): Line[] => {
    const text = slotsText[language];
    const why = stopped ? [] : [pot < STAKES.leastBet ? text.broke : text.bankBroken];
    return [...why, {
      text: text.finalScore(formatNumber(result.points, language)),
      style: STRONG,
    }];
  };

  const whatNext = dialog((app) => ({
    title: slotsText[app.language].gameOver,
    lines: summary(app),
    items: [
      { label: shellText[app.language].playAgain, choose: (app) => startGame(app, { table }) },
      { label: shellText[app.language].mainMenu, choose: showMainMenu },
    ],
    within: overCabinet,
    escape: showMainMenu,
  }));

  function askName(name: string, wasRefused = false): Screen {
    const skip = (app: App): App => replaceTop(app, whatNext);
    const record = (app: App): App =>
      nameProblem(name) ? replaceTop(app, askName(name, true)) : perform(
        skip(app),
        storeNamedScore({ ...result, name: name.trim() }),
      );
    const describe = (app: App): Dialog => {
      const text = slotsText[app.language];
      const request = wasRefused
        ? { text: nameProblem(name)![app.language], style: ACCENT }
        : text.yourName;
      return {
        title: text.gameOver,
        lines: [...summary(app), request],
        body: {
          width: 36,
          height: () => 1,
          draw: (canvas, rect) =>
            drawTextField(canvas, centreIn(rect, 2 * NAME_LENGTH + 5, 1), name),
        },
        items: [{ label: text.record, choose: record }, { label: text.skip, choose: skip }],
        asButtons: true,
        within: overCabinet,
        escape: skip,
        edit(app, event) {
          const typed = updateTextField(name, event, NAME_LENGTH);
          return typed === undefined ? undefined : replaceTop(app, askName(typed));
        },
      };
    };
    return dialog(describe);
  }
  return open(app, askName(""));
}
