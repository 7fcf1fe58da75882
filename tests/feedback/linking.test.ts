// Model-written, model-labelled work: the reference is strict JavaScript with the types erased.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checkWorkSync } from "../../classroom/feedback/checking/check_work.ts";
import { explainMiss } from "../../classroom/feedback/views/failing_call.ts";
import { remarks } from "../../classroom/feedback/checking/remarks.ts";
import { inThisProcess } from "../../classroom/realm/deno/realm.ts";
import { sandbox } from "../../classroom/realm/deno/sandbox.ts";
import { readCode, readSources, readWork, type Work } from "../../classroom/work/work.ts";
import { solutionCodeOf } from "../../classroom/project/source/model.ts";
import { ourProjects, shippedProject } from "../../classroom/commands/project/shipped.ts";
import { checked } from "../support/checking.ts";
import { folderWith, grade } from "../support/grading.ts";

const slots = shippedProject("slots");
type Code = string | string[] | Record<string, string>;

/** A module, a notebook's cells, or files by name. */
function read(code: Code): Work {
  const cells = (sources: string[]) => sources.map((source) => ({ cell_type: "code", source }));
  const files = typeof code === "string"
    ? { "a.ts": code }
    : Array.isArray(code)
    ? { "a.ipynb": JSON.stringify({ cells: cells(code) }) }
    : code;
  return readWork(slots, Object.entries(files).map(([name, text]) => ({ name, text })));
}

const count = (result: string): string => `function countSymbol(s, r) { return ${result}; }`;
const minus = (one: string): string => count(`r.split(s).length - ${one}`);
const N = "function n(s, r) { return r.split(s).length - 1; }";
const using = (head: string, call: string, utils: string) => ({
  "a.ts": `${head}\n${count(`${call}(s, r)`)}`,
  "u.ts": utils,
});

