// What happens to a marking when teams, answers and work arrive after it.
import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { withValue } from "../../classroom/marking/record/correcting.ts";
import { functionComment } from "../../classroom/marking/record/fields.ts";
import { resultsOf } from "../../classroom/marking/record/results.ts";
import { membersOf } from "../../classroom/zip.ts";
import { folderWith, grade, zipOf } from "../support/grading.ts";
import { marker, marking, RIGHT, sheet, twoPupils, WRONG } from "../support/marking.ts";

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

const work = (files) => [folderWith(files)];
const late = (files) => [work(files), { isAdding: true }];

test.each([true, false])(
  "notes stay with their pupil, or follow their work (%s)",
  async (isApart) => {
    const { mark, edit, text } = marking();
    await mark(work({ "Ana et Léo.ts": RIGHT }), { classList });
    expect(text("owners.csv")).toContain(";Ana et Léo.ts");
    edit("teacher.csv", "Ana Ruiz;;", "Ana Ruiz;-3;Secret");
    edit("teacher.csv", "Ana et Léo;;", "Ana et Léo;2;Bravo");
    if (isApart) await mark();
    edit("owners.csv", ";;#", ";Ana Ruiz + Léo Petit;#");
    for (const { pupils } of [await mark(), await mark()]) {
      expect(pupils).toMatchObject([{ mark: 13, comment: "Secret\nBravo" }, {
        mark: 18,
        comment: "Bravo",
      }]);
    }
    edit("owners.csv", ";Ana Ruiz + Léo Petit;#", ";;#");
    expect((await mark()).pupils.map(({ comment }) => comment)).toEqual(["Secret", null, "Bravo"]);
  },
);

test("an absent pupil's 0 is asked about when work comes, and never reaches a partner", async () => {
  const { mark, edit } = marking();
  await mark(work({ "Ana Ruiz.ts": RIGHT }), { classList });
  edit("teacher.csv", "Léo Petit;;;", "Léo Petit;;Absent;0");
  expect((await mark()).said).not.toContain("autre travail");
  await mark(...late({ "Léo Petit.ts": RIGHT }));
  await mark([], { classList: sheet("Ana Ruiz;Léo Petit") });
  const { pupils, said } = await mark();
  expect(pupils).toMatchObject([{ mark: 16, comment: null }, { mark: 0, comment: "Absent" }]);
  expect(said).toMatch(/Léo Petit a rendu un travail.*note 0\/20[^]*ne valent pas pour Ana Ruiz/);
  expect((await mark([], { outdated: "drop" })).marks["Léo Petit"]).toBe(16);
});

test("the teacher is told when a pair's comment does not reach a partner who has their own", async () => {
  const { mark, edit } = marking();
  await mark([twoPupils()], { classList });
  edit("teacher.csv", "Léo Petit;;", "Léo Petit;;À revoir");
  await mark();
  await mark([], { classList: sheet("Ana Ruiz;Léo Petit") });
  edit("teacher.csv", "Ana Ruiz;;", "Ana Ruiz;;Bravo");
  const { pupils, said } = await mark();
  expect(pupils.map(({ comment }) => comment)).toEqual(["Bravo", "À revoir"]);
  expect(said.match(/Ana Ruiz, Léo Petit : .*pas le même commentaire.*teacher.csv/g)).toHaveLength(
    1,
  );
  edit("teacher.csv", "À revoir", "Bravo");
  expect((await mark()).said).not.toContain("pas le même commentaire");
});

test("a correction reaches every pupil who is shown as a partner", async () => {
  const { mark, edit } = marking();
  // Zoé is in Léo's team, and Léo handed in with Ana.
  const classList = sheet("Élève;Binôme\nAna Ruiz;\nLéo Petit;1\nZoé Martin;1\n");
  await mark(work({ "Ana Ruiz + Léo Petit.ts": RIGHT }), { classList, acceptsProposals: true });
  edit("teacher.csv", "Ana Ruiz;;", "Ana Ruiz;2;");
  const { pupils } = await mark();
  expect(pupils[0].partners).toEqual(["Léo Petit", "Zoé Martin"]);
  expect(pupils.map(({ mark }) => mark)).toEqual([18, 18, 18]);
});

