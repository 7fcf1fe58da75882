import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { plainCodeOf, solutionOf } from "../../classroom/project/source/model.ts";
import { starterModule } from "../../classroom/commands/handout/module.ts";
import { ourProjects } from "../../classroom/commands/project/shipped.ts";
import { folderWith, grade } from "../support/grading.ts";
import { sharedBrowser } from "../support/browser.ts";
import { BROWSERS, builtPage } from "../support/pages.ts";
import { ROOT } from "../support/processes.ts";
import { exercise, pupilAt } from "../support/pupil.ts";
import { REPORT_CARD } from "../support/teacher.ts";

const projectOf = (id: string) => ourProjects().find((each) => each.id === id)!;
const DOUBLE = "function doubler(x: number): number { return 2 * x; }";
const fileOf = (name: string, content: string | Buffer) =>
  `${folderWith({ [name]: content })}/${name}`;

let address: string;
beforeAll(() => void (address = builtPage("--lang", "fr")));

test("the page is at most 3 MB gzipped", () => {
  expect(gzipSync(readFileSync(new URL(address))).length).toBeLessThan(3_000_000);
});

describe.each(BROWSERS)("in %s", (name) => {
  const inChromium = test.runIf(name === "chromium");
  const browser = sharedBrowser(name);

  async function arrive(who?: string, { at = address, before = "" } = {}) {
    const page = await browser.newPage(), pupil = pupilAt(page);
    if (before) await page.evaluateOnNewDocument(before);
    await page.goto(at);
    if (who) await pupil.signsIn(who);
    return pupil;
  }

  test(
    "a failing call and a tried one are stepped through, by keyboard",
    async () => {
      const pupil = await arrive("Léa Exemple"), { keyboard } = pupil.page;
      const within = exercise("doubler");
      await pupil.presses("Commencer De Python");
      await pupil.writes(within, "function doubler(x: number) {\n  x += 3;\n  return x;\n}");
      await pupil.presses("Vérifier", within);
      await pupil.presses("Voir pas à pas", within);
      await pupil.sees("Étape 1 sur 4", ".trace");
      await keyboard.press("End");
      await pupil.sees("doubler renvoie", ".trace");
      await keyboard.press("ArrowLeft");
      await pupil.sees("return x;", ".trace [aria-current]");
      await pupil.sees("avant :", ".trace .changed");
      expect(await pupil.obstacles()).toEqual([]);
      await pupil.presses("Fermer", ".trace");

      await pupil.presses("Essayer", within);
      await pupil.presses("Voir pas à pas", `${within} .trying`);
      await pupil.presses("Vitesse", ".trace");
      await pupil.presses("Lecture", ".trace");
      await pupil.sees("Étape 4 sur 4", ".trace");
    },
  );

  test("code that does not parse gets that cause, on its line, and an empty body its own words", async () => {
    const pupil = await arrive("Basile Exemple"), within = exercise("doubler");
    await pupil.presses("Commencer De Python");
    const broken = {
      2: "function doubler(x: number) {\n  return (2 * x;\n}",
      4: "function doubler(x: number) {\n  return 2 * x;\n}\n}",
    };
    for (const [line, code] of Object.entries(broken)) {
      await pupil.writes(within, code);
      await pupil.presses("Vérifier", within);
      await pupil.sees(`Ligne ${line} :`, `${within} .verdict`);
      await pupil.sees(code.split("\n")[Number(line) - 1].trim(), `${within} .cm-markedLine`);
      expect(await pupil.textOf(`${within} .verdict`)).toMatch(
        /^✗ doubler : erreur de syntaxe\s+Ligne/,
      );
      expect(await pupil.textOf(within)).not.toMatch(/a changé|Bravo|réussi|suivant/);
    }
    await pupil.writes(within, "function doubler(x: number) {}");
    await pupil.presses("Vérifier", within);
    await pupil.sees("Elle est vide", `${within} .verdict`);
    expect(await pupil.textOf(within)).not.toContain("throw");
  });

  test(
    "a whole lesson is marked as it was checked, and comes back with the pupil's cells",
    async () => {
      const pupil = await arrive("Zoé Exemple"), basics = projectOf("basics");
      await pupil.presses("Commencer De Python");
      await pupil.writes(exercise("doubler"), "function doubler(x: number) { return x + 2; }");
      expect(await pupil.textOf()).not.toMatch(/verifier\(|import \{|Run All|JupyterLab/);
      await pupil.presses("Vérifier", exercise("doubler"));
      await pupil.sees("pas encore juste");
      await pupil.presses("Coup de pouce", exercise("doubler"));
      await pupil.sees("Coup de pouce 1 sur");

      await pupil.presses("+ Code");
      await pupil.writes(".own", "const DEUX = 2;");
      await pupil.presses("Supprimer");
      await pupil.presses("Annuler", ".toast");
      await pupil.presses("Descendre");
      await pupil.presses("+ Texte");
      await pupil.page.locator("textarea").fill("Ma **note** <img src=x onerror=alert(1)>");
      await pupil.presses("Terminé");

      for (const each of basics.exercises) {
        const code = each.fr.name === "doubler"
          ? DOUBLE.replace("2", "DEUX")
          : solutionOf(basics, each, "fr");
        await pupil.writes(exercise(each.fr.name), code);
        await pupil.presses("Vérifier", exercise(each.fr.name));
        await pupil.sees("Bravo", exercise(each.fr.name));
      }
      await pupil.presses("Étape suivante", ".verdict");
      await pupil.sees("affiche une erreur", "main h2");
      await pupil.readsAll();
      await pupil.sees("Tous les exercices sont réussis");
      const path = `${browser.downloads}/Zoé Exemple - de_python_a_typescript.ipynb`,
        text = await pupil.handsIn(path);
      expect(text).toContain('verifier(\\"doubler\\")');
      expect(JSON.parse(text).metadata.recre.project).toBe("basics");
      expect(grade("basics", path).pupils["Zoé Exemple"].mark).toBe(20);

      const other = await arrive("Noah Exemple");
      expect(await other.textOf()).not.toContain("Revoir");
      await other.opens(path);
      await other.readsAll();
      await other.sees("Tous les exercices sont réussis");
      await other.sees("Ma note <img src=x onerror=alert(1)>");
      const sources = (text: string) => JSON.parse(text).cells.map(({ source }) => source);
      expect(
        sources(
          await other.handsIn(`${browser.downloads}/Noah Exemple - de_python_a_typescript.ipynb`),
        ),
      ).toEqual(
        sources(text),
      );
    },
  );

  test(
    "two tabs lose nothing, and a reload comes back to the same place",
    async () => {
      const first = await arrive("Deux Onglets");
      await first.presses("Commencer De Python");
      await first.writes(exercise("doubler"), DOUBLE);
      const second = await arrive("deux onglets");
      await second.presses("Continuer De Python");
      await second.writes(exercise("somme"), "function somme() { return 77; }");
      await first.page.bringToFront();
      await first.sees("return 77", exercise("somme"));
      await first.writes(exercise("est_ado"), "function est_ado() { return 88; }");
      await first.presses("somme", ".steps");
      await first.sees("navigateur seulement");
      await first.page.reload();
      await first.sees("1/4", ".steps");
      await first.sees("return 77");
      await first.readsAll();
      for (const kept of ["2 * x", "return 88"]) await first.sees(kept);
    },
  );

  inChromium(
    "a released notebook, a shuffled one and a module open, and replace nothing unasked",
    async () => {
      const path = `${ROOT}tests/frozen/format-1/Sample pupil.ipynb`,
        pupil = await arrive("Trois Fichiers");
      const passed = grade("hanoi", path).pupils["Sample pupil"].exercises.filter((each) =>
        each.status === "passed"
      );
      const count = () => pupil.page.$$eval(".steps .good", ({ length }) => length);
      await pupil.opens(path);
      await expect.poll(count, { timeout: 20_000 }).toBe(passed.length);
      expect(passed.length).toBeGreaterThan(0);
      await pupil.readsAll();
      expect(await pupil.textOf(".own")).toBe("");

      const notebook = JSON.parse(readFileSync(path, "utf8"));
      const source = notebook.cells.filter(({ cell_type }) => cell_type === "code").reverse()
        .map(({ source }) => source.join("")).join("\n") + "\nconst A_MOI = 1;";
      await pupil.presses("Accueil");
      await pupil.opens(
        fileOf("mélange.ipynb", JSON.stringify({ cells: [{ cell_type: "code", source }] })),
      );
      await pupil.presses("Remplacer", "dialog");
      await pupil.readsAll();
      await pupil.sees("A_MOI");
      await expect.poll(count, { timeout: 20_000 }).toBe(passed.length);
      expect(await pupil.textOf("main")).not.toMatch(/verifier\(|import \{/);
      await pupil.presses("Accueil");
      await pupil.opens(fileOf("un.ts", "function creer_tours() { return 99; }"));
      await pupil.presses("Remplacer", "dialog");
      await pupil.sees("return 99", exercise("creer_tours"));
      await pupil.presses("Accueil");
      await pupil.opens(fileOf("rien.ts", "const RIEN = 0;"));
      await pupil.presses("Tours de Hano", "dialog");
      await pupil.sees("reste tel quel", "dialog");
      await pupil.presses("Fermer", "dialog");
      await pupil.presses("Tours de Hano");
      await pupil.readsAll();
      await pupil.presses("Revenir à cette version", ".replaced p:last-child");
      await expect.poll(count, { timeout: 20_000 }).toBe(passed.length);
      expect(await pupil.textOf()).not.toMatch(/A_MOI|return 99/);
      expect(await pupil.page.$$(".replaced p")).toHaveLength(2);

      const module = starterModule(projectOf("basics"), "fr", true) + "// déjà fini\n";
      for (
        const bytes of [Buffer.from(module, "latin1"), Buffer.from(`\ufeff${module}`, "utf16le")]
      ) {
        await pupil.presses("Accueil");
        await pupil.opens(fileOf("moi.ts", bytes));
        await pupil.readsAll();
        await pupil.sees("Tous les exercices sont réussis");
        await pupil.sees("// déjà fini");
        expect(await pupil.textOf("main")).not.toMatch(/export |import |recre:/);
      }
      await pupil.presses("Accueil");
      await pupil.opens(fileOf("deux.ts", `${DOUBLE}\nfunction creer_tours() { return []; }`));
      await pupil.sees("plusieurs leçons", "dialog");
      await pupil.presses("Annuler", "dialog");
      await pupil.opens(fileOf("coupé.ipynb", '{ "cells": [{ "source": '));
      await pupil.sees("abîmé", "dialog");
    },
  );

  inChromium("it works when storage is refused, and says so", async () => {
    const before = `for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });`;
    const pupil = await arrive("Sans Stockage", { before });
    await pupil.presses("Commencer De Python");
    await pupil.writes(exercise("doubler"), DOUBLE);
    await pupil.sees("refuse d'enregistrer");
    expect(await pupil.handsIn(`${browser.downloads}/Sans Stockage - de_python_a_typescript.ipynb`))
      .toContain(DOUBLE);
  });

  inChromium("a page that went down during a run reopens without running the code", async () => {
    // A page that crashes gets no event, and so clears no mark.
    const before =
      `addEventListener("pagehide", (event) => event.stopImmediatePropagation(), true);`;
    const pupil = await arrive("Page Tombée", { before });
    await pupil.presses("Commencer De Python");
    await pupil.writes(exercise("doubler"), DOUBLE);
    await pupil.page.evaluate("void (MessagePort.prototype.postMessage = () => {})");
    await pupil.presses("Vérifier", exercise("doubler"));
    await pupil.sees("Vérification…");
    await pupil.page.reload();
    await pupil.sees("rien n'a été relancé");
    await pupil.sees("à vérifier", exercise("doubler"));
    expect(await pupil.textOf(".steps")).toContain("0/4");
    await pupil.presses("relancer");
    await pupil.sees("1/4", ".steps");
  });

  inChromium("lines are put in order and checked, and practice answers", async () => {
    const pupil = await arrive("Lou Exemple"), { page } = pupil, sum = exercise("somme");
    await pupil.presses("Commencer De Python");
    await pupil.presses("Coup de pouce", sum);
    await pupil.presses("Coup de pouce suivant", sum);
    await pupil.presses("Coup de pouce suivant", sum);
    await pupil.presses("Voir les lignes", sum);
    await pupil.presses("Vérifier cet ordre", sum);
    await pupil.sees("✗ Dans cet ordre");
    const basics = projectOf("basics");
    const lines = plainCodeOf(basics, "sumOf", "fr").split("\n").slice(1, -1);
    const before = await pupil.textOf(".lines ol");
    await page.$$eval(".lines li", ([first, second]) => {
      const init = { dataTransfer: new DataTransfer(), bubbles: true };
      first.dispatchEvent(new DragEvent("dragstart", init));
      second.dispatchEvent(new DragEvent("drop", init));
    });
    expect(await pupil.textOf(".lines ol")).not.toBe(before);
    for (const [to, line] of lines.entries()) {
      const shown = await page.$$eval(".lines li code", (all) => all.map((li) => li.textContent));
      await page.focus(`.lines li:nth-child(${shown.indexOf(line, to) + 1})`);
      for (let at = shown.indexOf(line, to); at > to; at--) await page.keyboard.press("ArrowUp");
    }
    await pupil.presses("Aide précédente", sum);
    await pupil.presses("Voir les lignes", sum);
    await pupil.presses("Vérifier cet ordre", sum);
    await pupil.sees("✓ Cet ordre fonctionne");
    await pupil.presses("+ Code");
    await pupil.writes(
      ".own",
      'entrainement(() => assert(false, "Ici.")); entrainement(() => 1); entrainement(() => assertEquals([1], [2]));',
    );
    await pupil.presses("Exécuter", ".own");
    await pupil.sees("Entraînement réussi");
    expect(await pupil.textOf()).toMatch(/relancez-la\.\s*Ici\.[^]*Attendu : /);
  });

  inChromium("a teacher's exam has no hint, and is marked", async () => {
    const subject = fileOf("bulletin.ts", REPORT_CARD);
    const pupil = await arrive("En Contrôle", { at: builtPage(subject, "--exam", "--lang", "fr") });
    await pupil.presses("Commencer");
    await pupil.enters("2718", "2718");
    await pupil.writes(exercise("moyenne"), "function moyenne(table: Note[]) { return 12; }");
    await pupil.presses("Vérifier", exercise("moyenne"));
    await pupil.sees("La correction essaiera d'autres cas");
    await pupil.presses("Essayer", exercise("moyenne"));
    await pupil.sees("12", ".output");
    expect(await pupil.textOf()).not.toMatch(/Coup de pouce|English/);
    const path = `${browser.downloads}/En Contrôle.ipynb`;
    await pupil.handsIn(path);
    expect(grade(subject, path).pupils["En Contrôle"].of.moyenne.status).toBe("constant");
  });

  inChromium.each([["light", 1366], ["dark", 390]])(
    "nothing is in the way in %s at %i px",
    async (value, width) => {
      const pupil = await arrive(`Accès ${value}`);
      await pupil.page.setViewport({ width, height: 800 });
      await pupil.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      expect(await pupil.obstacles()).toEqual([]);
      await pupil.presses("Commencer Tours");
      await pupil.writes(
        exercise("creer_tours"),
        "function creer_tours() { return [[1], [], []]; }",
      );
      for (const label of ["Coup de pouce", "Essayer", "Vérifier"]) {
        await pupil.presses(label, exercise("creer_tours"));
      }
      await pupil.sees("pas encore juste");
      expect(await pupil.obstacles()).toEqual([]);
    },
  );
});
