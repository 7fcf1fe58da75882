import { SYMBOLS } from "../../../games/slots/reels.ts";
import { drawEllipse } from "../../art/scenery.ts";
import { cutSheet, drawSprite } from "../../art/sprite.ts";
import { type Canvas, centreIn, type Rect } from "../../terminal/canvas.ts";
import { BLACK, type Colour, shade, WHITE } from "../../terminal/colour.ts";
import { drawFrame } from "../../widgets/panel.ts";

const SPRITE_SIZE = 9;
const SPRITES = cutSheet([
  "....#.... .##...##. ....#.... ...###... ######### ..#####..",
  "...###... #+##.#### ...###... ..#+###.. #+######- .#+...##.",
  "..#+###.. #+####### ..#+###.. ..####-.. ......##- ##.....##",
  ".#+#####. ########- .#+#####. .#.###.#. .....##-. ##.....#-",
  "########- .######-. ########- #+######- ....##-.. ##.....#-",
  "#######-- .#####--. .######-. #######-- ...###... .##...#-.",
  ".##.#.--. ..####-.. ..####-.. .##.#.--. ...##-... ..##.#-..",
  "....#.... ...##-... ...##-... ....#.... ...##-... #.##.##.#",
  "..####-.. ....-.... ....-.... ..####-.. ...##-... ####.###-",
]);
const ASCII_SPRITES = cutSheet([
  "...#... .##.##. ...#... ..###.. ####### .#####.",
  ".#####. ####### ..###.. ..###.. .....## ##...##",
  "####### ####### ####### ####### ...##.. ##...##",
  ".#.#.#. ..###.. ..###.. ##.#.## ..##... .##.##.",
  "..###.. ...#... ...#... ..###.. ..##... ###.###",
]).map((sprite) => sprite.flatMap((row) => [`.${row}.`, `.${row}.`]));
const INKS: readonly Colour[] = [0x00005f, 0xd70000, 0xff8700, 0x008700, 0xaf00d7, 0x0087d7];
const BODY = 0xaf0000;
const GOLD = 0xffd700;

export interface Cabinet {
  /** Which symbol each reel shows. Between two whole numbers, it is between two symbols. */
  readonly positions: readonly number[];
  /** From 0, at rest, to 1, fully down. */
  readonly lever: number;
  /** Moves the lit bulbs along. */
  readonly chase: number;
}

/** Draws the machine as large as fits, and gives the two rows of its front, for text. */
export function drawCabinet(canvas: Canvas, rect: Rect, cabinet: Cabinet, frontRows: number): Rect {
  const trimRows = rect.height < 11 ? 1 : 3;
  const room = Math.min((rect.width - 14) / 33, (rect.height - trimRows - frontRows - 1) / 7);
  const scale = Math.max(1, Math.floor(room));
  const gap = rect.width < 46 ? 0 : 1;
  const reelWidth = (SPRITE_SIZE + 1 + gap) * scale;
  const reelRows = Math.min(8 * scale, rect.height - trimRows - frontRows - (trimRows > 1 ? 1 : 0));
  const height = Math.min(rect.height, trimRows + reelRows + frontRows + 1);
  const whole = centreIn(rect, 3 * reelWidth + 4 + 4 * gap + 4, height);
  const body = { ...whole, width: whole.width - 4 };

  drawBody(canvas, body, trimRows, cabinet.chase);
  cabinet.positions.forEach((position, reel) => {
    const x = body.x + 1 + 2 * gap + reel * (reelWidth + 1);
    drawReel(
      canvas,
      { x, y: body.y + trimRows, width: reelWidth, height: reelRows },
      position,
      scale,
    );
  });
  drawLever(canvas, {
    x: body.x + body.width,
    y: body.y + trimRows - 1,
    width: 4,
    height: reelRows + 1,
  }, cabinet.lever);
  return {
    x: body.x + 2,
    y: body.y + trimRows + reelRows + 1,
    width: body.width - 4,
    height: frontRows - 1,
  };
}

