// The model answers of the first notebook, which belongs to no game.

/**
 * Gives twice a number.
 *
 * @param value Any number.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(double(21), 42);
 * assertEquals(double(-1.5), -3);
 * ```
 */
export function double(value: number): number {
  return 2 * value;
}

/**
 * Tells whether someone is a teenager: from 13 to 19 years old, both included.
 *
 * @param age An age in years.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(isTeenager(16), true);
 * assertEquals(isTeenager(40), false);
 * ```
 */
export function isTeenager(age: number): boolean {
  return age >= 13 && age <= 19;
}

/**
 * Adds up the numbers of an array.
 *
 * @param values The numbers. There may be none.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(sumOf([5, 10, 20]), 35);
 * assertEquals(sumOf([]), 0);
 * ```
 */
export function sumOf(values: readonly number[]): number {
  let total = 0;
  for (const value of values) {
    total += value;
  }
  return total;
}

/**
 * Lists the whole numbers from 1 up to a last one, included.
 *
 * @param count The last number, 0 or more.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(countUpTo(3), [1, 2, 3]);
 * assertEquals(countUpTo(0), []);
 * ```
 */
export function countUpTo(count: number): number[] {
  const values: number[] = [];
  for (let value = 1; value <= count; value++) {
    values.push(value);
  }
  return values;
}
