// The games in the pupils' page.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { BROWSERS, builtPage, launch } from "../support/pages.ts";
import { exercise, pupilAt } from "../support/pupil.ts";
import { deno, PLAY, scratchFolder } from "../support/processes.ts";

const PATIENCE = { timeout: 40_000 };
let url;
beforeAll(() => void (url = builtPage("--lang", "en")), 120_000);

describe.each(BROWSERS)("in %s", { timeout: 180_000 }, (name) => {
  let browser;
  beforeAll(async () => void (browser = await launch(name)), 120_000);
  afterAll(() => browser.close());

  async function visit(address, prepare?) {
    const page = await browser.newPage();
    await page.setViewport({ width: 1400, height: 900 });
    await prepare?.(page);
    await page.goto(url + address);
    const textOf = (selector) =>
      page.$$eval(selector, (all) => all.map(({ textContent }) => textContent).join("|"));
    const see = (text, selector = ".game-text p") =>
      expect.poll(() => textOf(selector), PATIENCE).toMatch(text);
    async function press(...keys) {
      await page.focus(".game-keys");
      for (const key of keys) await page.keyboard.press(key);
    }
    return { page, see, press };
  }

  test(
    "saves from two tabs go to the terminal, and the terminal's come back",
    async () => {
      const tabs = [await visit("#play/hanoi"), await visit("#play/hanoi")];
      for (const [index, { page, see, press }] of tabs.entries()) {
        await page.bringToFront();
        await see("New game");
        await press("Enter", "Enter");
        await see("Moves 0");
        await press("&", String(index + 2)); // 1, on AZERTY.
        await see(`Tower ${index + 2} (1)`);
      }
      const { page, see, press } = tabs[1];
      await press("Tab");
      expect(await page.$(".game-keys:focus")).toBe(null);

      const exported = `${browser.downloads}/recre-saves.json`;
      await page.click(".cabinet-bar button");
      await expect.poll(() => existsSync(exported) && readFileSync(exported, "utf8"), PATIENCE)
        .toMatch(/\]\}\n$/);
      const env = { RECRE_DATA: scratchFolder() }, file = `${scratchFolder()}/back.json`;
      const terminal = (...args) => deno([...PLAY, ...args, "--lang", "en"], { env });
      expect(terminal("import", exported).stderr).toContain("imported: 2.");
      terminal("import", "tests/frozen/format-1/export.json");
      writeFileSync(file, terminal("export").stdout);
      await (await page.$(".cabinet-bar input")).uploadFile(file);
      await see(/^Saves and scores imported: 6\. Already here: 2\.$/, ".game-note");
    },
  );

  test("the game follows the pupil's code from the same position, and survives it", async () => {
    const { page, see, press } = await visit("#lesson/hanoi");
    await pupilAt(page).presses("Give my name");
    await pupilAt(page).signsIn("Sample");
    const write = (body) =>
      pupilAt(page).writes(exercise("canMove"), `function canMove(pegs, from, to) { ${body} }`);
    await see("Moves 0");
    await press("1", "2");
    await see("Tower 2 (1)");

    await write("return true;");
    await see("Your code 1/10");
    await press("1", "2");
    await see("Tower 2 (1, 2)");
    await see(/canMove\(.*0, 1\)→ true/, ".theirs");

    await write("while (true) {}");
    await see(/canMove stopped the game.*does not end/, ".live-fault");
    await write("return pegs[to].length === 0;");
    await see("no longer allows your last move", ".game-note");
    await see("Tower 2 (1)");
    await write("return !!indexedDB.open('x');");
    await see(/throws an error.*\(SecurityError/, ".live-fault");
    await write("\nreturn pegs[7].length > 0;");
    await see(/throws an error \(line 2\)\. The code looks for a place/, ".live-fault");
    await write("return 1 < 2;");
    await see("Tower 2 (1, 2)");
  });

  test.runIf(name === "chromium")("a phone that refuses storage plays by touch alone", async () => {
    const { page, see } = await visit("#play/slots", async (page) => {
      await page.setViewport({ width: 390, height: 800, hasTouch: true, isMobile: true });
      await page.evaluateOnNewDocument(
        `Object.defineProperty(window, "localStorage", { get() { throw new Error("refused"); } })`,
      );
    });
    const tap = async (label) =>
      (await page.waitForSelector(`.game-pad ::-p-text(${label})`, PATIENCE)).tap();
    async function type(text) {
      await page.tap(".game-keys");
      await page.keyboard.sendCharacter(text);
    }
    await tap("New game");
    await type("25");
    await see("Bet 25");
    await tap("Cash out");
    await type("Zoé");
    await tap("Save");
    await see(/1 Zoé/);
    await see("refuses to keep", ".game-note");
  });
});
