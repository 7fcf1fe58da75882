import { expect, test } from "vitest";
import { classify } from "../../classroom/feedback/errors/classify.ts";
import { explainError } from "../../classroom/feedback/errors/explain.ts";

// Each row is one mistake, as Chromium and then Firefox word it.
// deno-fmt-ignore
const WORDINGS = [
  ["unknown-name", "ReferenceError: y is not defined", "ReferenceError: assignment to undeclared variable y"],
  ["used-too-early", "ReferenceError: Cannot access 'a' before initialization", "ReferenceError: can't access lexical declaration 'a' before initialization"],
  ["assigns-constant", "TypeError: Assignment to constant variable.", "TypeError: invalid assignment to const 'c'"],
  ["missing-value", "TypeError: Cannot read properties of undefined (reading '1')", "TypeError: can't access property 1, t[0] is undefined"],
  ["missing-value", "TypeError: Cannot destructure property 'a' of 'u' as it is undefined.", "TypeError: u is undefined"],
  ["missing-value", "TypeError: Cannot convert undefined or null to object", "TypeError: can't convert undefined to object"],
  ["python", "TypeError: t.append is not a function or its return value is not iterable", "TypeError: t.append is not a function"],
  ["not-a-function", "TypeError: count is not a function", "TypeError: count is not a function"],
  ["not-a-function", "TypeError: f(...) is not a function", "TypeError: f() is not a function"],
  ["not-a-function", "TypeError: number 3 is not a function", "TypeError: 3 is not a function"],
  ["not-iterable", "TypeError: u is not iterable", "TypeError: can't access property Symbol.iterator, u is undefined"],
  ["not-iterable", "TypeError: Spread syntax requires ...iterable[Symbol.iterator] to be a function", "TypeError: 3 is not iterable"],
  ["read-only", "TypeError: Cannot assign to read only property '0' of string 'abc'", "TypeError: 0 is read-only"],
  ["read-only", "TypeError: Cannot create property '5' on string 'abc'", `TypeError: can't assign to property 5 on "abc": not an object`],
  ["endless-recursion", "RangeError: Maximum call stack size exceeded", "InternalError: too much recursion"],
  ["impossible-size", "RangeError: Invalid count value: -1", "RangeError: repeat count must be non-negative"],
  ["in-on-value", "TypeError: Cannot use 'in' operator to search for '1' in 3", "TypeError: right-hand side of 'in' should be an object, got number"],
  ["other", "TypeError: Cannot mix BigInt and other types, use explicit conversions", "TypeError: can't convert BigInt to number"],
  ["other", "RangeError: toFixed() digits argument must be between 0 and 100", "RangeError: precision 200 out of range"],
  ["other", "TypeError: The comparison function must be either a function or undefined: 3", "TypeError: invalid Array.prototype.sort argument"],
  ["other", "RangeError: Invalid index : 4", "RangeError: invalid or out-of-range index"],
];

test.each(WORDINGS)("%s has one French sentence: %s", (kind, chromium, firefox) => {
  expect([classify(chromium).kind, classify(firefox).kind]).toEqual([kind, kind]);
  expect(explainError(firefox).fr).toBe(explainError(chromium).fr);
  expect(explainError(chromium).fr).not.toMatch(/Error|\b(?:is|not|of)\b|\{\}/);
});

test("a program's own message is kept, and the library's is put in French", () => {
  expect(explainError("RangeError: Invalid age").fr).toBe("Invalid age");
  expect(explainError("Error: x is not defined").fr).toBe("x is not defined");
  expect(explainError("RangeError: Expected 3 to 6 wires, found 7.").fr).toMatch(/^Attendu : de 3/);
});

test("a name that may be the pupil's own variable is not said to come from Python", () => {
  expect(explainError("ReferenceError: max is not defined").fr).toMatch(/^Le nom `max`.*Math\.max/);
});
