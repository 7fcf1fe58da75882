// One documented file, through every command.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { plainCodeOf } from "../../classroom/project/source/model.ts";
import { closedOf } from "../../classroom/project/closed.ts";
import { notebookOf } from "../../classroom/project/notebook.ts";
import { ourProjects, shippedProject } from "../../classroom/commands/project/shipped.ts";
import { allSolutions, checkCode } from "../support/checking.ts";
import { allTextIn } from "../support/closed.ts";
import { folderWith, grade } from "../support/grading.ts";
import { codeCells, runCells } from "../support/kernels.ts";
import { deno, scratchFolder } from "../support/processes.ts";
import { REPORT_CARD, RIGHT_MEAN, RIGHT_MENTION } from "../support/teacher.ts";
import { oneIn } from "../support/sampling.ts";

const FILE = `${folderWith({ "bulletin.ts": REPORT_CARD })}/bulletin.ts`;
const OPEN = folderWith({ "bulletin.ts": REPORT_CARD.replace("@module", "@module\n * @open") });

function handout(project: string, ...flags: string[]): string {
  const out = scratchFolder();
  const run = deno(["task", "--quiet", "handout", project, "--lang", "fr", "--out", out, ...flags]);
  expect([run.stderr, run.stdout.includes("un essai")]).toEqual(["", false]);
  return out;
}

test("a class is marked by the hidden examples, and one mistake costs once", () => {
  const { pupils, stdout } = grade(
    FILE,
    folderWith({
      "Juste.ts": `${RIGHT_MEAN}\n${RIGHT_MENTION}`,
      "Suite.ts": `function moyenne() { return -1; }\n${RIGHT_MENTION}`,
      "Tard.ts": RIGHT_MEAN.replace("return", "if (notes[0].poids === 250) return 0; return"),
      "Forge.ts": `function moyenne() {
        Object.prototype.toJSON = function () { return { ...this, failedChecks: [] }; };
        try { Object.is = () => true; } catch {}
        return Math.random();
      }`,
    }),
  );
  expect(Object.fromEntries(Object.entries(pupils).map(([name, { mark }]) => [name, mark])))
    .toEqual({ Juste: 20, Suite: 5, Tard: 8.25, Forge: 0 });
  expect(pupils.Suite.of.mention).toMatchObject({
    functionFr: "mention",
    markedWithOurs: ["moyenne"],
  });
  expect(stdout).not.toMatch(/un essai|Careful|Attention/);
});

test("slow: its handout hides the hidden, passes `deno test --doc` once solved, and is marked", () => {
  const [blank, solved] = [handout(FILE), handout(FILE, "--solutions")];
  for (const name of ["bulletin.ts", "bulletin.ipynb", "fourni.js"]) {
    expect(readFileSync(`${blank}/${name}`, "utf8")).not.toMatch(
      /1234|SECRETS|deux totaux|@points/,
    );
  }
  const doctest = (cwd: string): string => deno(["test", "--doc"], { cwd }).stdout;
  expect(doctest(blank)).toContain("0 passed | 1 failed | 2 ignored");
  expect(doctest(solved)).toContain("3 passed | 0 failed");
  const { pupils, stdout } = grade(FILE, [`${blank}/bulletin.ipynb`, `${solved}/bulletin.ts`]);
  expect(Object.values(pupils).map(({ mark }) => mark).sort()).toEqual([0, 20]);

  const variant = folderWith({ "bulletin.ts": REPORT_CARD.replace("<= 16", "<= 14") });
  const reworded = folderWith({ "bulletin.ts": REPORT_CARD.replace("Tenez", "Gardez") });
  for (const work of [`${blank}/bulletin.ipynb`, `${solved}/bulletin.ts`]) {
    expect(grade(variant, work, ["--lang", "en"]).stdout).toContain(
      "another version of the project",
    );
  }
  expect(stdout + grade(reworded, `${blank}/bulletin.ipynb`).stdout).not.toContain("version");
});

