// Firefox 115 ESR. Puppeteer cannot drive it, so Selenium does, behind the part of Puppeteer's
// `Page` that `pupilAt` and `teacherAt` use.
import { mkdirSync } from "node:fs";
import type { Page } from "puppeteer-core";
import { By, Key, until, type WebDriver, type WebElement } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { exists, runProgram } from "../../common/deno/programs.ts";
import { firefoxPreferences } from "./pages.ts";
import { ROOT, scratchFolder } from "./processes.ts";

/** The folder of the programs, which come from conda-forge the first time. */
function installed(): string {
  const prefix = `${ROOT}.recre/firefox-115`;
  if (!exists(`${prefix}/bin/geckodriver`)) {
    const from = ["--override-channels", "--channel", "conda-forge"];
    const packages = ["firefox=115", "geckodriver=0.36"];
    runProgram("micromamba", ["create", "--yes", "--prefix", prefix, ...from, ...packages]);
  }
  return `${prefix}/bin`;
}

/** Puppeteer's "ArrowLeft" is Selenium's ARROW_LEFT. */
const keyOf = (name: string): string =>
  name.length === 1 ? name : Key[name.replace(/\B[A-Z]/g, "_$&").toUpperCase()];

const handleOf = (element: WebElement) => ({
  click: () => element.click(),
  type: (text: string) => element.sendKeys(text),
  uploadFile: (...paths: string[]) => element.sendKeys(paths.join("\n")),
});

function pageOf(driver: WebDriver): Page {
  const $$ = async (selector: string) =>
    (await driver.findElements(By.css(selector))).map(handleOf);
  const evaluate = (code: unknown, ...args: unknown[]) =>
    driver.executeScript(typeof code === "string" ? `return ${code}` : code, ...args);
  const $$eval = (selector: string, use: unknown, ...args: unknown[]) =>
    evaluate(
      `(${use})([...document.querySelectorAll(arguments[0])], ...arguments[1])`,
      selector,
      args,
    );
  const keys = () => driver.actions({ async: true });
  return {
    $$,
    $$eval,
    evaluate,
    $: async (selector: string) => (await $$(selector))[0] ?? null,
    waitForSelector: async (selector: string) =>
      handleOf(await driver.wait(until.elementLocated(By.css(selector)), 120_000, selector)),
    goto: (address: string) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    setViewport: (size: object) => driver.manage().window().setRect(size),
    screenshot: async () => Uint8Array.fromBase64(await driver.takeScreenshot()),
    keyboard: {
      down: (name: string) => keys().keyDown(keyOf(name)).perform(),
      up: (name: string) => keys().keyUp(keyOf(name)).perform(),
      press: (name: string) => keys().sendKeys(keyOf(name)).perform(),
    },
  } as unknown as Page;
}

/** It has one tab. What that downloads goes into `downloads`. */
export async function launchOldFirefox() {
  const programs = installed(), downloads = `${scratchFolder()}/downloads`;
  mkdirSync(downloads);
  const options = new firefox.Options().setBinary(`${programs}/FirefoxApp/firefox`)
    .addArguments("--headless");
  for (const [name, value] of Object.entries(firefoxPreferences(downloads))) {
    options.setPreference(name, value);
  }
  const service = new firefox.ServiceBuilder(`${programs}/geckodriver`).build();
  const driver = firefox.Driver.createSession(options, service);
  const version: string = (await driver.getCapabilities()).getBrowserVersion();
  return { version, downloads, page: pageOf(driver), close: (): Promise<void> => driver.quit() };
}
