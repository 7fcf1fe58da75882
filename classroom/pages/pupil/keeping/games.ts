// A pupil's games in the Workshop. Each has its own record, so that two tabs can write two games.
import * as v from "valibot";
import { askToKeepStorage } from "../../persistence.ts";
import { overwrites } from "../document/editing.ts";
import { keepAnswer } from "./answers.ts";
import { announce } from "./changes.ts";
import { pupilKey } from "./pupils.ts";
import { keysUnder, readRecord, write } from "./storage.ts";

const GameSchema = v.object({
  format: v.literal(1),
  /** As it was typed, and so perhaps empty. */
  title: v.string(),
  source: v.string(),
  /** When the pupil last wrote in it, in milliseconds since 1970. */
  written: v.number(),
  /** The digest of the code in the file that it was opened from, which is thus known to exist. */
  fromFile: v.optional(v.string()),
});

export type KeptGame = v.InferOutput<typeof GameSchema>;
export type NewGame = Omit<KeptGame, "format" | "written">;

export const shelfKey = (pupil: string): string => `game/${pupilKey(pupil)}`;
export const gameKey = (pupil: string, id: string): string => `${shelfKey(pupil)}/${id}`;
export const idOfGame = (key: string): string => key.split("/")[2];

/** Those that cannot be read too. */
export const gameKeysOf = (pupil: string): string[] =>
  keysUnder(`${shelfKey(pupil)}/`).filter((key) => key === gameKey(pupil, idOfGame(key)));

/** Undefined if it is missing, damaged, or in the format of a later page. */
export const readGame = (key: string): KeptGame | undefined => readRecord(GameSchema, key);

function store(key: string, game: NewGame): void {
  write(key, JSON.stringify({ format: 1, ...game, written: Date.now() }));
  askToKeepStorage();
  announce();
}

/** Gives its key. A title that is taken gets a number. */
export function addGame(pupil: string, game: NewGame): string {
  const taken = gameKeysOf(pupil).map((key) => readGame(key)?.title);
  let { title } = game;
  for (let number = 2; taken.includes(title); number++) title = `${game.title} (${number})`;
  const key = gameKey(pupil, crypto.getRandomValues(new Uint32Array(2)).join(""));
  store(key, { ...game, title });
  return key;
}

export function renameGame(key: string, title: string): void {
  const game = readGame(key);
  if (game) store(key, { ...game, title });
}

/**
 * `seen` is the code that the pupil typed over, if they did. The stored code joins the earlier
 * versions unless this is only more typing. Says whether another tab had changed it meanwhile.
 */
export function rewriteGame(key: string, source: string, seen?: string): boolean {
  const game = readGame(key);
  if (!game || game.source === source) return false;
  if (game.source.trim() && (game.source !== seen || overwrites(seen, source))) {
    keepAnswer(key, { id: "game", type: "code", source: game.source, after: "" });
  }
  store(key, { ...game, source });
  return seen !== undefined && game.source !== seen;
}
