import type { Language } from "../../games/language.ts";
import en from "./first.en.txt" with { type: "text" };
import fr from "./first.fr.txt" with { type: "text" };
import gameEn from "./game.en.txt" with { type: "text" };
import gameFr from "./game.fr.txt" with { type: "text" };
import { scaffold, type Texts, withExampleImports } from "./scaffold.ts";

/** A small project that shows each tag once. */
export function firstProject(stem: string, language: Language): Texts {
  return { [`${stem}.ts`]: withExampleImports({ fr, en }[language]), ...scaffold() };
}

/** Noughts and crosses, which can be played at once. */
export function firstGame(stem: string, language: Language): Texts {
  return {
    [`${stem}.ts`]: withExampleImports({ fr: gameFr, en: gameEn }[language]),
    ...scaffold(),
  };
}
