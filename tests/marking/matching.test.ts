import { Buffer } from "node:buffer";
import fc from "fast-check";
import { expect, test } from "vitest";
import { match } from "../../classroom/marking/collecting/matching.ts";
import { collect } from "../../classroom/marking/collecting/submissions.ts";
import { readClassList } from "../../classroom/marking/sheets/class_list.ts";
import { fillWorksheet, readWorksheet } from "../../classroom/marking/sheets/moodle.ts";
import { ownersCsv, readOwners } from "../../classroom/marking/sheets/owners_sheet.ts";
import { asCsv } from "../../classroom/marking/sheets/workbook.ts";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { folderWith, grade, zipOf } from "../support/grading.ts";

const sheet = (text) => ({ path: "sheet.csv", bytes: Buffer.from(text) });
const teamsIn = (text) =>
  [...Map.groupBy(readClassList(sheet(text)).pupils, ({ team }) => team).values()]
    .map((team) => team.map(({ name }) => name).join(" + "));

/** Each path's first folder is a source. A file's size is its index, by which it is recognised. */
async function matched(paths, { list, worksheet, owners } = {}) {
  const entries = paths.map((path, size) => ({
    path: path.split("/"),
    size,
    read: () => Promise.resolve(new Uint8Array()),
  }));
  const sources = [...Map.groupBy(entries, ({ path }) => path[0])]
    .map(([top, entries]) => ({ path: `/home/${top}`, folder: "home", entries }));
  const submissions = await collect(shippedProject("hanoi"), sources, owners);
  const matching = match(submissions, {
    list: list && readClassList(sheet(list)),
    worksheet: worksheet && readWorksheet(sheet(worksheet)),
    owners: owners && JSON.parse(JSON.stringify(owners)),
  });
  const filesOf = ({ shared }) =>
    submissions.filter(({ id }) => shared.includes(id))
      .flatMap(({ entries }) => entries.map(({ size }) => paths[size]));
  const files = Object.fromEntries(matching.pupils.map((each) => [each.name, filesOf(each)]));
  const asked = matching.questions.map(({ submission }) => submission.name);
  return { ...matching, filesOf, files, asked };
}

test.each([
  "Zoé Martin;Léo Petit\nAna Ruiz\nLéo Petit;Zoé Martin",
  "Zoé Martin & Léo Petit\r\n\r\nAna Ruiz",
  "sep=;\nZoé Martin;Léo Petit;1re G3\nAna Ruiz;;1re G3",
  "Classe de 1re\nNom,Prénom(s),Binôme\nMartin,Zoé,A\nPetit,Léo,A\nRuiz,Ana,en solo\n",
  "Nom de l'élève;Prénom de l'élève;N° binôme\nMartin;Zoé;1.2\nPetit;Léo;1.2\nRuiz;Ana;2.1",
  Buffer.from("Élève\tBinôme\nZoé Martin\tLéo Petit\nAna Ruiz\t\n", "latin1"),
])("a class list gives its teams: %#", (text) => {
  expect(teamsIn(text)).toEqual(["Zoé Martin + Léo Petit", "Ana Ruiz"]);
});

test.each([
  ["Martin;Zoé\n", /line 1.*one pupil or a pair/],
  [`${"x".repeat(5000)};y\n`, /line 1: .{1,300}$/],
  ["Zoé Martin;Les Lilas\nAna Ruiz;Les Lilas", /one pupil or a pair/],
  ["Nom;Petit nom\nMartin;Zoé\nMartin;Léo", /"Petit nom" may hold a part of the name/],
  ["Nom;Prénom;Nom;Prénom\nMartin;Zoé;Petit;Léo", /two columns/],
  ["Élève;Binôme\nZoé Martin;à définir\nAna Ruiz;à définir", /does not say who/],
  ["Élève;Binôme\nZoé Martin;#N/A\nAna Ruiz;#N/A", /does not say who/],
  ["Élève;Binôme\nZoé Martin;Ana Ruiz\nAna Ruiz;seule", /whose row says "seule"/],
  [`Élève;Équipe\n${[..."ABCDEFG"].map((name) => `${name}a Roy;G3`).join("\n")}`, /more than 6/],
])("a list in doubt is refused: %#", (text, cause) => {
  expect(() => teamsIn(text)).toThrow(cause);
});

