import * as v from "valibot";
import { Failure } from "../../common/failure.ts";
import type { Translated } from "../../games/language.ts";
import { storageText as text } from "../locales/storage.ts";
import {
  parseJson,
  readRecords,
  type StoredRecords,
  TooNew,
  uniqueId,
  validateRecord,
  writeRecord,
} from "./records.ts";
import type { Store } from "./store.ts";

export interface Option<Value extends string = string> {
  /** Part of the stored format, as are the values. */
  readonly id: string;
  readonly label: Translated;
  readonly values: Readonly<Record<Value, Translated>>;
  readonly initial: NoInfer<Value>;
}

export type Choices = Readonly<Record<string, string>>;

export function option<Value extends string>(definition: Option<Value>): Option<Value> {
  return definition;
}

export function chosen<Value extends string>(choices: Choices, option: Option<Value>): Value {
  const value = choices[option.id];
  return Object.hasOwn(option.values, value) ? value as Value : option.initial;
}

function readValue(data: unknown, option: Option | undefined): string {
  const { value } = validateRecord(v.object({ value: v.string() }), data);
  if (option && !Object.hasOwn(option.values, value)) throw new Failure(text.badField("value"));
  return value;
}

export function readOptions(
  store: Store,
  known: readonly Option[],
): StoredRecords<[string, string]> {
  return readRecords(store, "options", (data, key) => {
    const id = key.slice("options/".length);
    return [id, readValue(data, known.find((option) => option.id === id))];
  });
}

/** A damaged record is set aside before it is replaced, and one from a later release stays. */
export function writeOption(store: Store, option: Option, value: string): void {
  const key = `options/${option.id}`;
  const before = store.read(key);
  try {
    if (before !== undefined) readValue(parseJson(before), option);
  } catch (error) {
    if (error instanceof TooNew) throw error;
    store.write(`damaged/${option.id}-${uniqueId()}`, before!);
  }
  writeRecord(store, key, { value });
}
