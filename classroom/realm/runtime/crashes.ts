// Tells an error that JavaScript raised by itself from one that the code meant to throw.

const RAISED_BY_JAVASCRIPT = {
  RangeError,
  ReferenceError,
  SyntaxError,
  TypeError,
  URIError,
};

export interface CrashWatch {
  /** To put in the realm. They note each error that code makes with them. */
  readonly errorClasses: Readonly<Record<string, unknown>>;
  isCrash(error: unknown): boolean;
}

export function watchCrashes(): CrashWatch {
  const meant = new WeakSet<object>();
  const noted = (error: object): object => (meant.add(error), error);
  const entries = Object.entries(RAISED_BY_JAVASCRIPT).map(([name, kind]) => [
    name,
    new Proxy(kind, {
      construct: (target, args, subclass) => noted(Reflect.construct(target, args, subclass)),
      apply: (target, _, args) => noted(Reflect.construct(target, args)),
    }),
  ]);
  // Firefox's stack overflows with an InternalError.
  const names = [...Object.keys(RAISED_BY_JAVASCRIPT), "InternalError"];
  return {
    errorClasses: Object.fromEntries(entries),
    isCrash: (error) => error instanceof Error && names.includes(error.name) && !meant.has(error),
  };
}
