// The table, the rods, the discs and the halo.
import type { Canvas } from "../../terminal/canvas.ts";
import { band, BLACK, type Colour, inkOn, shade, WHITE } from "../../terminal/colour.ts";
import type { Layout, Shape } from "./layout.ts";

export function drawTable(canvas: Canvas, { rect, ground, appearance }: Layout): void {
  if (!canvas.look.colour) return void canvas.text(rect.x, ground / 2, "═".repeat(rect.width));
  for (let y = ground; y < (rect.y + rect.height) * 2; y++) {
    canvas.paint(
      rect.x,
      y,
      rect.width,
      1,
      y - ground < 2 ? shade(appearance.towerColour, ground - y) : 0x262626,
    );
  }
}

/** Lit from the upper left. A reach that is not whole widens half of a thin disc. */
function drawRounded(canvas: Canvas, shape: Shape, colour: Colour): void {
  const { centre, top, height } = shape;
  const [light, dark] = [shade(colour, 1), shade(colour, -1)];
  for (let row = 0; row < height; row++) {
    const isCorner = height > 2 && (row === 0 || row === height - 1);
    const reach = Math.floor(shape.reach + (height > 2 || row > 0 ? 0.5 : 0)) - (isCorner ? 1 : 0);
    for (let offset = -reach; offset <= reach; offset++) {
      const across = offset / shape.reach;
      const isGlint = row === (height > 3 ? 1 : 0) && across > -0.8 && across < -0.35;
      const isShadow = row >= height * 0.75 - 0.5 || (row > 0 && across > 0.8);
      const tone = isGlint
        ? shade(colour, 2)
        : isShadow
        ? dark
        : row === 0 && height > 2
        ? light
        : colour;
      canvas.pixel(centre + offset, top + row, canvas.look.colour ? tone : WHITE);
    }
  }
}

function rowsOf({ top, height }: Shape): number[] {
  const first = Math.round(top / 2);
  return Array.from({ length: Math.round((top + height) / 2) - first }, (_, row) => first + row);
}

export function drawRod(canvas: Canvas, { appearance }: Layout, shape: Shape): void {
  const { centre, reach, top, height } = shape;
  const colour = appearance.towerColour;
  if (canvas.look.ascii || !canvas.look.colour) {
    for (const y of rowsOf(shape)) {
      canvas.text(centre - reach, y, "┃".repeat(2 * reach + 1), { colour });
    }
    return;
  }
  for (let offset = -reach; offset <= reach; offset++) {
    const side = reach > 0 && Math.abs(offset) === reach ? Math.sign(offset) : 0;
    const tone = shade(colour, -side);
    canvas.paint(centre + offset, top + Math.abs(side), 1, height - Math.abs(side), tone);
  }
}

function discColour({ appearance: { discColours }, discs }: Layout, disc: number): Colour {
  // Two colours alternate; more are spread over the discs.
  return discColours.length === 2
    ? discColours[disc % 2]
    : band(discColours, (disc - 1) / (discs - 0.9));
}

/** Each disc carries its number, so that neither colour nor width has to be judged by eye. */
export function drawDisc(
  canvas: Canvas,
  layout: Layout,
  disc: number,
  shape: Shape,
  numbered = true,
): void {
  const colour = discColour(layout, disc);
  const style = { colour: inkOn(colour), background: colour, bold: true };
  if (canvas.look.ascii) {
    const reach = Math.max(1, Math.round(shape.reach));
    const row = `(${"=".repeat(2 * reach - 1)})`;
    for (const y of rowsOf(shape)) {
      canvas.text(shape.centre - reach, y, row, style);
    }
  } else drawRounded(canvas, shape, colour);
  if (!numbered) return;
  const y = Math.floor((shape.top + shape.height / 2 - 0.5) / 2);
  canvas.text(shape.centre - (disc > 9 ? 1 : 0), y, String(disc), {
    ...style,
    marked: !canvas.look.ascii,
  });
}

/** Draws the glow around some shapes, before the shapes themselves are drawn over it. */
export function drawHalo(canvas: Canvas, layout: Layout, shapes: readonly Shape[]): void {
  const { haloColour, haloSize } = layout.appearance;
  const { colour, ascii } = canvas.look;
  const { rect, ground } = layout;
  const radius = haloSize + 2;
  const left = Math.min(...shapes.map((shape) => Math.floor(shape.centre - shape.reach))) - radius;
  const right = Math.max(...shapes.map((shape) => Math.ceil(shape.centre + shape.reach))) + radius;
  for (let y = rect.y * 2; y < ground; y++) {
    for (let x = Math.max(rect.x, left); x <= Math.min(rect.x + rect.width - 1, right); x++) {
      let distance = Infinity;
      for (const { centre, reach, top, height } of shapes) {
        const across = Math.max(0, Math.abs(x - centre) - Math.ceil(reach));
        const down = Math.max(0, top - y, y - (top + height - 1));
        distance = Math.min(distance, Math.sqrt(across * across + down * down));
      }
      if (distance > radius + 0.3) continue;
      // A dark line keeps the halo apart from the discs, then it fades outwards.
      const tone = distance < 1.3 ? BLACK : shade(haloColour, 2 - Math.round(distance));
      if (colour && !ascii) canvas.pixel(x, y, tone);
      else canvas.text(x, y >> 1, "░", { colour: haloColour });
    }
  }
}

/** The outline of a disc, where a hint says that it should go. */
export function drawGhost(canvas: Canvas, layout: Layout, disc: number, shape: Shape): void {
  const reach = Math.round(shape.reach);
  const style = { colour: discColour(layout, disc) };
  for (const y of rowsOf(shape)) {
    canvas.text(shape.centre - reach, y, "▒".repeat(2 * reach + 1), style);
  }
}
