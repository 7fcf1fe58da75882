// The records of the pupils' page, as a tree of keys.
import * as v from "valibot";
import { browserStorage } from "../../storage.ts";

const NAMESPACE = "recre-page/";

export const storage = browserStorage(NAMESPACE);
export const { read, keysUnder } = storage;
const { write: store, unsaved: refused } = storage;

/** Undefined if it is missing, damaged, or in the format of a later page. */
export function readRecord<T>(schema: v.GenericSchema<unknown, T>, key: string): T | undefined {
  try {
    return v.parse(schema, JSON.parse(read(key) ?? ""));
  } catch {
    return undefined;
  }
}

/**
 * Without a text, removes the record. It tells no component: see `announce`.
 *
 * A record waits for those under it that were refused. So when storage is full, work is not
 * written over before its earlier version is safe.
 */
export function write(key: string, text?: string): void {
  const waiting = [...refused].filter(([each]) => each.startsWith(`${key}/`));
  if (waiting.every((record) => store(...record))) store(key, text);
  else refused.set(key, text);
}

/** A record and all those under it, the deepest first. */
const treeOf = (key: string): string[] =>
  [...keysUnder(`${key}/`).sort().reverse(), key].filter((each) => read(each) !== undefined);

/** Removes a record, and all those under it. */
export const erase = (key: string): void => treeOf(key).forEach((each) => store(each, undefined));

/** Moves a record, and all those under it. They stay where they were unless all could be stored. */
export function move(from: string, to: string): void {
  const targetOf = (key: string): string => to + key.slice(from.length), keys = treeOf(from);
  for (const key of keys) write(targetOf(key), read(key));
  if (keys.every((key) => isRefused(key) || !isRefused(targetOf(key)))) erase(from);
}

/** Whether this record will be gone when the tab closes. */
export const isRefused = (key: string): boolean => refused.get(key) !== undefined;

/** For what a reload keeps and the next pupil does not inherit. */
export const ofThisTab = browserStorage(NAMESPACE, "sessionStorage");
