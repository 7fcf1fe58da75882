// Names keep pupils' work apart on a shared machine. They are not passwords.
import { distance } from "fastest-levenshtein";
import { printable, withoutAccents } from "../../../../common/text.ts";
import { keysUnder, ofThisTab, read, write } from "./storage.ts";

export const MAX_NAME_LENGTH = 60;

/** "léa  martin" is the same pupil as "Léa Martin". */
export const pupilKey = (name: string): string => encodeURIComponent(name.toLowerCase());

export function tidyName(typed: string): string {
  return printable(typed).normalize().replace(/\s+/g, " ").trim().slice(0, MAX_NAME_LENGTH)
    .toWellFormed();
}

export const knownPupils = (): string[] => keysUnder("pupil/").map((key) => read(key)!).sort();

/** Without accents, capitals or hyphens. */
export const plainName = (name: string): string =>
  withoutAccents(name).toLowerCase().replace(/[\s'’-]+/g, " ");

/** Those who may be this very pupil, typed otherwise: "martin lea" or "Léa Martiin" for "Léa Martin". */
export function namesakesOf(name: string): string[] {
  const wordsOf = (each: string): string => plainName(each).split(" ").sort().join(" ");
  const known = knownPupils();
  if (known.some((each) => pupilKey(each) === pupilKey(name))) return [];
  return known.filter((each) =>
    wordsOf(each) === wordsOf(name) || distance(plainName(each), plainName(name)) === 1
  );
}

export const pupilOfThisTab = (): string | undefined => ofThisTab.read("pupil") || undefined;

export const listPupil = (name: string): void => write(`pupil/${pupilKey(name)}`, name);

export function rememberPupil(name: string | undefined): void {
  ofThisTab.write("pupil", name);
  if (name) listPupil(name);
}
