// The whole interface is one value, `App`. Screens turn an App and an event into the next App.
import type { Language, Translated } from "../games/language.ts";
import type { Playthrough } from "../games/playthrough.ts";
import type { GameScreen } from "./screens/game_screen.ts";
import type { Choices } from "./storage/options.ts";
import type { Save } from "./storage/saves.ts";
import type { Score } from "./storage/scores.ts";
import type { Store } from "./storage/store.ts";
import type { Canvas } from "./terminal/canvas.ts";
import type { MouseAction } from "./terminal/input.ts";

export interface MouseEvent {
  readonly type: MouseAction;
  readonly x: number;
  readonly y: number;
  /** The clickable area under the pointer, as the view named it. */
  readonly target?: string;
  /** Whether this press is the second of a double click. */
  readonly double?: boolean;
}

export type Event =
  /** `clicked` when it comes from a button that stands for the key. */
  | { readonly type: "key"; readonly key: string; readonly clicked?: true }
  | MouseEvent
  | { readonly type: "tick" };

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

export interface App {
  readonly games: readonly GameScreen[];
  /** The game whose menu or board is showing. */
  readonly current?: GameScreen;
  /** A full screen, then the dialogs over it. Only the last gets events. Empty means quit. */
  readonly stack: readonly Screen[];
  readonly run?: Playthrough;
  /** What the current game remembers between frames: a cursor, an animation. */
  readonly ui?: unknown;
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
  readonly dataFolder?: string;
  /** Who wrote each function, when the game runs on a pupil's code. */
  readonly authors?: readonly Author[];
  /** Milliseconds on a clock that never goes back. */
  readonly now: number;
  /** Shown until the next key or click. */
  readonly notices: readonly Translated[];
  readonly effects: readonly Effect[];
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

/** The key pressed, with letters in lower case so that Caps Lock changes nothing. */
export function keyOf(event: Event): string | undefined {
  return event.type === "key" ? event.key.toLowerCase() : undefined;
}

const AZERTY_DIGITS = "à&é\"'(-è_ç";

/** The digit of a key on the top row, where an AZERTY keyboard needs Shift to type one. */
export function digitOf(event: Event): number | undefined {
  const key = keyOf(event)?.replace("§", "-"); // Belgian and Mac keyboards have § under 6.
  if (key?.length !== 1) return undefined;
  const digit = Math.max("0123456789".indexOf(key), AZERTY_DIGITS.indexOf(key));
  return digit < 0 ? undefined : digit;
}

/** The number of the area under the pointer, if it is named like "tower:2". */
export function targetNumber(event: Event, kind: string): number | undefined {
  const isOfKind = "target" in event && event.target?.startsWith(`${kind}:`);
  return isOfKind ? Number(event.target!.slice(kind.length + 1)) : undefined;
}
