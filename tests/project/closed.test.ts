// What pupils are given of a teacher's project, through the real commands.
import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { findProject } from "../../classroom/commands/project/find.ts";
import { ladderOf } from "../../classroom/project/help/ladder.ts";
import { stampOf } from "../../classroom/project/fingerprint.ts";
import { ourProjects } from "../../classroom/commands/project/shipped.ts";
import { feedbackCard } from "../../classroom/feedback/views/cards.tsx";
import { lessonFactsOf } from "../../classroom/feedback/views/facts.ts";
import { feedbackOf } from "../../classroom/feedback/views/feedback.ts";
import { readCode } from "../../classroom/work/work.ts";
import { docsCard } from "../../classroom/feedback/tools/docs_card.ts";
import { lessonOf } from "../../classroom/pages/pupil/document/cells.ts";
import { copyOf } from "../../classroom/authoring/copy.ts";
import { firstProject } from "../../classroom/authoring/first.ts";
import { closedOf } from "../../classroom/project/closed.ts";
import { forPupils } from "../../classroom/authoring/for_pupils.ts";
import { unpackProject } from "../../classroom/project/loading/load.ts";
import { notebookOf } from "../../classroom/project/notebook.ts";
import { plainCodeOf, solutionOf } from "../../classroom/project/source/model.ts";
import type { Project } from "../../classroom/project/types.ts";
import { isLessonText } from "../../classroom/work/files/lesson_texts.ts";
import { causeIn } from "../feedback/slips.ts";
import { checkCode } from "../support/checking.ts";
import {
  AFFORDABLE,
  allTextIn,
  EARLY_TOTAL,
  HINT,
  SECRETS,
  secretsIn,
  SHOP,
  SHOP_FILES,
  TOTAL,
} from "../support/closed.ts";
import { folderWith, grade } from "../support/grading.ts";
import { codeCells, expectSteps } from "../support/kernels.ts";
import { deno, ROOT, scratchFolder, Terminal } from "../support/processes.ts";
import { doc, hidden, projectFrom, shown } from "../support/teacher.ts";
import { oneIn } from "../support/sampling.ts";

const PROJECT = folderWith(SHOP_FILES);
const tagged = (tag: string): string =>
  folderWith({ ...SHOP_FILES, "shop.ts": SHOP.replace("@module", `@module\n * ${tag}`) });

function written(command: string, project: string, ...flags: string[]) {
  const out = scratchFolder();
  const where = command === "notebooks" ? ["--prepare", "--dir", out] : ["--out", out];
  const { stdout, stderr } = deno([
    "task",
    "-q",
    command,
    project,
    "--lang",
    "en",
    ...where,
    ...flags,
  ]);
  expect(stderr).toBe("");
  return { out, stdout };
}

function cardOf(project: Project, code: string, name: string): string {
  const facts = lessonFactsOf(readCode(project, code), checkCode(project, code)[name]);
  const { tone, title, parts } = feedbackCard(feedbackOf(project, facts, "en"));
  return [tone, title, ...parts.map(({ text }) => text)].filter(Boolean).join("\n");
}

test("the search sees through encodings", () => {
  const { solution, helper, mistake } = SECRETS;
  const text = `data:;base64,${btoa(`<svg>${solution}</svg>`.repeat(2))} \\\\u0072${
    helper.slice(1)
  } ${encodeURIComponent(mistake)}`;
  expect(secretsIn(text)).toEqual(["solution", "helper", "mistake"]);
});

