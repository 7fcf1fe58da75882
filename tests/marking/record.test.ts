import { existsSync, readdirSync, readFileSync, symlinkSync, watch, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ruleWorths } from "../../classroom/marking/points.ts";
import { folderWith, grade } from "../support/grading.ts";
import { marking, project, RIGHT, sheet, twoPupils, WRONG } from "../support/marking.ts";
import { ROOT, scratchFolder } from "../support/processes.ts";

test("work runs again only when it, the project or Récré has changed, or it timed out", async () => {
  const { mark } = marking(), folder = twoPupils();
  expect((await mark([folder])).runs).toBe(2);
  folderWith({ "Léo Petit.ts": RIGHT }, folder);
  expect(await mark([folder])).toMatchObject({ runs: 1, marks: { "Léo Petit": 16 } });
  const packed = { ...project.packed, files: { ...project.packed.files, "cases.ts": "" } };
  const edited = { project: { ...project, packed }, version: "a" };
  expect((await mark([], { marker: edited })).runs).toBe(3);
  const marker = { project, version: "b" };
  await mark([], { marker, run: (scripts) => Promise.resolve(scripts.map(() => "time")) });
  expect(await mark([], { marker })).toMatchObject({ runs: 3, marks: { "Ana Ruiz": 16 } });
  expect((await mark([], { marker })).runs).toBe(0);
});

test("corrections follow a pupil past a namesake, swapped paths and a class list", async () => {
  const { mark, edit } = marking();
  const root = folderWith({
    "g1/Léa Martin.ts": WRONG,
    "g1/Jo Roy.ts": WRONG,
    "g2/Léa Martin.ts": RIGHT,
    "g2/Max Lin.ts": RIGHT,
  });
  await mark([`${root}/g2`]);
  edit("teacher.csv", "Léa Martin;", "Léa Martin;3");
  edit("teacher.csv", "Max Lin;", "Max Lin;1");
  for (const groups of [["g1", "g2"], ["g2", "g1"]]) {
    const { pupils } = await mark(groups.map((group) => `${root}/${group}`), { isSame: true });
    expect(pupils.filter(({ name }) => name.startsWith("Léa")).map(({ mark }) => mark).sort())
      .toEqual([0, 19]);
  }
  const { marks } = await mark([], { classList: sheet("Nom;Prénom\nLIN;Max\nROY;Jo\n") });
  expect(marks["Max LIN"]).toBe(17);
});

test("a new scale carries points and fixed marks, there and back, and marks are rounded", async () => {
  const { mark, edit, text } = marking();
  await mark([twoPupils()]);
  edit("teacher.csv", "Ana Ruiz;", "Ana Ruiz;1,3");
  edit("teacher.csv", "Léo Petit;;;", "Léo Petit;;;15");
  expect((await mark([], { scale: 7 })).marks).toEqual({ "Ana Ruiz": 6.06, "Léo Petit": 5.25 });
  edit("scheme.csv", "Note sur;7", "Note sur;20");
  expect((await mark()).marks).toEqual({ "Ana Ruiz": 17.3, "Léo Petit": 15 });
  edit("scheme.csv", "Note sur;20", "Note sur;10\nArrondi;0,5");
  const { marks, said } = await mark();
  expect(marks).toEqual({ "Ana Ruiz": 8.5, "Léo Petit": 7.5 });
  // Only the one whose share of the scale has moved is listed.
  expect(said.match(/.* → .*/g)).toEqual([expect.stringContaining("17,3/20 → 8,5/10")]);
  expect((await mark([], { rounding: 1 })).marks["Ana Ruiz"]).toBe(9);
  expect(text("pupils/ana-ruiz.html")).toContain("→ 9 (arrondie");
});

test("an edit in a sheet wins, and leaves what was changed in the record alone", async () => {
  const { mark, edit, text } = marking();
  await mark([twoPupils()]);
  edit("teacher.csv", "Ana Ruiz;;", "Ana Ruiz;1;Bien");
  await mark();
  edit(
    "marking.json",
    '{"value":0.05},"comment":{"value":"Bien"}',
    '{"value":0.1},"comment":{"value":"Très bien"}',
  );
  edit("teacher.csv", "Ana Ruiz;1", "Ana Ruiz;3");
  expect((await mark()).pupils[0]).toMatchObject({ mark: 19, comment: "Très bien" });
  expect(text("teacher.csv")).toContain("Ana Ruiz;3;Très bien");
});

