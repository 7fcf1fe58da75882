// Drives the real loop and screens with a clock that the test moves, and no process.
import type { Language } from "../../games/language.ts";
import type { App, GameScreen } from "../../tui/app.ts";
import { firstApp } from "../../tui/full_screen.ts";
import { Loop } from "../../tui/loop.ts";
import type { Store } from "../../tui/storage/store.ts";
import type { Canvas, Look } from "../../tui/terminal/canvas.ts";
import type { Input, MouseAction } from "../../tui/terminal/input.ts";
import { GAMES } from "./games.ts";

export interface MemoryStore extends Store {
  readonly records: Map<string, string>;
}

export interface HeadlessOptions extends Partial<Look> {
  readonly store?: Store;
  readonly language?: Language;
  readonly seed?: number;
  readonly authors?: App["authors"];
  readonly columns?: number;
  readonly rows?: number;
}

export type Place = readonly [x: number, y: number];

export interface Session {
  readonly store: Store;
  readonly app: App;
  /** The last frame, and its characters. */
  canvas?: Canvas;
  readonly text: string;
  time: number;
  size: { columns: number; rows: number };
  /** How long until the next frame is due, if one is. */
  delay?: number;
  send(...inputs: Input[]): Session;
  keys(...keys: string[]): Session;
  mouse(action: MouseAction, x: number, y: number): Session;
  /** Presses and lets go on the lowest place where a label shows, or on a cell. */
  click(where: string | Place): Session;
  placeOf(label: string): Place;
  wait(milliseconds: number): Session;
}

export function memoryStore(records = new Map<string, string>()): MemoryStore {
  return {
    records,
    list: (prefix) => [...records.keys()].filter((key) => key.startsWith(`${prefix}/`)),
    read: (key) => records.get(key),
    write: (key, text) => void records.set(key, text),
    remove: (key) => void records.delete(key),
  };
}

export function headless(
  named?: string | GameScreen,
  settings?: unknown,
  options: HeadlessOptions = {},
): Session {
  const { store = memoryStore(), language = "fr", seed = 1, colour = true, ascii = false } =
    options;
  const game = typeof named === "object" ? named : GAMES.find(({ game }) => game.id === named);
  const session: Session = {
    store,
    time: 0,
    size: { columns: options.columns ?? 80, rows: options.rows ?? 24 },
    send(...inputs) {
      session.delay = loop.handle(inputs);
      return session;
    },
    keys: (...keys) => session.send(...keys.map((key): Input => ({ type: "key", key }))),
    mouse: (action, x, y) => session.send({ type: "mouse", action, x, y }),
    click(where) {
      const place = typeof where === "string" ? session.placeOf(where) : where;
      return session.mouse("press", ...place).mouse("release", ...place);
    },
    placeOf(label) {
      const lines = session.text.split("\n"),
        y = lines.findLastIndex((line) => line.includes(label));
      if (y < 0) throw new Error(`No "${label}" on:\n${session.text}`);
      return [lines[y].lastIndexOf(label), y];
    },
    wait(milliseconds) {
      session.time += milliseconds;
      return session.send();
    },
    get app() {
      return loop.app;
    },
    get text() {
      const { glyphs, width } = session.canvas!;
      return glyphs.map((glyph, cell) => (glyph || " ") + (cell % width === width - 1 ? "\n" : ""))
        .join("");
    },
  };
  const terminal = { size: () => session.size, show: (canvas: Canvas) => session.canvas = canvas };
  const launch = {
    games: typeof named === "object" ? [named] : GAMES,
    game,
    language,
    seed,
    authors: options.authors,
  };
  const app = firstApp({ ...launch, settings: () => settings }, store);
  const loop = new Loop(app, {
    terminal,
    store,
    look: { colour, ascii },
    clock: () => session.time,
  });
  return session.send();
}
