// Pictures as values, on a screen of 80 by 44 pixels. It imports nothing, because projects, handouts
// and sandboxes each carry a copy.

/**
 * A picture. It is made by the functions below, and never changes.
 *
 * Its `look` is what the screen would show, so two pictures that look the same are equal.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const picture: Image = rectangle(0, 0, 2, 1, RED);
 * assertEquals(picture, overlay(rectangle(0, 0, 1, 1, RED), rectangle(1, 0, 1, 1, RED)));
 * ```
 */
export interface Image {
  readonly look: {
    /** Each row of pixels, as runs such as `red*2 _*5 blue*1`, where `_` is nothing. */
    readonly rows: readonly string[];
    readonly texts: readonly (readonly [x: number, y: number, words: string, colour: string])[];
  };
}

/**
 * The colour black.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(rectangle(0, 0, 1, 1, BLACK), 0, 0), "black");
 * ```
 */
export const BLACK: string = "black";

/**
 * The colour white.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(rectangle(0, 0, 1, 1, WHITE), 0, 0), "white");
 * ```
 */
export const WHITE: string = "white";

/**
 * The colour grey.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(rectangle(0, 0, 1, 1, GREY), 0, 0), "grey");
 * ```
 */
export const GREY: string = "grey";

/**
 * The colour red.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(rectangle(0, 0, 1, 1, RED), 0, 0), "red");
 * ```
 */
export const RED: string = "red";

/**
 * The colour orange.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(rectangle(0, 0, 1, 1, ORANGE), 0, 0), "orange");
 * ```
 */
export const ORANGE: string = "orange";

/**
 * The colour yellow.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(rectangle(0, 0, 1, 1, YELLOW), 0, 0), "yellow");
 * ```
 */
export const YELLOW: string = "yellow";

/**
 * The colour green.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(rectangle(0, 0, 1, 1, GREEN), 0, 0), "green");
 * ```
 */
export const GREEN: string = "green";

/**
 * The colour light blue.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(rectangle(0, 0, 1, 1, SKY), 0, 0), "sky");
 * ```
 */
export const SKY: string = "sky";

/**
 * The colour blue.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(rectangle(0, 0, 1, 1, BLUE), 0, 0), "blue");
 * ```
 */
export const BLUE: string = "blue";

/**
 * The colour purple.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(rectangle(0, 0, 1, 1, PURPLE), 0, 0), "purple");
 * ```
 */
export const PURPLE: string = "purple";

/**
 * The colour pink.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(rectangle(0, 0, 1, 1, PINK), 0, 0), "pink");
 * ```
 */
export const PINK: string = "pink";

/**
 * The colour brown.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(rectangle(0, 0, 1, 1, BROWN), 0, 0), "brown");
 * ```
 */
export const BROWN: string = "brown";

const SCREEN_WIDTH = 80, SCREEN_HEIGHT = 44, MOST_SHAPES = 20_000;

/** These are among the 256 colours that every terminal has. */
const CODES: Readonly<Record<string, string>> = {
  black: "#000000",
  white: "#ffffff",
  grey: "#8a8a8a",
  red: "#d70000",
  orange: "#ff8700",
  yellow: "#ffd700",
  green: "#00af00",
  sky: "#87d7ff",
  blue: "#005fd7",
  purple: "#875fd7",
  pink: "#ff87af",
  brown: "#af5f00",
};

/** A sprite's letters, after the French or the English. A capital is darker. */
const LETTERS: Readonly<Record<string, string>> = {
  ...{ r: RED, o: ORANGE, j: YELLOW, y: YELLOW, v: GREEN, g: GREEN, c: SKY, b: BLUE },
  ...{ p: PURPLE, f: PINK, m: BROWN, n: BLACK, k: BLACK, w: WHITE, a: GREY },
  ...{ R: "#870000", O: "#d75f00", J: "#d7af00", Y: "#d7af00", V: "#005f00", G: "#005f00" },
  ...{ C: "#5fafd7", B: "#00005f", P: "#5f0087", F: "#d75f87", M: "#5f0000" },
  ...{ N: BLACK, K: BLACK, W: "#d0d0d0", A: "#444444" },
};

