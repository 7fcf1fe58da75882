// Each test does the same in Firefox 115 ESR and in Chromium, and compares what they show.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { starterModule } from "../../classroom/commands/handout/module.ts";
import { ourProjects } from "../../classroom/commands/project/shipped.ts";
import { AFFORDABLE, EARLY_TOTAL, SHOP, TOTAL } from "../support/closed.ts";
import { folderWith, grade, zipOf } from "../support/grading.ts";
import { launchOldFirefox } from "../support/old_firefox.ts";
import { builtPage, launch } from "../support/pages.ts";
import { ROOT } from "../support/processes.ts";
import { exercise } from "../support/pupil.ts";
import { teacherAt } from "../support/teacher_page.ts";

type User = ReturnType<typeof teacherAt> & { downloads: string };

let pupilPage: string, teacherPage: string;
let old: Awaited<ReturnType<typeof launch>>, current: typeof old;
const users: User[] = [];
beforeAll(async () => {
  pupilPage = builtPage("--lang", "fr");
  teacherPage = builtPage("--teacher", "--lang", "fr");
  const size = { width: 1400, height: 1000 };
  old = await launchOldFirefox(size);
  current = await launch("chromium");
  users.push({ ...teacherAt((await old.pages())[0]), downloads: old.downloads });
  users.push({ ...teacherAt(await current.newPage()), downloads: current.downloads });
  await users[1].page.setViewport(size);
});
afterAll(() => Promise.all([old?.close(), current?.close()]));

/** Gives what both saw. */
async function inBoth<T>(visit: (user: User) => Promise<T>): Promise<T> {
  const seen: T[] = [];
  for (const user of users) {
    await user.page.goto(pupilPage);
    await user.page.evaluate("(localStorage.clear(), sessionStorage.clear())");
    await user.page.goto("about:blank");
    seen.push(await visit(user));
  }
  expect(seen[0]).toEqual(seen[1]);
  return seen[0];
}

/** The text of a part, once it has these words. Browsers do not space `innerText` alike. */
async function shown(user: User, words: string, selector: string): Promise<string> {
  await user.sees(words, selector);
  return await user.page.$$eval(selector, (all) => all.map((each) => each.textContent).join());
}

async function downloaded(user: User, name: string, ending: string): Promise<string> {
  const path = `${user.downloads}/${name}`;
  await expect.poll(() => existsSync(path) && readFileSync(path, "utf8").endsWith(ending)).toBe(
    true,
  );
  return path;
}

const sourcesOf = (notebook: string): string[] =>
  JSON.parse(notebook).cells.map(({ source }) => [source].flat().join(""));

test("the old browser is Firefox 115", async () => {
  expect(await old.version()).toMatch(/^firefox\/115\./);
});

test("checks, causes, steps, type errors and the hand-in are the same", async () => {
  const within = exercise("somme"), verdict = `${within} .verdict`;
  const sum = (body: string) => `function somme(t: number[]): number {\n${body}\n}`;
  const loop = (header: string) => sum(`let s = 0;\nfor (${header}) s += t[i];\nreturn s;`);
  const handedIn = await inBoth(async (user) => {
    const seen: string[] = [];
    async function checks(code: string, words: string): Promise<void> {
      await user.writes(within, code);
      await user.runs();
      seen.push(await shown(user, words, verdict));
    }
    await user.starts(pupilPage, "basics");
    await checks(sum("return (1;"), "erreur de syntaxe");
    await checks(loop("let i = 0; i < t.length; i + 1"), "Ligne 3");
    await checks(sum("return t[99].length;"), "Ligne 2");
    await checks(loop("let i = 1; i < t.length; i++"), "Ligne 3");
    await user.presses("Voir pas à pas", within);
    await user.sees("Étape 1 sur", ".trace");
    await user.page.keyboard.press("End");
    seen.push(await shown(user, "somme renvoie", ".trace"));
    await user.presses("Fermer", ".trace");
    await user.writes(within, sum('const s: number = "0";\nreturn s;'));
    seen.push(await shown(user, "Ligne 2", `${within} .complaints`));
    // Firefox 115 has neither of these methods.
    await checks(
      sum("return (Object.groupBy(t, () => 0)[0] ?? []).values().reduce((a, b) => a + b, 0);"),
      "Bravo",
    );
    const path = `${user.downloads}/Élève Exemple - de_python_a_typescript.ipynb`;
    return [...seen, ...sourcesOf(await user.handsIn(path))];
  });
  expect(handedIn.join()).toContain("Object.groupBy");
});

