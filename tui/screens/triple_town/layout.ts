import { centreIn, type Rect } from "../../terminal/canvas.ts";

export interface Layout {
  /** In cells. */
  readonly board: Rect;
  readonly side: Rect;
  /** In pixels. A row or column between two whole numbers gives a place between two tiles. */
  tile(row: number, column: number): Rect;
}

/** The board as large as fits, with the panels on its right. */
export function layOut(room: Rect, size: number, allowsHalfRows: boolean): Layout {
  const sideWidth = room.width < 110 ? 32 : 40;
  const boardWidth = room.width - sideWidth;
  const largest = Math.min(Math.floor(room.height * 2 / size), Math.floor(boardWidth / size), 26);
  const height = allowsHalfRows && largest >= 7 ? largest : largest - largest % 2;
  const width = Math.min(Math.max(5, height + 1), Math.floor(boardWidth / size));
  const rows = Math.ceil(height * size / 2);
  const whole = centreIn(room, width * size + sideWidth, Math.max(21, rows));
  const board = centreIn({ ...whole, width: width * size }, width * size, rows);
  return {
    board,
    side: { ...whole, x: whole.x + board.width, width: sideWidth },
    tile: (row, column) => ({
      x: board.x + Math.round(column * width),
      y: board.y * 2 + Math.round(row * height),
      width,
      height,
    }),
  };
}
