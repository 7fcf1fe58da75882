// Shows a picture of the kit's, which has come back from a pupil's code as plain data.
import { codeOfColour, type Image, screenOf } from "../../../games/paint/pictures.ts";
import { box, label, type Picture, tag } from "../pictures/svg.ts";

export const WIDTH = 80;
const HEIGHT = 44, ZOOM = 4;
/** Where nothing is drawn. Black and white both read on it. */
const BLANK = "#5a5672";

export function isImage(value: unknown): value is Image {
  try {
    return "look" in Object(value) && !!screenOf(value as Image);
  } catch {
    return false;
  }
}

const LETTERS: Readonly<Record<string, string>> = {
  black: "k",
  grey: "a",
  sky: "c",
  pink: "f",
  brown: "m",
  "": ".",
};

/** One letter for two pixels, as in a sprite. */
function asText(image: Image): string {
  const { pixels, texts } = screenOf(image);
  const rows = Array.from(
    { length: HEIGHT / 2 },
    (_, row) =>
      Array.from({ length: WIDTH }, (_, x) => {
        const colour = pixels[2 * row * WIDTH + x] || pixels[(2 * row + 1) * WIDTH + x];
        return LETTERS[colour] ?? colour[0];
      }),
  );
  for (const [x, y, words] of texts) rows[y / 2].splice(x, [...words].length, ...words);
  return rows.map((row) => row.join("").replace(/\.+$/, "") || ".").join("\n").replace(
    /(?:\n\.)+$/,
    "",
  );
}

export function imagePicture(image: Image): Picture {
  const { pixels, texts } = screenOf(image), paths = new Map<string, string>();
  for (let at = 0, next; at < pixels.length; at = next) {
    for (next = at + 1; next % WIDTH > 0 && pixels[next] === pixels[at];) next++;
    const run = `M${at % WIDTH} ${Math.floor(at / WIDTH)}h${next - at}v1h${at - next}z`;
    if (pixels[at]) paths.set(pixels[at], (paths.get(pixels[at]) ?? "") + run);
  }
  const frame = { width: ZOOM * WIDTH, height: ZOOM * HEIGHT, viewBox: `0 0 ${WIDTH} ${HEIGHT}` };
  const svg = tag(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", ...frame, "shape-rendering": "crispEdges" },
    box(0, 0, WIDTH, HEIGHT, BLANK, { rx: 0 }),
    ...[...paths].map(([colour, d]) => tag("path", { d, fill: codeOfColour(colour) })),
    ...texts.map(([x, y, words, colour]) =>
      label(x, y + 1.6, words.replaceAll(" ", "\u00a0"), {
        fill: codeOfColour(colour),
        "font-family": "monospace",
        "font-size": 2,
        "font-weight": 700,
        textLength: [...words].length,
        lengthAdjust: "spacingAndGlyphs",
      })
    ),
  );
  return { svg, text: asText(image) };
}
