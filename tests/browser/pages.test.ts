import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { openBrowser } from "../support/browser.ts";
import { honestClass } from "../marking/likeness/honest.ts";
import { folderWith, grade } from "../support/grading.ts";
import { ROOT } from "../support/processes.ts";

test("the reports need nothing else, show a pupil's text as text, and fit a printed page", async () => {
  const code =
    'function fil_parmi_trois(c) { console.log("<img src=x onerror=alert(1)>"); return c[0] === ROUGE ? 2 : 1; }';
  const files = {
    "<b>Zoé.ts": code,
    "Léo.ipynb": readFileSync(`${ROOT}notebooks/fr/desamorceur.ipynb`),
  };
  const { out } = grade("bomb", folderWith(files));
  const browser = await openBrowser();
  try {
    // The width of A4, less the margins.
    const page = await browser.newPage({ viewport: { width: 688, height: 900 } });
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.emulateMedia({ media: "print" });
    const overflow = () => page.evaluate("document.documentElement.scrollWidth - innerWidth");
    await page.goto(pathToFileURL(`${out}/index.html`).href);
    expect(await overflow()).toBeLessThanOrEqual(0);
    await page.getByRole("link", { name: "<b>Zoé" }).first().click();
    await page.getByRole("heading", { name: "<b>Zoé" }).waitFor();
    await page.waitForLoadState();
    expect(await overflow()).toBeLessThanOrEqual(0);
    expect(await page.locator("body").innerText()).toContain("<img src=x onerror=alert(1)>");
    const widths = await page.locator("img").evaluateAll((images) =>
      images.map((image) => image.naturalWidth)
    );
    expect(Math.min(...widths)).toBe(224);
    expect(requests.filter((url) => !url.startsWith("data:"))).toHaveLength(2);
  } finally {
    await browser.close();
  }
});

test("the class page sorts from the keyboard and keeps its headers, and both pages fit a phone", async () => {
  const chloe = readFileSync(`${ROOT}samples/slots/class/Exemple Chloé/bandit_manchot.ts`);
  const writeUp =
    `# Mon *travail*\n\n<script>alert(1)</script> ![loin](https://example.invalid/a.png)
    \n| a | b |\n|-|-|\n| ${"long".repeat(60)} | [lien](javascript:alert(1)) |`;
  const work = folderWith({
    ...honestClass(5, 1),
    "Zoé/jeu.ts": chloe,
    "Zoé/README.md": writeUp,
    "Émile.ts": chloe,
    "Abel.ipynb": "{",
  });
  const sheet = "Pupil,Teacher's points,Comment\nZoé,-1.5,<i>Vu</i>\n";
  const { out } = grade("slots", work, ["--lang", "en"], folderWith({ "teacher.csv": sheet }));
  const browser = await openBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 400 } });
    const overflow = () => page.evaluate("document.documentElement.scrollWidth - innerWidth");
    const column = (index: number) =>
      page.locator(`.class-grid tbody tr > :nth-child(${index})`).allInnerTexts();
    await page.goto(pathToFileURL(`${out}/index.html`).href);
    expect(await page.locator("h2").first().innerText()).toBe("To look at");
    expect(await page.getByRole("row", { name: "Zoé" }).innerText()).toMatch(/−1.5\s+<i>Vu<\/i>/);
    await page.getByText("Compare side by side").last().click();
    expect(await page.locator(".sides").last().locator("figcaption").allInnerTexts()).toEqual([
      "Émile",
      "Zoé",
    ]);
    expect(await overflow()).toBe(0);

    for (const sign of [1, -1]) {
      await page.getByRole("button", { name: "Mark" }).press("Enter");
      const marks = await column(2);
      expect(marks.pop()).toBe("–");
      expect(marks).toEqual(marks.toSorted((a, b) => sign * (Number(a) - Number(b))));
    }
    await page.getByRole("button", { name: "Teacher's points" }).press("Space");
    expect((await column(1))[0]).toBe("Zoé");
    await page.getByRole("button", { name: "Pupil" }).press("Enter");
    expect((await column(1)).slice(0, 2)).toEqual(["Abel", "Émile"]);

    await page.locator(".class-frame").evaluate((frame) => frame.scrollTo(200, 60));
    const [frame, corner] = await Promise.all(
      [".class-frame", ".class-grid th"].map((each) => page.locator(each).first().boundingBox()),
    );
    expect([corner!.x, corner!.y]).toEqual([frame!.x, frame!.y]);

    await page.goto(pathToFileURL(`${out}/pupils/zoe.html`).href);
    expect(await overflow()).toBe(0);
    expect(await page.locator(".write-up h3 em").innerText()).toBe("travail");
    expect(await page.locator(".write-up").innerText()).toContain("<script>alert(1)</script>");
    expect(await page.locator(".write-up :is(a, img), script").count()).toBe(0);
  } finally {
    await browser.close();
  }
});
