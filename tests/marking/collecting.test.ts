import { Buffer } from "node:buffer";
import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { collect as collectSources } from "../../classroom/marking/collecting/submissions.ts";
import { sourcesAt } from "../../classroom/commands/grade/request.ts";
import { readWithinLimit } from "../../classroom/work/files/entries.ts";
import { folderWith, zipOf } from "../support/grading.ts";

const collect = (paths, id = "bomb") => collectSources(shippedProject(id), sourcesAt(paths));
const named = (...paths) => Object.fromEntries(paths.map((path) => [path, "x"]));
const summary = (submissions) =>
  submissions.map(({ name, entries }) => `${name}: ${entries.map(({ path }) => path.join("/"))}`);

test.each([
  [
    "files and folders with clutter",
    named(
      "Zoé_Martin.ipynb",
      "Zoé_Martin.md",
      "Léo/src/a.ts",
      "Léo/.ipynb_checkpoints/a.ipynb",
      "__MACOSX/._Léo",
      ".DS_Store",
      "Thumbs.db",
      "liste.csv",
      "Ana.pdf",
    ),
    ["Ana: Ana.pdf", "Léo: src/a.ts", "Zoé Martin: Zoé_Martin.ipynb,Zoé_Martin.md"],
  ],
  [
    "a wrapping folder, and the game's name in file names",
    named("1re NSI/desamorceur_Zoe\u0301_v2.ts", "1re NSI/tp1-Léo.ts"),
    ["Léo: tp1-Léo.ts", "Zoé: desamorceur_Zoé_v2.ts"],
  ],
  ["pupils' numbers for names", named("1021.ipynb", "987.ts"), ["987: 987.ts", "1021: 1021.ipynb"]],
  [
    "Moodle's folders",
    named(
      "Zoé Martin_12_assignsubmission_file/a.ts",
      "Léo_7_assignsubmission_file_/b.ts",
      "Participant_9_assignsubmission_file/c.ts",
    ),
    ["Léo: b.ts", "Participant 9: c.ts", "Zoé Martin: a.ts"],
  ],
  [
    "Moodle without folders, with namesakes",
    named(
      "Zoé_1_assignsubmission_file_a.ts",
      "Zoé_1_assignsubmission_file_README.md",
      "Zoé_2_assignsubmission_file_a.ts",
    ),
    ["Zoé: a.ts,README.md", "Zoé: a.ts"],
  ],
  [
    "Capytale",
    named("martin_zoe.ipynb", "martin_zoe(1).ipynb", "petit_leo/notebook.ipynb", "rapport.txt"),
    [
      "martin zoe: martin_zoe.ipynb",
      "martin zoe(1): martin_zoe(1).ipynb",
      "petit leo: notebook.ipynb",
    ],
  ],
  [
    "Capytale, with surnames that are also words or first names",
    named("ma_lea.ipynb", "tour_lea.ipynb", "martin_thomas.ts", "thomas_martin.ts", "rapport.txt"),
    [
      "ma lea: ma_lea.ipynb",
      "martin thomas: martin_thomas.ts",
      "thomas martin: thomas_martin.ts",
      "tour lea: tour_lea.ipynb",
    ],
  ],
  [
    "a small word that is a surname, and one that is not",
    named("Sans_Léa.ts", "Ma-Léa.ts", "ma_bombe_Jean-Luc.ts"),
    ["Jean-Luc: ma_bombe_Jean-Luc.ts", "Ma-Léa: Ma-Léa.ts", "Sans Léa: Sans_Léa.ts"],
  ],
  ["a lone pupil called Essai", named("Essai/desamorceur.ts"), ["Essai: desamorceur.ts"]],
  ["a lone pupil called A", named("A/src/desamorceur.ts"), ["A: desamorceur.ts"]],
  [
    "a folder of groups, beside a pupil's folder",
    named(
      "g1/Léa.ts",
      "g1/Paul/a.ts",
      "Mardi/Roy Léa.ts",
      "Mardi/Roy Max.ts",
      "Zoé/boum.ts",
      "Zoé/fils.ts",
    ),
    [
      "Léa: Léa.ts",
      "Paul: a.ts",
      "Roy Léa: Roy Léa.ts",
      "Roy Max: Roy Max.ts",
      "Zoé: boum.ts,fils.ts",
    ],
  ],
  ["a pupil's own zip", {
    "Zoé.zip": await zipOf(
      named("tp/desamorceur.ipynb", "tp/.recre/play.js", "tp/fourni.js", "tp/deno.json"),
    ),
    "Léo.ts": "x",
  }, ["Léo: Léo.ts", "Zoé: tp/desamorceur.ipynb"]],
  ["one pupil's folder", named("Zoé/desamorceur.ipynb", "Zoé/desamorceur.ts", "Zoé/README.md"), [
    "Zoé: desamorceur.ipynb,desamorceur.ts,README.md",
  ]],
])("%s, as a folder or as a zip", async (_, files, expected) => {
  expect(summary(await collect([folderWith(files)]))).toEqual(expected);
  expect(summary(await collect([`${folderWith({ "export.zip": await zipOf(files) })}/export.zip`])))
    .toEqual(expected);
});

test("a game's word stays in a name, unless it is the game's whole name or stands out", async () => {
  const folder = folderWith(
    named("Léa Tour.ts", "tour_zoe.ts", "Hanoi Max.ts", "hanoi_Ana.ts", "Tours de Hanoï Bob.ts"),
  );
  expect((await collect([folder], "hanoi")).map(({ name }) => name))
    .toEqual(["Ana", "Bob", "Hanoi Max", "Léa Tour", "tour zoe"]);
});

