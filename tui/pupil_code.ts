// `--with`: what the games need of a pupil's file. An entry point says who reads it.
import type { Game } from "../games/game.ts";
import type { Language, Translated } from "../games/language.ts";
import type { World } from "../games/world.ts";
import type { Author } from "./app.ts";
import type { Store } from "./storage/store.ts";

export interface PupilCode {
  readonly authors: readonly Author[];
  readonly warnings: readonly Translated[];
  /** Has the player's options, and keeps nothing. */
  readonly store: Store;
  link(world?: World): { readonly game: Game; rule(name: string): unknown };
}

/** Loads the reader, which our four games need only for `--with`. */
export type PupilCodeReader = () => Promise<{
  loadPupilCode(
    gameId: string,
    path: string,
    isPlain: boolean,
    store: Store,
    language: Language,
  ): PupilCode;
  /** `recre PATH`. Gives the exit code. */
  playPainted(args: readonly string[], language: Language): Promise<number>;
}>;
