// A marking that lives for weeks in the teacher's page: late work, versions, other classes, copies.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { folderWith, grade, zipOf } from "../support/grading.ts";
import { RIGHT, WRONG } from "../support/marking.ts";
import { BROWSERS, builtPage, launch } from "../support/pages.ts";
import { ROOT } from "../support/processes.ts";
import { REPORT_CARD, RIGHT_MEAN } from "../support/teacher.ts";
import { teacherAt } from "../support/teacher_page.ts";

const inMoodle = (work) =>
  zipOf(Object.fromEntries(
    Object.entries(work).map(([who, code]) => [`${who}_assignsubmission_file/tp.ts`, code]),
  ));
const worksheetOf = (...rows) =>
  `Identifiant,Nom complet,Note,Note maximale\n${rows.map((row) => `${row},,20\n`).join("")}`;

let address: string, folder: string;
beforeAll(async () => {
  address = builtPage("--teacher", "--lang", "fr");
  const first = { "Ana Ruiz_1": WRONG, "Léo Petit_2": RIGHT };
  folder = folderWith({
    "1A.zip": await inMoodle(first),
    "1A.csv": worksheetOf("1,Ana Ruiz", "2,Léo Petit", "3,Jo Roy", "4,Max Lin"),
    "again.zip": await inMoodle({ ...first, "Jo Roy_3": WRONG }),
    "Ana Ruiz.ts": RIGHT,
    "1B.zip": await inMoodle({ "Ana Ruiz_7": RIGHT, "Eva Blanc_8": WRONG, "Noé Faure_9": WRONG }),
    "1B.csv": worksheetOf("7,Ana Ruiz", "8,Eva Blanc", "9,Noé Faure"),
    "other.zip": await inMoodle({ "Ana Ruiz_1": RIGHT_MEAN, "Léo Petit_2": RIGHT_MEAN }),
    "bulletin.ts": REPORT_CARD,
    "list.csv": "Ana Ruiz\nLéo Petit\nZoé Martin\n",
    "class/Ana.ts": RIGHT,
    "class/Léo.ts": WRONG,
    "class/Zoé Martin/.ipynb_checkpoints/a.ipynb": "{}",
  });
}, 180_000);

