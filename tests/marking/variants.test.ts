import { expect, test } from "vitest";
import { folderWith, grade } from "../support/grading.ts";
import { parseLooseJson } from "../../common/loose_json.ts";
import { oneIn } from "../support/sampling.ts";

const CODE = "function compte_symboles_identiques(s, c) { return c.split(s).length - 1; }";
const fenced = (text) => "```json\n" + text + "\n```\n";

function markWith(files, flags = []) {
  const folder = folderWith({ "class/Zoé Martin.ts": CODE, ...files });
  const list = "list.csv" in files ? ["--class", `${folder}/list.csv`] : [];
  return grade("slots", `${folder}/class`, [...list, ...flags], `${folder}/out`);
}

test("JSON edited by hand is read, and its strings are left alone", () => {
  const text = '// mine\n{ "a": "//x,] NaN \\"", /* b */ "b": [1, NaN,], // end\n}';
  expect(parseLooseJson(fenced(text))).toEqual({ a: '//x,] NaN "', b: [1, null] });
  expect(() => parseLooseJson('{ "a": [1,')).toThrow();
});

test("a notebook earns the same when fenced, commented, or with Python's NaN in an output", () => {
  const notebook = (outputs) =>
    `{"cells":[{"cell_type":"code","outputs":[${outputs}],"source":${JSON.stringify(CODE)}}]}`;
  const { pupils } = markWith({
    "class/Ana.ipynb": fenced(notebook("")),
    "class/Bob.ipynb": `// mine\n${notebook("1,")}`,
    "class/Eva.ipynb": notebook("NaN"),
  });
  expect(Object.values(pupils).map(({ of }) => of.countSymbol.points)).toEqual([2, 2, 2, 2]);
});

const listWith = (...links) =>
  `Nom Prénom;Binôme\n${
    ["Zoé Martin", "Léo Petit", "Jo Petit"].map((name, row) => `${name};${links[row]}\n`).join("")
  }Total;3\n`;

test.each(oneIn(3, [
  [["seule", "seul", "seul"], []],
  [["n/a", "n/a", "n/a"], []],
  [["Léo", "Zoé", ""], []],
  [["Léo Petit", "martin zoe", ""], ["Léo Petit"]],
  [["Groupe A", "Groupe A", "Groupe B"], ["Léo Petit"]],
  [["Les Bleus", "Les Bleus", "-"], []],
  [["Équipe bleue", "Équipe bleue", "-"], ["Léo Petit"]],
]))("the pair column %j", (links, partners) => {
  const { pupils } = markWith({ "list.csv": fenced(listWith(...links)) });
  expect(Object.values(pupils).map((pupil) => [pupil.name, pupil.partners])).toEqual([
    ["Zoé Martin", partners],
    ["Léo Petit", partners.length > 0 ? ["Zoé Martin"] : []],
    ["Jo Petit", []],
  ]);
});

test("a file with two names goes to no one, when the list has no such pair", () => {
  const { pupils } = markWith({
    "class/Léa Martin et Paul Durand.ts": CODE,
    "list.csv": "Élève\nLéa Martin\nPaul Durand\nPaul Martin\nZoé Martin\n",
  });
  expect(Object.values(pupils).map(({ status }) => status))
    .toEqual(["missing", "missing", "missing", "graded", "graded"]);
});

test.each(oneIn(3, [["−1,5", -1.5], ["+ 2", 2], ["1.5E+00", 1.5]]))(
  "the points %s",
  (cell, points) => {
    const { pupils } = markWith({
      "out/teacher.csv": `Élève;Points du professeur\nZoé Martin;${cell}`,
    });
    expect(pupils["Zoé Martin"].teacherPoints).toBe(points);
  },
);

test.each(oneIn(3, [
  ["list.csv", listWith("Petit", "", ""), 'line 2: "Petit" does not say who'],
  ["list.csv", listWith("oui", "oui", "non"), 'line 2: "oui" does not say who'],
  ["list.csv", "Nom;Prénom\n", "no pupils"],
  ["out/teacher.csv", "Élève;Points prof\nZoé Martin;2", '"Points prof" is unknown'],
  ["out/teacher.csv", "Pupil,Teacher's points\nZoé Martin,1,5", 'line 2: "5" is beyond'],
]))("%s is refused with its cause: %j", (name, text, cause) => {
  expect(markWith({ [name]: text }, ["--lang", "en"]))
    .toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});

test("a write-up in a PDF is pointed out, and costs nothing", () => {
  const { pupils } = markWith({ "class/Zoé Martin.pdf": "%PDF-1.4" });
  expect(pupils["Zoé Martin"].problems).toMatchObject([{ file: "Zoé Martin.pdf" }]);
  expect(pupils["Zoé Martin"].of.countSymbol.points).toBe(2);
});
