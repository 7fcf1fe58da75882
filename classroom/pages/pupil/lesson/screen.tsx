// An open lesson: one step or all of them, with the game beside it or one tap away.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { contents } from "../../contents.ts";
import { embeddedProject } from "../../embedded.ts";
import { handOverGame } from "../../play/mod.tsx";
import { Dialog } from "../../theme/mod.tsx";
import { Bar, LanguageSwitch } from "../bar.tsx";
import { lessonOf } from "../document/cells.ts";
import { handIn } from "../document/files.ts";
import { EraseButton } from "../erasing.tsx";
import { words as examWords } from "../exam/words.ts";
import { type Draft, draftKey, hasWork, paperKey } from "../keeping/drafts.ts";
import type { NamelessWork } from "../keeping/nameless.ts";
import { replacedVersions } from "../keeping/replaced.ts";
import { isRefused } from "../keeping/storage.ts";
import { MissingWork } from "../missing_work.tsx";
import { Notice } from "../notice.tsx";
import { usePanes } from "../panes.ts";
import { useSaveKey } from "../save_key.ts";
import { type Message, Toast } from "../toast.tsx";
import type { Visit } from "../visit.ts";
import { words } from "../words.ts";
import { useWorkspace } from "./workspace.ts";
import { Beside } from "./beside.tsx";
import { Ending } from "./ending.tsx";
import { BackAndOn, LessonMap, Squares } from "./map.tsx";
import { NoFile } from "./no_file.tsx";
import { Notices, WhereItIs } from "./notices.tsx";
import { placeIn, resumeIn, stepId } from "./place.ts";
import { ReplacedWork } from "./replaced_work.tsx";
import { StepView } from "./step.tsx";
import { workAsText } from "../document/as_text.ts";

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
  const workspace = useWorkspace(lesson, visit, {
    storageKey,
    draft,
    say,
    askName: pupil ? undefined : askName,
  });
  const { text } = workspace, exam = examWords[language], title = project.title[language];
  const { steps, place } = workspace, { index, isWhole } = place;
  const [showsMap, setShowsMap] = useState(false);
  // The game shows by itself where it hides nothing. A choice to hide the text lasts for one step.
  const panes = usePanes(), [wantsGame, setWantsGame] = useState<boolean>();
  const hasRoom = panes > (isWhole || project.game || !steps[index]?.exercise ? 1 : 2);
  useEffect(() => setWantsGame((wants) => wants ? undefined : wants), [index, panes]);
  const hasGame = !!(project.hasGame || project.game),
    showsGame = hasGame && (wantsGame ?? hasRoom);
  const onGo = (): void => void (wantsGame && setWantsGame(undefined));

  const hasCode = pupil && storageKey === paperKey(pupil, project.id, language);
  // A paper that is left open must not be anyone's to erase.
  const mayErase = !contents.isExam &&
    (hasWork(draft) || workspace.answers.length + replacedVersions(storageKey).length > 0);

  /** The lesson goes on from where it was being read or, from its first step, where they left it. */
  function askName(cellId?: string): void {
    visit.withPupil((name) => {
      if (contents.isExam) return;
      const own = draftKey(name, project.id, language);
      handOverGame(storageKey, own);
      resumeIn(cellId ?? (index === 0 && !isWhole ? placeIn(own) : undefined));
    });
  }

  function onHandIn(): void {
    if (!pupil) return askName();
    const file = handIn(lesson, storageKey, pupil);
    say({ text: text.handedIn(file), action: [text.noFile, () => setShowsText(true)] });
  }

  useSaveKey(() =>
    pupil && !isRefused(storageKey)
      ? say({ text: text.alwaysSaved, action: [text.handIn, onHandIn] })
      : onHandIn()
  );

  const ending = (
    <section id={stepId(steps.length)} class="step" tabIndex={-1}>
      <div class="document">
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
    </section>
  );
  const stepAt = (at: number): JSX.Element =>
    at < steps.length ? <StepView key={at} workspace={workspace} index={at} /> : ending;

  return (
    <div class={showsGame && panes === 1 ? "screen lesson only-game" : "screen lesson"}>
      <Bar title={title} visit={visit}>
        <Squares workspace={workspace} onGo={onGo} />
        <button type="button" onClick={() => setShowsMap(true)}>{text.map}</button>
        {hasGame && (
          <button
            type="button"
            aria-pressed={panes > 1 ? showsGame : undefined}
            onClick={() => setWantsGame(showsGame === hasRoom ? !showsGame : undefined)}
          >
            {showsGame && panes === 1 ? text.lesson : `▶ ${text.game}`}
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
      <div class={showsGame ? `panes with-game ${project.game ? "painted-game" : ""}` : "panes"}>
        <main key={isWhole || index} class={isWhole ? "whole" : "single"}>
          {!isWhole && index > 0 && <h1 class="unseen">{title}</h1>}
          {isWhole ? [...steps.keys(), steps.length].map(stepAt) : stepAt(index)}
        </main>
        {showsGame && <Beside workspace={workspace} pupil={pupil} />}
      </div>
      <footer>
        {isWhole
          ? (
            <div class="back-and-on">
              <button type="button" class="previous" onClick={() => place.showWhole(false)}>
                ← {text.oneStep}
              </button>
              <button type="button" class="next" onClick={() => print()}>{text.print}</button>
            </div>
          )
          : <BackAndOn workspace={workspace} onGo={onGo} />}
        <div class="status quiet">
          {pupil ? <b>{pupil}</b> : (
            <button type="button" class="plain" onClick={() => askName()}>
              {text.giveName}
            </button>
          )}
          <WhereItIs workspace={workspace} onNoFile={() => setShowsText(true)} />
          {hasCode && <button type="button" class="plain" onClick={closePaper}>{exam.close}
          </button>}
          <LanguageSwitch visit={visit} />
        </div>
      </footer>
      <Toast {...{ message, say, language }} />
      {showsMap && (
        <div class="map-dialog">
          <Dialog title={text.mapTitle} onClose={() => setShowsMap(false)}>
            <LessonMap workspace={workspace} onGo={() => (setShowsMap(false), onGo())} />
            <div class="row">
              <button
                type="button"
                onClick={() => (setShowsMap(false), onGo(), place.showWhole(true))}
              >
                {text.whole}
              </button>
              <button type="button" onClick={() => setShowsMap(false)}>
                {words[language].close}
              </button>
            </div>
          </Dialog>
        </div>
      )}
      {showsText && (
        <NoFile
          code={workAsText(workspace, draft)}
          language={language}
          onClose={() => setShowsText(false)}
        />
      )}
    </div>
  );
}
