// A pupil at the page.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import type { Browser, Page } from "puppeteer-core";
import { ROOT, sleep } from "./processes.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Without vitest, because the pictures are taken outside it. */
async function until(isSo: () => boolean | Promise<boolean>, what: string): Promise<void> {
  for (let tries = 0; !await isSo(); tries++) {
    if (tries > 3000) throw new Error(`Never came: ${what}`);
    await sleep(20);
  }
}

export const exercise = (name: string): string => `.exercise[aria-label="${name}"]`;

/** Each has its own storage. */
export async function newTab(browser: Browser): Promise<Page> {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport({ width: 1150, height: 900 });
  return page;
}

export function pupilAt(page: Page) {
  const textOf = (selector = "body"): Promise<string> =>
    page.$$eval(selector, (all) => all.map((each) => each.innerText).join("\n"));
  async function sees(text: string, selector = "body"): Promise<void> {
    await reaches(selector);
    await until(async () => (await textOf(selector)).includes(text), text);
  }

  /** Goes to the step of the exercise that a selector names, if it is not on screen. */
  async function reaches(selector: string): Promise<void> {
    const [found, name] = selector.match(/^\.exercise\[aria-label="(.*?)"\]/) ?? [];
    if (!found || await page.$(found)) return;
    await presses(` ${name},`, ".steps");
    await page.waitForSelector(found);
  }

  /** By keyboard, so that everything that the tests do is shown to need no mouse. */
  async function presses(label: string, within = "body"): Promise<void> {
    await reaches(within);
    const focus = (all, label) => {
      const found = all.find((each) =>
        (each.getAttribute("aria-label") ?? each.textContent).includes(label)
      );
      found?.focus();
      return document.activeElement === found;
    };
    const selector = `${within} :is(button, a)`;
    await until(() => page.$$eval(selector, focus, label), label);
    await page.keyboard.press("Enter");
  }

  async function holds(held: "Control" | "Shift", key: "a" | "Enter"): Promise<void> {
    await page.keyboard.down(held);
    await page.keyboard.press(key);
    await page.keyboard.up(held);
  }

  async function writes(within: string, code: string): Promise<void> {
    await reaches(within);
    // The editor is made when its text gets the keyboard.
    const enter = (
      [box],
    ) => (box?.focus(), box === document.activeElement && box.isContentEditable);
    await until(() => page.$$eval(`${within} [role=textbox]`, enter), within);
    await holds("Control", "a");
    // Pasted, because typing would close each brace twice.
    await page.evaluate((code) => {
      const event = new Event("paste", { bubbles: true, cancelable: true });
      const clipboardData = { getData: () => code };
      document.activeElement.dispatchEvent(Object.assign(event, { clipboardData }));
    }, code);
    // A statement that is pasted with its code is not shown twice.
    await sees(code.replace(/^\/\*\*[^]*?\*\/\n/, "").split("\n")[0].trim(), within);
  }

  async function signsIn(name: string): Promise<void> {
    const field = "input[name=pupil]", first = (await page.waitForSelector(field))!;
    await (await page.$(`dialog ${field}`) ?? first).type(name);
    await page.keyboard.press("Enter");
    await sees(name, "h1, h2, .status");
  }

  return {
    page,
    textOf,
    sees,
    presses,
    reaches,
    /** Shows every step, and the end. */
    async readsAll(): Promise<void> {
      await presses("Plan", ".bar");
      await presses("Tout lire", "dialog");
      await page.waitForSelector("main.whole");
    },
    writes,
    runs: () => holds("Shift", "Enter"),
    signsIn,
    /** In French, straight to the lesson. */
    async starts(address: string, project: string, name = "Élève Exemple"): Promise<void> {
      await page.goto(`${address}#lesson/${project}`);
      await presses("Donner mon nom", ".status");
      await signsIn(name);
    },
    /** Reloads with nothing in storage, or only one of the frozen samples. */
    async findsStored(sample?: string): Promise<void> {
      const json = sample ? readFileSync(`${ROOT}tests/frozen/format-1-page/${sample}`) : "{}";
      await page.evaluate(`localStorage.clear(); void Object.assign(localStorage, ${json})`);
      await page.reload();
    },
    /** Fills in a form that stands before an exam paper. */
    async enters(...secrets: string[]): Promise<void> {
      const fields = () => page.$$(".secret input");
      await until(async () => (await fields()).length === secrets.length, "a secret's form");
      for (const [index, field] of (await fields()).entries()) await field.type(secrets[index]);
      await page.keyboard.press("Enter");
    },
    async opens(path: string): Promise<void> {
      await (await page.waitForSelector("input#file"))!.uploadFile(path);
    },
    /** Gives the text of the download. */
    async handsIn(path: string): Promise<string> {
      rmSync(path, { force: true });
      await presses("Rendre", ".bar");
      await until(() => existsSync(path) && readFileSync(path, "utf8").endsWith("}\n"), path);
      return readFileSync(path, "utf8");
    },
    /** What axe-core finds serious, and any sideways scrolling. */
    async obstacles(): Promise<string[]> {
      await page.evaluate(AXE);
      return await page.evaluate(`axe.run({ iframes: false }).then(({ violations }) => [
        ...violations.filter(({ impact }) => impact === "serious" || impact === "critical")
          .map(({ id, nodes }) => id + " " + nodes[0].html + nodes[0].failureSummary),
        ...[...document.querySelectorAll("html, main")]
          .filter((each) => each.scrollWidth > each.clientWidth).map(({ tagName }) => tagName),
      ])`) as string[];
    },
  };
}
