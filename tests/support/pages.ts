// The pages, in real browsers, from file://.
import { mkdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { findProgram } from "../../common/deno/programs.ts";
import { deno, scratchFolder, sleep } from "./processes.ts";

export const BROWSERS = ["chromium", "firefox"] as const;
export type BrowserName = (typeof BROWSERS)[number];

const PROGRAMS = {
  chromium: ["chromium", "chromium-browser", "google-chrome"],
  firefox: ["firefox-esr", "firefox"],
};

/** Runs the real command, and gives the address of the page. */
export function builtPage(...args: string[]): string {
  const out = scratchFolder();
  const { status, stderr } = deno(["task", "--quiet", "web", ...args, "--out", out]);
  if (status !== 0) throw new Error(stderr);
  return pathToFileURL(`${out}/${args.includes("--teacher") ? "teacher" : "index"}.html`).href;
}

export const firefoxPreferences = (downloads: string) => ({
  "browser.download.dir": downloads,
  "browser.download.folderList": 2,
  "browser.download.alwaysOpenPanel": false,
  // As users have it. A driver would give all files one storage.
  "security.fileuri.strict_origin_policy": true,
});

/** What a page downloads goes into `downloads`. */
export async function launch(name: BrowserName): Promise<Browser & { downloads: string }> {
  const executablePath = Deno.env.get(name.toUpperCase()) ??
    PROGRAMS[name].map((program) => findProgram(program)).find(Boolean);
  if (!executablePath) {
    throw new Error(`${name} is not on PATH. Install it, or set ${name.toUpperCase()}.`);
  }
  const downloads = `${scratchFolder()}/downloads`;
  mkdirSync(downloads);
  const browser = await puppeteer.launch(
    name === "chromium"
      ? {
        executablePath,
        args: ["--no-sandbox", "--disable-gpu", "--disable-quic"],
        downloadBehavior: { policy: "allow", downloadPath: downloads },
      }
      : {
        browser: "firefox",
        executablePath,
        extraPrefsFirefox: firefoxPreferences(downloads),
      },
  );
  return Object.assign(browser, { downloads });
}

/** A new Chromium keeps a core busy for a second or two with its own windows, which no clock should count. */
export async function settledTab(browser: Browser): Promise<Page> {
  const page = await browser.newPage();
  await page.setViewport({ width: 1150, height: 900 });
  await sleep(2500);
  return page;
}
