// The first screen.
import type { JSX } from "preact";
import { contents, isPlayable } from "../../contents.ts";
import { Logo } from "../../theme/mod.tsx";
import { LanguageSwitch } from "../bar.tsx";
import { draftKey, hasWork, type Progress, readDraft, readProgress } from "../keeping/drafts.ts";
import { gameKeysOf } from "../keeping/games.ts";
import { MissingWork } from "../missing_work.tsx";
import type { Opening } from "../opening.tsx";
import { addressOf, type Visit, workshopAddress } from "../visit.ts";
import { words } from "../words.ts";
import { Cover, Dusk, WorkshopCover } from "./art.tsx";
import { FileTile } from "./file_tile.tsx";
import { NameForm } from "./name_form.tsx";

function Meter({ done, total }: Progress): JSX.Element {
  return (
    <span class="meter" aria-hidden="true">
      {Array.from(
        { length: total },
        (_, index) => <i key={index} class={index < done ? "good" : ""} />,
      )}
    </span>
  );
}

function Lessons({ visit: { pupil, language } }: { visit: Visit }): JSX.Element {
  const text = words[language];
  const lessons = contents.projects.map((project) => {
    const key = draftKey(pupil ?? "", project.id, language);
    const isBegun = pupil !== undefined && hasWork(readDraft(key));
    // How far a paper has come is for its pupil alone.
    const progress = isBegun && !contents.isExam ? readProgress(key) : undefined;
    return {
      ...project,
      mayPlay: isPlayable(project),
      isBegun,
      progress,
      isDone: progress && progress.done === progress.total,
    };
  });
  const left = lessons.filter(({ isDone }) => !isDone);
  const next = pupil === undefined ? undefined : left.find(({ isBegun }) => isBegun) ?? left[0];
  return (
    <>
      {lessons.map(({ id, title, hasGame, game, mayPlay, isBegun, isDone, progress }) => (
        <article key={id} class="tile">
          <a href={addressOf("lesson", id)} tabIndex={-1} aria-hidden="true">
            <Cover id={id} hasGame={hasGame} paints={!!game} />
          </a>
          <h3>{title[language]}</h3>
          {progress && (
            <p class="row quiet">
              <Meter {...progress} /> {text.progress(progress.done, progress.total)}
            </p>
          )}
          <div class="row actions">
            <a class={id === next?.id ? "button primary" : "button"} href={addressOf("lesson", id)}>
              {isDone ? text.review : isBegun ? text.resume : text.start}
              <span class="unseen">{` ${title[language]}`}</span>
            </a>
            {mayPlay && (
              <a class="button plain" href={addressOf("play", id)}>
                <span aria-hidden="true">▶&nbsp;</span>
                {text.play}
                <span class="unseen">{` ${title[language]}`}</span>
              </a>
            )}
          </div>
        </article>
      ))}
    </>
  );
}

function WorkshopTile({ visit: { pupil, language } }: { visit: Visit }): JSX.Element {
  const text = words[language], count = pupil ? gameKeysOf(pupil).length : 0;
  return (
    <article class="tile">
      <a href={workshopAddress()} tabIndex={-1} aria-hidden="true">
        <WorkshopCover />
      </a>
      <h3>{text.workshop}</h3>
      <p class="quiet">{text.workshopWhy}</p>
      <div class="row actions">
        <a class="button" href={workshopAddress()}>
          {text.enter}
          <span class="unseen">{` ${text.workshop}`}</span>
        </a>
        {count > 0 && <span class="quiet">{text.games(count)}</span>}
      </div>
    </article>
  );
}

export function Home(
  { visit, opening }: { visit: Visit; opening: Opening },
): JSX.Element {
  const { pupil, language } = visit, text = words[language];
  return (
    <div class="home">
      <header class="hero night">
        <Dusk />
        <div class="wide">
          <div>
            <h1>
              <Logo />
            </h1>
            <p class="tagline">{contents.isExam ? text.examTagline : text.tagline}</p>
          </div>
          <div class="welcome">
            <h2>{pupil ? text.hello(pupil) : text.who}</h2>
            {pupil
              ? (
                <button type="button" onClick={() => visit.setPupil(undefined)}>
                  {text.notMe}
                </button>
              )
              : <NameForm language={language} onName={visit.setPupil} />}
          </div>
          <LanguageSwitch visit={visit} />
        </div>
      </header>
      <main class="wide">
        <MissingWork visit={visit} claim={opening.claim} />
        <h2>{contents.isExam ? text.exams : text.lessons}</h2>
        <div class="tiles">
          <Lessons visit={visit} />
          {!contents.isExam && <WorkshopTile visit={visit} />}
          <FileTile title={text.open} how={text.openHow} opening={opening} />
        </div>
      </main>
      <footer class="wide quiet">{text.local}</footer>
    </div>
  );
}
