import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { contents } from "../embedded.ts";
import { Game } from "../play/mod.tsx";
import { Dialog } from "../theme/mod.tsx";
import { Bar } from "./bar.tsx";
import { Home } from "./home/home.tsx";
import { NameForm } from "./home/name_form.tsx";
import { draftKey, readDraft } from "./keeping/drafts.ts";
import { useStorage } from "./keeping/storage.ts";
import { LessonScreen } from "./lesson/screen.tsx";
import { Unreadable } from "./lesson/notices.tsx";
import { useOpening } from "./opening.tsx";
import { useVisit } from "./visit.ts";
import { words } from "./words.ts";

export function Page(): JSX.Element {
  useStorage();
  const visit = useVisit(), { pupil, language, project } = visit;
  const opening = useOpening(visit);
  const isUnknown = visit.screen === "lesson" && pupil === undefined;
  const screen = isUnknown ? "naming" : visit.screen;
  const title = contents.projects.find(({ id }) => id === project)?.title[language] ?? "";
  const key = draftKey(pupil ?? "", project, language);
  const draft = screen === "lesson" ? readDraft(key) : undefined;
  useEffect(() => void (document.title = title ? `${title} · Récré` : "Récré"), [title]);
  return (
    <>
      {screen === "home" && <Home visit={visit} onFiles={opening.open} />}
      {screen === "naming" && (
        <div class="screen night">
          <Bar title={title} visit={visit} />
        </div>
      )}
      {screen === "play" && (
        <div class="screen night">
          <Bar title={title} visit={visit} />
          <main class="playing">
            <h1 class="unseen">{title}</h1>
            <Game key={project + language} id={project} language={language} player={pupil ?? ""} />
          </main>
        </div>
      )}
      {screen === "lesson" && !draft && <Unreadable storageKey={key} visit={visit} />}
      {draft && (
        <LessonScreen
          key={`${key} ${opening.count}`}
          storageKey={key}
          draft={draft}
          visit={visit}
          offer={opening.offer}
        />
      )}
      {isUnknown && (
        <Dialog title={words[language].who} onClose={() => location.hash = ""}>
          <NameForm language={language} onName={visit.setPupil} mayDecline />
        </Dialog>
      )}
      {opening.view}
    </>
  );
}
