import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import * as std from "../../classroom/project/assert.ts";
import { inFrench } from "../../games/french_errors.ts";
import { seededRandom } from "../../games/random.ts";

interface Cell {
  value: number;
  next?: Cell;
}

function chain(values: number[], isRing = false): Cell {
  const cells = values.map((value): Cell => ({ value }));
  cells.forEach((cell, index) => cell.next = cells[index + 1] ?? (isRing ? cells[0] : undefined));
  return cells[0];
}

class Box {
  #content: number;
  constructor(content: number) {
    this.#content = content;
  }
  get content(): number {
    return this.#content;
  }
}

const KEY = Symbol("key");
const raise = (error: unknown) => (): never => {
  throw error;
};

test("every function of the real module is there", () => {
  const suffixes = `AlmostEquals ArrayIncludes Equals Exists False Greater GreaterOrEqual InstanceOf
    IsError Less LessOrEqual Match NotEquals NotInstanceOf NotMatch NotStrictEquals ObjectMatch
    Rejects StrictEquals StringIncludes Throws`.split(/\s+/);
  const others = ["AssertionError", "assert", "equal", "fail", "unimplemented", "unreachable"];
  expect(Object.keys(std).sort())
    .toEqual([...others, ...suffixes.map((suffix) => `assert${suffix}`)].sort());
});

test.each<[string, (n: number) => unknown]>([
  ["errors", (n) => new Error(`no ${n}`)],
  ["causes", (n) => new Error("no", { cause: n })],
  ["rings", (n) => chain([1, 2, n], true)],
  ["long lists", (n) => chain([...Array(50_000).fill(0), n])],
  ["typed arrays", (n) => new Float64Array([NaN, n])],
  ["buffers", (n) => new Uint8Array([n]).buffer],
  ["maps", (n) => new Map([["a", [n]]])],
  ["maps keyed by objects", (n) => new Map([[{ n: 1 }, 1], [{ n: 1 }, n]])],
  ["sets", (n) => new Set([[1], [n], "a"])],
  ["symbol keys", (n) => ({ [KEY]: n })],
  ["addresses", (n) => new URL(`https://example.org/${n}`)],
  ["dates", (n) => new Date(n)],
  ["patterns", (n) => new RegExp(`a{${n}}`)],
  ["getters", (n) => new Box(n)],
  ["weak references", (n) => new WeakRef({ n })],
])("%s are compared by what they hold", (_, make) => {
  expect([std.equal(make(1), make(1)), std.equal(make(1), make(2)), std.equal(make(2), make(1))])
    .toEqual([true, false, false]);
});

test.each<() => unknown>([
  () => std.assertEquals([0, NaN], [-0, NaN]),
  () => std.assertEquals(Object.create(null), {}),
  () => std.assertEquals(chain([1], true), chain([1, 1], true)),
  () => std.assertNotEquals<object>({ a: undefined }, { b: undefined }),
  () => std.assertNotEquals<object>(new Box(1), { content: 1 }),
  () => std.assertNotEquals<object>(new Uint8Array(1), new Int8Array(1)),
  () => std.assertAlmostEquals(0.1 + 0.2, 0.3),
  () => std.assertAlmostEquals(Infinity, Infinity),
  () => std.assertAlmostEquals(5, 1e300, Infinity),
  () => std.assertObjectMatch({ a: { b: 1, c: 2 }, d: [1, 2] }, { a: { b: 1 }, d: [1] }),
  () => std.assertObjectMatch({ s: new Set([1, 2]) }, { s: new Set([2]) }),
  () => std.assertObjectMatch(chain([1], true), { ...chain([1], true) }),
  () => std.assertIsError(new RangeError("too \x1b[1mfar"), RangeError, /too far/),
  () => std.assertNotInstanceOf(1, Number),
  () => std.assertThrows(raise("a text")),
  () => std.assertThrows(raise(new RangeError("too far")), Error, "far"),
])("%s passes", (action) => void action());

