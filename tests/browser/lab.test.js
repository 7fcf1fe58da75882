import { expect, test } from "vitest";
import { openLab } from "../support/lab.js";

test("one exercise in JupyterLab, wrong and then right", async () => {
  const lab = await openLab("tours_de_hanoi.ipynb");
  const solution = (add) =>
    `function creer_tours(n: number): number[][] { const t = []; for (let i = 1; i <= n; i++) t.${add}(i); return [t, [], []]; }`;
  try {
    await lab.run("import {");
    await lab.run("function creer_tours", solution("push"));
    await lab.run('verifier("creer_tours")');
    const output = (await lab.reach('verifier("creer_tours")')).locator(".jp-OutputArea");
    await output.getByText("La tour est à l'envers").waitFor();
    expect(await output.innerText()).toMatch(
      /creer_tours\(2\)\s+Attendu\s+\[\[2, 1\], \[\], \[\]\]\s+Obtenu\s+\[\[1, 2\]/,
    );
    await expect.poll(() =>
      output.locator("img").evaluateAll((images) => images.map((image) => image.naturalWidth > 100))
    ).toEqual([true, true]);

    await lab.run("function creer_tours", solution("unshift"));
    await lab.run('verifier("creer_tours")');
    await output.getByText("Bravo").waitFor();
    expect(
      await lab.page.locator(".jp-RenderedMarkdown img").first().evaluate((image) =>
        image.naturalWidth
      ),
    ).toBeGreaterThan(100);
  } finally {
    await lab.close();
  }
}, 400_000);
