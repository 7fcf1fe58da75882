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
