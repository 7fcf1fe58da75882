import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openLab } from "../support/lab.ts";
import { deno } from "../support/processes.ts";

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
      await lab.page.getByText("La leçon n'est pas encore chargée").waitFor();
      await lab.run("import {");
      await lab.run("function creer_tours", solution("push"));
      await lab.run('verifier("creer_tours")');
      const output = (await lab.reach('verifier("creer_tours")')).locator(".jp-OutputArea");
      await output.getByText("La tour est à l'envers").waitFor();
      expect(await output.innerText()).toMatch(
        /creer_tours\(2\)\s+Attendu\s+\[\[2, 1\], \[\], \[\]\]\s+Obtenu\s+\[\[1, 2\]/,
      );
      await expect.poll(() =>
        output.locator("img").evaluateAll((images: Image[]) =>
          images.map((image) => image.naturalWidth > 100)
        )
      ).toEqual([true, true]);

      await lab.run("function creer_tours", solution("unshift"));
      await lab.run('verifier("creer_tours")');
      await output.getByText("Bravo").waitFor();
      expect(
        await lab.page.locator(".jp-RenderedMarkdown img").first().evaluate((image: Image) =>
          image.naturalWidth
        ),
      ).toBeGreaterThan(100);

      // A pupil who has lost the tab types the command again.
      deno(["task", "-q", "notebooks", "--prepare", "--lang", "fr", "--dir", `${lab.folder}/..`]);
      await lab.run("function deplacer_tour", SOLVER);
      await lab.run("animer(4)");
      const animation = (await lab.reach("animer(4)")).locator(".jp-OutputArea object");
      await animation.scrollIntoViewIfNeeded();
      const clip = (await animation.boundingBox())!;
      const frames = new Set();
      await expect.poll(
        async () => frames.add((await lab.page.screenshot({ clip })).toString("base64")).size,
        { timeout: 20_000 },
      ).toBeGreaterThan(4);

      // Run All goes past an unfinished cell and an endless loop.
      await lab.run(
        "function anneau_du_dessus",
        "function anneau_du_dessus(tour: number[]) { if (",
      );
      await lab.run("animer(4)", "const sans_fin = []; while (true) sans_fin.push(1);");
      await lab.page.getByRole("menuitem", { name: "Run", exact: true }).click();
      await lab.page.locator(".lm-Menu-item", { hasText: /^Run All Cells$/ }).click();
      await (await lab.reach("sans_fin")).getByText("elle remplit la mémoire").waitFor();
      const progress = await lab.reach("progression()");
      await progress.getByText("a affiché une erreur : anneau_du_dessus").waitFor();
      await (await lab.reach('verifier("deplacer_tour")')).getByText("Bravo").waitFor();

      await lab.page.getByRole("menuitem", { name: "File" }).click();
      await lab.page.locator(".lm-Menu-item", { hasText: /^New$/ }).click();
      await lab.page.locator(".lm-Menu-item", { hasText: /^Terminal$/ }).click();
      await lab.page.locator(".xterm-screen").click();
      await expect.poll(async () => {
        await lab.page.keyboard.type("deno task play --version >> version.txt\n");
        await lab.page.waitForTimeout(1500);
        return readFileSync(`${lab.folder}/version.txt`, "utf8");
      }, { timeout: 30_000 }).toMatch(/^\d+\.\d+/);
    } finally {
      await lab.close();
    }
  },
  400_000,
);
