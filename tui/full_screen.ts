import type { Language } from "../games/language.ts";
import { type App, type GameScreen, perform } from "./app.ts";
import { storageText } from "./locales/storage.ts";
import { Loop } from "./loop.ts";
import { openAuthors } from "./screens/authors.ts";
import { showMainMenu } from "./screens/main_menu.ts";
import { openPauseMenu } from "./screens/pause_menu.ts";
import { showPicker } from "./screens/picker.ts";
import { startGame } from "./screens/play.ts";
import { loadOptions, loadScores } from "./screens/persistence.ts";
import type { Store } from "./storage/store.ts";
import type { Look } from "./terminal/canvas.ts";
import type { Input } from "./terminal/input.ts";
import type { Terminal } from "./terminal/terminal.ts";

export interface Launch {
  readonly games: readonly GameScreen[];
  /** Without one, the player picks. */
  readonly game?: GameScreen;
  /** Gives the settings of a game to start at once, or undefined for the menu. */
  readonly settings?: (app: App) => unknown;
  readonly language?: Language;
  readonly seed?: number;
  readonly authors?: App["authors"];
  readonly notices?: App["notices"];
}

/** What the machine provides, be it Deno or a page. */
export interface Host {
  readonly store: Store;
  readonly look: Look;
  /** Milliseconds on a clock that never goes back. */
  clock(): number;
  /** Gives a function that cancels the action. */
  after(milliseconds: number, action: () => void): () => void;
  /** `onInput` gets each burst of input, and an empty one to redraw. */
  openTerminal(onInput: (inputs: readonly Input[]) => void): Terminal;
}

function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function firstApp(launch: Launch, store: Store): App {
  const blank: App = {
    games: launch.games,
    current: launch.game,
    stack: [],
    saves: [],
    scores: [],
    choices: {},
    language: "en",
    seed: launch.seed ?? randomSeed(),
    seedIsFixed: launch.seed !== undefined,
    keptWhere: store.folder ? storageText.keptIn(store.folder) : store.keptWhere,
    now: 0, // The loop sets it.
    authors: launch.authors,
    notices: launch.notices ?? [],
    effects: [],
    pause: openPauseMenu,
  };
  const stored = loadOptions(blank, store);
  const app = { ...stored, language: launch.language ?? stored.language };
  if (!launch.game) return showPicker(app, showMainMenu);
  const settings = launch.settings?.(app);
  const opened = settings === undefined
    ? showMainMenu(app)
    : startGame(loadScores(app, store), settings);
  return launch.authors ? perform(opened, openAuthors) : opened;
}

/** Plays until the player quits. The terminal is restored whatever happens. */
export function playFullScreen(app: App, host: Host): Promise<void> {
  const { store, look, clock, after, openTerminal } = host;
  return new Promise((resolve, reject) => {
    let cancelWake: (() => void) | undefined;
    const terminal = openTerminal(turn);
    let loop: Loop | undefined;
    function turn(inputs: readonly Input[]): void {
      cancelWake?.();
      try {
        loop ??= new Loop(app, { terminal, store, look, clock });
        const delay = loop.handle(inputs);
        if (delay !== undefined) cancelWake = after(Math.max(1, delay), () => turn([]));
        if (!loop.hasQuit) return;
        resolve();
      } catch (error) {
        reject(error);
      }
      terminal.close();
    }
    turn([]);
  });
}
