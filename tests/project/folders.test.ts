// Nothing of the teacher's is written in the pupils' folder, nor left there.
import { copyFileSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { allTextIn, secretsIn, SHOP } from "../support/closed.ts";
import { folderWith } from "../support/grading.ts";
import { deno, ROOT } from "../support/processes.ts";

function teacher() {
  const cwd = folderWith({ "project/shop.ts": SHOP });
  const run = (...args: string[]) =>
    deno(["task", "-q", "--config", `${ROOT}deno.json`, ...args, "--lang", "en"], {
      cwd,
      env: { INIT_CWD: cwd },
    });
  const files = () => readdirSync(cwd, { recursive: true }).sort();
  return {
    cwd,
    does(...args: string[]): string {
      const { stderr, stdout } = run(...args);
      expect(stderr).toBe("");
      return stdout;
    },
    isRefused(said: RegExp, ...args: string[]): void {
      const before = files();
      expect(run(...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(said) });
      expect(files()).toEqual(before);
    },
  };
}

test("slow: the teacher's page has a folder of its own, and goes in no folder for pupils", () => {
  const { cwd, does, isRefused } = teacher();
  const said = /is a folder for pupils, who would find the teacher's page/;
  isRefused(said, "web", "--teacher", "--out", "site");
  does("web", "basics");
  does("web", "--teacher");
  does("web", "--teacher");
  expect(readdirSync(`${cwd}/site`).sort()).toEqual(["index.html", "subject.html"]);
  expect(readdirSync(`${cwd}/teacher`)).toEqual(["teacher.html"]);

  does("web", "basics", "--out", "shared");
  does("handout", "project", "--out", "handout");
  does("notebooks", "project", "--prepare", "--dir", "workbook");
  symlinkSync(`${cwd}/shared`, `${cwd}/link`);
  for (const out of ["shared", "shared/mine", "link/mine", "handout", "workbook/en"]) {
    isRefused(said, "web", "--teacher", "--out", out);
  }
  for (const out of ["shared", "handout/solutions"]) {
    isRefused(/would find the solutions/, "handout", "project", "--solutions", "--out", out);
  }
  isRefused(/would find the solutions/, "project", "new", "shared/next");
});

test("slow: pupils' files do not join a teacher's page, however it came there", () => {
  const { cwd, does, isRefused } = teacher();
  does("web", "--teacher", "--out", "mine/tools");
  for (const command of ["web", "handout"]) {
    isRefused(
      /the teacher's page in it: mine.tools.teacher\.html/,
      command,
      "basics",
      "--out",
      "mine",
    );
  }

  folderWith({ "site/notes.txt": "" }, cwd);
  copyFileSync(`${cwd}/mine/tools/teacher.html`, `${cwd}/site/teacher.html`);
  isRefused(/site.teacher\.html.*save your markings/, "web");
  expect(does("web", "--teacher")).toMatch(/still in the pupils' folder: site.teacher\.html/);
  expect(existsSync(`${cwd}/site/teacher.html`)).toBe(true);
});

test("slow: a closed project does not join its own solutions", () => {
  const { cwd, does, isRefused } = teacher();
  const said = /would find the solutions in it/;
  isRefused(said, "handout", "project", "--out", "project");
  isRefused(said, "web", "project", "--out", ".");
  does("handout", "project", "--solutions", "--out", "all/solutions");
  isRefused(said, "web", "project", "--out", "all");
  isRefused(said, "web", "project", "--out", "all/solutions");
  does("handout", "project", "--help-up-to", "solution", "--out", "open");
  isRefused(/solutions or hidden examples/, "web", "project", "--out", "open");
  folderWith({ "marked/marks/marking.json": "{}" }, cwd);
  isRefused(/a marking/, "web", "project", "--out", "marked");
});

test("a notebook begun on the open project is told which import it has lost", () => {
  const { cwd, does } = teacher(), command = ["notebooks", "project", "--prepare", "--dir", "work"];
  const source = SHOP.replace("isAffordable([LIMIT])", "withAnswers([], () => isAffordable([]))");
  folderWith({ "project/shop.ts": source }, cwd);
  does(...command, "--help-up-to", "lines");
  expect(does(...command, "--help-up-to", "lines")).not.toContain("first cell");
  expect(does(...command)).toMatch(/Remove from its first cell: withAnswers\n/);
});

test("slow: closing a project replaces an open page or package, and never leaves one in a handout", () => {
  const { cwd, does, isRefused } = teacher();
  const commands = [["web", "--out", "site"], ["notebooks", "--prepare", "--dir", "workbook"]];
  folderWith({ "project/shop.ts": SHOP.replace("@module", "@module\n * @open") }, cwd);
  for (const command of [...commands, ["handout", "--out", "given"]]) does(...command, "project");
  // As the releases that closed nothing wrote it.
  expect(readFileSync(`${cwd}/given/.recre/edition.txt`, "utf8")).toBe("shop --lang en");

  folderWith({ "project/shop.ts": SHOP }, cwd);
  isRefused(/already holds another handout/, "handout", "project", "--out", "given");
  for (const command of commands) {
    expect(secretsIn(allTextIn(`${cwd}/${command.at(-1)}`))).toContain("solution");
    does(...command, "project");
    expect(secretsIn(allTextIn(`${cwd}/${command.at(-1)}`))).toEqual([]);
  }
  does("handout", "project", "--out", "closed");
  expect(does("handout", "project", "--out", "closed")).toContain("Already there");
});

test("a handout is not written over one that shows an example which is now hidden", () => {
  const { cwd, does, isRefused } = teacher(), command = ["handout", "project", "--out", "given"];
  folderWith({ "project/shop.ts": SHOP.replace("ts hidden", "ts") }, cwd);
  does(...command);
  folderWith({ "project/shop.ts": SHOP }, cwd);
  isRefused(/would find solutions or hidden examples/, ...command);
});

test("slow: with no --out, a handout, an exam and the solutions each get their own folder", () => {
  const { cwd, does } = teacher();
  const editions = { handout: [], exam: ["--exam"], solutions: ["--solutions"] };
  for (const [folder, flags] of Object.entries(editions)) {
    does("handout", "désamorceur", ...flags);
    expect(readFileSync(`${cwd}/${folder}/bomb/.recre/edition.txt`, "utf8"))
      .toBe(["bomb --lang en", ...flags].join(" "));
  }
});
