// Decoration. Without colour it would only be noise, so it is left out.
import { seededRandom } from "../../games/random.ts";
import type { Canvas, Rect } from "../terminal/canvas.ts";
import { band, type Colour, shade } from "../terminal/colour.ts";

/** Bands of colour, each announced by a thin stripe in the one above. */
export function drawSky(canvas: Canvas, rect: Rect, colours: readonly Colour[]): void {
  if (!canvas.look.colour) return;
  const rows = rect.height * 2;
  const colourAt = (row: number): Colour => band(colours, row / rows);
  for (let row = 0; row < rows; row++) {
    const isStripe = rows > 24 && !canvas.look.ascii && colourAt(row + 1) !== colourAt(row + 2);
    canvas.paint(rect.x, rect.y * 2 + row, rect.width, 1, colourAt(isStripe ? row + 2 : row));
  }
}

export function drawStars(canvas: Canvas, rect: Rect): void {
  if (!canvas.look.colour || canvas.look.ascii) return;
  const random = seededRandom(5, "stars");
  for (let star = 0; star < rect.width * rect.height / 60; star++) {
    const x = rect.x + Math.floor(random() * rect.width);
    const y = rect.y * 2 + Math.floor(random() * rect.height * 2);
    canvas.pixel(x, y, random() < 0.25 ? 0x8787d7 : 0x5f5f87);
  }
}

/** Paints an ellipse. `colourAt` gets each pixel's place in it, from -1 to 1 each way. */
export function drawEllipse(
  canvas: Canvas,
  [centreX, centreY]: readonly [number, number],
  [radiusX, radiusY]: readonly [number, number],
  colourAt: (x: number, y: number) => Colour | undefined,
): void {
  for (let y = Math.floor(centreY - radiusY); y <= centreY + radiusY; y++) {
    for (let x = Math.floor(centreX - radiusX); x <= centreX + radiusX; x++) {
      const across = (x + 0.5 - centreX) / radiusX;
      const down = (y + 0.5 - centreY) / radiusY;
      const colour = across ** 2 + down ** 2 <= 1 ? colourAt(across, down) : undefined;
      if (colour !== undefined) canvas.pixel(x, y, colour);
    }
  }
}

export const CONFETTI_MS = 2600;
const CONFETTI_COLOURS = [0xffd75f, 0xff875f, 0x5fd7ff, 0x87d7af, 0xff87d7, 0xffffff];

/** Fireworks that burst and fall, `age` milliseconds after a win. */
export function drawConfetti(canvas: Canvas, rect: Rect, age: number): void {
  if (!(age >= 0 && age < CONFETTI_MS)) return;
  const random = seededRandom(1, "confetti");
  for (let burst = 0; burst < 7; burst++) {
    const centreX = rect.width * (burst % 2 ? 0.05 + 0.3 * random() : 0.65 + 0.3 * random());
    const centreY = rect.height * (0.25 + 0.7 * random());
    const seconds = (age - burst * 200) / 1000;
    for (let spark = 0; spark < 36; spark++) {
      const angle = 2 * Math.PI * random();
      const reach = rect.height * (0.25 + 0.55 * random()) * (1 - Math.exp(-4 * seconds));
      const x = Math.round(centreX + reach * Math.cos(angle));
      const y = Math.round(centreY + reach * Math.sin(angle) + rect.height * 0.4 * seconds ** 2);
      const isInside = x >= 0 && x < rect.width && y >= 0 && y < rect.height * 2;
      if (seconds < 0 || seconds > 1.4 || !isInside) continue;
      const colour = CONFETTI_COLOURS[(burst + spark % 2) % CONFETTI_COLOURS.length];
      if (canvas.look.ascii) canvas.text(rect.x + x, rect.y + (y >> 1), "*", { colour });
      else canvas.pixel(rect.x + x, rect.y * 2 + y, seconds > 1 ? shade(colour, -1) : colour);
    }
  }
}
