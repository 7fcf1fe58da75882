import type { Settings } from "../../../games/bomb/game.ts";
import { type App, close, open } from "../../app.ts";
import { bombText } from "../../locales/bomb.ts";
import { shellText } from "../../locales/shell.ts";
import { type Choices, chosen } from "../../storage/options.ts";
import { ranking } from "../../storage/scores.ts";
import { dialog } from "../../widgets/dialog.ts";
import { optionItem } from "../options.ts";
import { startGame } from "../play.ts";
import { ALPHANUMERIC, categoryOf, TWO_PLAYERS } from "./ui.ts";

export function settingsFor(choices: Choices, wires: number, timed: boolean): Settings {
  return {
    wires,
    timed,
    alphanumeric: chosen(choices, ALPHANUMERIC) === "yes",
    twoPlayers: chosen(choices, TWO_PLAYERS) === "yes",
  };
}

export function askWhichBomb(app: App): App {
  return open(
    app,
    dialog((app) => {
      const text = bombText[app.language];
      const run = settingsFor(app.choices, 3, true);
      const [best] = ranking(app.scores, categoryOf(run));
      return {
        title: text.whichBomb,
        items: [
          ...[3, 4, 5, 6].map((wires) => ({
            label: text.wires(wires),
            keys: [String(wires)],
            choose: (app: App) => startGame(app, settingsFor(app.choices, wires, false)),
          })),
          {
            label: text.timedRun,
            detail: best && text.bestStreak(best.points),
            choose: (app) => startGame(app, run),
          },
          optionItem(app, ALPHANUMERIC),
          optionItem(app, TWO_PLAYERS),
          { label: shellText[app.language].back, choose: close },
        ],
      };
    }),
  );
}
