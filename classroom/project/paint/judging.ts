// Tools for judging a drawing by what its statement asks, whatever its look.
import { withoutAccents } from "../../../common/text.ts";
import { type Image, screenOf } from "../../../games/paint/pictures.ts";
import type { Case } from "../runs.ts";
import type { Judge, Remark } from "../spec.ts";
import { isImage, WIDTH } from "./showing.ts";
import { numbersIn } from "../transcript.ts";

const NO_PICTURE: Remark = {
  id: "not-a-picture",
  fr: "La fonction doit renvoyer une image, et une seule.",
  en: "The function must return a picture, and only one.",
};

const NOTHING_SHOWS: Remark = {
  id: "nothing-shows",
  fr: "Rien ne se voit sur l'écran, où x va de 0 à 79, et y de 0 (en haut) à 43 (en bas).",
  en:
    "Nothing shows on the screen, where x goes from 0 to 79, and y from 0 (the top) to 43 (the bottom).",
};

const missesClick = (wanted: string): Remark => ({
  id: "click-misses",
  fr:
    `Certains clics doivent donner \`${wanted}\`. Le calcul du clic est l'inverse de celui de votre dessin, jusqu'aux bords de ce qui est dessiné.`,
  en:
    `Some clicks must give \`${wanted}\`. The click's calculation is the reverse of your drawing's, up to the edges of what is drawn.`,
});

const NOTHING_TO_COMPARE: Remark = {
  id: "nothing-to-compare",
  fr:
    "Cette image est comparée à celle d'un autre appel de la fonction, qui n'est pas montré ici : il échoue, ou ne renvoie pas d'image.",
  en:
    "This picture is compared with that of another call of the function, which is not shown here: it fails, or returns no picture.",
};

/** A call whose result is judged beside those of other calls to the same function. */
export function beside(args: unknown[], ...comparedWith: unknown[][]): Case {
  return { args, comparedWith };
}

/** The pictures of a call and of those `beside` it must pass a test. */
export function drawing(
  holds: (picture: Image, others: Image[], args: readonly unknown[]) => boolean,
  remark: Remark,
): Judge {
  return ([{ result, compared = [] }], { args, comparedWith = [] }) => {
    const others = comparedWith.map((_, at) => compared[at]);
    if (!isImage(result)) return NO_PICTURE;
    if (!others.every(isImage)) return NOTHING_TO_COMPARE;
    return holds(result, others, args) ? undefined : remark;
  };
}

export interface Spot {
  readonly x: number;
  readonly y: number;
  /** Its colour, and its letter if it has one. */
  readonly shows: string;
}

/** A picture's texts, with a space for each letter that stands on its own colour. */
function readableTextsOf(picture: Image): Image["look"]["texts"] {
  const { pixels, texts } = screenOf(picture);
  return texts.map(([x, y, words, colour]) => {
    const isLost = (at: number): boolean =>
      [y, y + 1].every((row) => pixels[row * WIDTH + x + at] === colour);
    return [x, y, [...words].map((letter, at) => isLost(at) ? " " : letter).join(""), colour];
  });
}

/** Each pixel where something shows. A letter takes two. */
export function spotsOf(picture: Image): Spot[] {
  const shown = [...screenOf(picture).pixels];
  for (const [x, y, words, colour] of readableTextsOf(picture)) {
    [...words].forEach((letter, at) => {
      const top = y * WIDTH + x + at;
      if (letter.trim()) shown[top] = shown[top + WIDTH] = `${colour} ${letter}`;
    });
  }
  return shown.flatMap((shows, at) =>
    shows ? { x: at % WIDTH, y: Math.floor(at / WIDTH), shows } : []
  );
}

export const shows = (picture: Image): boolean => spotsOf(picture).length > 0;

export const SOMETHING_SHOWS: Judge = drawing(shows, NOTHING_SHOWS);

const byPlace = (picture: Image): Map<number, Spot> =>
  new Map(spotsOf(picture).map((spot) => [spot.y * WIDTH + spot.x, spot]));

/** The pixels where two pictures do not show the same thing. */
export function differences(a: Image, b: Image): Spot[] {
  const [first, second] = [byPlace(a), byPlace(b)];
  return [...new Map([...second, ...first])]
    .filter(([at]) => first.get(at)?.shows !== second.get(at)?.shows).map(([, spot]) => spot);
}

export const looksAlike = (a: Image, b: Image): boolean => differences(a, b).length === 0;

/** The spots of the first list that are on a pixel of the second. */
export function sharedSpots(a: readonly Spot[], b: readonly Spot[]): Spot[] {
  const taken = new Set(b.map(({ x, y }) => y * WIDTH + x));
  return a.filter(({ x, y }) => taken.has(y * WIDTH + x));
}

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** The box around some spots. With none, it meets no box, and is neither below nor beside one. */
export function boxOf(spots: readonly Spot[]): Box {
  const xs = spots.map(({ x }) => x), ys = spots.map(({ y }) => y);
  return {
    left: Math.min(...xs),
    right: Math.max(...xs),
    top: Math.min(...ys),
    bottom: Math.max(...ys),
  };
}

/** How many pixels thick the overlap of two boxes is: 0 or less if they are apart. */
export const overlapOf = (a: Box, b: Box): number =>
  1 + Math.min(
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  );

/** All that can be read, in lower case, with no accents and single spaces. */
export const wordsOn = (picture: Image): string =>
  withoutAccents(readableTextsOf(picture).map(([, , words]) => words).join(" "))
    .replace(/\s+/g, " ").toLowerCase();