test.each<[() => unknown, string]>([
  [() => std.assertEquals<unknown>([NaN, 1], [undefined, 1]), "[undefined, 1], found [NaN, 1]."],
  [() => std.assertEquals(chain([1], true), chain([2])), "found { value: 1, next: ↺ }"],
  [
    () => std.assertEquals<unknown>(new Set([1n]), new Map([[1, 2]])),
    "Map [[1, 2]], found Set [1n]",
  ],
  [() => std.assertEquals(Array(1e5).fill(1), []), "1, …]."],
  [() => std.assertEquals(1, 2, "why"), "Expected 2, found 1: why"],
  [() => std.assertStrictEquals(0, -0), "-0, found 0"],
  [() => std.assertAlmostEquals(5, Infinity), "about Infinity, found 5"],
  [() => std.assertAlmostEquals(2e-9, 1e-9), "about 1e-9"],
  [() => std.assertObjectMatch({ a: 1 }, { b: undefined }), "with { b: undefined }"],
  [() => std.assertObjectMatch({ a: [1] }, { a: [1, 2] }), "found { a: [1] }"],
  [() => std.assertObjectMatch({ a: new Date(1) }, { a: new Date(2) }), "00.002Z"],
  [() => std.assertIsError(null), "an error, found null"],
  [() => std.assertNotInstanceOf([], Array), "anything but a Array"],
  [() => std.assertThrows(raise("a text"), Error), 'an error, found "a text"'],
  [() => std.assertThrows(raise(new Error("no")), TypeError), 'a TypeError, found Error("no")'],
  [() => std.assertThrows(raise(new Error("no")), Error, "yes"), '"yes", found "no"'],
  [() => std.assertThrows(() => 1, "why"), "Expected function to throw: why"],
  [() => std.fail("why"), "Failed assertion: why"],
  [() => std.unimplemented(), "Unimplemented."],
  [() => std.unreachable(), "Unreachable."],
])("%s fails, in both languages", (action, part) => {
  const { message } = std.assertThrows(action, std.AssertionError);
  expect(message).toContain(part);
  expect(inFrench(message)).not.toMatch(/Expected|found|Failed|Un(?:impl|reach)/);
});

test("assert throws the very message that it is given, and weak collections are refused", () => {
  expect(() => std.assert(0, "why")).toThrow(/^why$/);
  expect(() => std.equal(new WeakSet(), new WeakSet())).toThrow(TypeError);
});

test("assertRejects gives the reason, and takes nothing but a rejection", async () => {
  const error = new RangeError("too far"), rejecting = () => Promise.reject(error);
  expect(await std.assertRejects(rejecting, RangeError, "far")).toBe(error);
  const thenable = { then: (_: unknown, reject: (reason: unknown) => void) => reject(3) };
  expect(await std.assertRejects(() => thenable as PromiseLike<unknown>)).toBe(3);
  await expect(std.assertRejects(rejecting, TypeError)).rejects.toThrow("a TypeError");
  await expect(std.assertRejects(() => Promise.resolve(), "why")).rejects.toThrow("reject: why");
  await expect(std.assertRejects(raise(error))).rejects.toThrow("throws when expected to reject");
  await expect(std.assertRejects(() => 1 as never)).rejects.toThrow("return a promise");
});

test("equal agrees with Node on random values", () => {
  const random = seededRandom(21), below = (count: number) => Math.floor(random() * count);
  function value(depth: number): unknown {
    const items = () => Array.from({ length: below(3) }, () => value(depth - 1));
    if (depth === 0) return [1, NaN, undefined][below(3)];
    return [
      items,
      () => new Set(items()),
      () => new Map(items().map((item) => [value(depth - 1), item])),
      () => ({ ...items() }),
    ][below(4)]();
  }
  for (let turn = 0; turn < 5000; turn++) {
    const a = value(2), b = value(2);
    expect(std.equal(a, b)).toBe(isDeepStrictEqual(a, b));
    expect(std.equal(a, structuredClone(a))).toBe(true);
  }
});
