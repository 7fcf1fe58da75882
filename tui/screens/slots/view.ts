import { STAKES, type State } from "../../../games/slots/game.ts";
import { winningLine } from "../../../games/slots/payout.ts";
import { SYMBOLS } from "../../../games/slots/reels.ts";
import { FRAME_MS } from "../../app.ts";
import { easeOut, phase } from "../../art/motion.ts";
import { CONFETTI_MS, drawConfetti } from "../../art/scenery.ts";
import { formatNumber } from "../../locales/format.ts";
import { shellText } from "../../locales/shell.ts";
import { slotsText } from "../../locales/slots.ts";
import { ranking } from "../../storage/scores.ts";
import { type Canvas, centreIn, inset, type Rect } from "../../terminal/canvas.ts";
import { BLACK } from "../../terminal/colour.ts";
import { drawButton, keyButton } from "../../widgets/button.ts";
import { drawPanel } from "../../widgets/panel.ts";
import { wrapEvenly } from "../../widgets/text.ts";
import { ACCENT, PLAIN, STRONG, THEME } from "../../widgets/theme.ts";
import { drawBars, roomOf } from "../bars.ts";
import { isPaused } from "../play.ts";
import { drawScoreTable } from "../score_table.ts";
import { ageOf } from "../shared_options.ts";
import { type Cabinet, drawCabinet } from "./cabinet.ts";
import { layOut } from "./layout.ts";
import { drawCarpet, drawGraph, drawPayTable } from "./panels.ts";
import { type Gambling, isSpinning, STOP_MS } from "./ui.ts";

const LEVER_MS = 400;
const FLASH_MS = 900;

function isBigWin({ last }: State): boolean {
  return last !== undefined && last.won >= 10 * last.bet;
}

export function wake(app: Gambling): number | undefined {
  const { game, state } = app.run;
  const afterglow = isBigWin(state) ? CONFETTI_MS : state.last?.won ? FLASH_MS : 0;
  const isEndingDue = game.isOver(state) && !isPaused(app);
  return isEndingDue || ageOf(app, app.ui.pulledAt) < STOP_MS[2] + afterglow ? FRAME_MS : undefined;
}

export function view(app: Gambling, canvas: Canvas): void {
  const { language, run: { game, state, past } } = app;
  const text = slotsText[language];
  // Until the last reel stops, nothing gives the result away.
  const result = isSpinning(app) ? undefined : state.last;
  const pot = isSpinning(app) ? state.pot - state.last!.won : state.pot;
  drawBars(app, canvas, [
    [text.pot, `${formatNumber(pot, language)} €`],
    [text.score, formatNumber(pot - STAKES.pot, language)],
    [text.spins, String(state.spins)],
  ], [
    keyButton("enter", text.spin, shellText[language].enterKey),
    { ...keyButton(text.allInKey, text.allIn), name: text.betAll },
    keyButton(text.cashOutKey, text.cashOut),
  ]);
  drawCarpet(canvas, roomOf(canvas));

  const { cabinet, graph, payTable, scores } = layOut(canvas, game.isOver(state) && isPaused(app));
  drawFront(app, canvas, drawCabinet(canvas, cabinet, cabinetOf(app), 4), result);
  if (graph) {
    const before = past.slice(-graph.width).map(({ pot }) => pot);
    drawGraph(canvas, graph, state.stopped ? before : [...before, pot], language);
  }
  if (payTable) {
    drawPayTable(canvas, payTable, state.table, language, result && winningLine(result.reels));
  }
  if (scores) {
    // The last spin's score is already stored, and would give away how the reels will stop.
    const known = app.scores.filter(({ key }) => key !== app.newScore || !isSpinning(app));
    const table = drawPanel(canvas, scores, shellText[language].bestScores);
    drawScoreTable(app, canvas, table, ranking(known, state.table));
  }
  if (isBigWin(state)) drawConfetti(canvas, cabinet, ageOf(app, app.ui.pulledAt) - STOP_MS[2]);
}

function cabinetOf(app: Gambling): Cabinet {
  const { last } = app.run.state;
  const age = ageOf(app, app.ui.pulledAt);
  const positions = STOP_MS.map((stop, reel) => {
    const goal = SYMBOLS.indexOf(last?.reels[reel] ?? "7");
    return goal - (1 - easeOut(phase(age, stop))) * (reel + 1) * SYMBOLS.length;
  });
  const isLively = age < STOP_MS[2] + (last?.won ? FLASH_MS : 0);
  return {
    positions,
    lever: Math.sin(Math.PI * phase(age, LEVER_MS)),
    chase: isLively ? Math.floor(age / 120) : 0,
  };
}

/** The display, then the bet between its buttons. */
function drawFront(app: Gambling, canvas: Canvas, front: Rect, result: State["last"]): void {
  const { language, ui: { bet, isTyping, problem } } = app;
  const text = slotsText[language];
  const outcome = result?.won ? text.won(formatNumber(result.won, language)) : text.lost;
  const message = isSpinning(app) ? "· · ·" : result ? outcome : text.invitation;
  const lines = wrapEvenly(problem?.[language] ?? message, front.width);
  const style = problem ? { colour: THEME.bad, bold: true } : result?.won ? ACCENT : PLAIN;
  canvas.fill({ ...front, height: lines.length }, BLACK);
  lines.forEach((line, row) => canvas.centred(front, front.y + row, line, style));

  // A bet cut down to a smaller pot would give a loss away.
  const { pot, last } = app.run.state;
  const shownBet = isSpinning(app) && pot < last!.bet ? last!.bet : bet;
  const width = Math.min(37, front.width + 2);
  const row = centreIn({ ...front, y: front.y + 2, height: 1 }, width, 1);
  const buttons = [
    ["left", "/2", "÷ 2", 0],
    ["down", "-", "− 10", 5],
    ["up", "+", "+ 10", width - 8],
    ["right", "×2", "× 2", width - 4],
  ] as const;
  for (const [key, label, change, x] of buttons) {
    const name = `${text.bet} ${change}`;
    drawButton(canvas, row.x + x, row.y, { label, name, target: `key:${key}` });
  }
  const field = inset(row, 9, 0), amount = isTyping ? `${bet}_` : `${shownBet} €`;
  const named = `${text.bet} ${amount}`;
  canvas.fill(field, BLACK);
  canvas.centred(field, row.y, named.length <= field.width ? named : amount, STRONG);
}
