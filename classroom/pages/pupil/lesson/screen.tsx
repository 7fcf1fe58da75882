// An open lesson: the document, with the game beside it or one tap away.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { embeddedProject } from "../../embedded.ts";
import { LiveGame } from "../../play/mod.tsx";
import { Dialog } from "../../theme/mod.tsx";
import { Bar, LanguageSwitch } from "../bar.tsx";
import { lessonOf } from "../document/cells.ts";
import { handIn } from "../document/files.ts";
import { NameForm } from "../home/name_form.tsx";
import { type Draft, hasWork } from "../keeping/drafts.ts";
import { write } from "../keeping/storage.ts";
import type { Offer } from "../opening.tsx";
import type { Visit } from "../visit.ts";
import { words } from "../words.ts";
import { type Desk, type Message, useDesk } from "./desk.ts";
import { Cells } from "./document.tsx";
import { Notices, WhereItIs } from "./notices.tsx";
import { usePlace } from "./place.ts";
import { Ending, Steps } from "./progress.tsx";
import { ReplacedWork } from "./replaced_work.tsx";

const WIDE = matchMedia("(min-width: 1100px)");

function useIsWide(): boolean {
  const [isWide, setWide] = useState(WIDE.matches);
  useEffect(() => {
    WIDE.onchange = () => setWide(WIDE.matches);
    return () => WIDE.onchange = null;
  }, []);
  return isWide;
}

function Beside({ desk }: { desk: Desk }): JSX.Element {
  const { project, work, language, marks, text } = desk;
  // The same element is not drawn again at each key.
  const game = useMemo(
    () => (
      <LiveGame {...{ project, work, language }} onRunStart={marks.start} onRunEnd={marks.end} />
    ),
    [work],
  );
  return (
    <aside class="beside night" aria-label={text.gameTitle}>
      {desk.hasCrashed && <p class="quiet">{text.gamePaused}</p>}
      {desk.mayRun && game}
    </aside>
  );
}

interface Props {
  readonly storageKey: string;
  readonly draft: Draft;
  readonly visit: Visit;
  offer(offer: Offer): void;
}

export function LessonScreen({ storageKey, draft, visit, offer }: Props): JSX.Element {
  const { language, pupil = "" } = visit, project = embeddedProject(visit.project);
  const lesson = useMemo(() => lessonOf(project, language), []);
  const [message, say] = useState<Message>();
  const desk = useDesk(lesson, storageKey, draft, say), { text } = desk;
  const [naming, setNaming] = useState<"to keep" | "to hand in">();
  // A wide screen opens with the game, and a narrow one without.
  const isWide = useIsWide(), [isToggled, setToggled] = useState(false);
  useEffect(() => setToggled(false), [isWide]);
  const showsGame = !!project.hasGame && isWide !== isToggled;

  const giveFile = (name: string): void =>
    say({ text: text.handedIn(handIn(lesson, storageKey, name)) });
  const onHandIn = (): void => pupil ? giveFile(pupil) : setNaming("to hand in");

  /** Work done without a name goes with the pupil who gives one. */
  function onName(name: string): void {
    setNaming(undefined);
    if (naming === "to hand in") giveFile(name);
    if (name === "" || naming === "to hand in") return;
    if (!hasWork(draft)) return visit.setPupil(name);
    const source = words[language].unnamedWork;
    offer({ lesson, draft, pupil: name, source, onTaken: () => write(storageKey) });
  }

  return (
    <div class="screen">
      <Bar title={project.title[language]} visit={visit}>
        <Steps desk={desk} onGo={() => isWide || setToggled(false)} />
        {project.hasGame && (
          <button
            type="button"
            aria-pressed={isWide ? showsGame : undefined}
            onClick={() => setToggled(!isToggled)}
          >
            {showsGame && !isWide ? text.lesson : `▶ ${text.game}`}
          </button>
        )}
        <button type="button" class={desk.done === desk.total ? "primary" : ""} onClick={onHandIn}>
          {text.handIn}
        </button>
      </Bar>
      <Notices desk={desk} visit={visit} storageKey={storageKey} />
      <div class={showsGame ? "panes with-game" : "panes"}>
        <main ref={usePlace(storageKey)} tabIndex={-1}>
          <div class="document">
            <Cells desk={desk} lesson={lesson} />
            <Ending desk={desk} onHandIn={onHandIn} />
            <ReplacedWork desk={desk} storageKey={storageKey} />
          </div>
        </main>
        {showsGame && <Beside desk={desk} />}
      </div>
      <footer class="status quiet">
        {pupil
          ? <b>{pupil}</b>
          : (
            <button type="button" class="plain" onClick={() => setNaming("to keep")}>
              {text.giveName}
            </button>
          )}
        <WhereItIs desk={desk} storageKey={storageKey} />
        <LanguageSwitch visit={visit} />
      </footer>
      <div role="status">
        {message && (
          <div class="toast night row">
            <span>{message.text}</span>
            {message.undo && (
              <button
                type="button"
                class="primary"
                onClick={() => (say(undefined), message.undo!())}
              >
                {text.undo}
              </button>
            )}
            <button
              type="button"
              class="plain"
              aria-label={words[language].close}
              onClick={() => say(undefined)}
            >
              ✕
            </button>
          </div>
        )}
      </div>
      {naming && (
        <Dialog title={words[language].who} onClose={() => setNaming(undefined)}>
          <NameForm language={language} onName={onName} mayDecline />
        </Dialog>
      )}
    </div>
  );
}
