import { readFileSync } from "node:fs";
import type { ElementHandle } from "puppeteer-core";
import { expect, test } from "vitest";
import { openLab } from "../support/lab.ts";
import { deno, sleep } from "../support/processes.ts";

interface Image {
  readonly naturalWidth: number;
}

const SOLVER = `function deplacer_tour(n: number, d: number, a: number, i: number) {
  return n ? [...deplacer_tour(n - 1, d, i, a), { from: d, to: a }, ...deplacer_tour(n - 1, i, a, d)] : []; }`;

test(
  "in JupyterLab: an exercise wrong and then right, the animation, and the terminal",
  async () => {
    const lab = await openLab("tours_de_hanoi.ipynb");
    const solution = (add: string) =>
      `function creer_tours(n: number): number[][] { const t = []; for (let i = 1; i <= n; i++) t.${add}(i); return [t, [], []]; }`;
    try {
      await lab.run('verifier("creer_tours")');
      await lab.sees("La leçon n'est pas encore chargée");
      await lab.run("import {");
      await lab.run("function creer_tours", solution("push"));
      await lab.run('verifier("creer_tours")');
      const output = (await (await lab.reach('verifier("creer_tours")')).$(".jp-OutputArea"))!;
      await lab.sees("La tour est à l'envers", output);
      expect(await output.evaluate((area) => area.innerText)).toMatch(
        /creer_tours\(2\)\s+Attendu\s+\[\[2, 1\], \[\], \[\]\]\s+Obtenu\s+\[\[1, 2\]/,
      );
      await expect.poll(() =>
        output.$$eval("img", (images: Image[]) => images.map((image) => image.naturalWidth > 100))
      ).toEqual([true, true]);

      await lab.run("function creer_tours", solution("unshift"));
      await lab.run('verifier("creer_tours")');
      await lab.sees("Bravo", output);
      expect(
        await lab.page.$eval(".jp-RenderedMarkdown img", (image: Image) => image.naturalWidth),
      ).toBeGreaterThan(100);

      // A pupil who has lost the tab types the command again.
      deno(["task", "-q", "notebooks", "--prepare", "--lang", "fr", "--dir", `${lab.folder}/..`]);
      await lab.run("function deplacer_tour", SOLVER);
      await lab.run("animer(4)");
      const animation =
        (await (await lab.reach("animer(4)")).waitForSelector(".jp-OutputArea object"))!;
      const frames = new Set();
      await expect.poll(
        async () => frames.add(await animation.screenshot({ encoding: "base64" })).size,
        { timeout: 20_000 },
      ).toBeGreaterThan(4);

      // Run All goes past an unfinished cell and an endless loop.
      await lab.run(
        "function anneau_du_dessus",
        "function anneau_du_dessus(tour: number[]) { if (",
      );
      await lab.run("animer(4)", "const sans_fin = []; while (true) sans_fin.push(1);");
      await lab.picks("Run", "Run All Cells");
      await lab.sees("elle remplit la mémoire", await lab.reach("sans_fin"));
      const progress = await lab.reach("progression()");
      await lab.sees("a affiché une erreur : anneau_du_dessus", progress);
      await lab.sees("Bravo", await lab.reach('verifier("deplacer_tour")'));

      await lab.picks("File", "New", "Terminal");
      await lab.page.locator(".xterm-screen").click();
      await expect.poll(async () => {
        await lab.page.keyboard.type("deno task play --version >> version.txt\n");
        await sleep(1500);
        return readFileSync(`${lab.folder}/version.txt`, "utf8");
      }, { timeout: 30_000 }).toMatch(/^\d+\.\d+/);
    } finally {
      await lab.close();
    }
  },
  400_000,
);

test.each(["tslab", "deno"] as const)(
  "in JupyterLab on %s: printing keeps its order, and an endless printing loop is stopped",
  async (kernel) => {
    const lab = await openLab("tours_de_hanoi.ipynb", kernel);
    const outputsOf = (cell: ElementHandle) =>
      cell.$$eval(".jp-OutputArea-output", (all) => all.map((each) => each.textContent));
    const lines = (word: string) =>
      Array.from({ length: 1000 }, (_, i) => `${word} ${i}\n`).join("");
    try {
      await lab.run("import {");
      const ordered = await lab.run(
        "function creer_tours",
        `for (let i = 0; i < 1000; i++) console.log("avant", i); verifier("creer_tours");
        for (let i = 0; i < 1000; i++) console.log("après", i); throw new Error("fi" + "nal");`,
      );
      await lab.sees("final", ordered);
      expect(await outputsOf(ordered)).toEqual([
        lines("avant"),
        expect.stringContaining("creer_tours"),
        lines("après"),
        expect.stringContaining("final"),
      ]);

      const endless = await lab.run('"avant"', "let j = 0; while (j < 10) console.log(j)");
      await lab.sees("affiche trop de choses", endless);
      await lab.edit('verifier("creer_tours")', 'console.log("la " + "suite")');
      await lab.sees("boucle sans fin", await lab.reach("let j = 0"));

      await lab.picks("Run", "Run All Cells");
      const again = await lab.reach("let j = 0");
      await lab.page.waitForFunction((cell) => cell.textContent.includes("[*]"), {}, again);
      await lab.sees("boucle sans fin", again);
      expect((await outputsOf(again))[0]).toBe("0\n".repeat(2500));
      await lab.sees("la suite", await lab.run('"suite"'));
    } finally {
      await lab.close();
    }
  },
  400_000,
);
