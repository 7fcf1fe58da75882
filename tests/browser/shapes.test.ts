// Lists, trees and grids in the pupils' page of a closed project.
import { expect, test } from "vitest";
import { sharedBrowser } from "../support/browser.ts";
import { folderWith } from "../support/grading.ts";
import { builtPage } from "../support/pages.ts";
import { exercise, pupilAt } from "../support/pupil.ts";
import { STRUCTURES, WRONG } from "../support/structures.ts";

const browser = sharedBrowser("chromium");

test("a check and a trace show their pictures", async () => {
  const address = builtPage(
    folderWith({ "structures.ts": STRUCTURES }) + "/structures.ts",
    "--lang",
    "fr",
  );
  const page = await browser.newPage(), pupil = pupilAt(page);
  const loaded = (selector: string) =>
    page.$$eval(`${selector} img`, (all) => all.filter((each) => each.naturalWidth > 0).length);
  await page.setViewport({ width: 1150, height: 900 });
  await pupil.starts(address, "structures");
  for (const [name, code] of Object.entries(WRONG)) {
    const within = exercise(name);
    await pupil.writes(within, code);
    await pupil.presses("Vérifier", within);
    await expect.poll(() => loaded(`${within} .failing-call`), { timeout: 30_000 }).toBe(3);
    await pupil.presses("Voir pas à pas", `${within} .verdict`);
    await expect.poll(() => loaded("dialog.trace"), { timeout: 30_000 }).toBe(1);
    await page.keyboard.press("Escape");
  }
}, 180_000);
