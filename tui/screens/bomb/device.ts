// The bomb itself: dynamite, a case, a clock, a serial plate and the wires.
import { type Colour as WireColour, COLOUR_NAMES } from "../../../games/bomb/colours.ts";
import type { Language } from "../../../games/language.ts";
import { bombText } from "../../locales/bomb.ts";
import { type Canvas, inset, type Rect } from "../../terminal/canvas.ts";
import { BLACK, type Colour, shade, WHITE } from "../../terminal/colour.ts";
import { drawFrame } from "../../widgets/panel.ts";
import { ACCENT, FOCUSED, PLAIN, STRONG } from "../../widgets/theme.ts";

const WIRES: Readonly<Record<WireColour, { colour: Colour; pattern: string }>> = {
  red: { colour: 0xff5f5f, pattern: "#" },
  green: { colour: 0x00d75f, pattern: "= " },
  yellow: { colour: 0xffd700, pattern: "~" },
  blue: { colour: 0x5f87ff, pattern: "o" },
  white: { colour: WHITE, pattern: "-" },
};
/** What the case takes around the wires. */
export const CASE_ROWS = 4;
const STEEL = 0x626262;
const LAMPS = { armed: 0xff5f5f, defused: 0x5fff87, blown: 0x585858 };

export interface Device {
  readonly colours: readonly WireColour[];
  readonly serial: string;
  readonly clock: string;
  readonly status: keyof typeof LAMPS;
  readonly language: Language;
  readonly patterned?: boolean;
  /** A lid over the wires, so that pausing gives no free time to think. */
  readonly covered?: boolean;
  readonly cursor?: number;
  /** `parted` goes from 0 to 1 as the two ends spring apart. */
  readonly cut?: { readonly wire: number; readonly parted: number };
  readonly flag?: { readonly wire: number; readonly label: string };
}

export function drawDevice(canvas: Canvas, rect: Rect, device: Device): void {
  const spare = rect.height - CASE_ROWS - device.colours.length;
  const stickRows = Math.min(rect.height < 30 ? 2 : 3, spare >> 1);
  const box = inset(rect, 1, stickRows);
  for (const y of [rect.y, rect.y + rect.height - stickRows]) {
    drawStick(canvas, { ...rect, y, height: stickRows }, device.status);
  }
  drawCase(canvas, box, device.status === "blown" ? 0x3a3a3a : STEEL);

  const header = { ...inset(box, 2, 0), y: box.y + 1, height: 1 };
  const lamp = { colour: LAMPS[device.status], background: BLACK, bold: true };
  canvas.text(header.x, header.y, ` ● ${device.clock} `, lamp);
  const serial = header.width >= 44 ? [...device.serial].join(" ") : device.serial;
  const plate = ` n°${serial.slice(0, header.width - 14)} `;
  const brass = { colour: BLACK, background: 0xd7d7af, bold: true, marked: true };
  canvas.text(header.x + header.width - plate.length, header.y, plate, brass);

  const bay = { ...header, y: box.y + 3, height: box.height - CASE_ROWS };
  canvas.fill(bay, device.covered ? 0x444444 : 0x121212);
  if (device.covered) return;
  const rows = Math.max(1, Math.min(5, Math.floor(bay.height / device.colours.length)));
  const top = bay.y + Math.floor((bay.height - rows * device.colours.length) / 2);
  device.colours.forEach((_, wire) =>
    drawWire(canvas, { ...bay, y: top + wire * rows, height: rows }, wire, device)
  );
}

export function drawStick(canvas: Canvas, rect: Rect, status: Device["status"]): void {
  if (!canvas.look.colour || canvas.look.ascii) {
    const row = `(${"TNT".padStart((rect.width + 1) >> 1, "=").padEnd(rect.width - 2, "=")})`;
    for (let y = rect.y; y < rect.y + rect.height; y++) {
      canvas.text(rect.x, y, row, { colour: 0xff5f5f });
    }
    return;
  }
  const red = status === "blown" ? 0x870000 : 0xd70000;
  const height = rect.height * 2;
  for (let row = 0; row < height; row++) {
    const isEdge = row === 0 || row === height - 1;
    const colour = shade(
      red,
      row === 1 ? 1 : row >= height - 1 ? -2 : isEdge || row === height - 2 ? -1 : 0,
    );
    canvas.paint(
      rect.x + (isEdge ? 1 : 0),
      rect.y * 2 + row,
      rect.width - (isEdge ? 2 : 0),
      1,
      colour,
    );
    for (const share of [0.18, 0.76]) {
      canvas.paint(
        rect.x + Math.round(rect.width * share),
        rect.y * 2 + row,
        3,
        1,
        row === 1 ? 0x585858 : 0x303030,
      );
    }
  }
}

