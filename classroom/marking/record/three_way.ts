// Carries what was changed in one copy of some plain data over to another copy.

type Data = Readonly<Record<string, unknown>>;

const isData = (value: unknown): value is Data => typeof value === "object" && value !== null;
const at = (data: unknown, key: string): unknown =>
  isData(data) && Object.hasOwn(data, key) ? data[key] : undefined;

function keysIn(...copies: unknown[]): string[] {
  return [...new Set(copies.filter(isData).flatMap(Object.keys))];
}

/** `current`, with each value that `edited` has changed since `base`. */
export function withEdits<T>(base: unknown, edited: T, current: T): T {
  if (![base, edited, current].some(isData)) return edited === base ? current : edited;
  const entries = keysIn(edited, current).map((key) =>
    [key, withEdits(at(base, key), at(edited, key), at(current, key))] as const
  );
  return Object.fromEntries(entries.filter(([, value]) => !isEmpty(value))) as T;
}

export function isEmpty(value: unknown): boolean {
  return isData(value) ? Object.values(value).every(isEmpty) : value === undefined;
}

/** Each value that differs from `base`, by its path. One that was taken out is undefined. */
export function editsIn(base: unknown, edited: unknown, path = ""): Map<string, unknown> {
  if (!isData(base) && !isData(edited)) return new Map(edited === base ? [] : [[path, edited]]);
  return new Map(
    keysIn(base, edited).flatMap((key) => [
      ...editsIn(at(base, key), at(edited, key), `${path}/${key}`),
    ]),
  );
}
