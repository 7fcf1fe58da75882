// Pictures of towers outside a game.
import type { Pegs } from "../../../games/hanoi/pegs.ts";
import type { App } from "../../app.ts";
import { type Canvas, inset, type Rect } from "../../terminal/canvas.ts";
import { drawBay } from "./backdrop.ts";
import { layOut } from "./layout.ts";
import { appearanceOf } from "./options.ts";
import { drawDisc, drawHalo, drawRod, drawTable } from "./pieces.ts";

export function drawEmblem(canvas: Canvas, rect: Rect, app: App): void {
  const isSmall = rect.height < 10;
  const pegs: Pegs = isSmall ? [[4, 3, 2], [], [1]] : [[7, 6, 5, 4, 3], [2, 1]];
  const layout = layOut(rect, pegs.length, pegs.flat().length, appearanceOf(app.choices));
  drawTable(canvas, layout);
  pegs.forEach((discs, peg) => {
    drawRod(canvas, layout, layout.rod(peg));
    discs.forEach((disc, level) =>
      drawDisc(canvas, layout, disc, layout.disc(disc, peg, level), false)
    );
  });
}

/** One chosen tower, which shows every option at once. */
export function drawPreview(canvas: Canvas, rect: Rect, app: App): void {
  const layout = layOut(inset(rect, 4, 0), 1, 4, appearanceOf(app.choices));
  const shapes = [4, 3, 2, 1].map((disc, level) =>
    layout.disc(disc, 0, disc > 1 ? level : undefined)
  );
  drawBay(canvas, rect);
  drawTable(canvas, { ...layout, rect });
  drawHalo(canvas, { ...layout, rect }, [layout.rod(0), ...shapes]);
  drawRod(canvas, layout, layout.rod(0));
  shapes.forEach((shape, level) => drawDisc(canvas, layout, 4 - level, shape));
}
