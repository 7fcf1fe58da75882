// The teacher's page, once a class is marked: by hand, giving back, and preparing.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { folderWith, grade, zipOf } from "../support/grading.ts";
import { BROWSERS, builtPage, launch } from "../support/pages.ts";
import { pupilAt } from "../support/pupil.ts";
import { REPORT_CARD } from "../support/teacher.ts";

const handedIn = (name: string, id: number, file: string) =>
  `Exemple ${name}_${id}_assignsubmission_file/${file}`;
const double = (body: string) => `function doubler(x: number): number {\n  ${body}\n}\n`;
const WORKSHEET = "Identifiant,Nom complet,Note,Note maximale,Feedback par commentaires\n" +
  ["Ana", "Bob", "Cléo"].map((name, at) => `Participant${at + 1},Exemple ${name},,"20,00",\n`)
    .join("");

let address: string, folder: string;
beforeAll(async () => {
  address = builtPage("--teacher", "--lang", "fr");
  folder = folderWith({
    "devoir.zip": await zipOf({
      [handedIn("Ana", 1, "bases.ts")]: double("return x + 2;"),
      [handedIn("Ana", 1, "README.md")]: "# Mon compte rendu\n\nUn **essai** <img src=x>.",
      [handedIn("Bob", 2, "bases.ts")]: double("return x + 2; // ?"),
      [handedIn("Cléo", 3, "bases.ts")]: double("return 2 * x;"),
    }),
    "liste.csv": "Nom;Prénom;Binôme\nExemple;Cléo;1\nExemple;Eva;\nExemple;Bob;\n" +
      "Exemple;Ana;\nExemple;Dan;1\n",
    "formulaire.csv": WORKSHEET,
    "bulletin.ts": REPORT_CARD,
    "faux.ts": REPORT_CARD.replace("Math.round(x * 10) / 10", "x + 1"),
  });
});

