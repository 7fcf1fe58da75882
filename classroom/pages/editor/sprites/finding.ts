// Finds the sprites in code that need not parse. Nothing is run.
import { type Palette, palettesIn, usualColourOf } from "./palettes.ts";
import { itemsAt, looseTokensOf, nameBefore, type Token } from "./tokens.ts";

/** The screen's size: no more of a sprite could show. */
const MOST_COLUMNS = 80, MOST_ROWS = 44;
/** One slip of the finger must not take a preview away. */
const MOST_UNKNOWN = 0.15;

export interface Sprite {
  readonly name?: string;
  /** Where its bracket opens. */
  readonly from: number;
  /** Where each of its rows ends. */
  readonly rowEnds: readonly number[];
  readonly width: number;
  /** A colour's code for each letter that has one. */
  readonly pixels: readonly (readonly (string | undefined)[])[];
  /** The letters that have no colour, and are not transparent. */
  readonly unknown: readonly string[];
}

/** The texts of the array that opens at this index. A comma, or its end, may still be missing. */
function rowsAt(tokens: readonly Token[], open: number): Token[] {
  const rows: Token[] = [];
  for (let at = open + 1; at < tokens.length; at++) {
    if (tokens[at].value !== undefined) rows.push(tokens[at]);
    else if (tokens[at].text !== ",") break;
  }
  return rows;
}

/** By the index or the name of the rows that `sprite` is called on: the same for its colours. */
function callsIn(tokens: readonly Token[]): Map<number | string, number | string | undefined> {
  const handleAt = (at?: number): number | string | undefined =>
    at === undefined || /^[[{]$/.test(tokens[at]?.text) ? at : tokens[at]?.text;
  return new Map(tokens.flatMap(({ text }, at) => {
    if (text !== "sprite" || tokens[at + 1]?.text !== "(") return [];
    const [, , rows, colours] = itemsAt(tokens, at + 1).map(handleAt);
    return rows === undefined ? [] : [[rows, colours] as const];
  }));
}

/** For an array that no call names. It must tell a sprite from `["A", "B"]`, and from words. */
function looksDrawn({ width, pixels, unknown }: Sprite, letters: readonly string[]): boolean {
  const hasDots = letters.includes(".");
  const strays = letters.filter((letter) => unknown.includes(letter)).length;
  return width > 1 && (hasDots || pixels.length > 1) && pixels.flat().some(Boolean) &&
    strays <= (hasDots ? MOST_UNKNOWN * letters.length : 0);
}

export function spritesIn(code: string): Sprite[] {
  const tokens = looseTokensOf(code), calls = callsIn(tokens), palettes = palettesIn(tokens);
  const anyPalette: Palette = new Map([...palettes.values()].flatMap((each) => [...each]));
  return tokens.flatMap(({ text, from }, at) => {
    const found = text === "[" ? rowsAt(tokens, at) : [];
    if (found.length === 0) return [];
    const name = nameBefore(tokens, at);
    const call = [at, name ?? at].find((each) => calls.has(each)), given = calls.get(call ?? at);
    const [, own] = [...palettes].find(([brace]) =>
      given !== undefined && [brace, nameBefore(tokens, brace)].includes(given)
    ) ?? [];
    // Where the code does not say which palette it takes, any may be the one.
    const isSettled = own || (call !== undefined && given === undefined);
    const colourOf = (letter: string): string | undefined =>
      own?.get(letter) ?? usualColourOf(letter) ?? (isSettled ? undefined : anyPalette.get(letter));
    const rows = found.slice(0, MOST_ROWS).map(({ value }) =>
      [...value!].slice(0, MOST_COLUMNS)
    );
    const letters = rows.flat();
    const sprite: Sprite = {
      name,
      from,
      rowEnds: found.map(({ to }) => to),
      width: Math.max(...rows.map(({ length }) => length)),
      pixels: rows.map((row) => row.map(colourOf)),
      unknown: [...new Set(letters)].filter((letter) =>
        !". ".includes(letter) && !colourOf(letter)
      ),
    };
    return sprite.width > 0 && (call !== undefined || looksDrawn(sprite, letters)) ? [sprite] : [];
  });
}
