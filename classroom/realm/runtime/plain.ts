// Turns any value into data that JSON can carry, within bounds.

const MAX_VALUES = 20_000, MAX_CHARACTERS = 20_000, MAX_FIELDS = 1000;

/** A linked list is as deep as it is long. */
export const MAX_DEPTH = 100;

/** A Map or a Set becomes a text, whose backslashes double in each one around it. */
const MAX_NESTED_TEXTS = 3;

/** Stands for an object that holds it, so many levels `up`. */
const RING = "↺";

const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

const isCollection = (value: unknown): value is Iterable<unknown> =>
  value instanceof Map || value instanceof Set;

const hasParts = (value: unknown): boolean =>
  Array.isArray(value) || isCollection(value) || kindOf(value) === "Object";

export function sharesRows(value: unknown): boolean {
  return Array.isArray(value) && Array.isArray(value[0]) && value.length <= MAX_FIELDS &&
    new Set(value).size < value.length;
}

export function plain(root: unknown): unknown {
  const isShortText = typeof root === "string" && root.length <= MAX_CHARACTERS;
  return isShortText || typeof root === "boolean" ? root : plainWithin(root, MAX_VALUES);
}

/**
 * What comes after so many values is `{ $: "…" }`. So is what lies too deep, with a `digest`, so that
 * values that differ only there are not taken as equal.
 */
export function plainWithin(root: unknown, left: number): unknown {
  const path: unknown[] = [];

  /** A loop, since a list may be longer than the stack is deep. */
  function digestOf(start: object): number {
    const waiting: unknown[] = [start], places = new Map<unknown, number>();
    let digest = 0;
    for (let at = 0; at < waiting.length && left > 0; at++) {
      const value = waiting[at];
      let text: string;
      if (!hasParts(value)) text = JSON.stringify(copy(value, 0, 0));
      else if (places.has(value)) text = `${RING}${places.get(value)}`;
      else {
        left--;
        places.set(value, at);
        const parts = Object(isCollection(value) ? [...value] : value);
        const keys = Object.keys(parts).slice(0, left).sort();
        for (const key of keys) waiting[waiting.length] = parts[key];
        text = `${kindOf(value)} ${keys};`;
      }
      for (let index = 0; index < text.length; index++) {
        digest = (Math.imul(digest, 1_000_003) ^ text.charCodeAt(index)) >>> 0;
      }
    }
    return digest;
  }

  function copy(value: unknown, depth: number, texts: number): unknown {
    if (--left < 0) return { $: "…" };
    if (typeof value === "string") return value.slice(0, MAX_CHARACTERS);
    if (typeof value === "boolean" || value === null) return value;
    if (typeof value === "number" && Number.isFinite(value)) return value + 0;
    if (typeof value === "bigint") return { $: `${value}n` };
    if (typeof value === "function") return { $: "function" };
    if (typeof value !== "object") return { $: String(value) };
    if (value instanceof Date) return { $: `new Date(${value.getTime()})` };
    if (ArrayBuffer.isView(value) && "length" in value) {
      return { $: `new ${kindOf(value)}([${(value as Uint8Array).subarray(0, left).join(", ")}])` };
    }
    if (!hasParts(value)) return { $: kindOf(value) };
    for (let up = 1; up <= depth; up++) if (path[depth - up] === value) return { $: RING, up };
    if (depth > MAX_DEPTH || (texts === MAX_NESTED_TEXTS && isCollection(value))) {
      return { $: "…", digest: digestOf(value) };
    }
    path[depth] = value;
    if (Array.isArray(value) && value.length === 0 && Object.keys(value).length > 0) {
      // It was used as a dictionary, and would look empty.
      const fields = Object.entries(value).slice(0, MAX_FIELDS)
        .map(([key, item]) => `${key}: ${JSON.stringify(copy(item, depth + 1, texts + 1))}`);
      return { $: `[${fields.join(", ")}]` };
    }
    if (Array.isArray(value)) {
      const items = [];
      for (let index = 0; index < value.length && left >= 0; index++) {
        items[index] = copy(value[index], depth + 1, texts);
      }
      return items;
    }
    if (isCollection(value)) {
      const items = [...value].slice(0, left)
        .map((item) => JSON.stringify(copy(item, depth + 1, texts + 1)));
      return { $: `new ${kindOf(value)}([${items.sort().join(", ")}])` };
    }
    return Object.fromEntries(
      Object.entries(value).slice(0, MAX_FIELDS).map((
        [key, item],
      ) => [key, copy(item, depth + 1, texts)]),
    );
  }
  return copy(root, 0, 0);
}