/** `count` is how many shapes it holds in all. */
type Shape =
  & { readonly x: number; readonly y: number; readonly count: number }
  & (
    | { kind: "box" | "segment"; width: number; height: number; colour: string }
    | { kind: "circle"; radius: number; colour: string }
    | { kind: "text"; words: string; colour: string }
    | { kind: "cells"; rows: readonly ArrayLike<string>[]; colours?: Record<string, string> }
    | { kind: "group"; parts: readonly Shape[]; scale: number }
  );

const LOOK = {
  enumerable: true,
  get(this: Image): Image["look"] {
    return lookOf(screenOf(this));
  },
};

/** Its only visible field is its look, which is worked out when something compares or copies it. */
class Drawing implements Image {
  declare readonly look: Image["look"];
  readonly #shape: Shape;

  constructor(shape: Shape) {
    this.#shape = shape;
    Object.defineProperty(this, "look", LOOK);
  }

  shapeOf(): Shape {
    return this.#shape;
  }
}

function described(value: unknown): string {
  if (typeof value === "string") {
    return isColour(value) && value[0] !== "#" ? value.toUpperCase() : JSON.stringify(value);
  }
  if (typeof value === "function") return `${value.name || "function"}`;
  if (typeof value !== "object" || value === null) return String(value);
  return "look" in value ? "Image" : Array.isArray(value) ? "[…]" : "{…}";
}

/** `call` is the function with its parameters, so that the message shows their order. */
function refuseArgument(call: string, parameter: string, wanted: string, value: unknown): never {
  throw new TypeError(
    `\`${call}\`: expected ${wanted} for \`${parameter}\`, found \`${described(value)}\`.`,
  );
}

function wholeFor(call: string, parameter: string, value: unknown, least = -Infinity): number {
  if (typeof value !== "number" || value - value !== 0) {
    refuseArgument(call, parameter, "a number", value);
  }
  if (value < least) refuseArgument(call, parameter, `at least ${least}`, value);
  return value % 1 === 0 ? value : Math.round(value);
}

