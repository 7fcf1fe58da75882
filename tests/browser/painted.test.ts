// Painted games in the pages: beside their lesson, taken home, and in the teacher's gallery.
import { existsSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { sharedBrowser } from "../support/browser.ts";
import { allSolutions } from "../support/checking.ts";
import { folderWith, zipOf } from "../support/grading.ts";
import { BROWSERS, builtPage } from "../support/pages.ts";
import { COUNTER, gameFile, sprites } from "../support/painted.ts";
import { deno, scratchFolder } from "../support/processes.ts";
import { exercise, pupilAt } from "../support/pupil.ts";
import { teacherAt } from "../support/teacher_page.ts";

function playerAt(page) {
  const text = () =>
    page.$$eval(".game-text p", (all) => all.map((each) => each.textContent).join("|"));
  return {
    text,
    sees: (wanted) => expect.poll(text, { timeout: 30_000 }).toMatch(wanted),
    async presses(...keys) {
      await page.focus(".game-keys");
      for (const key of keys) await page.keyboard.press(key);
    },
    /** The middle of a cell of the grid. */
    async placeOf(column, row) {
      const canvas = await page.$(".game-stage canvas");
      await canvas.scrollIntoView();
      const { x, y, width, height } = await canvas.boundingBox();
      return [x + (column + 0.5) * width / 80, y + (row + 0.5) * height / 24];
    },
  };
}

const scenery = (words) =>
  `function dessiner_decor(): Image {\n  return superposer(rectangle(0, 0, 80, 44, "#5f0087"), rectangle(0, 40, 80, 4, MARRON), texte(30, 4, "${words}"));\n}\n`;

let pupils, teachers, shared, handIns;
beforeAll(async () => {
  [pupils, teachers] = [builtPage("--lang", "fr"), builtPage("--teacher", "--lang", "fr")];
  const out = `${scratchFolder()}/jeu.html`;
  deno(["task", "share", gameFile(COUNTER), "--author", "Ana <i>Exemple", "--out", out]);
  shared = pathToFileURL(out).href;
  const solved = allSolutions("hanoi-2").replace(/function dessiner_decor[^]*?\n}\n/, "");
  const at = (name, id, file = "hanoi_2.ts") =>
    `Exemple ${name}_${id}_assignsubmission_file/${file}`;
  handIns = folderWith({
    "devoir.zip": await zipOf({
      [at("Ana", 1)]: `${solved}${
        scenery("NUIT de ANA").replace("return", "// par ana, AnaExemple\n  return")
      }`,
      [at("Ana", 1, "README.md")]: "Moi, Ana, j'ai choisi le violet.",
      [at("Bob", 2)]: allSolutions("hanoi-2"),
      [at("Cléo", 3)]: "function dessiner_decor() {\n  while (true) {}\n}\n",
    }),
  }) + "/devoir.zip";
});

