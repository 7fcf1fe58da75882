// Turns any value into data that JSON can carry, within bounds.

const MAX_VALUES = 20_000, MAX_DEPTH = 8, MAX_CHARACTERS = 20_000, MAX_FIELDS = 1000;

export function sharesRows(value: unknown): boolean {
  return Array.isArray(value) && Array.isArray(value[0]) && value.length <= MAX_FIELDS &&
    new Set(value).size < value.length;
}

export function plain(root: unknown): unknown {
  const isShortText = typeof root === "string" && root.length <= MAX_CHARACTERS;
  return isShortText || typeof root === "boolean" ? root : plainWithin(root, MAX_VALUES);
}

/** What comes after so many values is `{ $: "…" }`. */
export function plainWithin(root: unknown, left: number): unknown {
  function copy(value: unknown, depth: number): unknown {
    if (--left < 0 || depth > MAX_DEPTH) return { $: "…" };
    if (typeof value === "string") return value.slice(0, MAX_CHARACTERS);
    if (typeof value === "boolean" || value === null) return value;
    if (typeof value === "number" && Number.isFinite(value)) return value + 0;
    if (typeof value === "bigint") return { $: `${value}n` };
    if (typeof value === "function") return { $: "function" };
    if (typeof value !== "object") return { $: String(value) };
    if (Array.isArray(value)) {
      const items = [];
      for (let index = 0; index < value.length && left >= 0; index++) {
        items[index] = copy(value[index], depth + 1);
      }
      return items;
    }
    if (value instanceof Date) return { $: `new Date(${value.getTime()})` };
    const kind = Object.prototype.toString.call(value).slice(8, -1);
    if (value instanceof Map || value instanceof Set) {
      const items = (copy([...value], depth) as unknown[]).map((item) => JSON.stringify(item));
      return { $: `new ${kind}([${items.sort().join(", ")}])` };
    }
    if (kind !== "Object") return { $: kind };
    return Object.fromEntries(
      Object.entries(value).slice(0, MAX_FIELDS).map(([key, item]) => [key, copy(item, depth + 1)]),
    );
  }
  return copy(root, 0);
}
