// Markings that earlier releases stored.
import { cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith, grade } from "../support/grading.ts";
import { ROOT, scratchFolder } from "../support/processes.ts";

function copyOf(name: string): string {
  const folder = scratchFolder();
  cpSync(`${ROOT}tests/frozen/${name}`, folder, { recursive: true });
  return folder;
}
const summary = ({ pupils }) =>
  Object.values(pupils).map(({ name, mark, comment }) => [name, mark, comment]);

const LIVED_IN = [
  ["Ana Sample", 7, "Bon binôme"],
  ["Léo Sample", 7, "Bon binôme"],
  ["Max Sample", 5, null],
  ["Max Sample (2)", 2.5, "Presque"],
  ["Eva Sample", 5, null],
  ["Jo Sample", 9, null],
  ["Zoé Sample", 4, "En retard"],
  ["Eva Sample (2)", null, null],
  ["Prof", 0, null],
];

test("slow: format 1: pairs, namesakes, answers, corrections and edits not yet read all carry on", () => {
  const out = copyOf("format-1-marking/lived-in"), first = grade("basics", [], [], out);
  expect(summary(first)).toEqual(LIVED_IN);
  expect(first.stdout).toMatch(/changé :\n {2}Zoé Sample : 5\/20 → 4\/20\n!/);
  expect(first.stdout).not.toMatch(/« Prof »|autre rendu|autre travail/);
  expect(first.read("moodle-worksheet.csv").match(/"[\d,]+"/g))
    .toEqual(['"7,00"', '"2,50"', '"5,00"', '"5,00"', '"9,00"', '"7,00"']);

  const again = folderWith({
    "Max Sample_2_assignsubmission_file/tp.ts": "const doubler = (x) => x;\n",
    "Max Sample_3_assignsubmission_file/tp.ts": "const doubler = (x) => x + 1;\n",
  });
  const { stdout, pupils } = grade("basics", again, [], out);
  expect(stdout).toMatch(/gardés\) : Max Sample\.\nDéjà reçu.* : Max Sample \(2\)\./);
  expect([pupils["Max Sample"].mark, pupils["Max Sample (2)"].mark]).toEqual([0, 2.5]);
});

test("format 1: a mark that this Récré gives otherwise is told", () => {
  const record = JSON.parse(
    readFileSync(`${copyOf("format-1-marking/lived-in")}/marking.json`, "utf8"),
  );
  // As if the earlier checker had passed every function that it failed.
  for (const stored of Object.values(record.assessments)) {
    const assessment = JSON.parse(stored.json), [report] = assessment.functions;
    if (report.status === "failed") report.rules = report.rules.map(({ name }) => ({ name }));
    stored.json = JSON.stringify(assessment);
  }
  expect(grade("basics", [], [], folderWith({ "marking.json": JSON.stringify(record) })).stdout)
    .toMatch(/Récré ou le projet a changé.*\n {2}Prof : 5\/20 → 0\/20\n!/);
});

test("slow: a folder with no record tells whose mark changes, and gives its notes to no other class", () => {
  const work = `${ROOT}tests/frozen/format-1-marking/class`,
    out = copyOf("format-1-marking/released");
  folderWith({
    "results.json": readFileSync(`${out}/results.json`, "utf8").replace('"mark": 9', '"mark": 8'),
  }, out);
  expect(grade("hanoi", work, [], out).stdout).toMatch(/:\n {2}Sample Léo : 8\/20 → 9\/20\n/);

  const code = readFileSync(`${work}/Sample Ana.ts`);
  const other = folderWith({ "Sample Zoé.ts": code, "Sample Max.ts": code });
  const { read } = grade("hanoi", other, [], copyOf("format-1-marking/released"));
  expect(read("teacher.csv")).not.toContain("Très clair");
  expect(read("earlier/marking-1/teacher.csv")).toContain("Très clair");
});

test("format 2: versions, a choice and a question on a fixed mark carry on", () => {
  const run = grade("basics", [], [], copyOf("format-2-marking"));
  expect(summary(run)).toEqual(LIVED_IN.filter(([name]) => name !== "Eva Sample (2)"));
  expect(run.stdout).toContain("Jo Sample a un autre travail");
  expect(run.read("hand-ins.csv").match(/^Eva Sample;/gm)).toHaveLength(3);
  expect(run.read("pupils/eva-sample.html")).toContain("Mon compte rendu.");
});
