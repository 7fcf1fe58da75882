import * as v from "valibot";
import { Failure } from "../../common/failure.ts";
import type { Game } from "../../games/game.ts";
import { begin, type Playthrough } from "../../games/playthrough.ts";
import { storageText as text } from "../locales/storage.ts";
import {
  readRecords,
  type StoredRecords,
  Timestamp,
  TooNew,
  uniqueId,
  validate,
  validateRecord,
  Whole,
  writeRecord,
} from "./records.ts";
import type { Store } from "./store.ts";

/** A game, and the shapes that its settings and moves have in a save. */
export interface Saveable<Settings = unknown, State = unknown, Move = unknown> {
  readonly game: Game<Settings, State, Move>;
  readonly settingsSchema: v.GenericSchema<unknown, Settings>;
  readonly moveSchema: v.GenericSchema<unknown, Move>;
}

const SaveRecord = v.object({
  game: v.string(),
  rules: Whole,
  date: Timestamp,
  automatic: v.boolean(),
  settings: v.unknown(),
  seed: Whole,
  moves: v.array(v.unknown()),
  undone: v.array(v.unknown()),
  elapsedMs: Whole,
  assisted: v.boolean(),
});

export interface Save {
  readonly key: string;
  readonly date: string;
  readonly automatic: boolean;
  readonly run: Playthrough;
}

export function newSaveKey(game: Game): string {
  return `saves/${game.id}/${uniqueId()}`;
}

export function writeSave(store: Store, key: string, run: Playthrough, automatic: boolean): void {
  const record: v.InferOutput<typeof SaveRecord> = {
    game: run.game.id,
    rules: run.game.rulesVersion,
    date: new Date().toISOString(),
    automatic,
    settings: run.settings,
    seed: run.seed,
    moves: [...run.moves],
    undone: [...run.undone],
    elapsedMs: Math.round(run.elapsedMs),
    assisted: run.assisted,
  };
  writeRecord(store, key, record);
}

/** Replays a save through the rules, so an impossible position cannot be loaded. */
export function readSave(saveable: Saveable, data: unknown, key: string): Save {
  const { game, settingsSchema, moveSchema } = saveable;
  const record = validateRecord(SaveRecord, data);
  if (record.game !== game.id) throw new Failure(text.badField("game"));
  if (record.rules > game.rulesVersion) throw new TooNew();
  const settings = validate(settingsSchema, record.settings, "settings");
  const moves = validate(v.array(moveSchema), record.moves, "moves");
  const undone = validate(v.array(moveSchema), record.undone, "undone");
  const { date, automatic, seed, elapsedMs, assisted } = record;
  try {
    const run = begin(game, settings, seed, moves);
    if (undone.length > 0) begin(game, settings, seed, [...moves, ...undone.toReversed()]);
    return { key, date, automatic, run: { ...run, undone, elapsedMs, assisted } };
  } catch {
    throw new Failure(text.impossible);
  }
}

/** A game's saves, newest first. */
export function readSaves(store: Store, saveable: Saveable): StoredRecords<Save> {
  const read = (data: unknown, key: string): Save => readSave(saveable, data, key);
  const { records, problems } = readRecords(store, `saves/${saveable.game.id}`, read);
  return { records: records.toSorted((a, b) => Date.parse(b.date) - Date.parse(a.date)), problems };
}
