import { BOLD, type Canvas, MARKED, PIXELS, SPILL } from "./canvas.ts";
import { brightness, type Colour, paletteIndex } from "./colour.ts";
import { asciiGlyph, isOneColumn } from "./glyphs.ts";

/** Without colour, pixels at least this bright are drawn and the others are left blank. */
const LIT = 64;
const UNSET = -1;

/** Turns canvases into bytes for the terminal, writing only the cells that changed. */
export class Renderer {
  #palette = new Map<Colour, number>();
  #width = 0;
  #glyphs: string[] = [];
  /** Three numbers a cell: foreground, background and flags. */
  #styles = new Int32Array(0);

  /** Makes the next frame a whole one, for when the screen may no longer show the last. */
  forget(): void {
    this.#width = 0;
  }

  render(canvas: Canvas): string {
    const { width, height, look } = canvas;
    let output = "";
    if (width !== this.#width || width * height !== this.#glyphs.length) {
      this.#width = width;
      this.#glyphs = new Array(width * height).fill(PIXELS);
      this.#styles = new Int32Array(width * height * 3);
      output = "\x1b[m\x1b[2J";
    }
    const styles = this.#styles;
    let cursor = UNSET, penInk = UNSET, penPaper = UNSET, penFlags = 0;
    let lastTop = UNSET, lastBottom = UNSET, upper = UNSET, lower = UNSET;

    for (let cell = 0; cell < width * height; cell++) {
      const x = cell % width;
      const top = canvas.pixels[2 * cell - x];
      const bottom = canvas.pixels[2 * cell - x + width];
      let glyph = canvas.glyphs[cell], ink = UNSET, paper = UNSET, flags = 0;
      if (glyph !== PIXELS) {
        flags = canvas.flags[cell] & (look.colour ? BOLD : BOLD | MARKED);
        if (look.colour) ink = this.#code(canvas.inks[cell]), paper = this.#code(top);
      } else if (!look.colour) {
        glyph = " ▀▄█"[(brightness(top) >= LIT ? 1 : 0) + (brightness(bottom) >= LIT ? 2 : 0)];
      } else {
        // Most cells are coloured like the one before.
        if (top !== lastTop) upper = this.#code(lastTop = top);
        if (bottom !== lastBottom) lower = this.#code(lastBottom = bottom);
        if (look.ascii || upper === lower) glyph = " ", paper = lower;
        else glyph = "▄", ink = lower, paper = upper;
      }
      if (look.ascii) glyph = glyph === SPILL ? " " : asciiGlyph(glyph);

      const at = cell * 3;
      const sameStyle = styles[at] === ink && styles[at + 1] === paper && styles[at + 2] === flags;
      if (sameStyle && this.#glyphs[cell] === glyph) continue;
      this.#glyphs[cell] = glyph;
      styles[at] = ink, styles[at + 1] = paper, styles[at + 2] = flags;
      if (glyph === SPILL) continue;

      if (cursor !== cell) output += `\x1b[${(cell - x) / width + 1};${x + 1}H`;
      let codes = "";
      if (flags !== penFlags) {
        codes = `;0${flags & BOLD ? ";1" : ""}${flags & MARKED ? ";7" : ""}`;
        penFlags = flags, penInk = UNSET, penPaper = UNSET;
      }
      if (ink !== UNSET && ink !== penInk) codes += `;38;5;${penInk = ink}`;
      if (paper !== penPaper) codes += `;48;5;${penPaper = paper}`;
      output += codes ? `\x1b[${codes.slice(1)}m${glyph}` : glyph;
      // Terminals disagree on the width of some symbols, so the cursor is placed again after them.
      cursor = (glyph === " " || isOneColumn(glyph)) && x + 1 < width ? cell + 1 : UNSET;
    }
    // Terminals that know mode 2026 show the frame all at once; the others ignore it.
    return output && `\x1b[?2026h${output}\x1b[m\x1b[?2026l`;
  }

  #code(colour: Colour): number {
    let index = this.#palette.get(colour);
    if (index === undefined) this.#palette.set(colour, index = paletteIndex(colour));
    return index;
  }
}
