/** A function that computes its result once for each argument. */
export function memoised<Key, Value>(
  compute: (key: Key) => Value,
  values: {
    has(key: Key): boolean;
    get(key: Key): Value | undefined;
    set(key: Key, value: Value): unknown;
  } = new Map(),
): (key: Key) => Value {
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key)!;
  };
}

/** The same, but it keeps only so many results: those that were last asked for. */
export function recentlyMemoised<Key, Value>(
  make: (key: Key) => Value,
  most: number,
): (key: Key) => Value {
  const kept = new Map<Key, Value>();
  return (key) => {
    const value = kept.has(key) ? kept.get(key)! : make(key);
    kept.delete(key); // A Map keeps its order, so the least recent comes first.
    kept.set(key, value);
    if (kept.size > most) kept.delete(kept.keys().next().value!);
    return value;
  };
}
