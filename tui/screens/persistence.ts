// The effects: all that screens ask of storage. A failing disk gives a notice, and play goes on.
import { because } from "../../common/failure.ts";
import { type App, type Effect, notify } from "../app.ts";
import { storageText } from "../locales/storage.ts";
import { type Option, readOptions, writeOption } from "../storage/options.ts";
import type { StoredRecords } from "../storage/records.ts";
import { newSaveKey, readSaves, type Save, writeSave } from "../storage/saves.ts";
import { addScore, nameScore, readScores, type Result } from "../storage/scores.ts";
import type { Store } from "../storage/store.ts";
import { languageOf, SHARED_OPTIONS } from "./shared_options.ts";

const MOST_UNSAVED_MS = 1000;

function attempt(app: App, change: () => App): App {
  try {
    return change();
  } catch (error) {
    return notify(app, because(storageText.cannotStore, error).text);
  }
}

function reporting(app: App, { problems }: StoredRecords<unknown>): App {
  return notify(app, ...problems.map((problem) => problem.text));
}

export function loadOptions(app: App, store: Store): App {
  const known = [...SHARED_OPTIONS, ...app.games.flatMap((game) => game.options)];
  const listing = readOptions(store, known);
  const choices = Object.fromEntries(listing.records);
  return reporting({ ...app, choices, language: languageOf(choices) }, listing);
}

export function storeOption(option: Option, value: string): Effect {
  return (app, store) =>
    attempt(app, () => {
      writeOption(store, option, value);
      return app;
    });
}

export function loadScores(app: App, store: Store): App {
  const listing = readScores(store, app.current!.game.id);
  return reporting({ ...app, scores: listing.records }, listing);
}

export function storeScore(result: Result): Effect {
  return (app, store) =>
    attempt(app, () => {
      const gameId = app.current!.game.id;
      const newScore = addScore(store, gameId, result);
      return { ...app, newScore, scores: readScores(store, gameId).records };
    });
}

/** Names the score that was just stored, or stores it now if that had failed. */
export function storeNamedScore(result: Result & { readonly name: string }): Effect {
  return (app, store) =>
    attempt(app, () => {
      const gameId = app.current!.game.id;
      return app.newScore && nameScore(store, gameId, app.newScore, result.name)
        ? { ...app, scores: readScores(store, gameId).records }
        : storeScore(result)(app, store);
    });
}

/** The game being played is not offered for loading. */
export function loadSaves(app: App, store: Store): App {
  const listing = readSaves(store, app.current!);
  const own = [app.autosave?.key, app.autosave?.resumed?.key];
  return reporting(
    { ...app, saves: listing.records.filter(({ key }) => !own.includes(key)) },
    listing,
  );
}

export function deleteSave(save: Save): Effect {
  return (app, store) =>
    attempt(app, () => {
      store.remove(save.key);
      return { ...app, saves: app.saves.filter(({ key }) => key !== save.key) };
    });
}

/** Goes on to `next` only once the game is safely stored. */
export function saveGame(next: (app: App) => App): Effect {
  return (app, store) =>
    attempt(app, () => {
      writeSave(store, newSaveKey(app.run!.game), app.run!, false);
      return next(dropAutosave(app, store));
    });
}

/** For a game that is over, saved by hand, or given up. */
export function dropAutosave(app: App, store: Store): App {
  const dropped = { ...app, autosave: { stored: app.run! } };
  return attempt(dropped, () => {
    if (app.autosave?.key) store.remove(app.autosave.key);
    removeResumed(app, store);
    return dropped;
  });
}

/** Another copy of the game may have played on in that autosave since: then it stays. */
function removeResumed(app: App, store: Store): void {
  const resumed = app.autosave?.resumed;
  if (resumed && store.read(resumed.key)?.includes(resumed.date)) store.remove(resumed.key);
}

/** Stores the game if it has changed. Each game has its own key, even two from the same save. */
export function autosave(app: App, store: Store): App {
  const { run, autosave: before } = app;
  if (!run || !before) return app;
  if (run.moves === before.stored.moves && run.assisted === before.stored.assisted) return app;
  if (run.game.isOver(run.state)) return dropAutosave(app, store);
  // Time that only passes lengthens the last move, many times a second.
  const isOnlyLater = !!run.game.merge && run.moves.length === before.stored.moves.length &&
    app.stack.at(-1)?.runsClock && run.elapsedMs < before.stored.elapsedMs + MOST_UNSAVED_MS;
  if (isOnlyLater) return app;
  const key = before.key ?? newSaveKey(run.game);
  return attempt({ ...app, autosave: { ...before, key, stored: run } }, () => {
    writeSave(store, key, run, true);
    removeResumed(app, store);
    return { ...app, autosave: { key, stored: run } };
  });
}