test("one partner's points and comment never reach the other, and criteria are shared", async () => {
  const { mark, edit, text, write } = marking();
  edit("scheme.csv", "doubler", "Critère : Compte rendu;3\ndoubler");
  await mark([twoPupils()], { classList: sheet("Nom complet;Binôme\nAna Ruiz;1\nLéo Petit;1\n") });
  expect(text("teacher.csv")).toMatch(
    /Commentaire \(binôme\).*Compte rendu \(binôme\);Points individuels/,
  );
  write(
    "teacher.csv",
    "Élève;Commentaire;Critère : Compte rendu;Points individuels;Commentaire individuel\nLéo Petit;Bravo;2;-5;Dormait\n",
  );
  expect((await mark()).marks).toEqual({ "Ana Ruiz": 18, "Léo Petit": 13 });
  expect(text("pupils/leo-petit.html")).toMatch(/Bravo\nDormait/);
  expect(text("pupils/ana-ruiz.html")).not.toContain("Dormait");
});

test("a mistyped column and a second copy of a sheet are never passed over", async () => {
  const { mark, write } = marking();
  write("teacher.csv", "Élève;Commentaire;dobler\nAna Ruiz;Bien;0,5\n");
  expect((await mark([twoPupils()])).said).toContain("« dobler » n'est pas lue");
  write("teacher.xlsx", "Élève;Note imposée\nAna Ruiz;11\n");
  expect(await mark()).toMatchObject({
    marks: { "Ana Ruiz": 11 },
    said: expect.stringContaining("teacher.xlsx a été lu"),
  });
  write("teacher.xlsx", "Élève;Note imposée\nAna Ruiz;12\n");
  write("teacher.csv", "Élève;Note imposée\nAna Ruiz;13\n");
  await expect(mark()).rejects.toThrow("teacher.csv and teacher.xlsx disagree");
});

test("the points shown for rules add up", () => {
  const rules = [{}, { miss: {} }, {}, {}, { miss: {} }, {}, {}, {}];
  const worths = ruleWorths({ rules, exercise: { hasExamples: true, rules: rules.slice(1) } }, 1);
  const total = (values) => Math.round(100 * values.reduce((a, b) => a + b));
  expect([total(worths), total(worths.filter((_, rule) => !rules[rule].miss))]).toEqual([100, 74]);
});

test("slow: a kill or a full disk in the middle of writing leaves the earlier results whole", async () => {
  const { out, read } = grade("basics", twoPupils());
  const kept = () =>
    ["marking.json", "results.json", "teacher.csv", "pupils/ana-ruiz.html"].map(read);
  const before = kept();
  const many = folderWith(
    Object.fromEntries(Array.from({ length: 80 }, (_, n) => [`Pupil x${n}.py`, ""])),
  );
  const args = [
    "run",
    "-A",
    `${ROOT}classroom/commands/grade/main.ts`,
    "basics",
    many,
    "--same",
    "--out",
    out,
  ];
  const quiet = { stdout: "null", stderr: "null" } as const;

  const child = new Deno.Command(Deno.execPath(), { args, ...quiet }).spawn();
  const watcher = watch(
    out,
    (_, name) => name === ".recre-writing" && (watcher.close(), child.kill("SIGKILL")),
  );
  await child.status;
  expect(kept()).toEqual(before);

  // Writing to /dev/full fails as on a full disk, here at the third file.
  const stage = `${out}/.recre-writing`;
  const { replaceFiles, finishReplacing } = await import(
    "../../classroom/commands/grade/replacing.ts"
  );
  finishReplacing(out);
  folderWith({ "0": "" }, stage);
  symlinkSync("/dev/full", `${stage}/2`);
  const files = ["marking.json", "teacher.csv", "results.json"].map((name) =>
    [name, new Uint8Array(9)] as const
  );
  expect(() => replaceFiles(out, files, [])).toThrow("the disk is full");
  expect([kept(), existsSync(stage)]).toEqual([before, false]);
});

test.each([['{"format":3}', "plus récente"], ['{"format":2}', "abîmé"], ['{"format":1}', "abîmé"]])(
  "%s is refused and left alone",
  (text, cause) => {
    const out = scratchFolder();
    writeFileSync(`${out}/marking.json`, text);
    expect(grade("basics", twoPupils(), [], out)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
    const shown = readdirSync(out).filter((name) => name !== ".recre-lock");
    expect([shown, readFileSync(`${out}/marking.json`, "utf8")]).toEqual([[
      "marking.json",
    ], text]);
  },
);