function drawBody(canvas: Canvas, body: Rect, trimRows: number, chase: number): void {
  const isDrawn = canvas.look.colour && !canvas.look.ascii;
  if (!isDrawn) {
    canvas.fill(body, BODY);
    drawFrame(canvas, body, GOLD);
  } else {
    for (let row = 0; row < body.height * 2; row++) {
      const curve = trimRows > 1 ? [6, 3, 1, 1][row] ?? 0 : 0;
      const [x, y, width] = [body.x + curve, body.y * 2 + row, body.width - 2 * curve];
      const isRim = row === 0 || row === body.height * 2 - 1 || row === trimRows * 2 - 1;
      canvas.paint(x, y, width, 1, isRim ? shade(GOLD, -1) : BODY);
      canvas.pixel(x, y, GOLD);
      canvas.pixel(x + width - 1, y, shade(GOLD, -2));
    }
  }
  for (let bulb = 0; trimRows > 1 && bulb * 3 < body.width - 10; bulb++) {
    const isLit = (bulb + chase) % 2 === 0;
    const x = body.x + 5 + bulb * 3;
    if (isDrawn) canvas.paint(x, body.y * 2 + 2, 2, 2, isLit ? 0xffffaf : 0xff8700);
    else canvas.text(x, body.y + 1, isLit ? "●" : "·", { colour: GOLD });
  }
}

function drawReel(canvas: Canvas, rect: Rect, position: number, scale: number): void {
  const { colour, ascii } = canvas.look;
  const clip = { ...rect, y: rect.y * 2, height: rect.height * 2 };
  canvas.fill(rect, WHITE);
  if (colour && !ascii && clip.height > 12) {
    [0xa8a8a8, 0xdadada].forEach((grey, row) => {
      canvas.paint(rect.x, clip.y + row, rect.width, 1, grey);
      canvas.paint(rect.x, clip.y + clip.height - 1 - row, rect.width, 1, grey);
    });
  }
  const size = SPRITE_SIZE * scale;
  for (let index = Math.floor(position) - 1; index <= Math.ceil(position) + 1; index++) {
    const symbol = (index % SYMBOLS.length + SYMBOLS.length) % SYMBOLS.length;
    const y = clip.y +
      Math.round((clip.height - size) / 2 + (position - index) * (size + 4 * scale));
    const ink = colour ? INKS[symbol] : WHITE;
    const palette = { "#": ink, "+": shade(ink, 2), "-": colour ? shade(ink, -1) : ink };
    const corner = [rect.x + ((rect.width - size) >> 1), ascii ? y & ~1 : y] as const;
    drawSprite(canvas, (ascii ? ASCII_SPRITES : SPRITES)[symbol], palette, corner, scale, clip);
  }
  // Text cells are too coarse for the picture alone, so the symbol is also named.
  const symbol = SYMBOLS[position % SYMBOLS.length];
  if (ascii && symbol) {
    canvas.centred(rect, rect.y + rect.height - 1, ` ${symbol} `, {
      colour: WHITE,
      background: BLACK,
      bold: true,
    });
  }
}

function drawLever(canvas: Canvas, rect: Rect, pull: number): void {
  const pivot = rect.y * 2 + Math.round(rect.height * 1.4);
  const knob = Math.round(rect.y * 2 + 2 + pull * (rect.height * 2 - 2));
  canvas.paint(rect.x, pivot - 1, 3, 3, 0x8a8a8a);
  canvas.paint(rect.x + 2, Math.min(knob, pivot), 1, Math.abs(pivot - knob), 0xd0d0d0);
  drawEllipse(
    canvas,
    [rect.x + 2.5, knob + 0.5],
    [1.6, 1.6],
    (x, y) => x + y < -0.9 ? 0xffafaf : 0xff0000,
  );
  canvas.area(rect, "key:enter");
}
