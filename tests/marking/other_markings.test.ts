// One output folder holds one class on one subject, through the real command.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith, grade } from "../support/grading.ts";
import { RIGHT, twoPupils, WRONG } from "../support/marking.ts";
import { ROOT } from "../support/processes.ts";

const marksOf = ({ pupils }) =>
  Object.fromEntries(Object.values(pupils).map(({ name, mark }) => [name, mark]));
const classOf = (code, ...names) =>
  folderWith(Object.fromEntries(names.map((name) => [`${name}.ts`, code])));
const listOf = (...names) => ["--class", `${folderWith({ "l.csv": names.join("\n") })}/l.csv`];

test("slow: another class with its list starts a marking, and the first is kept whole", () => {
  const first = [...listOf("Ana Ruiz", "Léo Petit"), "--accept", "--name", "1A"];
  const { out, read } = grade("basics", classOf(RIGHT, "Ana", "Léo"), first);
  folderWith(
    { "teacher.csv": read("teacher.csv").replace("Ana Ruiz;;;", "Ana Ruiz;;Bien;17") },
    out,
  );
  const second = [...listOf("Ana Blanc", "Léo Faure"), "--accept"],
    work = classOf(WRONG, "Ana", "Léo");
  expect(grade("basics", work, [...second, "--add"], out).stderr).toMatch(/autre classe.*« 1A »/);
  expect(marksOf(grade("basics", work, second, out))).toEqual({ "Ana Blanc": 0, "Léo Faure": 0 });
  expect(read("teacher.csv") + read("marking.json")).not.toMatch(/Bien|Ruiz/);
  expect(grade("basics", [], [], `${out}/earlier/marking-1`).pupils["Ana Ruiz"])
    .toMatchObject({ mark: 17, comment: "Bien" });
});

test("slow: a refusal is in the marking's language", () => {
  const { out } = grade("basics", classOf(RIGHT, "Ana", "Léo", "Max"), ["--lang", "en"]);
  expect(grade("basics", classOf(WRONG, "Ana", "Léo", "Zoé"), ["--add"], out).stderr)
    .toContain("another class");
});

test("slow: another class's first names are asked about before anything changes, and stay apart", () => {
  const { out, read } = grade("basics", classOf(RIGHT, "Ana", "Léo", "Max"));
  const before = read("marking.json"), other = classOf(WRONG, "Ana", "Léo", "Zoé");
  expect([grade("basics", other, ["--add"], out).status, read("marking.json")]).toEqual([
    1,
    before,
  ]);
  expect(marksOf(grade("basics", other, ["--add", "--same"], out)))
    .toEqual({ Ana: 5, "Ana (2)": 0, Léo: 5, "Léo (2)": 0, Max: 5, Zoé: 0 });
  expect(marksOf(grade("basics", other, ["--new"], out))).toEqual({ Ana: 0, Léo: 0, Zoé: 0 });
});

test("slow: the same pupils' work on another subject wipes no mark", () => {
  const { out } = grade("basics", twoPupils());
  const hanoi = classOf("const compter_coups = (n) => 2 ** n - 1;", "Ana Ruiz", "Léo Petit");
  for (const [project, flags] of [["basics", []], ["hanoi", ["--add"]]]) {
    expect(grade(project, hanoi, flags, out).stderr).toContain("autre sujet");
  }
  expect(grade("hanoi", hanoi, [], out).pupils["Léo Petit"].of.countMoves.points).toBe(2);
  expect(marksOf(grade("basics", [], [], `${out}/earlier/marking-1`)))
    .toEqual({ "Ana Ruiz": 5, "Léo Petit": 0 });
});

test("slow: a run without --add drops nobody, and runs at once lose nobody", async () => {
  const { out, read } = grade("basics", twoPupils());
  const runs = ["Jo Roy", "Max Lin", "Eva Blanc"].map((name) => {
    const main = `${ROOT}classroom/commands/grade/main.ts`;
    const args = ["run", "-A", main, "basics", classOf(RIGHT, name), "--out", out];
    return new Deno.Command(Deno.execPath(), { args }).output();
  });
  expect((await Promise.all(runs)).map(({ code }) => code)).toEqual([0, 0, 0]);
  expect(JSON.parse(read("results.json")).submissions).toHaveLength(5);
});

test("slow: a marking that the page saved opens whole, given as a path or put in the folder", () => {
  const start = folderWith({ "teacher.csv": "Élève;Note imposée\nLéo Petit;7\n" });
  grade("basics", twoPupils(), [], start);
  const folder = folderWith({ "1a-marking.json": readFileSync(`${start}/marking.json`) });
  for (
    const run of [grade("basics", `${folder}/1a-marking.json`), grade("basics", [], [], folder)]
  ) {
    expect(marksOf(run)).toEqual({ "Ana Ruiz": 5, "Léo Petit": 7 });
  }
});
