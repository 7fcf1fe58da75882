// What happens to a marking when teams, answers and work arrive after it.
import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { readRecord } from "../../classroom/marking/record/file.ts";
import { readClassList } from "../../classroom/marking/sheets/class_list.ts";
import { folderWith, grade, zipOf } from "../support/grading.ts";
import { marking, RIGHT, sheet, twoPupils, WRONG } from "../support/marking.ts";

const classList = sheet("Élève\nAna Ruiz\nLéo Petit\n");
const worksheetOf = (rows, more = "") =>
  sheet(
    `Identifiant,Nom complet${more},Note,Note maximale\n${
      rows.map((row) => `${row},,20\n`).join("")
    }`,
  );
const inMoodle = (folders) =>
  folderWith(Object.fromEntries(
    Object.entries(folders).map(([name, code]) => [`${name}_assignsubmission_file/a.ts`, code]),
  ));

test.each([true, false])(
  "notes follow their pupil or their work into a pair (%s)",
  async (isApart) => {
    const { mark, edit, text } = marking();
    await mark([folderWith({ "Ana et Léo.ts": RIGHT })], { classList });
    expect(text("owners.csv")).toContain(";Ana et Léo.ts");
    edit("teacher.csv", "Ana Ruiz;;", "Ana Ruiz;-3;Secret");
    edit("teacher.csv", "Ana et Léo;;", "Ana et Léo;2;Bravo");
    if (isApart) await mark();
    edit("owners.csv", ";;name:", ";Ana Ruiz + Léo Petit;name:");
    const first = await mark();
    expect(first.said).toContain("Ana Ruiz est maintenant en équipe");
    for (const { pupils } of [first, await mark()]) {
      expect(pupils).toMatchObject([{ mark: 15, comment: "Bravo\nSecret" }, {
        mark: 18,
        comment: "Bravo",
      }]);
    }
  },
);

test("an absent pupil's 0 is pointed out when work comes, and never reaches a partner", async () => {
  const { mark, edit } = marking();
  await mark([folderWith({ "Ana Ruiz.ts": RIGHT })], { classList });
  edit("teacher.csv", "Léo Petit;;;", "Léo Petit;;;0");
  expect((await mark()).said).not.toContain("garde sa note");
  expect((await mark([folderWith({ "Léo Petit.ts": RIGHT })], { isAdding: true })).said)
    .toContain("Léo Petit a un nouveau travail, mais garde sa note imposée (0)");
  await mark([], { classList: sheet("Ana Ruiz;Léo Petit") });
  expect(await mark()).toMatchObject({
    marks: { "Ana Ruiz": 16, "Léo Petit": 0 },
    said: expect.stringContaining("ne valent pas pour Ana Ruiz"),
  });
});

test("Moodle's default group is asked about, and a missing Group column is named", async () => {
  const folder = inMoodle({ "Groupe par défaut": RIGHT });
  const rows = ["1,Ana Ruiz,Groupe par défaut", "2,Léo Petit,Groupe par défaut"];
  const { marks, said } = await marking().mark([folder], {
    worksheet: worksheetOf(rows, ",Groupe"),
  });
  expect(marks["Ana Ruiz"] ?? marks["Léo Petit"] ?? "none").toBe("none");
  expect(said).toContain("« Groupe par défaut » ? Peut-être de : Ana Ruiz, Léo Petit.");

  const groups = await marking().mark([inMoodle({ "Groupe 1_1": RIGHT, "Groupe 10_2": RIGHT })], {
    worksheet: worksheetOf(["1,Ana Ruiz", "2,Léo Petit"]),
  });
  expect(groups.said).toContain("pas de colonne Groupe");
  expect(groups.said).not.toContain("Peut-être");
});

