// A game's picture in a list, which runs no code: its first sprites under the stars.
import type { JSX } from "preact";
import { drawSky, drawStars } from "../../../../tui/art/scenery.ts";
import type { Canvas } from "../../../../tui/terminal/canvas.ts";
import { spritesIn } from "../../editor/mod.tsx";
import { PixelArt } from "../../theme/mod.tsx";

const WIDTH = 80, HEIGHT = 28, GAP = 5;

/** For a game that has no sprite. */
const PAD = JSON.stringify([
  ".WWWWWWWWWWWWW.",
  "WWWAWWWWWWWWrWW",
  "WWAAAWWWWWbWWWW",
  "WWWAWWWWWWWWWWW",
  "WWWWWaaaaaWWWWW",
  ".aaa.......aaa.",
]);

function drawCover(canvas: Canvas, source: string): void {
  drawSky(canvas, canvas.bounds, [0x14123a, 0x14123a, 0x2e1458, 0x5f005f]);
  drawStars(canvas, canvas.bounds);
  const own = spritesIn(source)
    .filter(({ width, pixels }) => width <= 22 && pixels.length <= HEIGHT).slice(0, 3);
  const sprites = own.length > 0 ? own : spritesIn(PAD);
  const wide = sprites.reduce((sum, { width }) => sum + width, 0),
    gaps = GAP * (sprites.length - 1);
  const high = Math.max(...sprites.map(({ pixels }) => pixels.length));
  const side = [3, 2].find((each) => each * wide + gaps <= WIDTH && each * high <= HEIGHT) ?? 1;
  let left = (WIDTH - side * wide - gaps) >> 1;
  for (const { width, pixels } of sprites) {
    const top = (HEIGHT - side * pixels.length) >> 1;
    pixels.forEach((row, y) =>
      row.forEach((code, x) => {
        if (code) {
          canvas.paint(left + side * x, top + side * y, side, side, parseInt(code.slice(1), 16));
        }
      })
    );
    left += side * width + GAP;
  }
}

export function GameCover({ source }: { source: string }): JSX.Element {
  const draw = (canvas: Canvas): void => drawCover(canvas, source);
  return <PixelArt key={source} class="cover" columns={WIDTH} rows={HEIGHT / 2} draw={draw} />;
}
