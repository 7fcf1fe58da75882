import type { Board } from "../../../games/triple_town/board.ts";
import { type App, close, open } from "../../app.ts";
import { formatNumber } from "../../locales/format.ts";
import { shellText } from "../../locales/shell.ts";
import { townText } from "../../locales/triple_town.ts";
import { ranking } from "../../storage/scores.ts";
import { centreIn } from "../../terminal/canvas.ts";
import { dialog } from "../../widgets/dialog.ts";
import { ACCENT, FAINT, PLAIN, STRONG } from "../../widgets/theme.ts";
import { showMainMenu } from "../main_menu.ts";
import { startGame } from "../play.ts";
import { scoreDialog } from "../score_table.ts";
import { layOut } from "./layout.ts";
import { drawPortrait } from "./side_view.ts";
import { pieceOf } from "./tiles.ts";
import { categoryOf, type Town } from "./ui.ts";

const SIZES = [4, 5, 6, 7, 8, 9, 10];
const USUAL_SIZE = 6;
/** By the points that it takes to make each, the finest first. */
const BUILDINGS = "XCVDQMRAEBPH";

export function askWhichSize(app: App): App {
  const question = dialog(({ language, scores }) => {
    const text = townText[language];
    const sizes = SIZES.map((size) => {
      const [best] = ranking(scores, categoryOf({ size }));
      return {
        label: `${size} × ${size}`,
        detail: best && text.bestOf(formatNumber(best.points, language)),
        keys: [String(size % 10)],
        choose: (app: App) => startGame(app, { size }),
      };
    });
    return {
      title: text.whichSize,
      items: [...sizes, { label: shellText[language].back, choose: close }],
    };
  }, SIZES.indexOf(USUAL_SIZE));
  return open(app, question);
}

function finestOn(board: Board): string {
  return [...BUILDINGS].find((symbol) => board.flat().includes(symbol)) ?? "H";
}

/** Stands over the side panels, so that the whole town stays in view. */
export function showEnding(town: Town): Town {
  const { state: { score, board }, settings, assisted } = town.run;
  const category = categoryOf(settings);
  const finest = finestOn(board);
  const ending = dialog(({ language, scores, newScore }) => {
    const text = townText[language];
    const shell = shellText[language];
    const rank = ranking(scores, category, assisted).findIndex(({ key }) => key === newScore) + 1;
    const table = scoreDialog(category, (language) => shellText[language].bestScores, assisted);
    return {
      title: text.gameOver,
      lines: [
        { text: `${formatNumber(score, language)} ${text.points}`, style: ACCENT },
        rank === 1 && !assisted ? shell.newRecord : rank > 0 ? text.rank(rank) : "",
        { text: assisted ? shell.assisted : "", style: FAINT },
      ],
      body: {
        width: 28,
        height: () => 8,
        draw(canvas, rect) {
          canvas.centred(rect, rect.y, text.bestBuilding, PLAIN);
          drawPortrait(canvas, centreIn(rect, 16, 6), finest);
          canvas.centred(rect, rect.y + 7, text.pieces[pieceOf(finest)!], STRONG);
        },
      },
      items: [
        { label: shell.playAgain, choose: (app) => startGame(app, settings) },
        { label: text.otherSize, choose: askWhichSize },
        { label: shell.bestScores, choose: (app) => open(app, table) },
        { label: shell.mainMenu, choose: showMainMenu },
      ],
      within: (canvas) => layOut(canvas, settings.size).side,
      escape: showMainMenu,
    };
  });
  return open(town, ending);
}
