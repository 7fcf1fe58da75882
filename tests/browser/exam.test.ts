// An exam paper on a shared machine.
import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { folderWith } from "../support/grading.ts";
import { sharedBrowser } from "../support/browser.ts";
import { BROWSERS, builtPage } from "../support/pages.ts";
import { deno, scratchFolder } from "../support/processes.ts";
import { exercise, pupilAt } from "../support/pupil.ts";
import { REPORT_CARD } from "../support/teacher.ts";

const MEAN = exercise("moyenne"), ANSWER = "function moyenne() { return 7531; }";
const fileOf = (name: string, text: string) => `${folderWith({ [name]: text })}/${name}`;

/** Gives the page's address, and the key that the command showed. */
function exam(project: string, task = "web") {
  const out = `${scratchFolder()}/exam`;
  const { stdout } = deno(["task", "-q", task, project, "--exam", "--lang", "fr", "--out", out]);
  const [key] = stdout.match(/\b\w{4}-\w{4}-\w{4}\b/)!;
  return { address: pathToFileURL(`${out}/index.html`).href, out, key };
}

let first: ReturnType<typeof exam>, subject: string, hanoi: string;
beforeAll(() => {
  first = exam(subject = fileOf("bulletin.ts", REPORT_CARD));
  hanoi = exam("hanoi").address;
});

test("the key is in none of the pupils' files", () => {
  const files = [...Deno.readDirSync(first.out)].map(({ name }) => `${first.out}/${name}`);
  expect(files).toHaveLength(2);
  const key = new RegExp(first.key.replaceAll("-", "-?"), "i");
  for (const file of files) expect(key.test(readFileSync(file, "utf8"))).toBe(false);
});

