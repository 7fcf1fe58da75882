import { localeLanguage } from "../../common/language.ts";
import type { Language } from "../../games/language.ts";
import type { App } from "../app.ts";
import { type Choices, chosen, type Option, option } from "../storage/options.ts";

export const YES_NO = { no: { fr: "non", en: "no" }, yes: { fr: "oui", en: "yes" } };

const ANIMATIONS = option({
  id: "animations",
  label: { fr: "Animations", en: "Animations" },
  values: YES_NO,
  initial: "yes",
});

export const LANGUAGE: Option<Language | "auto"> = {
  id: "language",
  label: { fr: "Langue", en: "Language" },
  values: {
    auto: { fr: "système", en: "system" },
    fr: { fr: "français", en: "français" },
    en: { fr: "English", en: "English" },
  },
  initial: "auto",
};

export const SHARED_OPTIONS: readonly Option[] = [ANIMATIONS, LANGUAGE];

export function languageOf(choices: Choices): Language {
  const language = chosen(choices, LANGUAGE);
  return language === "auto" ? localeLanguage() : language;
}

/** How long ago something happened. With animations off, everything is long over. */
export function ageOf(app: App, since: number | undefined): number {
  return since === undefined || chosen(app.choices, ANIMATIONS) === "no"
    ? Infinity
    : app.now - since;
}
