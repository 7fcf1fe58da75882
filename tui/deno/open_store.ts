import { causeOf } from "../../common/failure.ts";
import type { Translated } from "../../games/language.ts";
import { fileStore } from "./file_store.ts";
import { storageText } from "../locales/storage.ts";
import { NAMESPACE, type Store } from "../storage/store.ts";

/** The store that needs no permission. */
const localStore: Store = {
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

/** Throws unless the store can be written to. */
export function probe(store: Store): void {
  const key = `probe-${Deno.pid}`;
  store.write(key, "{}");
  store.remove(key);
}

/** The data folder, if Deno allows it, and what keeps it from being used. It never causes a prompt. */
export function tryDataFolder(): { files?: Store; fault?: Translated } {
  const folder = dataFolder(Deno.build.os, variable);
  if (!folder) return {};
  const files = fileStore(folder);
  try {
    const mayUse = (name: "read" | "write"): boolean =>
      Deno.permissions.querySync({ name, path: folder }).state === "granted";
    if (!mayUse("read") || !mayUse("write")) return {};
    probe(files);
    return { files };
  } catch (error) {
    return { files, fault: causeOf(error) };
  }
}

/** Files in the data folder when it can be used, else localStorage. Saves follow the player. */
export function openStore(): Store {
  const { files, fault } = tryDataFolder();
  if (!files) return localStore;
  const [from, to] = fault ? [files, localStore] : [localStore, files];
  try {
    copyNewRecords(from, to);
  } catch { /* The originals stay, and the next start tries again. */ }
  return to;
}

/** Its text also goes into the npm package's launcher, so it uses nothing from outside. */
export function dataFolder(
  system: string,
  variable: (name: string) => string | undefined,
): string | undefined {
  const home = variable("HOME");
  const base = system.startsWith("win")
    ? variable("APPDATA")
    : system === "darwin"
    ? home && `${home}/Library/Application Support`
    : variable("XDG_DATA_HOME") || (home && `${home}/.local/share`);
  return variable("RECRE_DATA") || (base && `${base}/recre`);
}

export function variable(name: string): string | undefined {
  const { state } = Deno.permissions.querySync({ name: "env", variable: name });
  return state === "granted" ? Deno.env.get(name) : undefined;
}

/** Each record is copied once, so that a save deleted from the files does not come back. */
function copyNewRecords(from: Store, to: Store): void {
  const copied = new Set(to.read("copied")?.match(/(?:saves|scores|options)\/[^"]+/g));
  const keys = ["saves", "scores", "options"].flatMap((prefix) => from.list(prefix));
  const fresh = keys.filter((key) => !copied.has(key));
  for (const key of fresh) {
    const text = from.read(key);
    if (text !== undefined && to.read(key) === undefined) to.write(key, text);
  }
  if (fresh.length > 0) to.write("copied", JSON.stringify([...copied, ...fresh]));
}
