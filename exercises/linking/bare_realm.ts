/**
 * Gives a new `node:vm` context what pupils expect of JavaScript, without anything that varies.
 * Its text is sent into the context, so it must use nothing from outside its own body.
 */
export function furnishRealm(): void {
  const realm = globalThis as unknown as Record<string, unknown>;
  const clone = (value: unknown): unknown =>
    Array.isArray(value)
      ? value.map(clone)
      : value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, clone(item)]))
      : value;
  let time = 1e12;
  Date.now = () => time += 1000;
  Object.assign(realm, {
    console: { clear() {}, assert() {} },
    structuredClone: clone,
    performance: { now: Date.now },
    crypto: {
      getRandomValues: (array: Uint32Array) =>
        array.map((_, index) => array[index] = Math.random() * 2 ** 32),
    },
  });

  // Nothing can interrupt these two once they have begun on a huge array.
  const checkLength = (items: { length?: number } | undefined): void => {
    if (Number(items?.length) > 10_000_000) throw new RangeError("Too much memory");
  };
  Array.from = new Proxy(Array.from, {
    apply: (from, owner, args) => (checkLength(args[0]), Reflect.apply(from, owner, args)),
  });
  Array.prototype.fill = new Proxy(Array.prototype.fill, {
    apply: (fill, array, args) => (checkLength(array), Reflect.apply(fill, array, args)),
  });

  // The limit on the heap does not count typed arrays, so they share an allowance of their own.
  let allowance = 20_000_000;
  for (
    const name of Object.getOwnPropertyNames(realm).filter((name) =>
      /.Array$|ArrayBuffer$/.test(name)
    )
  ) {
    const original = realm[name] as new (...args: unknown[]) => unknown;
    realm[name] = original.prototype.constructor = new Proxy(original, {
      construct(target, [size, ...rest]): object {
        allowance -= Math.abs(Number(size?.length ?? size) || 0) +
          Math.abs(Number(rest[0]?.maxByteLength) || 0);
        if (allowance < 0) throw new RangeError("Too much memory");
        return Reflect.construct(target, [size, ...rest]) as object;
      },
    });
  }
  delete realm.WebAssembly;
}