describe.each(BROWSERS)("in %s", (name) => {
  const inChromium = test.runIf(name === "chromium");
  let browser: Awaited<ReturnType<typeof launch>>, teacher: ReturnType<typeof pupilAt>;
  const errors: string[] = [];
  beforeAll(async () => {
    browser = await launch(name);
    teacher = pupilAt(await browser.newPage());
    teacher.page.on("pageerror", (error) => errors.push(String(error)));
    await teacher.page.goto(address);
    await gives("#files", "devoir.zip", "liste.csv");
    await teacher.page.waitForSelector("[data-phase=done] .class-grid");
  });
  afterAll(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });

  async function gives(input: string, ...files: string[]): Promise<void> {
    const paths = files.map((file) => `${folder}/${file}`);
    await (await teacher.page.waitForSelector(`input${input}`))!.uploadFile(...paths);
  }
  async function keys(...all: string[]): Promise<void> {
    for (const key of all) {
      if (/^[A-Z]\w+$/.test(key)) await teacher.page.keyboard.press(key as "Enter");
      else await teacher.page.keyboard.type(key);
    }
  }
  async function types(field: string, text: string): Promise<void> {
    await (await teacher.page.waitForSelector(`[name="${field}"]`))!.focus();
    await teacher.page.keyboard.type(text);
  }
  async function downloads(label: string, file: string): Promise<string> {
    const path = `${browser.downloads}/${file.startsWith("bulletin") ? "" : "devoir-"}${file}`;
    rmSync(path, { force: true });
    await teacher.presses(label);
    const read = () => existsSync(path) ? readFileSync(path, "utf8") : "";
    await expect.poll(read, { timeout: 20_000 }).not.toBe("");
    return read();
  }
  async function isUsable(): Promise<void> {
    for (const [width, value] of [[390, "dark"], [1280, "light"]] as const) {
      await teacher.page.setViewport({ width, height: 800 });
      await teacher.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      expect(await teacher.obstacles()).toEqual([]);
    }
  }

  test("pupils with one mistake get one comment, by keyboard", async () => {
    await teacher.presses("À la main");
    await keys("m");
    await teacher.sees("Même erreur\u00a0: 2 élèves");
    await teacher.sees("return x + 2;", ".marked-code mark");
    await keys("j", "c", "Doubler, pas ajouter <b>2</b>.", "Escape", "p", "0,5", "Escape");
    await teacher.sees("0,5 / 1", ".marked h3");
    await teacher.presses("Rendre", ".teacher-bar");
    const table = await downloads("le tableau", "grades.csv");
    expect(table.match(/;0,5;/g)!.length).toBeGreaterThanOrEqual(2);
  });

  inChromium("the comment is printed on their sheets alone", async () => {
    await teacher.presses("Imprimer les 4 fiches");
    const frame = await teacher.page.waitForSelector("iframe.printed");
    const sheets = (await frame!.evaluate((each) => each.srcdoc)).split('class="sheet"').slice(1);
    expect(sheets.map((sheet) => /pas ajouter &[^;]+;b/.test(sheet)))
      .toEqual([false, true, true, false]);
  });

  inChromium("criteria, one partner alone and the scheme make the command's marks", async () => {
    await teacher.presses("À la main");
    await teacher.presses("Par élève");
    await teacher.page.click(".scheme summary");
    await types("criterion", "Compte rendu\n");
    await types("criteria/Compte rendu", "15");
    await teacher.sees("Un nombre de 0 à 2");
    await keys("Backspace", ",5");
    await types("comment", "Bon binôme.");
    await types("ownPoints", "-1");
    await keys("Escape", "ArrowRight", "ArrowRight", "ArrowRight", "j", "1");
    await teacher.sees("Un essai <img src=x>.", ".write-up");
    await isUsable();

    const before = await teacher.textOf(".bench nav");
    await types("scale", "40");
    await teacher.sees("/ 40", ".bench nav");
    await teacher.presses("Annuler", ".teacher-bar");
    await teacher.sees(before, ".bench nav");
    await types("weight/double", "0,25");
    await teacher.page.select("[name=rounding]", "0.25");

    await teacher.presses("Rendre", ".teacher-bar");
    await gives("#worksheet", "formulaire.csv");
    expect(await downloads("formulaire rempli", "moodle-worksheet.csv")).toMatch(/Ana.*Bon binôme/);
    expect(await downloads("les feedbacks", "moodle-feedback.zip")).toContain("Bob_2_assign");
    await teacher.page.evaluate("navigator.clipboard.writeText = (text) => void (copied = text)");
    await types("blank", "A");
    await teacher.presses("Copier la colonne");
    await teacher.sees("5 lignes");
    await isUsable();

    const table = await downloads("le tableau", "grades.csv");
    const out = folderWith({ "marking.json": await downloads("Enregistrer", "marking.json") });
    const { pupils, read, stderr } = grade("basics", [], ["--lang", "fr"], out);
    expect([stderr, read("grades.csv")]).toEqual(["", table]);
    const marks = ["Cléo", "Eva", "Bob", "Ana", "Dan"].map((first) =>
      Object.values(pupils).find(({ name }) => name.includes(first))?.mark
    );
    expect(marks[4] - marks[0]).toBe(1);
    // The criterion's 1.5, and the half of a function that Bob was not given, at its new weight.
    expect(marks[4] - marks[2]).toBe(2.25);
    expect(await teacher.page.evaluate("copied"))
      .toBe(marks.map((mark) => `${mark ?? "A"}\n`.replace(".", ",")).join(""));
  });

  inChromium("a teacher's project is checked, and its exam holds no secret", async () => {
    await teacher.presses("Préparer");
    await gives("#own", "faux.ts");
    await teacher.sees("Corrigez les erreurs");
    expect(await teacher.page.$(".prepare .primary:disabled")).not.toBeNull();
    await isUsable();
    await gives("#own", "bulletin.ts");
    await teacher.sees("0 erreur");
    await teacher.page.click("[value=exam]");
    const subject = await downloads("Télécharger le sujet", "bulletin-controle-sujet.html");
    expect(subject).toMatch(/Barème[^]*… \/ 3<[^]*La moyenne pondérée/);
    const page = await downloads("la page des élèves", "bulletin-controle.html");
    expect(subject + page).not.toMatch(/SEUILS_SECRETS|deux totaux|attendu = 1234/);

    await teacher.page.goto(`file://${browser.downloads}/bulletin-controle.html`);
    await teacher.signsIn("Zoé Exemple");
    await teacher.sees("Le bulletin");
  });
});