test("what is typed for one partner reaches the other, and leaves with it", async () => {
  const { mark, edit } = marking();
  await mark([twoPupils()], { classList: sheet("Ana Ruiz;Léo Petit") });
  edit("teacher.csv", "Léo Petit;;", "Léo Petit;2;Bien");
  expect((await mark()).marks).toEqual({ "Ana Ruiz": 18, "Léo Petit": 18 });
  edit("teacher.csv", "Léo Petit;2;Bien", "Léo Petit;;Très bien");
  expect((await mark()).pupils).toMatchObject(Array(2).fill({ mark: 16, comment: "Très bien" }));
});

test("points for a function follow its weight, and are asked about when its code changes", async () => {
  const { mark, edit, text } = marking();
  edit("scheme.csv", "doubler;1", "doubler;2\nsomme;2");
  await mark([twoPupils()]);
  edit("teacher.csv", "Léo Petit;;;;", "Léo Petit;;;;1");
  expect((await mark()).marks["Léo Petit"]).toBe(4);
  edit("scheme.csv", "doubler;2", "doubler;6");
  expect((await mark()).marks["Léo Petit"]).toBe(6);
  expect(text("teacher.csv")).toContain("Léo Petit;;;;3");

  const same = await mark(...late({ "Léo Petit.ts": `// Je n'ai rien changé.\n${WRONG}` }));
  expect([same.marks["Léo Petit"], same.said.includes("autre rendu")]).toEqual([6, false]);
  const mended = await mark(...late({ "Léo Petit.ts": RIGHT }));
  expect(mended.said).toMatch(/Léo Petit : 6\/20 → 12\/20[^]*autre rendu \(doubler 3\/6\)/);
  expect((await mark([], { outdated: "keep" })).marks["Léo Petit"]).toBe(6);
});