test.each([
  ["MARTIN zoe", ["Zoé Martin"]],
  ["NDiaye Awa", ["Awa N'Diaye"]],
  ["n_diaye_awa", ["Awa N'Diaye"]],
  ["hanoi_zoe_martin", ["Zoé Martin"]],
  ["Roy Jean-Paul", ["Jean-Paul Marie Roy"]],
  ["Ruiz", ["Léo Petit", "Ana Ruiz"]],
  ["ana ruiz-leo petit", ["Léo Petit", "Ana Ruiz"]],
  ["Léo et Ana", ["Léo Petit", "Ana Ruiz"]],
  ["Léo Ruiz", []],
  ["Martin", []],
  ["Zoé Martin et Paul Martin", []],
  ["Roy Jean-Luc", []],
  ["Zoé Matrin", []],
])("%s goes to %j", async (name, owners) => {
  const list =
    "Paul Martin\nZoé Martin\nLéo Petit;Ana Ruiz\nAwa N'Diaye\nJean Roy\nJean-Paul Marie Roy";
  const { pupils, asked } = await matched([`class/${name}.ts`], { list });
  expect(
    pupils.filter((each) => each.shared.length > 0 && !each.isUnmatched).map(({ name }) => name),
  )
    .toEqual(owners);
  expect(asked).toEqual(owners.length > 0 ? [] : [name]);
});

test("the teacher's answers make teams, keep work apart, and are remembered", async () => {
  const list = "Élève\nZoé Martin\nLéo Petit\nLéa Roy";
  const paths = ["g1/Zoé Matrin et Léo.ts", "g1/Prof.ts", "g1/Léa Roy.ts", "g2/Léa Roy.ts"];
  const first = await matched(paths, { list });
  const csv = Buffer.from(ownersCsv(first, "fr")).toString();
  expect(csv).toContain("Zoé Matrin et Léo;g1;Zoé Martin / Léo Petit;;");
  const answered = csv.replace("Léo Petit;;", "Léo Petit;martin zoe + Léo Petit;")
    .replace("Prof;g1;;", "Prof;g1;;personne").replace("g2;Léa Roy;", "g2;Léa Roy;Léa Roy");
  const second = await matched(paths, { list, owners: readOwners(sheet(answered), first.owners) });
  const third = await matched(paths.toReversed(), { list, owners: second.owners });
  for (const { files, questions } of [second, third]) {
    expect(files).toMatchObject({
      "Zoé Martin": [paths[0]],
      "Léo Petit": [paths[0]],
      "Léa Roy": [paths[3]],
      Prof: [paths[1]],
    });
    expect(questions.map(({ submission }) => submission.place)).toEqual(["/home/g1"]);
  }
  expect(() => readOwners(sheet(answered.replace("personne", "Max")), first.owners))
    .toThrow(`"Max" is no pupil's name`);
});

test("a namesake who arrives later takes no one's name, and work handed in again keeps its key", async () => {
  const [g1, g2] = [["g1/Léa Roy.ts", "g1/Max.ts"], ["g2/Léa Roy.ts", "g2/Zoé.ts"]];
  const { owners, pupils } = await matched(g2);
  for (const paths of [g1, [...g1, ...g2], [...g2, ...g1]]) {
    expect((await matched(paths, { owners })).files["Léa Roy (2)"]).toEqual([g1[0]]);
  }
  expect((await matched(["late/roy_lea_v2.ts"], { owners })).pupils[0].key).toBe(pupils[0].key);
});

const WORKSHEET = `Identifiant,Nom complet,Groupe,Note,Note maximale
Participant2,Léa Roy,L'équipe 1,,20
Participant3,Awa N'Diaye,L'équipe 1,,20
Participant1,Zoé Martin,Groupe par défaut,,20`;

test("Moodle's groups go to their members, and never by their number", async () => {
  const paths = ["Léquipe 1_1", "Groupe par défaut", "Anciens_3"]
    .map((folder) => `moodle/${folder}_assignsubmission_file/a.ts`);
  const { pupils, filesOf, asked } = await matched(paths, { worksheet: WORKSHEET });
  expect(Object.fromEntries(pupils.map((each) => [each.moodle?.id, filesOf(each)])))
    .toEqual({ 1: [paths[1]], 2: [paths[0]], 3: [paths[0]], undefined: [paths[2]] });
  expect(asked).toEqual(["Anciens"]);
});

test("a worksheet with a scale gets comments, and no number", () => {
  const text = 'Identifiant,Note,Barème,Feedback par commentaires\nParticipant1,,"Non\nAcquis",\n';
  const result = { name: "Zoé", mark: 12, comment: "Bien", pupil: { moodle: { id: "1" } } };
  const { bytes } = fillWorksheet(readWorksheet(sheet(text)), [result], 20);
  expect(Buffer.from(bytes).toString()).toBe(text.replace('",\n', '",<p>Bien</p>\n'));
});

