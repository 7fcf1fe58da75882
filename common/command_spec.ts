import type { Translated } from "../games/language.ts";
import { WrongCall } from "./failure.ts";

/** One of some words, or a whole number in a range. */
export type Accepted = readonly string[] | { readonly min: number; readonly max: number };

export interface Flag {
  readonly name: string;
  /** Its short form, such as the "h" of `-h`. */
  readonly letter?: string;
  /** How the help writes the flag's value. A flag without one is a switch. */
  readonly value?: string;
  readonly accepts?: Accepted;
  readonly help: Translated;
}

export interface CommandSpec {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly help: Translated;
  /** Those of the root command apply to every command under it. */
  readonly flags: readonly Flag[];
  readonly operands?: readonly { readonly usage: string; readonly help: Translated }[];
  readonly commands?: readonly CommandSpec[];
}

export interface CommandLine {
  readonly command: CommandSpec;
  readonly flags: Readonly<Record<string, string | number | true | undefined>>;
  readonly operands: readonly string[];
}

export const LANGUAGE_FLAG: Flag = {
  name: "lang",
  value: "fr|en",
  accepts: ["fr", "en"],
  help: {
    fr: "la langue (par défaut, celle du système)",
    en: "the language (default: the locale's)",
  },
};

export function readValue(name: string, text: string, accepts?: Accepted): string | number {
  if (accepts === undefined) return text;
  if ("min" in accepts) {
    const { min, max } = accepts;
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new WrongCall({
      fr: `${name} attend un entier de ${min} à ${max}, pas « ${text} ».`,
      en: `${name} expects a whole number from ${min} to ${max}, not "${text}".`,
    });
  }
  if (accepts.includes(text)) return text;
  throw new WrongCall({
    fr: `${name} attend l'un de ces mots : ${accepts.join(", ")} ; pas « ${text} ».`,
    en: `${name} expects one of: ${accepts.join(", ")}; not "${text}".`,
  });
}

export function flagsOf(root: CommandSpec, command: CommandSpec): Flag[] {
  return [...(command === root ? [] : root.flags), ...command.flags, LANGUAGE_FLAG];
}
