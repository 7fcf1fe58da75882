// Painted games, by the real commands and in a real terminal.
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { allSolutions } from "../support/checking.ts";
import { COUNTER, gameFile, sprites } from "../support/painted.ts";
import { deno, play, scratchFolder } from "../support/processes.ts";
import { moduleTextOf } from "../../classroom/commands/handout/module.ts";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { solutionOf } from "../../classroom/project/source/model.ts";
import { readCode } from "../../classroom/work/work.ts";

const task = (...args) => deno(["task", "--quiet", ...args]);

function noughtsAndCrosses() {
  const folder = `${scratchFolder()}/morpion`;
  expect(task("project", "new", folder, "--game").status).toBe(0);
  return folder;
}

async function started(args, options?) {
  const game = play(args, options);
  await game.click("Nouvelle partie");
  return game;
}

test("clicks, keys and ticks play it, and it opens again where it was left", async () => {
  const data = scratchFolder(), path = gameFile(COUNTER), game = await started([path], { data });
  await game.see("P0 T0 [rien]");
  game.clickAt(10, 6);
  await game.see(/P1 T[1-9]\d* \[10,10\]/);
  game.type("left");
  await game.see("[gauche]");
  const [chance] = game.text.match(/H\d+/);
  game.type("\x03");
  await game.exit;
  expect(game.isRestored).toBe(true);
  const again = play([path], { data });
  await again.click("Reprendre la partie");
  await again.see(new RegExp(`P1 T\\d+ \\[gauche\\] ${chance}`));
});

test.each([["x", /Ligne 8, dans touche/], ["b", /Ligne 9.*Une boucle/]])(
  "slow: code that fails on %s is shown at its line, and the terminal is given back",
  async (key, line) => {
    const game = await started([gameFile(COUNTER)]);
    await game.see("P0");
    game.type(key);
    await game.see(line);
    game.type("\x03");
    await game.exit;
    expect(game.isRestored).toBe(true);
  },
);

test("slow: a game can write no file, and puts no control code on the terminal", async () => {
  const target = `${scratchFolder()}/written`, data = scratchFolder();
  const code = `import { texte } from "@recre/paint";
let sort = "écrit";
try { Deno.writeTextFileSync(${JSON.stringify(target)}, ""); } catch { sort = "refusé"; }
export const jeu = { debut: () => 0, dessiner: () => texte(0, 0, sort + "\\x1b]0;titre\\x07") };`;
  const game = await started([gameFile(code)], { data });
  await game.see("refusé");
  expect(existsSync(target)).toBe(false);
  expect(game.output).not.toContain("\x1b]0;titre");
});

