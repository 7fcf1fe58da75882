import { createServer } from "node:http";
import type { Browser, Page } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { BROWSERS, builtPage, launch } from "../support/pages.ts";
import { exercise, newTab, pupilAt } from "../support/pupil.ts";

const SOLVER = `/** Déplace toute la pile. */
function deplacer_tour(n: number, d: number, a: number, i: number) {
  return n ? [...deplacer_tour(n - 1, d, i, a), { from: d, to: a }, ...deplacer_tour(n - 1, i, a, d)] : []; }`;

describe.each(BROWSERS)("in %s", (name) => {
  let browser: Browser, page: Page, cell: string;
  let pupil: ReturnType<typeof pupilAt>;
  beforeAll(async () => {
    const address = builtPage("--lang", "fr");
    pupil = pupilAt(page = await newTab(browser = await launch(name)));
    await pupil.starts(address, "hanoi");
    await pupil.readsAll();
    cell = await page.$eval(".cell:has(.code-editor):not(:has(.exercise))", ({ id }) => `#${id}`);
  });
  afterAll(() => browser.close());

  const seen = (part: string) =>
    expect.poll(() => pupil.textOf(`${cell} ${part}`), { timeout: 30_000 });
  async function run(code: string): Promise<void> {
    await pupil.writes(cell, code);
    await pupil.runs();
  }

  test("the compiler knows the other cells, even beside a broken one, and speaks French", async () => {
    await pupil.writes(exercise("creer_tours"), "function creer_tours(n: number) { if (");
    await pupil.writes(exercise("deplacer_tour"), SOLVER);
    await pupil.writes(cell, "const coup = creer_tours(2);\nanimer(3);\nprint(coup);");
    await seen(".complaints").toMatch(
      /^Ligne 3\s+print vient de Python[^\n]*$/,
    );
    await pupil.writes(cell, "const c = 1;\nif (c = 2) [c]");
    await seen(".complaints").toMatch(/^Ligne 2(?![^]*let)[^]*===/);
    await page.keyboard.type(".pus");
    await seen(".cm-completionInfo").toMatch(/comme append en Python\.$/);
    await pupil.writes(cell, "1 + ");
    await page.keyboard.type("deplacer_t");
    await seen(".cm-completionInfo").toContain("Déplace toute la pile.");
    await expect.poll(async () => {
      // Enter would make a new line, if it came while the list is being brought up to date.
      await page.$$eval(
        `${cell} .cm-tooltip-autocomplete [aria-selected=true]`,
        ([option]) => option?.dispatchEvent(new MouseEvent("mousedown", { bubbles: true })),
      );
      return pupil.textOf(`${cell} .cm-content`);
    }, { timeout: 30_000 }).toContain("deplacer_tour");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    expect(await page.evaluate("document.activeElement.tagName")).toBe("BUTTON");
  });

  test(
    "a cell runs on the others, with the lesson's tools, and an error has its line",
    async () => {
      await pupil.writes(exercise("deplacer_tour"), SOLVER);
      await run('console.log("<b>", 1);\nanimer(3);\nverifier("deplacer_tour");\n[][0].x;');
      await seen(".output").toMatch(
        /<b> 1[^]*en 7 coups[^]*ligne 4[^]*sort-il du tableau[^]*Bravo/,
      );
      expect(await page.$eval(`${cell} img`, (image) => atob(image.src.split(",")[1])))
        .toContain("<animate");
    },
  );

  test("an error has the same French words in the editor, in a run and in a check", async () => {
    const errors = [
      ["const c = 1;\nc = 2;", "Une constante ne peut pas changer de valeur."],
      ["let c = 1;\ninconnu = c;", "Le nom inconnu est inconnu ici."],
      ["const t = [1];\nt.append(2);", "append vient de Python."],
      ['const s = "abc";\ns[0] = "x";', "Cette valeur ne peut pas être modifiée."],
      ["const t = 3;\nfor (const x of t) x;", "n'est ni un tableau ni un texte."],
      ["let c = 1;\nc = c × 2;", "au clavier, on écrit * à la place."],
    ];
    const tower = exercise("creer_tours");
    for (const [code, sentence] of errors) {
      await run(code);
      await seen(".output").toMatch(/ligne 2/);
      await seen(".output").toContain(sentence);
      await seen(".complaints").toContain(sentence);
      await pupil.writes(tower, `function creer_tours(n) { ${code}\n}`);
      await pupil.runs();
      await expect.poll(
        () =>
          page.$eval(tower, (all) => {
            const copy = all.cloneNode(true);
            copy.querySelector(".code-editor").remove();
            return copy.textContent.replaceAll("`", "");
          }),
        { timeout: 30_000 },
      ).toContain(sentence);
    }
    await run("const t = [1], age = 3;\nt.push[2];\nif (age => 13) t;");
    await seen(".complaints").toMatch(/Ligne 2.*crochets[^]*Ligne 3.*s'écrit >=/s);
  }, 180_000);

  test("a dialogue keeps its luck between answers, and the next run has other luck", async () => {
    const lucks = [];
    for (const answer of ["Zoé", "Léo"]) {
      await run("const x = Math.random(); console.log(prompt(`${x} ?`), x);");
      await seen("form").toContain("?");
      const [luck] = (await pupil.textOf(`${cell} form`)).split(" ");
      await page.type(`${cell} form input`, `${answer}\n`);
      await seen(".output").toContain(`${luck} ? ${answer}\n${answer} ${luck}`);
      lucks.push(luck);
    }
    expect(lucks[0]).not.toBe(lucks[1]);
  });

  test(
    "an endless loop, a flood and a frame that dies cost only their own run",
    async () => {
      await run("let n = 0;\nwhile (true) try { n++; } catch {}");
      await seen(".output").toMatch(/trop long.*ligne 2/);
      await run("while (true) console.log(1);");
      await seen(".output").toMatch(/^\W*Trop d'affichages[^]*1\n1\n/);
      await run("for (let i = 0; i < 50; i++) console.log(i);\nnull.x;");
      await seen(".output").toMatch(/^\W*Erreur à la ligne 2[^]*48\n49/);
      await run("// limite : 60 s\nwhile (true) [...Array(1000)];");
      await seen(".output").toContain("Exécution…");
      await page.$$eval("iframe", (frames) => frames.forEach((frame) => frame.remove()));
      await seen(".output").toContain("ne répond plus");
      await run("6 * 7");
      await seen(".output").toBe("42");
    },
  );

  test("code reaches neither the page, its storage nor the network", async () => {
    const requests = [];
    const server = createServer((request, response) => {
      requests.push(request.url);
      response.end();
    });
    await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
    const url = `http://127.0.0.1:${server.address().port}/`;
    try {
      await run(`import("${url}a.js").catch(() => {});
        console.log(localStorage.length, ["fetch", "XMLHttpRequest", "WebSocket", "importScripts",
          "Worker", "indexedDB", "caches", "document", "parent", "postMessage"].filter((name) => name in globalThis))`);
      await seen(".output").toBe("0 []");
      // The frame alone must be enough, since a live game's worker keeps these globals.
      const tries = `const refused = (action) => Promise.try(action).then(() => false, () => true);
        onmessage = async ({ ports: [port] }) => port.postMessage([origin, ...await Promise.all([
          () => fetch("${url}b", { mode: "no-cors" }), () => import("${url}c.js"),
          () => importScripts("${url}d.js"), () => indexedDB.open("a"),
        ].map(refused))]);`;
      const reply = await page.$eval("iframe", (frame, code) =>
        new Promise((resolve) => {
          const control = new MessageChannel(), line = new MessageChannel();
          line.port1.onmessage = ({ data }) => resolve(data);
          frame.contentWindow.postMessage(code, "*", [control.port2, line.port2]);
        }), tries);
      expect(reply).toEqual(["null", true, true, true, true]);
      await fetch(`${url}ours`);
      expect(requests).toEqual(["/ours"]);
    } finally {
      server.close();
      server.closeAllConnections();
    }
  });
});
