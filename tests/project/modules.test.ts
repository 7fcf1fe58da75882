// Modules as people write them, and not for Récré: each loads, and its own code gets full marks.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkProject } from "../../classroom/authoring/check.ts";
import { forPupils } from "../../classroom/authoring/for_pupils.ts";
import { starterModule } from "../../classroom/commands/handout/module.ts";
import { inThisProcess } from "../../classroom/realm/deno/realm.ts";
import { folderWith } from "../support/grading.ts";
import { deno, ROOT } from "../support/processes.ts";
import { commented, sharesOf } from "../support/subjects.ts";
import { projectFrom } from "../support/teacher.ts";

const doc = (...examples: string[]) => commented("Does it.", ...examples);
const TWICE = `${doc("assertEquals(twice(2), 4);")}export function twice(x: number): number;
${doc('assertEquals(twice("a"), "aa");')}export function twice(x: string): string;
export function twice(x: any): any { return x + x; }`;

async function examined(files: Record<string, string>) {
  const project = projectFrom(files), run = inThisProcess(project, 60_000);
  const findings = await checkProject(project, {
    run: (scripts) => Promise.resolve(run(scripts)),
    inTime: (action) => action(),
  });
  return {
    project,
    findings,
    errors: findings.filter(({ isError }) => isError).map(({ en }) => en),
  };
}

