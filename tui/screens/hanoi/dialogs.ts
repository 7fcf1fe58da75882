import { type Move, type Pegs, topDisc } from "../../../games/hanoi/pegs.ts";
import { close, open, type Screen } from "../../app.ts";
import { formatDuration } from "../../locales/format.ts";
import { hanoiText } from "../../locales/hanoi.ts";
import { shellText } from "../../locales/shell.ts";
import { ranking } from "../../storage/scores.ts";
import type { Canvas, Rect } from "../../terminal/canvas.ts";
import { dialog } from "../../widgets/dialog.ts";
import { ACCENT, FAINT, STRONG } from "../../widgets/theme.ts";
import { isNarrow } from "../frame.ts";
import { showMainMenu } from "../main_menu.ts";
import { startGame } from "../play.ts";
import { describeBest, type Hanoi, resultOf } from "./ui.ts";
import { showSetup } from "./setup.ts";

function aboveTowers(canvas: Canvas): Rect {
  return { ...canvas.bounds, y: 1, height: canvas.height >> 1 };
}

export function illegalAction(pegs: Pegs, { from, to }: Move): Screen {
  return dialog(({ language }) => {
    const text = hanoiText[language];
    const disc = topDisc(pegs[from]);
    const reason = disc === 0 ? text.emptyPeg(from + 1) : text.smallerDisc(disc, topDisc(pegs[to]));
    return {
      lines: [{ text: text.illegal, style: ACCENT }, reason],
      items: [{ label: shellText[language].ok, choose: close }],
      asButtons: true,
      within: aboveTowers,
    };
  });
}

/** Only a pupil's code can give a solution that ends too soon, or whose next move is refused. */
export function wrongSolution(refused: Move | undefined): Screen {
  return dialog(({ language }) => {
    const text = hanoiText[language];
    return {
      lines: [
        { text: text.solutionStops, style: ACCENT },
        refused ? text.refusedMove(refused.from + 1, refused.to + 1) : text.noMoveLeft,
        { text: text.checkYourCode, style: FAINT },
      ],
      items: [{ label: shellText[language].ok, choose: close }],
      asButtons: true,
      within: aboveTowers,
    };
  });
}

export function showEnding(won: Hanoi): Hanoi {
  const result = resultOf(won);
  const { run: { settings, elapsedMs, moves }, ui: { minimum } } = won;
  const winDialog = dialog(({ language, scores, newScore }) => {
    const text = hanoiText[language];
    const shell = shellText[language];
    const [best] = ranking(scores, result.category, result.assisted);
    const record = best?.key === newScore && !result.assisted
      ? { text: shell.newRecord, style: ACCENT }
      : { text: best ? `(${describeBest(best, language)})` : "", style: FAINT };
    return {
      title: result.assisted ? text.wonWithHelp : text.won,
      lines: [
        { text: text.result(formatDuration(elapsedMs), moves.length), style: STRONG },
        moves.length === minimum && !result.assisted ? text.perfect : text.couldBe(minimum),
        ...(result.assisted ? [{ text: shell.assistedApart, style: FAINT }] : []),
        ...(best ? [record] : []),
      ],
      items: [
        { label: text.sameDifficulty, choose: (app) => startGame(app, settings) },
        { label: text.otherDifficulty, choose: showSetup },
        { label: shell.mainMenu, choose: showMainMenu },
      ],
      // Above or on the left, where it does not hide the finished tower.
      within: (canvas) =>
        isNarrow(canvas)
          ? { ...canvas.bounds, y: 2, height: 13 }
          : { ...canvas.bounds, width: Math.floor(canvas.width * 2 / 3) },
      escape: showMainMenu,
    };
  });
  return open(won, winDialog);
}
