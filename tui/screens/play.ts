// The screen under every game: it starts and resumes games, and owns the keys they share.
import { begin, type Playthrough } from "../../games/playthrough.ts";
import { seededRandom } from "../../games/random.ts";
import {
  type App,
  type Autosave,
  isPlaying,
  notify,
  perform,
  type Playing,
  type Screen,
  show,
} from "../app.ts";
import { keyOf } from "../events.ts";
import { storageText } from "../locales/storage.ts";
import type { Save } from "../storage/saves.ts";
import { openAuthors } from "./authors.ts";
import { openHelp } from "./help.ts";
import { autosave, dropAutosave } from "./persistence.ts";

const playScreen: Screen = {
  runsClock: true,
  update(app, event) {
    if (!isPlaying(app)) return app;
    const updated = app.current.update(app, event);
    if (updated?.run && updated.run.moves !== app.run.moves) return settle(updated);
    if (updated) return updated;
    const key = keyOf(event);
    if (key === "escape" || key === "m" || key === "q") return app.pause(app);
    if (key === "w" && app.authors) return openAuthors(app);
    return key === "?" ? openHelp(app) : app;
  },
  view(app, canvas) {
    if (isPlaying(app)) app.current.view(app, canvas);
  },
  wake: (app) => isPlaying(app) ? app.current.wake(app) : undefined,
};

/** A finished game is not one to resume, even if the very next key starts another. */
function settle(app: App): App {
  return app.run!.game.isOver(app.run!.state) ? perform(app, dropAutosave) : app;
}

function enter(app: App, run: Playthrough, autosave: Autosave): App {
  const ui = app.current!.freshUi(run, app);
  return show({ ...app, run, ui, autosave, newScore: undefined }, playScreen);
}

export function startGame(app: App, settings: unknown): App {
  // An effect, so that the game being left is stored before it is replaced.
  return perform(app, (left, store) => {
    const run = begin(left.current!.game, settings, left.seed);
    const seed = left.seedIsFixed ? left.seed : Math.floor(seededRandom(left.seed)() * 2 ** 32);
    return enter({ ...autosave(left, store), seed }, run, { stored: run });
  });
}

export function resumeGame(app: App, save: Save): App {
  const adopted = app.current!.adopt?.(save.run), run = adopted ?? save.run;
  const entered = enter(app, run, {
    stored: run,
    resumed: save.automatic && !adopted ? save : undefined,
  });
  const resumed = adopted ? notify(entered, storageText.otherCode) : entered;
  const hasEnded = isPlaying(resumed) && run.game.isOver(run.state);
  return hasEnded && resumed.current.showEnding?.(resumed) || resumed;
}

export function isPaused(app: App): boolean {
  return app.stack.at(-1) !== playScreen;
}

/** When the time shown on screen next changes. */
export function untilNextSecond(app: Playing): number | undefined {
  return isPaused(app) ? undefined : 1000 - app.run.elapsedMs % 1000;
}
