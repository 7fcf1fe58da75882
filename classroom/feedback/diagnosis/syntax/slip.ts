// What is said of code that does not parse.
import type { Translated } from "../../../../games/language.ts";
import type { Token } from "../../../work/tokens.ts";

/** What is wrong, on which line of the text, from 0. */
export interface Slip extends Translated {
  readonly line: number;
}

export const quoted = ({ text }: Token): string =>
  text.includes("`") ? "« … »" : `\`${text.length > 30 ? `${text.slice(0, 30)}…` : text}\``;

/** The last resort. */
export function unexpected(token: Token): Slip {
  return {
    line: token.line,
    fr: `TypeScript n'attend pas ${
      quoted(token)
    } à cet endroit : l'erreur de syntaxe est ici, ou juste avant.`,
    en: `TypeScript does not expect ${
      quoted(token)
    } here: the syntax error is at this place, or just before.`,
  };
}
