// Paints a frame. Art and lines are shapes, not characters, so that no font can leave a seam.
/// <reference lib="dom" />
import { BOLD, SPILL } from "../../../../tui/terminal/canvas.ts";
import type { Frame } from "../protocol.ts";

type Pen = CanvasRenderingContext2D;
type Box = readonly [left: number, top: number, right: number, bottom: number];

/** The glyphs that have an arm on each side. */
const ARMS = {
  left: "─━═┐┘┤┬┴┼╗╝",
  right: "─━═┌└├┬┴┼╔╚",
  up: "│┃║└┘├┤┴┼╚╝",
  down: "│┃║┌┐├┤┬┼╔╗",
};
const LINES = Object.values(ARMS).join(""), HEAVY = "━═┃║╔╗╚╝", ROUNDED = "╭╮╰╯";
/** In halves of a cell. */
const BLOCKS: Readonly<Record<string, Box>> = {
  "█": [0, 0, 2, 2],
  "▀": [0, 0, 2, 1],
  "▄": [0, 1, 2, 2],
  "▌": [0, 0, 1, 2],
  "▐": [1, 0, 2, 2],
};

function fill(pen: Pen, ...[left, top, right, bottom]: Box): void {
  pen.fillRect(left, top, right - left, bottom - top);
}

/** Tells whether the glyph is a shape. */
function drawShape(pen: Pen, glyph: string, box: Box, thin: number): boolean {
  const [left, top, right, bottom] = box;
  const weight = HEAVY.includes(glyph) ? 2 * thin : thin;
  const x = (left + right - weight) >> 1, y = (top + bottom - weight) >> 1;
  if (LINES.includes(glyph)) {
    if (ARMS.left.includes(glyph)) fill(pen, left, y, x + weight, y + weight);
    if (ARMS.right.includes(glyph)) fill(pen, x, y, right, y + weight);
    if (ARMS.up.includes(glyph)) fill(pen, x, top, x + weight, y + weight);
    if (ARMS.down.includes(glyph)) fill(pen, x, y, x + weight, bottom);
  } else if (ROUNDED.includes(glyph)) {
    const [middleX, middleY] = [x + weight / 2, y + weight / 2];
    const side = "╭╰".includes(glyph) ? right : left;
    pen.strokeStyle = pen.fillStyle, pen.lineWidth = weight;
    pen.beginPath();
    pen.moveTo(middleX, "╭╮".includes(glyph) ? bottom : top);
    pen.arcTo(middleX, middleY, side, middleY, Math.abs(side - middleX));
    pen.stroke();
  } else if (Object.hasOwn(BLOCKS, glyph)) {
    const xs = [left, (left + right) >> 1, right], ys = [top, (top + bottom) >> 1, bottom];
    const [a, b, c, d] = BLOCKS[glyph];
    fill(pen, xs[a], ys[b], xs[c], ys[d]);
  } else return false;
  return true;
}

let art: HTMLCanvasElement | undefined;

function drawPixels(pen: Pen, { width, height, pixels }: Frame): void {
  const image = new ImageData(width, 2 * height), bytes = new DataView(image.data.buffer);
  pixels.forEach((colour, index) => bytes.setUint32(4 * index, colour << 8 | 0xff));
  art = Object.assign(art ?? document.createElement("canvas"), { width, height: 2 * height });
  art.getContext("2d")!.putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(art, 0, 0, pen.canvas.width, pen.canvas.height);
}

/** Fills the whole element, whose size is in the screen's own pixels. */
export function paint(element: HTMLCanvasElement, frame: Frame): void {
  const pen = element.getContext("2d", { alpha: false })!;
  const [across, down] = [element.width / frame.width, element.height / frame.height];
  const font = `${Math.min(across / 0.6, down / 1.2)}px ${getComputedStyle(element).fontFamily}`;
  const thin = Math.max(1, Math.round(across / 9));
  drawPixels(pen, frame);
  pen.textAlign = "center";
  let wasBold: boolean | undefined;
  frame.glyphs.forEach((glyph, cell) => {
    if (glyph === "" || glyph === " " || glyph === SPILL) return;
    const x = cell % frame.width, y = (cell - x) / frame.width;
    const span = frame.glyphs[cell + 1] === SPILL ? 2 : 1;
    const [left, right] = [Math.round(x * across), Math.round((x + span) * across)];
    const [top, bottom] = [Math.round(y * down), Math.round((y + 1) * down)];
    pen.fillStyle = `#${(frame.inks[cell] & 0xffffff).toString(16).padStart(6, "0")}`;
    if (drawShape(pen, glyph, [left, top, right, bottom], thin)) return;
    const isBold = (frame.flags[cell] & BOLD) !== 0;
    if (isBold !== wasBold) pen.font = isBold ? `bold ${font}` : font;
    wasBold = isBold;
    // The selector keeps phones from drawing the suits as emoji.
    const text = /[♠-♦]/.test(glyph) ? `${glyph}\ufe0e` : glyph;
    pen.fillText(text, (x + span / 2) * across, Math.round(top + 0.77 * down), 1.2 * span * across);
  });
}
