// A lesson one step at a time: its statements, its keys, and its screens from a phone to paper.
import { readFileSync, utimesSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { ourProjects } from "../../classroom/commands/project/shipped.ts";
import { folderWith, grade } from "../support/grading.ts";
import { sharedBrowser } from "../support/browser.ts";
import { BROWSERS, builtPage } from "../support/pages.ts";
import { exercise, pupilAt } from "../support/pupil.ts";

const DOUBLE = exercise("doubler"), TEEN = exercise("est_ado");
const LAPTOP = { width: 1366, height: 768 };
const PHONE = { width: 390, height: 844, hasTouch: true, isMobile: true };

let address: string;
beforeAll(() => void (address = builtPage("--lang", "fr")));

describe.each(BROWSERS)("in %s", (name) => {
  const inChromium = test.runIf(name === "chromium");
  const browser = sharedBrowser(name);

  async function begin(project: string, viewport = LAPTOP) {
    const page = await browser.newPage(), pupil = pupilAt(page);
    await page.setViewport(viewport);
    await page.goto(address);
    await pupil.findsStored();
    await pupil.starts(address, project, "Léa Exemple");
    const code = () =>
      page.$$eval(".exercise > .code-editor .cm-line", (all) => all.map((at) => at.textContent));
    return { ...pupil, code };
  }

  test("Next, Back, the map and the browser's own Back go from step to step", async () => {
    const pupil = await begin("basics"), { page } = pupil;
    const shown = () => page.$$eval(".exercise", (all) => all.map(({ ariaLabel }) => ariaLabel));
    await pupil.presses("Plan", ".bar");
    await pupil.presses("est_ado", "dialog");
    await expect.poll(shown).toEqual(["est_ado"]);
    await pupil.presses("Précédent", "footer");
    await expect.poll(shown).toEqual(["doubler"]);
    await page.evaluate("history.back()");
    await expect.poll(shown).toEqual(["est_ado"]);
    await pupil.presses("Suivant", "footer");
    await expect.poll(shown).toEqual(["somme"]);
    await pupil.presses("Accueil");
    await pupil.presses("De Python");
    await expect.poll(shown).toEqual(["somme"]);
    await pupil.presses("Plan", ".bar");
    await pupil.sees("somme", "dialog :focus");
    expect(await pupil.obstacles()).toEqual([]);
  });

  test("each example ticks as it passes, and only for the code on screen", async () => {
    const pupil = await begin("basics");
    const ticks = () =>
      pupil.page.$$eval(
        ".examples li",
        (all) => all.map((li) => `${li.querySelector(".result code").textContent} ${li.className}`),
      );
    await pupil.writes(TEEN, "function est_ado(age: number) {\n  return true;\n}");
    await pupil.runs();
    await expect.poll(async () => new Set(await ticks()))
      .toEqual(new Set(["true good", "false bad"]));
    expect(await pupil.textOf(TEEN)).not.toMatch(/\/\*\*|@param|assert/);
    await pupil.writes(TEEN, "function est_ado(age: number) {\n  return false;\n}");
    await expect.poll(async () => new Set(await ticks()))
      .toEqual(new Set(["true waiting", "false waiting"]));
  });

  test("documentation is written in two fields, handed in as a comment, and marked", async () => {
    const pupil = await begin("bomb"), { page } = pupil;
    const counting = exercise("compter_couleur"), said = "Je parcours les fils un par un.";
    const example = "assertEquals(compter_couleur([BLEU, BLEU, BLEU, BLEU], BLEU), 4);";
    await pupil.writes(
      counting,
      "function compter_couleur(fils, couleur) {\n  return fils.filter((f) => f === couleur).length;\n}\n/** Une aide. */\nconst aide = () => 0;",
    );
    const path = `${browser.downloads}/Léa Exemple - desamorceur.ipynb`;
    const mark = async () => (await pupil.handsIn(path), grade("bomb", path).pupils["Léa Exemple"]);
    await pupil.runs();
    await pupil.sees("Il reste à la documenter", ".verdict");
    const before = await mark();
    await page.type(`${counting} textarea`, said);
    await pupil.writes(`${counting} .own-docs`, "");
    await page.keyboard.type("1 /* un */ + 2");
    await pupil.sees("1 /* un */ + 2", `${counting} .own-docs`);
    await pupil.writes(`${counting} .own-docs`, example);
    expect((await mark()).mark).toBeGreaterThan(before.mark);
    const cell = JSON.parse(readFileSync(path, "utf8")).cells.map(({ source }) => source.join(""))
      .find((source) => source.includes(said));
    expect(cell).toMatch(/^\/\*\*\n \* Compte[^]*@param[^]* \*\/\nfunction compter_couleur/);
    expect(cell).toContain(` * ${example}\n`);

    await pupil.findsStored();
    await page.goto(address);
    await pupil.opens(path);
    await pupil.sees(example, `${counting} .own-docs`);
    expect(await page.$eval(`${counting} textarea`, ({ value }) => value)).toBe(said);
  });

  test("the keys are shown, and Enter, \\ and Ctrl + S do what a beginner expects", async () => {
    const pupil = await begin("basics"), { page } = pupil, { keyboard } = page;
    await pupil.writes(DOUBLE, "const elsewhere = 1, breakfast = 2;\nwhile (true) if (1) 1;\n");
    await pupil.sees("Maj + Entrée : vérifier", `${DOUBLE} .editor-keys`);
    for (const word of ["else", "break"]) {
      await keyboard.type(word.slice(0, 2));
      await page.waitForSelector(".cm-tooltip-autocomplete");
      await keyboard.type(word.slice(2), { delay: 100 });
      await pupil.sees(word, ".cm-tooltip-autocomplete");
      await keyboard.press("Enter");
    }
    expect((await pupil.code()).slice(2).map((line) => line.trim())).toEqual(["else", "break", ""]);
    const isKept = (init) =>
      page.evaluate(
        (init) =>
          !document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }),
          ),
        init,
      );
    expect(await isKept({ key: "\\", ctrlKey: true, altKey: true })).toBe(false);
    expect(await isKept({ key: "s", ctrlKey: true })).toBe(true);
    await pupil.sees("s'enregistre tout seul", ".toast");
  });

  test("code typed with all its braces has no more, and is checked at once as it stands", async () => {
    const pupil = await begin("basics"), { page } = pupil;
    const lines = [
      ...["function aide(x) {", "if (x) {", "return 2 * x;", "} else {", "return 0;", "}", "}"],
      ...["function doubler(x) {", "return aide(x);", "}"],
    ];
    await pupil.writes(DOUBLE, ";");
    await page.keyboard.press("Backspace");
    await page.keyboard.type(lines.join("\n"));
    await pupil.runs();
    await pupil.sees("Bravo", ".verdict");
    expect((await pupil.code()).map((line) => line.trim())).toEqual(lines);
    expect(await pupil.textOf(DOUBLE)).not.toContain("a changé");

    await page.keyboard.type("\n}");
    await pupil.runs();
    await pupil.sees("erreur de syntaxe", ".verdict");
    await pupil.sees("à corriger", `${DOUBLE} .state`);
    expect(await page.$(".examples .good")).toBeNull();
    await pupil.readsAll();
    expect(await page.$$(".replaced details")).toHaveLength(0);
  });

  inChromium("undo outlasts a change of step", async () => {
    const pupil = await begin("basics"), { page } = pupil;
    await pupil.writes(DOUBLE, "let a;");
    await pupil.presses("Suivant", "footer");
    await page.waitForSelector(TEEN);
    await pupil.presses("Précédent", "footer");
    await page.locator(`${DOUBLE} .cm-content`).click();
    await page.keyboard.down("Control");
    await page.keyboard.press("z");
    await pupil.sees("pas encore écrite", DOUBLE);
  });

  inChromium(
    "a verdict leaves the code in sight, and goes when another cell overtakes it",
    async () => {
      const pupil = await begin("hanoi"), { page } = pupil, towers = exercise("creer_tours");
      await pupil.writes(
        towers,
        "function creer_tours(n) {\n  const t = [];\n  for (let i = 1; i <= n; i++) t.push(i);\n  return [t, [], []];\n}",
      );
      await pupil.runs();
      await pupil.sees("à l'envers", ".cause");
      const inSight = (part) =>
        page.$eval(`.task ${part}`, (element) => {
          const [pane, box] = [element.closest(".task"), element].map((at) =>
            at.getBoundingClientRect()
          );
          return box.top >= pane.top && box.bottom <= pane.bottom;
        });
      await expect.poll(() => Promise.all([".cm-content", ".cause"].map(inSight))).toEqual([
        true,
        true,
      ]);

      await pupil.writes(towers, "function creer_tours(n) { return aide(n); }");
      await pupil.runs();
      await pupil.sees("aide", ".verdict");
      await pupil.presses("+ Code", ".task");
      await pupil.writes(".own", "function aide(n) { return n; }");
      await expect.poll(() => page.$(".verdict")).toBeNull();
    },
  );

  inChromium("a picture pasted in a notebook is shown, and handed in", async () => {
    const pupil = await begin("basics"), data = "R0lGODlhAQABAAAAACwAAAAAAQABAAACAkwBADs=";
    const cells = [{ cell_type: "code", source: "function doubler() { return 1; }" }, {
      cell_type: "markdown",
      source: "![essai](attachment:a.gif)",
      attachments: { "a.gif": { "image/gif": data } },
    }];
    await pupil.presses("Accueil");
    await pupil.opens(`${folderWith({ "a.ipynb": JSON.stringify({ cells }) })}/a.ipynb`);
    await pupil.page.waitForSelector(".own img[alt=essai]");
    expect(await pupil.handsIn(`${browser.downloads}/Léa Exemple - de_python_a_typescript.ipynb`))
      .toContain(data);
  });

  inChromium("on a laptop, every statement, its code and Check are in sight", async () => {
    const pupil = await begin("basics"), { page } = pupil;
    const hidden = () =>
      page.$eval(".exercise", (exercise) => {
        // Beside a game that the pupil draws, the text is above the exercise.
        const isPainted = document.querySelector(".painted-game");
        if (isPainted) exercise.scrollIntoView();
        const pane = exercise.closest(isPainted ? "main" : ".task").getBoundingClientRect();
        const { top, bottom } = exercise.querySelector(":scope > .actions").getBoundingClientRect();
        const code = exercise.querySelector(".code-editor").getBoundingClientRect();
        return Math.max(0, Math.floor(bottom - pane.bottom), Math.floor(code.bottom - top));
      });
    for (const { id, exercises } of ourProjects()) {
      await page.goto(`${address}#lesson/${id}`);
      for (const { fr: { name } } of exercises) {
        await pupil.reaches(exercise(name));
        expect([name, await hidden()]).toEqual([name, 0]);
      }
    }
    await pupil.writes(".exercise", `${"let a;\n".repeat(60)}fin`);
    await page.keyboard.type(";");
    const lastLineIsSeen = () =>
      page.$eval(".exercise .cm-line:last-child", (line) => {
        const { x, bottom } = line.getBoundingClientRect();
        return line.contains(document.elementFromPoint(x + 5, bottom - 2));
      });
    await expect.poll(lastLineIsSeen).toBe(true);
  });

  inChromium("the whole lesson is read, and printed with its code and no button", async () => {
    const pupil = await begin("hanoi"), { page } = pupil;
    await pupil.writes(exercise("creer_tours"), "function creer_tours() { return 4321; }");
    await pupil.readsAll();
    await page.emulateMediaType("print");
    const printed = await pupil.textOf();
    for (const { fr } of ourProjects().find(({ id }) => id === "hanoi").exercises) {
      expect(printed).toContain(`function ${fr.name}(`);
    }
    expect(printed).toContain("4321");
    expect(printed).not.toMatch(/\+ Code|Imprimer|Étape par étape/);
    const pages = new TextDecoder().decode(await page.pdf()).match(/\/Type \/Page\b/g);
    expect(pages.length).toBeGreaterThan(5);
  });

  inChromium("on a phone, a row of keys types the signs, and the keyboard stays", async () => {
    const pupil = await begin("basics", PHONE), { page } = pupil;
    await pupil.writes(DOUBLE, "f");
    for (const sign of ["(", "[", "→", "→", "=", ";"]) {
      const [key] = await page.$$(`xpath///*[@class="key-row"]/button[.="${sign}"]`);
      await key.tap();
    }
    expect(await pupil.code()).toEqual(["f([])=;"]);
    expect(await page.$(".cm-content:focus")).not.toBeNull();
    await page.tap(`${DOUBLE} .actions button`);
    await pupil.sees("Suivant", "footer");
    expect(await page.$(".key-row")).toBeNull();
    expect(await pupil.obstacles()).toEqual([]);
  });

  inChromium("a name typed without its accent, or with a slip, is offered its work", async () => {
    const pupil = await begin("basics"), { page } = pupil;
    await pupil.writes(DOUBLE, "function doubler() { return 4321; }");
    for (const typed of ["exemple lea", "xLéa Exemple"]) {
      await pupil.presses("Accueil");
      await pupil.presses("Changer d'élève");
      await page.locator("input[name=pupil]").fill(typed);
      await page.keyboard.press("Enter");
      await pupil.presses("Oui, je suis Léa Exemple");
      await pupil.presses("Continuer De Python");
      await pupil.sees("4321", DOUBLE);
    }
  });

  inChromium("before work is replaced, both versions are dated", async () => {
    const pupil = await begin("basics");
    const path = `${folderWith({ "vieux.ts": "function doubler() { return 1; }" })}/vieux.ts`;
    utimesSync(path, new Date(2020, 2, 14, 12), new Date(2020, 2, 14, 12));
    await pupil.writes(DOUBLE, "function doubler() { return 4321; }");
    await pupil.presses("Accueil");
    await pupil.opens(path);
    await pupil.sees("vieux.ts : version du 14 mars 2020", "dialog");
    expect(await pupil.textOf("dialog")).toMatch(
      /ce navigateur : version du \d.*1 fonction écrite/,
    );
  });
});