describe.each(["handout", "web", "notebooks"])("%s", (command) => {
  test("slow: writes the hints, the pictures and the practice, and no secret", () => {
    const { out, stdout } = written(command, PROJECT), text = allTextIn(out);
    expect(secretsIn(text)).toEqual([]);
    const given = { hint: HINT, picture: ">plum<", example: "total([2, 3])", step: "6 * 10606" };
    expect(secretsIn(text, given)).toEqual(Object.keys(given));
    expect(stdout).toMatch(/"The shop" is closed.*drawings of a call/);
  });

  test.each(oneIn(3, [["@open"], ["@help lines"], ["", "--help-up-to", "solution"]]))(
    "opened by %j %j, it says that pupils can read everything, as they can",
    (tag, ...flags) => {
      const { out, stdout } = written(command, tagged(tag), ...flags);
      expect(stdout).toMatch(/is open \(.*pupils can read your solutions, your hidden examples/);
      expect(secretsIn(allTextIn(out))).toEqual(Object.keys(SECRETS));
    },
  );
});

test.each(["handout", "web"])(
  "slow: %s --exam closes an open project, and takes the hints away",
  (command) => {
    const text = allTextIn(written(command, tagged("@open"), "--exam").out);
    expect(secretsIn(text, { ...SECRETS, hint: HINT, step: "6 * 10606" })).toEqual([]);
  },
);

test("--help-up-to hints closes what only its help had opened", () => {
  const { out } = written("web", tagged("@help solution"), "--help-up-to", "hints");
  expect(secretsIn(allTextIn(out))).toEqual([]);
});

test.each(oneIn(2, ["tslab", "deno"]))(
  "slow: a closed notebook checks, explains and hints on %s",
  (kernel) => {
    const folder = `${written("notebooks", PROJECT).out}/en`;
    const cells = codeCells(readFileSync(`${folder}/shop.ipynb`, "utf8"));
    const outputs = expectSteps(kernel, folder, [
      ...cells.map((cell): [string] => [cell]),
      ["tryOut(() => receipt([1]));", /write first: total/],
      [AFFORDABLE],
      ['check("isAffordable");', /isAffordable: to check it, first write or mend total\./],
      [EARLY_TOTAL],
      ['check("total");', /total\(\[2, 3\]\)[^]*Expected +5[^]*Line 5[^]*inside the loop/],
      [
        'check("isAffordable");',
        /a given example fails[^]*To check it, first write or mend total\./,
      ],
      ['hint("total");', /Keep a running sum/],
      ["console.log(receipt([4, 5]));", /Total: 4/],
      [TOTAL],
      ["console.log(receipt([4, 5]));", /Total: 9/],
      ['check("isAffordable");', /the given examples pass\. Marking will try other cases/],
      ["progress();", /whose examples pass: 2 of 2/],
    ]);
    expect(outputs.filter(({ status }) => status !== "ok")).toEqual([]);
    expect(outputs.map(({ text }) => text).join()).not.toMatch(/well done|our version/i);
  },
);

test("slow: a closed handout checks, calls the pupil's functions, and is marked as the whole project", async () => {
  const { out } = written("handout", PROJECT), path = `${out}/shop.ts`;
  const starter = readFileSync(path, "utf8");
  const write = (...functions: string[]): void =>
    writeFileSync(
      path,
      functions.reduce(
        (text, code) => text.replace(new RegExp(`${code.split("(")[0]}\\([^}]*\\}`), code),
        starter,
      ) + "console.log(LIMIT);\nif (import.meta.main) console.log(receipt([4, 5]));\n",
    );

  write(AFFORDABLE);
  const watcher = new Terminal(["task", "-q", "watch"], { cwd: out });
  await watcher.see("isAffordable: to check it, first write or mend total");
  write(EARLY_TOTAL, AFFORDABLE);
  await watcher.see(/a given example fails[^]*inside the loop/);
  watcher.type("enter");
  await watcher.see(HINT);
  write(TOTAL);
  await watcher.see(/1\/2\s+✓ = the given examples pass. Marking will try other cases/);
  write(`${TOTAL}\n}`, AFFORDABLE);
  await watcher.see(/✗ total: syntax error\s+Line \d+: \}/);
  write(TOTAL, AFFORDABLE);
  await watcher.see(/2\/2\s+✓ = the given examples pass/);
  expect(deno(["run", "shop.ts"], { cwd: out }).stdout).toBe("100\nTotal: 9\n");
  expect(deno(["test", "--doc"], { cwd: out }).stdout).toContain("2 passed | 0 failed");
  const whole = grade(PROJECT, out, ["--lang", "en"]);
  expect(Object.values(whole.pupils)).toMatchObject([{ mark: 20, madeFrom: [] }]);

  const notebook = readFileSync(`${out}/shop.ipynb`, "utf8");
  const fromOne = TOTAL.replace(", 0)", ", 1)");
  const { pupils, stdout } = grade(
    PROJECT,
    folderWith({
      "Sample Ada.ts": `${starter.split("\n")[0]}\n${fromOne}\n${AFFORDABLE}`,
      "Sample Bob.ipynb": notebook,
    }),
    ["--lang", "en"],
  );
  expect(stdout).not.toMatch(/another (?:version|project)/);
  expect(pupils["Sample Ada"].of.isAffordable).toMatchObject({
    points: 1,
    markedWithOurs: ["total"],
  });
  expect(JSON.stringify(pupils["Sample Ada"].of.total)).toContain("from-one");
  expect(pupils["Sample Bob"]).toMatchObject({ mark: 0, madeFrom: [] });
});

