// The Workshop's first screen: a pupil's games, and the ways to start one.
import type { JSX } from "preact";
import type { Language } from "../../../../games/language.ts";
import { download } from "../../theme/mod.tsx";
import { Bar } from "../bar.tsx";
import { EraseButton } from "../erasing.tsx";
import { FileTile } from "../home/file_tile.tsx";
import {
  addGame,
  gameKey,
  gameKeysOf,
  idOfGame,
  type KeptGame,
  readGame,
  shelfKey,
} from "../keeping/games.ts";
import { isRefused, read } from "../keeping/storage.ts";
import { words as lessonWords } from "../lesson/words.ts";
import { KeptByPath } from "../missing_work.tsx";
import { Notice } from "../notice.tsx";
import type { Opening } from "../opening.tsx";
import { type Visit, workshopAddress } from "../visit.ts";
import { words as pageWords } from "../words.ts";
import { GameCover } from "./cover.tsx";
import { titleOf } from "./reading.ts";
import { type Starter, startersIn } from "./starters.ts";
import { words } from "./words.ts";

/** The button that had the keyboard goes with what it erases. */
const onErased = (): void => document.querySelector<HTMLElement>(".shelf h1")?.focus();

interface TileProps {
  readonly storageKey: string;
  readonly language: Language;
}

function GameTile({ storageKey, game, language }: TileProps & { game: KeptGame }): JSX.Element {
  const text = words[language], title = titleOf(game, language);
  const address = workshopAddress(idOfGame(storageKey));
  const when = new Date(game.written)
    .toLocaleString(language, { dateStyle: "long", timeStyle: "short" });
  return (
    <article class="tile" aria-label={title}>
      <a href={address} tabIndex={-1} aria-hidden="true">
        <GameCover source={game.source} />
      </a>
      <h3>{title}</h3>
      <p class="quiet">
        {text.written(when)}
        {isRefused(storageKey) && <b class="at-risk">{text.notKept}</b>}
      </p>
      <div class="row actions">
        <a class="button primary" href={address}>
          {text.open}
          <span class="unseen">{` ${title}`}</span>
        </a>
        <EraseButton
          {...{ storageKey, language, onErased }}
          label={text.remove}
          what={text.theGame(title)}
        />
      </div>
    </article>
  );
}

function UnreadableTile({ storageKey, language }: TileProps): JSX.Element {
  const text = words[language];
  return (
    <article class="tile" aria-label={text.unreadable}>
      <h3>{text.unreadable}</h3>
      <p class="quiet">{text.unreadableWhy}</p>
      <div class="row actions">
        <button type="button" onClick={() => download("recre.json", read(storageKey)!)}>
          {lessonWords[language].saveCopy}
        </button>
        <EraseButton
          {...{ storageKey, language, onErased }}
          label={text.remove}
          what={text.thisGame}
        />
      </div>
    </article>
  );
}

export function Shelf({ visit, opening }: { visit: Visit; opening: Opening }): JSX.Element {
  const { pupil, language, part } = visit, text = words[language];
  const { workshop } = pageWords[language];
  const games = (pupil ? gameKeysOf(pupil) : []).map((key) => ({ key, game: readGame(key) }))
    .sort((a, b) => (b.game?.written ?? 0) - (a.game?.written ?? 0));
  const start = ({ gameFor }: Starter): void =>
    visit.withPupil((name) => {
      location.hash = workshopAddress(idOfGame(addGame(name, gameFor(name))));
    });
  return (
    <div class="home shelf">
      <Bar title="" visit={visit} />
      <main class="wide">
        <h1 tabIndex={-1}>{workshop}</h1>
        <p class="quiet">{text.invitation}</p>
        <KeptByPath key={pupil} visit={visit} />
        {!pupil && (
          <Notice text={text.whoseGames}>
            <button type="button" onClick={() => visit.withPupil(() => {})}>
              {lessonWords[language].giveName}
            </button>
          </Notice>
        )}
        {pupil && part && read(gameKey(pupil, part)) === undefined && (
          <Notice
            text={text.notHere}
          />
        )}
        {games.length > 0 && (
          <>
            <h2>{text.myGames}</h2>
            <div class="tiles">
              {games.map(({ key, game }) =>
                game
                  ? <GameTile key={key} storageKey={key} {...{ game, language }} />
                  : <UnreadableTile key={key} storageKey={key} language={language} />
              )}
            </div>
          </>
        )}
        <h2>{text.newGame}</h2>
        <div class="tiles">
          {startersIn(language).map((starter, index) => (
            <button
              type="button"
              key={index}
              class="starter"
              onClick={() => start(starter)}
            >
              <b>{starter.label}</b> <span class="quiet">{starter.why}</span>
            </button>
          ))}
          <FileTile title={text.openFile} how={text.openHow} opening={opening} />
        </div>
      </main>
      {pupil && (
        <footer class="wide quiet">
          <b>{pupil}</b>
          {games.length > 0 && (
            <EraseButton
              {...{ language, onErased }}
              storageKey={shelfKey(pupil)}
              label={text.removeAll}
              what={text.everyGame(pupil)}
            />
          )}
        </footer>
      )}
    </div>
  );
}
