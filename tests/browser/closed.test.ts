// A teacher's project, from the Prepare tab to a pupil's hand-in.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  AFFORDABLE,
  EARLY_TOTAL,
  HINT,
  SECRETS,
  secretsIn,
  SHOP,
  TOTAL,
} from "../support/closed.ts";
import { folderWith, grade } from "../support/grading.ts";
import { builtPage, launch } from "../support/pages.ts";
import { exercise, pupilAt } from "../support/pupil.ts";

const folder = folderWith({
  "shop.ts": SHOP,
  "mistyped.ts": SHOP.replace("ts hidden", "ts hiden"),
  "shared.ts": SHOP.replace("@module", "@module\n * @open")
    .replace('"Total: " + total(prices)', `"Total: " + ${SECRETS.helper}(total(prices))`),
});
let browser: Awaited<ReturnType<typeof launch>>;
beforeAll(async () => void (browser = await launch("chromium")));
afterAll(() => browser.close());

async function downloaded(name: string, ask: () => Promise<void>): Promise<string> {
  const path = `${browser.downloads}/${name}`;
  await ask();
  await expect.poll(() => existsSync(path), { timeout: 60_000 }).toBe(true);
  const text = readFileSync(path, "utf8");
  rmSync(path);
  return text;
}

test(
  "Prepare downloads no secret until it says so, and its page checks, explains and hints",
  async () => {
    const teacher = pupilAt(await browser.newPage()), { page } = teacher;
    await page.setViewport({ width: 1150, height: 900 });
    await page.goto(builtPage("--teacher", "--lang", "fr"));
    await teacher.presses("Préparer");
    const gives = async (name: string) =>
      (await page.waitForSelector("input#own"))!.uploadFile(`${folder}/${name}`);
    const isStopped = async () => await page.$(".prepare .primary:disabled") !== null;
    const pupilsPage = (name: string) =>
      downloaded(name, () => teacher.presses("Télécharger la page"));

    await gives("mistyped.ts");
    await teacher.sees("« ts hiden » ne cache rien");
    expect(await isStopped()).toBe(true);
    await gives("shared.ts");
    await teacher.sees("0 erreur");
    await teacher.sees("est ouvert (@open)");
    await page.click("input[value=exam]");
    await teacher.sees("sert à une solution");
    expect(await isStopped()).toBe(true);

    await gives("shop.ts");
    await expect.poll(isStopped, { timeout: 60_000 }).toBe(false);
    expect(secretsIn(await pupilsPage("shop-controle.html"), { ...SECRETS, HINT })).toEqual([]);
    await page.click("input[value=lesson]");
    await teacher.sees("est fermé");
    const closed = await pupilsPage("shop.html");
    const subject = await downloaded(
      "shop-sujet.html",
      () => teacher.presses("Télécharger le sujet"),
    );
    expect(secretsIn(closed + subject)).toEqual([]);
    await page.select(".prepare select", "solution");
    await teacher.sees("les élèves peuvent lire vos solutions");
    expect(secretsIn(await pupilsPage("shop.html"))).toContain("hiddenCase");
    await page.click("input[value=basics]");
    await gives("shop.ts");
    await teacher.sees("est fermé");

    writeFileSync(`${folder}/page.html`, closed);
    const pupil = pupilAt(await browser.newPage());
    await pupil.page.setViewport({ width: 1150, height: 900 });
    const address = pathToFileURL(`${folder}/page.html`).href;
    await pupil.page.goto(address);
    await pupil.signsIn("Sample Ada");
    await pupil.page.goto(`${address}#lesson/shop`);
    const [total, affordable] = [exercise("total"), exercise("isAffordable")];
    await pupil.writes(affordable, AFFORDABLE);
    await pupil.presses("Vérifier", affordable);
    await pupil.sees("il faut d'abord écrire ou corriger total", affordable);
    await pupil.writes(total, EARLY_TOTAL);
    await pupil.presses("Vérifier", total);
    await pupil.sees("Ligne 5", total);
    await pupil.presses("Coup de pouce", total);
    await pupil.sees(HINT, total);
    await pupil.writes(total, TOTAL);
    await pupil.presses("Essayer", affordable);
    await pupil.page.locator(`${affordable} .trying input`).fill("receipt([4, 5])");
    await pupil.page.keyboard.press("Enter");
    await pupil.sees("Total: 9", affordable);
    for (const each of [total, affordable]) {
      await pupil.presses("Vérifier", each);
      await pupil.sees("les exemples de l'énoncé passent. La correction essaiera", each);
    }
    await pupil.readsAll();
    await pupil.sees("Tous les exemples passent");
    expect(await pupil.textOf()).not.toContain("Bravo");

    const name = "Sample Ada - shop.ipynb",
      handedIn = await pupil.handsIn(`${browser.downloads}/${name}`);
    const { pupils, stdout } = grade(
      `${folder}/shop.ts`,
      folderWith({ [name]: handedIn }),
    );
    expect(pupils["Sample Ada"]).toMatchObject({
      mark: 20,
      madeFrom: [],
      of: { total: { help: { hints: 1 } } },
    });
    expect(stdout).not.toContain("version");
  },
  240_000,
);

test("Prepare takes a project's folder, as the first screen does", async () => {
  const teacher = pupilAt(await browser.newPage()), { page } = teacher;
  await page.goto(builtPage("--teacher", "--lang", "fr"));
  await teacher.presses("Préparer");
  await page.waitForSelector("input#own");
  const project = folderWith({ "shop/shop.ts": SHOP.replace("ts hidden", "ts hiden") });
  const session = await page.createCDPSession();
  await expect.poll(async () => {
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      const data = { items: [], files: [`${project}/shop`], dragOperationsMask: 1 };
      await session.send("Input.dispatchDragEvent", { type, x: 99, y: 99, data });
    }
    return page.evaluate("document.body.innerText");
  }, { interval: 2000 }).toMatch(/shop\.ts:\d+ .*hiden/);
});
