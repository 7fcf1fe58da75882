import { type Canvas, centreIn, type Rect } from "../../terminal/canvas.ts";
import { sceneOf } from "../bars.ts";
import { isNarrow } from "../frame.ts";

/** The panels of a narrow screen: a row of titles, and one for each thing in the shop. */
const STRIP = { width: 58, height: 6 };

export interface Layout {
  /** In cells. */
  readonly board: Rect;
  readonly side: Rect;
  /** In pixels. A row or column between two whole numbers gives a place between two tiles. */
  tile(row: number, column: number): Rect;
}

/** The largest tile, in pixels, of a board within so many columns and rows. */
function tileFor(canvas: Canvas, columns: number, rows: number, size: number): [number, number] {
  const allowsHalfRows = canvas.look.colour && !canvas.look.ascii;
  const largest = Math.min(Math.floor(rows * 2 / size), Math.floor(columns / size), 26);
  const height = allowsHalfRows && largest >= 7 ? largest : largest - largest % 2;
  return [Math.min(Math.max(5, height + 1), Math.floor(columns / size)), height];
}

/** The board as large as fits, with the panels on its right, or under it on a narrow screen. */
export function layOut(canvas: Canvas, size: number): Layout {
  const scene = sceneOf(canvas), sideWidth = scene.width < 110 ? 32 : 40;
  const [width, height] = isNarrow(canvas)
    ? tileFor(canvas, scene.width, scene.height - STRIP.height, size)
    : tileFor(canvas, scene.width - sideWidth, scene.height, size);
  const [columns, rows] = [width * size, Math.ceil(height * size / 2)];
  let board: Rect, side: Rect;
  if (isNarrow(canvas)) {
    const above = { ...scene, height: scene.height - STRIP.height };
    const below = { ...scene, y: scene.y + above.height, height: STRIP.height };
    board = centreIn(above, columns, rows);
    side = centreIn(below, Math.min(scene.width, STRIP.width), STRIP.height);
  } else {
    const whole = centreIn(scene, columns + sideWidth, Math.max(21, rows));
    board = centreIn({ ...whole, width: columns }, columns, rows);
    side = { ...whole, x: whole.x + columns, width: sideWidth };
  }
  return {
    board,
    side,
    tile: (row, column) => ({
      x: board.x + Math.round(column * width),
      y: board.y * 2 + Math.round(row * height),
      width,
      height,
    }),
  };
}