function drawCase(canvas: Canvas, box: Rect, steel: Colour): void {
  canvas.fill(box, steel);
  if (!canvas.look.colour || canvas.look.ascii) return drawFrame(canvas, box, WHITE);
  const [top, height] = [box.y * 2, box.height * 2];
  canvas.paint(box.x, top, box.width, 1, steel + 0x282828);
  canvas.paint(box.x, top, 1, height, steel + 0x141414);
  canvas.paint(box.x + box.width - 1, top + 1, 1, height - 1, steel - 0x1e1e1e);
  canvas.paint(box.x, top + height - 1, box.width, 1, steel - 0x1e1e1e);
}

/** Each wire shows its index and its colour's name, so that colour is never the only clue. */
function drawWire(canvas: Canvas, lane: Rect, wire: number, device: Device): void {
  const name = device.colours[wire];
  const row = lane.y + ((lane.height - 1) >> 1);
  const hasCursor = device.cursor === wire;
  const isFlagged = device.flag?.wire === wire;
  const span = { x: lane.x + 4, y: row, width: lane.width - 12, height: lane.height };
  const cut = device.cut?.wire === wire ? device.cut.parted : undefined;
  const look = WIRES[name];
  if (canvas.look.colour && !canvas.look.ascii && !device.patterned) {
    drawCable(canvas, span, look.colour, cut);
  } else {
    const gap = cut === undefined ? 0 : 1 + Math.round(2 * cut);
    const half = look.pattern.repeat(span.width).slice(0, (span.width >> 1) - gap);
    canvas.text(span.x, row, half, { colour: look.colour, bold: true });
    canvas.text(span.x + (span.width >> 1) + gap, row, half, { colour: look.colour, bold: true });
  }
  canvas.text(
    lane.x,
    row,
    `${hasCursor ? "▸" : " "}${wire} `,
    hasCursor || isFlagged ? FOCUSED : STRONG,
  );
  const colour = COLOUR_NAMES[name][device.language];
  canvas.text(span.x + span.width + 2, row, colour, hasCursor ? ACCENT : PLAIN);
  if (isFlagged) canvas.centred(span, row, ` ✓ ${device.flag!.label} `, FOCUSED);
  const canCut = device.cursor !== undefined;
  canvas.area(
    lane,
    `wire:${wire}`,
    canCut ? bombText[device.language].cutWire(wire, colour) : undefined,
  );
}

function drawCable(canvas: Canvas, span: Rect, colour: Colour, parted: number | undefined): void {
  const thickness = span.height > 2 ? 2 : 1;
  const sag = span.height > 3 ? 2 : span.height > 1 ? 1 : 0;
  const gap = parted === undefined ? -1 : 0.05 + 0.12 * parted;
  for (let step = 0; step < span.width; step++) {
    const fromMiddle = Math.abs(2 * step / (span.width - 1) - 1);
    if (fromMiddle < gap) continue;
    const droop = parted === undefined
      ? 0
      : parted * Math.max(0, 1 - 1.8 * fromMiddle) * span.height;
    const y = span.y * 2 + Math.round(sag * (1 - fromMiddle ** 2) + droop);
    const isBare = fromMiddle < gap + 2.5 / span.width;
    canvas.pixel(span.x + step, y, isBare ? 0xffaf5f : colour);
    if (thickness > 1 && !isBare) canvas.pixel(span.x + step, y + 1, shade(colour, -1));
  }
  for (const x of [span.x - 1, span.x + span.width]) canvas.paint(x, span.y * 2, 1, 2, 0xaf8700);
}
