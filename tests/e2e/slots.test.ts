import { expect, test } from "vitest";
import { readScores } from "../../tui/storage/scores.ts";
import { folderWith } from "../support/grading.ts";
import { headless } from "../support/headless.ts";
import { play, recre, scratchFolder } from "../support/processes.ts";

test("slow: bets by keys, typing and mouse, then a name in the top 10 that --plain shares", async () => {
  const data = scratchFolder();
  const game = play(["slots", "--seed", "3"], { data });
  await game.click("Nouvelle partie");
  await game.see("Gain moyen : 259 %");
  game.type("up");
  await game.see("Mise 20 €");
  await game.click("×2 ");
  await game.see("Mise 40 €");
  game.type("1e2", "enter");
  await game.see("nombre entier");
  game.type("600", "enter");
  await game.see("le maximum est 500");
  game.type("&àà");
  await game.see("Mise 100_");
  game.clickAt(45, 6);
  await game.see(/Pot 400 €.*Tours 1/);
  await game.see(/▸\S/);
  const score = game.text.match(/Score (-?\d+)/)[1];
  await game.click("Encaisser");
  await game.see("Votre nom");
  game.type("enter");
  await game.see("de 1 à 14");
  game.type("Zoé\x07 李", "enter");
  await game.see(new RegExp(`1 Zoé 李 +${score}`));
  expect(recre(["slots", "--plain"], { data }).stdout).toMatch(
    new RegExp(` 1\\. Zoé 李 +${score}\n`),
  );
  expect(recre(["slots", "--plain", "--table", "casino"], { data }).stdout).toMatch(
    /rend 94 %(?![^]*Zoé)/,
  );
});

test.each(["vingt", "20t", "abc", "-20", "2a0", "12,5", "1e2"])(
  "typing %s as a bet gets a reason and costs nothing",
  (typed) => {
    const session = headless("slots", { table: "classic" }).keys(...typed, "enter");
    expect(session.app.run.moves).toEqual([]);
    expect(session.text).toMatch(/(Écrivez un nombre entier|le minimum est 10).*\n.*\n.*Mise/);
    expect(session.keys("up").text).toContain("Misez, puis");
  },
);

test("--plain names an option whose value it does not know", () => {
  const data = folderWith({ "options/slots-table.json": '{"format":1,"value":"CASINO"}' });
  expect(recre(["slots", "--plain"], { data }).stderr).toContain(
    "options/slots-table.json est illisible",
  );
});

test("the reels stop one by one, and the end waits for the last", () => {
  const session = headless("slots", { table: "casino" });
  const reel = (index) =>
    session.canvas.pixels.filter((_, at) => at % 80 === 11 + 12 * index && at > 800 && at < 1800)
      .join();
  while (session.keys("t", "enter").app.run.state.pot > 0) session.wait(2000);
  const pictures = [650, 350, 250].map((time) => (session.wait(time), [0, 1, 2].map(reel)));
  expect(pictures[0][0]).toBe(pictures[2][0]);
  expect(pictures[0][1]).not.toBe(pictures[1][1]);
  expect(pictures[1][1]).toBe(pictures[2][1]);
  expect(pictures[1][2]).not.toBe(pictures[2][2]);
  expect(session.text).not.toContain("Partie terminée");
  expect(session.wait(100).text).toContain("Il vous reste moins de 10 €");
});

test("--plain gives the same game with either line end, and wrong answers cost nothing", () => {
  const run = (...lines) =>
    recre(["slots", "--plain", "--seed", "5"], { bare: true, input: lines.join("") });
  const clean = run("50\n", "o\n", "20\n", "n\n", "Éloïse\n");
  expect(clean.stdout).toMatch(/BANDIT MANCHOT[^]*Gain[^]*continuer[^]*Votre nom[^]* 1\. Éloïse/);
  expect(run("50\r\no\r\n20\r\nn\r\nÉloïse").stdout).toBe(clean.stdout);
  const clumsy = run(
    "\n9\n501\n1e2\n12,5\nx\n50\nbof\n O \n20\nNON\n\n\x1b[2Jx\n",
    "a".repeat(15),
    "\nE\u0301loi\u0308se\n",
  );
  expect(clumsy.stdout.split("\n").slice(-3)).toEqual(clean.stdout.split("\n").slice(-3));
  expect(clumsy.stdout).toContain("code de contrôle");
  expect(clumsy.stdout).not.toContain("\x1b");
  for (const input of ["", "50\n", "50\nn\n"]) {
    expect(run(input)).toMatchObject({ status: 0, stderr: "" });
  }
});

test("a score outlasts a window that closes before the name, and is stored once", () => {
  const scoresAfter = ({ store }) =>
    readScores(store, "slots").records.map(({ name, points }) => ({ name, points }));
  const cashed = headless("slots", { table: "classic" }).keys("enter").wait(2000).keys("e");
  const points = cashed.app.run.state.pot - 500;
  expect(cashed.text).toContain("Votre nom");
  expect(scoresAfter(cashed)).toEqual([{ points }]);
  expect(scoresAfter(cashed.keys(..."Zoé", "enter"))).toEqual([{ name: "Zoé", points }]);

  const broke = headless("slots", { table: "casino" });
  while (broke.keys("t", "enter").app.run.state.pot > 0) broke.wait(2000);
  expect(scoresAfter(broke)).toEqual([{ points: -500 }]);
  expect(broke.text).not.toMatch(/ 1 \S+ +-500/);
  expect(broke.wait(2000).text).toMatch(/ 1 \S+ +-500/);
  expect(scoresAfter(broke.keys("escape"))).toEqual([{ points: -500 }]);
});