function workbook(...tabs) {
  const each = (write) => tabs.map((_, index) => write(index + 1)).join("");
  const cell = (text, column, row) =>
    `<c r="${"ABC"[column]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((text, at) => cell(text, at, index + 1)).join("")}</row>`;
  const types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return zipOf({
    "xl/workbook.xml": `<workbook xmlns:r="${types}"><sheets>${
      each((n) => `<sheet name="G${n}" sheetId="${n}" r:id="r${n}"/>`)
    }</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${
      each((n) =>
        `<Relationship Id="r${n}" Type="${types}/worksheet" Target="worksheets/${n}.xml"/>`
      )
    }</Relationships>`,
    ...Object.fromEntries(tabs.map((rows, index) => [
      `xl/worksheets/${index + 1}.xml`,
      `<worksheet><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
    ])),
  });
}

test("a class list may be an .xlsx, and other workbooks are refused with what to do", async () => {
  const rows = [["Nom", "Prénom"], ["Martin", "Zoé"], ["Roy", "Léa"]];
  const folder = folderWith({ "class/roy_lea.ts": "x", "list.xlsx": await workbook(rows, []) });
  const { pupils } = grade("basics", `${folder}/class`, ["--class", `${folder}/list.xlsx`]);
  expect(Object.keys(pupils)).toEqual(["Zoé Martin", "Léa Roy"]);
  await expect(asCsv(sheet(await workbook(rows, rows)))).rejects.toThrow("(G1, G2)");
  for (const bytes of [await zipOf({ "content.xml": "<a/>" }), [208, 207, 17, 224, 0]]) {
    await expect(asCsv(sheet(bytes))).rejects.toThrow("save it as .xlsx or CSV");
  }
});

// Few names, so that classes are full of namesakes, compound names and names that go both ways.
const FIRST = ["Jean", "Paul", "Jean-Paul", "Léa", "Thomas", "Martin", "Zoé", "Anne-Léa"];
const LAST = ["Martin", "Thomas", "Tour", "N'Diaye", "Le Gall", "Roy", "Hanoi", "Roy-Martin"];
const ascii = (text) => text.normalize("NFD").replace(/[\u0300-\u036f']/g, "");
const SPELLINGS = [
  ({ first, last }) => `${first} ${last}`,
  ({ first, last }) => `${last.toUpperCase()} ${first}`,
  ({ first, last }) => ascii(`${last}_${first}`).toLowerCase(),
  ({ first, last }) => `tours_de_hanoi_${first}_${last}_v2`,
  ({ first }) => first,
  ({ first, last }) => `${first} ${last}x`,
];
const madeUpClass = fc.array(
  fc.record({
    first: fc.constantFrom(...FIRST),
    last: fc.constantFrom(...LAST),
    spelling: fc.nat(SPELLINGS.length - 1),
    isAbsent: fc.nat(4).map((draw) => draw === 0),
    pair: fc.constantFrom("", "", "seul", "en solo", "1", "2", "3", "4"),
  }),
  { minLength: 2, maxLength: 10 },
);

test("in made-up classes, no work lands on another pupil, and none is lost", async () => {
  const counts = { handedIn: 0, sure: 0 };
  const holds = async (people, isMoodle) => {
    const rows = people.map(({ first, last, pair }) => `${last};${first};${pair}`);
    const list = `Nom;Prénom;Binôme\n${rows.join("\n")}`;
    const worksheet = isMoodle
      ? "Identifiant;Nom complet;Note;Note maximale\n" +
        people.map((each, row) => `Participant${row};${SPELLINGS[0](each)};;20`).join("\n")
      : undefined;
    const pathOf = (each, row) =>
      isMoodle
        ? `moodle/${ascii(SPELLINGS[0](each))}_${row}_assignsubmission_file/a.ts`
        : `g${row}/${SPELLINGS[each.spelling](each)}.ts`;
    const all = people.map(pathOf);
    const paths = all.filter((_, row) => !people[row].isAbsent);
    const early = await matched(paths.slice(1), { list, worksheet });
    const known = await matched(paths, { list, worksheet });
    const again = await matched(paths.toReversed(), { list, worksheet, owners: known.owners });
    expect(again.files).toEqual(known.files);
    const late = await matched(paths, { list, worksheet, owners: early.owners });

    for (const { pupils, filesOf, questions } of [known, late]) {
      for (const [row, { pair }] of people.entries()) {
        const team = all.filter((_, other) =>
          other === row || /\d/.test(pair) && people[other].pair === pair
        );
        expect(pupils[row].isUnmatched).toBe(false);
        expect(team).toEqual(expect.arrayContaining(filesOf(pupils[row])));
        expect([undefined, `${row}`]).toContain(pupils[row].moodle?.id);
      }
      expect(new Set(pupils.flatMap(filesOf))).toEqual(new Set(paths));
      expect(questions.length).toBe(pupils.length - people.length);
    }
    counts.handedIn += paths.length;
    counts.sure += paths.length - known.questions.length;
  };
  await fc.assert(fc.asyncProperty(madeUpClass, fc.boolean(), holds), { seed: 1, numRuns: 150 });
  // Asking about everything would be safe too, and useless.
  expect(counts.sure / counts.handedIn).toBeGreaterThan(0.6);
});
