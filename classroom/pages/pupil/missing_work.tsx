// Where a pupil's work may be, when it is not under their name.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../games/language.ts";
import { contents } from "../contents.ts";
import { Dialog } from "../theme/mod.tsx";
import { EraseButton } from "./erasing.tsx";
import { draftKey, hasWork, readDraft } from "./keeping/drafts.ts";
import { gameKeysOf } from "./keeping/games.ts";
import { type NamelessWork, namelessWork, takerOf } from "./keeping/nameless.ts";
import { knownPupils, pupilKey } from "./keeping/pupils.ts";
import { announce } from "./keeping/changes.ts";
import { ofThisTab, read, write } from "./keeping/storage.ts";
import { Notice } from "./notice.tsx";
import type { Visit } from "./visit.ts";
import { words } from "./words.ts";

const LANGUAGES: readonly Language[] = contents.isExam ? [contents.language] : ["fr", "en"];

/** Firefox keeps a separate storage for each file's path. */
const IS_KEPT_BY_PATH = location.protocol === "file:" && navigator.userAgent.includes("Firefox/");

interface Props {
  readonly visit: Visit;
  claim(work: NamelessWork): void;
}

const titleOf = (project: string, language: Language): string =>
  contents.projects.find(({ id }) => id === project)!.title[language];

function Nameless({ work, visit, claim }: Props & { work: NamelessWork }): JSX.Element | null {
  const { pupil, language, screen } = visit, text = words[language];
  const [isShown, setShown] = useState(false), close = (): void => setShown(false);
  const title = titleOf(work.project, language);
  const declined = `${work.key}/declined/${pupilKey(pupil ?? "")}`;
  function decline(): void {
    if (pupil) write(declined, ""), announce();
    close();
  }
  if (screen !== "home" && read(declined) !== undefined) return null;
  return (
    <>
      <Notice text={text.nameless(title)}>
        <button type="button" onClick={() => setShown(true)}>{text.look}</button>
      </Notice>
      {isShown && (
        <Dialog title={text.isItYours} onClose={close}>
          <pre class="excerpt" tabIndex={0}>{work.text}</pre>
          <div class="row">
            <button type="button" onClick={decline}>{text.notMine}</button>
            <button type="button" onClick={() => (close(), claim(work))}>{text.mine}</button>
            {!contents.isExam && (
              <EraseButton
                storageKey={work.key}
                language={language}
                label={text.erase}
                what={text.namelessOn(title)}
                onErased={close}
              />
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}

function hasAnyWork(pupil: string): boolean {
  return gameKeysOf(pupil).length > 0 ||
    contents.projects.some(({ id }) =>
      LANGUAGES.some((language) => hasWork(readDraft(draftKey(pupil, id, language))))
    );
}

export function KeptByPath({ visit: { pupil, language } }: { visit: Visit }): JSX.Element | null {
  const text = words[language];
  // Decided once, so that the lesson does not jump at the first key.
  const [isEmpty] = useState(() =>
    IS_KEPT_BY_PATH && !(pupil ? [pupil] : ["", ...knownPupils()]).some(hasAnyWork)
  );
  const seen = `path-notice/${pupil ?? ""}`;
  return !isEmpty || ofThisTab.read(seen) !== undefined ? null : (
    <Notice text={text.keptByPath}>
      <button type="button" onClick={() => (ofThisTab.write(seen, ""), announce())}>
        {text.understood}
      </button>
    </Notice>
  );
}

/** About the lesson on screen, or about them all on the first screen. */
export function MissingWork({ visit, claim }: Props): JSX.Element {
  const { pupil, screen, project, language } = visit;
  const places = (screen === "home" ? contents.projects.map(({ id }) => id) : [project])
    .flatMap((id) => LANGUAGES.map((each) => [id, each] as const));
  return (
    <>
      <KeptByPath key={pupil} visit={visit} />
      {places.flatMap((place) => namelessWork(...place) ?? []).map((work) => (
        <Nameless key={work.key} {...{ work, visit, claim }} />
      ))}
      {screen === "home" && places.map((place) => {
        const taker = takerOf(...place);
        return taker && taker !== pupil && (
          <p key={String(place)} class="quiet">
            {words[language].taken(titleOf(place[0], language), taker)}
          </p>
        );
      })}
    </>
  );
}
