// Reads the plain data that `realm/runtime/plain.ts` makes of a value.

export type Fields = Readonly<Record<string, unknown>>;

const LONGEST_LABEL = 16;

/** The text that stands for what JSON lacks, such as `NaN`. */
export function markOf(value: unknown): string | undefined {
  const { $ } = Object(value);
  return typeof $ === "string" ? $ : undefined;
}

export const hasFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !markOf(value);

export const isAbsent = (value: unknown): boolean =>
  value === null || value === undefined || markOf(value) === "undefined";

/** For a link back to something that holds it, how many levels up that is. */
export const levelsUp = (value: unknown): number | undefined =>
  markOf(value) && typeof Object(value).up === "number" ? Object(value).up : undefined;

export const isSimple = (value: unknown): boolean => !hasFields(value) && !Array.isArray(value);

function textOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.slice(0, LONGEST_LABEL).map(textOf).join(", ")}]`;
  if (hasFields(value)) return `{${Object.values(value).map(textOf).join(", ")}}`;
  if (typeof value !== "string") return markOf(value) ?? String(value);
  // Quotes only where the text could be taken for something else, or holds what SVG cannot.
  const isUnclear = /^(?:-?\d.*|true|false|null|undefined)$|[\p{Cc}\p{Cs}]/u.test(value);
  return isUnclear ? JSON.stringify(value) : value;
}

/** Some values, short enough for one cell or one node. */
export function labelOf(...values: readonly unknown[]): string {
  const letters = [...values.map(textOf).join(", ").replace(/[\ufffe\uffff]/g, "\ufffd")];
  if (letters.length > LONGEST_LABEL) letters.splice(LONGEST_LABEL - 1, Infinity, "…");
  return letters.join("");
}
