import type { Translated } from "../../games/language.ts";

/**
 * Texts under keys such as "saves/hanoi/<id>". Each record has a key of its own, so two copies of
 * the game never write over each other. Any method may throw when the disk fails.
 */
export interface Store {
  /** The folder that holds the records, if they are files. */
  readonly folder?: string;
  /** If they are not, a sentence that tells the player where they are. */
  readonly keptWhere?: Translated;
  /** The keys directly under a prefix such as "saves/hanoi". */
  list(prefix: string): string[];
  read(key: string): string | undefined;
  write(key: string, text: string): void;
  remove(key: string): void;
}

/** What the keys begin with in a `localStorage`, be it Deno's or a browser's. */
export const NAMESPACE = "recre/";