test("a game follows the pupil's code alike", () =>
  inBoth(async (user) => {
    await user.starts(pupilPage, "hanoi", "Joueuse Exemple");
    await user.writes(exercise("peut_deplacer"), "function peut_deplacer() { return true; }");
    await user.presses("Jeu", ".bar");
    await user.sees("Votre code 1/", ".cabinet");
    await user.page.$$eval(".game-keys", ([keys]) => keys.focus());
    for (const key of "1212") await user.page.keyboard.press(key);
    // The second move, which only this code allows.
    await user.sees("[[5, 4, 3, 2], [1], []]", ".theirs");
    return await shown(user, "peut_deplacer", ".theirs");
  }));

test.each(["bomb", "slots", "hanoi", "triple-town"])("%s starts, and is painted", async (id) => {
  const [user] = users, screen = () => user.textOf(".game-text");
  await user.page.goto("about:blank");
  await user.page.goto(`${pupilPage}#play/${id}`);
  await user.sees("Nouvelle partie", ".game-text");
  await user.page.$$eval(".game-keys", ([keys]) => keys.focus());
  await user.page.keyboard.press("Enter");
  await user.page.keyboard.press("Enter");
  await expect.poll(screen).not.toContain("Nouvelle partie");
  const coloursOf = ([canvas]) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  };
  await expect.poll(() => user.page.$$eval(".game-stage canvas", coloursOf)).toBeGreaterThan(10);
});

test("a closed exam is prepared, sat, reopened and marked alike", async () => {
  const project = `${folderWith({ "shop.ts": SHOP })}/shop.ts`;
  const [total, affordable] = [exercise("total"), exercise("isAffordable")];
  const { marks } = await inBoth(async (user) => {
    const { page } = user;
    await page.goto(teacherPage);
    await user.presses("Préparer");
    await (await page.waitForSelector("input#own"))!.uploadFile(project);
    await user.sees("0 erreur");
    await (await page.$("input[value=exam]"))!.click();
    await user.presses("Télécharger la page");
    await page.goto(pathToFileURL(await downloaded(user, "shop-controle.html", "</html>\n")).href);

    await user.signsIn("Ada Exemple");
    await user.presses("Commencer");
    await user.enters("lune", "lune");
    await user.writes(total, EARLY_TOTAL);
    await user.runs();
    const wrong = await shown(user, "dans la boucle", `${total} .verdict`);
    await user.writes(total, TOTAL);
    await user.writes(affordable, AFFORDABLE);
    await user.presses("Fermer ma copie");
    await user.sees("Cette copie est verrouillée");
    await page.reload();
    await user.enters("mars");
    await user.sees("pas le bon code");
    await user.enters("lune");
    await user.presses("Vérifier", affordable);
    const right = await shown(user, "passent", `${affordable} .verdict`);
    const path = `${user.downloads}/Ada Exemple.ipynb`;
    await user.handsIn(path);

    await page.goto(teacherPage);
    await user.gives(project, path);
    await user.presses("Mon projet", "dialog");
    await user.waits();
    return { wrong, right, marks: await user.marks() };
  });
  expect(marks).toEqual({ "Ada Exemple": 20 });
});

test("a class gets the same marks and causes, and keeps them", async () => {
  const folder = `${ROOT}samples/slots/class`;
  const files = readdirSync(folder).filter((name) => name.includes("."))
    .map((name) => [name, readFileSync(`${folder}/${name}`)]);
  const zip = `${folderWith({ "devoir.zip": await zipOf(Object.fromEntries(files)) })}/devoir.zip`;
  const { causes } = await inBoth(async (user) => {
    await user.page.goto(teacherPage);
    await user.gives(zip);
    await user.waits();
    await user.sees("Gardé", ".storage");
    await user.page.reload();
    await user.waits();
    await user.presses("Enregistrer");
    const saved = readFileSync(await downloaded(user, "devoir-marking.json", "}\n"), "utf8");
    const causes = saved.match(/\\"cause\\":\{[^}]*/g)!.sort();
    return { causes, marks: await user.marks(), decisions: await shown(user, "", ".decisions") };
  });
  expect(causes.length).toBeGreaterThan(2);
});

test.each(ourProjects().map((project) => [project.id, project] as const))(
  "the solutions of %s get the command's mark",
  async (id, project) => {
    const [user] = users, name = "Zoé Exemple.ts";
    const path = `${folderWith({ [name]: starterModule(project, "fr", true) })}/${name}`;
    await user.page.goto("about:blank");
    await user.page.goto(teacherPage);
    await user.gives(path);
    await user.waits();
    expect(await user.marks()).toEqual({
      "Zoé Exemple": grade(id, path).pupils["Zoé Exemple"].mark,
    });
  },
);
