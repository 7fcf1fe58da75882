// For a realm that is thrown away afterwards: it changes the built-ins themselves.

const MAX_LENGTH = 10_000_000, MAX_TYPED_ITEMS = 20_000_000;

function limitMemory(realm: Record<string, unknown>): () => void {
  // Nothing can interrupt these two once they have begun on a huge array.
  const checkLength = (items: { length?: number } | undefined): void => {
    if (Number(items?.length) > MAX_LENGTH) throw new RangeError("Too much memory");
  };
  Array.from = new Proxy(Array.from, {
    apply: (from, owner, args) => (checkLength(args[0]), Reflect.apply(from, owner, args)),
  });
  Array.prototype.fill = new Proxy(Array.prototype.fill, {
    apply: (fill, array, args) => (checkLength(array), Reflect.apply(fill, array, args)),
  });

  // The limit on the heap does not count typed arrays, so they share an allowance of their own.
  let allowance = MAX_TYPED_ITEMS;
  const names = Object.getOwnPropertyNames(realm).filter((name) =>
    /.Array$|ArrayBuffer$/.test(name)
  );
  for (const name of names) {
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
  return () => void (allowance = MAX_TYPED_ITEMS);
}

/**
 * An example's assertions are compared beside the pupil's code, so what compares and reports them
 * cannot be replaced. Adding to a prototype is still allowed.
 */
function lockReporting(realm: Record<string, unknown>): void {
  const lock = (owner: object, names: readonly PropertyKey[]): void => {
    for (const name of names) {
      Object.defineProperty(owner, name, { writable: false, configurable: false });
    }
  };
  lock(realm, ["Object", "Array", "JSON", "Number", "String"]);
  lock(Object, ["is", "keys", "getPrototypeOf", "freeze"]);
  lock(Array, ["isArray"]);
  lock(Array.prototype, ["every", "some", "map", "forEach"]);
  lock(JSON, ["stringify"]);
  for (const prototype of [Object.prototype, Array.prototype]) {
    Object.defineProperty(prototype, "toJSON", {
      set(value: unknown): void {
        if (this === prototype) return;
        Object.defineProperty(this, "toJSON", { value, writable: true, configurable: true });
      },
    });
  }
}

/** Gives a function that renews the allowance of typed arrays. */
export function harden(realm: Record<string, unknown>): () => void {
  const renew = limitMemory(realm);
  lockReporting(realm);
  return renew;
}

const { defineProperty, getOwnPropertyDescriptor } = Object;

/** Locking these would make V8 copy and spread every array ten times more slowly. */
const UNLOCKED = ([
  [Array.prototype, Symbol.iterator],
  [Array.prototype, "constructor"],
  [Object.getPrototypeOf([][Symbol.iterator]()), "next"],
] as const).map(([owner, key]) => ({ owner, key, was: getOwnPropertyDescriptor(owner, key)! }));

/** Puts back what reporting needs and `harden` cannot lock. To call when a pupil's code has run. */
export function restoreArrays(): void {
  for (let at = 0; at < UNLOCKED.length; at++) {
    const { owner, key, was } = UNLOCKED[at];
    if (getOwnPropertyDescriptor(owner, key)?.value !== was.value) defineProperty(owner, key, was);
  }
}
