// The browser's storage. What it refuses stays in memory, so that the page goes on and can say so.

export interface BrowserStorage {
  read(key: string): string | undefined;
  /** Without a text, removes the record. Says whether the browser took the change. */
  write(key: string, text?: string): boolean;
  keysUnder(prefix: string): string[];
  /** The changes that are only in memory. A removal has no text. */
  readonly unsaved: Map<string, string | undefined>;
}

/** Even naming `localStorage` throws where the browser forbids it, so it is given by its name. */
export function browserStorage(
  namespace: string,
  area: "localStorage" | "sessionStorage" = "localStorage",
): BrowserStorage {
  const unsaved = new Map<string, string | undefined>();

  function tried<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(globalThis[area]);
    } catch {
      return undefined;
    }
  }

  const read = (key: string): string | undefined =>
    unsaved.has(key)
      ? unsaved.get(key)
      : tried((storage) => storage.getItem(namespace + key)) ?? undefined;

  return {
    unsaved,
    read,
    write(key, text) {
      unsaved.set(key, text);
      tried((storage) => {
        if (text === undefined) storage.removeItem(namespace + key);
        else storage.setItem(namespace + key, text);
        unsaved.delete(key);
      });
      return !unsaved.has(key);
    },
    keysUnder(prefix) {
      const saved = (tried(Object.keys) ?? []).filter((key) => key.startsWith(namespace))
        .map((key) => key.slice(namespace.length));
      return [...new Set([...unsaved.keys(), ...saved])]
        .filter((key) => key.startsWith(prefix) && read(key) !== undefined);
    },
  };
}