describe.each(BROWSERS)("in %s", { timeout: 120_000 }, (name) => {
  let browser, teacher: ReturnType<typeof teacherAt>;
  const errors: string[] = [];
  beforeAll(async () => {
    browser = await launch(name);
    teacher = teacherAt(await browser.newPage());
    teacher.page.on("pageerror", ({ message }) => errors.push(message));
    await teacher.page.setViewport({ width: 1280, height: 800 });
    await teacher.page.goto(address);
  }, 120_000);
  afterAll(async () => {
    await browser?.close();
    expect(errors).toEqual([]);
  });
  const gives = (...files) => teacher.gives(...files.map((file) => `${folder}/${file}`));
  const marks = () => expect.poll(teacher.marks, { timeout: 30_000 });
  async function types(field: string, text: string): Promise<void> {
    await (await teacher.page.waitForSelector(`[name="${field}"]`))!.focus();
    await teacher.page.keyboard.type(text);
  }
  const CLASS = { "Ana Ruiz": 5, "Léo Petit": 5, "Jo Roy": 0, "Max Lin": 5 };

  test("a mended file stays when the zip comes again, and points for the old one are asked about", async () => {
    await gives("1A.zip", "1A.csv");
    await teacher.waits();
    await teacher.presses("À la main");
    await types("functions/double/points", "0,5");
    await teacher.presses("Classe", ".teacher-bar");
    await gives("Ana Ruiz.ts");
    await teacher.sees("Ana Ruiz : 2,5/20 → 5/20");
    await teacher.sees("autre rendu (doubler 0,5/1)", ".decisions");
    await teacher.presses("La retirer", ".decisions");
    await gives("again.zip");
    await teacher.sees("Ajouté : Jo Roy.");
    await marks().toEqual({ ...CLASS, "Max Lin": null });

    const value = await teacher.page.$eval(
      ".decision select",
      (select) => [...select.options].find(({ text }) => text.includes("Léo")).value,
    );
    await teacher.page.select(".decision select", value);
    await teacher.presses("Former le binôme");
    await marks().toEqual(CLASS);
  });

  test("a pupil's versions can be chosen and removed", async () => {
    await teacher.presses("Ana Ruiz", ".class-grid");
    await teacher.presses("Faire compter", "dialog");
    await marks().toMatchObject({ "Ana Ruiz": 0 });
    await teacher.presses("Retirer", "dialog .counts");
    await marks().toEqual(CLASS);
    await teacher.presses("Fermer", "dialog");
  });

  test("the output folder joins the page's copy, with the edits of both", async () => {
    const saved = `${browser.downloads}/1a-marking.json`;
    await teacher.presses("Enregistrer");
    await expect.poll(() => existsSync(saved) && readFileSync(saved, "utf8").endsWith("}\n")).toBe(
      true,
    );
    const { out, read } = grade("basics", saved);
    folderWith({ "teacher.csv": read("teacher.csv").replace("Jo Roy;;;", "Jo Roy;;;3") }, out);
    await teacher.presses("À la main");
    await types("points", "1");
    await teacher.presses("Classe", ".teacher-bar");
    await teacher.presses("Nouvelle correction");
    await teacher.sees("Reprendre");
    await teacher.gives(
      ...readdirSync(out).filter((file) => /\w\./.test(file)).map((file) => `${out}/${file}`),
    );
    await marks().toEqual(Object.assign(CLASS, { "Ana Ruiz": 6, "Jo Roy": 3 }));
  });

  test("another subject or class is asked about, and starts its own marking", async () => {
    await gives("other.zip");
    await teacher.sees("autre sujet", "dialog");
    await teacher.presses("Annuler", "dialog");
    await gives("1B.zip", "1B.csv");
    await teacher.sees("autre classe", "dialog");
    expect(await teacher.marks()).toEqual(CLASS);
    await teacher.presses("Commencer une autre correction", "dialog");
    await marks().toEqual({ "Ana Ruiz": 5, "Eva Blanc": 0, "Noé Faure": 0 });
    await teacher.presses("Nouvelle correction");
    await teacher.sees("1A ·", ".kept");
    expect(await teacher.page.$$eval(".kept b", (all) => all.map((b) => b.textContent.slice(0, 2))))
      .toEqual(["1B", "1A"]);
  });

  test("the same project file again keeps the scheme, and is known in the other tab", async () => {
    await gives("bulletin.ts", "other.zip");
    await teacher.presses("bulletin.ts", "dialog");
    await teacher.waits();
    await teacher.presses("À la main");
    await teacher.page.click(".scheme summary");
    await types("criterion", "Soin\n");
    await teacher.presses("Classe", ".teacher-bar");
    await marks().toMatchObject({ "Ana Ruiz": 13.5 });
    await gives("bulletin.ts");
    await teacher.presses("bulletin.ts", "dialog");
    await teacher.waits();
    expect(await teacher.marks()).toMatchObject({ "Ana Ruiz": 13.5 });
    await teacher.presses("Préparer");
    await teacher.sees("0 erreur");
    await teacher.presses("Accueil");
  });

  // Only Chromium lets a test drop folders.
  test.runIf(name === "chromium")(
    "first names are accepted in one click, and hidden files get a row",
    async () => {
      await teacher.sees("Reprendre");
      const session = await teacher.page.createCDPSession();
      for (const type of ["dragEnter", "dragOver", "drop"] as const) {
        const data = {
          items: [],
          files: [`${folder}/class`, `${folder}/list.csv`],
          dragOperationsMask: 1,
        };
        await session.send("Input.dispatchDragEvent", { type, x: 99, y: 99, data });
      }
      await teacher.presses("Tout accepter");
      await marks().toEqual({ "Ana Ruiz": 5, "Léo Petit": 0, "Zoé Martin": null });
      await teacher.sees("que des fichiers cachés", ".decisions");
    },
  );

  test("a marking that the page kept in format 1 opens", async () => {
    const text = readFileSync(`${ROOT}tests/frozen/format-1-marking/lived-in/marking.json`, "utf8");
    await teacher.page.evaluate(`new Promise((done) => {
      const { work, pieces, assessments, ...light } = ${text};
      indexedDB.open("recre-teacher").onsuccess = ({ target: { result } }) => {
        const store = result.transaction("markings", "readwrite").objectStore("markings");
        store.put({ id: "old", title: "Bases", source: "", count: 8, savedAt: 1 }, "label/old");
        store.put(light, "record/old");
        store.put({ work, pieces }, "work/old");
        for (const each of Object.entries(assessments)) store.put(each, "assessment/old/" + each[0]);
        store.transaction.oncomplete = () => done(location.hash = "old");
      };
    })`);
    for (const _ of ["migrated", "kept"]) {
      // The page would ask before leaving a marking that it is still saving.
      teacher.page.once("dialog", (dialog) => dialog.accept().catch(() => {}));
      await teacher.page.reload();
      await teacher.waits();
      expect(Object.values(await teacher.marks())).toEqual([7, 7, 5, 2.5, 5, 9, 5, null, 0]);
      await teacher.sees("Gardé dans", ".storage");
    }
  });
});
