import { Buffer } from "node:buffer";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { membersOf } from "../../classroom/zip.ts";
import { allSolutions } from "../support/checking.ts";
import { folderWith, grade, zipOf } from "../support/grading.ts";
import { ROOT, scratchFolder, Terminal } from "../support/processes.ts";

const SAMPLES = `${ROOT}samples/slots`;
const ALICE = readFileSync(`${SAMPLES}/class/Exemple Alice.ts`, "utf8");
const lost = (pupil) =>
  pupil.exercises.filter(({ points, max }) => points < max).map((exercise) => exercise.function);

test("the sample class: marks, pairs, flags, and the same files again give the same results", () => {
  const run = () => grade("slots", `${SAMPLES}/class`, ["--class", `${SAMPLES}/class.csv`]);
  const { pupils, read, stdout } = run();
  expect(Object.values(pupils).map(({ status, mark }) => mark ?? status)).toEqual([
    20,
    14.5,
    8.86,
    1.83,
    14.42,
    14.5,
    16.67,
    "unreadable",
    "missing",
  ]);
  expect(pupils["Bilal Exemple"].of.payout).toMatchObject({
    functionFr: "table_gain",
    points: 3,
    max: 3,
    markedWithOurs: ["hasRepeatedSymbol"],
  });
  expect(pupils["Bilal Exemple"].of.pickSymbol).toMatchObject({
    points: 1.1,
    mistake: "never-drawn",
  });
  expect(
    Object.values(pupils).flatMap((
      { similarTo, copiedFromSolution },
    ) => [...similarTo, ...copiedFromSolution]),
  ).toEqual(["Gaspard Exemple", "Alice Exemple"]);
  expect(stdout).toMatch(/Chloé Exemple +8,86 \/ 20/);
  expect(read("grades.csv")).toMatch(
    /^\ufeffÉlève;Note sur 20;[^]*\r\nChloé Exemple;8,86;corrigé;1,1;[^]*\r\nHana Exemple;;illisible/,
  );
  expect(read("pupils/emma-exemple.html")).toMatch(
    /lang="en"[^]*17.3 ÷ 24 × 20 = 14.42[^]*returns the pot/,
  );
  expect(read("pupils/chloe-exemple.html")).toMatch(
    /const hasard[^]*Compte rendu[^]*rangé les gains/,
  );
  expect(read("index.html")).toMatch(/choisir_<wbr\/>symbole<\/code><span>4 élèves sur 7/);
  expect(run().read("results.json")).toBe(read("results.json"));
});

test("slow: nothing a pupil hands in stops the batch, reaches the machine, or costs more than that function", () => {
  const folder = scratchFolder();
  const planted = `${folder}/planted`;
  const bodies = {
    loop: "for (;;) try { while (true) {} } catch {}",
    busy: "for (;;) esperance_gain(symboles) && fabriquer_chaine(s);",
    slow: '/(a+)+b/.test("a".repeat(60));',
    memory: "const all = []; for (;;) all.push(new Array(1e6).fill(1.5));",
    typed: "const all = []; for (;;) all.push(new Uint8Array(1e9).fill(1));",
    noise: 'for (;;) console.log("x".repeat(1e6));',
    exit: "Deno.exit(0);",
    escape:
      `const g = this.constructor.constructor("return globalThis")(); g.Deno.writeTextFileSync(${
        JSON.stringify(planted)
      }, "");`,
    imports: `import("node:fs").then((fs) => fs.writeFileSync(${
      JSON.stringify(planted)
    }, "")); return -1;`,
    builtins:
      "Array.prototype.map = Array.prototype.push = String.prototype.split = Math.floor = () => 0; return -1;",
    forger: "Object.prototype.toJSON = () => ({ examples: [], rules: [] }); return -1;",
    shapeless:
      "Object.defineProperty(Object.prototype, 'toJSON', { value() { return this.rules ? { examples: [], rules: [[[this.examples[0]]]] } : this; } }); return -1;",
    untextable: "return [{ toString: 1, valueOf: 1 }];",
    promise:
      "Promise.resolve().then(function again() { Promise.resolve().then(again); }); return -1;",
    huge: "return Array(5000).fill(Array(5000).fill('x'.repeat(2000)));",
  };
  const files = Object.entries(bodies).map((
    [name, body],
  ) => [`${name}.ts`, `${ALICE}\nfunction compte_symboles_identiques(s, c) { ${body} }`]);
  const { pupils } = grade(
    "slots",
    folderWith({ ...Object.fromEntries(files), "honest.ts": ALICE }, folder),
  );
  for (const name in bodies) {
    expect([name, lost(pupils[name]), pupils[name].of.countSymbol.points]).toEqual([name, [
      "countSymbol",
    ], 0]);
  }
  expect(pupils.honest.mark).toBe(20);
  expect(existsSync(planted)).toBe(false);
});