// deno-fmt-ignore
const RIGHT: Record<string, Code> = {
  "a namespace": `namespace T { const un = 1; export const n = (s, r) => r.split(s).length - un; }\n${count("T.n(s, r)")}`,
  "nested and merged namespaces": `namespace A.B { export ${N} }\nnamespace A { export let zero = 0; }\n${count("A.B.n(s, r) + A.zero")}`,
  "an addition to a prototype": `String.prototype.nb = function (s) { return this.split(s).length - 1; };\n${count("r.nb(s)")}`,
  "the same by defineProperty": `Object.defineProperty(Array.prototype, "gaps", { get() { return this.length - 1; } });\n${count("r.split(s).gaps")}`,
  "a global on globalThis": `globalThis.UN = 1;\n${minus("UN")}`,
  "export as": `export { n as countSymbol };\n${N}`,
  "import as an exercise": { "a.ts": 'import { n as countSymbol } from "./u.ts";', "u.ts": `export ${N}` },
  "import *": using('import * as u from "./u.ts";', "u.n", `export ${N}`),
  "import as": using('import { n as m } from "./lib/u.js";\nconst n = 5;', "m", `export ${N}`),
  "a nameless default": using('import f from "./u.ts";', "f", "export default (s, r) => r.split(s).length - 1;"),
  "a default object": using('import u from "./u";', "u.n", `${N}\nexport default { n };`),
  "a re-export": { ...using('import { m } from "./i.ts";', "m", `export ${N}`), "i.ts": 'export * from "./j.ts";', "j.ts": 'export { n as m } from "./u.ts";' },
  "require": using('const { m } = require("./u.js");', "m", `${N}\nmodule.exports = { m: n };`),
  "exports.n": using('const u = require("./u");', "u.n", "exports.n = (s, r) => r.split(s).length - 1;"),
  "await import": using('const u = await import("./u.ts");', "u.n", `export ${N}`),
  "a constant from a later file": { "a.ts": `import { UN } from "./z.ts";\nconst K = UN;\n${minus("K")}`, "z.ts": "export const UN = 1;" },
  "one private name in two files": using('import { n } from "./u.ts";\nconst K = 0;', "K + n", "const K = 1;\nexport const n = (s, r) => r.split(s).length - ({ K }).K;"),
  "init()": `const T = {};\nfunction set() { T.un = 1; }\nfunction init() { set(); }\n${minus("T.un")}\ninit();`,
  "fill(table)": `const T = [];\nfunction fill(t: number[]) { t.push(1); }\nfill(T);\n${minus("T[0]")}`,
  "fill(table), from a helper": `const T = [[]];\nfunction fill(t) { for (const row of t) row.push(1); }\nfunction init() { fill(T); }\ninit();\n${minus("T[0][0]")}`,
  "a loop over the items": `const T = [{ y: 0 }];\nfor (const b of T) b.y += 1;\n${minus("T[0].y")}`,
  "the same, in a helper": `const T = [{ y: 0 }];\nfunction init() { for (const [, b] of T.entries()) b.y++; }\ninit();\n${minus("T[0].y")}`,
  "a callback on the values": `const T = { a: [] };\nObject.values(T).forEach((list) => list.push(1));\n${minus("T.a[0]")}`,
  "another name for a row": `const T = [[0]];\nconst row = T[0];\nrow[0] = 1;\n${minus("T[0][0]")}`,
  "a declaration that adds": `const T = [];\nfunction add(n) { T.push(n); return n; }\nconst first = add(1);\n${minus("T[0]")}`,
  "a loop that removes": `const T = [3, 2, 1];\nwhile (T.length > 1) T.shift();\n${minus("T[0]")}`,
  "the items of a copy": `const T = [{ y: 0 }];\nfunction init() { const low = T.filter((b) => b.y < 1); low[0].y++; }\ninit();\n${minus("T[0].y")}`,
  "a swap": `const T = [0, 1];\n[T[0], T[1]] = [T[1], T[0]];\n${minus("T[0]")}`,
  "a deletion": `const T = { a: 1, b: 2 };\ndelete T.b;\n${minus("Object.keys(T).length")}`,
  "a method of one's own, in a loop": `class C { k = 0; up() { this.k++; } }\nconst c = new C();\nfor (let i = 0; i < 1; i++) c.up();\n${minus("c.k")}`,
  "Object.assign": `const T = {};\nObject.assign(T, { un: 1 });\n${minus("T.un")}`,
  "a method of one's own": `class C { k = 0; up() { this.k++; } }\nconst c = new C();\nc.up();\n${minus("c.k")}`,
  "a loop's var": `for (var i = 0; i < 1; i++);\n${minus("i")}`,
  "a top-level game": `let un = 1;\nfunction play() { un = 9; prompt("?"); }\nplay();\n${minus("un")}`,
  "a top-level loop and error": `const T = [1];\nwhile (true) T.push(2);\nT.push(oops);\n${minus("T[0]")}`,
  "a later cell's constant": [`const k = 1;\n${minus("k")}`, "const k = 10;"],
  "the same, from an earlier cell": ["const k = 1;", minus("k"), "const k = 10;"],
  "a later cell's helper": [N, count("n(s, r)"), "function n() { return 7; }"],
  "a helper mended later": ["function n() { return 7; }", count("n(s, r)"), N],
  "a later cell's change": ["let k = 1;", minus("k"), "k = 10;"],
  "a later variable with its name": [minus("1"), 'const compte_symboles_identiques = countSymbol("a", "a");'],
  "one's own supplied name": `const symboles = [1];\n${minus("symboles[0]")}`,
  "the same, in a later cell": [minus("symboles.length + 5"), 'const symboles = "x";'],
  "a slow one": `function countSymbol(s, r) { if (r === "abracadabra") for (let i = 0; i < 2e6; i++); return r.split(s).length - 1; }`,
};

