// Stands in for `@std/assert`, with the same signatures: `deno add jsr:@std/assert` swaps it in.
import { AssertionError, deepStrictEqual } from "node:assert/strict";

/** The real module takes -0 for 0 and an object without a prototype for `{}`. Node's does not. */
function normalised(value: unknown): unknown {
  if (value === 0) return 0;
  if (Array.isArray(value)) return value.map(normalised);
  if (typeof value !== "object" || value === null) return value;
  if (![null, Object.prototype].includes(Object.getPrototypeOf(value))) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, normalised(item)]));
}

export function assert(expr: unknown, msg = ""): asserts expr {
  if (!expr) throw new AssertionError({ message: msg || "Expected a true condition." });
}

export function assertEquals<T>(actual: T, expected: T, msg?: string): void {
  if (msg === undefined) deepStrictEqual(normalised(actual), normalised(expected));
  else deepStrictEqual(normalised(actual), normalised(expected), msg);
}

export function assertThrows(
  fn: () => unknown,
  ErrorClass?: (abstract new (...args: never[]) => Error) | string,
  msgIncludes = "",
  msg?: string,
): unknown {
  try {
    fn();
  } catch (error) {
    if (typeof ErrorClass !== "function") return error;
    assert(error instanceof ErrorClass, msg ?? `Expected a ${ErrorClass.name}, found ${error}.`);
    assert(error.message.includes(msgIncludes), msg ?? `Expected "${msgIncludes}" in ${error}.`);
    return error;
  }
  const message = typeof ErrorClass === "string" ? ErrorClass : msg;
  throw new AssertionError({ message: message ?? "Expected the function to throw." });
}