test("slow: constants, hard-coded examples and our own solution earn nothing; unread work has no mark", () => {
  const { pupils } = grade(
    "bomb",
    folderWith({
      "constant.ts": "const fil_parmi_six = () => 3;",
      "copier.ts":
        "function compter_couleur(t, c) { return String(t) === 'red,blue,red' && c === ROUGE ? 2 : 0; }",
      "caller.ts":
        'import { bomb } from "../mod.ts";\nconst fil_parmi_six = (c, s) => bomb.wireAmongSix(c, s);\nconst fil_parmi_cinq = (c, s) => fil_a_couper(creer_bombe(c), s);',
      "blank.ipynb": readFileSync(`${ROOT}notebooks/fr/desamorceur.ipynb`),
      "damaged/desamorceur.ipynb": '{ "cells": [',
      "damaged/desamorceur.ts": 'function creer_bombe() { throw new Error("pas encore écrite"); }',
      "other.ts": ALICE,
      "snake.py": "def creer_bombe(): pass",
      "ours.ts": allSolutions("bomb"),
    }),
  );
  const outcomes = Object.values(pupils).map(({ name, status, mark }) => [name, mark ?? status]);
  expect(Object.fromEntries(outcomes)).toMatchObject({
    constant: 0,
    copier: 0,
    caller: 0,
    blank: 0,
    damaged: "unreadable",
    other: "unrelated",
    snake: "unreadable",
  });
  expect(Object.keys(pupils).filter((name) => pupils[name].copiedFromSolution.length > 0)).toEqual([
    "ours",
  ]);
});

test("slow: the same work raises a flag between strangers, but not between partners or when it is short", () => {
  const short =
    "function compte_symboles_identiques(s, c) { let n = 0; for (const x of c) if (x === s) n++; return n; }";
  const other = readFileSync(`${SAMPLES}/class/Exemple Emma.js`, "utf8");
  const folder = folderWith({
    "Ana Ruiz.ts": ALICE,
    "Léo Petit.ts": ALICE,
    "Jo Roy.ts": short,
    "Max Roy.ts": short,
    "Eva Lin.ts": other,
    "Sam Lin.ts": other,
  });
  const list = `${folderWith({ "list.csv": "Ana Ruiz;Léo Petit\n" })}/list.csv`;
  const flagged = Object.values(grade("slots", folder, ["--class", list]).pupils).filter((each) =>
    each.similarTo.length + each.copiedFromSolution.length > 0
  );
  expect(flagged.map(({ name }) => name)).toEqual(["Eva Lin", "Sam Lin"]);
});

test("slow: a terminal shows a progress bar, then the table", async () => {
  const teacher = new Terminal([
    "task",
    "--quiet",
    "grade",
    "slots",
    `${SAMPLES}/class`,
    "--out",
    scratchFolder(),
  ]);
  expect(await teacher.exit).toBe(0);
  expect(teacher.output).toMatch(/█░+ 1\/7[^]*█ 7\/7[^]*Exemple Alice +20 \/ 20/);
});

test("slow: a later exercise that does the whole job earns only when it is the pupil's own", () => {
  const count = "const compter_coups = (n) => deplacer_tour(n, 0, 2, 1).length;\n";
  const { pupils } = grade(
    "hanoi",
    folderWith({
      "borrowed.ts": count,
      "junk.ts": `${count}const deplacer_tour = () => [];`,
      "own.ts":
        `${count}const deplacer_tour = (n, d, a, i) => n ? [...deplacer_tour(n - 1, d, i, a), { from: d, to: a }, ...deplacer_tour(n - 1, i, a, d)] : [];`,
      "bonus.ts":
        "const deplacer_tour = (n, d, a) => rassembler_anneaux([0, 1, 2].map((t) => t === d ? creer_tours(n)[0] : []), n, a);",
    }),
  );
  const points = Object.values(pupils).map((
    { name, of },
  ) => [name, of.countMoves.points + of.moveTower.points]);
  expect(Object.fromEntries(points)).toEqual({ borrowed: 0, junk: 0, own: 6, bonus: 0 });
});