test.each(Object.entries(RIGHT))("right: %s", (_, code) => {
  expect(checked(read(code)).countSymbol?.verdict?.smallest?.run ?? "passed").toBe("passed");
  expect(checked(read(code)).countSymbol.verdict!.passed).toBe(true);
});

// deno-fmt-ignore
const WRONG: Record<string, Code> = {
  "an undeclared variable": "function countSymbol(s, r) { k = 0; for (const c of r) if (c === s) k++; return k; }",
  "an undeclared loop variable": "function countSymbol(s, r) { let k = 0; for (c of r) if (c === s) k++; return k; }",
  "one at the top level": `un = 1;\n${minus("un")}`,
  "a constant that changes": "const k = 0;\nfunction countSymbol(s, r) { k = 0; for (const c of r) if (c === s) k++; return k; }",
  "a counter that is never reset": "let k = 0;\nfunction countSymbol(s, r) { for (const c of r) if (c === s) k++; return k; }",
  "a change to a text": 'function countSymbol(s, r) { const k = r.split(s).length - 1; r[0] = "x"; return k; }',
  "an init() that is never called": `const T = {};\nfunction init() { T.un = 1; }\n${minus("T.un")}`,
  "a wrong constant in its own cell": ["const k = 1;", `const k = 2;\n${minus("k")}`, "const k = 1;"],
  "an import of the wrong helper": { ...using('import { n } from "./u.ts";', "n", "export const n = () => 1;"), "v.ts": `export ${N}` },
};

test.each(Object.entries(WRONG))("wrong: %s", (_, code) => {
  expect(checked(read(code)).countSymbol.verdict!.passed).toBe(false);
});

test("a pot in a global variable starts afresh with each game", () => {
  const code = `let pot = 500;
    function main_game() {
      do { const m = saisir_mise(pot), c = fabriquer_chaine(symboles), g = table_gain(c, m); pot += g - m; afficher_bandit(c, g); }
      while (pot >= 10 && demander_continuer());
      return pot - 500;
    }
    console.log(main_game());`;
  expect(checked(read(code)).mainGame.verdict!.passed).toBe(true);
});

test("an arrow function in a text cell is marked, and typographic quotes are named", () => {
  const cells = [{
    cell_type: "markdown",
    source: "const countSymbol = (s, r) => r.split(s).length - 1;",
  }];
  expect(checked(read({ "a.ipynb": JSON.stringify({ cells }) })).countSymbol.verdict!.passed).toBe(
    true,
  );
  const said = (code: string) => read(code).syntaxErrors.map(remarks.en.syntaxError).join();
  expect(said("function payout(c, m) {\n  return c === “777” ? m : 0;\n}")).toMatch(
    /payout.*typographic/,
  );
  expect(said("payout = (c, m) => 0;")).toMatch(/payout.*const/);
  expect(said("function payout(c, m) { // l’un\n  return +;\n}")).not.toContain("typographic");
});

test.each([
  [`import { words } from "npm:lodash";\n${count("words(r)")}`, 'imports "npm:lodash"'],
  [`async ${minus("1")}`, "asynchronous"],
  [minus("2"), undefined],
])("the teacher is asked to look at what our limits may have cost: %#", (code, why) => {
  expect(checked(read(code)).countSymbol.doubt?.en).toEqual(why && expect.stringContaining(why));
});

test("a project's judge that throws costs one function, and says so", () => {
  const rules = [{
    fr: "",
    en: "",
    cases: () => [{ args: ["a", "a"] }],
    judge: () => JSON.parse("{"),
  }];
  const exercises = slots.exercises.map((each) =>
    each.name === "countSymbol" ? { ...each, rules } : each
  );
  const project = { ...slots, exercises };
  const work = readCode(
    project,
    `${minus("1")}\nconst pickSymbol = (s) => s[Math.floor(Math.random() * s.length)];`,
  );
  const [pick, , counted] = checkWorkSync(work, exercises, 1, inThisProcess(project));
  expect([pick.verdict?.passed, counted.crash, !!counted.doubt]).toEqual([true, "fault", true]);
});

