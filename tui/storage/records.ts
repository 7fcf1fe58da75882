// What saves, scores and options have in common: versioned JSON that is checked when read.
import * as v from "valibot";
import { because, cannotRead, Failure } from "../../common/failure.ts";
import { storageText as text } from "../locales/storage.ts";
import type { Store } from "./store.ts";

export const FORMAT = 1;
export const MAX_BYTES = 32_000_000;

export const Whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Timestamp = v.pipe(v.string(), v.check((date) => !Number.isNaN(Date.parse(date))));

/** A record that a later release wrote. It must be left alone. */
export class TooNew extends Failure {
  constructor() {
    super(text.tooNew);
  }
}

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new Failure(text.tooLarge(MAX_BYTES / 1e6));
}

export function parseJson(json: string, parse: (json: string) => unknown = JSON.parse): unknown {
  try {
    return parse(json);
  } catch {
    throw new Failure(json.trim() === "" ? text.empty : text.notJson);
  }
}

export function validate<T>(schema: v.GenericSchema<unknown, T>, data: unknown, field = ""): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const path = [field, v.getDotPath(result.issues[0])].filter(Boolean).join(".");
  throw new Failure(path ? text.badField(path) : text.notOurs);
}

export function validateRecord<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const { format } = validate(v.object({ format: v.pipe(Whole, v.minValue(1)) }), data);
  if (format > FORMAT) throw new TooNew();
  return validate(schema, data);
}

export function writeRecord(store: Store, key: string, record: object): void {
  store.write(key, JSON.stringify({ format: FORMAT, ...record }));
}

export interface StoredRecords<T> {
  readonly records: readonly T[];
  readonly problems: readonly Failure[];
}

/** Reads every record under a prefix. One that cannot be read is named, and left where it is. */
export function readRecords<T>(
  store: Store,
  prefix: string,
  read: (data: unknown, key: string) => T,
): StoredRecords<T> {
  const records: T[] = [];
  const problems: Failure[] = [];
  let keys: string[] = [];
  try {
    keys = store.list(prefix).sort();
  } catch (error) {
    problems.push(cannotRead(prefix, error));
  }
  for (const key of keys) {
    try {
      const json = store.read(key);
      if (json !== undefined) records.push(read(parseJson(json), key));
    } catch (error) {
      problems.push(because(text.kept(store.folder ? `${key}.json` : key), error));
    }
  }
  return { records, problems };
}

/** A name that no other record has, on this machine or another. */
export function uniqueId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
}
