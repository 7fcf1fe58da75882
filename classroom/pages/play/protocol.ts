// What a running game and the page tell each other, whether the game is in the page or in a worker.
import type { Game } from "../../../games/game.ts";
import type { Language } from "../../../games/language.ts";
import type { Author } from "../../../tui/app.ts";
import type { Saveable } from "../../../tui/storage/saves.ts";
import type { Store } from "../../../tui/storage/store.ts";
import type { Canvas } from "../../../tui/terminal/canvas.ts";
import type { Input } from "../../../tui/terminal/input.ts";

export const MAX_COLUMNS = 240, MAX_ROWS = 100;

export interface Request {
  readonly columns: number;
  readonly rows: number;
  readonly inputs: readonly Input[];
}

export interface Frame
  extends Pick<Canvas, "width" | "height" | "glyphs" | "inks" | "flags" | "pixels"> {
  /** What can be clicked and has a name, and a cell of it. */
  readonly buttons: readonly { readonly label: string; readonly x: number; readonly y: number }[];
  /** In words, what only the art shows. */
  readonly caption: string;
  /** In how many milliseconds the picture changes by itself, if it does. */
  readonly delay?: number;
}

export interface Session {
  /** Gives nothing once the player has quit. */
  turn(request: Request): Frame | undefined;
}

export interface LiveOptions {
  readonly game: Game;
  readonly language: Language;
  readonly authors: readonly Author[];
  /** From an earlier session. */
  readonly position?: string;
  /** Opens on the game's own questions for a new game. */
  readonly asksFirst?: boolean;
  /** Whether this error only means that a move cannot be made any more. */
  isRefusal(error: unknown): boolean;
}

export interface LiveSession extends Session {
  position(): string;
  /** How many of the position's moves this code does not allow, until the player plays on. */
  lostMoves(): number;
}

/** A game's bundle leaves this in the global `recreGame`. */
export interface GameBundle {
  readonly saveable: Saveable;
  drawCover(canvas: Canvas): void;
  open(store: Store, language: Language): Session;
  openLive(options: LiveOptions): LiveSession;
}

export const shelf = globalThis as { recreGame?: GameBundle };
