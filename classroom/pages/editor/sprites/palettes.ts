// The colours of a sprite's letters: the kit's, and those that the code spells out.
import * as kit from "../../../../games/paint/mod.ts";
import { codeOfColour } from "../../../../games/paint/pictures.ts";
import { memoised } from "../../../memo.ts";
import { itemsAt, nameBefore, type Token } from "./tokens.ts";

/** By letter, a code such as `#ff8800`. */
export type Palette = ReadonlyMap<string, string>;

/** The kit is asked, so that a preview cannot disagree with the game. */
function codeOf(letter: string, colours?: Record<string, string>): string | undefined {
  try {
    const colour = kit.colourAt(kit.sprite(0, 0, [letter], colours), 0, 0);
    return colour ? codeOfColour(colour) : undefined;
  } catch {
    return undefined;
  }
}

export const usualColourOf: (letter: string) => string | undefined = memoised((letter) =>
  codeOf(letter)
);
const codeOfName = memoised((colour: string) => codeOf("x", { x: colour }));

/** Each object such as `{ x: PINK, "#": "#ff8800" }`, by the index of its brace. */
export function palettesIn(tokens: readonly Token[]): Map<number, Palette> {
  const constants = new Map<string, unknown>(Object.entries(kit));
  const valueOf = (token?: Token): unknown => token?.value ?? constants.get(token?.text ?? "");
  const palettes = new Map<number, Palette>();
  tokens.forEach(({ text }, at) => {
    const value = text === "=" && valueOf(tokens[at + 1]);
    const name = typeof value === "string" && nameBefore(tokens, at + 1);
    if (name) constants.set(name, value);
  });
  tokens.forEach(({ text }, at) => {
    if (text !== "{" || tokens[at + 2]?.text !== ":") return;
    const palette = new Map(
      itemsAt(tokens, at).flatMap((item) => {
        const [key, colon, given] = tokens.slice(item, item + 3), colour = valueOf(given);
        const code = colon?.text === ":" && typeof colour === "string" && codeOfName(colour);
        return code ? [[key.value ?? key.text, code] as const] : [];
      }),
    );
    if (palette.size > 0) palettes.set(at, palette);
  });
  return palettes;
}
