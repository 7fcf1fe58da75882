import { expect, test } from "vitest";
import { hanoi } from "../../mod.ts";
import { ownStorage, play, sleep } from "../support/processes.ts";

const SOLUTION = hanoi.moveTower(5, 0, 2, 1);
const digits = (moves) => moves.map(({ from, to }) => `${from + 1}${to + 1}`).join("");

test("the brief's whole path by mouse, with no flag and no prompt", async () => {
  const storage = ownStorage();
  let game = play(["hanoi"], { bare: true, storage });
  // Corners of each tower's share, far from its rod.
  const tower = (peg) => game.clickAt([0, 28, 79][peg], [2, 20, 11][peg]);
  await game.see(/Nouvelle partie[^]*Charger une partie[^]*Options[^]*Quitter/);
  await game.click("Options");
  await game.click("Couleur des tours");
  await game.see("marbre");
  await game.click("Retour");
  await game.click("Nouvelle partie");
  await game.see(/Facile +5[^]*Normal +8[^]*Difficile +10[^]*Expert +12/);
  await game.click("Facile");
  await game.see("Coups 0");
  tower(1);
  await game.see(/Vous ne pouvez pas faire ça.*\n.*La tour 2 est vide/);
  await game.click("OK");
  [0, 2, 0, 2].forEach(tower);
  await game.see("On ne peut pas poser l'anneau 2 sur l'anneau 1");
  await game.click("OK");
  await game.click("Menu");
  await game.see(
    /Revenir à la partie[^]*Sauvegarder la partie[^]*Charger la partie[^]*Options[^]*Menu principal[^]*Quitter/,
  );
  await game.click("Sauvegarder la partie");
  await game.see("Partie sauvegardée");
  await game.click("Revenir à la partie");
  [0, 1].forEach(tower);
  await game.see("Coups 2");
  await game.click("Menu");
  await game.click("Quitter");
  await game.click("Oui");
  expect(await game.exit).toBe(0);
  expect(game.isRestored).toBe(true);

  game = play(["hanoi"], { bare: true, storage });
  await game.click("Charger une partie");
  await game.see(/\d\d\/\d\d\/\d{4} \d\d:\d\d +00:\d\d +Facile · 2 coups.*\n.*Facile · 1 coup/);
  await game.click("1 coup ", 2);
  await game.see("Coups 1");
  SOLUTION.slice(1).flatMap(({ from, to }) => [from, to]).forEach(tower);
  await game.see(/gagné[^]*Temps : 00:\d\d +Coups : 31[^]*Nouveau record/);
  await game.click("même difficulté");
  await game.see("Coups 0");
  await game.click("Menu");
  await game.click("Options");
  await game.see("marbre");
  await game.click("Retour");
  await game.click("Menu principal");
  await game.click("Non");
  await game.click("Charger une partie");
  await game.click("Supprimer");
  await game.click("Oui");
  await game.gone("2 coups");
  await game.click("Retour");
  await game.gone("Progression");
  await game.click("Quitter");
  expect(await game.exit).toBe(0);
  expect(game.output).not.toMatch(/Deno requests/);
});

test("the brief's whole path by keyboard, in English", async () => {
  const game = play(["hanoi", "--lang", "en"]);
  await game.see("New game");
  game.type("?");
  await game.see("Carry every disc");
  game.type("enter", "enter", "enter", "2");
  await game.see("You can't do that");
  game.type("enter", "left", "enter", "left", "enter", "&é");
  await game.see("Moves 2");
  game.type("escape");
  await game.see("Back to the game");
  game.type("up", "up", "enter");
  await game.see("Do you want to save");
  game.type("enter", "down", "down", "enter");
  await game.see(/\d{4}-\d\d-\d\d.*Easy · 2 moves/);
  game.type("enter", digits(SOLUTION.slice(2)).replaceAll("3", '"'));
  await game.see(/you won[^]*Moves: 31/);
  game.type("down", "enter");
  await game.see("best 31/31");
  game.type("4");
  await game.see("Minimum 4095");
  game.type("m", "up", "enter", "n");
  expect(await game.exit).toBe(0);
});

test("a disc can be dragged", async () => {
  const game = play(["hanoi", "--difficulty", "easy"]);
  await game.see("Coups 0");
  game.mouse(0, 12, 10);
  game.mouse(32, 50, 6);
  await game.until(() => game.lines[6][50] === "1");
  game.mouse(0, 66, 6, "m");
  await game.until(() => game.lines[18][66] === "1" && game.text.includes("Coups 1"));
});

test("510 keys in one burst all count", async () => {
  const game = play(["hanoi", "--difficulty", "normal"]);
  await game.see("Coups 0");
  game.type(digits(hanoi.moveTower(8, 0, 2, 1)));
  await game.see(/gagné[^]*Coups : 255/);
  expect(game.text).toContain("Partie parfaite");
});

test("slow: a killed game is offered again, and an idle menu writes nothing", async () => {
  const options = { bare: true, storage: ownStorage() };
  const killed = play(["hanoi", "--difficulty", "hard", "--pegs", "4"], options);
  await killed.see("Minimum 49");
  killed.type("14");
  await killed.see("Coups 1");
  killed.type("1");
  await killed.see("Où poser");
  killed.kill("SIGKILL");
  const game = play(["hanoi"], options);
  await game.see("Reprendre la partie");
  const written = game.output.length;
  await sleep(1200);
  expect(game.output.length).toBe(written);
  game.type("enter");
  await game.see(/Coups 1 +Minimum 49/);
});