/** The numbers that can be read. A sign or a comma may only set two of them apart. */
export function numbersOn(picture: Image): number[] {
  const words = wordsOn(picture);
  return [...words.match(/\d+/g)?.map(Number) ?? [], ...numbersIn(words)];
}

/** For an example that reads the pupil's pictures: code for the `[x, y]` of each pixel that one adds to the other. */
export function spotsCode(withIt: string, without = "{ look: { rows: [], texts: [] } }"): string {
  return `((...pictures) => {
    const [after, before] = pictures.map(({ look: { rows, texts } }) => {
      const spots = new Map();
      rows.forEach((row, y) => row.split(" ").reduce((x, run) => {
        const [colour, length = 0] = run.split("*");
        for (let at = 0; colour !== "_" && at < length; at++) spots.set(80 * y + x + at, colour);
        return x + Number(length);
      }, 0));
      for (const [x, y, words, ink] of texts) [...words].forEach((letter, at) => letter.trim() && [0, 80].some((down) => spots.get(80 * y + down + x + at) !== ink) && spots.set(80 * y + x + at, letter).set(80 * y + 80 + x + at, letter));
      return spots;
    });
    return [...after].filter(([at, shows]) => before.get(at) !== shows).map(([at]) => [at % 80, Math.floor(at / 80)]);
  })(${withIt}, ${without})`;
}

/**
 * A case in which a click on what the pupil drew must find it. `spots` is the code of its pixels, and
 * `call` is tried with `x` and `y` on their middle and their ends. A click's `y` is even. With no
 * drawing to go by, a click somewhere must give the expected result, even a little off the screen.
 */
export function clicksOn(spots: string, call: string, expected: unknown): Case {
  const wanted = JSON.stringify(expected);
  // Through JSON, the -0 that rounding can give is 0, as it is for a game.
  const isRight = `JSON.stringify(${call}) === ${JSON.stringify(wanted)}`;
  const clicks = (pixels: string): string =>
    `for (const [x, y] of ${pixels}) assertEquals(${isRight} ? ${wanted} : ${call}, ${wanted});`;
  // In a scattered order: only the first calls are kept, and along one row they would look constant.
  const withoutDrawing =
    `const __screen = Array.from({ length: 100 * 32 }, (_, at) => [(37 * at) % 100, 2 * ((11 * (at % 100) + Math.floor(at / 100)) % 32)]);
  if (!__screen.some(([x, y]) => ${isRight})) assert([[40, 22]].some(([x, y]) => ${isRight}));`;
  const example = `const __all = ${spots}, __even = __all.filter(([, y]) => y % 2 === 0);
  const __new = __even.length > 0 ? __even : __all.map(([x, y]) => [x, y - 1]);
  const __across = __new.toSorted((a, b) => a[0] - b[0]), __down = __new.toSorted((a, b) => a[1] - b[1]);
  if (__new.length === 0) { ${withoutDrawing} }
  else ${
    clicks("[__across[__new.length >> 1], __across[0], __across.at(-1), __down[0], __down.at(-1)]")
  }`;
  return {
    args: [],
    example,
    withoutDrawing,
    remark: missesClick(wanted),
    source: `assertEquals(${call}, ${wanted});`,
  };
}

/**
 * A case in which the figures that `call` writes, or else its words, must still be read in `whole`,
 * which overlays it on the pupil's scene. `textsOf` names the kit's function, as the project does.
 */
export function readsOver(textsOf: string, whole: string, call: string): Case {
  const example =
    `const [__read, __words] = [${whole}, ${call}].map((each) => ${textsOf}(each).join(" "));
  const __all = __words.match(/\\d+/g) ?? __words.match(/\\S+/g);
  assert(!!__all && __all.every((figure) => __read.includes(figure)));`;
  return {
    args: [],
    example,
    source: `${call};`,
    withoutDrawing: `assert(${call}.look.texts.length > 0);`,
    remark: {
      id: "lost-in-the-scene",
      keepsLayout: true,
      fr:
        "Dans votre jeu, ce texte ne se lit pas : il manque, ou il a la couleur de ce qui est derrière lui.",
      en:
        "In your game this text cannot be read: it is missing, or has the colour of what is behind it.",
    },
  };
}

/** A case in which what `call` draws must show in front of the pupil's `scene`. `overlay` names the kit's function. */
export function showsOver(overlay: string, scene: string, call: string): Case {
  return {
    args: [],
    example: `assert(${spotsCode(`${overlay}(${scene}, ${call})`, scene)}.length > 0);`,
    source: `${call};`,
    withoutDrawing: `assert(${spotsCode(call)}.length > 0);`,
    remark: {
      id: "lost-in-the-scene",
      keepsLayout: true,
      fr:
        "Dans votre jeu, ce dessin ne se voit pas : il manque, ou il a la couleur de ce qui est derrière lui.",
      en: "In your game this does not show: it is missing, or has the colour of what is behind it.",
    },
  };
}

/** A case in which most of what `part` draws is in its place in `whole`, a call that draws several such parts. */
export function holdsInPlace(whole: string, part: string, remark: Remark): Case {
  const example = `const __whole = new Set(${spotsCode(whole)}.map(String)), __part = ${
    spotsCode(part)
  };
  assert(2 * __part.filter((spot) => __whole.has(String(spot))).length >= __part.length);`;
  return { args: [], example, remark, source: `${whole};`, withoutDrawing: `${whole};` };
}