test("a version can be chosen or removed, and one that was seen changes nothing", async () => {
  const { mark, edit } = marking(), first = inMoodle({ "Ana Ruiz_1": WRONG });
  const ana = async (...args) => (await mark(...args)).marks["Ana Ruiz"];
  await mark([first]);
  expect(await ana(...late({ "Ana Ruiz.ts": RIGHT }))).toBe(16);
  const again = await mark([inMoodle({ "Ana Ruiz_1": WRONG, "Léo Petit_2": RIGHT })]);
  expect(again.marks).toEqual({ "Ana Ruiz": 16, "Léo Petit": 16 });
  expect(again.said).toMatch(/Ajouté : Léo Petit.\nDéjà reçu, rien ne change : Ana Ruiz/);

  edit("hand-ins.csv", ";0;;;#", ";0;;choisir;#");
  expect(await ana()).toBe(0);
  expect(await ana(...late({ "Ana Ruiz.ts": `${RIGHT} // 3` }))).toBe(16);
  edit("hand-ins.csv", /(Ana Ruiz.ts;16;\w*;);#/g, "$1retirer;#");
  expect(await ana()).toBe(0);
  expect(await ana(...late({ "Ana Ruiz.ts": RIGHT }))).toBe(0);
  edit("hand-ins.csv", /retirer;#/g, ";#");
  expect(await ana()).toBe(16);
});

test.each([
  [{ "Ana Ruiz.md": "Mon compte rendu." }, "pupils/ana-ruiz.html", "Mon compte rendu."],
  [{ "Ana Ruiz.ipynb": '{ "cells"' }, "index.html", "Ana Ruiz (Ana Ruiz.ipynb)"],
  [{ "Ana Ruiz.ts": "const a = 1;" }, "index.html", "aucune fonction écrite"],
])("%j adds to the code, and never replaces it", async (files, page, said) => {
  const { mark, text } = marking();
  await mark([twoPupils()]);
  expect((await mark(...late(files))).marks["Ana Ruiz"]).toBe(16);
  expect(text(page)).toContain(said);
});

test("a criterion, a penalty and a function's comment are all shown", async () => {
  const { mark, edit, write, text, record } = marking();
  edit("scheme.csv", "doubler", "Critère : Soin;2\ndoubler");
  write("teacher.csv", "Élève;Points du professeur;Critère : Soin\nAna Ruiz;-2;2\n");
  await mark([twoPupils()], {
    worksheet: worksheetOf(["1,Ana Ruiz,", "2,Léo Petit,"], ",Feedback par commentaires"),
  });
  expect(text("pupils/ana-ruiz.html")).toContain("× 16 + 2 (Soin) − 2 (points du professeur) = 16");
  const marked = resultsOf(marker, record());
  const field = functionComment("double");
  await mark([], {
    record: withValue(marked.record, marked.scheme, marked.results[0], field, "Net"),
  });
  expect(text("grades.csv")).toContain("doubler : Net");
  expect(text("moodle-worksheet.csv")).toContain("doubler : Net");
});

test("a worksheet gives every participant a row, and tells of drafts, late work and zeros", async () => {
  const { mark, folder } = marking(), zip = inMoodle({ "Ana Ruiz_1": RIGHT, "Léo Petit_2": WRONG });
  await mark([zip]);
  expect(folder.has("moodle-feedback.zip")).toBe(false);
  const rows = [
    "1,Ana Ruiz,Brouillon (non remis)",
    "2,Léo Petit,Remis - En retard de 2 h",
    "3,Jo LE_ROY,",
  ];
  const { marks, said } = await mark(
    ...late({ "Jo Le Roy.ts": RIGHT }).with(1, {
      isAdding: true,
      worksheet: worksheetOf([...rows, "4,Max Lin,"], ",Statut"),
    }),
  );
  expect(marks).toEqual({ "Ana Ruiz": 16, "Léo Petit": 0, "Jo LE ROY": 16, "Max Lin": null });
  expect(said).toMatch(/Ana Ruiz.*brouillon[^]*Léo Petit.*en retard[^]*Ont 0.*Léo Petit/);
  expect((await membersOf(folder.get("moodle-feedback.zip"))).at(-1).name)
    .toBe("Jo LE ROY_3_assignsubmission_file/feedback.html");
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
  expect((await mark([folder], { worksheet })).said).toContain("Jo Roy n'a rien rendu");
  expect((await mark(...late({ "Ali Ben.ts": WRONG, "Max Lin.ts": WRONG }))).said)
    .toContain("le travail « Max Lin » ?");
  edit("owners.csv", ";;#", ";Max Lin (3);#");
  await mark();
  expect((await mark()).marks).toEqual({
    "Ali Ben": 0,
    "Max Lin (2)": 16,
    "Max Lin (3)": 0,
    "Jo Roy": null,
  });
});

test("two rows that disagree are both named", async () => {
  const { mark, write } = marking();
  write("teacher.csv", "Élève;Note imposée\nAna Ruiz;11\nruiz ana;12\n");
  await expect(mark([twoPupils()])).rejects.toThrow(
    /line 3.*"Ana Ruiz" \(line 2\).*empty the other/,
  );
});

test("another marking's corrections are said to be left behind", async () => {
  const { mark, edit, record } = marking();
  await mark([twoPupils()]);
  edit("teacher.csv", "Ana Ruiz;", "Ana Ruiz;1");
  await mark();
  const others = [record()];
  expect((await marking().mark([], { others })).said).toContain("seuls les travaux sont repris");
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

test("slow: swapped paths are refused, and renames cut short are finished by the next run", () => {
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

test("a pair that was a mistake leaves the other pupil with nothing of it", async () => {
  const { mark, edit } = marking();
  await mark(work({ "Ana Ruiz.ts": WRONG }), { classList: sheet("Ana Ruiz;Léo Petit") });
  edit("teacher.csv", "Ana Ruiz;;;", "Ana Ruiz;;À revoir;7");
  const given = { mark: 7, comment: "À revoir" };
  expect((await mark()).pupils).toMatchObject([given, given]);
  await mark([], { classList });
  expect((await mark()).pupils).toMatchObject([given, { mark: null, comment: null }]);
});

test.each([false, true])(
  "a write-up beside old code does not bring that code back (removed: %s)",
  async (isRemoved) => {
    const { mark, edit, text } = marking();
    await mark(work({ "Ana Ruiz/a.ts": WRONG, "Léo Petit/a.ts": WRONG }), { classList });
    if (isRemoved) edit("hand-ins.csv", /(?<=\nAna Ruiz;.*;)(?=;#)/, "retirer");
    else await mark(...late({ "Ana Ruiz.ts": RIGHT }));
    await mark();
    const { marks, pupils } = await mark(
      work({ "Ana Ruiz/a.ts": WRONG, "Ana Ruiz/notes.md": "Ma démarche", "Léo Petit/a.ts": WRONG }),
    );
    expect(marks["Ana Ruiz"]).toBe(isRemoved ? null : 16);
    expect(text(pupils[0].page).includes("Ma démarche")).toBe(!isRemoved);
  },
);

test("a row's name never passes to another pupil", async () => {
  const { mark, edit, text, write } = marking();
  const leos = sheet("Élève\nLéo Petit\nLéo Martin\n");
  await mark(work({ "Léo.ts": WRONG }), { classList: leos });
  const leftOpen = text("teacher.csv").replace("\nLéo;;;", "\nLéo;;Bof;8");
  edit("owners.csv", ";;#", ";Léo Petit;#");
  await mark(...late({ "Léo.ts": RIGHT }));
  write("teacher.csv", leftOpen);
  for (const { pupils } of [await mark(), await mark()]) {
    expect(pupils.map(({ name, mark, comment }) => [name, mark, comment]))
      .toEqual([["Léo Petit", 8, "Bof"], ["Léo Martin", null, null], ["Léo (2)", 16, null]]);
  }
});

test("namesakes keep their names when one leaves the list", async () => {
  const { mark, edit } = marking();
  const listOf = (...emails) =>
    sheet(`Élève;Courriel\nLéo Petit;\n${emails.map((each) => `Ana Ruiz;${each}\n`).join("")}`);
  await mark(work({ "Léo Petit.ts": RIGHT }), { classList: listOf("a@x.test", "b@x.test") });
  edit("teacher.csv", "Ana Ruiz;;", "Ana Ruiz;;Partie");
  await mark();
  const { pupils } = await mark([], { classList: listOf("b@x.test") });
  expect(pupils.map(({ name, comment }) => [name, comment]))
    .toEqual([["Léo Petit", null], ["Ana Ruiz (2)", null], ["Ana Ruiz", "Partie"]]);
});

test("a participant who leaves the worksheet is not taken for a namesake", async () => {
  const { mark } = marking();
  const rows = ["Participant 1,Ana Ruiz", "Participant 2,Ana Ruiz", "Participant 3,Léo Petit"];
  await mark([inMoodle({ "Ana Ruiz_1": RIGHT })], { worksheet: worksheetOf(rows) });
  const { said, marks } = await mark([], { worksheet: worksheetOf(rows.slice(1)) });
  expect([marks["Ana Ruiz (1)"], said.includes("De qui est")]).toEqual([16, false]);
});

test("blind marking ends with the same work under its pupils' names", async () => {
  const { mark, record } = marking();
  await mark([inMoodle({ "Participant_1": RIGHT, "Participant_2": WRONG })]);
  const { marks } = await mark([inMoodle({ "Ana Ruiz_1": RIGHT, "Léo Petit_2": WRONG })]);
  expect([marks, record().handIns.length]).toEqual([{ "Ana Ruiz": 16, "Léo Petit": 0 }, 2]);
});

test("a mark that the pupil's own overrules is named", async () => {
  const { mark, edit } = marking();
  await mark(work({ "Léo.ts": RIGHT }), { classList });
  edit("teacher.csv", "Léo Petit;;;", "Léo Petit;;;0");
  edit("teacher.csv", "\nLéo;;;", "\nLéo;;;15");
  expect((await mark([], { acceptsProposals: true })).said).toMatch(/autre nom \(15\/20\)/);
  expect((await mark([], { outdated: "drop" })).marks["Léo Petit"]).toBe(15);
});

test.each([
  ["classe", { "Ana Ruiz.ts": WRONG, "Zoé Blanc.ts": RIGHT }],
  [
    "sujet",
    {
      "Ana Ruiz.ts": `${WRONG}\nfunction aire() {}`,
      "Léo Petit.ts": `${RIGHT}\nfunction aire(r) {}`,
    },
  ],
])("a little in common does not hide another %s", async (kind, files) => {
  const { mark } = marking();
  await mark([twoPupils()], { classList });
  await expect(mark(...late(files))).rejects.toMatchObject({
    text: { fr: expect.stringContaining(`autre ${kind}`) },
  });
});

test("with --same, another class's list and work do not replace a namesake's", async () => {
  const { mark } = marking();
  await mark([twoPupils()], { classList });
  const { marks, said } = await mark(work({ "Ana Ruiz.ts": WRONG, "Zoé Blanc.ts": RIGHT }), {
    classList: sheet("Élève\nAna Ruiz\nZoé Blanc\nTom Leroy\n"),
    isSame: true,
  });
  expect([marks["Ana Ruiz"], said.includes("De qui est")]).toEqual([16, true]);
});

test("slow: a saved marking is known under any name, and another's is asked about", () => {
  const [first, second] = [RIGHT, WRONG].map((code) =>
    grade("basics", folderWith({ "Ana Ruiz.ts": code }))
  );
  const saved = `${folderWith({ "12 janvier.json": first.read("marking.json") })}/12 janvier.json`;
  expect(Object.keys(grade("basics", saved).pupils)).toEqual(["Ana Ruiz"]);
  expect(grade("basics", saved, [], second.out).stderr).toContain("--same");
});

test("a participant with a pupil's name and another address is asked about", async () => {
  const { mark } = marking();
  const listed = sheet("Élève;Courriel\nAna Ruiz;a@x.test\nLéo Petit;l@x.test\n");
  await mark([twoPupils()], { classList: listed });
  const rows = ["Participant 1,Ana Ruiz,b@x.test", "Participant 2,Léo Petit,l@x.test"];
  const { said } = await mark([], { worksheet: worksheetOf(rows, ",Adresse de courriel") });
  expect(said.match(/« .* » est-il de .*/g)).toEqual(["« Ana Ruiz (2) » est-il de Ana Ruiz ?"]);
});

test("--accept never makes one pupil of two known namesakes", async () => {
  const inMoodleTwice = marking(), worksheet = worksheetOf(["Participant 1,Ana Ruiz"]);
  await inMoodleTwice.mark([inMoodle({ "Ana Ruiz_1": WRONG })], { worksheet });
  const accepting = { isAdding: true, acceptsProposals: true };
  expect((await inMoodleTwice.mark([inMoodle({ "Ana Ruiz_2": RIGHT })], accepting)).marks)
    .toEqual({ "Ana Ruiz (1)": 0, "Ana Ruiz (2)": 16 });

  const { mark, edit } = marking(), head = "Élève;Courriel\nLéo Petit;\n";
  const both = sheet(`${head}Ana Ruiz;a@x.test\nAna Ruiz;b@x.test\n`);
  await mark(work({ "Léo Petit.ts": RIGHT }), { classList: both });
  edit("teacher.csv", "Ana Ruiz;;", "Ana Ruiz;;Partie");
  await mark([], { classList: sheet(`${head}Ana Ruiz;b@x.test\n`) });
  expect((await mark([], accepting)).pupils.map(({ comment }) => comment))
    .toEqual([null, null, "Partie"]);
});

test("with no list, a known name among strangers is asked about", async () => {
  const { mark } = marking();
  await mark([twoPupils()]);
  const others = { "Ana Ruiz.ts": WRONG, "Zoé Blanc.ts": RIGHT, "Tom Leroy.ts": RIGHT };
  await expect(mark(...late(others))).rejects.toMatchObject({ foreign: { kind: "class" } });
});

test("two namesakes who match one row of another class's worksheet are one in common", async () => {
  const { mark } = marking(), rows = (...names) => names.map((each) => `Participant ${each}`);
  await mark([inMoodle({ "Ana Ruiz_1": RIGHT })], {
    worksheet: worksheetOf(rows("1,Ana Ruiz", "2,Ana Ruiz", "3,Léo Petit", "4,Jo Roy")),
  });
  const worksheet = worksheetOf(rows("7,Ana Ruiz", "8,Zoé Blanc", "9,Tom Leroy"));
  await expect(mark([], { worksheet, isAdding: true }))
    .rejects.toMatchObject({ foreign: { kind: "class" } });
});

const MORE = "function est_ado(age) { return age > 12 && age < 20; }";

test.each([
  ["Ana Ruiz/notes.txt", `Mon bilan. La plus dure :\n\n${RIGHT}\n\nJ'ai appris.`],
  ["Ana Ruiz/notes.txt", `Mon bilan. Mes premiers essais :\n${WRONG}\n${MORE}`],
  ["Ana Ruiz/notes.txt", "Mon bilan. Pas fini :\nfunction somme(t) { return t; }"],
  ["Ana Ruiz/onlinetext.html", `<p>Mon bilan.</p><pre>${RIGHT}</pre>`],
])("a late text that quotes a function is a write-up: %s", async (path, content) => {
  const { mark, text } = marking();
  const { marks } = await mark(work({ "Ana Ruiz.ts": `${RIGHT}\n${MORE}`, "Léo Petit.ts": WRONG }));
  const after = await mark(...late({ [path]: content }));
  expect(after.marks).toEqual(marks);
  expect(after.said).toMatch(/Ana Ruiz : le dernier rendu.*pris pour un compte rendu/);
  expect(text("pupils/ana-ruiz.html")).toMatch(/Mon bilan[^]*(?:txt|html).{0,20}compte rendu/);
});

test("a text beside the code shows as the write-up, and partial late code is pointed out", async () => {
  const { mark, text } = marking();
  await mark(work({
    "Ana Ruiz/a.ts": `${RIGHT}\n${MORE}`,
    "Ana Ruiz/notes.txt": `Mon bilan, avec ce code :\n${RIGHT}`,
    "Léo Petit.ts": WRONG,
  }));
  expect(text("pupils/ana-ruiz.html")).toContain("Mon bilan");
  expect((await mark(...late({ "Ana Ruiz.ts": RIGHT }))).said)
    .toMatch(/Ana Ruiz : il manque au dernier rendu.*C'est le dernier qui compte/);
});

test("whole code that comes again as online text counts", async () => {
  const { mark } = marking(), online = (code) => `<p>Voici mon code :</p><pre>${code}</pre>`;
  await mark(work({ "Ana Ruiz/onlinetext.html": online(WRONG), "Léo Petit.ts": WRONG }));
  expect((await mark(...late({ "Ana Ruiz/onlinetext.html": online(RIGHT) }))).marks["Ana Ruiz"])
    .toBe(16);
});

test("both partners' write-ups show, whoever's code counts", async () => {
  const { mark, text } = marking();
  await mark(
    work({
      "Ana Ruiz/a.ts": WRONG,
      "Ana Ruiz/rapport.md": "Bilan un",
      "Léo Petit/a.ts": RIGHT,
      "Léo Petit/rapport.md": "Bilan deux",
    }),
    { classList: sheet("Ana Ruiz;Léo Petit") },
  );
  for (const page of ["ana-ruiz", "leo-petit"]) {
    expect(text(`pupils/${page}.html`)).toMatch(/Bilan un[^]*Bilan deux/);
  }
});

test("a write-up lacks no code when the partner handed that in", async () => {
  const { said } = await marking().mark(work({ "Ana Ruiz.ts": RIGHT, "Léo Petit.md": "Bilan" }), {
    classList: sheet("Ana Ruiz;Léo Petit"),
  });
  expect(said).not.toContain("ne contient pas de code");
});

test.each(["Léo.md", "rapport_Léo.txt"])("a late %s is proposed for its pupil", async (name) => {
  const { mark, text } = marking();
  await mark([twoPupils()], { classList });
  const { said } = await mark(...late({ "Ana Ruiz.ts": WRONG, [name]: "Mon bilan" }));
  expect(said).toContain("« Léo » est-il de Léo Petit ?");
  await mark([], { acceptsProposals: true });
  expect(text("pupils/leo-petit.html")).toContain("Mon bilan");
});

test("an owner's name never goes to the pupil whose names are the other way round", async () => {
  const { mark, edit } = marking();
  const classList = sheet("Nom;Prénom\nMARIE;Thomas\nTHOMAS;Marie\n");
  await mark([folderWith({ "Inconnu Total.ts": RIGHT })], { classList });
  edit("owners.csv", ";;#", ";marie thomas;#");
  await expect(mark()).rejects.toThrow("may be");
  edit("owners.csv", "marie thomas", "THOMAS Marie");
  expect((await mark()).marks).toEqual({ "Thomas MARIE": null, "Marie THOMAS (2)": 16 });
});
