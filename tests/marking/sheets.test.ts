// Class lists and Moodle's worksheets, as teachers save them.
import { Buffer } from "node:buffer";
import { expect, test } from "vitest";
import { readClassList } from "../../classroom/marking/sheets/class_list.ts";
import { fillWorksheet, readWorksheet } from "../../classroom/marking/sheets/moodle.ts";
import { asCsv } from "../../classroom/marking/sheets/workbook.ts";
import { folderWith, grade, zipOf } from "../support/grading.ts";

const sheet = (text) => ({ path: "sheet.csv", bytes: Buffer.from(text) });
const teamsIn = (text) =>
  [...Map.groupBy(readClassList(sheet(text)).pupils, ({ team }) => team).values()]
    .map((team) => team.map(({ name }) => name).join(" + "));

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

test.each([["Retard", "Retard"], ["X", "X"], ["12/03", "12/03"], ["Les Lilas", "Les Lilas"], [
  "Petit",
  "",
]])(
  "%j and %j in the pair column make a question, and no team",
  (first, second) => {
    const text = `Élève;Binôme\nZoé Martin;${first}\nLéo Petit;${second}\nAna Ruiz;?\nJo Roy;?`;
    expect(teamsIn(text)).toHaveLength(4);
    expect(readClassList(sheet(text)).unsure).toEqual([{ word: first, rows: [0, 1] }]);
  },
);

test.each(["Liste des élèves", "1re NSI", "Groupe 2", "Classe de 1G2"])(
  "%s is no pupil",
  (line) => {
    expect(readClassList(sheet(`${line}\nAna Ruiz\nClasse Zoé`)).pupils.map(({ name }) => name))
      .toEqual(["Ana Ruiz", "Classe Zoé"]);
  },
);

const RESULT = { name: "Zoé", mark: 12, comment: "Bien", pupil: { moodle: { id: "1" } } };
const filled = (text) =>
  Buffer.from(fillWorksheet(readWorksheet(sheet(text)), [RESULT], 20).bytes).toString()
    .replace("\ufeff", "").replaceAll("\r", "");

test.each([
  'Identifiant,Note,Barème,Feedback par commentaires\nParticipant1,,"Non\nAcquis",\n',
  "Identifiant,Note,La note peut être modifiée,Feedback par commentaires\nParticipant1,,Oui,\n",
])("a worksheet with levels or no grade gets comments, and no number: %#", (text) => {
  expect(filled(text)).toBe(text.replace(/,\n$/, ",<p>Bien</p>\n"));
});

test("a worksheet saved by Excel goes back with commas, in UTF-8, and with dates that Moodle reads", () => {
  const titles = "Identifiant;Nom complet;Note;Note maximale;Dernière modification (note)";
  const text = `${titles}\r\nParticipant1;Zoé Cœur;;40,00;lundi 3 août 2026, 9:05\r\n`;
  const bytes = Buffer.from(text.replace("œ", "\x9c"), "latin1");
  expect(filled(bytes)).toBe(
    `${titles.replaceAll(";", ",")}\nParticipant1,Zoé Cœur,"24,00","40,00",2026-08-03 09:05\n`,
  );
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
