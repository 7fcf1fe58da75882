// One player's saves, scores and options. Each record has its own key, so two tabs lose nothing.
import { memoised } from "../../memo.ts";
import { localStore, type Store } from "../../../tui/storage/store.ts";
import { askToKeepStorage } from "../persistence.ts";
import { pupilKey } from "../pupil/keeping/pupils.ts";

export interface PlayerStore extends Store {
  /** Whether the browser refuses to keep records, which then last as long as the page. */
  isForgetful(): boolean;
}

export const playerStore: (player: string) => PlayerStore = memoised((player) => {
  const own = `players/${pupilKey(player)}/`;
  const unkept = new Map<string, string>();
  let isRefused = false;
  function tried<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch {
      isRefused = true;
    }
  }
  return {
    isForgetful: () => isRefused,
    list(prefix) {
      const kept = tried(() => localStore.list(own + prefix)) ?? [];
      const others = [...unkept.keys()].filter((key) => key.startsWith(`${prefix}/`));
      return [...new Set([...kept.map((key) => key.slice(own.length)), ...others])];
    },
    read: (key) => unkept.get(key) ?? tried(() => localStore.read(own + key)),
    write(key, text) {
      askToKeepStorage();
      unkept.set(key, text);
      tried(() => (localStore.write(own + key, text), unkept.delete(key)));
    },
    remove(key) {
      unkept.delete(key);
      tried(() => localStore.remove(own + key));
    },
  };
});