test("a file added after a Moodle export replaces that pupil's work, or is asked about", async () => {
  const { mark, edit } = marking();
  const worksheet = worksheetOf(["1,Ali Ben", "2,Max Lin", "3,Max Lin", "4,Jo Roy"]);
  const folder = inMoodle({ "Ali Ben_1": RIGHT, "Max Lin_2": RIGHT, "Max Lin_3": RIGHT });
  expect((await mark([folder], { worksheet })).said).toContain("sans travail : Jo Roy");
  const late = folderWith({ "Ali Ben.ts": WRONG, "Max Lin.ts": WRONG });
  expect((await mark([late], { isAdding: true })).said).toContain("le travail « Max Lin » ?");
  edit("owners.csv", ";;name:", ";Max Lin (3);name:");
  await mark();
  expect((await mark()).marks).toEqual({ "Ali Ben": 0, "Max Lin (2)": 16, "Max Lin (3)": 0 });
});

test("two rows that disagree are both named", async () => {
  const { mark, write } = marking();
  write("teacher.csv", "Élève;Note imposée\nAna Ruiz;11\nruiz ana;12\n");
  await expect(mark([twoPupils()])).rejects.toThrow(
    /line 3.*"Ana Ruiz" \(line 2\).*empty the other/,
  );
});

test("another marking's corrections are said to be left behind", async () => {
  const { mark, edit, text } = marking();
  await mark([twoPupils()]);
  edit("teacher.csv", "Ana Ruiz;", "Ana Ruiz;1");
  await mark();
  const others = [readRecord(sheet(text("marking.json")))];
  expect((await marking().mark([], { others })).said).toContain("dans teacher.csv : Ana Ruiz.");
});

test("work in the supplied file, hidden files alone and many unread files are all told", async () => {
  const supplied = 'import { supplied as __supplied } from "./.recre/supplied/supplied.js";\n' +
    "export const { a } = __supplied();\n";
  const files = {
    "Ali Ben/fourni.js": `${supplied}export ${RIGHT}`,
    "Ali Ben/tp.ts": "",
    "Ali Ben/images/.keep": "",
    "Eva Blanc/node_modules/a/b.js": "",
    "Jo Roy/fourni.js": 'export const { a } = supplied("basics", "fr");\n',
    ...Object.fromEntries([..."abcde"].map((name) => [`Jo Roy/${name}.pdf`, "x"])),
  };
  for (const path of [folderWith(files), `${folderWith({ "a.zip": await zipOf(files) })}/a.zip`]) {
    const { marks, said } = await marking().mark([path]);
    expect([Object.keys(marks), marks["Ali Ben"]]).toEqual([
      ["Ali Ben", "Eva Blanc", "Jo Roy"],
      16,
    ]);
    expect(said).toContain("Jo Roy (a.pdf)");
    expect(marks["Jo Roy"] ?? "none").toBe("none");
    expect(said).toMatch(/Eva Blanc.*que des fichiers cachés[^]*Jo Roy : et 2 de plus/);
  }
});

test.each(["Liste des élèves", "1re NSI", "Groupe 2", "Classe de 1G2"])(
  "%s is no pupil",
  (line) => {
    expect(readClassList(sheet(`${line}\nAna Ruiz\nClasse Zoé`)).pupils.map(({ name }) => name))
      .toEqual(["Ana Ruiz", "Classe Zoé"]);
  },
);

test("swapped paths are refused, and renames cut short are finished by the next run", () => {
  const work = twoPupils(), { out, read } = grade("basics", work);
  expect([grade("basics", out, [], work).status, readdirSync(work).length]).toEqual([2, 2]);

  // A kill after the first rename: the scheme is on the new scale, and the record is not yet.
  const next = grade(
    "basics",
    work,
    ["--scale", "10"],
    folderWith({
      "teacher.csv": "Élève;Note imposée\nLéo Petit;7\n",
    }),
  );
  const written = ["scheme.csv", "teacher.csv", "marking.json"];
  folderWith({
    "scheme.csv": next.read("scheme.csv"),
    ".recre-writing/1": next.read("teacher.csv"),
    ".recre-writing/2": next.read("marking.json"),
    ".recre-writing/plan.json": JSON.stringify({ written, removed: [] }),
  }, out);
  expect(grade("basics", [], [], out).pupils["Léo Petit"].mark).toBe(7);
  expect([read("grades.csv"), existsSync(`${out}/.recre-writing`)]).toEqual([
    next.read("grades.csv"),
    false,
  ]);
});
