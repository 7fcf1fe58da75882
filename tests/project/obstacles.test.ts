// What stops a handout, and does not stop marking.
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { isOpen } from "../../classroom/project/closed.ts";
import { forPupils } from "../../classroom/authoring/for_pupils.ts";
import { obstaclesTo } from "../../classroom/project/obstacles/mod.ts";
import { folderWith, grade } from "../support/grading.ts";
import { deno, scratchFolder } from "../support/processes.ts";
import { doc, hidden, projectFrom, shown } from "../support/teacher.ts";

const CASE = "assertEquals(half(8), 4);";
const half = (...lines: string[]): string =>
  `${doc("Halves.", ...shown("assertEquals(half(2), 1);"), ...lines)}
export function half(n: number): number { return part(n); }
function part(n: number): number { return n / 2; }
`;

/** The line of each obstacle, then what is said of it. */
function obstacles(source: string, isClosed = true, lesson?: string): string[] {
  const files = { "a.ts": source, ...lesson && { "lesson.md": lesson } };
  return obstaclesTo(projectFrom(files), isClosed).map(({ file, line, en }) =>
    `${files[file].split("\n")[line - 1].trim()} → ${en}`
  );
}

test.each([
  ["@indice Divide.", "hint"],
  ["@Hint Divide.", "hint"],
  ["@hnit Divide.", "hint"],
  ["@hints Divide.", "hint"],
  ["@hint2 Divide.", "hint"],
  ["@ hint Divide.", "hint"],
  ["@coup-de-pouce Divide.", "hint"],
  ["An easy one. @astuce Divide.", "hint"],
  ["@point 2", "points"],
  ["@barème 2", "points"],
  ["@suplied", "supplied"],
  ["@fournie", "supplied"],
  ["@bonsu", "bonus"],
  ["@opne", "open"],
  ["@exemple A rule", "example"],
  ["@Example A rule", "example"],
])("%j is taken for @%s, in an open project too", (line, meant) => {
  expect(obstacles(half(line), false)).toEqual([
    expect.stringMatching(new RegExp(`^\\* ${line} → .*did you mean @${meant}\\?`)),
  ]);
});

test.each([
  "ts hiden",
  "ts hidde",
  "ts caché",
  "ts hide",
  "ts-hidden",
  "tshidden",
  "ts {hidden}",
  "ts hidden=true",
  "secret",
  "ts teacher",
  "typscript",
])("a fence marked %j is refused at its line", (info) => {
  expect(obstacles(half("@example A rule", `~${info}`, CASE, "~"), false))
    .toEqual([expect.stringContaining(`* \`\`\`${info} → `)]);
});

test.each([
  [["@example A rule", "``ts hidden", CASE, "``"], "hides nothing"],
  [["@example A rule", "'''ts hidden", CASE, "'''"], "hides nothing"],
  [["@example ```ts hidden", CASE, "~"], "hides nothing"],
  [["@example hidden", "~ts", CASE, "~"], "hides nothing"],
  [["@hidden", "~ts", CASE, "~"], "hides nothing"],
  [["@solution n / 2"], "hides nothing"],
  [["@example", "~ts", CASE, ...hidden("A rule", CASE)], "not closed"],
  [["@open"], "first comment"],
])("%j %s", (lines, words) => {
  expect(obstacles(half(...lines))[0]).toContain(words);
});

test.each([
  [["@param n A number.", "@returns Its half, see {@link part}.", "@throws Never.", "@todo More."]],
  [["@typeParam T None.", "@see someone@example.org", "@name half", "@type {Function}", "@prop x"]],
  [["@complexity constant", "@note Use `@indice` nowhere, and @std/assert everywhere."]],
  [["@example Hidden treasure", "~ts no-check", CASE, "~", "~ts ignore", "half();", "~"]],
  [['~ts title="hidden cost" {1}', CASE, "~", "~python", "n / 2", "~", "~", "4", "~"]],
  [["@example A rule", "~ TS, Hidden", CASE, "~"]],
])("%j is understood", (lines) => {
  expect(obstacles(half(...lines))).toEqual([]);
});

test("only a bare @open, in the first comment, opens a project", () => {
  const opened = (tag: string) => `${doc("A project.", "@module", tag)}\n${half()}`;
  expect(["@open", "@open false"].map((tag) => isOpen(projectFrom({ "a.ts": opened(tag) }))))
    .toEqual([true, false]);
  expect(obstacles(opened("@open false"))).toEqual([expect.stringContaining("alone on its line")]);
});

