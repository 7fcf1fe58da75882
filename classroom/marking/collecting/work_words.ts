// In a file's name, tells the words that name the work from those that name the pupil.
import { memoised } from "../../memo.ts";
import type { Project } from "../../project/types.ts";
import { tidyName, wordsOf } from "./names.ts";

/** No one is called this. */
const NEVER_A_NAME = new RegExp(
  "^(?:recre|python|typescript|tp\\d*|nsi|projet|project|rendus?|devoir|travail|src|index|module|" +
    "notebooks?|untitled\\d*|exercices?|exercises?|solution|finale?|version|copie|copy\\d*|v\\d+|" +
    "outils?|brouillon|draft|readme|lisezmoi|helpers?|utils?|handout|fourni|supplied|" +
    "rapport|report|late|retards?|downloads|telechargements|desktop|documents|copies)$",
);
/** These name work, but could be a surname, as any word of a game's title could. */
const SELDOM_A_NAME = /^(?:work|code|main|mod|titre|tests?|essais?|fr|en|aide)$/;

/** These go with the word that follows: "ma_bombe", but "ma_lea". */
const LEADS_IN = /^(?:mon|ma|mes|my|sans|le|la|les|the)$/;
const SMALL_WORD = /^(?:.|le|la|les|un|une|de|du|des|et|en|au|aux|the|an|of|to|and|in)$/;

const singular = (word: string): string => word.replace(/s$/, "");

const titlesOf = memoised(({ id, title, fileName }: Project) =>
  [id, title.fr, title.en, fileName.fr, fileName.en].map((each) => wordsOf(each).map(singular))
);

function isWorkWord(project: Project, word: string): boolean {
  return NEVER_A_NAME.test(word) || SELDOM_A_NAME.test(word) ||
    (!SMALL_WORD.test(word) && titlesOf(project).flat().includes(singular(word)));
}

/** "calendar (1)" and "my_code" do, in a project called "calendar". */
export function namesOnlyWork(project: Project, stem: string): boolean {
  if (/^\d+$/.test(stem)) return false; // A pupil's number, with nothing else.
  return wordsOf(stem).every((word, index, words) =>
    isWorkWord(project, word) || /^(?:\d+|de|du|a|of|to)$/.test(word) ||
    (LEADS_IN.test(word) && isWorkWord(project, words[index + 1] ?? ""))
  );
}

/** A folder that a pupil or a handout makes, such as "src". One called "Essai" or "A" is someone's. */
export function isWorkFolder(project: Project, stem: string): boolean {
  return namesOnlyWork(project, stem) &&
    wordsOf(stem).some((word) => isWorkWord(project, word) && !/^(?:essai|test)$/.test(word));
}

/**
 * For a project called "calendar", "calendar_Zoé_v2" gives "Zoé", and "calendar (1)" nothing.
 * "Calendar Zoé" stays whole, as it may be her surname.
 */
export function personalName(project: Project, whole: string): string {
  // The Workshop writes a game's title in brackets.
  const stem = project.paints ? whole.replace(/ *\[.*\]/, "") : whole;
  if (namesOnlyWork(project, stem)) return "";
  const parts = tidyName(stem).match(/[ -]?[^ -]+/g) ?? [];
  const keys = parts.map((part) => wordsOf(part).join(""));
  const titles = titlesOf(project);
  const isDropped = keys.map((key, index) => {
    // Beside a name that has capitals, a word that has none is not a part of it.
    const standsOut = !/\p{Lu}/u.test(parts[index]) && /\p{Lu}/u.test(stem);
    const isTitle = titles.some((title) => title.findLast(Boolean) === singular(key));
    return NEVER_A_NAME.test(key) || (standsOut && (isTitle || SELDOM_A_NAME.test(key)));
  });
  for (const title of titles) {
    const isLong = title.filter((word) => !SMALL_WORD.test(word)).length > 1;
    const first = keys.findIndex((_, start) =>
      title.every((word, index) => singular(keys[start + index] ?? "") === word)
    );
    if (isLong && first >= 0) isDropped.fill(true, first, first + title.length);
  }
  return parts.filter((_, index) =>
    !isDropped[index] && !(LEADS_IN.test(keys[index]) && isDropped[index + 1] && index === 0)
  ).join("").replace(/^[ -]/, "");
}

/** The words of a name that may be a game's, for a class list to decide. */
export function workWordsIn(project: Project, name: string): string[] {
  return wordsOf(name).filter((word) => isWorkWord(project, word));
}
