import { printable } from "../../common/text.ts";
import { BLACK, type Colour, WHITE } from "./colour.ts";
import { glyphWidth, textWidth } from "./glyphs.ts";

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Style {
  readonly colour?: Colour;
  /** Without one, text sits on whatever was drawn there. */
  readonly background?: Colour;
  readonly bold?: boolean;
  /** Stands out in reverse video when there is no colour. */
  readonly marked?: boolean;
}

/** What the terminal can show. */
export interface Look {
  readonly colour: boolean;
  readonly ascii: boolean;
}

export interface Area {
  readonly rect: Rect;
  readonly target: string;
  /** The page repeats a named area as a button, so a name must be clear without the picture. */
  readonly name?: string;
  /** What an option is set to. */
  readonly value?: string;
}

export const BOLD = 1;
export const MARKED = 2;
/** The glyph of a cell that shows its two pixels. */
export const PIXELS = "";
/** The glyph of a cell that a wide character on its left spills into. */
export const SPILL = "\0";

/**
 * A grid of cells. A cell holds a character, or two square pixels one above the other.
 * Pixel rows are therefore twice as many as cell rows. Drawing off the grid is ignored.
 */
export class Canvas {
  readonly glyphs: string[];
  readonly inks: Int32Array;
  readonly flags: Uint8Array;
  readonly pixels: Int32Array;
  #areas: Area[] = [];

  constructor(readonly width: number, readonly height: number, readonly look: Look) {
    this.glyphs = new Array(width * height).fill(PIXELS);
    this.inks = new Int32Array(width * height);
    this.flags = new Uint8Array(width * height);
    this.pixels = new Int32Array(width * height * 2);
  }

  get bounds(): Rect {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  clear(): void {
    this.glyphs.fill(PIXELS);
    this.pixels.fill(BLACK);
    this.disableAreas();
  }

  /** Declares a clickable area. Later areas cover earlier ones. */
  area(rect: Rect, target: string, name?: string, value?: string): void {
    this.#areas.push({ rect, target, name, value });
  }

  get areas(): readonly Area[] {
    return this.#areas;
  }

  /** Makes all that was drawn so far deaf to the mouse, as under a dialog. */
  disableAreas(): void {
    this.#areas = [];
  }

  areaAt(x: number, y: number): Area | undefined {
    return this.#areas.findLast(({ rect }) =>
      x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height
    );
  }

  pixel(x: number, y: number, colour: Colour): void {
    if (!(x >= 0 && y >= 0 && x < this.width && y < this.height * 2)) return;
    this.pixels[y * this.width + x] = colour;
    this.#setGlyph((y >> 1) * this.width + x, PIXELS);
  }

  /** Paints a rectangle measured in pixels. */
  paint(x: number, y: number, width: number, height: number, colour: Colour): void {
    const left = Math.max(0, x), right = Math.min(this.width, x + width);
    const bottom = Math.min(this.height * 2, y + height);
    for (let row = Math.max(0, y); row < bottom && left < right; row++) {
      const cells = (row >> 1) * this.width;
      this.#setGlyph(cells + left, PIXELS);
      this.#setGlyph(cells + right - 1, PIXELS);
      this.glyphs.fill(PIXELS, cells + left, cells + right);
      this.pixels.fill(colour, row * this.width + left, row * this.width + right);
    }
  }

  /** Paints a rectangle measured in cells. Without colour, it erases them. */
  fill({ x, y, width, height }: Rect, colour: Colour): void {
    this.paint(x, y * 2, width, height * 2, this.look.colour ? colour : BLACK);
  }

  /** Writes one line, and gives the column after it. Control codes never reach the screen. */
  text(x: number, y: number, text: string, style: Style = {}): number {
    for (const glyph of printable(text)) {
      const width = glyphWidth(glyph);
      if (width === 0) continue;
      if (x >= 0 && y >= 0 && x + width <= this.width && y < this.height) {
        this.#write(x, y, glyph, style);
        if (width > 1) this.#write(x + 1, y, SPILL, style);
      }
      x += width;
    }
    return x;
  }

  centred(rect: Rect, y: number, text: string, style: Style = {}): void {
    this.text(rect.x + Math.floor((rect.width - textWidth(text)) / 2), y, text, style);
  }

  #write(x: number, y: number, glyph: string, style: Style): void {
    const cell = y * this.width + x;
    const top = 2 * y * this.width + x;
    const background = style.background ??
      this.pixels[top + this.width];
    this.pixels[top] = this.pixels[top + this.width] = background;
    this.#setGlyph(cell, glyph);
    this.inks[cell] = style.colour ?? WHITE;
    this.flags[cell] = (style.bold ? BOLD : 0) | (style.marked ? MARKED : 0);
  }

  /** Covering half of a wide character blanks its other half. */
  #setGlyph(cell: number, glyph: string): void {
    if (this.glyphs[cell] !== PIXELS) {
      if (this.glyphs[cell] === SPILL && glyph !== SPILL) this.glyphs[cell - 1] = " ";
      if (this.glyphs[cell + 1] === SPILL) this.glyphs[cell + 1] = " ";
    }
    this.glyphs[cell] = glyph;
  }
}

export function inset(rect: Rect, columns: number, rows: number): Rect {
  return {
    x: rect.x + columns,
    y: rect.y + rows,
    width: rect.width - 2 * columns,
    height: rect.height - 2 * rows,
  };
}

/** A rectangle of the given size in the middle of another. */
export function centreIn(outer: Rect, width: number, height: number): Rect {
  return {
    x: outer.x + Math.floor((outer.width - width) / 2),
    y: outer.y + Math.floor((outer.height - height) / 2),
    width,
    height,
  };
}

/** A rectangle moved no further than it takes to be inside another. */
export function keptIn(outer: Rect, rect: Rect): Rect {
  return {
    ...rect,
    x: Math.max(outer.x, Math.min(rect.x, outer.x + outer.width - rect.width)),
    y: Math.max(outer.y, Math.min(rect.y, outer.y + outer.height - rect.height)),
  };
}