test.each([
  ["```ts\nconst a = 0; // @anwser const a = 1;\n```", "const a = 0;"],
  ["```ts\nconst a = 0; //@answer const a = 1;\n```", "const a = 0;"],
  ["```js\nconst a = 0; // @answer const a = 1;\n```", "const a = 0;"],
  [`\`\`\`ts hidden\n${CASE}\n\`\`\``, "```ts hidden"],
  ["@hint Divide.", "@hint"],
  ["@exercse half", "@exercse"],
])("a lesson that holds %j is refused", (text, line) => {
  expect(obstacles(half(), true, `# Halves\n\n${text}\n`).map((each) => each.slice(0, line.length)))
    .toEqual([line]);
});

test.each([
  [
    "/** @points 2 */ export const twice = ((n) => 2 * n) as Function;",
    "documented like an exercise",
  ],
])("%j is not given unasked", (code, words) => {
  expect(obstacles(half() + code, false)).toEqual([expect.stringContaining(words)]);
  expect(obstacles(`${half()}/** @supplied */ ${code.replace(/^\/.*\/ /, "")}`)).toEqual([]);
});

test.each([
  ["/** @supplied */ export const quarter = (n) => part(n) / 2;", "part is part of a solution"],
  ["export const alias = part;", "part is part of a solution"],
  ["export const HALVES = [2, 4].map((n) => half(n));", "worked out with the exercise half"],
  ["export const SEEN = [];\nSEEN.push(half(2));", "worked out with the exercise half"],
  [
    `/** @supplied */ export class A {\n${doc(...hidden("A rule", CASE))}\nm() {} }`,
    "its comments",
  ],
])("%j stops a closed project only", (code, words) => {
  expect(obstacles(half() + code)).toEqual([expect.stringContaining(words)]);
  expect(obstacles(half() + code, false)).toEqual([]);
});

test("a secret is not copied with the supplied constant that shares its statement", () => {
  const source = half().replace("n / 2", "n / DIVISOR") +
    "const DIVISOR = 2, UNIT = 'cm';\n/** @supplied */ export const unit = () => UNIT;";
  expect(() => forPupils(projectFrom({ "a.ts": source }), "en")).toThrow("part of a solution");
});

test.each([
  [
    half("@example A rule", "~ts hiden", CASE, "~"),
    /a\.ts:\d+: (?:error: )?"ts hiden" hides nothing/,
  ],
])(
  "slow: each command refuses it and writes nothing, but work is still marked (%#)",
  (source, said) => {
    const project = folderWith({ "a.ts": source }), out = `${scratchFolder()}/out`;
    const run = (...args: string[]) => deno(["task", "-q", ...args, "--lang", "en"]);
    for (
      const args of [["handout", "--out", out], ["handout", "--exam", "--out", out], [
        "web",
        "--out",
        out,
      ], ["notebooks", "--prepare", "--dir", out]]
    ) {
      expect(run(...args, project)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(said),
      });
    }
    expect(existsSync(out)).toBe(false);
    expect(run("project", "check", project)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(said),
    });
    const work = folderWith({ "Sample Ada.ts": "const half = (n) => n / 2;" });
    expect(grade(project, work).pupils["Sample Ada"].mark).toBe(20);
  },
);

test.each([
  ["@hint Use part, the @supplied function.", "@supplied takes effect"],
  ["You write this one, it is not @supplied", "@supplied takes effect"],
  ["@supplied false", "@supplied takes effect"],
  ["This is not a @bonus exercise.", "@bonus takes effect"],
  ["```ts\n * hidden\n * assertEquals(half(8), 4);\n * ```", "hides nothing"],
])("%j is not left to give something away", (line, said) => {
  const other = `${doc("One.", ...shown("assertEquals(one(), 1);"))}
export function one(): number { return 1; }`;
  expect(obstacles(half(line) + other)).toEqual([expect.stringContaining(said)]);
});

test("a lesson's comment and an exported namespace are not handed out", () => {
  expect(obstacles(half(), true, "# Half\n\n<!-- n / 2 -->\n\n@exercise half\n"))
    .toEqual([expect.stringContaining("pupils would read this <!--")]);
  expect(() => obstacles(`${half()}export namespace N { export const a = 1; }`))
    .toThrow("cannot export a namespace");
});
