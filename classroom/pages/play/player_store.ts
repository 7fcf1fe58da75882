// One player's saves, scores and options. Each record has its own key, so two tabs lose nothing.
import { memoised } from "../../memo.ts";
import { NAMESPACE, type Store } from "../../../tui/storage/store.ts";
import { askToKeepStorage } from "../persistence.ts";
import { pupilKey } from "../pupil/keeping/pupils.ts";
import { browserStorage } from "../storage.ts";
import { KEPT_BY_BROWSER } from "./words.ts";

export interface PlayerStore extends Store {
  /** Whether the browser refuses to keep records, which then last as long as the page. */
  isForgetful(): boolean;
}

export const browserStore: (folder: string) => PlayerStore = memoised((folder) => {
  const storage = browserStorage(NAMESPACE + folder);
  return {
    keptWhere: KEPT_BY_BROWSER,
    isForgetful: () => storage.unsaved.size > 0,
    list: (prefix) => storage.keysUnder(`${prefix}/`),
    read: storage.read,
    write: (key, text) => (askToKeepStorage(), storage.write(key, text)),
    remove: (key) => storage.write(key),
  };
});

export const playerStore = (player: string): PlayerStore =>
  browserStore(`players/${pupilKey(player)}/`);
