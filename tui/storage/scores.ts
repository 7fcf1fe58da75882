import * as v from "valibot";
import {
  readRecords,
  type StoredRecords,
  Timestamp,
  uniqueId,
  validateRecord,
  Whole,
  writeRecord,
} from "./records.ts";
import type { Store } from "./store.ts";

export const TABLE_LENGTH = 10;

const ScoreRecord = v.object({
  /** Scores compete only within a category, such as a difficulty or a board size. */
  category: v.string(),
  assisted: v.boolean(),
  /** More is better. */
  points: v.pipe(v.number(), v.finite()),
  /** Breaks ties, in games that count time. */
  elapsedMs: v.optional(Whole),
  moves: v.optional(Whole),
  name: v.optional(v.pipe(v.string(), v.normalize())),
  date: Timestamp,
});

export type Result = Omit<v.InferOutput<typeof ScoreRecord>, "date">;
export type Score = Result & { readonly key: string; readonly date: string };

export function readScore(data: unknown, key: string): Score {
  return { ...validateRecord(ScoreRecord, data), key };
}

export function readScores(store: Store, gameId: string): StoredRecords<Score> {
  return readRecords(store, `scores/${gameId}`, readScore);
}

/** The best of a category, best first. Of two equal scores the older is ahead. */
export function ranking(scores: readonly Score[], category: string, assisted = false): Score[] {
  return scores
    .filter((score) => score.category === category && score.assisted === assisted)
    .sort((a, b) =>
      b.points - a.points || (a.elapsedMs ?? 0) - (b.elapsedMs ?? 0) ||
      Date.parse(a.date) - Date.parse(b.date)
    )
    .slice(0, TABLE_LENGTH);
}

/** Puts a name to a stored score. Gives false if there is no such score. */
export function nameScore(store: Store, gameId: string, key: string, name: string): boolean {
  const score = readScores(store, gameId).records.find((each) => each.key === key);
  if (score) writeRecord(store, key, { ...score, key: undefined, name });
  return score !== undefined;
}

/** Stores a result if it makes its table, and gives its key. */
export function addScore(store: Store, gameId: string, result: Result): string | undefined {
  const { records } = readScores(store, gameId);
  const key = `scores/${gameId}/${uniqueId()}`;
  // Never the date of another score, so that a tie always has an older one.
  let time = Date.now();
  while (
    records.some((score) => Date.parse(score.date) >= time && Date.parse(score.date) < time + 1000)
  ) time++;
  const date = new Date(time).toISOString();
  const table = ranking([...records, { ...result, key, date }], result.category, result.assisted);
  if (!table.some((score) => score.key === key)) return undefined;
  writeRecord(store, key, { ...result, date });
  return key;
}
