// An open lesson: the document, with the game beside it or one tap away.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { contents, embeddedProject } from "../../embedded.ts";
import { handOverGame, LiveGame } from "../../play/mod.tsx";
import { Bar, LanguageSwitch } from "../bar.tsx";
import { lessonOf } from "../document/cells.ts";
import { handIn } from "../document/files.ts";
import { EraseButton } from "../erasing.tsx";
import { words as examWords } from "../exam/words.ts";
import { type Draft, draftKey, hasWork, paperKey } from "../keeping/drafts.ts";
import type { NamelessWork } from "../keeping/nameless.ts";
import { replacedVersions } from "../keeping/replaced.ts";
import { MissingWork } from "../missing_work.tsx";
import { Notice } from "../notice.tsx";
import type { Visit } from "../visit.ts";
import { words } from "../words.ts";
import { type Message, useWorkspace, type Workspace } from "./workspace.ts";
import { Cells } from "./document.tsx";
import { NoFile } from "./no_file.tsx";
import { Notices, WhereItIs } from "./notices.tsx";
import { goTo } from "./parts.tsx";
import { copyPlace, usePlace } from "./place.ts";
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

function Beside({ workspace }: { workspace: Workspace }): JSX.Element {
  const { project, work, language, marks, text, storageKey: owner } = workspace;
  // The same element is not drawn again at each key.
  const game = useMemo(
    () => (
      <LiveGame
        {...{ project, work, language, owner }}
        onRunStart={marks.start}
        onRunEnd={marks.end}
      />
    ),
    [work],
  );
  return (
    <aside class="beside night" aria-label={text.gameTitle}>
      {workspace.hasCrashed && <p class="quiet">{text.gamePaused}</p>}
      {workspace.mayRun && game}
    </aside>
  );
}

interface Props {
  readonly storageKey: string;
  readonly draft: Draft;
  readonly visit: Visit;
  claim(work: NamelessWork): void;
  /** Present in a pupil's exam paper. */
  closePaper?(): void;
}

export function LessonScreen(props: Props): JSX.Element {
  const { storageKey, draft, visit, claim, closePaper } = props;
  const { language, pupil } = visit, project = embeddedProject(visit.project);
  const lesson = useMemo(() => lessonOf(project, language), []);
  const [message, say] = useState<Message>();
  const [showsText, setShowsText] = useState(false);
  const workspace = useWorkspace(lesson, {
    storageKey,
    draft,
    say,
    askName: pupil ? undefined : askName,
  });
  const { text } = workspace, exam = examWords[language], title = project.title[language];
  // A wide screen opens with the game, and a narrow one without.
  const isWide = useIsWide(), [isToggled, setToggled] = useState(false);
  useEffect(() => setToggled(false), [isWide]);
  const showsGame = !!project.hasGame && isWide !== isToggled;

  const hasCode = pupil && storageKey === paperKey(pupil, project.id, language);
  // A paper that is left open must not be anyone's to erase.
  const mayErase = !contents.isExam &&
    (hasWork(draft) || workspace.answers.length + replacedVersions(storageKey).length > 0);

  /** The lesson then goes on from where it was being read. */
  function askName(cellId?: string): void {
    visit.withPupil((name) => {
      if (contents.isExam) return;
      const own = draftKey(name, project.id, language);
      copyPlace(storageKey, own);
      handOverGame(storageKey, own);
      if (cellId) goTo(cellId, "nearest");
    });
  }

  function onHandIn(): void {
    if (!pupil) return askName();
    const file = handIn(lesson, storageKey, pupil);
    say({ text: text.handedIn(file), action: [text.noFile, () => setShowsText(true)] });
  }

  return (
    <div class="screen">
      <Bar title={title} visit={visit}>
        <Steps workspace={workspace} onGo={() => isWide || setToggled(false)} />
        {project.hasGame && (
          <button
            type="button"
            aria-pressed={isWide ? showsGame : undefined}
            onClick={() => setToggled(!isToggled)}
          >
            {showsGame && !isWide ? text.lesson : `▶ ${text.game}`}
          </button>
        )}
        <button
          type="button"
          class={workspace.done === workspace.total ? "primary" : ""}
          onClick={onHandIn}
        >
          {text.handIn}
        </button>
      </Bar>
      <Notices workspace={workspace} visit={visit}>
        {closePaper && !hasCode && (
          <Notice text={exam.noCode}>
            <button type="button" onClick={closePaper}>{exam.addCode}</button>
          </Notice>
        )}
        <MissingWork visit={visit} claim={claim} />
      </Notices>
      <div class={showsGame ? "panes with-game" : "panes"}>
        <main ref={usePlace(storageKey)} tabIndex={-1}>
          <div class="document">
            <Cells workspace={workspace} lesson={lesson} />
            <Ending workspace={workspace} onHandIn={onHandIn} />
            <ReplacedWork workspace={workspace} />
            {pupil && mayErase && (
              <EraseButton
                storageKey={storageKey}
                language={language}
                label={text.erase}
                what={words[language].workOn(title, pupil)}
                onErased={() => location.hash = ""}
              />
            )}
          </div>
        </main>
        {showsGame && <Beside workspace={workspace} />}
      </div>
      <footer class="status quiet">
        {pupil ? <b>{pupil}</b> : (
          <button type="button" class="plain" onClick={() => askName()}>
            {text.giveName}
          </button>
        )}
        <WhereItIs workspace={workspace} onNoFile={() => setShowsText(true)} />
        {hasCode && <button type="button" class="plain" onClick={closePaper}>{exam.close}</button>}
        <LanguageSwitch visit={visit} />
      </footer>
      <div role="status">
        {message && (
          <div class="toast night row">
            <span>{message.text}</span>
            {message.action && (
              <button
                type="button"
                class="primary"
                onClick={() => (say(undefined), message.action![1]())}
              >
                {message.action[0]}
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
      {showsText && <NoFile workspace={workspace} onClose={() => setShowsText(false)} />}
    </div>
  );
}
