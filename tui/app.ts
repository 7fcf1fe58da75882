// The whole interface is one value, `App`. Screens turn an App and an event into the next App.
import type { CommandLine, CommandSpec } from "../common/command_spec.ts";
import type { Language, Translated } from "../games/language.ts";
import type { Playthrough } from "../games/playthrough.ts";
import type { Event } from "./events.ts";
import type { PlainSession } from "./plain_session.ts";
import type { Choices, Option } from "./storage/options.ts";
import type { Save, Saveable } from "./storage/saves.ts";
import type { Score } from "./storage/scores.ts";
import type { Store } from "./storage/store.ts";
import type { Canvas, Rect } from "./terminal/canvas.ts";
import type { Colour } from "./terminal/colour.ts";

/** Pure functions. A screen's own state lives in the closure that made it. */
export interface Screen {
  update(app: App, event: Event): App;
  view(app: App, canvas: Canvas): void;
  /** In how many milliseconds the picture changes by itself, if it does. */
  wake?(app: App): number | undefined;
  /** Whether the game's clock runs while this screen is on top. */
  readonly runsClock?: boolean;
}

/** Work with storage, which the loop performs after an update. */
export type Effect = (app: App, store: Store) => App;

/** The parameters are the current game's own types. The shared screens need none of them. */
export interface App<
  Settings = unknown,
  State = unknown,
  Move = unknown,
  Ui extends object = object,
> {
  readonly games: readonly GameScreen[];
  /** The game whose menu or board is showing. */
  readonly current?: GameScreen<Settings, State, Move, Ui>;
  /** A full screen, then the dialogs over it. Only the last gets events. Empty means quit. */
  readonly stack: readonly Screen[];
  readonly run?: Playthrough<Settings, State, Move>;
  /** What the current game remembers between frames: a cursor, an animation. */
  readonly ui?: Ui;
  readonly autosave?: Autosave;
  readonly saves: readonly Save[];
  readonly scores: readonly Score[];
  /** The key of the score that was just made, to light it in a table. */
  readonly newScore?: string;
  readonly choices: Choices;
  readonly language: Language;
  /** The seed of the next game, and whether `--seed` gave it for every game. */
  readonly seed: number;
  readonly seedIsFixed: boolean;
  /** A sentence that says where saves are kept. */
  readonly keptWhere?: Translated;
  /** Who wrote each function, when the game runs on a pupil's code. */
  readonly authors?: readonly Author[];
  /** Milliseconds on a clock that never goes back. */
  readonly now: number;
  /** Shown until the next key or click. */
  readonly notices: readonly Translated[];
  readonly effects: readonly Effect[];
  /** Opens the pause menu. That menu leads back to the board, so the board cannot import it. */
  readonly pause: (app: App) => App;
}

/** The app while a game is on the board. */
export interface Playing<
  Settings = unknown,
  State = unknown,
  Move = unknown,
  Ui extends object = object,
> extends App<Settings, State, Move, Ui> {
  readonly current: GameScreen<Settings, State, Move, Ui>;
  readonly run: Playthrough<Settings, State, Move>;
  readonly ui: Ui;
}

export interface Words {
  readonly name: string;
  readonly logo: string;
  readonly tagline: string;
  readonly rules: readonly string[];
  /** Each key, and what it does. */
  readonly keys: readonly (readonly [string, string])[];
}

/** What a game gives to the shared menus, saves and loop in order to plug in. */
export interface GameScreen<
  Settings = unknown,
  State = unknown,
  Move = unknown,
  Ui extends object = object,
> extends Saveable<Settings, State, Move> {
  readonly words: Translated<Words>;
  readonly command: CommandSpec;
  /** The settings that the command line asks to start with, if it does. */
  settingsFromCall(call: CommandLine, choices: Choices): Settings | undefined;
  /** What the command line asks to print in place of the full screen, if anything. */
  plainProgram?(call: CommandLine): ((session: PlainSession) => void) | undefined;
  /** Shown in the options screen, beside `drawPreview`. */
  readonly options: readonly Option[];
  readonly logoColours: readonly Colour[];

  /** `title` is where words will stand, so nothing bright may go there. */
  drawBackdrop(canvas: Canvas, rect: Rect, title?: Rect): void;
  /** Stands on the backdrop, in the title screen and the picker. */
  drawEmblem(canvas: Canvas, rect: Rect, app: App): void;
  drawPreview(canvas: Canvas, rect: Rect, app: App): void;
  /** Replaces the help made from `words`. */
  readonly help?: Screen;

  /** Asks what there is to ask, and ends in `startGame`. */
  newGame(app: App): App;
  /** A save that other code made, as this code's own. The save itself is then kept. */
  adopt?(run: Playthrough<Settings, State, Move>): Playthrough<Settings, State, Move> | undefined;
  /** Whether a quick second click on the board is a move of its own. */
  readonly takesEveryClick?: boolean;
  /** The interface's state for a game that has just been started or loaded. */
  freshUi(run: Playthrough<Settings, State, Move>, app: App): Ui;
  /** Opens the ending of a game that was over when it was resumed, unless its view shows it. */
  showEnding?(app: Playing<Settings, State, Move, Ui>): App;
  /** Gives undefined to leave the event to the shared keys: Escape, the menu and help. */
  update(app: Playing<Settings, State, Move, Ui>, event: Event): App | undefined;
  view(app: Playing<Settings, State, Move, Ui>, canvas: Canvas): void;
  wake(app: Playing<Settings, State, Move, Ui>): number | undefined;
  /** A few words for the load list. */
  progress(run: Playthrough<Settings, State, Move>, language: Language): string;
}

export interface Author {
  readonly name: string;
  readonly isPupil: boolean;
}

export interface Autosave {
  readonly key?: string;
  /** The game as it was last stored or loaded. */
  readonly stored: Playthrough;
  /** The autosave that this game was resumed from, which its own will replace. */
  readonly resumed?: Save;
}

export const FRAME_MS = 25;

export function isPlaying(app: App): app is Playing {
  return app.current !== undefined && app.run !== undefined && app.ui !== undefined;
}

export function show(app: App, screen: Screen): App {
  return { ...app, stack: [screen] };
}

export function open<A extends App>(app: A, dialog: Screen): A {
  return { ...app, stack: [...app.stack, dialog] };
}

export function close(app: App): App {
  return { ...app, stack: app.stack.slice(0, -1) };
}

export function replaceTop(app: App, screen: Screen): App {
  return open(close(app), screen);
}

export function quit(app: App): App {
  return { ...app, stack: [] };
}

export function perform<A extends App>(app: A, effect: Effect): A {
  return { ...app, effects: [...app.effects, effect] };
}

export function notify(app: App, ...notices: readonly Translated[]): App {
  const fresh = notices.filter((notice) => !app.notices.some(({ en }) => en === notice.en));
  return { ...app, notices: [...app.notices, ...fresh] };
}
