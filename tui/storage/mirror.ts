// A game whose code is not ours never gets the player's store. It gets a copy of its own records, and
// whoever holds the store applies the changes that are that game's to make.
import type { Store } from "./store.ts";

/** A key with its new text, or alone if the record is removed. */
export type Change = readonly [key: string, text?: string];

export const foldersOf = (
  gameId: string,
): string[] => ["options", `saves/${gameId}`, `scores/${gameId}`];

/** A record that cannot be read is left out, and stays where it is. */
export function recordsOf(store: Store, gameId: string): Change[] {
  const tried = <T>(read: () => T[]): T[] => {
    try {
      return read();
    } catch {
      return [];
    }
  };
  return foldersOf(gameId).flatMap((folder) => tried(() => store.list(folder)))
    .flatMap((key) => tried((): Change[] => [[key, store.read(key)]]));
}

/** Its text also goes into a worker, so it uses nothing from outside. */
export function isWithin(folders: readonly string[], key: string): boolean {
  const [, folder] = key.match(/^(.*)\/[^/\\:\0]{1,100}$/) ?? [];
  return folders.includes(folder);
}

/** `onChange` may throw, and the copy then stays as it was. */
export function mirrorOf(records: readonly Change[], onChange: (change: Change) => void): Store {
  const kept = new Map(records.map(([key, text]) => [key, text]));
  return {
    list: (prefix) => [...kept.keys()].filter((key) => key.startsWith(`${prefix}/`)),
    read: (key) => kept.get(key),
    write: (key, text) => (onChange([key, text]), void kept.set(key, text)),
    remove: (key) => (onChange([key]), void kept.delete(key)),
  };
}

/** For a game that keeps no save and no score. Its options last as long as this map. */
export function optionsIn(kept: Map<string, string>): Store {
  return {
    list: (prefix) => prefix === "options" ? [...kept.keys()] : [],
    read: (key) => kept.get(key),
    write: (key, text) => void (key.startsWith("options/") && kept.set(key, text)),
    remove() {},
  };
}
