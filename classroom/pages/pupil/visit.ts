// Who is at the page, in which language, and where. The address holds the place, so that Back works.
import { useEffect, useState } from "preact/hooks";
import type { Language } from "../../../games/language.ts";
import { contents, isPlayable } from "../contents.ts";
import { pupilOfThisTab, rememberPupil } from "./keeping/pupils.ts";
import { ofThisTab } from "./keeping/storage.ts";

export interface Visit {
  /** Undefined for a visitor who has given no name, and so may only read and play. */
  readonly pupil: string | undefined;
  readonly language: Language;
  readonly screen: "home" | "lesson" | "play" | "workshop";
  readonly project: string;
  /** What the address names within a lesson or the Workshop, if anything. */
  readonly part?: string;
  setPupil(name: string | undefined): void;
  setLanguage(language: Language): void;
  /** Acts at once if there is a pupil. Otherwise asks for a name, and acts if one is given. */
  withPupil(act: (pupil: string) => void): void;
  /** Present while a name is being asked for. No name means that the visitor has declined. */
  readonly answerName?: (name?: string) => void;
}

export const addressOf = (
  screen: "lesson" | "play",
  project: string,
  part?: string | number,
): string => `#${screen}/${encodeURIComponent(project)}${part ? `/${part}` : ""}`;

export const workshopAddress = (game?: string): string => `#workshop${game ? `/${game}` : ""}`;

export const otherThan = (language: Language): Language => language === "fr" ? "en" : "fr";

export function placeAt(address: string): Pick<Visit, "screen" | "project" | "part"> {
  const game = address.split("/")[1];
  if (!contents.isExam && address === workshopAddress(game)) {
    return { screen: "workshop", project: "", part: game };
  }
  const part = address.split("/")[2];
  for (const listed of contents.projects) {
    const { id } = listed;
    if (address === addressOf("lesson", id, part)) return { screen: "lesson", project: id, part };
    if (address === addressOf("play", id) && isPlayable(listed)) {
      return { screen: "play", project: id };
    }
  }
  return { screen: "home", project: "" };
}

function firstLanguage(): Language {
  const other = otherThan(contents.language);
  return !contents.isExam && ofThisTab.read("language") === other ? other : contents.language;
}

export function useVisit(): Visit {
  const [pupil, setPupil] = useState(pupilOfThisTab);
  const [language, setLanguage] = useState(firstLanguage);
  const [address, setAddress] = useState(location.hash);
  const [waiting, setWaiting] = useState<{ act(pupil: string): void }>();
  const become = (name: string | undefined): void => (rememberPupil(name), setPupil(name));
  function answerName(name?: string): void {
    setWaiting(undefined);
    if (name) become(name), waiting!.act(name);
  }
  useEffect(() => {
    const follow = (): void => setAddress(location.hash);
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  // Setting it, even to the same, has the browser style the whole page again.
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  return {
    pupil,
    language,
    ...placeAt(address),
    setPupil: become,
    withPupil: (act) => pupil ? act(pupil) : setWaiting({ act }),
    answerName: waiting && answerName,
    setLanguage: (chosen) => (ofThisTab.write("language", chosen), setLanguage(chosen)),
  };
}
