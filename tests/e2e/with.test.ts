import { readdirSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { notebookOf } from "../../classroom/project/notebook.ts";
import { allSolutions } from "../support/checking.ts";
import { play, recre, scratchFolder } from "../support/processes.ts";
import { oneIn } from "../support/sampling.ts";

function file(text, name = "mon code.ts") {
  const path = `${scratchFolder()}/${name}`;
  writeFileSync(path, text);
  return path;
}

const EASY = ["hanoi", "--difficulty", "easy", "--with"];

test("a wrong rule changes the game, the screen says whose is whose, and nothing is kept", async () => {
  const data = scratchFolder();
  const code =
    "const peut_deplacer = (t, d, a) => (console.log('noise'), true);\nfunction est_gagne(t) { return t[2].length === 2; }";
  const game = play([...EASY, file(code)], { data });
  await game.see(/Votre code 2\/10[^]*creer_tours +Récré[^]*peut_deplacer +votre code/);
  // The list does not check a function, so nothing in it may look like a verdict.
  expect(game.text).not.toContain("✓");
  game.type("enter", "1313");
  await game.see(/gagné[^]*Coups : 2/);
  expect(game.output).not.toContain("noise");
  game.type("\x03");
  await game.exit;
  expect(readdirSync(data)).toEqual([]);
});

test("slow: our rules call the pupil's small functions", async () => {
  const everywhere =
    "function neighbours(b) { return b.flatMap((line, r) => line.map((_, c) => [r, c])).slice(1); }";
  const scores = [];
  for (const code of [everywhere, allSolutions("triple-town")]) {
    const game = play(["triple-town", "--size", "6", "--seed", "1", "--with", file(code)]);
    await game.see("Votre code");
    game.type("enter", "enter");
    await game.see("Tour 1");
    scores.push(game.lines[0].match(/Score (\d+)/)[1] > 0);
  }
  expect(scores).toEqual([true, false]);
});

test("the pupil's solver is the one that is watched", async () => {
  const notebook = notebookOf(shippedProject("hanoi"), {
    language: "en",
    solved: true,
  });
  const game = play([...EASY, file(notebook, "my.ipynb")]);
  await game.see("Votre code 10/10");
  game.type("enter", "s+++");
  await game.see(/gagné[^]*Coups : 31/);
});

test.each(oneIn(3, [
  [
    "function canMove(p, a, b) { return p.oops.length; }",
    /canMove a arrêté la partie.*canMove\(\[\[5, 4, 3, 2, 1\], \[\], \[\]\], 0, 2\) lève une erreur \(ligne 1\)\. Le code cherche une case/,
  ],
  [
    "function anneau_du_dessus(t) { while (true) {} }",
    /anneau_du_dessus\(\[5, 4, 3, 2, 1\]\) ne se termine pas/,
  ],
  ["function topDisc(t) { return Array.from({ length: 1e9 }); }", /topDisc.*remplit la mémoire/],
  ["function topDisc(t) { return Array(1e9).fill(0); }", /topDisc.*remplit la mémoire/],
  ["function topDisc(t) { return topDisc(t); }", /topDisc.*ne se termine pas/],
  ['function topDisc(t) { /(a+)+b/.test("a".repeat(50)); }', /^(?!.*topDisc).*trop de temps/],
  [
    'function deplacer_anneau() { return "oui"; }',
    /deplacer_anneau.*renvoie "oui"\s: le jeu ne peut pas utiliser ce résultat/,
  ],
  [
    "function canMove(p, a) { return topDisc(p[a]) > 0; }\nfunction topDisc() { Deno.exit(0); }",
    /fonction topDisc.*\(ligne 2\).*pas accès à la machine/,
  ],
  ["function isSolved() { return true; }", /isSolved.*avant le premier coup/],
  ["function createPegs(n) { const t = []; t.push(t); return t; }", /createPegs\(5\) renvoie/],
]))("%s is named with its call, and the terminal is unharmed", async (code, message) => {
  const game = play([...EASY, file(code)], { columns: 300 });
  await game.until(() => game.hasExited || game.text.includes("Votre code"));
  if (!game.hasExited) game.type("enter", "13");
  expect(await game.exit).toBe(1);
  expect(game.isRestored).toBe(true);
  expect(game.text.trim()).toMatch(message);
  expect(game.text.trim()).not.toContain("\n");
});

test.each([
  ["in a function", "function table_gain() { const t = []; while (true) t.push([...t]); }", 1],
  [
    "outside the functions",
    "const t = []; while (true) t.push([...t]);\nfunction table_gain() { return Math.min(t.length, 7); }",
    0,
  ],
])("a loop that fills the memory is stopped %s", (_, code, status) => {
  const env = { DENO_V8_FLAGS: "--max-old-space-size=600" };
  const result = recre(["slots", "--plain", "--with", file(code)], { input: "10\n", env });
  expect(result.status).toBe(status);
  expect(result.stderr + result.stdout).toMatch(
    status ? /table_gain.*ne se termine pas/ : /Gain : 7 €/,
  );
});

test("slow: --plain also uses the pupil's asking and printing, and ends cleanly with the input", () => {
  const code =
    `function saisir_mise(pot) { let m; do m = Number(prompt("Combien ?")); while (!(m >= 10)); return m; }
    function afficher_bandit(c, g) { console.log("<<" + c + ">>", g, "\\x1b[2J"); }
    function table_gain(c, m) { return 7; }`;
  const run = (input) => recre(["slots", "--plain", "--with", file(code)], { input });
  const { stdout, stderr } = run("x\n20\nn\nZoé\n");
  expect(stdout).toMatch(/Combien \? x\nCombien \? 20\n<<...>> 7 \?\[2J\nVotre pot : 487 €/);
  expect(stderr).toMatch(
    /● table_gain +votre code\n● saisir_mise +votre code\n· demander_continuer +Récré/,
  );
  expect(run("").status).toBe(0);
  const bomb = recre(["bomb", "3", "--plain", "--with", file(allSolutions("bomb"))], {
    input: "9\n0\n",
  });
  expect(bomb.stdout).toMatch(
    /n°\d{8}\n0 ▄+ (rouge|vert|jaune|bleu|blanc)[^]*Perdu, la bombe a explosé/,
  );
});

test.each([
  [() => "missing.ts", "introuvable"],
  [() => file('{ "cells": [', "a.ipynb"), "abîmé"],
  [() => file(allSolutions("hanoi")), "aucune des fonctions"],
])("a file that cannot serve is refused with its cause: %#", (path, message) => {
  expect(recre(["slots", "--with", path()])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});

test("the full screen names the pupil's functions that need --plain", async () => {
  const game = play(["slots", "--with", file(allSolutions("slots"))]);
  await game.see(/Ajoutez --plain pour utiliser aussi : \w+, /);
});
