import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { type BrowserName, launch } from "./pages.ts";

/** A browser for the tests of one `describe`. Each ends with its tabs closed, and no error in them. */
export function sharedBrowser(name: BrowserName) {
  let browser: Awaited<ReturnType<typeof launch>>;
  const errors: string[] = [];
  beforeAll(async () => void (browser = await launch(name)));
  afterAll(() => browser.close());
  afterEach(async () => {
    for (const page of (await browser.pages()).slice(1)) await page.close();
    expect(errors.splice(0)).toEqual([]);
  });
  return {
    get downloads() {
      return browser.downloads;
    },
    async newPage() {
      const page = await browser.newPage();
      page.on("pageerror", (error) => errors.push(String(error)));
      return page;
    },
  };
}
