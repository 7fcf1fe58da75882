import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { contents } from "../contents.ts";
import { Game } from "../play/mod.tsx";
import { Dialog } from "../theme/mod.tsx";
import { Bar } from "./bar.tsx";
import { Gate, usePaperLock } from "./exam/gate.tsx";
import { FinishedGame } from "./finished_game.tsx";
import { Home } from "./home/home.tsx";
import { NameForm } from "./home/name_form.tsx";
import { draftKey, readDraft, readerKey } from "./keeping/drafts.ts";
import { useStorage } from "./keeping/changes.ts";
import { LessonScreen } from "./lesson/screen.tsx";
import { Unreadable } from "./lesson/notices.tsx";
import { useOpening } from "./opening.tsx";
import { useVisit } from "./visit.ts";
import { words } from "./words.ts";
import { Workshop } from "./workshop/mod.tsx";

export function Page(): JSX.Element {
  useStorage();
  const visit = useVisit(), { pupil, language, screen, project, answerName } = visit;
  const isLesson = screen === "lesson";
  const paper = contents.isExam && isLesson && pupil ? { pupil, project, language } : undefined;
  const lock = usePaperLock(paper);
  const opening = useOpening(visit, paper && !lock.isClosed ? paper : undefined);
  const listed = contents.projects.find(({ id }) => id === project);
  const title = screen === "workshop" ? words[language].workshop : listed?.title[language] ?? "";
  const Playing = listed?.game ? FinishedGame : Game;
  const key = pupil ? draftKey(pupil, project, language) : readerKey(project, language);
  const isOpen = isLesson && !lock.isClosed, draft = isOpen ? readDraft(key) : undefined;
  useEffect(() => void (document.title = title ? `${title} · Récré` : "Récré"), [title]);
  return (
    <>
      {screen === "home" && <Home visit={visit} opening={opening} />}
      {screen === "workshop" && <Workshop visit={visit} opening={opening} />}
      {screen === "play" && (
        <div class="screen night">
          <Bar title={title} visit={visit} />
          <main class="playing">
            <h1 class="unseen">{title}</h1>
            <Playing key={key} id={project} language={language} player={pupil ?? ""} />
          </main>
        </div>
      )}
      {paper && lock.isClosed && <Gate key={key} {...{ paper, visit, title }} onOpen={lock.open} />}
      {isOpen && !draft && <Unreadable storageKey={key} visit={visit} />}
      {draft && (
        <LessonScreen
          key={`${key} ${opening.count}`}
          storageKey={key}
          draft={draft}
          visit={visit}
          claim={opening.claim}
          closePaper={paper && lock.close}
        />
      )}
      {answerName && (
        <Dialog title={words[language].who} onClose={() => answerName()}>
          <NameForm language={language} onName={answerName} onDecline={() => answerName()} />
        </Dialog>
      )}
      {opening.view}
    </>
  );
}
