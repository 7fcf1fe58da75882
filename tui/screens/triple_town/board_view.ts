// The board: what stands on it, what the move under the cursor would do, and the last move's motion.
import type { Board, Cell } from "../../../games/triple_town/board.ts";
import type { State } from "../../../games/triple_town/game.ts";
import { PIECES } from "../../../games/triple_town/pieces.ts";
import { between, easeOut, phase } from "../../art/motion.ts";
import { formatNumber } from "../../locales/format.ts";
import { chosen } from "../../storage/options.ts";
import { type Canvas, centreIn, keptIn, type Rect } from "../../terminal/canvas.ts";
import { BLACK } from "../../terminal/colour.ts";
import { FOCUSED } from "../../widgets/theme.ts";
import { isPaused } from "../play.ts";
import { ageOf } from "../shared_options.ts";
import type { Layout } from "./layout.ts";
import { cellsOf, drawGround, drawMark, drawPiece, MEADOW, showsSprites } from "./tiles.ts";
import { isCell, LETTERS, type Town } from "./ui.ts";

const SLIDE_MS = 150;
const WALK_MS = 200;
export const FLOAT_MS = 900;

const BASKET_GROUND = 0xd7af5f;
const MERGING_GROUND = 0xffd75f;
const CURSOR_GROUND = 0xffffff;

/** What playing under the cursor would do, without the bears' steps, which are not yet known. */
export function previewOf(app: Town): State["turn"] {
  const { game, state } = app.run;
  const isHidden = isPaused(app) || app.ui.botDue !== undefined ||
    game.refusal!(state, app.ui.cursor);
  return isHidden ? undefined : game.play(state, app.ui.cursor).turn;
}

function forEachCell(
  board: Board,
  visit: (symbol: string, row: number, column: number) => void,
): void {
  board.forEach((line, row) => line.forEach((symbol, column) => visit(symbol, row, column)));
}

export function drawBoard(app: Town, canvas: Canvas, layout: Layout, preview: State["turn"]): void {
  const { state, past, moves } = app.run;
  const { cursor, hint } = app.ui;
  const age = ageOf(app, app.ui.movedAt);
  const played = moves.at(-1);
  const letters = chosen(app.choices, LETTERS) === "yes";
  const draw: Draw = (symbol, row, column, lift = 0) => {
    const tile = layout.tile(row, column);
    drawPiece(canvas, { ...tile, y: tile.y - lift }, symbol, letters);
  };
  const isCursor = (row: number, column: number): boolean =>
    row === cursor[0] && column === cursor[1];
  const willChange = (row: number, column: number): boolean =>
    !!preview && !isCursor(row, column) && preview.placed[row][column] !== state.board[row][column];

  forEachCell(state.board, (symbol, row, column) => {
    const usual = symbol === "#" ? BASKET_GROUND : MEADOW[(row + column) % 2];
    const ground = preview && isCursor(row, column)
      ? CURSOR_GROUND
      : willChange(row, column)
      ? MERGING_GROUND
      : usual;
    drawGround(canvas, layout.tile(row, column), ground);
    canvas.area(cellsOf(layout.tile(row, column)), `cell:${row * state.board.length + column}`);
  });

  if (state.turn && isCell(played) && age < SLIDE_MS && state.turn.points > 0) {
    drawSliding(draw, past.at(-1)!, state.turn.placed, played, phase(age, SLIDE_MS));
  } else {
    const walked = phase(age - (state.turn?.points ? SLIDE_MS : 0), WALK_MS);
    const steps = walked < 1 ? state.turn?.steps ?? [] : [];
    forEachCell(state.board, (symbol, row, column) => {
      if (steps.some(({ to }) => to[0] === row && to[1] === column)) return;
      draw(preview && isCursor(row, column) ? PIECES[state.hand[0]] : symbol, row, column);
    });
    for (const { from, to } of steps) {
      const symbol = state.board[to[0]][to[1]];
      const hop = Math.round(
        Math.sin(Math.PI * walked) * (symbol === PIECES.grizzly && to[0] + from[0] > 1 ? 4 : 0),
      );
      draw(symbol, between(from[0], to[0], walked), between(from[1], to[1], walked), hop);
    }
  }
  drawBasket(canvas, layout.tile(0, 0), state, letters);

  forEachCell(state.board, (_, row, column) => {
    const tile = layout.tile(row, column);
    if (willChange(row, column)) drawMark(canvas, tile, 0xd75f00, "**");
  });
  if (!isPaused(app)) {
    drawMark(canvas, layout.tile(...cursor), isCell(hint) ? 0xd700d7 : BLACK, "[]");
  }
  if (preview?.points) drawPoints(app, canvas, layout, cursor, preview.points, 0);
  if (state.turn?.points && isCell(played) && age < FLOAT_MS) {
    drawPoints(
      app,
      canvas,
      layout,
      played,
      state.turn.points,
      Math.round(3 * easeOut(age / FLOAT_MS)),
    );
  }
}

type Draw = (symbol: string, row: number, column: number, lift?: number) => void;

/** What vanished slides to what it became: the played cell, or a new basilica for churches. */
function drawSliding(draw: Draw, before: State, placed: Board, played: Cell, slid: number): void {
  let basilica = played;
  forEachCell(placed, (symbol, row, column) => {
    if (symbol === PIECES.basilica && before.board[row][column] !== symbol) {
      basilica = [row, column];
    }
  });
  forEachCell(before.board, (symbol, row, column) => {
    const hasVanished = symbol !== "." && placed[row][column] === ".";
    const [toRow, toColumn] = !hasVanished
      ? [row, column]
      : "EOG".includes(symbol)
      ? basilica
      : played;
    draw(symbol, between(row, toRow, slid), between(column, toColumn, slid));
  });
  draw(PIECES[before.hand[0]], ...played);
}

function drawBasket(canvas: Canvas, tile: Rect, { basket }: State, letters: boolean): void {
  if (!basket) return;
  drawGround(canvas, tile, BASKET_GROUND);
  drawPiece(canvas, tile, PIECES[basket], letters);
  if (showsSprites(canvas, tile.height)) {
    canvas.paint(tile.x, tile.y + tile.height - 1, tile.width, 1, 0xaf5f00);
  } else drawMark(canvas, tile, BLACK, "##");
}

function drawPoints(
  app: Town,
  canvas: Canvas,
  layout: Layout,
  cell: Cell,
  points: number,
  rise: number,
): void {
  const cells = cellsOf(layout.tile(...cell));
  const row = cell[0] === 0 && rise === 0
    ? cells.y + cells.height
    : Math.max(layout.board.y, cells.y - 1 - rise);
  const label = `+${formatNumber(points, app.language)}`;
  const { x } = keptIn(canvas.bounds, centreIn(cells, label.length, 1));
  canvas.text(x, row, label, {
    ...FOCUSED,
    colour: 0xffffff,
    background: 0xaf005f,
  });
}
