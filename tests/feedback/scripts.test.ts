// A .js file with no import or export runs as a script. The answers are model-written.
import { expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { solutionOf } from "../../classroom/project/source/model.ts";
import { readWork } from "../../classroom/work/work.ts";
import { checked } from "../support/checking.ts";
import { folderWith, grade } from "../support/grading.ts";
import { causeIn } from "./slips.ts";

const basics = shippedProject("basics");
const verdictOn = (files: Record<string, string>, name = "sumOf", project = basics) =>
  checked(readWork(project, Object.entries(files).map(([name, text]) => ({ name, text }))))[name]
    ?.verdict;

const COUNTER =
  "function somme(t) { let s = 0; for (i = 0; i < t.length; i++) s += t[i]; return s; }";
const sum = (before: string, start = "0"): string =>
  `function somme(t) { ${before} let s = ${start}; for (const x of t) s += x; return s; }`;

// deno-fmt-ignore
test.each([
  COUNTER,
  "function somme(t) { s = 0; for (x of t) s += x; return s; }",
  "function somme(t) { [s, name] = [0, t]; for (length in name) s += t[length]; return s; }",
  "somme = function (t) { return t.reduce((a, b) => a + b, 0); };",
  `zero = 0;\n${sum("", "zero")}`,
  `function init() { a = b = 0; }\ninit();\n${sum("", "b")}`,
  `table = [];\nfor (k = 0; k < 3; k++) table[k] = k;\n${sum("", "table[2] - 2")}`,
  `${COUNTER}\nfor (i = 0; i < 3; i++) console.log(somme([i]));`,
  `${COUNTER}\nmodule.exports = { somme };`,
  `// An export is not a comment's business.\n${COUNTER}`,
  sum("doubler = 0;", "doubler"),
  sum("this.start = 0;", "start"),
  sum("", "010 - 8"),
  sum("var package = 0, public = 0, static = 0, interface = 0;", "package + public + static + interface"),
  sum("if (t) { function none() { return 0; } }", "none()"),
  sum("'text'[0] = 'T'; var old; delete old;"),
  "function somme(t) { arguments[0] = [0, ...t]; return t.reduce((a, b) => a + b); }",
  "function somme(t) { return t.length ? t[0] + arguments.callee(t.slice(1)) : 0; }",
])("what works in a script passes in a .js file, and not in a .ts one: %s", (code) => {
  expect(verdictOn({ "a.js": code })?.passed).toBe(true);
  expect(verdictOn({ "a.ts": code })?.passed).not.toBe(true);
});

test.each([
  ["a.js", `export ${COUNTER}`],
  ["a.js", `import { assert } from "@std/assert";\n${COUNTER}`],
  ["a.js", `/* Mine. */\n// Really.\n'use strict';\n${COUNTER}`],
  ["a.js", COUNTER.replace("{", '{ "use strict";')],
  ["a.mjs", COUNTER],
  ["a.js", COUNTER.replace("let s = 0;", "").replace("s +=", "s = s +")],
])("an undeclared name stays an error where JavaScript makes it one: %s %s", (name, code) => {
  expect(verdictOn({ [name]: code })!.smallest!.run.error).toMatch(/^ReferenceError: [is] is not/);
});

test("a script beside a module does not make the module lenient", () => {
  const files = {
    "a.js": "function doubler(x) { i = 2; return i * x; }",
    "b.ts": COUNTER.replace("s = 0", "s = doubler(0)"),
  };
  expect([verdictOn(files, "double")!.passed, verdictOn(files)!.passed]).toEqual([true, false]);
});

test("a global variable reaches neither another function's cases nor the next run of a program", () => {
  const leaning = `function doubler(x) { zero = 0; return 2 * x; }\n${sum("", "zero")}`;
  expect(verdictOn({ "a.js": leaning })!.passed).toBe(false);

  const slots = shippedProject("slots");
  const once = "if (typeof played !== 'undefined') throw new Error('again'); played = true;";
  const game = solutionOf(slots, slots.exercises.find(({ name }) => name === "mainGame")!, "fr")
    .replace(/^export /m, "").replace(/^function main_game.*\{$/m, `$& ${once}`);
  expect(game).toContain(once);
  expect(verdictOn({ "a.js": game }, "mainGame", slots)!.passed).toBe(true);
});

test("a script's real mistake is found, and its undeclared name is not blamed", () => {
  const code = "function somme(t) { s = 0;\nfor (i = 1; i < t.length; i++)\ns += t[i]; return s; }";
  expect(causeIn(basics, code, "a.js")).toMatchObject({ line: 2 });
});

test("marking gives a script its points and a remark", () => {
  const hoisted =
    "function somme(t) { if (t) { var s; } s = 0; for (const x of t) s += x; return s; }";
  const { pupils, read } = grade(
    "basics",
    folderWith({ "Exemple Ada.js": COUNTER, "Exemple Bob.ts": COUNTER, "Exemple Cam.js": hoisted }),
  );
  expect(
    Object.values(pupils).map(({ of, page }) => [
      of.sumOf.points / of.sumOf.max,
      read(page).match(/pour déclarer (\w+)/)?.[1],
    ]),
  ).toEqual([[1, "i"], [0, undefined], [1, undefined]]);
});
