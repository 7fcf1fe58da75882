// A written question, from the pupils' page to the teacher's.
import { writeFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { folderWith } from "../support/grading.ts";
import { builtPage, launch } from "../support/pages.ts";
import { exercise, pupilAt } from "../support/pupil.ts";
import { MINIMUM, SORTING_FILES } from "../support/questions.ts";

const ANSWER = "Il y a deux boucles :  \nenviron $\\frac{n^2}{2}$ comparaisons. <b>";
const FIELD = ".written-answer textarea";
const folder = folderWith({
  ...SORTING_FILES,
  "tri/project.ts": "export default {};",
  "Léo Petit.ts": MINIMUM,
});
let browser: Awaited<ReturnType<typeof launch>>;
beforeAll(async () => void (browser = await launch("chromium")));
afterAll(() => browser.close());

test("an answer is kept, handed in, opened again, and marked", async () => {
  const pupil = pupilAt(await browser.newPage()), { page } = pupil;
  const address = builtPage(`${folder}/tri`, "--lang", "fr");
  async function answer(): Promise<string> {
    await page.waitForSelector(".steps");
    if (!await page.$("main.whole")) await pupil.readsAll();
    return page.$eval(FIELD, ({ value }) => value);
  }
  await page.setViewport({ width: 1280, height: 900 });
  await pupil.starts(address, "tri", "Ana Ruiz");
  await pupil.writes(exercise("minimum"), MINIMUM);
  await pupil.presses("Suivant", ".back-and-on");
  await (await page.waitForSelector(FIELD))!.type(ANSWER);
  await page.waitForSelector(".written-answer .preview mfrac");
  expect(await pupil.obstacles()).toEqual([]);
  await page.reload();
  expect(await answer()).toBe(ANSWER);
  const file = `${folder}/Ana Ruiz.ipynb`;
  writeFileSync(file, await pupil.handsIn(`${browser.downloads}/Ana Ruiz - tri.ipynb`));
  await page.evaluate("sessionStorage.clear()");
  await pupil.findsStored();
  await page.goto("about:blank");
  await page.goto(address);
  await pupil.signsIn("Ana Ruiz");
  await pupil.opens(file);
  expect(await answer()).toBe(ANSWER);
  await pupil.sees("Question sans réponse", ".ending");

  const teacher = pupil;
  await page.goto(builtPage("--teacher", "--lang", "fr"));
  await page.waitForSelector("input#files");
  const session = await page.createCDPSession();
  // The work comes first, and the project when the page asks for it.
  for (const files of [[file, `${folder}/Léo Petit.ts`], [`${folder}/tri`]]) {
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      const data = { items: [], files, dragOperationsMask: 1 };
      await session.send("Input.dispatchDragEvent", { type, x: 99, y: 99, data });
    }
    await page.waitForSelector("dialog");
  }
  await teacher.presses("Mon projet", "dialog");
  await page.waitForSelector("[data-phase=done] .class-grid");
  await teacher.sees("« Coût », « Coût au mieux » restent à noter");
  await teacher.sees("≥\u00a016", ".class-grid");
  await teacher.presses("À la main");
  await teacher.sees("Il y a deux boucles", "[aria-label=Coût]");
  await teacher.sees("Aucune réponse trouvée.", "[aria-label='Coût au mieux']");
  await page.type("[name='criteria/Coût']", "2");
  await teacher.presses("Par exercice");
  await teacher.presses("Coût", ".bench nav");
  await teacher.presses("Coût au mieux", ".bench nav");
  await teacher.presses("Mettre 0 aux 2 élèves");
  expect(await teacher.obstacles()).toEqual([]);
  await teacher.presses("Rendre");
  await teacher.sees("reste à noter pour Léo Petit");
  expect(await teacher.textOf(".markbook")).toMatch(/^Ana Ruiz\s+18\s+Léo Petit à noter\s*$/);
}, 240_000);