test.each<[string, Record<string, string>, string[]]>([
  ["overloads", { "a.ts": TWICE }, ["twice"]],
  ["a method's overloads", {
    "a.ts": `export class A {\n${
      TWICE.replaceAll("export function", "static").replaceAll("(twice(", "(A.twice(")
    }\n}`,
  }, ["A.twice"]],
  ["imports under other names", {
    "a.ts": `import half, { one as unit, type N as Size } from "./_tools.ts";
${doc('import * as mine from "@me/mine";\nimport { assertEquals as same } from "@std/assert/equals";\nsame(mine.f(4), 3);')}export default function f(n: Size): Size { return half(n) + unit; }`,
    "_tools.ts":
      "export type N = number;\nexport const one = 1;\nexport default function by2(n: N) { return n / 2; }",
  }, ["f"]],
  ["files that use one name for different things", {
    "a.ts": `import * as all from "./b.ts";
import { size as sizeOf, type Options } from "./c.ts";
const unit = 100;
${doc("assertEquals(size([1, 2]), 122);")}export function size(t: number[], _?: Options) { return unit + all.twice(sizeOf(t)) + all.count(t); }`,
    "b.ts": `import { size } from "./c.ts";
const unit = { unit: 2 }, box = { unit };
type Options = string;
export const twice = (n: number, _?: Options) => n * box.unit.unit;
export { count };
function count(t: number[]) { return size(t) / 5; }`,
    "c.ts":
      "const unit = 5;\nexport type Options = number;\nexport const size = (t: number[]) => unit * t.length;",
  }, ["size"]],
  ["a function that a call makes", {
    "a.ts": `namespace Tools { export const remembering = <T>(f: (n: number) => T) => {
  const known = new Map<number, T>();
  return (n: number) => known.get(n) ?? known.set(n, f(n)).get(n)!;
} }
${
      doc("assertEquals(fib(6), 8);", "assertEquals(fib(60), 1548008755920);")
    }export const fib: (n: number) => number = Tools.remembering((n) => n < 2 ? n : fib(n - 1) + fib(n - 2));`,
  }, ["fib"]],
  ["addresses and signals", {
    "a.ts": `${
      doc(
        'assertEquals(await late("http://a.test/b?c=1", AbortSignal.timeout(9000)), "1");',
        'const stopper = new AbortController(), waiting = late("http://a.test", stopper.signal);\nstopper.abort();\nawait assertRejects(() => waiting, DOMException);',
      )
    }export function late(address: string, signal: AbortSignal): Promise<string | null> {
  return new Promise((give, fail) => {
    signal.addEventListener("abort", () => fail(signal.reason), { once: true });
    setTimeout(() => give(new URL(address).searchParams.get("c")), 5000);
  });
}`,
  }, ["late"]],
  ["examples that import the module's neighbours", {
    "a.ts": `import table from "./table.json" with { type: "json" };
import half from "./half.ts";
${doc('import { parse } from "@me/parse";\nimport { up } from "./order.ts";\nassertEquals(f(parse("4"), up), 5);')}export const f = (n: number, g: (n: number) => number) => g(half(n)) + table.more;`,
    "deno.json": '{ "imports": { "@me/parse": "./lib/parse.ts" } }',
    "table.json": '{ "more": 2 }',
    "half.ts": "export default (n: number) => n / 2;",
    "order.ts": "export const up = (n: number) => n + 1;",
    "lib/parse.ts": "export const parse = (text: string) => Number(text);",
  }, ["f"]],
  ["functions that share a private variable", {
    "a.ts": `const seen: number[] = [];
${doc("note(3);\nassertEquals(total(), 3);")}export function note(n: number): void { seen.push(n); }
${doc("note(1);\nnote(5);\nassertEquals(total(), 6);")}export function total(): number { return seen.reduce((a, b) => a + b, 0); }`,
  }, ["note", "total"]],
  ["two tables that one loop fills", {
    "a.ts": `const squares = new Map<number, number>();
const roots = new Map<number, number>();
const all = [1, 2, 3];
for (const n of all) { squares.set(n, n * n); roots.set(n * n, n); }
${doc("assertEquals(square(3), 9);")}export const square = (n: number) => squares.get(n);`,
  }, ["square"]],
  ["a table whose items a loop changes", {
    "a.ts": `const buttons = [{ y: 0 }, { y: 8 }];
for (const button of buttons) button.y += 6;
${doc("assertEquals(heightOf(1), 14);")}export const heightOf = (at: number) => buttons[at].y;`,
  }, ["heightOf"]],
  ["a getter that makes another instance", {
    "a.ts": `${
      doc(
        "assertEquals(new Signed(2).opposite, new Signed(-2));\nassertNotEquals(new Signed(2), new Signed(3));",
      )
    }export class Signed {
  constructor(readonly n: number) {}
  get opposite(): Signed { return new Signed(-this.n); }
}`,
  }, ["Signed"]],
  ["examples on the module alone", {
    "a.ts": `${commented("Tools.\n\n@module", "assertEquals(f(g(1)), 3);")}
export const f = (n: number) => n + 1;
export const g = (n: number) => n * 2;
export const unchecked = () => 0;`,
  }, ["f", "g"]],
  ["a file that gathers others", {
    "a.ts": `${
      commented("All.\n\n@module", "assertEquals(twice(1), 2);")
    }export * from "./lib/twice.ts";`,
    "lib/twice.ts": TWICE,
  }, ["twice"]],
  ["Deno.test, errors of its own, and rejections", {
    "a.ts": `export class Empty extends Error {}
${doc('Deno.test("empty", async (t) => {\n  await t.step("x", () => assertRejects(() => first([]), Empty));\n  assertEquals(await first([3]), 3);\n});')}export async function first<T>(items: T[]): Promise<T> {
  if (items.length === 0) throw new Empty();
  return await items[0];
}`,
  }, ["first"]],
  ["a generic class that is iterable", {
    "a.ts": `interface Link<T> { item: T; next?: Link<T> }
${doc("const list = new List<number>().add(1).add(2);\nassertEquals([...list], [2, 1]);\nassertEquals(List.made > 0, true);")}export default class List<T> implements Iterable<T> {
  static made = 0;
  private head?: Link<T>;
  constructor() { List.made++; }
  add = (item: T) => (this.head = { item, next: this.head }, this);
  ${doc("assertEquals([...new List().add(7)], [7]);")}*[Symbol.iterator]() {
    for (let link = this.head; link; link = link.next) yield link.item;
  }
}`,
  }, ["List.iterator", "List"]],
  ["a counter that each example finds at zero", {
    "a.ts": `let n = 0;\n${
      doc("assertEquals(next(), 1);\nassertEquals(next(), 2);", "assertEquals(next(), 1);")
    }export const next = () => ++n;`,
  }, ["next"]],
  ["signatures that name what is private", {
    "a.ts": `class Cell {}\nconst usual = (n: number) => n;
${doc("assertEquals(new Box().get(btoa(atob('YQ=='))), 4);")}export class Box {
  constructor(private change = usual) {}
  get(text: string, _cell?: Cell) { return this.change(text.length); }
}`,
  }, ["Box"]],
  ["an async generator", {
    "a.ts": `${
      doc(
        "const all = [];\nfor await (const n of upTo(2)) all.push(n);\nassertEquals(all, [0, 1]);",
      )
    }export async function* upTo(n: number) {
  for (let i = 0; i < n; i++) yield await new Promise((wake) => setTimeout(wake, 5000, i));
}`,
  }, ["upTo"]],
])("%s", async (_, files, names) => {
  const { project, errors } = await examined(files);
  expect(errors).toEqual([]);
  expect(forPupils(project, "en").exercises.map(({ name }) => name)).toEqual(names);
  expect(await sharesOf(project, starterModule(project, "en", true)))
    .toEqual(Object.fromEntries(names.map((name) => [name, 1])));
  expect(await sharesOf(project, starterModule(forPupils(project, "en"), "en", false))).toEqual({});
});

