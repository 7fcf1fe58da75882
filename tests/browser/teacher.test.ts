// The teacher's page, from what Moodle gives to marks, against the command's.
import { Buffer } from "node:buffer";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { folderWith, grade, zipOf } from "../support/grading.ts";
import { BROWSERS, builtPage, launch } from "../support/pages.ts";
import { ROOT } from "../support/processes.ts";
import { REPORT_CARD, RIGHT_MEAN } from "../support/teacher.ts";
import { teacherAt } from "../support/teacher_page.ts";

const sample = (name: string) => readFileSync(`${ROOT}/samples/slots/class/Exemple ${name}`);
const marksOf = ({ pupils }) =>
  Object.fromEntries(Object.values(pupils).map(({ name, mark }) => [name, mark ?? null]));

let address: string, folder: string, command;
beforeAll(async () => {
  address = builtPage("--teacher", "--lang", "fr");
  const from = (name: string, id: number) => `${name} Exemple_${id}_assignsubmission_file`;
  folder = folderWith({
    "devoir.zip": await zipOf({
      [`${from("Bilal", 1)}/a.ipynb`]: sample("Bilal.ipynb"),
      [`${from("David", 2)}/a.ts`]: Buffer.from(`// é\n${sample("David.ts")}`, "utf16le"),
      [`${from("Emmma", 3)}/a.js`]: sample("Emma.js"),
      [`${from("Hana", 4)}/a.ipynb`]: sample("Hana.ipynb"),
    }),
    "liste.csv": Buffer.from(
      `Nom;Prénom\n${
        ["Bilal", "David", "Emma", "Hana", "Inès", "Zoé"].map((name) => `Exemple;${name}\n`).join(
          "",
        )
      }`,
      "latin1",
    ),
    "Zoé Exemple.ts": sample("Alice.ts"),
    "Lent Exemple.ts": `function choisir_symbole() { return /(a+)+b/.test("a".repeat(99)); }`,
    "retard/Zoé Exemple.py": "def choisir_symbole():\n    return 7\n",
    "abîmé.zip": "PK",
    "bulletin.ts": `${REPORT_CARD}`,
    "Léa Exemple.ts": RIGHT_MEAN,
  });
  command = grade("slots", `${folder}/devoir.zip`, [
    "--class",
    `${folder}/liste.csv`,
    "--lang",
    "fr",
  ]);
}, 180_000);

