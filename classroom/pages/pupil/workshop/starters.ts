// What a new game can start from.
import type { Language } from "../../../../games/language.ts";
import { gameModuleOf } from "../../../feedback/game/module.ts";
import { contents } from "../../contents.ts";
import { draftKey, hasWork, readDraft } from "../keeping/drafts.ts";
import type { NewGame } from "../keeping/games.ts";
import { earlierWorkOf, keptWorkOf } from "../keeping/kept_work.ts";
import { otherThan } from "../visit.ts";
import blankEn from "./starters/blank.en.txt" with { type: "text" };
import blankFr from "./starters/blank.fr.txt" with { type: "text" };
import exampleEn from "./starters/example.en.ts" with { type: "text" };
import exampleFr from "./starters/example.fr.ts" with { type: "text" };
import { words } from "./words.ts";

export interface Starter {
  readonly label: string;
  readonly why: string;
  gameFor(pupil: string): NewGame;
}

/** Work stays with its language, so it is looked for in both. */
function lessonModule(pupil: string, id: string, usual: Language): string {
  const language =
    [usual, otherThan(usual)].find((each) => hasWork(readDraft(draftKey(pupil, id, each)))) ??
      usual;
  const work = keptWorkOf(pupil, id, language);
  return gameModuleOf({ work, earlier: earlierWorkOf(pupil, work.project, language) });
}

export function startersIn(language: Language): Starter[] {
  const text = words[language];
  return [
    {
      label: text.example,
      why: text.exampleWhy,
      gameFor: () => ({
        title: text.exampleTitle,
        source: { fr: exampleFr, en: exampleEn }[language],
      }),
    },
    {
      label: text.blank,
      why: text.blankWhy,
      gameFor: () => ({ title: text.blankTitle, source: { fr: blankFr, en: blankEn }[language] }),
    },
    ...contents.projects.filter(({ game }) => game).map(({ id, title }): Starter => ({
      label: title[language],
      why: text.lessonWhy,
      gameFor: (pupil) => ({
        // A lesson's subtitle says what it teaches, and is no part of the game's name.
        title: title[language].replace(/\s*:.*/, ""),
        source: lessonModule(pupil, id, language),
      }),
    })),
  ];
}
