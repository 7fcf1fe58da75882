// What `@forbid` and `@recursive` ask of a pupil's code.
import type { Language } from "../../../games/language.ts";
import { type Doc, tagged } from "./doc_tags.ts";

/** These do the same on a copy. */
const TWINS = new Map([["sort", "toSorted"], ["reverse", "toReversed"], ["splice", "toSpliced"]]);

/** Such as `sort`, `Math.max` or `while`. */
export function forbiddenBy(doc: Doc): string[] {
  const names = tagged(doc, "forbid").flatMap(({ text }) => text.split(/[\s,;]+/))
    .map((name) => name.replace(/^[`.]+|[`().]+$/g, "")).filter(Boolean);
  return [...new Set(names.flatMap((name) => [name, TWINS.get(name) ?? name]))];
}

export const mustRecurse = (doc: Doc): boolean => tagged(doc, "recursive").length > 0;

/** For the statement. */
export function requirementsOf(doc: Doc, language: Language): string[] {
  const names = forbiddenBy(doc).map((name) => `\`${name}\``).join(", ");
  const recursive = { fr: "Votre code doit être récursif.", en: "Your code must be recursive." };
  const forbidden = {
    fr: `Il est interdit d'utiliser : ${names}.`,
    en: `You may not use: ${names}.`,
  };
  return [...mustRecurse(doc) ? [recursive] : [], ...names ? [forbidden] : []].map((each) =>
    each[language]
  );
}
