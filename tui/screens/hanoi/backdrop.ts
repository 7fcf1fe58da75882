import { drawEllipse, drawSky, drawStars } from "../../art/scenery.ts";
import type { Canvas, Rect } from "../../terminal/canvas.ts";
import type { Colour } from "../../terminal/colour.ts";

/** A bay at dusk, with its steep islands. It stays dark so that the discs stand out. */
export function drawBay(canvas: Canvas, rect: Rect, title?: Rect): void {
  if (!canvas.look.colour || canvas.look.ascii) return canvas.fill(rect, 0x00005f);
  drawSky(canvas, rect, [
    0x00005f,
    0x00005f,
    0x00005f,
    0x5f005f,
    0x87005f,
    0xaf5f5f,
    0xd7875f,
    0xd7875f,
  ]);

  drawStars(canvas, { ...rect, height: Math.floor(rect.height * 0.35) });
  const radius = Math.max(2, Math.round(rect.height / 7));
  const moonX = rect.x + rect.width - 2 * radius;
  // Where the title leaves it no room, the moon is lower in the sky.
  const moonY = title && moonX - radius < title.x + title.width
    ? (title.y + title.height) * 2 + radius + 1
    : rect.y * 2 + Math.round(radius * 1.7);
  drawEllipse(
    canvas,
    [moonX, moonY],
    [radius, radius],
    (x, y) => Math.hypot(x + 0.3, y + 0.3) > 1 ? 0xd7d7af : 0xffffd7,
  );
  drawIslands(canvas, rect, 0.5, 1.7, 0x303030);
  drawIslands(canvas, rect, 0.3, 4.1, 0x1c1c1c);
}

function drawIslands(
  canvas: Canvas,
  rect: Rect,
  tallest: number,
  shift: number,
  colour: Colour,
): void {
  const bottom = (rect.y + rect.height) * 2;
  for (let x = 0; x < rect.width; x++) {
    const along = x / rect.height * 4.5 + shift;
    const bump = Math.abs(Math.sin(along)) ** 0.7 * (0.62 + 0.38 * Math.sin(along * 0.43 + shift));
    const height = Math.round(rect.height * 2 * tallest * (0.25 + 0.75 * bump));
    canvas.paint(rect.x + x, bottom - height, 1, height, colour);
  }
}