test("its lesson has the open one's cells, in both languages, so work begun there finds its place", () => {
  const project = projectFrom(SHOP_FILES), closed = closedOf(project, "fr");
  for (const language of ["fr", "en"] as const) {
    const cells = (each: Project) =>
      lessonOf(each, language).cells.map(({ id, source }) => [id, source.replace(/^ +/gm, "")]);
    expect(cells(closed)).toEqual(cells(project));
  }
});

test("the texts of an exam, which once were cut at each piece of code, are nobody's write-up", () => {
  const project = projectFrom(SHOP_FILES);
  const texts = lessonOf(closedOf(project, "en", true), "en").cells
    .filter(({ type }) => type === "markdown").map(({ source }) => source);
  const earlier = ["## What is supplied\n\nThe most that a basket may cost.", "A receipt."];
  expect([...texts, ...earlier, "My own words."].filter((text) => !isLessonText(project, text)))
    .toEqual(["My own words."]);
});

test("a check follows what the examples and the supplied code call, and nothing else", () => {
  const project = closedOf(
    projectFrom({
      "a.ts": `${doc("One.", ...shown("assertEquals(one(), 1);"))}
      export function one(): number { return 1; }
      /** @supplied */ export const two = (): number => one() + 1;
      ${doc("Doubles.", ...shown("assertEquals(double(one()), 2);"))}
      export function double(n: number): number { return 2 * n; }
      ${doc("Three.", ...shown("assertEquals(three(), 3);"))}
      export function three(): number { return 3; }
      ${doc("Refuses.", ...shown("assertThrows(() => refuse(), RangeError);"))}
      export function refuse(): void { throw new RangeError("no"); }
      ${doc("Secret.", ...hidden("Rule", "assertEquals(secret(), 4);"))}
      export function secret(): number { return 4; }`,
    }),
    "en",
  );
  const callers = "const double = (n) => n + n; const three = () => two() + 1;";
  for (const name of ["double", "three"]) {
    expect(cardOf(project, callers, name)).toMatch(
      /^tip\n\w+: to check it, first write or mend one\./,
    );
    expect(cardOf(project, `${callers} const one = () => 5;`, name)).toMatch(
      /^bad[^]*first write or mend one\./,
    );
    expect(cardOf(project, `${callers} const one = () => 1;`, name)).toMatch(
      /^good\n.*examples pass/,
    );
  }
  const atTop = "const one = () => 1; const TWO = two(); const three = () => TWO + 1;";
  expect(cardOf(project, atTop, "three")).toMatch(/^good/);
  expect(cardOf(project, "const three = () => 4;", "three")).not.toContain("needs");
  expect(cardOf(project, "function refuse() { null.length; }", "refuse")).toMatch(
    /^bad/,
  );
  expect(cardOf(project, "const secret = () => 0;", "secret")).toMatch(/^tip\n.*no example to try/);
});

