import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { deno, ROOT, scratchFolder } from "../support/processes.ts";
import { oneIn } from "../support/sampling.ts";

const PERMISSIONS = ["--allow-read", "--allow-write", "--allow-run"];

function teacher(main = "classroom/commands/project/main.ts") {
  const cwd = scratchFolder();
  const read = (file: string): string => readFileSync(join(cwd, file), "utf8");
  const write = (file: string, text: string): void => writeFileSync(join(cwd, file), text);
  return {
    cwd,
    write,
    read,
    run: (...args: string[]) =>
      deno(["run", ...PERMISSIONS, ROOT + main, ...args], { cwd, env: { LANG: "en_GB.UTF-8" } }),
    edit(file: string, from: string, to: string): void {
      expect(read(file)).toContain(from);
      write(file, read(file).replace(from, to));
    },
    /** The text of the lines that a report names with these words. */
    named: (report: string, words: string): string[] =>
      [...report.matchAll(/^(.+?):(\d+): (.*)/gm)].filter(([, , , text]) => text.includes(words))
        .map(([, file, line]) => read(file).split("\n")[Number(line) - 1].trim()),
  };
}

test.each(oneIn(2, ["fr", "en"]))(
  "slow: a new project in %s is sound, and is never overwritten",
  (language) => {
    const { run, cwd, read, edit } = teacher("classroom/commands/grade/main.ts");
    expect(run("new", "Mon sujet", "--lang", language).status).toBe(0);
    expect(run("check", "Mon sujet").stdout).toBe("Mon sujet: 0 errors, 0 warnings.\n");
    expect(deno(["test", "--doc"], { cwd: join(cwd, "Mon sujet") }).stdout).toContain("6 passed");
    edit("Mon sujet/mon_sujet.ts", "@points 3", "@points 9");
    expect(run("new", "Mon sujet").status).toBe(1);
    expect(read("Mon sujet/mon_sujet.ts")).toContain("@points 9");
  },
);

test.each([[], ["new"], ["new", "a", "--from", "chess"], ["check", "nowhere"], ["old"]].map((
  args,
) => ({ args })))("$args is a wrong call", ({ args }) => {
  const { run, cwd } = teacher();
  expect(run(...args).status).toBe(2);
  expect(existsSync(join(cwd, "a"))).toBe(false);
});

test("slow: each slip is named at its line, and only errors fail", () => {
  const { run, edit, named, write } = teacher();
  run("new", "p");
  edit("p/p.ts", "@points 2", "@level 2");
  edit("p/p.ts", "pass mark\n * ```ts hidden", "pass mark\n * ```ts");
  edit("p/p.ts", "askMark(): number", "askMark()");
  edit("p/p.ts", '["21", "20"], () => askMark()), 20', '["21", "19"], () => askMark()), 19');
  edit("p/p.ts", "Use `average`.", "`average([1, 3])` → `3`, and `average([4])` gives 4.");
  let { stdout, status } = run("check", "p");
  expect(status).toBe(0);
  expect(named(stdout, "is unknown")).toEqual(["* @level 2"]);
  expect(named(stdout, "no hidden example")).toEqual([expect.stringContaining("function passes")]);
  expect(named(stdout, "no return type")).toEqual([expect.stringContaining("function askMark")]);
  expect(named(stdout, "<= → <")).toEqual([expect.stringContaining("mark <= 20")]);
  expect(named(stdout, "contradicts")).toEqual([expect.stringContaining("@hint")]);

  edit("p/p.ts", "[7.25]), 7.3", "[7.25]), 7.2");
  edit("p/p.ts", "passes([9, 15])", "passes(SECRET)");
  edit("p/p.ts", "export const", "const SECRET = [9, 15];\nexport const");
  write("p/lesson.md", "# A\n\n`averege`\n`mean(x)`\n![](picture:no)\n\n```ts\nlen([]);\n```\n");
  ({ stdout, status } = run("check", "p"));
  expect(status).toBe(1);
  expect(named(stdout, "error: ")).toEqual([
    "`averege`",
    "`mean(x)`",
    "![](picture:no)",
    "len([]);",
    "* assertEquals(average([7.25]), 7.2);",
    "* assertEquals(passes(SECRET), true);",
  ]);
});

test.each([
  ["return 1;", "assertEquals(1, 1);", "passes without being written"],
  ["while (true);", "assertEquals(f(), 1);", "does not end"],
  ['throw new Error("oops");', "assertEquals(f(), 1);", "Error: oops"],
  ["return 1;", "assertEquals(f(), 1;", "syntax error"],
])("%j with the example %j is an error", (body, example, words) => {
  const { run, write } = teacher();
  const comment = `/**\n * @example\n * \`\`\`ts\n * ${example}\n * \`\`\`\n */`;
  write("f.ts", `${comment}\nexport function f(): number { ${body} }`);
  const { status, stdout } = run("check", "f.ts");
  expect(stdout).toMatch(new RegExp(`^f.ts:\\d: error: .*${words}`));
  expect(status).toBe(1);
});

test("slow: in a copy, what gives an old figure is named until it is mended", () => {
  const { run, edit, named, cwd } = teacher();
  run("new", "m", "--from", "bandit-manchot", "--lang", "fr");
  expect(deno(["test", "--doc"], { cwd: join(cwd, "m") }).status).toBe(0);
  edit("m/m.ts", "return 100 * mise", "return 200 * mise");
  edit("m/m.ts", "777 rapporte 100 fois", "777 rapporte 200 fois");
  const { stdout, status } = run("check", "m");
  expect(status).toBe(1);
  expect(named(stdout, "100 has become 200")).toEqual([
    "| 7 7 7 | `777` | × 100 |",
    expect.stringContaining("classic: [100, 50"),
  ]);
  expect(named(stdout, "error: ")).toEqual([
    expect.stringContaining('table_gain("777", 20), 2000'),
    expect.stringContaining("490, 990]"),
    expect.stringContaining("50, 100].includes"),
    expect.stringContaining('esperance_gain("7"), 100'),
    expect.stringContaining('esperance_gain("7Ω"), 22.5'),
  ]);
});
