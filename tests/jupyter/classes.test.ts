// A class, a starter with blanks and an async function, in a notebook and in a handout.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../support/grading.ts";
import { codeCells, expectSteps } from "../support/kernels.ts";
import { deno, scratchFolder } from "../support/processes.ts";
import { EXAM, RIGHT_STACK } from "../support/stack.ts";

const project = `${folderWith({ "pile.ts": EXAM })}/pile.ts`;
const task = (...args: string[]) =>
  expect(deno(["task", "--quiet", ...args, "--lang", "fr"]).stderr).toBe("");

test.each(["tslab", "deno"])("slow: on %s, a class is checked method by method", (kernel) => {
  const folder = scratchFolder();
  task("notebooks", project, "--prepare", "--dir", folder);
  const given = codeCells(readFileSync(`${folder}/fr/pile.ipynb`, "utf8"));
  const outputs = expectSteps(kernel, `${folder}/fr`, [
    ...given.map((cell): [string] => [cell]),
    ['verifier("somme");', /Il reste un trou/],
    [RIGHT_STACK.replace("pop()", "shift()")],
    ['verifier("Pile");', /✓ Pile.empiler[^]*✗ Pile.depiler[^]*✓ Pile.taille/],
    ['pas_a_pas("Pile.depiler");', /this.#elements = \[2\]/],
    ['coup_de_pouce("Pile.empiler", 1);', /Pensez à push/],
    [RIGHT_STACK.replace("push(x)", "push(x")],
    ['verifier("Pile.empiler");', /erreur de syntaxe[^]*Ligne 4/],
    [RIGHT_STACK],
    [
      'verifier("Pile.depiler"); essayer(() => Pile.depuis([41]).depiler());',
      /✓ Pile.depiler[^]*41/,
    ],
    ["async function double(n: number) { await null; while (true) await n; }"],
    ['verifier("double");', /ne se termine pas/],
    ["async function double(n: number) { return n + await n; }"],
    ['await verifier("double"); await essayer(() => double(21));', /✓ double[^]*42/],
  ]);
  expect(outputs.filter(({ status }) => status !== "ok")).toHaveLength(1);
});

test("slow: a handout's types may name a class that is still to write", () => {
  const source = `${EXAM}\nexport type Peut = Pile | null;\n`, folder = `${scratchFolder()}/out`;
  task("handout", `${folderWith({ "pile.ts": source })}/pile.ts`, "--out", folder);
  expect(deno(["test", "--doc"], { cwd: folder }).stdout).toContain("Il reste à écrire");
});

test("slow: in a handout, a failure names its method, and a blank is still to write", () => {
  const folder = `${scratchFolder()}/out`, file = `${folder}/pile.ts`;
  task("handout", project, "--out", folder);
  const tested = () => deno(["test", "--doc"], { cwd: folder }).stdout;
  expect(tested()).toContain("Pile.taille, Pile.depuis, somme, double.");
  const bodies = [
    "this.#elements.push(x);",
    "return this.#elements[0];",
    "return this.#elements.length;",
  ];
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace(/throw new Error\(.*/g, (given) => bodies.shift() ?? given),
  );
  expect(tested()).toMatch(/Pile.empiler ... ok[^]*Pour Pile.depiler, cet exemple échoue/);
});
