import { expect, test } from "vitest";
import { unpackProject } from "../../classroom/project/loading/load.ts";
import { fingerprintOf } from "../../classroom/project/fingerprint.ts";
import { solutionOf, starterOf } from "../../classroom/project/source/model.ts";
import { cellsOf, notebookOf } from "../../classroom/project/notebook.ts";
import { ourProjects } from "../../classroom/commands/project/shipped.ts";
import { checkCode } from "../support/checking.ts";
import { doc, hidden, projectFrom, REPORT_CARD, shown } from "../support/teacher.ts";

const EXAMPLE = shown("assertEquals(f(1), 1);");
const documented = (code: string, ...tags: string[]): string =>
  `${doc("Says.", ...tags, ...EXAMPLE)}\n${code}\n`;
const F = documented("export function f(n: number): number { return n; }");

test("what the tags say", () => {
  const project = projectFrom({ "Mon Bulletin.ts": REPORT_CARD });
  expect(project).toMatchObject({
    id: "mon-bulletin",
    title: { fr: "Le bulletin" },
    supplied: { MENTIONS: "MENTIONS", arrondir: "arrondir" },
    suppliedTypes: ["Note"],
    exercises: [
      { name: "moyenne", points: 3, rules: [{ fr: "Les poids" }, { fr: "Sans note" }] },
      { name: "mention", points: 1, hints: [] },
      { name: "trier", bonus: true, rules: [] },
    ],
  });
  expect(solutionOf(project, project.exercises[0], "fr")).toMatch(
    /"aucune note \/\/ du tout"[^]*moyenne\(table: Note\[\]\)[^]*checkNotes\(table\); \/\/ see/,
  );
});