test("the project that `new` writes, which has a dialogue, gives a cause open or closed", () => {
  const project = projectFrom(firstProject("mine", "en"));
  const code = EARLY_TOTAL.replace("total", "average")
    .replaceAll("return sum", "return rounded(sum / prices.length)");
  for (const each of [project, closedOf(project, "en")]) {
    expect(causeIn(each, code)).toMatchObject({ line: 5 });
  }
});

test("where documentation is marked, the pupil's examples are tried on their own function", () => {
  const files = { "shop.ts": SHOP, "project.ts": "export default { marksDocs: true };" };
  const project = closedOf(projectFrom(files), "en");
  const own = ["assertEquals(total([1]), 1);", "assertEquals(total([1, 1]), 3);"];
  const code = `${doc("Walks along the list, keeping its sum.", ...shown(...own))}\n${TOTAL}`;
  const { parts } = docsCard(project, Object.values(checkCode(project, code)), "en");
  expect(parts.map(({ text }) => text)).toEqual([
    "total: documentation to complete",
    "✓ You wrote your own description.",
    "✓ You added 2 examples.",
    `✗ This example fails on your function: ${own[1]}`,
    expect.stringContaining("Marking will try them on wrong versions"),
  ]);
});

test("ours stay open whatever their help, and a new project is closed", () => {
  for (const project of ourProjects()) {
    expect(forPupils({ ...project, helpUpTo: "hints" }, "fr").closedFrom).toBeUndefined();
  }
  expect(forPupils(projectFrom(firstProject("mine", "fr")), "fr").closedFrom).toBeDefined();
});

test.each(
  oneIn(
    3,
    ourProjects().map((project, at) => [project.id, at % 2 ? "en" : "fr", project] as const),
  ),
)(
  "a copy of %s in %s is closed, and its solutions pass its checks",
  (_, language, ours) => {
    const copy = projectFrom(copyOf(ours, "mine", language)), given = forPupils(copy, language);
    const text = Object.values(given.packed.files).join("") + notebookOf(given, { language });
    // A practice step may show a faulty version, which shares lines with the solution.
    const bodies = copy.exercises.map(({ name }) =>
      plainCodeOf(copy, name, language).replace(/^.*\n/, "")
    );
    const mistakes = copy.exercises.flatMap(({ mistakes = [] }) =>
      mistakes.map((each) => each[language])
    );
    expect([...bodies, ...mistakes, "@answer"].filter((each) => text.includes(each))).toEqual([]);
    expect(given.exercises.map(({ hints }) => hints)).toEqual(
      copy.exercises.map(({ hints }) => hints),
    );
    const solutions = copy.exercises.map((each) => solutionOf(copy, each, language)).join("\n");
    const passed = Object.values(checkCode(given, solutions)).filter(({ verdict }) =>
      verdict!.passed
    );
    expect(passed.length).toBe(copy.exercises.length);
  },
);

test.each([["exam", 0], ["closed", 2]])(
  "a stored %s project keeps its stamp, and lends nothing",
  (name, hints) => {
    const folder = `${ROOT}tests/frozen/format-1-project`;
    const project = unpackProject(JSON.parse(readFileSync(`${folder}/${name}.json`, "utf8")));
    expect(stampOf(project)).toEqual(stampOf(findProject(`${folder}/sample.ts`)));
    expect(ladderOf(project, project.exercises[0], "en")).toHaveLength(hints);
    expect(cardOf(project, "const passes = (mark) => total([mark]) >= PASS;", "passes")).toContain(
      "first write or mend total",
    );
    expect(cardOf(project, "const total = () => 20;", "total")).toContain(
      "Marking will try other cases",
    );
  },
);

test("a project that an earlier release packed still lends, and still tries its hidden cases", () => {
  const stored = readFileSync(`${ROOT}tests/frozen/format-1-project/packed.json`, "utf8");
  const project = unpackProject({ ...JSON.parse(stored), helpUpTo: "hints" });
  expect(cardOf(project, "const passes = (mark) => total([mark]) >= PASS;", "passes"))
    .toMatch(/Well done[^]*our version.*total/);
  expect(checkCode(project, "const total = () => 0;").total.verdict!.rules).toHaveLength(2);
});
