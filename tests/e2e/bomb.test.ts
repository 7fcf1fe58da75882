import { expect, test } from "vitest";
import { MANUAL } from "../../games/bomb/manual.ts";
import { bomb } from "../../mod.ts";
import { headless } from "../support/headless.ts";
import { play, recre } from "../support/processes.ts";

const NAMES = { rouge: "red", vert: "green", jaune: "yellow", bleu: "blue", blanc: "white" };

/** Reads the bomb off the screen as a player does, left of the manual. */
function rightWire(text) {
  const left = text.split("\n").map((line) => line.slice(0, 40)).join("\n");
  const colours = left.match(/rouge|vert|jaune|bleu|blanc/g).map((name) => NAMES[name]);
  return bomb.wireToCut(bomb.createBomb(colours), left.match(/n°(\w{8})/)[1]);
}

test("from the picker: defuse by mouse, then explode by key and see why", async () => {
  const game = play(["--seed", "3"], { bare: true });
  await game.click("Désamorceur de bombes");
  await game.click("Nouvelle partie");
  await game.click("4 fils");
  await game.see("Manuel · 4 fils");
  const rows = game.lines.flatMap((line, y) =>
    /rouge|vert|jaune|bleu|blanc/.test(line.slice(0, 40)) ? [y] : []
  );
  const right = rightWire(game.text);
  game.clickAt(18, rows[right]);
  await game.see("Sauvé !!!");
  await game.click("Rejouer");
  await game.see("Quel fil");
  game.type('à&é"'[(right + 1) % 4]);
  await game.see(`Perdu, la bombe a explosé. Il fallait couper le fil d'indice ${right}.`);
  await game.see(/celui-ci/);
  await game.see(/│ ✓ S/);
});

test("a timed run for two hides the manual and keeps the best streak", async () => {
  const game = play(["bomb", "--timed", "--two-players", "--alphanumeric"]);
  for (const streak of [0, 1, 2]) {
    await game.see(new RegExp(`Série ${streak}[^]*bomb --manual`));
    expect(game.text).not.toContain("Sinon");
    game.type(`${(rightWire(game.text) + (streak === 2 ? 1 : 0)) % 3}`, streak < 2 ? "enter" : "");
  }
  await game.see(/Record 2 +★ Nouveau record/);
  game.type("r");
  await game.see(/Meilleures séries[^]*1 \d\d\/\d\d\/\d{4} +2/);
});

test("time runs out, but not during a pause, which covers the wires", () => {
  const session = headless("bomb", {
    wires: 3,
    timed: true,
    alphanumeric: false,
    twoPlayers: false,
  });
  expect(session.wait(44_000).text).toContain("00:01");
  expect(session.keys("m").wait(9000).text).not.toMatch(/^.{0,8}[012] /m);
  expect(session.keys("escape").wait(999).app.run.state.outcome).toBeUndefined();
  expect(session.wait(1).wait(400).text).toContain("Temps écoulé");
});

test("--plain is the brief's program, and a wrong answer costs nothing", () => {
  const run = (input) => recre(["bomb", "4", "--plain", "--seed", "7"], { bare: true, input });
  const empty = run("");
  expect(empty).toMatchObject({ status: 0, stderr: "" });
  expect(empty.stdout).toMatch(/^n°\d{8}\n(\d ▄+ \w+\n){4}Indice du fil à couper : \n$/);
  const right = rightWire(empty.stdout);
  const { stdout } = run(
    `\ufeffabc\r\n\r\n4\r\n-1\r\n1.0\r\n1e0\r\n${"0".repeat(9000)}\r\n${right}\r\n`,
  );
  expect(stdout.match(/Indice du fil/g)).toHaveLength(8);
  expect(stdout).toMatch(/entier[^]*rien écrit[^]*maximum est 3[^]*minimum est 0[^]*Sauvé !!!\n$/);
  expect(run(`${(right + 1) % 4}`).stdout).toContain(
    `Perdu, la bombe a explosé\nIl fallait couper le fil ${right}.`,
  );
});

test("--plain on a terminal has colours, and ends on Ctrl+D", async () => {
  const game = play(["bomb", "3", "--plain", "--alphanumeric"], { bare: true });
  await game.see("Indice du fil à couper :");
  expect(game.output).toContain("\x1b[38;5;");
  game.type("9\r");
  await game.see("maximum est 2");
  game.type("\x04");
  expect(await game.exit).toBe(0);
});

test("--manual prints every rule, and a wrong number of wires is refused", () => {
  const printed = recre(["bomb", "--manual"], { bare: true }).stdout.replace(/\s+/g, " ");
  for (const rule of Object.values(MANUAL).flat()) expect(printed).toContain(rule.text.fr);
  expect(recre(["bomb", "7"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("de 3 à 6"),
  });
});
