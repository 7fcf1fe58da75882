// The Workshop, where pupils write games of their own.
import { existsSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { sharedBrowser } from "../support/browser.ts";
import { folderWith } from "../support/grading.ts";
import { BROWSERS, builtPage } from "../support/pages.ts";
import { pupilAt } from "../support/pupil.ts";

const SCREEN = ".game-text", CODE = ".bench main", SHELF = "recre-page/game/l%C3%A9a%20martin";
const saying = (words: string) =>
  `import { text, texte } from "@recre/paint";
export const jeu = { debut: 0, dessiner: () => texte(2, 2, "${words}") };
`;

let address: string;
beforeAll(() => void (address = builtPage("hanoi", "hanoi-2", "--lang", "fr")));

describe.each(BROWSERS)("in %s", (name) => {
  const inChromium = test.runIf(name === "chromium");
  const browser = sharedBrowser(name);

  async function tab(place = "", width = 1366) {
    const page = await browser.newPage();
    await page.setViewport({ width, height: 768 });
    await page.goto(address + place);
    return pupilAt(page);
  }

  async function begin(starter: string, width?: number) {
    const pupil = await tab("", width);
    await pupil.findsStored();
    await pupil.signsIn("Léa Martin");
    await pupil.presses("Entrer Atelier");
    await pupil.presses(starter, ".shelf");
    await pupil.page.waitForSelector(".cm-content");
    return pupil;
  }

  async function downloaded(file: string, ending: string): Promise<string> {
    const path = `${browser.downloads}/${file}`;
    await expect.poll(() => existsSync(path) && readFileSync(path, "utf8").endsWith(ending))
      .toBe(true);
    return readFileSync(path, "utf8");
  }

  type Pupil = ReturnType<typeof pupilAt>;
  /** Each preview's name, and the colour of its first pixel. */
  const previews = ({ page }: Pupil) =>
    page.$$eval(".cm-sprite", (all) =>
      all.map((each) => {
        const { data } = each.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1);
        return `${each.dataset.caption.replace("\n", " ")} ${data.slice(0, 3).join()}`;
      }));

  test("format 1: a stored game opens, with its earlier version", async () => {
    const pupil = await tab();
    await pupil.findsStored("workshop.json");
    await pupil.signsIn("Sample pupil");
    await pupil.presses("Entrer Atelier");
    await pupil.presses("Ouvrir Counter");
    await pupil.sees("Second version", SCREEN);
    await pupil.presses("Versions", "footer");
    await pupil.sees("function touche(e, nom)", "dialog");
  });

  test("the example plays, follows its code, and is still there after a reload", async () => {
    const pupil = await begin("un exemple"), { page } = pupil;
    await pupil.sees("Vies : 3", SCREEN);
    expect(await pupil.obstacles()).toEqual([]);
    await page.focus(".game-keys");
    await page.keyboard.press("ArrowRight");
    await pupil.sees("Vies : 2", SCREEN);
    await pupil.writes(CODE, saying("Bonjour"));
    await pupil.sees("Bonjour", SCREEN);
    await page.reload();
    await pupil.sees("Bonjour", SCREEN);
    await pupil.presses("Versions précédentes");
    await pupil.presses("Remettre", "dialog");
    await pupil.sees("Vies : 3", SCREEN);
    await pupil.presses("Mémo");
    await pupil.sees("touche(etat, nom)", ".guide");
    expect(await pupil.obstacles()).toEqual([]);
    await page.evaluate("history.back()");
    await pupil.sees("Pluie d'étoiles", ".shelf");
    expect(await pupil.obstacles()).toEqual([]);
  });

  inChromium("a visitor is asked for a name, and each start runs in English too", async () => {
    const pupil = await tab("#workshop");
    await pupil.findsStored();
    await pupil.presses("English");
    await pupil.presses("an example");
    await pupil.signsIn("Sam");
    await pupil.sees("Lives: 3", SCREEN);
    for (const starter of ["from nothing", "Towers of Hanoi 2"]) {
      await pupil.presses("My games");
      await pupil.presses(starter, ".shelf");
      await pupil.page.waitForSelector(".live-state.running");
    }
    await pupil.sees("// recre: hanoi-2", CODE);
    await pupil.presses("Home");
    await pupil.sees("3 games");
    await pupil.presses("Change pupil");
    await pupil.signsIn("Zoé");
    expect(await pupil.textOf()).not.toContain("3 games");
  });

  inChromium("the kit has its types under both languages' names", async () => {
    const pupil = await begin("de zéro");
    await pupil.writes(CODE, `${saying("Oui")}text(1, 2, "a");\ntexte("a", 2, "b");`);
    await pupil.sees("Ligne 4", ".complaints");
    expect(await pupil.page.$$(".complaints p")).toHaveLength(1);
    await pupil.page.keyboard.type("\nsuperp");
    await pupil.sees("superposer", ".cm-tooltip-autocomplete");
  });

  test("sprites show as they are typed, in code that does not parse", async () => {
    const pupil = await begin("de zéro");
    await pupil.writes(
      CODE,
      `function (( {
const TOURS = ["A", "B", "C"], MOTS = ["gauche", "droite"];
const OR = "#102030", COULEURS = { x: OR, r: BLANC };
const PIECE: string[] = ["x.", "xx"];
sprite(0, 0, PIECE, COULEURS);
sprite(f(1, 2), 0, ["#z"], { "#": RED });
const COEUR = [
  "r.r",`,
    );
    const before = ["PIECE 2 × 2 16,32,48", "Ligne 6 Sans couleur : z 215,0,0"];
    await expect.poll(() => previews(pupil)).toEqual([...before, "COEUR 3 × 1 215,0,0"]);
    await pupil.page.keyboard.type('\n"rrrr');
    await expect.poll(() => previews(pupil)).toEqual([...before, "COEUR 4 × 2 215,0,0"]);
  });

  inChromium("a lesson that paints shows sprites, and its work starts a game", async () => {
    const pupil = await begin("de zéro"), { page } = pupil;
    await page.goto(`${address}#lesson/hanoi-2`);
    await (await page.waitForSelector(".steps .session button"))!.click();
    const heading = await (await page.waitForSelector(".exercise .cm-content"))!
      .$$eval(".cm-line", (all) => all.find((each) => /^function/.test(each.innerText)).innerText);
    await pupil.writes(".exercise", `${heading}\n  return sprite(0, 0, ["b.b", "bbb"]);\n}`);
    await expect.poll(() => previews(pupil)).toEqual(["Ligne 2 3 × 2 0,95,215"]);
    await page.goto(`${address}#workshop`);
    await pupil.presses("Tours de Hanoï 2", ".shelf");
    await page.waitForSelector(".bench .live-state.running");
    await pupil.presses("Rendre");
    expect(await downloaded("Léa Martin [Tours de Hanoï 2].ts", "\n")).toContain('["b.b", "bbb"]');
  });

  inChromium("a game leaves as code and as a page, and comes back", async () => {
    const pupil = await begin("de zéro"), { page } = pupil;
    await pupil.writes(CODE, saying("Salut"));
    await page.click("input[name=title]", { count: 3 });
    await page.keyboard.type("<i>Pong");
    await pupil.presses("Rendre");
    expect(await downloaded("Léa Martin [i Pong].ts", "\n")).toBe(saying("Salut"));
    await pupil.presses("Emporter");
    expect(await downloaded("i-pong.html", "</html>\n")).toContain("Pong · Léa Martin");
    await pupil.presses("OK", "dialog");
    await pupil.presses("Mes jeux");
    await pupil.sees("<i>Pong", ".tile h3");
    await pupil.presses("Supprimer");
    await pupil.presses("Effacer définitivement", "dialog");
    await pupil.opens(`${browser.downloads}/Léa Martin [i Pong].ts`);
    await pupil.sees("Salut", SCREEN);
    expect(await page.$eval("input[name=title]", ({ value }) => value)).toBe("i Pong");

    await pupil.presses("Accueil");
    await pupil.opens(`${folderWith({ "balle.ts": saying("Balle") })}/balle.ts`);
    await pupil.sees("Balle", SCREEN);
    await pupil.presses("Mes jeux");
    await pupil.presses("Effacer tous mes jeux");
    await pupil.presses("Effacer définitivement", "dialog");
    expect(await page.evaluate("Object.keys(localStorage).join()")).not.toContain(SHELF);
  });

  inChromium("two tabs follow each other, and a clash keeps both versions", async () => {
    const first = await begin("de zéro"), hash = await first.page.evaluate("location.hash");
    const second = await tab(hash as string);
    await second.presses("Donner mon nom");
    await second.signsIn("Léa Martin");
    await second.writes(CODE, saying("Deux"));
    await first.page.bringToFront();
    await first.sees("Deux", SCREEN);
    // A tab is not told of its own writes, so this stands for one that it has yet to hear of.
    await first.page.focus(".cm-content");
    await first.page.evaluate((key) => {
      localStorage[key] = localStorage[key].replace("Deux", "Trois");
    }, `${SHELF}/${String(hash).split("/")[1]}`);
    await first.page.keyboard.type(" ");
    await first.presses("La voir", ".toast");
    await first.sees("Trois", "dialog");
  });

  inChromium("a newer record is left alone, and full storage is said", async () => {
    const pupil = await begin("de zéro"), { page } = pupil, newer = '{"format":2}';
    await page.evaluate((key, text) => void (localStorage[key] = text), `${SHELF}/7`, newer);
    await page.goto(`${address}#workshop/7`);
    await pupil.sees("Jeu illisible");
    expect(await page.evaluate((key) => localStorage[key], `${SHELF}/7`)).toBe(newer);
    await pupil.presses("Ouvrir Mon jeu");
    await page.evaluate("void (Storage.prototype.setItem = () => { throw new Error('full'); })");
    await pupil.writes(CODE, saying("Plein"));
    await pupil.sees("refuse d'enregistrer", ".notice");
    await pupil.sees("Plein", SCREEN);
    expect(await page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))"))
      .toBe(true);
  });

  inChromium("code that took the tab down waits to be asked", async () => {
    const pupil = await begin("un exemple"), { page } = pupil;
    await page.evaluate((shelf) => {
      localStorage[`${shelf}/${location.hash.split("/")[1]}/running/gone`] = "";
    }, SHELF);
    await page.reload();
    await pupil.sees("rien n'a été relancé");
    expect(await page.$(".cabinet")).toBeNull();
    await pupil.presses("relancer");
    await pupil.sees("Vies : 3", SCREEN);
  });

  inChromium("on a phone, the code and the game are one tap apart", async () => {
    const pupil = await begin("un exemple", 390);
    expect(await pupil.obstacles()).toEqual([]);
    await pupil.presses("Jeu", ".views");
    await pupil.sees("Vies : 3", SCREEN);
    expect(await pupil.obstacles()).toEqual([]);
    await pupil.presses("Code", ".views");
    await pupil.sees("SOUCOUPE", CODE);
  });

  inChromium("an exam has no Workshop", async () => {
    const page = await browser.newPage(), pupil = pupilAt(page);
    await page.goto(`${builtPage("hanoi", "--exam", "--lang", "fr")}#workshop`);
    await pupil.sees("Le sujet");
    expect(await pupil.textOf()).not.toContain("Atelier");
  });
});
