// The games in the pupils' page.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BROWSERS, builtPage, launch } from "../support/pages.ts";
import { exercise, pupilAt } from "../support/pupil.ts";
import { deno, PLAY, scratchFolder } from "../support/processes.ts";

const PATIENCE = { timeout: 40_000 };
let url;
beforeAll(() => void (url = builtPage("--lang", "en")), 120_000);

const phone = (width, height) => (page) =>
  page.setViewport({ width, height, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

/** In the page: keeps each character of the game's last frame by row, with its place and size. */
function notePaintedText() {
  const pen = CanvasRenderingContext2D.prototype, { drawImage, fillText } = pen;
  globalThis.painted = new Map();
  pen.drawImage = function (...args) {
    if (this.canvas.closest(".game-stage")) painted.clear();
    drawImage.apply(this, args);
  };
  pen.fillText = function (glyph, x, y, ...rest) {
    const scale = this.canvas.clientWidth / this.canvas.width, row = painted.get(y) ?? [];
    const size = scale * Number(this.font.match(/([\d.]+)px/)[1]);
    painted.set(y, [...row, { glyph, x: scale * x, y: scale * y - size / 3, size }]);
    fillText.call(this, glyph, x, y, ...rest);
  };
}

/** In the page: where a label is painted. */
function placeOnCanvas(label) {
  const box = document.querySelector(".game-stage canvas").getBoundingClientRect();
  for (const row of painted.values()) {
    const at = row.map(({ glyph }) => glyph).join("").indexOf(label.replaceAll(" ", ""));
    if (at >= 0) return { x: box.x + row[at].x, y: box.y + row[at].y };
  }
}

describe.each(BROWSERS)("in %s", { timeout: 180_000 }, (name) => {
  let browser;
  beforeAll(async () => void (browser = await launch(name)), 120_000);
  afterAll(() => browser.close());

  /** With a storage of its own, which goes with the test. */
  async function visitAfresh(address, prepare?) {
    const context = await browser.createBrowserContext();
    onTestFinished(() => context.close());
    return visit(address, prepare, context);
  }

  async function visit(address, prepare?, context = browser) {
    const page = await context.newPage();
    await page.setViewport({ width: 1920, height: 1000 });
    await page.evaluateOnNewDocument(notePaintedText);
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
    async function tap(label) {
      await sleep(550); // Any sooner in the same place, it would be a double tap.
      await (await page.waitForSelector(`.game-pad ::-p-text(${label})`, PATIENCE)).tap();
    }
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
    await tap("Main menu");
    await tap("Load");
    await see("Kept in this browser");
  });

  test("a double click starts a bomb, and cuts no wire", async () => {
    const { page, see, press } = await visitAfresh("#play/bomb");
    await see("New game");
    await press("Enter");
    await see("4 wires");
    const { x, y } = await page.evaluate(placeOnCanvas, "4 wires");
    // A busy machine cannot be made to click twice in half a second.
    await page.evaluate(`void Object.defineProperty(Event.prototype, "timeStamp", { value: 1 })`);
    await page.mouse.click(x, y, { count: 2 });
    await see("Which wire");
    // Keys are handled in order, so the help comes after both clicks.
    await press("?");
    await see("One wire defuses");
    await press("Enter");
    await see("Which wire");
    await page.mouse.click(x, y);
    await see(/Play again/);
  });

  test.runIf(name === "chromium").each([
    ["bomb", "New game", /Timed run/],
    ["slots", "New game", /Spins 0/],
    ["slots", "Quit", /New game/],
  ])("in %s, a double tap on the button %j is one tap", async (id, label, next) => {
    const { page, see } = await visitAfresh(`#play/${id}`, phone(390, 844));
    await page.evaluate(`void Object.defineProperty(Event.prototype, "timeStamp", { value: 1 })`);
    const button = await page.waitForSelector(`.game-pad ::-p-text(${label})`, PATIENCE);
    // Where the buttons land depends on the fonts, so each in turn is put under the finger.
    const tap = (each) =>
      each.evaluate((element) =>
        element.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }))
      );
    const labels = () => page.$eval(".game-pad", ({ textContent }) => textContent);
    await tap(button);
    await see(next);
    const before = await labels();
    for (const each of await page.$$(".game-pad button")) {
      await tap(each);
      await see(next);
      expect(await labels()).toBe(before);
    }
  });

  test.runIf(name === "chromium")(
    "a tap beside the game and one on it are a double tap",
    async () => {
      const { page, see } = await visitAfresh("#play/slots", phone(390, 844));
      await see("New game");
      await page.evaluate(() => {
        Object.defineProperty(Event.prototype, "timeStamp", { value: 1 });
        for (const selector of [".cabinet-bar", ".game-pad button"]) {
          const click = new MouseEvent("click", { bubbles: true, detail: 1 });
          document.querySelector(selector).dispatchEvent(click);
        }
      });
      await page.tap(".game-pad ::-p-text(Options)");
      await see("Preview");
    },
  );

  test.runIf(name === "chromium")(
    "a swipe or a pinch plays nothing, and a tap plays once",
    async () => {
      const { page, see, press } = await visitAfresh("#play/slots", phone(390, 700));
      await see("New game");
      await press("Enter");
      await see("Spins 0");
      const { x, y } = await page.evaluate(placeOnCanvas, "Enter");
      const client = await page.createCDPSession();
      async function touch(...steps: number[][][]) {
        for (const [index, fingers] of steps.entries()) {
          const touchPoints = fingers.map(([dx, dy], id) => ({ x: x + dx, y: y + dy, id }));
          const type = index === 0 ? "touchStart" : "touchMove";
          await client.send("Input.dispatchTouchEvent", { type, touchPoints });
        }
        await client.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      }
      await touch([[0, 0]], [[30, 0]], [[80, 0]]);
      await touch([[0, 0], [150, 0]], [[10, 0], [120, 0]], [[30, 0], [90, 0]]);
      await touch([[0, 0], [0, -100]]);
      // Right across the screen, which the browser would take for Back.
      await touch(...Array.from({ length: 25 }, (_, step) => [[40 - x + 13 * step, -100]]));
      await press("ArrowUp");
      await see(/Spins 0[^]*Bet 20/);
      await page.evaluate(() => document.querySelector("canvas").scrollIntoView());
      const spin = await page.evaluate(placeOnCanvas, "Enter");
      await page.touchscreen.tap(spin.x, spin.y);
      await see("Spins 1");
    },
  );

  test.runIf(name === "chromium").each([
    ["play/triple-town", 320, 568],
    ["play/bomb", 360, 640],
    ["play/hanoi", 390, 844],
    ["play/slots", 844, 390],
    ["lesson/bomb", 1100, 700],
    ["lesson/slots", 1366, 768],
    ["lesson/triple-town", 1700, 950],
  ])(
    "%s at %i×%i has no text under 12 px, and room for the game",
    async (address, width, height) => {
      const { page, see } = await visitAfresh(`#${address}`, phone(width, height));
      await see(/New game|Menu/);
      const { sizes, stage, isCut } = await page.evaluate(() => {
        const cabinet = document.querySelector(".cabinet");
        const around = [...cabinet.querySelectorAll("*")].filter((each) => each.offsetWidth > 1)
          .map((each) => parseFloat(getComputedStyle(each).fontSize));
        return {
          sizes: [...around, ...[...painted.values()].flat().map(({ size }) => size)],
          stage: cabinet.querySelector("canvas").getBoundingClientRect().toJSON(),
          isCut: cabinet.scrollWidth > cabinet.clientWidth,
        };
      });
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
      expect(isCut).toBe(false);
      expect(stage.height).toBeGreaterThan(0.44 * height);
      if (address.startsWith("play")) {
        expect(stage.width * stage.height).toBeGreaterThan(0.7 * width * height);
      }
    },
  );
});