test.each([
  [
    "a byte order mark and Windows line ends",
    (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  ],
  ["tabs", (text: string) => text.replace(/^ {2}/gm, "\t")],
])("%s change nothing", (_, saved) => {
  const [clean, other] = [REPORT_CARD, saved(REPORT_CARD)].map((text) =>
    projectFrom({ "a.ts": text })
  );
  expect([fingerprintOf(other), notebookOf(other, { language: "fr" })])
    .toEqual([fingerprintOf(clean), notebookOf(clean, { language: "fr" })]);
});

test("a packed project loads again as it was", () => {
  for (const project of ourProjects()) {
    const again = unpackProject(JSON.parse(JSON.stringify(project.packed)));
    expect(notebookOf(again, { language: "fr", solved: true })).toEqual(
      notebookOf(project, { language: "fr", solved: true }),
    );
  }
});

test.each([
  [{ "a.ts": `${F}\nconst = 1;` }, "a.ts:11: syntax error"],
  [
    { "a.ts": documented("export const f = (n) => n;", "@points two") },
    "a.ts:3: @points takes a number",
  ],
  [{ "a.ts": `${F}/** @points 2 */ export function g() {}` }, "a.ts:10: nothing checks g"],
  [{ "a.ts": F.replace("export ", "") }, "a.ts:1: no exercise"],
  [{ "a.ts": `import x from "npm:x";\n${F}` }, "a.ts:1: a project imports only"],
  [{ "a.ts": `import { x } from "./b.ts";\n${F}` }, "a.ts:1: b.ts is missing"],
  [{ "a.ts": F, "b.ts": F }, "several projects (a.ts, b.ts)"],
  [{ "a.ts": F, "lesson.md": "# A\n\n@exercise g" }, 'lesson.md:3: "g" is not an exercise'],
  [{ "a.ts": F, "lesson.md": "\n![](plan.png)" }, "lesson.md:2: the image plan.png is missing"],
  [{ "a.ts": F, "project.ts": "\n\nexport default oops;" }, "project.ts:3: this code fails"],
])("a fault has its file and line: %#", (files, message) => {
  expect(() => projectFrom(files)).toThrow(message);
});

test("a lesson.md places the exercises, and project.ts is given the kit and the solutions", () => {
  const project = projectFrom({
    "a.ts": `import { twice } from "./tools.ts";\n${
      documented("export const f = (n: number): number => twice(n) - 1;")
    }`,
    "tools.ts": "export const twice = (n: number) => 2 * n;",
    "lesson.md":
      "# Odd\n\n## First\n\n![](plan.png)\n\n```ts\nlet x = 1;\n```\n\n@exercise f\n\nThe end.",
    "plan.png": "data:image/png;base64,AAAA",
    "project.ts": `import { f } from "./a.ts";
      export default ({ rule, drawn, between }) => ({ exercises: [{ name: "f", rules: [
        rule("large", drawn(9, (random) => [between(random, 1, 99)], (n) => f(n) > 50)),
      ] }] });`,
  });
  expect(cellsOf(project, { language: "en" }).slice(2, 7).map(({ source }) => source)).toEqual([
    "## 1. First\n\n![](data:image/png;base64,AAAA)",
    "let x = 1;",
    starterOf(project, project.exercises[0], "en"),
    'check("f");',
    "The end.",
  ]);
  const passes = (body: string) =>
    checkCode(project, `const f = (n) => ${body};`).f.verdict!.passed;
  expect([passes("n + n - 1"), passes("n > 20 ? 0 : n + n - 1")]).toEqual([true, false]);
});

test("a long example leaves room for a pupil, and an outdated one follows the solution", () => {
  const sum =
    "function f(n: number): number { let s = 0; for (let i = 1; i <= n; i++) s += i; return s; }";
  const project = projectFrom({
    "a.ts": documented(
      `export ${sum}`,
      ...hidden("Long", "assertEquals(f(1_500_000), 1125000750000);", "assertEquals(f(2), 4);"),
    ),
  });
  const passes = (code: string) => checkCode(project, code).f.verdict!.passed;
  expect([passes(sum), passes(sum.replace("return s", "return n === 2 ? 5 : s"))]).toEqual([
    true,
    false,
  ]);
});

function inFrench(code: string, words = {}, ...tags: string[]): string {
  const spec = {
    french: { supplied: {}, words },
    exercises: [{ name: "f", fr: { name: "g", summary: "Dit.", parameters: {} } }],
  };
  const project = projectFrom({
    "a.ts": documented(code, ...tags),
    "project.ts": `export default ${JSON.stringify(spec)};`,
  });
  return solutionOf(project, project.exercises[0], "fr").replace(/\/\*\*[^]*?\*\/\n/, "");
}

test("a solution loses only what is marked", () => {
  const code = `function checkIt(table: number): void {}
export function f(table: number, random: number, book = 2): number {
  checkIt(table); // A comment.
  checkIt(book); // @omit
  return { fr: "a // b", en: "c" }.fr.length + random * book;
}`;
  const [helper, exercise] = code.split(/\n(?=export)/);
  expect(inFrench(`${exercise}\n${helper}`, {}, "@omit book")).toBe(`${helper}

function g(table: number, random: number): number {
  checkIt(table);
  return { fr: "a // b", en: "c" }.fr.length + random * 2;
}`);
});

test.each([
  [
    "(row: number) { const entry = 1; return row + entry; }",
    [],
    "a.ts:9: row and entry would both become ligne",
  ],
  ["(row: number) { const ligne = 1; return row + ligne; }", [], "would both become ligne"],
  ["(a = 1, b = 2) { return a + b; }", ["@omit a"], "only for the last parameters"],
  [
    "(a: number, b: number) { return a + b; }",
    ["@omit b"],
    "nothing can stand here for the omitted b",
  ],
])("what cannot be rewritten is an error: %s", (code, tags, message) => {
  expect(() => inFrench(`export function f${code}`, { row: "ligne", entry: "ligne" }, ...tags))
    .toThrow(message);
});

test("a pasted rounding error binds nobody, and a near miss goes to the teacher", () => {
  const code = "export function f(n: number): number { return n > 1 ? 0.1 * n : 1; }";
  const marked = (wanted: string, body: string) =>
    checkCode(
      projectFrom({
        "a.ts": documented(code, ...hidden("Tenths", `assertEquals(f(3), ${wanted});`)),
      }),
      `const f = (n) => n > 1 ? ${body} : 1;`,
    ).f;
  expect(marked("0.30000000000000004", "n / 10").verdict!.passed).toBe(true);
  expect(marked("0.30000000000000004", "0.31").verdict!.passed).toBe(false);
  expect(marked("0.3", "0.7 - 0.4").doubt!.en).toContain("last decimals");
});
