import type { Canvas, Rect } from "../terminal/canvas.ts";
import type { Colour } from "../terminal/colour.ts";

/** Rows of letters, one a pixel. A letter that is not in the palette is transparent. */
export type Sprite = readonly string[];
export type Palette = Readonly<Record<string, Colour>>;

/** Cuts a sheet of sprites drawn side by side, with a space between them. */
export function cutSheet(rows: readonly string[]): Sprite[] {
  const cells = rows.map((row) => row.split(" "));
  return cells[0].map((_, index) => cells.map((row) => row[index]));
}

/** `x` and `y` are in pixels, and so is `clip`. */
export function drawSprite(
  canvas: Canvas,
  sprite: Sprite,
  palette: Palette,
  [x, y]: readonly [number, number],
  scale = 1,
  clip?: Rect,
): void {
  for (let row = 0; row < sprite.length * scale; row++) {
    if (clip && (y + row < clip.y || y + row >= clip.y + clip.height)) continue;
    const letters = sprite[Math.floor(row / scale)];
    for (let column = 0; column < letters.length * scale; column++) {
      const colour = palette[letters[Math.floor(column / scale)]];
      if (colour !== undefined) canvas.pixel(x + column, y + row, colour);
    }
  }
}