test("slow: any mix of wrong answers is judged and explained, with no fault of ours", () => {
  const values = [
    "undefined",
    "null",
    "-1",
    "99",
    '"x"',
    "[]",
    "[[]]",
    '[["?"], 3]',
    "[[0, 9], [-1]]",
    "{ board: [1] }",
    "arguments[0]",
    "[{ from: 7 }]",
    "NaN",
  ];
  const answer = fc.oneof(fc.constant(undefined), fc.constantFrom(...values), fc.nat());
  fc.assert(
    fc.property(
      fc.constantFrom(...ourProjects()),
      fc.array(answer, { minLength: 16, maxLength: 16 }),
      (project, answers) => {
        const code = project.exercises.map((exercise, index) => {
          const given = answers[index], solution = solutionCodeOf(project)(exercise);
          if (typeof given === "string") return `function ${exercise.name}() { return ${given}; }`;
          const edits = exercise.mistakes ?? [];
          return given === undefined || edits.length === 0
            ? solution
            : solution.replace(...edits[given % edits.length].edit);
        });
        const results = checkWorkSync(
          readCode(project, code.join("\n")),
          project.exercises,
          2,
          inThisProcess(project),
        );
        expect(results.filter(({ crash }) => crash).map(({ exercise }) => exercise.name)).toEqual(
          [],
        );
        for (const { exercise, verdict } of results) {
          for (const miss of verdict!.rules.flatMap(({ misses }) => misses.slice(0, 1))) {
            expect(explainMiss(project, exercise, miss, "fr").rows.join()).not.toContain(
              "pas pu afficher",
            );
          }
        }
      },
    ),
    { numRuns: 20 },
  );
});

test("no pupil stops the class, and a doubtful loss reaches the teacher", () => {
  const { pupils, stdout } = grade(
    "slots",
    folderWith({
      "Deep.ts": `const x = ${"[".repeat(20_000)}${"]".repeat(20_000)};\nconst y = 1${
        " + 1".repeat(20_000)
      };\n${minus("1")}`,
      "Async.ts": `async ${minus("1")}`,
    }),
    ["--lang", "en"],
  );
  expect(pupils.Deep.of.countSymbol.status).toBe("passed");
  expect(stdout).toContain("Async: please look: countSymbol");
});

test("in the sandbox a function finds nothing of the host, and leaves nothing to the next", async () => {
  const replies = await sandbox(slots)([
    'globalThis.left = 1, Date = 0, `"time"`',
    'Array.prototype.push = () => 0, Object.freeze(Map), `"time"`',
    `typeof left + typeof Date.now + typeof fetch + [].push(1) + Object.isFrozen(Map) ===
      "undefinedfunctionundefined1false" && !globalThis.Deno?.readFileSync ? '"time"' : '"memory"'`,
  ]);
  expect(replies).toEqual(["time", "time", "time"]);
});

test.each([
  ["a value", "const copie = [...[1, 2]];"],
  ["the lesson's function", undefined],
])("a helper is not hidden by %s of its name in a later cell", (_, value) => {
  const hanoi = shippedProject("hanoi"), name = value ? "copie" : "factorielle";
  const { text } = hanoi.lesson.fr.find((block) =>
    block.text?.includes("function factorielle") && block.kind === "code"
  );
  const work = readSources(hanoi, [
    `function ${name}(t) { return t.map((x) => [...x]); }`,
    value ?? text,
    `function deplacer_anneau(tours, a, b) { const t = ${name}(tours); t[b].push(t[a].pop()); return t; }`,
  ], "fr");
  const exercise = hanoi.exercises.find(({ name }) => name === "moveDisc");
  const [{ verdict }] = checkWorkSync(work, [exercise], 1, inThisProcess(hanoi, 60_000));
  expect(verdict.passed).toBe(true);
});
