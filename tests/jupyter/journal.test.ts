// What a check knows of the cells that were run, on both kernels.
import { readFileSync, writeFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import {
  codeCells,
  expectSteps,
  preparedFolder,
  runCells,
  specOf,
  type Step,
} from "../support/kernels.ts";
import { ROOT, scratchFolder } from "../support/processes.ts";

const OPENING = 'import { check, progress, tryOut } from "recre/en/hanoi";';
const CHECK = 'check("topDisc")';
const topDisc = (body: string) => `function topDisc(peg: number[]): number { ${body} }`;
const RIGHT = topDisc("return peg.at(-1) ?? 0;"), WRONG = topDisc("return peg[0] ?? 0;");

let folder: string;
beforeAll(() => void (folder = preparedFolder("en")));

/** The spec of a kernel that the pupil has installed, which knows nothing of our launchers. */
function bareSpec(kernel: string): string {
  const spec = JSON.parse(readFileSync(specOf(kernel), "utf8"));
  const argv = kernel === "tslab"
    ? spec.argv.toSpliced(spec.argv.indexOf("--require"), 2)
    : [Deno.execPath(), "jupyter", "--kernel", "--conn", "{connection_file}"];
  const file = `${scratchFolder()}/kernel.json`;
  writeFileSync(file, JSON.stringify({ ...spec, argv }));
  return file;
}

test.each(["tslab", "deno"])(
  "slow: on %s, a check follows cells that come early, break, are mended or go",
  (kernel) => {
    const broken =
      /^✗ topDisc: syntax error\nLine \d: .*\n.+\nA cell showed an error: that of topDisc/;
    const runAll = [WRONG, CHECK, "function canMove( {", RIGHT, CHECK, "progress()"];
    const outputs = expectSteps(kernel, folder, [
      [CHECK, /^The lesson is not loaded yet. Run the first cell/],
      ['verifier("creer_tours")', /^La leçon n'est pas encore chargée/],
      [{ code: RIGHT, cellId: "a" }],
      [OPENING],
      [CHECK, /^✓/],
      [{ code: topDisc("return (;"), cellId: "a" }],
      [CHECK, broken],
      [CHECK, broken],
      [{ code: WRONG, cellId: "a" }],
      [CHECK, /^✗ topDisc[^]*Expected/],
      [{ code: RIGHT, cellId: "b" }],
      [CHECK, /^✓/],
      [{ code: CHECK, deletedCells: ["a", "b"] }, /^○/],
      // A copy whose very head is broken, until the good cell is run again.
      [{ code: RIGHT, cellId: "c" }],
      [{ code: RIGHT.replace("function", "fonction"), cellId: "d" }],
      [CHECK, broken],
      [{ code: RIGHT, cellId: "c" }],
      [CHECK, /^✓/],
      ["progress()", /^(?![^]*to mend)/],
      // A try that takes the function's name is no version of it.
      [{ code: "const topDisc = topDisc([1]);", cellId: "e" }],
      [CHECK, /^✓/],
      // A try says that it runs an old version, and a check that a name is misspelt.
      [{ code: topDisc("return (;"), cellId: "f" }],
      ["tryOut(() => topDisc([2]))", /A cell showed an error: that of topDisc/],
      [{ code: "function IsSolved(pegs: number[][]) { return !pegs; }", cellId: "f" }],
      ['check("isSolved")', /defines IsSolved, which is not the name asked for\.\s*$/],
      // A comment that is never closed hides the function.
      [{ code: `/** The top.\n${RIGHT}`, cellId: "c" }, /never closed/],
      ["progress()", /to mend, which showed an error: topDisc/],
      [{ code: RIGHT, cellId: "c", deletedCells: ["e"] }],
      ["check(topDisc)", /^✓/],
      // A cell that throws keeps what it declares.
      [
        'const none = 0;\nif (!none) throw new Error("oops");\nfunction last(t: number[]) { return t.at(-1); }',
        /oops/,
      ],
      [{ code: topDisc("return last(peg) ?? none;"), cellId: "c" }, /^$/],
      [CHECK, /^✓/],
      ["console.log(topDisc([3, 2]))", /2/],
      ...runAll.map((code): Step => [{ code, queued: true }]),
    ]);
    // Run All goes past an unfinished cell, and a check does not see the cells below it. The client
    // cannot tell whose output is whose on Deno's kernel, once cells are queued.
    const shown = outputs.slice(-runAll.length - 1).map(({ text }) => text).join("\n");
    expect(shown.match(/[✓✗○](?= topDisc)/g)).toEqual(["✗", "✓", "✓"]);
    expect(shown).toContain("A cell to mend, which showed an error: canMove");
    expect(outputs.at(-4)!.status).toBe("error");
  },
);

test("slow: without our launcher, tslab asks for the cells that ran before the lesson's", () => {
  expectSteps(bareSpec("tslab"), folder, [
    [RIGHT],
    [OPENING],
    [CHECK, /Run the cell of topDisc again/],
    [RIGHT],
    [CHECK, /^✓/],
  ]);
});

test("without our launcher, Deno's kernel checks the saved notebook, and says so", () => {
  const cells = [{ cell_type: "code", source: RIGHT }];
  writeFileSync(`${folder}/hanoi.ipynb`, JSON.stringify({ cells }));
  expectSteps(bareSpec("deno"), folder, [[OPENING], [CHECK, /^✓[^]*as last saved/]]);
});

test("slow: a notebook in progress from the first release runs on Deno's kernel too", () => {
  const notebook = readFileSync(`${ROOT}tests/frozen/format-1/Sample pupil.ipynb`, "utf8");
  const outputs = runCells("deno", preparedFolder("fr"), codeCells(notebook));
  expect(outputs.filter(({ status }) => status !== "ok")).toEqual([]);
  expect(outputs.at(-1)!.text).toContain("réussis : 3 sur");
});
