// Both pages under hosts that block what they need, and in browsers that are too old.
import { existsSync, readFileSync, rmSync } from "node:fs";
import type { Page } from "puppeteer-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { folderWith, zipOf } from "../support/grading.ts";
import { serve } from "../support/hosts.ts";
import { BROWSERS, builtPage, launch } from "../support/pages.ts";
import { ROOT } from "../support/processes.ts";
import { exercise } from "../support/pupil.ts";
import { teacherAt } from "../support/teacher_page.ts";

const DOUBLE = exercise("doubler");
const PAGES = ["pupil", "teacher"] as const;
const BLOCKED = [
  ["self", "JavaScript est bloqué", "JavaScript is blocked"],
  ["no-scripts", "JavaScript est bloqué", "JavaScript is blocked"],
  ["no-eval", "l'exécution du code", "the running of code"],
  ["no-styles", "sa mise en forme", "its styles"],
  ["no-workers", "les tâches de fond", "the background tasks"],
  ["old-syntax", "est trop ancien", "is too old"],
  ["old-built-ins", "Ce navigateur est trop ancien", "This browser is too old"],
];
const WORKING = {
  chromium: ["no-blob", "no-origin", "no-downloads", "no-forms"],
  firefox: ["no-blob", "no-forms"],
};

let hosts: Record<typeof PAGES[number], ReturnType<typeof serve>>;
beforeAll(() => {
  hosts = {
    pupil: serve(builtPage("--lang", "fr")),
    teacher: serve(builtPage("--teacher", "--lang", "fr")),
  };
});
afterAll(() => Promise.all(PAGES.map((page) => hosts[page].close())));

describe.each(BROWSERS)("in %s", (name) => {
  const inChromium = test.runIf(name === "chromium");
  let browser: Awaited<ReturnType<typeof launch>>, tab: Page;
  beforeAll(async () => void (browser = await launch(name)));
  afterAll(() => browser.close());
  afterEach(() => tab.browserContext().close());

  /** In the host's frame, if it has one. */
  async function arrive(page: typeof PAGES[number], host: string) {
    const downloadBehavior = { policy: "allow", downloadPath: browser.downloads } as const;
    const context = await browser.createBrowserContext(
      name === "chromium" ? { downloadBehavior } : {},
    );
    tab = await context.newPage();
    await tab.setViewport({ width: 1150, height: 900 });
    await tab.goto(hosts[page].at(host));
    const frame = await (await tab.$("iframe[src]"))?.contentFrame();
    return teacherAt(
      frame ? Object.assign(frame as unknown as Page, { keyboard: tab.keyboard }) : tab,
    );
  }

  describe.each(PAGES)("the %s's page", (page) => {
    // Both pages start in the same way, so Firefox tries one.
    test.runIf(name === "chromium" || page === "pupil").each(BLOCKED)(
      "under %s says why, and what to do",
      async (host, french, english) => {
        const user = await arrive(page, host);
        await user.sees(french);
        const text = await user.textOf();
        expect(text).toMatch(/^Cette page ne peut pas[^]*Téléchargez[^]*Download[^]*teacher\.\s*$/);
        expect(text).toContain(english);
      },
    );

    inChromium("is left alone by a browser's translation", async () => {
      const user = await arrive(page, "plain");
      await user.page.waitForSelector("h1");
      const translated = (all) => all.filter((each) => each.translate).length;
      expect(await user.page.$$eval("*", translated)).toBe(0);
    });
  });

  inChromium("the notice's link downloads the whole page", async () => {
    const user = await arrive("pupil", "self"), path = `${browser.downloads}/recre.html`;
    await user.presses("Téléchargez cette page");
    await expect.poll(() => existsSync(path)).toBe(true);
    expect(readFileSync(path, "utf8") === await (await fetch(tab.url())).text()).toBe(true);
    rmSync(path);
  });

  test.each(WORKING[name])(
    "under %s a pupil gets verdicts, type errors and the game",
    async (host) => {
      const pupil = await arrive("pupil", host);
      await pupil.signsIn("Léa Exemple");
      await pupil.presses("Commencer De Python");
      await pupil.writes(DOUBLE, 'function doubler(x: number): number {\n  return "2";\n}');
      await pupil.sees("Ligne 2", `${DOUBLE} .complaints`);
      await pupil.writes(DOUBLE, "function doubler(x: number) { return 2 * x; }");
      await pupil.presses("Vérifier", DOUBLE);
      await pupil.sees("Bravo", DOUBLE);
      await pupil.presses("Accueil");
      await pupil.presses("Commencer Tours");
      await pupil.writes(exercise("peut_deplacer"), "function peut_deplacer() { return true; }");
      await pupil.presses("Jeu", ".bar");
      await pupil.sees("Votre code 1/", ".cabinet");
      const isWarned = (await pupil.textOf()).includes("bloque les téléchargements");
      expect(isWarned).toBe(host === "no-downloads" || host === "no-forms");
    },
  );

  test.each(WORKING[name])("under %s a teacher loses no mark", async (host) => {
    const teacher = await arrive("teacher", host);
    await teacher.gives(`${ROOT}samples/slots/class/Exemple Alice.ts`);
    await teacher.waits();
    expect(await teacher.marks()).toEqual({ "Exemple Alice": 20 });
  });

  // Safari 16.0 has no compression streams, and plain http no `navigator.clipboard`.
  inChromium("a zip is marked, and its marks copied, with no help from the browser", async () => {
    const teacher = await arrive("teacher", "few-apis"), name = "Exemple Alice.ts";
    const zip = await zipOf({ [name]: readFileSync(`${ROOT}samples/slots/class/${name}`) });
    await teacher.gives(`${folderWith({ "devoir.zip": zip })}/devoir.zip`);
    await teacher.waits();
    await tab.evaluate(`void addEventListener("copy", ({ target }) => copied = target.value)`);
    await teacher.presses("Rendre");
    await teacher.presses("Copier");
    await expect.poll(() => tab.evaluate("self.copied")).toBe("20\n");
  });

  inChromium(
    "work that was saved is whole after a visit on which workers were blocked",
    async () => {
      const pupil = await arrive("pupil", "plain");
      await pupil.starts(`${tab.url()}?`, "basics");
      await pupil.writes(DOUBLE, "function doubler(x: number) { return x + x; }");
      await pupil.sees("navigateur seulement");
      await tab.goto(`${hosts.pupil.at("no-workers")}#lesson/basics`);
      await pupil.sees("les tâches de fond");
      await tab.goto(`${hosts.pupil.at("plain")}#lesson/basics`);
      await pupil.sees("x + x", DOUBLE);
      await pupil.presses("Vérifier", DOUBLE);
      await pupil.sees("Bravo", DOUBLE);
      expect(await pupil.textOf()).not.toContain("rien n'a été relancé");
    },
  );
});