describe.each(BROWSERS)("in %s", { timeout: 120_000 }, (name) => {
  let browser, teacher: ReturnType<typeof teacherAt>;
  const errors: string[] = [];
  async function inNewTab(place: string): Promise<void> {
    teacher = teacherAt(await browser.newPage());
    teacher.page.on("pageerror", ({ message }) => errors.push(message));
    await teacher.page.setViewport({ width: 390, height: 800 });
    await teacher.page.goto(place);
  }
  beforeAll(async () => {
    browser = await launch(name);
    await inNewTab(address);
  }, 120_000);
  afterAll(() => browser?.close());
  const markOf = (pupil: string) =>
    expect.poll(async () => (await teacher.marks())[pupil], { timeout: 30_000 });
  const isSaved = () =>
    teacher.page.waitForFunction(`/^Gardé/.test(document.querySelector(".storage")?.textContent)`);

  test("a zip and a list get the command's marks, after a bad file was refused", async () => {
    await teacher.gives(`${folder}/abîmé.zip`);
    await teacher.sees("l'archive est abîmée", "dialog");
    await teacher.presses("Fermer", "dialog");
    await teacher.gives(`${folder}/liste.csv`);
    await teacher.sees("Bien reçu");
    await teacher.gives(`${folder}/devoir.zip`);
    await teacher.waits();
    expect(await teacher.marks()).toEqual(marksOf(command));
    expect(await teacher.obstacles()).toEqual([]);
  });

  test(
    "decisions and late work are kept, and the command reads the saved file",
    async () => {
      await teacher.presses("De Emma Exemple", ".decisions");
      await markOf("Emma Exemple").toBe(marksOf(command)["Emmma Exemple"]);
      await teacher.presses("Annuler", ".teacher-bar");
      await markOf("Emma Exemple").toBe(null);
      await teacher.presses("Rétablir", ".teacher-bar");
      await (await teacher.page.$(".decision input[type=file]"))!.uploadFile(
        `${folder}/Zoé Exemple.ts`,
      );
      await markOf("Hana Exemple").toBe(20);
      await teacher.gives(`${folder}/Zoé Exemple.ts`);
      await markOf("Zoé Exemple").toBe(20);
      const bilal = await teacher.page.$eval(
        ".decision select",
        (select) => [...select.options].find(({ text }) => text.includes("Bilal")).value,
      );
      await teacher.page.select(".decision select", bilal);
      await teacher.presses("Former le binôme");
      await markOf("Inès Exemple").toBe(marksOf(command)["Bilal Exemple"]);
      await teacher.waits();
      await teacher.sees("Code très proche");

      await teacher.gives(`${folder}/retard/Zoé Exemple.py`);
      await teacher.sees("Nouveau rendu (les précédents sont gardés) : Zoé Exemple.");
      await (await teacher.page.waitForSelector("summary::-p-text(Exemple.py)"))!.click();
      await teacher.page.waitForSelector(".decision >>> ::-p-text(def choisir_symbole)");
      await markOf("Zoé Exemple").toBe(20);
      await teacher.waits();

      const marks = await teacher.marks(), saved = `${browser.downloads}/devoir-marking.json`;
      await isSaved();
      await teacher.page.reload();
      await teacher.waits();
      expect(await teacher.marks()).toEqual(marks);
      await teacher.presses("Enregistrer");
      await expect.poll(() => existsSync(saved) && readFileSync(saved, "utf8").endsWith("}\n"), {
        timeout: 30_000,
      }).toBe(true);
      expect(readFileSync(saved, "utf8")).toMatch(/\\"cause\\":\{\\"kind/);
      expect(marksOf(grade("slots", [], ["--lang", "fr"], browser.downloads))).toEqual(marks);
    },
  );

  test(
    "the command's marking opens, and a teacher's project is asked about",
    async () => {
      await teacher.gives(
        ...readdirSync(command.out).filter((file) => /\w\./.test(file)).map((file) =>
          `${command.out}/${file}`
        ),
      );
      await markOf("Zoé Exemple").toBe(null);
      await teacher.waits();
      expect(await teacher.marks()).toEqual(marksOf(command));

      await teacher.presses("Accueil");
      await teacher.sees("Reprendre");
      await teacher.gives(`${folder}/bulletin.ts`, `${folder}/Léa Exemple.ts`);
      await teacher.presses("Mon projet\u00a0: bulletin.ts", "dialog");
      await markOf("Léa Exemple").toBe(15);
      expect(errors).toEqual([]);
    },
  );

  // Only Chromium lets a test drop folders, and kill a tab.
  test.runIf(name === "chromium")("a released folder is dropped with its work", async () => {
    await inNewTab(address);
    const files = ["released", "class"].map((each) =>
      `${ROOT}tests/frozen/format-1-marking/${each}`
    );
    const session = await teacher.page.createCDPSession();
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      const data = { items: [], files, dragOperationsMask: 1 };
      await session.send("Input.dispatchDragEvent", { type, x: 99, y: 99, data });
    }
    await teacher.waits();
    expect(await teacher.marks()).toEqual({ "Sample Ana": 3.39, "Sample Léo": 9 });
  });

  test.runIf(name === "chromium")(
    "marking resumes past work that was running at two crashes",
    async () => {
      await inNewTab(address);
      await teacher.gives(`${folder}/Lent Exemple.ts`, `${folder}/Zoé Exemple.ts`);
      await markOf("Zoé Exemple").toBe(20);
      for (const running of ["/marking/", "/alone/"]) {
        await isSaved();
        await teacher.page.waitForFunction(
          (running) => Object.keys(localStorage).some((key) => key.includes(running)),
          { polling: 50 },
          running,
        );
        const place = await teacher.page.evaluate("location.href");
        const dead = new Promise((resolve) => teacher.page.once("error", resolve));
        (await teacher.page.createCDPSession()).send("Page.crash").catch(() => {});
        await dead;
        await inNewTab(place);
      }
      await teacher.waits();
      await teacher.sees("planter la page deux fois");
      expect(await teacher.marks()).toEqual({ "Lent Exemple": null, "Zoé Exemple": 20 });
    },
  );
});
