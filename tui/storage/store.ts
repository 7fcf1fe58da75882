/**
 * Texts under keys such as "saves/hanoi/<id>". Each record has a key of its own, so two copies of
 * the game never write over each other. Any method may throw when the disk fails.
 */
export interface Store {
  /** The folder that holds the records, if they are files. */
  readonly folder?: string;
  /** The keys directly under a prefix such as "saves/hanoi". */
  list(prefix: string): string[];
  read(key: string): string | undefined;
  write(key: string, text: string): void;
  remove(key: string): void;
}

const NAMESPACE = "recre/";

/** The store that needs no permission. */
export const localStore: Store = {
  list: (prefix) =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(`${NAMESPACE}${prefix}/`))
      .map((key) => key.slice(NAMESPACE.length)),
  read: (key) => localStorage.getItem(NAMESPACE + key) ?? undefined,
  write: (key, text) => patiently(() => localStorage.setItem(NAMESPACE + key, text)),
  remove: (key) => patiently(() => localStorage.removeItem(NAMESPACE + key)),
};

/** Another copy of the game may hold the database for an instant. */
function patiently(change: () => void): void {
  const deadline = performance.now() + 500;
  while (true) {
    try {
      return change();
    } catch (error) {
      if (!/locked|busy/i.test(String(error)) || performance.now() > deadline) throw error;
    }
  }
}
