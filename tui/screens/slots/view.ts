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
import { type Canvas, centreIn, type Rect } from "../../terminal/canvas.ts";
import { BLACK } from "../../terminal/colour.ts";
import { drawButton, keyButton } from "../../widgets/button.ts";
import { drawPanel } from "../../widgets/panel.ts";
import { ACCENT, PLAIN, STRONG } from "../../widgets/theme.ts";
import { drawBars, isPaused } from "../play.ts";
import { drawScoreTable } from "../score_table.ts";
import { ageOf } from "../shared_options.ts";
import { type Cabinet, drawCabinet } from "./cabinet.ts";
import { drawCarpet, drawGraph, drawPayTable, PAY_TABLE_ROWS } from "./panels.ts";
import { type Gambling, isSpinning, STOP_MS } from "./ui.ts";

const LEVER_MS = 400;
const FLASH_MS = 900;
const SIDE_WIDTH = 30;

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
  const { language, run: { state, past } } = app;
  const text = slotsText[language];
  // Until the last reel stops, nothing gives the result away.
  const result = isSpinning(app) ? undefined : state.last;
  const pot = isSpinning(app) ? state.pot - state.last!.won : state.pot;
  const room = drawBars(app, canvas, [
    [text.pot, `${formatNumber(pot, language)} €`],
    [text.score, formatNumber(pot - STAKES.pot, language)],
    [text.spins, String(state.spins)],
  ], [
    keyButton("enter", text.spin, shellText[language].enterKey),
    keyButton(text.allInKey, text.allIn),
    keyButton(text.cashOutKey, text.cashOut),
  ]);
  drawCarpet(canvas, room);

  const stage = centreIn(room, Math.min(room.width, 150), Math.min(room.height, 44));
  const graphRows = stage.height < 30 ? 5 : stage.height >> 2;
  const left = { ...stage, width: stage.width - SIDE_WIDTH, height: stage.height - graphRows };
  drawFront(app, canvas, drawCabinet(canvas, left, cabinetOf(app), 4), result);
  const pots = [
    ...past.slice(-left.width).map((before) => before.pot),
    ...(state.stopped ? [] : [pot]),
  ];
  drawGraph(canvas, { ...left, y: left.y + left.height, height: graphRows }, pots, language);

  const side = centreIn({ ...stage, x: stage.x + left.width, width: SIDE_WIDTH }, SIDE_WIDTH, 22);
  drawPayTable(
    canvas,
    { ...side, height: PAY_TABLE_ROWS },
    state.table,
    language,
    result && winningLine(result.reels),
  );
  const top = drawPanel(
    canvas,
    { ...side, y: side.y + PAY_TABLE_ROWS, height: 12 },
    shellText[language].bestScores,
  );
  // The last spin's score is already stored, and would give away how the reels will stop.
  const scores = app.scores.filter(({ key }) => key !== app.newScore || !isSpinning(app));
  drawScoreTable(app, canvas, top, ranking(scores, state.table));
  if (isBigWin(state)) drawConfetti(canvas, left, ageOf(app, app.ui.pulledAt) - STOP_MS[2]);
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
  const { language, ui: { bet, isTyping } } = app;
  const text = slotsText[language];
  const outcome = result?.won ? text.won(formatNumber(result.won, language)) : text.lost;
  const message = isSpinning(app) ? "· · ·" : result ? outcome : text.invitation;
  canvas.fill({ ...front, height: 1 }, BLACK);
  canvas.centred(front, front.y, message, result?.won ? ACCENT : PLAIN);

  // A bet cut down to a smaller pot would give a loss away.
  const { pot, last } = app.run.state;
  const shownBet = isSpinning(app) && pot < last!.bet ? last!.bet : bet;
  const row = centreIn({ ...front, y: front.y + 2, height: 1 }, 37, 1);
  const buttons = [["left", "/2", 0], ["down", "-", 5], ["up", "+", 29], [
    "right",
    "×2",
    33,
  ]] as const;
  for (const [key, label, x] of buttons) {
    drawButton(canvas, row.x + x, row.y, { label, target: `key:${key}` });
  }
  canvas.fill({ ...row, x: row.x + 9, width: 19 }, BLACK);
  canvas.centred(row, row.y, `${text.bet} ${isTyping ? `${bet}_` : `${shownBet} €`}`, STRONG);
}