test("two files that differ, namesakes and Python are pointed out", () => {
  const folder = folderWith({
    "class/Zoé_1_assignsubmission_file/a.ts": "const doubler = (x) => x + x;",
    "class/Zoé_1_assignsubmission_file/b.ts":
      "const doubler = (x) => 2 * x;\ndef somme(t):\n  return 0",
    "class/Zoé_2_assignsubmission_file/a.ts": "const doubler = (x) => x + x;",
    "list.csv": "Élève\nZoé (1)\n",
  });
  const { stdout, read } = grade("basics", `${folder}/class`, ["--class", `${folder}/list.csv`]);
  expect(stdout).toMatch(/Zoé \(1\) : b.ts a été évalué, mais a.ts/);
  expect(stdout).toMatch(/Zoé \(2\).*owners\.csv/);
  expect(read("pupils/zoe-1.html")).toContain("écrite en Python");
});

test("symbols that only look like ours earn the same", () => {
  const pasted = allSolutions("slots").replaceAll("Ω", "\u2126").replaceAll("♥", "♥\ufe0f");
  expect(grade("slots", folderWith({ "Zoé.ts": pasted, "Léo.ts": ALICE })).pupils.Zoé.mark).toBe(
    20,
  );
});

test("a function whose name is nearly right is pointed out", () => {
  const { stdout } = grade(
    "bomb",
    folderWith({ "Zoé.ts": "const compterCouleur = () => 0, dernier_fil = () => 0;" }),
  );
  expect(stdout).toContain("Zoé : le code définit compterCouleur");
});

test("slow: a pupil's own description and examples earn, and ours do not", () => {
  const withDoc = (lines) =>
    `/**\n * Compte les fils d'une couleur.\n${
      lines.map((line) => ` * ${line}\n`).join("")
    } */\nconst compter_couleur = (t, c) => t.filter((x) => x === c).length;`;
  const example = (
    wires,
    count,
  ) => ["```ts", `assertEquals(compter_couleur([${wires}], ROUGE), ${count});`, "```"];
  const strong = withDoc(example("BLEU, ROUGE, ROUGE, ROUGE", 3));
  const { pupils } = grade(
    "bomb",
    folderWith({
      "given.ts": withDoc(["Avec vos mots :", ...example("ROUGE, BLEU, ROUGE", 2)]),
      "words.ts": withDoc(["Avec vos mots : je filtre le tableau puis je mesure."]),
      "weak.ts": withDoc(example("BLEU, BLEU, BLEU", 0)),
      "strong.ts": strong,
      "constant.ts": withDoc(["Je renvoie toujours zéro."]).replace(/=> t.filter.*/, "=> 0;"),
      "rewritten.ts":
        `${strong}\nfunction compter_couleur(t, c) { return t.join().split(c).length - 1; }`,
      "stray.ts": strong.replace("const compter", "const zero = 0;\n$&"),
      "wrong.ts": withDoc([
        ...example("BLEU, ROUGE, ROUGE, ROUGE", 9),
        "assert(false);",
        "assert((() => { for (;;); })());",
      ]),
    }),
  );
  const docs = Object.entries(pupils).map(([name, { of }]) => [name, of.countColour.docsPoints]);
  expect(Object.fromEntries(docs)).toEqual({
    given: 0,
    words: 0.2,
    weak: 0.06,
    strong: 0.3,
    rewritten: 0.3,
    stray: 0.3,
    constant: 0,
    wrong: 0,
  });
});

