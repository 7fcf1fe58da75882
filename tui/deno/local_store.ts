import { storageText } from "../locales/storage.ts";
import { NAMESPACE, type Store } from "../storage/store.ts";

/** The store that needs no permission. */
export const localStore: Store = {
  keptWhere: storageText.keptByDeno,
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
