// Stands in for `@std/assert`, with the same signatures: `deno add jsr:@std/assert` swaps it in.
// It imports nothing, because it also runs beside pupils' code, where there is only JavaScript.

export class AssertionError extends Error {
  override name = "AssertionError";
}

type ErrorClass = abstract new (...args: never[]) => Error;

function shown(value: unknown): string {
  try {
    const isData = typeof value === "string" || typeof value === "object";
    const listed = (_: string, item: unknown): unknown =>
      item instanceof Map || item instanceof Set ? [...item] : item;
    return isData ? JSON.stringify(value, listed) : String(value);
  } catch {
    return String(value);
  }
}

function expect(holds: unknown, wanted: string, actual: unknown, msg?: string): void {
  if (holds) return;
  const message = `Expected ${wanted}, found ${shown(actual)}${msg ? `: ${msg}` : "."}`;
  throw Object.assign(new AssertionError(message), msg && { cause: msg });
}

/** As in the real module, 0 equals -0, and an object without a prototype equals `{}`. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  const kindOf = (value: object): unknown => Object.getPrototypeOf(value) ?? Object.prototype;
  if (kindOf(a) !== kindOf(b)) return false;
  if (a instanceof Date) return Object.is(Number(a), Number(b));
  if (a instanceof RegExp) return String(a) === String(b);
  if (a instanceof Map || a instanceof Set) {
    const others = [...b as Set<unknown>];
    return a.size === others.length &&
      [...a].every((item) => others.some((other) => equal(item, other)));
  }
  if (Array.isArray(a) && a.length !== (b as unknown[]).length) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length &&
    keys.every((key) => key in b && equal(a[key as keyof object], b[key as keyof object]));
}

export function fail(msg?: string): never {
  throw new AssertionError(msg ?? "Failed assertion.");
}

export function assert(expr: unknown, msg = ""): asserts expr {
  expect(expr, "a true condition", expr, msg);
}

export function assertFalse(expr: unknown, msg = ""): void {
  expect(!expr, "a false condition", expr, msg);
}

export function assertEquals<T>(actual: T, expected: T, msg?: string): void {
  if (!equal(actual, expected)) expect(false, shown(expected), actual, msg);
}

export function assertNotEquals<T>(actual: T, expected: T, msg?: string): void {
  expect(!equal(actual, expected), "another value", actual, msg);
}

export function assertStrictEquals<T>(actual: unknown, expected: T, msg?: string): void {
  if (!Object.is(actual, expected)) expect(false, `this very ${shown(expected)}`, actual, msg);
}

export function assertNotStrictEquals<T>(actual: T, expected: T, msg?: string): void {
  expect(!Object.is(actual, expected), "another value, or a copy", actual, msg);
}

export function assertAlmostEquals(
  actual: number,
  expected: number,
  tolerance: number = Math.abs(expected * 1e-7),
  msg?: string,
): void {
  const isClose = Object.is(actual, expected) || Math.abs(actual - expected) <= tolerance;
  expect(isClose, `about ${expected}`, actual, msg);
}

export function assertGreater<T>(actual: T, expected: T, msg?: string): void {
  expect(actual > expected, `more than ${expected}`, actual, msg);
}

export function assertGreaterOrEqual<T>(actual: T, expected: T, msg?: string): void {
  expect(actual >= expected, `at least ${expected}`, actual, msg);
}

export function assertLess<T>(actual: T, expected: T, msg?: string): void {
  expect(actual < expected, `less than ${expected}`, actual, msg);
}

export function assertLessOrEqual<T>(actual: T, expected: T, msg?: string): void {
  expect(actual <= expected, `at most ${expected}`, actual, msg);
}

export function assertExists<T>(actual: T, msg?: string): asserts actual is NonNullable<T> {
  expect(actual !== undefined && actual !== null, "a value", actual, msg);
}

export function assertInstanceOf(
  actual: unknown,
  expectedType: abstract new (...args: never[]) => unknown,
  msg = "",
): void {
  expect(actual instanceof expectedType, `a ${expectedType.name}`, actual, msg);
}

export function assertMatch(actual: string, expected: RegExp, msg?: string): void {
  expect(expected.test(actual), `a match for ${expected}`, actual, msg);
}

export function assertNotMatch(actual: string, expected: RegExp, msg?: string): void {
  expect(!expected.test(actual), `no match for ${expected}`, actual, msg);
}

export function assertStringIncludes(actual: string, expected: string, msg?: string): void {
  expect(actual.includes(expected), `a text with ${shown(expected)}`, actual, msg);
}

export function assertArrayIncludes<T>(
  actual: ArrayLike<T>,
  expected: ArrayLike<T>,
  msg?: string,
): void {
  const items = Array.from(actual);
  const hasAll = Array.from(expected).every((wanted) => items.some((item) => equal(item, wanted)));
  expect(hasAll, `an array with all of ${shown(expected)}`, actual, msg);
}

export function assertThrows(
  fn: () => unknown,
  errorClass?: ErrorClass | string,
  msgIncludes = "",
  msg?: string,
): unknown {
  try {
    fn();
  } catch (error) {
    if (typeof errorClass !== "function") return error;
    expect(error instanceof errorClass, `a ${errorClass.name}`, String(error), msg);
    assertStringIncludes((error as Error).message, msgIncludes, msg);
    return error;
  }
  fail((typeof errorClass === "string" ? errorClass : msg) ?? "Expected the function to throw.");
}
