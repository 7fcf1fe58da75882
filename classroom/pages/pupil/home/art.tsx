import type { JSX } from "preact";
import { drawEllipse, drawSky, drawStars } from "../../../../tui/art/scenery.ts";
import { drawSprite } from "../../../../tui/art/sprite.ts";
import type { Canvas } from "../../../../tui/terminal/canvas.ts";
import { contents } from "../../contents.ts";
import { bundleOf } from "../../play/bundle.ts";
import { PixelArt } from "../../theme/mod.tsx";

const BRACES = [
  "..yy.......yy..",
  ".yy.........yy.",
  ".yy...cc....yy.",
  ".yy....cc...yy.",
  "yy......cc...yy",
  ".yy....cc...yy.",
  ".yy...cc....yy.",
  ".yy.........yy.",
  "..yy.......yy..",
];

function drawCode(canvas: Canvas): void {
  drawSky(canvas, canvas.bounds, [0x00005f, 0x00005f, 0x005f87, 0x008787]);
  drawStars(canvas, { ...canvas.bounds, height: canvas.height / 2 });
  const [x, y] = [(canvas.width - 3 * BRACES[0].length) >> 1, canvas.height - 14];
  drawSprite(canvas, BRACES, { y: 0, c: 0 }, [x + 1, y + 1], 3);
  drawSprite(canvas, BRACES, { y: 0xffd75f, c: 0xff87d7 }, [x, y], 3);
}

const BRUSH = [
  ".........ww",
  "........wmw",
  ".......wmw.",
  "......wmw..",
  ".....wmw...",
  "....waw....",
  "..wwaw.....",
  ".wppw......",
  "wpppw......",
  "wppw.......",
  "www........",
];

const BRUSH_COLOURS = { w: 0xffffff, m: 0xaf5f00, a: 0x8a8a8a, p: 0xff5f87 };

/** A second part is its first one's game, with a brush. */
function drawPainting(canvas: Canvas, id: string): void {
  const first = contents.projects.find((each) => each.hasGame && `${each.id}-2` === id);
  if (first) bundleOf(first.id).drawCover(canvas);
  else drawCode(canvas);
  drawSprite(canvas, BRUSH, BRUSH_COLOURS, [canvas.width - 25, 3], 2);
}

export function Cover(
  { id, hasGame, paints }: { id: string; hasGame?: boolean; paints?: boolean },
): JSX.Element {
  const draw = (canvas: Canvas): void =>
    paints ? drawPainting(canvas, id) : hasGame ? bundleOf(id).drawCover(canvas) : drawCode(canvas);
  return <PixelArt class="cover" columns={80} rows={22} draw={draw} />;
}

/** Its right side is still to be painted. */
const CREATURE = [
  "..y.....s..",
  "...p...s...",
  "..pppppps..",
  ".ppwpppwss.",
  "pppkpppksss",
  "p.pppppss.s",
  "p.p.....s.s",
  "...pp.ss...",
];

function drawWorkshop(canvas: Canvas): void {
  for (let y = 0; y < 2 * canvas.height; y += 4) {
    for (let x = 0; x < canvas.width; x += 4) {
      canvas.paint(x, y, 4, 4, (x + y) % 8 ? 0x29265c : 0x211e4e);
    }
  }
  const colours = { p: 0xff5f87, y: 0xffd75f, w: 0xffffff, k: 0x14123a, s: 0x57539a };
  drawSprite(canvas, CREATURE, colours, [8, 8], 4);
  drawSprite(canvas, BRUSH, BRUSH_COLOURS, [54, 5], 2);
}

export function WorkshopCover(): JSX.Element {
  return <PixelArt class="cover" columns={80} rows={22} draw={drawWorkshop} />;
}

/** Dusk over a range of hills. */
function drawDusk(canvas: Canvas): void {
  const { width, height } = canvas, night = 0x14123a;
  drawSky(canvas, canvas.bounds, [...Array(7).fill(night), 0x2e1458, 0x5f005f, 0x87005f, 0xaf5f5f]);
  drawStars(canvas, { ...canvas.bounds, height: height * 0.55 });
  drawEllipse(canvas, [width / 2 - 6, 24], [5, 5], (x, y) => x + y > 0.6 ? 0xd7d7af : 0xffffd7);
  for (let x = 0; x < width; x++) {
    const rise = Math.round(5 + 2.5 * Math.sin(x / 9) + 1.5 * Math.sin(x / 3.7 + 1));
    canvas.paint(x, 2 * height - rise, 1, rise, 0x0b0a24);
  }
}

export function Dusk(): JSX.Element {
  return <PixelArt class="dusk" columns={280} rows={30} draw={drawDusk} />;
}