test("an export that nothing checks is kept from pupils, and its author is told", async () => {
  const { project, findings } = await examined({
    "a.ts": `${TWICE}\nexport const secret = () => 42;`,
  });
  expect(findings.map(({ en }) => en)).toContainEqual(
    expect.stringMatching(/^secret has no example: pupils are not/),
  );
  expect(JSON.stringify(forPupils(project, "en").packed)).not.toContain("secret");
});

test.each([
  [
    `${
      doc('import { x } from "npm:x";\nassertEquals(f(x), 1);')
    }export const f = (n: number) => n;`,
    'a.ts:6: this example imports x from "npm:x"',
  ],
  [
    `class Base {}\n${
      doc("assert(new A().f());")
    }export class A extends Base { f() { return true; } }`,
    "the starter of A uses Base",
  ],
  [
    `${
      doc("assert(new A().f());")
    }export class A { f() { return this.g(); }\n/** @supplied */ g() { return this.#h(); }\n#h() { return true; } }`,
    "the starter of A uses #h",
  ],
  [`${doc("assertEquals(f(1), 2);")}export const f = (n: number) => n;`, "the solution of f fails"],
])("what pupils could not run stops the handout: %#", (text, message) => {
  expect(() => forPupils(projectFrom({ "a.ts": text }), "en")).toThrow(message);
});

test.each(["projects.md", "projects.fr.md"])("the examples of %s make a project", async (name) => {
  const guide = readFileSync(`${ROOT}docs/${name}`, "utf8");
  const code = [...guide.matchAll(/^````ts\n([^]*?)^````$/gm)].map(([, each]) => each).join("\n");
  const { project, errors } = await examined({ "a.ts": code });
  expect([errors, forPupils(project, "en").exercises.length]).toEqual([[], 4]);
});

test("what pupils' code cannot have is refused at its line, with the reason", async () => {
  const { findings } = await examined({
    "a.ts": `${doc("assert(flow());")}export const flow = () => new ReadableStream();`,
  });
  expect(findings.filter(({ isError }) => isError)).toMatchObject([
    {
      line: 6,
      en: expect.stringContaining("ReadableStream does not exist where pupils' code is run"),
    },
  ]);
});

test("a method whose examples an idle one passes is named", async () => {
  const { findings } = await examined({
    "a.ts": `export class Box {
  n = 0;
${
      doc("assertEquals(new Box().isEmpty(), true);", "assert(new Box().isEmpty());")
    }isEmpty(): boolean { return this.n === 0; }
${
      doc(
        "const box = new Box();\nbox.add();\nassertEquals(box.n, 1);",
        "const box = new Box();\nbox.add();\nbox.add();\nassertEquals(box.n, 2);",
      )
    }add(): void { this.n++; }
}`,
  });
  expect(findings.map(({ en }) => en)).toEqual([
    expect.stringMatching(/^a method that always returns true passes every test of Box.isEmpty/),
  ]);
});

test("a class that cannot even be declared is refused at its line", () => {
  const folder = folderWith({
    "a.ts": `${
      doc("assert(new Pipe().f());")
    }export class Pipe extends TransformStream { f() { return true; } }`,
  });
  expect(deno(["task", "--quiet", "project", "check", folder, "--lang", "en"]).stdout)
    .toMatch(/a\.ts:9: error: TransformStream does not exist where/);
});