describe.each(BROWSERS)("in %s", (name) => {
  const inChromium = test.runIf(name === "chromium");
  const browser = sharedBrowser(name);

  async function arrive(address: string) {
    const page = await browser.newPage(), pupil = pupilAt(page);
    await page.goto(address);
    async function isShutOut(): Promise<void> {
      await pupil.sees("Cette copie est verrouillée");
      expect(await pupil.textOf()).not.toContain("7531");
    }
    return { ...pupil, isShutOut };
  }

  async function sit() {
    const pupil = await arrive(first.address);
    await pupil.findsStored();
    await pupil.signsIn("Ada Exemple");
    await pupil.presses("Commencer");
    await pupil.enters("lune", "lune");
    await pupil.writes(MEAN, ANSWER);
    return pupil;
  }

  async function comeBack(address: string) {
    const pupil = await arrive(address);
    await pupil.presses("Ada Exemple");
    await pupil.presses("Continuer");
    await pupil.isShutOut();
    return pupil;
  }

  test("however a paper is left, only its code opens it again", async () => {
    const pupil = await sit(), { page } = pupil;
    const ways = [
      () => page.reload(),
      () => pupil.presses("Fermer ma copie"),
      async () => (await pupil.presses("Accueil"), await pupil.presses("Continuer")),
      async () => {
        await pupil.presses("Accueil");
        await pupil.sees("Bonjour");
        await page.evaluate("history.back()");
      },
    ];
    for (const leave of ways) {
      await leave();
      await pupil.isShutOut();
      await pupil.enters("Lune");
      await pupil.sees("7531");
    }

    const other = await comeBack(first.address);
    await other.enters("lune");
    await other.presses("Fermer ma copie");
    await page.bringToFront();
    await pupil.isShutOut();
    await other.page.bringToFront();
    for (let tries = 0; tries < 5; tries++) await other.enters(`000${tries}`);
    await other.sees("pas le bon code");
    await other.enters("lune");
    await other.sees("Trop d'essais");
    await other.isShutOut();
    expect(await other.obstacles()).toEqual([]);
    expect(await page.evaluate("JSON.stringify(localStorage)")).not.toContain("lune");
  });

  inChromium("a file goes into a paper only once that is open", async () => {
    const pupil = await sit(), path = fileOf("a.ts", "function moyenne() { return 8642; }");
    await pupil.presses("Accueil");
    await pupil.opens(path);
    await pupil.isShutOut();
    await pupil.presses("Changer d'élève");
    await pupil.signsIn("Bob Exemple");
    await pupil.presses("Commencer");
    await pupil.enters("abc", "abc");
    await pupil.sees("Le code doit avoir au moins 4");
    await pupil.enters("mars", "marz");
    await pupil.sees("différents");
    await pupil.enters("mars", "mars");
    await pupil.sees("throw", MEAN);
    await pupil.presses("Accueil");
    await pupil.opens(path);
    await pupil.enters("mars");
    await pupil.sees("8642", MEAN);
  });

  inChromium("the teacher's key unlocks, and so does that of the page written again", async () => {
    await sit();
    const again = exam(subject, "handout");
    expect(again.key).not.toBe(first.key);
    for (const { address, key } of [first, again]) {
      const pupil = await comeBack(address);
      await pupil.presses("Code oublié");
      await pupil.enters("AAAA-AAAA-AAAA");
      await pupil.sees("pas la bonne clé");
      await pupil.enters(key.toLowerCase().replaceAll("-", " "));
      await pupil.enters("mars", "mars");
      await pupil.sees("7531");
      await pupil.page.reload();
      await pupil.enters("lune");
      await pupil.sees("pas le bon code");
    }
  });

  inChromium("the key of a page from other solutions opens only a new paper", async () => {
    await sit();
    const other = exam(
      fileOf("bulletin.ts", REPORT_CARD.replace("total / poids", "total * (1 / poids)")),
    );
    const pupil = await comeBack(other.address);
    await pupil.presses("Code oublié");
    await pupil.enters(other.key);
    await pupil.presses("Commencer une nouvelle copie");
    await pupil.enters("mars", "mars");
    await pupil.sees("throw", MEAN);

    await pupil.presses("Accueil");
    await pupil.presses("Changer d'élève");
    await pupil.presses("Ada Exemple (2)");
    await pupil.presses("Continuer");
    await pupil.presses("Code oublié");
    await pupil.enters(first.key);
    await pupil.enters("vega", "vega");
    await pupil.sees("7531");
  });

  inChromium("the Prepare tab shows a key that unlocks a paper of the same project", async () => {
    await sit();
    const teacher = await arrive(builtPage("--teacher", "--lang", "fr"));
    await teacher.presses("Préparer");
    await (await teacher.page.waitForSelector("#own"))!.uploadFile(subject);
    await teacher.sees("0 erreur");
    await teacher.page.click("[value=exam]");
    await teacher.presses("la page des élèves");
    await teacher.sees("Clé de déblocage");
    const path = `${browser.downloads}/bulletin-controle.html`;
    await expect.poll(() => existsSync(path)).toBe(true);
    const key = await teacher.textOf(".unlock-key code");
    expect(readFileSync(path, "utf8").includes(key)).toBe(false);

    const pupil = await comeBack(pathToFileURL(path).href);
    await pupil.presses("Code oublié");
    await pupil.enters(key);
    await pupil.enters("mars", "mars");
    await pupil.sees("7531");
  });

  inChromium("a stored paper opens with its code or its key, and keeps its answers", async () => {
    const pupil = await arrive(hanoi);
    await pupil.findsStored("with-codes.json");
    await pupil.presses("Sample pupil");
    await pupil.presses("Continuer");
    await pupil.isShutOut();
    await pupil.presses("Code oublié");
    await pupil.enters("XJX5-JK4Z-7GVY");
    await pupil.sees("Nouveau code");
    await pupil.page.reload();
    await pupil.enters("sample");
    await pupil.sees("return 2001", exercise("creer_tours"));
    await pupil.sees("Vous en avez une copie");
    await pupil.readsAll();
    expect(await pupil.page.$eval(".replaced pre", (each) => each.textContent)).toContain("2002");
  });

  inChromium("papers that were stored with no code open as before, and can get one", async () => {
    const pupil = await arrive(hanoi);
    await pupil.findsStored("before-codes.json");
    await pupil.presses("Sample pupil");
    await pupil.presses("Continuer");
    await pupil.sees("return 1004", exercise("creer_tours"));
    await pupil.presses("Choisir un code");
    await pupil.enters("lune", "lune");
    await pupil.sees("return 1004", exercise("creer_tours"));
    await pupil.page.reload();
    await pupil.isShutOut();

    await pupil.presses("Changer d'élève");
    await pupil.presses("Le voir");
    await pupil.presses("Oui", "dialog");
    await pupil.sees("Qui êtes-vous", "dialog");
    await pupil.signsIn("Bob Exemple");
    await pupil.enters("mars", "mars");
    await pupil.sees("return 1005", exercise("creer_tours"));
  });
});
