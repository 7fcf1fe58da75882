import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { honestClass } from "../marking/likeness/honest.ts";
import { folderWith, grade } from "../support/grading.ts";
import { launch } from "../support/pages.ts";
import { ROOT } from "../support/processes.ts";

const textsOf = (page, selector: string): Promise<string[]> =>
  page.$$eval(selector, (all) => all.map((each) => each.innerText));
const textOf = async (page, selector: string) => (await textsOf(page, selector))[0];

test("the reports need nothing else, show a pupil's text as text, and fit a printed page", async () => {
  const code =
    'function fil_parmi_trois(c) { console.log("<img src=x onerror=alert(1)>"); return c[0] === ROUGE ? 2 : 1; }';
  const files = {
    "<b>Zoé.ts": code,
    "Léo.ipynb": readFileSync(`${ROOT}notebooks/fr/desamorceur.ipynb`),
  };
  const { out } = grade("bomb", folderWith(files));
  const browser = await launch("chromium");
  try {
    // The width of A4, less the margins.
    const page = await browser.newPage();
    await page.setViewport({ width: 688, height: 900 });
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.emulateMediaType("print");
    const overflow = () => page.evaluate("document.documentElement.scrollWidth - innerWidth");
    await page.goto(pathToFileURL(`${out}/index.html`).href);
    expect(await overflow()).toBeLessThanOrEqual(0);
    await Promise.all([page.waitForNavigation(), page.click('a::-p-text("<b>Zoé")')]);
    expect(await textOf(page, "h1")).toContain("<b>Zoé");
    expect(await overflow()).toBeLessThanOrEqual(0);
    expect(await textOf(page, "body")).toContain("<img src=x onerror=alert(1)>");
    const widths = await page.$$eval("img", (images) => images.map((image) => image.naturalWidth));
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
  const browser = await launch("chromium");
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 390, height: 400 });
    const overflow = () => page.evaluate("document.documentElement.scrollWidth - innerWidth");
    const column = (index: number) => textsOf(page, `.class-grid tbody tr > :nth-child(${index})`);
    const presses = async (name: string, key: "Enter" | "Space") => {
      await page.$$eval(
        ".class-grid button",
        (all, name) => all.find((each) => each.textContent.includes(name)).focus(),
        name,
      );
      await page.keyboard.press(key);
    };
    await page.goto(pathToFileURL(`${out}/index.html`).href);
    expect(await textOf(page, "h2")).toBe("To look at");
    expect((await textsOf(page, ".class-grid tr")).find((row) => row.includes("Zoé"))).toMatch(
      /−1.5\s+<i>Vu<\/i>/,
    );
    await (await page.$$("::-p-text(Compare side by side)")).at(-1)!.click();
    expect((await textsOf(page, ".sides figcaption")).slice(-2)).toEqual([
      "Émile",
      "Zoé",
    ]);
    expect(await overflow()).toBe(0);

    for (const sign of [1, -1]) {
      await presses("Mark", "Enter");
      const marks = await column(2);
      expect(marks.pop()).toBe("–");
      expect(marks).toEqual(marks.toSorted((a, b) => sign * (Number(a) - Number(b))));
    }
    await presses("Teacher's points", "Space");
    expect((await column(1))[0]).toBe("Zoé");
    await presses("Pupil", "Enter");
    expect((await column(1)).slice(0, 2)).toEqual(["Abel", "Émile"]);

    await page.$eval(".class-frame", (frame) => frame.scrollTo(200, 60));
    const [frame, corner] = await Promise.all(
      [".class-frame", ".class-grid th"].map(async (each) => (await page.$(each))!.boundingBox()),
    );
    expect([corner!.x, corner!.y]).toEqual([frame!.x, frame!.y]);

    await page.goto(pathToFileURL(`${out}/pupils/zoe.html`).href);
    expect(await overflow()).toBe(0);
    expect(await textOf(page, ".write-up h3 em")).toBe("travail");
    expect(await textOf(page, ".write-up")).toContain("<script>alert(1)</script>");
    expect(await page.$$(".write-up :is(a, img), script")).toEqual([]);
  } finally {
    await browser.close();
  }
});