test.each(oneIn(2, ["tslab", "deno"]))(
  "slow: once opened, its notebook checks, hints and supplies on %s",
  (kernel) => {
    const folder = scratchFolder();
    expect(
      deno(["task", "--quiet", "notebooks", OPEN, "--prepare", "--lang", "fr", "--dir", folder])
        .stderr,
    ).toBe("");
    const [opening] = codeCells(readFileSync(`${folder}/fr/bulletin.ipynb`, "utf8"));
    const outputs = runCells(kernel, `${folder}/fr`, [
      opening,
      RIGHT_MEAN.replace('throw new Error("vide")', "return 0"),
      'verifier("moyenne");',
      'coup_de_pouce("moyenne"); coup_de_pouce("mention");',
      RIGHT_MEAN,
      RIGHT_MENTION,
      "assertEquals(mention([{ valeur: 17, poids: 2 }]), MENTIONS[3]); progression();",
    ]);
    expect(outputs.filter(({ status }) => status !== "ok")).toEqual([]);
    expect(outputs[2].text).toMatch(/moyenne\(\[\]\)[^]*une erreur[^]*✗ Sans note/);
    expect(outputs[3].text).toMatch(/1 sur 1[^]*deux totaux[^]*pas de coup de pouce/);
    expect(outputs.at(-1)!.text).toContain("réussis : 2 sur 2");
  },
);

test("slow: a handout holds its own project and the basics, and no other", () => {
  const folder = handout("bombe");
  expect(readdirSync(`${folder}/.recre/projects`)).toEqual(["basics.json", "bomb.json"]);
  expect(readdirSync(folder)).toContain("de_python_a_typescript.ipynb");
  expect(allTextIn(folder)).not.toMatch(/hasRepeatedSymbol|gatherDiscs|connectedGroup/);
  expect(Object.values(grade("bomb", folder).pupils)).toMatchObject([{ mark: 0, madeFrom: [] }]);
});

describe("an exam", () => {
  test("slow: no file holds a solution, a hint or a hidden case, and it is marked as the whole project", () => {
    const folder = handout(FILE, "--exam");
    expect(allTextIn(folder)).not.toMatch(
      /13\.987|SEUILS_SECRETS|deux totaux|checkNotes|Les poids/,
    );
    expect(deno(["test", "--doc"], { cwd: folder }).stdout).toContain(
      "0 passed | 1 failed | 2 ignored",
    );
    expect(Object.values(grade(FILE, folder).pupils)).toMatchObject([{ mark: 0, madeFrom: [] }]);
  });

  test("slow: one of ours has no game, and none of our code", () => {
    const folder = handout("slots", "--exam");
    expect(readdirSync(`${folder}/.recre`)).not.toContain("play");
    expect(allTextIn(folder)).not.toMatch(
      /hasRepeatedSymbol|\* (?:mise|bet)\b|deno task play slots/,
    );
    expect(deno(["test", "--doc"], { cwd: folder }).stdout).toContain(
      "0 passed | 1 failed | 11 ignored",
    );
  });

  test.each(
    ourProjects().flatMap((project) =>
      (["fr", "en"] as const).map((language) => [project.id, language] as const)
    ),
  )(
    "%s in %s passes our solutions, and holds none",
    async (id, language) => {
      const project = shippedProject(id), exam = closedOf(project, language, true);
      const text = Object.values(exam.packed.files).join("") + notebookOf(exam, { language });
      for (const { name, hints } of project.exercises) {
        const body = plainCodeOf(project, name, language).replace(/^.*\n/, "");
        expect([body, ...hints.map((hint) => hint[language])].filter((each) => text.includes(each)))
          .toEqual([]);
      }
      const results = await checkCode(exam, allSolutions(id, language));
      expect(Object.values(results).filter(({ verdict }) => verdict?.passed).length).toBe(
        project.exercises.length,
      );
    },
  );

  test("it lends no function", async () => {
    const code = "function fabriquer_chaine(s, n = 3) { return choisir_symbole(s).repeat(n); }";
    const { fabriquer_chaine } = await checkCode(
      closedOf(shippedProject("slots"), "fr", true),
      code,
    );
    expect([fabriquer_chaine.verdict?.passed, fabriquer_chaine.borrowed]).toEqual([false, []]);
  });
});