function isColour(value: unknown): value is string {
  return typeof value === "string" &&
    (typeof CODES[value] === "string" || /^#[\da-f]{6}$/i.test(value));
}

function colourFor(call: string, parameter: string, value: unknown): string {
  return isColour(value) ? value : refuseArgument(call, parameter, "a colour", value);
}

function groupOf(parts: readonly Shape[], x = 0, y = 0, scale = 1): Shape {
  let count = 1;
  for (const part of parts) count += part.count;
  if (count > 2 * MOST_SHAPES) {
    throw new RangeError(`A picture holds at most ${MOST_SHAPES} shapes.`);
  }
  return { kind: "group", x, y, count, parts, scale };
}

/** A picture that was copied, or sent as JSON, has only its look. */
function shapeFor(call: string, parameter: string, value: unknown): Shape {
  const shape = (value as Partial<Drawing> | undefined)?.shapeOf?.();
  if (shape?.count) return shape;
  const { rows, texts } = (value as Image | undefined)?.look ?? {};
  if (value === undefined) {
    throw new TypeError(
      `\`${call}\`: expected a picture for \`${parameter}\`, found \`undefined\`. Is a \`return\` missing?`,
    );
  }
  if (!Array.isArray(rows) || !Array.isArray(texts)) {
    refuseArgument(call, parameter, "a picture", value);
  }
  const runs = rows.slice(0, SCREEN_HEIGHT).flatMap((row: string, y) => {
    let x = 0;
    return row.split(" ", SCREEN_WIDTH).flatMap((run) => {
      const [colour, length] = run.split("*"), left = x;
      x += Number(length);
      return isColour(colour) ? rectangle(left, y, x - left, 1, colour) : [];
    });
  });
  const words = texts.map(([x, y, words, colour]) => text(x, y, words, colour));
  return shapeFor(call, parameter, overlay(runs, words));
}

/**
 * A full rectangle. `x` and `y` are its top left corner.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(rectangle(10, 5, 4, 2, BLUE), 13, 6), BLUE);
 * assertEquals(colourAt(rectangle(10, 5, 4, 2, BLUE), 14, 6), null);
 * ```
 */
export function rectangle(
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
): Image {
  return new Drawing(boxFor("rectangle(x, y, width, height, colour)", x, y, width, height, colour));
}

function boxFor(call: string, x: number, y: number, width: number, height: number, colour: string) {
  return {
    kind: "box" as const,
    x: wholeFor(call, "x", x),
    y: wholeFor(call, "y", y),
    count: 1,
    width: wholeFor(call, "width", width, 0),
    height: wholeFor(call, "height", height, 0),
    colour: colourFor(call, "colour", colour),
  };
}

/**
 * The edge of a rectangle, one pixel thick.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(outline(0, 0, 5, 5, RED), 4, 2), RED);
 * assertEquals(colourAt(outline(0, 0, 5, 5, RED), 2, 2), null);
 * ```
 */
export function outline(
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
): Image {
  const box = boxFor("outline(x, y, width, height, colour)", x, y, width, height, colour);
  return new Drawing(groupOf(
    box.width * box.height === 0 ? [] : [
      { ...box, height: 1 },
      { ...box, width: 1 },
      { ...box, y: box.y + box.height - 1, height: 1 },
      { ...box, x: box.x + box.width - 1, width: 1 },
    ],
  ));
}

/**
 * A full circle. `x` and `y` are its centre.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(widthOf(circle(20, 20, 4, YELLOW)), 9);
 * ```
 */
export function circle(x: number, y: number, radius: number, colour: string): Image {
  const call = "circle(x, y, radius, colour)";
  return new Drawing({
    kind: "circle",
    x: wholeFor(call, "x", x),
    y: wholeFor(call, "y", y),
    count: 1,
    radius: wholeFor(call, "radius", radius, 0),
    colour: colourFor(call, "colour", colour),
  });
}

/**
 * A straight line from one pixel to another.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(segment(0, 0, 8, 8, WHITE), 3, 3), WHITE);
 * ```
 */
export function segment(x1: number, y1: number, x2: number, y2: number, colour: string): Image {
  const call = "segment(x1, y1, x2, y2, colour)";
  const x = wholeFor(call, "x1", x1), y = wholeFor(call, "y1", y1);
  const width = wholeFor(call, "x2", x2) - x, height = wholeFor(call, "y2", y2) - y;
  return new Drawing({
    kind: "segment",
    x,
    y,
    count: 1,
    width,
    height,
    colour: colourFor(call, "colour", colour),
  });
}

/**
 * Words or a number, white by default. A letter is 1 pixel wide and 2 high, and sits on an even row.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(widthOf(text(2, 0, "Score")), 5);
 * ```
 */
export function text(x: number, y: number, words: string | number, colour?: string): Image {
  const call = "text(x, y, words, colour)";
  x = wholeFor(call, "x", x), y = wholeFor(call, "y", y);
  if (typeof words !== "string" && typeof words !== "number") {
    refuseArgument(call, "words", "a text", words);
  }
  const ink = colourFor(call, "colour", colour ?? WHITE);
  return new Drawing({ kind: "text", x, y, count: 1, words: `${words}`.normalize(), colour: ink });
}

/**
 * A small picture from rows of letters, one a pixel. A dot or a space is transparent, and `colours`
 * gives letters of your own.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(sprite(0, 0, [".r.", "rrr"]), 1, 0), RED);
 * assertEquals(colourAt(sprite(0, 0, ["#"], { "#": PINK }), 0, 0), PINK);
 * ```
 */
export function sprite(
  x: number,
  y: number,
  rows: string[],
  colours?: Record<string, string>,
): Image {
  const call = "sprite(x, y, rows, colours)";
  x = wholeFor(call, "x", x), y = wholeFor(call, "y", y);
  if (!Array.isArray(rows)) refuseArgument(call, "rows", "an array of texts", rows);
  if (colours !== undefined && (typeof colours !== "object" || colours === null)) {
    refuseArgument(call, "colours", "an object such as { x: RED }", colours);
  }
  for (const letter in colours) colourFor(call, "colours", colours[letter]);
  const known = colours ? { ...LETTERS, ...colours } : LETTERS;
  for (const row of rows) {
    if (typeof row !== "string") refuseArgument(call, "rows", "an array of texts", row);
    if (USUAL_ROW.test(row)) continue;
    for (const letter of row) {
      if (!known[letter] && letter !== "." && letter !== " ") {
        refuseArgument(call, "rows", "a letter that has a colour", letter);
      }
    }
  }
  return new Drawing({ kind: "cells", x, y, count: 1, rows: [...rows], colours: known });
}

const USUAL_ROW = new RegExp(`^[. ${Object.keys(LETTERS).join("")}]*$`);

/**
 * A matrix of colours, as squares of `size` pixels, 1 by default. `null` is transparent.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(mosaic(0, 0, [[RED, BLUE], [null, GREEN]], 4), 5, 1), BLUE);
 * ```
 */
export function mosaic(x: number, y: number, matrix: (string | null)[][], size?: number): Image {
  const call = "mosaic(x, y, matrix, size)";
  x = wholeFor(call, "x", x), y = wholeFor(call, "y", y);
  const listed = <T>(items: T[]): T[] =>
    Array.isArray(items) ? items : refuseArgument(call, "matrix", "an array of arrays", items);
  const rows = listed(matrix).map((row) =>
    listed(row).map((cell) => cell === null ? "" : colourFor(call, "matrix", cell))
  );
  const cells: Shape = { kind: "cells", x: 0, y: 0, count: 1, rows };
  return new Drawing(groupOf([cells], x, y, wholeFor(call, "size", size ?? 1, 1)));
}

/**
 * Pictures on top of one another, the last in front. It also takes arrays of pictures.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const sky = rectangle(0, 0, 80, 44, BLUE);
 * assertEquals(colourAt(overlay(sky, circle(10, 20, 4, YELLOW)), 10, 20), YELLOW);
 * assertEquals(widthOf(overlay([])), 0);
 * ```
 */
export function overlay(...pictures: (Image | Image[])[]): Image {
  const parts: Shape[] = [];
  for (const each of pictures.flat(3)) parts.push(shapeFor("overlay(pictures)", "pictures", each));
  return new Drawing(groupOf(parts));
}

/**
 * The same picture, `dx` pixels to the right and `dy` pixels down.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(translate(circle(0, 0, 3, RED), 10, 20), circle(10, 20, 3, RED));
 * ```
 */
export function translate(picture: Image, dx: number, dy: number): Image {
  const call = "translate(picture, dx, dy)", shape = shapeFor(call, "picture", picture);
  return new Drawing(groupOf([shape], wholeFor(call, "dx", dx), wholeFor(call, "dy", dy)));
}

/**
 * The same picture, a whole number of times larger. Its `x` and `y` grow too, and its letters do not.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(enlarge(rectangle(1, 0, 2, 1, RED), 3), rectangle(3, 0, 6, 3, RED));
 * ```
 */
export function enlarge(picture: Image, times: number): Image {
  const call = "enlarge(picture, times)", shape = shapeFor(call, "picture", picture);
  return new Drawing(groupOf([shape], 0, 0, wholeFor(call, "times", times, 1)));
}

/**
 * The colour of one pixel, or `null` where nothing is drawn. Texts do not count.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(colourAt(circle(10, 20, 4, YELLOW), 10, 20), YELLOW);
 * assertEquals(colourAt(circle(10, 20, 4, YELLOW), 0, 0), null);
 * ```
 */
export function colourAt(picture: Image, x: number, y: number): string | null {
  const call = "colourAt(picture, x, y)", { pixels } = screenOf(picture, call);
  x = wholeFor(call, "x", x), y = wholeFor(call, "y", y);
  return x >= 0 && x < SCREEN_WIDTH && pixels[y * SCREEN_WIDTH + x] || null;
}

/**
 * The texts that can be read on the screen, from top to bottom.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(textsOf(overlay(text(0, 8, 12), text(0, 0, "Score"))), ["Score", "12"]);
 * ```
 */
export function textsOf(picture: Image): string[] {
  const { pixels, texts } = screenOf(picture, "textsOf(picture)");
  const shows = (at: number, colour: string): boolean =>
    pixels[at] !== colour || pixels[at + SCREEN_WIDTH] !== colour;
  return texts.filter(([x, y, words, colour]) =>
    [...words].some((_, at) => shows(y * SCREEN_WIDTH + x + at, colour))
  ).map(([, , words]) => words);
}

/**
 * The width of what shows on the screen, in pixels.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(widthOf(rectangle(70, 0, 30, 2, RED)), 10);
 * ```
 */
export function widthOf(picture: Image): number {
  return spanOf(screenOf(picture, "widthOf(picture)"), (at) => at % SCREEN_WIDTH);
}

/**
 * The height of what shows on the screen, in pixels.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(heightOf(rectangle(0, 5, 30, 7, RED)), 7);
 * ```
 */
export function heightOf(picture: Image): number {
  return spanOf(screenOf(picture, "heightOf(picture)"), (at) => at / SCREEN_WIDTH | 0);
}

function spanOf({ pixels, texts }: Painted, coordinateOf: (index: number) => number): number {
  let first = Infinity, last = -Infinity;
  function count(index: number): void {
    const coordinate = coordinateOf(index);
    if (coordinate < first) first = coordinate;
    if (coordinate > last) last = coordinate;
  }
  for (let at = 0; at < pixels.length; at++) if (pixels[at]) count(at);
  for (const [x, y, words] of texts) {
    count(y * SCREEN_WIDTH + x), count((y + 1) * SCREEN_WIDTH + x + [...words].length - 1);
  }
  return last < first ? 0 : last - first + 1;
}

/**
 * A picture as the screen shows it. Each pixel is a colour or "", row after row.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const { pixels }: Painted = screenOf(rectangle(1, 0, 1, 1, RED));
 * assertEquals(pixels.slice(0, 3), ["", RED, ""]);
 * ```
 */
export interface Painted {
  readonly pixels: readonly string[];
  readonly texts: Image["look"]["texts"];
}

/** An example reads many pixels of a few pictures, and a game would hoard all of its frames. */
let lastPainted: readonly (readonly [Image, Painted])[] = [];

/**
 * Paints a picture. It is for what shows pictures, and is no part of the kit.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(screenOf(text(3, 1, "ok")).texts, [[3, 0, "ok", WHITE]]);
 * ```
 */
export function screenOf(picture: Image, call = "draw(state)"): Painted {
  for (const [known, painted] of lastPainted) if (known === picture) return painted;
  const painted = paintedFrom(shapeFor(call, "picture", picture));
  lastPainted = [[picture, painted], ...lastPainted.slice(0, 3)];
  return painted;
}

/**
 * A colour as a page writes it. It is no part of the kit either.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(codeOfColour(WHITE), "#ffffff");
 * ```
 */
export function codeOfColour(colour: string): string {
  return isColour(colour) ? CODES[colour] ?? colour : CODES.black;
}

function paintedFrom(root: Shape): Painted {
  const { ceil, floor, max, min, round, sqrt, abs } = Math;
  const pixels = new Array<string>(SCREEN_WIDTH * SCREEN_HEIGHT).fill("");
  /** By row of text, each letter with its colour. */
  const lines: ([letter: string, colour: string] | undefined)[][] = [];

  function fill(x: number, y: number, width: number, height: number, colour: string): void {
    const left = max(0, x), right = min(SCREEN_WIDTH, x + width);
    for (let row = max(0, y); row < min(SCREEN_HEIGHT, y + height) && left < right; row++) {
      const start = row * SCREEN_WIDTH;
      if (right - left === 1) pixels[start + left] = colour;
      else pixels.fill(colour, start + left, start + right);
      lines[row >> 1]?.fill(undefined, left, right);
    }
  }

  // A loop, since a picture that grew one shape at a time is deeper than the stack.
  const waiting: [Shape, x: number, y: number, scale: number][] = [[root, 0, 0, 1]];
  for (let left = 2 * MOST_SHAPES; left > 0 && waiting.length > 0; left--) {
    const [shape, dx, dy, scale] = waiting.pop()!;
    const x = dx + shape.x * scale, y = dy + shape.y * scale;
    /** The steps from the shape's corner that fall on the screen. */
    const firstColumn = floor(-x / scale), lastColumn = ceil((SCREEN_WIDTH - x) / scale);
    const firstRow = floor(-y / scale), lastRow = ceil((SCREEN_HEIGHT - y) / scale);
    const cells = (column: number, row: number, count: number, colour: string): void =>
      fill(x + column * scale, y + row * scale, count * scale, scale, colour);
    /** Counted apart, because adding 1 to a huge number leaves it as it is. */
    const each = (from: number, to: number, action: (step: number) => void): void => {
      for (let step = 0; step <= min(to - from, 2 * SCREEN_WIDTH); step++) action(from + step);
    };

    if (shape.kind === "group") {
      for (let at = shape.parts.length - 1; at >= 0; at--) {
        waiting.push([shape.parts[at], x, y, scale * shape.scale]);
      }
    } else if (shape.kind === "box") {
      fill(x, y, shape.width * scale, shape.height * scale, shape.colour);
    } else if (shape.kind === "circle") {
      const { radius, colour } = shape;
      each(max(firstRow, -radius), min(lastRow, radius), (row) => {
        const half = floor(sqrt(radius * (radius + 0.8) - row * row));
        cells(-half, row, 2 * half + 1, colour);
      });
    } else if (shape.kind === "segment") {
      const { width, height, colour } = shape;
      if (abs(width) >= abs(height)) {
        each(
          max(firstColumn, min(0, width)),
          min(lastColumn, max(0, width)),
          (column) => cells(column, round(column * height / (width || 1)), 1, colour),
        );
      } else {
        each(
          max(firstRow, min(0, height)),
          min(lastRow, max(0, height)),
          (row) => cells(round(row * width / height), row, 1, colour),
        );
      }
    } else if (shape.kind === "cells") {
      const { rows, colours } = shape;
      for (let row = max(0, firstRow); row < min(lastRow, rows.length); row++) {
        const letters = rows[row], end = min(lastColumn, letters.length);
        for (let column = max(0, firstColumn), next; column < end; column = next) {
          const letter = letters[column], colour = colours ? colours[letter] : letter;
          for (next = column + 1; next < end && letters[next] === letter;) next++;
          if (colour) cells(column, row, next - column, colour);
        }
      }
    } else if (shape.kind === "text") {
      shape.words.split("\n").forEach((words, down) => {
        const row = floor(y / 2) + down;
        if (row < 0 || row >= SCREEN_HEIGHT / 2) return;
        const line = lines[row] ??= new Array(SCREEN_WIDTH), letters = [...words];
        each(
          max(0, -x),
          min(letters.length, SCREEN_WIDTH - x) - 1,
          (at) => line[x + at] = [letters[at], shape.colour],
        );
      });
    }
  }

  const texts: [number, number, string, string][] = [];
  lines.forEach((line, row) =>
    line.forEach((cell, x) => {
      if (cell && line[x - 1]?.[1] === cell[1]) texts[texts.length - 1][2] += cell[0];
      else if (cell) texts.push([x, 2 * row, cell[0], cell[1]]);
    })
  );
  return { pixels, texts };
}

function lookOf({ pixels, texts }: Painted): Image["look"] {
  const rows: string[] = [];
  for (let start = 0; start < pixels.length; start += SCREEN_WIDTH) {
    const runs: string[] = [], end = start + SCREEN_WIDTH;
    for (let at = start, next; at < end; at = next) {
      for (next = at + 1; next < end && pixels[next] === pixels[at];) next++;
      if (pixels[at] || next < end) runs.push(`${pixels[at] || "_"}*${next - at}`);
    }
    rows.push(runs.join(" "));
  }
  while (rows[rows.length - 1] === "") rows.pop();
  return { rows, texts };
}