test("slow: the teacher's scheme and notes survive marking again, and reach every export", async () => {
  const worksheet =
    "Identifiant;Nom complet;Statut;Note;Note maximale;La note peut être modifiée;Feedback par commentaires\r\n" +
    "Participant11;Zoé Martin;Remis;;100,00;Oui;\r\nParticipant 12;Léo Petit;Rien;;100,00;Oui;\r\nParticipant13;Ana Ruiz;Remis;;100,00;Oui;\r\nParticipant14;Jo Dupont;Rien;7,00;100,00;Oui;ok\r\n";
  const folder = folderWith({
    "moodle.zip": await zipOf({
      "Zoé Martin_11_assignsubmission_file/a.ts": ALICE,
      "Ana Ruiz_13_assignsubmission_file/a.ipynb": '{ "cells"',
    }),
    "sheet.csv": Buffer.from(worksheet, "latin1"),
    "list.csv": "Zoé Martin;Léo Petit\nAna Ruiz\n",
  });
  const out = scratchFolder();
  const run = () =>
    grade("slots", `${folder}/moodle.zip`, [
      "--worksheet",
      `${folder}/sheet.csv`,
      "--class",
      `${folder}/list.csv`,
    ], out);
  expect(run().read("teacher.csv")).toMatch(/Zoé Martin;;[^]*Léo Petit;;[^]*Ana Ruiz;;/);
  writeFileSync(
    `${out}/scheme.csv`,
    "Élément;Points\nNote sur;10\nDont points du professeur;2\ntable_gain;3\nmainGame;1\n",
  );
  const notes = Buffer.from(
    "Élève;Points du professeur;Commentaire;Note imposée;table_gain\r\nMARTIN Zoe;1,5;=Très <b>bien;;2\r\nAna Ruiz;;;4;\r\nPersonne;1;;;",
    "latin1",
  );
  writeFileSync(`${out}/teacher.csv`, notes);

  const { pupils, read, stdout } = run();
  expect(Object.values(pupils).map(({ name, mark }) => [name, mark])).toEqual([
    ["Zoé Martin", 7.5],
    ["Léo Petit", 7.5],
    ["Ana Ruiz", 4],
    ["Jo Dupont", null],
  ]);
  expect(stdout).toMatch(
    /1\. moodle-worksheet.csv.*Ne cochez rien.*\n +2\. moodle-feedback.zip/,
  );
  expect(read("index.html")).toMatch(
    /<li>moodle-worksheet.csv.*Ne cochez rien.*<li>moodle-feedback.zip/,
  );
  expect(readFileSync(`${out}/teacher.csv`, "utf8")).toBe(
    `\ufeff${notes.toString("latin1")}\r\nLéo Petit;;;;\r\nJo Dupont;;;;\r\n`,
  );
  expect(stdout).toContain("« Personne » ne correspond à aucun élève");
  expect(read("grades.csv")).toContain("Zoé Martin;7,5;corrigé;2;1;1,5;Léo Petit;'=Très <b>bien");
  expect(read("pupils/leo-petit.html")).toMatch(/=Très &lt;b>bien[^]*3 ÷ 4 × 8 \+ 1,5/);
  const comment = '"<p>=Très &#60;b&#62;bien</p>"';
  expect(read("moodle-worksheet.csv").split("\r\n").slice(1)).toEqual([
    `Participant11,Zoé Martin,Remis,"75,00","100,00",Oui,${comment}`,
    `Participant 12,Léo Petit,Rien,"75,00","100,00",Oui,${comment}`,
    'Participant13,Ana Ruiz,Remis,"40,00","100,00",Oui,',
    'Participant14,Jo Dupont,Rien,"7,00","100,00",Oui,ok',
    "",
  ]);
  expect((await membersOf(readFileSync(`${out}/moodle-feedback.zip`))).map(({ name }) => name))
    .toEqual(
      ["Zoé Martin_11", "Léo Petit_12", "Ana Ruiz_13"].map((name) =>
        `${name}_assignsubmission_file/feedback.html`
      ),
    );

  writeFileSync(`${out}/teacher.csv`, "Élève;Points du professeur\nAna Ruiz;3\n");
  expect(grade("slots", `${folder}/moodle.zip`, ["--forget", "worksheet"], out).stdout).toMatch(
    /Ana Ruiz : .*vos points ne font pas une note/,
  );
  expect(existsSync(`${out}/moodle-worksheet.csv`)).toBe(false);

  writeFileSync(`${out}/teacher.csv`, "Élève;Points du professeur\nZoé Martin;beaucoup\n");
  expect(run()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/teacher.csv, ligne 2 : « beaucoup »/),
  });
});

test("names and output stay text in pages, spreadsheets, paths and the terminal", async () => {
  const code =
    'function table_gain(c, m) { console.log("<img src=x>"); throw new Error("</code><script>"); return m; }';
  const folder = folderWith({
    "a.zip": await zipOf({
      "=1+1.ts": code,
      "<script>x\x1b[2J.ts": code,
      "../../up.ts": code,
      "CON.ts": code,
    }),
  });
  const { read, stdout, out } = grade("slots", `${folder}/a.zip`);
  expect(readdirSync(`${out}/pupils`).sort()).toEqual([
    "1-1.html",
    "pupil-con.html",
    "script-x-2j.html",
    "up.html",
  ]);
  expect(read("index.html") + read("pupils/script-x-2j.html")).not.toMatch(
    /<script(?!>\nconst table)|<img src=x/,
  );
  expect(read("grades.csv")).toContain("\n'=1+1;");
  expect(stdout).not.toContain("\x1b");
});

test.each([
  [["chess", "."], 2, "bomb, slots"],
  [["slots", "nowhere"], 1, "introuvable"],
  [["slots", "LICENSE", "--class", "nowhere.csv"], 1, "nowhere.csv"],
  [["slots", "LICENSE", "--worksheet", "samples/slots/class.csv"], 1, "Identifiant"],
  [["slots", "LICENSE", "--scale", "0"], 2, "--scale"],
])("%j ends with %i and one line", ([game, path, ...flags], status, message) => {
  const result = grade(game, path, flags);
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(result.stderr.trim()).not.toContain("\n");
});
