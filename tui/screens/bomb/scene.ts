import { seededRandom } from "../../../games/random.ts";
import type { App } from "../../app.ts";
import { easeOut } from "../../art/motion.ts";
import { drawEllipse } from "../../art/scenery.ts";
import { chosen } from "../../storage/options.ts";
import { type Canvas, centreIn, type Rect } from "../../terminal/canvas.ts";
import { band } from "../../terminal/colour.ts";
import { drawDevice, drawStick } from "./device.ts";
import { ALPHANUMERIC, STRIPES } from "./ui.ts";

/** A brick wall in a cellar. */
export function drawWall(canvas: Canvas, rect: Rect): void {
  canvas.fill(rect, 0x262626);
  if (!canvas.look.colour || canvas.look.ascii) return;
  const random = seededRandom(2, "bricks");
  for (let y = 0; y < rect.height * 2; y += 4) {
    for (let x = y % 8 === 0 ? 0 : -5; x < rect.width; x += 10) {
      const width = Math.min(x + 9, rect.width) - Math.max(0, x);
      const colour = random() < 0.25 ? 0x3a3a3a : 0x303030;
      canvas.paint(
        rect.x + Math.max(0, x),
        rect.y * 2 + y,
        width,
        Math.min(3, rect.height * 2 - y),
        colour,
      );
    }
  }
}

const FIRE = [0xffffff, 0xffffaf, 0xffd700, 0xff8700, 0xd70000, 0x870000, 0x444444];

/** Balls of fire that swell, cool to smoke and thin out, as `phase` goes from 0 to 1. */
export function drawExplosion(canvas: Canvas, rect: Rect, phase: number): void {
  const random = seededRandom(3, "explosion");
  const size = Math.min(rect.width, rect.height * 2);
  for (let ball = 12; ball >= 0; ball--) {
    const angle = ball * 2.4;
    const distance = size * 0.42 * Math.sqrt(ball / 12) * easeOut(phase);
    const radius = size * (0.16 + 0.14 * random()) * (0.3 + easeOut(phase));
    const x = rect.x + rect.width / 2 + distance * Math.cos(angle);
    const y = rect.y * 2 + rect.height + distance * Math.sin(angle);
    drawEllipse(canvas, [x, y], [radius, radius], (across, down) => {
      const heat = 0.4 * Math.hypot(across, down) + 0.8 * phase ** 2 + ball / 50;
      return heat + 0.25 * random() > 1.25 - 0.5 * phase ** 4 ? undefined : band(FIRE, heat);
    });
  }
}

/** Three sticks and a clock, where the whole bomb would not fit. */
function drawBundle(canvas: Canvas, rect: Rect): void {
  for (let y = rect.y; y < rect.y + 6; y += 2) {
    drawStick(canvas, { ...rect, y, height: 2 }, "armed");
  }
  [0xffd700, 0x5f87ff, 0xffffff].forEach((colour, wire) => {
    canvas.paint(rect.x + 19, rect.y * 2 + 4 + 2 * wire, 9 + 2 * wire, 1, colour);
  });
  canvas.fill({ x: rect.x + 9, y: rect.y + 2, width: 11, height: 3 }, 0x8a8a8a);
  canvas.text(rect.x + 10, rect.y + 3, " ● 00:07 ", {
    colour: 0xff5f5f,
    background: 0,
    bold: true,
  });
}

export function drawEmblem(canvas: Canvas, rect: Rect, app: App): void {
  if (rect.height < 14) return drawBundle(canvas, centreIn(rect, 30, 6));
  const height = Math.min(rect.height, 24);
  drawDevice(canvas, centreIn(rect, Math.min(rect.width, Math.max(36, height * 2.5) | 0), height), {
    colours: ["red", "blue", "yellow"],
    serial: chosen(app.choices, ALPHANUMERIC) === "yes" ? "K7R2XB5Q" : "20481337",
    clock: "00:07",
    status: "armed",
    language: app.language,
    patterned: chosen(app.choices, STRIPES) === "yes",
  });
}
