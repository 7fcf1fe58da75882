// One game of the Workshop: its code, with the game or the guide beside it or one tap away.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { digest } from "../../../digest.ts";
import { runMarks } from "../../run_marks.ts";
import { Bar, LanguageSwitch } from "../bar.tsx";
import { keptAnswers } from "../keeping/answers.ts";
import { useCrashes } from "../keeping/crashes.ts";
import { type KeptGame, readGame, renameGame, rewriteGame } from "../keeping/games.ts";
import { useLeavingGuard } from "../keeping/leaving.ts";
import { MAX_NAME_LENGTH } from "../keeping/pupils.ts";
import { isRefused, storage } from "../keeping/storage.ts";
import { NoFile } from "../lesson/no_file.tsx";
import { words as lessonWords } from "../lesson/words.ts";
import { Notice } from "../notice.tsx";
import { usePanes } from "../panes.ts";
import { useSaveKey } from "../save_key.ts";
import { type Message, Toast } from "../toast.tsx";
import { type Visit, workshopAddress } from "../visit.ts";
import { words as pageWords } from "../words.ts";
import { GameCode } from "./code.tsx";
import { handInGame } from "./files.ts";
import { guideIn } from "./guide.ts";
import { titleOf } from "./reading.ts";
import { RunningGame } from "./running_game.tsx";
import { Versions } from "./versions.tsx";
import { words } from "./words.ts";
import { Prose } from "../../theme/prose.tsx";

type View = "code" | "game" | "guide";

interface Props {
  readonly storageKey: string;
  readonly game: KeptGame;
  readonly pupil: string;
  readonly visit: Visit;
}

export function Bench({ storageKey, game: drawn, pupil, visit }: Props): JSX.Element {
  const { language } = visit, text = { ...lessonWords[language], ...words[language] };
  // Typing is stored before the page is drawn again.
  const gameNow = (): KeptGame => readGame(storageKey) ?? drawn, game = gameNow();
  const [message, say] = useState<Message>(), [dialog, open] = useState<"versions" | "text">();
  const isWide = usePanes() > 1, [wanted, show] = useState<View>("code");
  const view = isWide && wanted === "code" ? "game" : wanted;
  const labels = { code: text.code, game: text.game, guide: text.guide };
  const views: View[] = isWide ? ["game", "guide"] : ["code", "game", "guide"];

  const marks = useMemo(() => runMarks(storage, storageKey), []);
  const [crashes, resume] = useCrashes(storageKey), hasCrashed = !!crashes?.length;
  const isInFile = game.fromFile === digest(game.source), isKept = !isRefused(storageKey);
  const versions = keptAnswers(storageKey).filter(({ source }) => source !== game.source);
  useLeavingGuard(storageKey, !isInFile);

  function handIn(): void {
    const file = handInGame(gameNow(), pupil, language);
    say({ text: text.handedIn(file), action: [text.noFile, () => open("text")] });
  }
  useSaveKey(() =>
    isKept ? say({ text: text.alwaysSaved, action: [text.handIn, handIn] }) : handIn()
  );

  function play(): void {
    show("game");
    // Once the game has been drawn.
    setTimeout(() => document.querySelector<HTMLElement>(".game-keys")?.focus());
  }
  const onClash = (): void =>
    say({ text: text.otherTab, action: [text.show, () => open("versions")] });

  return (
    <div class="screen lesson bench">
      <Bar title={pageWords[language].workshop} visit={visit}>
        <div class="views">
          {views.map((each) => (
            <button
              type="button"
              key={each}
              aria-pressed={each === view}
              onClick={() => show(each)}
            >
              {labels[each]}
            </button>
          ))}
        </div>
        <button type="button" onClick={handIn}>{text.handIn}</button>
      </Bar>
      <div>
        {!isKept && <Notice text={text.refused} />}
        {hasCrashed && (
          <Notice text={text.crashed}>
            <button type="button" onClick={resume}>{text.resume}</button>
          </Notice>
        )}
      </div>
      <div class={view === "code" ? "panes" : "panes with-game painted-game"}>
        <main>
          <h1 class="unseen">{titleOf(game, language)}</h1>
          <div class="naming">
            <a class="button plain" href={workshopAddress()}>
              <span aria-hidden="true">←&nbsp;</span>
              {text.myGames}
            </a>
            <input
              name="title"
              autocomplete="off"
              maxLength={MAX_NAME_LENGTH}
              aria-label={text.title}
              placeholder={text.title}
              value={game.title}
              onInput={({ currentTarget }) => renameGame(storageKey, currentTarget.value)}
            />
          </div>
          <GameCode {...{ storageKey, language, onClash }} source={game.source} onRun={play} />
        </main>
        {view === "game" && (
          <aside class="beside night" aria-label={text.gameTitle}>
            {hasCrashed && <p class="quiet">{text.gamePaused}</p>}
            {crashes?.length === 0 && (
              <>
                <RunningGame {...{ storageKey, game, pupil, language, marks }} />
                <p class="quiet how-to-play">{text.howToPlay}</p>
              </>
            )}
          </aside>
        )}
        {view === "guide" && (
          <aside class="guide" aria-label={text.guide} tabIndex={0}>
            <Prose source={guideIn(language)} />
          </aside>
        )}
      </div>
      <footer>
        <div class="status quiet">
          <b>{pupil}</b>
          {isInFile
            ? <span>✓ {text.inFile}</span>
            : !isKept
            ? <span />
            : (
              <span title={text.onlyHereWhy}>
                <i class="dot" /> {text.onlyHere}
              </span>
            )}
          {versions.length > 0 && (
            <button
              type="button"
              class="plain"
              onClick={() => open("versions")}
            >
              {text.versions}
            </button>
          )}
          <LanguageSwitch visit={visit} />
        </div>
      </footer>
      <Toast {...{ message, say, language }} />
      {dialog === "versions" && (
        <Versions
          {...{ versions, language }}
          onChoose={(source) => rewriteGame(storageKey, source)}
          onClose={() => open(undefined)}
        />
      )}
      {dialog === "text" && (
        <NoFile
          code={game.source}
          language={language}
          onClose={() => open(undefined)}
        />
      )}
    </div>
  );
}
