import { Failure } from "../common/failure.ts";
import type { Language } from "../games/language.ts";
import { type App, perform } from "./app.ts";
import { commandText } from "./locales/commands.ts";
import { Loop } from "./loop.ts";
import { openAuthors } from "./screens/authors.ts";
import { showMainMenu } from "./screens/main_menu.ts";
import { showPicker } from "./screens/picker.ts";
import { startGame } from "./screens/play.ts";
import type { GameScreen } from "./screens/game_screen.ts";
import { loadOptions, loadScores } from "./screens/persistence.ts";
import type { Store } from "./storage/store.ts";
import type { Input } from "./terminal/input.ts";
import { isInteractive, openTerminal } from "./terminal/terminal.ts";
import { after } from "./terminal/timer.ts";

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
    dataFolder: store.folder,
    now: performance.now(),
    authors: launch.authors,
    notices: launch.notices ?? [],
    effects: [],
  };
  const stored = loadOptions(blank, store);
  const app = { ...stored, language: launch.language ?? stored.language };
  if (!launch.game) return showPicker(app);
  const settings = launch.settings?.(app);
  const opened = settings === undefined
    ? showMainMenu(app)
    : startGame(loadScores(app, store), settings);
  return launch.authors ? perform(opened, openAuthors) : opened;
}

/** Plays on the real terminal until the player quits. The terminal is restored whatever happens. */
export function playFullScreen(launch: Launch, store: Store, ascii: boolean): Promise<void> {
  const app = firstApp(launch, store);
  if (!isInteractive()) {
    throw new Failure(commandText.noTerminal(launch.game?.plainProgram !== undefined));
  }
  return new Promise((resolve, reject) => {
    let cancelWake: (() => void) | undefined;
    const terminal = openTerminal(turn);
    const look = { colour: !Deno.noColor, ascii };
    let loop: Loop | undefined;
    function turn(inputs: readonly Input[]): void {
      cancelWake?.();
      try {
        loop ??= new Loop(app, { terminal, store, look, clock: () => performance.now() });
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
