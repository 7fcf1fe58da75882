import type { Language, Translated } from "../games/language.ts";

export const LANGUAGES: readonly Language[] = ["fr", "en"];

/** French under any French locale, English otherwise. */
export function localeLanguage(): Language {
  return /^fr\b/i.test(navigator.language) ? "fr" : "en";
}

/** Pairs two texts. The type check fails if the English lacks something that the French has. */
export function translated<T>(fr: T, en: NoInfer<T>): Translated<T> {
  return { fr, en };
}

/** Picks the same thing out of each language's text. */
export function inBoth<T, Part>(text: Translated<T>, pick: (words: T) => Part): Translated<Part> {
  return { fr: pick(text.fr), en: pick(text.en) };
}

export function eachLanguage<T>(make: (language: Language) => T): Translated<T> {
  return { fr: make("fr"), en: make("en") };
}