test("slow: a teacher's game is won by clicking, and closed, runs on the pupil's code alone", async () => {
  const project = noughtsAndCrosses(), game = await started([project]);
  await game.see("Au tour de");
  for (const [x, y] of [[26, 4], [26, 11], [40, 4], [40, 11], [54, 4]]) game.clickAt(x, y);
  await game.see("X a gagné");

  const work = gameFile(
    'function dessiner_grille() { return texte(30, 2, "MA GRILLE"); }',
    "morpion.ts",
  );
  const partial = await started([project, "--with", work]);
  await partial.see(/MA GRILLE/);
  await partial.see(/dessiner_marque/);

  const page = `${scratchFolder()}/jeu.html`, share = ["--author", "Ana Exemple", "--out", page];
  const refused = task("share", project, ...share);
  expect([refused.status, existsSync(page)]).toEqual([1, false]);
  expect(refused.stderr).toContain("contiendrait ses solutions");
  expect(task("share", project, "--with", work, ...share).stdout)
    .toMatch(/dessiner_marque, case_cliquee, jouer, gagnant/);
  expect(statSync(page).size).toBeLessThan(300_000);

  const module = `${scratchFolder()}/jeu.ts`;
  task("share", project, "--with", work, "--out", module);
  expect(readFileSync(module, "utf8")).toContain("MA GRILLE");
  expect(readFileSync(module, "utf8")).not.toMatch(/Math\.floor\(\(x - 19\)|Le premier qui/);
});

test("slow: share replaces a game's page, and no other file", () => {
  const page = `${scratchFolder()}/jeu.html`;
  const share = () => task("share", gameFile(COUNTER), "--author", "Ana", "--out", page).status;
  expect([share(), share()]).toEqual([0, 0]);
  writeFileSync(page, "<p>À moi</p>");
  expect([share(), readFileSync(page, "utf8")]).toEqual([1, "<p>À moi</p>"]);
  expect(readdirSync(page.replace(/jeu.html$/, ""))).toEqual(["jeu.html"]);
});

test("slow: the Workshop's games are marked by the command, on the teacher's criteria", () => {
  const [file, out] = [gameFile(COUNTER, "Ana Exemple [Mon jeu].ts"), scratchFolder()];
  const mark = () => task("grade", "atelier", file, "--out", out).stdout;
  expect(mark()).toMatch(/Ana Exemple +≥\s0 \/ 20/);
  const sheet = `${out}/teacher.csv`;
  writeFileSync(sheet, readFileSync(sheet, "utf8").replace(/(?<=Ana Exemple;;;);;;/, ";7;4;5"));
  expect(mark()).toMatch(/Ana Exemple +16 \/ 20/);
  expect(readFileSync(`${out}/pupils/ana-exemple.html`, "utf8")).toMatch(
    />7 \(Jouabilité\).*5 \(Code\) = 16/,
  );

  const fromLesson = `// recre: hanoi-2 0123456789ab\n${sprites()}`;
  const late = [gameFile(fromLesson, "Ana Exemple [Flotte].ts"), "--out", out, "--same"];
  expect(task("grade", "atelier", ...late).stdout).toContain("Jeu parti de la leçon hanoi-2");
  const page = readFileSync(`${out}/pupils/ana-exemple.html`, "utf8").replaceAll("<wbr/>", "");
  expect([page.includes("[Mon jeu]"), page.includes("[Flotte]")]).toEqual([true, true]);
});

test("slow: the teacher is asked about a Workshop game that came later, and left its statement", () => {
  const solved = allSolutions("bomb-2"), out = scratchFolder();
  const mark = (code, name) => task("grade", "bomb-2", gameFile(code, name), "--out", out).stdout;
  mark(solved, "Ana Exemple.ts");
  expect(mark(solved.replace(/"Sauvé.*?"|"Saved.*?"/, '"GG"'), "Ana Exemple [Ma bombe].ts"))
    .toMatch(/jeu de l'Atelier.*dessiner_verdict/);
});

test("slow: a second part's handout takes the first part's module, the game's page and its code", () => {
  const cwd = scratchFolder();
  const inFolder = (...args) => deno(args, { cwd });
  const own = (...args) => inFolder("task", "--quiet", ...args).stdout;
  task("handout", "triple-town-2", "--out", cwd, "--lang", "fr");
  expect(own("share", "triple_town_2.ipynb", "--out", "vide.ts")).toMatch(/dessiner_element/);
  rmSync(`${cwd}/vide.ts`);

  const solved = (id, without = "") => {
    const project = shippedProject(id);
    const code = project.exercises.filter(({ name }) => name !== without)
      .map((exercise) => solutionOf(project, exercise, "fr")).join("\n");
    return moduleTextOf(readCode(project, code), "fr");
  };
  writeFileSync(`${cwd}/triple_town.ts`, solved("triple-town", "crystalSymbol"));
  writeFileSync(`${cwd}/triple_town_2.ts`, solved("triple-town-2"));
  expect(own("share", "triple_town_2.ts", "--out", "mon_jeu.ts")).not.toMatch(/dessiner_element/);
  const { status, stdout } = inFolder("test", "--doc");
  expect(stdout).toMatch(/mon_jeu\.ts#.* ok[^]*jouer_tour \.\.\. ok/);
  expect(stdout).not.toContain("triple_town.ts");
  expect(status).toBe(0);

  rmSync(`${cwd}/mon_jeu.ts`);
  own("share", "triple_town_2.ts", "--author", "Ana Exemple");
  expect(own("rendre", "Ana", "Exemple")).not.toContain("page web");
  rmSync(`${cwd}/triple_town_2.ts`);
  expect(own("inspect")).toContain("page web");
});