describe.each(BROWSERS)("in %s", (name) => {
  const browser = sharedBrowser(name), inChromium = test.runIf(name === "chromium");

  test("a step changes the game beside it, a loop stops it at its line, and it goes home", async () => {
    const page = await browser.newPage(), pupil = pupilAt(page), player = playerAt(page);
    await page.setViewport({ width: 1366, height: 768 });
    await pupil.starts(pupils, "hanoi-2");
    await pupil.writes(
      exercise("dessiner_decor"),
      "function dessiner_decor() {\n  while (true) {}\n}",
    );
    await pupil.runs();
    await pupil.sees("Ligne 2", ".beside");
    await pupil.writes(exercise("dessiner_decor"), scenery("CHEZ MOI"));
    await pupil.runs();
    await player.sees("CHEZ MOI");

    await pupil.presses("Emporter le jeu");
    await pupil.sees("Il manque encore à ce jeu", "dialog");
    const file = `${browser.downloads}/tours_de_hanoi_2.html`;
    await expect.poll(() => existsSync(file) && statSync(file).size).toBeGreaterThan(100_000);
    expect(statSync(file).size).toBeLessThan(300_000);
    const home = await browser.newPage();
    await home.goto(pathToFileURL(file).href);
    await pupilAt(home).sees("par Élève Exemple", "h1");
    await playerAt(home).sees("Nouvelle partie");
    await playerAt(home).presses("Enter");
    await playerAt(home).sees("CHEZ MOI");
  });

  inChromium(
    "a change to the scenery takes the tick from the words that it now hides",
    async () => {
      const page = await browser.newPage(), pupil = pupilAt(page);
      const step = () =>
        page.$eval('.steps [aria-label*="dessiner_niveaux"]', (each) => each.ariaLabel);
      await pupil.starts(pupils, "hanoi-2");
      await pupil.writes(exercise("dessiner_decor"), scenery("NUIT"));
      await pupil.writes(
        exercise("dessiner_niveaux"),
        'function dessiner_niveaux() {\n  return texte(2, 20, "Facile Normal Difficile Expert", NOIR);\n}',
      );
      await pupil.runs();
      await expect.poll(step, { timeout: 30_000 }).toContain("réussi");
      await pupil.writes(exercise("dessiner_decor"), scenery("NUIT").replace('"#5f0087"', "NOIR"));
      await pupil.runs();
      await expect.poll(step, { timeout: 30_000 }).toContain("à corriger");
    },
  );

  inChromium("a file opens in its lesson, though another has a scenery too", async () => {
    const page = await browser.newPage(), pupil = pupilAt(page);
    await page.setViewport({ width: 1366, height: 768 });
    await page.goto(pupils);
    await pupil.findsStored();
    await pupil.signsIn("Élève Exemple");
    await pupil.opens(`${folderWith({ "moi.ts": allSolutions("triple-town-2") })}/moi.ts`);
    await pupil.sees("Triple Town 2", ".bar");
  });

  test("a game's page asks for nothing, ticks, and keeps its game", async () => {
    const page = await browser.newPage(), player = playerAt(page), asked = [];
    page.on("request", (request) => /^http/.test(request.url()) && asked.push(request.url()));
    await page.goto(shared);
    await pupilAt(page).sees("par Ana <i>Exemple", "h1");
    await player.sees("Nouvelle partie");
    await player.presses("Enter");
    await player.sees("P0 T0");
    await page.mouse.click(...await player.placeOf(10, 6));
    await player.sees(/P1 T[1-9]\d* \[10,10\]/);
    await player.presses("Escape");
    await player.sees("Sauvegarder");
    await page.reload();
    await player.sees("Reprendre la partie");
    await player.presses("Enter");
    await player.sees(/P1 T\d+ \[10,10\]/);
    await player.presses("x");
    await pupilAt(page).sees("Ligne 8, dans touche");
    expect(asked).toEqual([]);
  });

  inChromium("on a phone, a tap is a click and the arrows are buttons", async () => {
    const page = await browser.newPage(), player = playerAt(page);
    await page.setViewport({
      width: 390,
      height: 780,
      deviceScaleFactor: 2,
      hasTouch: true,
      isMobile: true,
    });
    await page.goto(shared);
    await player.sees("Nouvelle partie");
    await pupilAt(page).presses("Nouvelle partie", ".game-pad");
    await player.sees("P0 T0");
    await page.touchscreen.tap(...await player.placeOf(30, 11));
    await player.sees(/P1 T\d+ \[30,20\]/);
    await pupilAt(page).presses("←", ".cabinet");
    await player.sees("[gauche]");
    expect(await pupilAt(page).obstacles()).toEqual([]);
  });

  test("the gallery plays each game and takes its points, and a projector shows no name or mark", async () => {
    const page = await browser.newPage(), teacher = teacherAt(page), player = playerAt(page);
    await page.setViewport({ width: 1366, height: 768 });
    await page.goto(teachers);
    await teacher.gives(handIns);
    await teacher.waits();
    expect(await teacher.marks()).toEqual({
      "Exemple Ana": 20,
      "Exemple Bob": 20,
      "Exemple Cléo": 0,
    });
    await teacher.presses("Galerie");
    await teacher.sees("Ce jeu s'arrête dès le début", ".games");
    await page.click(".scheme summary");
    await page.type("[name=criterion]", "Beauté\n");
    await teacher.presses("Exemple Ana", ".games");
    await player.sees("Nouvelle partie");
    await player.presses("Enter");
    await player.sees("NUIT de ANA");
    await teacher.sees("j'ai choisi le violet");
    await page.type('[name="criteria/Beauté"]', "1,5");

    await teacher.presses("Projecteur");
    const isHidden = async () =>
      expect(await teacher.textOf()).not.toMatch(/[Aa]na\b|AnaE|Bob|Cléo|Exemple [A-Z]|\/\s20/);
    await teacher.sees("Élève", ".gallery h2");
    await player.sees("NUIT de •••");
    await isHidden();
    await teacher.presses("Tous les jeux");
    await isHidden();
    await teacher.presses("À la main");
    await isHidden();
    await teacher.presses("Par élève");
    await isHidden();
    await page.reload();
    await teacher.sees("Élève 1");
    await isHidden();
    await teacher.presses("Projecteur");
    await teacher.presses("Galerie");
    await teacher.presses("Exemple Ana", ".games");
    await page.waitForSelector('[name="criteria/Beauté"]');
    expect(await page.$eval('[name="criteria/Beauté"]', (input) => input.value)).toBe("1,5");
    await teacher.presses("Classe", ".teacher-bar");
    await teacher.sees("reste à noter pour Exemple Bob");
  });

  inChromium(
    "the Workshop's games are shown too, and marked on the teacher's criteria alone",
    async () => {
      const page = await browser.newPage(), teacher = teacherAt(page), player = playerAt(page);
      const folder = folderWith({
        "Ana Exemple [Compteur].ts": COUNTER.replace(/(const jeu = \{ \w+),/, "$1"),
        "Bob Exemple [Un Autre].ts": COUNTER.replace("P${", "Q${"),
        "Bob Exemple [Vive Bob].ts": COUNTER.replace("P${", "R${"),
        "liste.csv": "Nom;Prénom\nExemple;Ana\nExemple;Bob\n",
      });
      await page.goto(teachers);
      await teacher.gives(`${folder}/liste.csv`, `${folder}/Ana Exemple [Compteur].ts`);
      await teacher.waits();
      await teacher.gives(
        `${folder}/Bob Exemple [Un Autre].ts`,
        `${folder}/Bob Exemple [Vive Bob].ts`,
      );
      await teacher.sees("2 notes provisoires");
      await teacher.waits();
      await teacher.presses("Galerie");
      await teacher.sees("Un Autre", ".games");
      await teacher.presses("Ana", ".games");
      await teacher.sees("Ligne", ".live-fault");
      await teacher.sees("Le code du jeu");
      await teacher.presses("Jeu suivant");
      await (await page.waitForSelector(".on-stage summary")).click();
      await teacher.sees("function touche(e, nom)", ".marked-code");
      await player.sees("Nouvelle partie");
      await player.presses("Enter");
      await player.sees("Q0 T0");
      await teacher.presses("Projecteur");
      await teacher.presses("Vive •••", ".on-stage");
      await player.sees("Vive ••• · un jeu");
      await player.presses("Enter");
      await player.sees("R0 T0");
      await teacher.presses("Projecteur");
      for (const [name, points] of [["Jouabilité", "7"], ["Dessin", "4"], ["Code", "5"]]) {
        await page.type(`[name="criteria/${name}"]`, points);
      }
      for (const tab of ["À la main", "Rendre", "Préparer", "Classe"]) {
        await teacher.presses(tab, ".teacher-bar");
        expect(await teacher.textOf()).not.toMatch(/NaN|undefined/);
      }
      await teacher.waits();
      expect(await teacher.marks()).toEqual({ "Ana Exemple": null, "Bob Exemple": 16 });
      await page.reload();
      await teacher.sees("16", ".class-grid");

      await teacher.gives(gameFile(sprites(), "Bob Exemple [Flotte].ts"));
      await teacher.sees("un autre jeu, depuis vos points");
      await teacher.waits();
      await teacher.presses("Galerie");
      await teacher.sees("Flotte · Un Autre · Vive Bob", ".games");

      const twins = await zipOf({
        "Ana Exemple_1_assignsubmission_file/Ana Exemple [Mon jeu].ts": COUNTER,
        "Ana Exemple_1_assignsubmission_file/Ana Exemple [Mon jeu] (1).ts": sprites(),
      });
      await teacher.presses("Classe", ".teacher-bar");
      await teacher.gives(`${folderWith({ "devoir.zip": twins })}/devoir.zip`);
      await teacher.waits();
      await teacher.presses("Galerie");
      await teacher.sees("Mon jeu · Mon jeu", ".games");
    },
  );
});
