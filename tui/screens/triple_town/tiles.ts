// One cell of the board. A tile is measured in pixels.
import { type Piece, PIECES } from "../../../games/triple_town/pieces.ts";
import { drawSky } from "../../art/scenery.ts";
import { drawSprite } from "../../art/sprite.ts";
import type { Canvas, Rect } from "../../terminal/canvas.ts";
import { type Colour, inkOn } from "../../terminal/colour.ts";
import { PALETTE, SMALL_SIZE, spriteOf } from "./sprites.ts";

export const MEADOW: readonly Colour[] = [0xafd787, 0xd7d787];

const LETTER_COLOURS: Readonly<Record<string, Colour>> = Object.fromEntries(
  [..."HBAMDVCXEQPROGYT#"].map((symbol, index) => [symbol, PALETTE["lgGrbOSmwoedtkiPT"[index]]]),
);

export function pieceOf(symbol: string): Piece | undefined {
  return (Object.keys(PIECES) as Piece[]).find((piece) => PIECES[piece] === symbol);
}

export function showsSprites(canvas: Canvas, size: number): boolean {
  return canvas.look.colour && !canvas.look.ascii && size >= SMALL_SIZE;
}

/** The cells that a tile mostly covers. */
export function cellsOf(tile: Rect): Rect {
  const y = Math.round(tile.y / 2);
  return { x: tile.x, y, width: tile.width, height: Math.round((tile.y + tile.height) / 2) - y };
}

function middleRow(tile: Rect): number {
  return Math.floor((tile.y + tile.height / 2 - 0.5) / 2);
}

export function drawGround(canvas: Canvas, tile: Rect, colour: Colour): void {
  if (canvas.look.colour) canvas.paint(tile.x, tile.y, tile.width, tile.height, colour);
}

/** A sprite where one fits, else the piece's letter. */
export function drawPiece(canvas: Canvas, tile: Rect, symbol: string, letters = false): void {
  const art = !letters && showsSprites(canvas, tile.height)
    ? spriteOf(symbol, tile.height)
    : undefined;
  if (art) {
    const side = art.sprite.length * art.scale;
    const corner = [
      tile.x + ((tile.width - side + 1) >> 1),
      tile.y + ((tile.height - side) >> 1),
    ] as const;
    return drawSprite(canvas, art.sprite, PALETTE, corner, art.scale);
  }
  const background = LETTER_COLOURS[symbol];
  const x = tile.x + ((tile.width - 3) >> 1);
  if (background !== undefined) {
    if (tile.height > 2) {
      drawGround(canvas, {
        x,
        y: middleRow(tile) * 2 - (tile.height > 4 ? 1 : 0),
        width: 3,
        height: tile.height > 4 ? 4 : 3,
      }, background);
    }
    canvas.text(x, middleRow(tile), ` ${symbol} `, {
      colour: inkOn(background),
      background,
      bold: true,
    });
  } else if (!canvas.look.colour) canvas.text(x + 1, middleRow(tile), "·");
}

/** Marks a tile by its corners, or by two characters where there are no sprites. */
export function drawMark(canvas: Canvas, tile: Rect, colour: Colour, [left, right]: string): void {
  const { x, y, width, height } = tile;
  if (!showsSprites(canvas, height)) {
    // The cursor brings its own background, since it may stand on a dark letter.
    const isCursor = left === "[";
    const style = isCursor
      ? { colour: inkOn(colour), background: colour, bold: true, marked: true }
      : { colour, bold: true };
    const span = width < 5 ? 3 : 5;
    canvas.text(x + ((width - span) >> 1), middleRow(tile), left, style);
    canvas.text(x + ((width - span) >> 1) + span - 1, middleRow(tile), right, style);
    return;
  }
  const arm = height >> 2;
  for (const [cornerX, armX] of [[x, x], [x + width - 1, x + width - 1 - arm]]) {
    for (const [cornerY, armY] of [[y, y], [y + height - 1, y + height - 1 - arm]]) {
      canvas.paint(armX, cornerY, arm + 1, 1, colour);
      canvas.paint(cornerX, armY, 1, arm + 1, colour);
    }
  }
}

/** Hills under a morning sky. */
export function drawCountry(canvas: Canvas, rect: Rect): void {
  drawSky(canvas, rect, [0x005faf, 0x005faf, 0x005faf, 0x0087d7, 0x5fafd7, 0x87d7ff, 0x87d7ff]);
  if (!canvas.look.colour) return;
  [[0.5, 0x5faf87], [0.36, 0x87af5f], [0.22, 0xafd787]].forEach(([share, colour], layer) => {
    for (let x = 0; x < rect.width; x++) {
      const height = Math.round(
        rect.height * 2 * (share + 0.05 * Math.sin(x / rect.height * 2.6 + layer * 2.2)),
      );
      canvas.paint(rect.x + x, (rect.y + rect.height) * 2 - height, 1, height, colour);
    }
  });
}