test("what is no pupil's is named", async () => {
  const files = ["martin_zoe.ipynb", "desamorceur.ipynb", "plan.png", "rapport.txt", "mots.csv"];
  const zip = `${folderWith({ "export.zip": await zipOf(named(...files)) })}/export.zip`;
  const aside = [];
  const onSetAside = (path) => aside.push(path.split("/")[1]);
  expect(
    summary(await collectSources(shippedProject("bomb"), sourcesAt([zip]), { onSetAside })),
  )
    .toEqual(["martin zoe: martin_zoe.ipynb"]);
  expect(aside).toEqual(["desamorceur.ipynb", "mots.csv", "plan.png"]);
});

test("Moodle's online text goes with the pupil's files", async () => {
  const page = "<p>function f(a) {<br>&nbsp; return a &lt; 2;</p><p>}</p>";
  const submissions = await collect([folderWith({
    "Ana_1_assignsubmission_onlinetext/onlinetext.html": page,
    "Zoé_2_assignsubmission_onlinetext/onlinetext.html": page,
    "Zoé_2_assignsubmission_file/a.ts": "x",
  })]);
  expect(summary(submissions)).toEqual(["Ana: onlinetext.html", "Zoé: a.ts,onlinetext.html"]);
});

test("pupils' folders given one by one keep their names", async () => {
  const folder = folderWith(
    named("Zoé Martin/boum.ts", "Léo Petit/ma_bombe.ipynb", "Léo Petit/outils.ts"),
  );
  expect(summary(await collect([`${folder}/Zoé Martin`, `${folder}/Léo Petit`]))).toEqual([
    "Léo Petit: ma_bombe.ipynb,outils.ts",
    "Zoé Martin: boum.ts",
  ]);
});

test("a zip from French Windows keeps its accents and its folders", async () => {
  const zip = Buffer.from(await zipOf(named("ZoX\\a.ts", "Ana\\a.ts"))).toString("latin1")
    .replaceAll(
      "ZoX",
      "Zo\x82",
    );
  const path = `${folderWith({ "a.zip": Buffer.from(zip, "latin1") })}/a.zip`;
  expect(summary(await collect([path]))).toEqual(["Ana: a.ts", "Zoé: a.ts"]);
});

test("what is past a limit, damaged or a link is refused for that pupil alone", async () => {
  const nested = await [1, 2, 3].reduce(
    async (inner) => zipOf({ "a.zip": await inner }),
    zipOf(named("a.ts")),
  );
  const liar = Buffer.from(await zipOf({ "a.ts": new Uint8Array(30e6) }));
  liar.writeUInt32LE(10, liar.lastIndexOf("PK\x01\x02") + 24);
  const folder = folderWith({
    "Ana.zip": nested,
    "Bob.zip": await zipOf({ "a.ts": new Uint8Array(21e6) }),
    "Cleo.zip": "PK oops",
    "Dan.zip": liar,
    "Fay.ts": "x",
  });
  symlinkSync("/etc/hostname", `${folder}/Eve.ts`);
  const causes = (await collect([folder])).map(({ entries }) =>
    readWithinLimit(entries[0]).then(() => "read", ({ message }) => message)
  );
  expect(await Promise.all(causes)).toEqual(
    ["3 archives", "over 20 MB", "damaged", "damaged", "link", "read"].map((cause) =>
      expect.stringContaining(cause)
    ),
  );
});

test("the teacher's own archive is refused when it is past a limit", async () => {
  // One member, listed many times over.
  const one = Buffer.from(await zipOf(named("a.ts")));
  const [start, end] = ["PK\x01\x02", "PK\x05\x06"].map((mark) => one.lastIndexOf(mark));
  for (const field of [8, 10]) one.writeUInt16LE(20_001, end + field);
  one.writeUInt32LE(20_001 * (end - start), end + 12);
  const many = Buffer.concat([
    one.subarray(0, start),
    ...Array(20_001).fill(one.subarray(start, end)),
    one.subarray(end),
  ]);
  await expect(collect([`${folderWith({ "a.zip": many })}/a.zip`])).rejects.toThrow(
    "limit of 20000 files",
  );
});

test.each([
  [["Eva Lin/Paul Roy.ts"], ["Eva Lin: Paul Roy.ts"]],
  [["Eva Lin/Moyenne.ts", "Eva Lin/Notes.ts"], ["Eva Lin: Moyenne.ts,Notes.ts"]],
  [["Eva Lin/README.md"], ["Eva Lin: README.md"]],
  [["Max Blanc/moyenne.ts"], ["Max Blanc: moyenne.ts"]],
  [["retard/Paul Roy.ts"], ["Paul Roy: Paul Roy.ts"]],
  [["Devoir Maison/Paul Roy.md"], ["Paul Roy: Paul Roy.md"]],
])(
  "late work %j is named alike from its folder, the one above or its files",
  async (paths, found) => {
    const root = folderWith(named(...paths)),
      isPupil = (name) => ["Eva Lin", "Paul Roy"].includes(name);
    for (const given of [[""], [paths[0].split("/")[0]], paths]) {
      const sources = sourcesAt(given.map((path) => `${root}/${path}`));
      expect(summary(await collectSources(shippedProject("bomb"), sources, { isPupil }))).toEqual(
        found,
      );
    }
  },
);
