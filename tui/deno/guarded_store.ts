// Keeps a painted game's saves once this thread has given up the disk. A worker keeps the permission,
// and writes nothing but that game's records.
import { type Change, foldersOf, isWithin, mirrorOf, recordsOf } from "../storage/mirror.ts";
import type { Store } from "../storage/store.ts";
import { replaceFile } from "./file_store.ts";

const MOST_BYTES = 1000, PATIENCE_MS = 10_000;

/** The first number says that a change is done, and how long its error is, plus 1. The error follows. */
function serve(
  folder: string,
  folders: readonly string[],
  allows: typeof isWithin,
  replace: typeof replaceFile,
): void {
  addEventListener("message", (event) => {
    const [[key, text], shared] = (event as MessageEvent<[Change, SharedArrayBuffer]>).data;
    let length = 0;
    try {
      if (allows(folders, key)) replace(`${folder}/${key}.json`, text);
    } catch (error) {
      const bytes = new TextEncoder().encode(String(error)).slice(0, shared.byteLength - 4);
      new Uint8Array(shared, 4).set(bytes);
      length = bytes.length;
    }
    const done = new Int32Array(shared, 0, 1);
    Atomics.store(done, 0, length + 1);
    Atomics.notify(done, 0);
  });
  (globalThis as unknown as Worker).postMessage("ready");
}

async function writerIn(
  folder: string,
  folders: readonly string[],
): Promise<(change: Change) => void> {
  const code = `(${serve})(${JSON.stringify(folder)}, ${
    JSON.stringify(folders)
  }, ${isWithin}, ${replaceFile})`;
  // Without permissions of its own, a worker would lose those that this thread gives up.
  const permissions = { read: [folder], write: [folder] },
    options = { type: "module", deno: { permissions } } as const;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(code)}`, options);
  await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
  return (change) => {
    const shared = new SharedArrayBuffer(MOST_BYTES), done = new Int32Array(shared, 0, 1);
    worker.postMessage([change, shared]);
    if (Atomics.wait(done, 0, 0, PATIENCE_MS) === "timed-out") {
      throw new Error("The disk does not answer.");
    }
    if (done[0] > 1) {
      throw new Error(new TextDecoder().decode(new Uint8Array(shared, 4, done[0] - 1).slice()));
    }
  };
}

/** After this, nothing can be read, written or started but through the store that it gives. */
export async function guardedStore(store: Store, gameId: string): Promise<Store> {
  const { folder, keptWhere } = store, records = recordsOf(store, gameId);
  const write = folder
    ? await writerIn(folder, foldersOf(gameId))
    : ([key, text]: Change) => text === undefined ? store.remove(key) : store.write(key, text);
  giveUpPermissions();
  return { ...mirrorOf(records, write), folder, keptWhere };
}

/** A teacher may be trying a pupil's file. */
export function giveUpPermissions(): void {
  for (const name of ["read", "write", "env", "run", "net", "ffi", "sys"] as const) {
    Deno.permissions.revokeSync({ name });
  }
}
