// Puts a picture of `@recre/paint` on the canvas.
import { codeOfColour, type Painted } from "../../../games/paint/pictures.ts";
import { type Canvas, centreIn, type Rect } from "../../terminal/canvas.ts";
import type { Colour } from "../../terminal/colour.ts";
import { THEME } from "../../widgets/theme.ts";

/** In cells. */
export const PICTURE = { width: 80, height: 22 };

const MOST_KNOWN = 4096;
const known = new Map<string, Colour>();

function colourOf(name: string): Colour {
  let colour = known.get(name);
  if (colour !== undefined) return colour;
  if (known.size > MOST_KNOWN) known.clear();
  known.set(name, colour = name ? parseInt(codeOfColour(name).slice(1), 16) : THEME.panel);
  return colour;
}

/** As large as it fits: a whole number of times its size, or a half or a third of it. */
export function placeIn(room: Rect): Rect {
  const fit = Math.min(room.width / PICTURE.width, room.height / PICTURE.height);
  const scale = fit >= 1 ? Math.floor(fit) : 1 / Math.ceil(1 / fit);
  return centreIn(room, Math.floor(scale * PICTURE.width), Math.floor(scale * PICTURE.height));
}

/** A picture that is made smaller loses its texts. */
export function drawPicture(canvas: Canvas, rect: Rect, { pixels, texts }: Painted): void {
  const scale = rect.width / PICTURE.width, down = rect.height / PICTURE.height;
  canvas.fill(rect, THEME.panel);
  let name = "", colour = colourOf(name);
  for (let y = 0; y < 2 * rect.height; y++) {
    const from = Math.floor(y / down) * PICTURE.width,
      to = (2 * rect.y + y) * canvas.width + rect.x;
    for (let x = 0; x < rect.width; x++) {
      const next = pixels[from + (x / scale | 0)];
      if (next !== name) colour = colourOf(name = next);
      canvas.pixels[to + x] = colour;
    }
  }
  if (scale < 1) return;
  for (const [x, y, words, ink] of texts) {
    const style = { colour: colourOf(ink), bold: true },
      row = rect.y + scale * y / 2 + (scale - 1 >> 1);
    // Letters keep their places in a larger picture, so that what was lined up stays so.
    const pieces = scale === 1 ? [words] : [...words];
    pieces.forEach((piece, at) => canvas.text(rect.x + scale * (x + at), row, piece, style));
  }
}
