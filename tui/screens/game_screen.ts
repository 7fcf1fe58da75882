// What a game gives to the shared menus, saves and loop in order to plug in.
import type { Call, CommandSpec } from "../../common/command_spec.ts";
import type { Language, Translated } from "../../games/language.ts";
import type { Playthrough } from "../../games/playthrough.ts";
import type { App, Event, Screen } from "../app.ts";
import type { PlainSession } from "../plain.ts";
import type { Choices, Option } from "../storage/options.ts";
import type { Saveable } from "../storage/saves.ts";
import type { Canvas, Rect } from "../terminal/canvas.ts";
import type { Colour } from "../terminal/colour.ts";

/** The app while a game is on the board. */
export type Playing<Settings = unknown, State = unknown, Move = unknown, Ui = unknown> =
  & Omit<App, "current" | "run" | "ui">
  & {
    readonly current: GameScreen<Settings, State, Move, Ui>;
    readonly run: Playthrough<Settings, State, Move>;
    readonly ui: Ui;
  };

export interface Words {
  readonly name: string;
  readonly logo: string;
  readonly tagline: string;
  readonly rules: readonly string[];
  /** Each key, and what it does. */
  readonly keys: readonly (readonly [string, string])[];
}

export interface GameScreen<Settings = unknown, State = unknown, Move = unknown, Ui = unknown>
  extends Saveable<Settings, State, Move> {
  readonly words: Translated<Words>;
  readonly command: CommandSpec;
  /** The settings that the command line asks to start with, if it does. */
  settingsFromCall(call: Call, choices: Choices): Settings | undefined;
  /** What the command line asks to print in place of the full screen, if anything. */
  plainProgram?(call: Call): ((session: PlainSession) => void) | undefined;
  /** Shown in the options screen, beside `drawPreview`. */
  readonly options: readonly Option[];
  readonly logoColours: readonly Colour[];

  drawBackdrop(canvas: Canvas, rect: Rect): void;
  /** Stands on the backdrop, in the title screen and the picker. */
  drawEmblem(canvas: Canvas, rect: Rect, app: App): void;
  drawPreview(canvas: Canvas, rect: Rect, app: App): void;
  /** Replaces the help made from `words`. */
  readonly help?: Screen;

  /** Asks what there is to ask, and ends in `startGame`. */
  newGame(app: App): App;
  /** The interface's state for a game that has just been started or loaded. */
  freshUi(run: Playthrough<Settings, State, Move>, app: App): Ui;
  /** Gives undefined to leave the event to the shared keys: Escape, the menu and help. */
  update(app: Playing<Settings, State, Move, Ui>, event: Event): App | undefined;
  view(app: Playing<Settings, State, Move, Ui>, canvas: Canvas): void;
  wake(app: Playing<Settings, State, Move, Ui>): number | undefined;
  /** A few words for the load list. */
  progress(run: Playthrough<Settings, State, Move>, language: Language): string;
}
