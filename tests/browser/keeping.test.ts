// Whose work it is, and that it is not lost, in the pupils' page.
import { copyFileSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { beforeAll, describe, expect, test } from "vitest";
import { folderWith, grade } from "../support/grading.ts";
import { sharedBrowser } from "../support/browser.ts";
import { BROWSERS, builtPage } from "../support/pages.ts";
import { exercise, pupilAt } from "../support/pupil.ts";

const DOUBLE = exercise("doubler");
const double = (mark: number) => `function doubler(x: number) { return x + ${mark}; }`;
const fileOf = (name: string, text: string) => `${folderWith({ [name]: text })}/${name}`;

let address: string;
beforeAll(() => void (address = builtPage("basics", "hanoi", "--lang", "fr")));

describe.each(BROWSERS)("in %s", (name) => {
  const inChromium = test.runIf(name === "chromium");
  const browser = sharedBrowser(name);

  /** At a browser that holds nothing, or only a frozen sample. */
  async function arrive(sample?: string) {
    const page = await browser.newPage(), pupil = pupilAt(page);
    await page.setViewport({ width: 1300, height: 800 });
    await page.goto(address);
    await pupil.findsStored(sample);
    return pupil;
  }

  async function begin(who: string, code: string) {
    const pupil = await arrive();
    await pupil.signsIn(who);
    await pupil.presses("Commencer De Python");
    await pupil.writes(DOUBLE, code);
    return pupil;
  }

  test("a lesson is read and run with no name, and typed in only with one", async () => {
    const pupil = await arrive(), { page } = pupil;
    await page.evaluate("asked = 0; void (navigator.storage.persist = async () => ++asked)");
    await pupil.presses("Commencer De Python");
    await pupil.reaches(DOUBLE);
    await pupil.presses("Exécuter");
    await page.waitForSelector(".output");
    for (const label of ["Coup de pouce", "+ Code", "Rendre"]) {
      await pupil.presses(label);
      await pupil.presses("Plus tard", "dialog");
    }
    await page.focus(`${DOUBLE} [role=textbox]`);
    await page.waitForSelector(`${DOUBLE} .cm-content:focus`);
    await page.keyboard.type("§");
    await pupil.presses("Plus tard", "dialog");
    expect(await pupil.textOf(".own, .verdict")).toBe("");
    expect(await pupil.textOf(DOUBLE)).not.toContain("§");
    expect(await page.evaluate("asked")).toBe(0);

    await page.click(`${DOUBLE} .cm-line`);
    await pupil.signsIn("Ada Exemple");
    await page.waitForSelector(`${DOUBLE} .cm-content:focus`);
    await page.keyboard.type("// 4321");
    for (const key of ["5", "Backspace"]) await page.keyboard.press(key);
    await pupil.readsAll();
    expect(await pupil.textOf(".replaced")).toBe("");
    expect(await page.evaluate("asked")).toBe(1);
    await page.reload();
    await pupil.sees("// 4321", DOUBLE);
  });

  inChromium("a file waits for its owner's name, and the next pupil does not get it", async () => {
    const pupil = await arrive(), path = fileOf("a.ts", double(71));
    await pupil.opens(path);
    await pupil.presses("Plus tard", "dialog");
    await pupil.signsIn("Bob Exemple");
    await pupil.presses("Changer d'élève");
    await pupil.opens(path);
    await pupil.page.waitForSelector("dialog");
    await pupil.signsIn("Ada Exemple");
    await pupil.sees("x + 71");
    await pupil.presses("Accueil");
    for (const who of [undefined, "Bob Exemple"]) {
      if (who) await pupil.presses(who);
      else await pupil.presses("Changer d'élève");
      await pupil.presses("Commencer De Python");
      await pupil.sees("throw", DOUBLE);
      await pupil.presses("Accueil");
    }
  });

  test("nameless work from an earlier release goes only to who claims it", async () => {
    const pupil = await arrive("before-codes.json");
    await pupil.signsIn("Bob Exemple");
    await pupil.presses("Commencer De Python");
    await pupil.sees("throw", DOUBLE);
    await pupil.presses("Le voir");
    await pupil.sees("x + 1002", "dialog");
    expect(await pupil.obstacles()).toEqual([]);
    await pupil.presses("Non", "dialog");
    await expect.poll(pupil.textOf).not.toContain("sans nom");

    await pupil.presses("Accueil");
    await pupil.presses("Changer d'élève");
    await pupil.presses("Sample pupil");
    await pupil.presses("Continuer De Python");
    await pupil.sees("x + 1003", DOUBLE);
    // That release recorded a copy as soon as a download began.
    await pupil.sees("Téléchargement lancé", ".status");
    await pupil.presses("Le voir");
    await pupil.presses("Oui", "dialog");
    await pupil.presses("Remplacer", "dialog");
    await pupil.sees("x + 1002", DOUBLE);
    await pupil.readsAll();
    for (const kept of ["x + 1001", "x + 1003"]) {
      await pupil.presses("Revenir à cette version", ".replaced p:last-of-type");
      await pupil.sees(kept, DOUBLE);
    }
    await pupil.presses("Accueil");
    await pupil.presses("Changer d'élève");
    await pupil.sees("a été repris par Sample pupil");
    expect(await pupil.textOf()).not.toContain("Le voir");
  });

  inChromium("games played with no name go to who says so, and to nobody else", async () => {
    const pupil = await arrive("before-codes.json");
    const menu = () => pupil.page.$eval(".game-text", ({ textContent }) => textContent);
    for (const [who, answer] of [["Bob Exemple", "Non"], ["Ada Exemple", "Oui"]]) {
      await pupil.signsIn(who);
      await pupil.presses("Jouer Tours");
      await pupil.sees("sauvegardes : 1");
      await expect.poll(menu).toContain("Nouvelle partie");
      expect(await menu()).not.toContain("Reprendre");
      await pupil.presses(answer, ".game-note");
      await expect.poll(pupil.textOf).not.toContain("Est-ce vous");
      if (answer === "Oui") break;
      await pupil.presses("Accueil");
      await pupil.presses("Changer d'élève");
    }
    await pupil.page.reload();
    await expect.poll(() => menu().catch(String)).toContain("Reprendre");
  });

  inChromium("the next pupil in a tab gets neither the game nor what code stored", async () => {
    const pupil = await arrive(), { page } = pupil;
    const game = () => page.$eval(".game-text", ({ textContent }) => textContent).catch(String);
    async function counts(who: string) {
      await pupil.signsIn(who);
      await pupil.presses("Tours de Hano");
      await pupil.readsAll();
      await pupil.presses("+ Code");
      await pupil.writes(
        ".own",
        'console.log("vu", localStorage.getItem("a"));\nlocalStorage.setItem("a", "1");',
      );
      await pupil.presses("Exécuter", ".own");
      await pupil.sees("vu null", ".output");
      await expect.poll(game).toContain("Coups 0");
    }
    await counts("Ada Exemple");
    await page.type(".game-keys", "12");
    await expect.poll(game).toContain("Coups 1");
    await pupil.presses("Accueil");
    await pupil.presses("Changer d'élève");
    await counts("Bob Exemple");
  });

  test("an answer that was reset, pasted over or deleted comes back after a reload", async () => {
    const pupil = await begin("Ada Exemple", double(11)), { page } = pupil;
    await pupil.writes(DOUBLE, double(22));
    await pupil.presses("Repartir de l'énoncé", DOUBLE);
    await pupil.presses("+ Code");
    await pupil.writes(".own", "let a;");
    await pupil.presses("Supprimer", ".own");
    await pupil.writes(exercise("somme"), "function somme() { return 33; }");
    await page.reload();
    await pupil.readsAll();
    await pupil.presses("Retrouver ma réponse", DOUBLE);
    await pupil.sees("x + 22", DOUBLE);

    await page.$$eval(".replaced details", (all) => all.forEach((each) => each.open = true));
    expect(await pupil.textOf(".replaced pre")).toBe(`let a;\n${double(11)}`);
    expect(await pupil.obstacles()).toEqual([]);
    await pupil.presses("Remettre", ".replaced details:last-of-type");
    await pupil.sees("x + 11", DOUBLE);
    await page.$$eval(".replaced details", (all) => all.forEach((each) => each.open = true));
    await pupil.presses("Remettre", ".replaced details:last-of-type");
    await pupil.sees("let a;", ".own");
    expect(await pupil.textOf(".replaced pre")).toBe(double(22));
    await pupil.sees("return 33");
  });

  inChromium("with storage full, an answer is not written over until it is kept", async () => {
    const long = `${double(11)}\n// ${"bla ".repeat(200)}`;
    const pupil = await begin("Ada Exemple", long);
    await pupil.page.evaluate(`for (let size = 2 ** 23, n = 0; size >= 1;) {
      try { localStorage.setItem("other" + n++, "x".repeat(size)); } catch { size /= 2; } }`);
    await pupil.presses("Repartir de l'énoncé", DOUBLE);
    await pupil.sees("refuse d'enregistrer");
    await pupil.page.reload();
    await pupil.sees("x + 11", DOUBLE);
  });

  inChromium("erasing asks first, then leaves nothing of that pupil's lesson", async () => {
    const pupil = await begin("Ada Exemple", double(7101));
    const stored = () => pupil.page.evaluate("JSON.stringify(localStorage)");
    await pupil.writes(DOUBLE, double(7222));
    await pupil.readsAll();
    await pupil.presses("Effacer mon travail");
    await pupil.presses("Annuler", "dialog");
    expect(await stored()).toContain("x + 7101");
    await pupil.presses("Effacer mon travail");
    await pupil.presses("Effacer définitivement", "dialog");
    await pupil.sees("Bonjour");
    expect(await stored()).not.toContain("doubler");
  });

  inChromium("a copy is claimed once its file has been seen", async () => {
    const pupil = await begin("Ada Exemple", double(5));
    const path = `${browser.downloads}/Ada Exemple - de_python_a_typescript.ipynb`;
    await pupil.handsIn(path);
    await pupil.sees("Téléchargement lancé", ".status");
    expect(await pupil.textOf(".status, .toast")).not.toMatch(/copie|est dans/);
    await pupil.presses("Accueil");
    await pupil.opens(path);
    await pupil.sees("Vous en avez une copie", ".status");
    await pupil.writes(DOUBLE, double(6));
    await pupil.sees("navigateur seulement", ".status");
  });

  inChromium("on a host that allows no form or download, the work leaves as text", async () => {
    const frame = '<iframe width=1200 height=700 sandbox="allow-scripts allow-same-origin" src=/p>';
    const server = createServer(({ url }, reply) => {
      reply.setHeader("content-type", "text/html; charset=utf-8");
      reply.end(url === "/p" ? readFileSync(new URL(address)) : `${frame}</iframe>`);
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    try {
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      const inside = Object.assign(page.frames()[1], { keyboard: page.keyboard });
      const pupil = pupilAt(inside);
      await pupil.signsIn("Ada Exemple");
      await pupil.presses("Commencer De Python");
      // Each cell has its own N.
      await pupil.writes(
        exercise("est_ado"),
        "function est_ado(a: number) { return a >= N && a < 20; }\nconst N = 13;",
      );
      await pupil.writes(
        exercise("somme"),
        "function somme(t: number[]) { return t.reduce((a, b) => a + b, N); }\nconst N = 0;",
      );
      await pupil.writes(DOUBLE, "function doubler(x: number) { return N * x; }\nconst N = 2;");
      await pupil.presses("Coup de pouce", DOUBLE);
      await pupil.presses("Rendre", ".bar");
      await pupil.presses("Pas de fichier", ".toast");
      const text = await (await inside.waitForSelector("dialog textarea"))
        .evaluate(({ value }) => value);
      expect(await pupil.textOf(".status")).not.toContain("copie");
      expect(grade("basics", fileOf("Ada Exemple.ts", text)).pupils["Ada Exemple"].of)
        .toMatchObject({
          double: { status: "passed", help: { hints: 1 } },
          isTeenager: { status: "passed" },
          sumOf: { status: "passed" },
        });
    } finally {
      server.closeAllConnections(), server.close();
    }
  });

  test("a second copy of the page has the work, or says why it has not", async () => {
    const pupil = await begin("Ada Exemple", double(9)),
      copy = address.replace("index", "index(1)");
    await pupil.page.reload();
    await pupil.sees("x + 9");
    expect(await pupil.textOf()).not.toContain("Firefox");
    copyFileSync(new URL(address), new URL(copy));
    const other = pupilAt(await browser.newPage());
    await other.starts(copy, "basics", "Ada Exemple");
    await other.sees(name === "firefox" ? "Firefox ne retrouve votre travail" : "x + 9");
    expect((await other.textOf()).includes("x + 9")).toBe(name === "chromium");
  });
});
