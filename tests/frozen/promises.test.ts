// What has been released must keep working. The files beside this one are added to, never edited.
import { cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ourProjects } from "../../classroom/commands/project/shipped.ts";
import { exerciseName } from "../../classroom/project/names.ts";
import { workshopProject } from "../../classroom/project/paint/workshop.ts";
import { readCode } from "../../classroom/work/work.ts";
import * as paint from "../../games/paint/mod.ts";
import { paintedScreen } from "../../tui/screens/painted/mod.ts";
import { gameFrom } from "../support/painted.ts";
import * as library from "../../mod.ts";
import { importedNames, importPathOf } from "../../classroom/project/package.ts";
import { GAMES } from "../support/games.ts";
import { fileStore } from "../../tui/deno/file_store.ts";
import { chosen } from "../../tui/storage/options.ts";
import { readSaves } from "../../tui/storage/saves.ts";
import { readScores } from "../../tui/storage/scores.ts";
import { grade } from "../support/grading.ts";
import { headless } from "../support/headless.ts";
import { codeCells, preparedFolder, runCells } from "../support/kernels.ts";
import { deno, recre, ROOT, scratchFolder } from "../support/processes.ts";

const FROZEN = `${ROOT}tests/frozen`;
const read = (path) => readFileSync(`${FROZEN}/${path}`, "utf8");

function copyOf(path) {
  const folder = scratchFolder();
  cpSync(`${FROZEN}/${path}`, folder, { recursive: true });
  return folder;
}

function contentsOf(store) {
  return GAMES.map((screen) => {
    const [saves, scores] = [readSaves(store, screen), readScores(store, screen.game.id)];
    expect([...saves.problems, ...scores.problems]).toEqual([]);
    const positions = saves.records.map(({ run: { state, undone } }) =>
      [
        state.board?.map((row) => row.join("")).join("/") ?? state.serial ?? state.last?.reels ??
          JSON.stringify(state),
        state.score ?? state.streak ?? state.pot,
        undone.length,
      ].join(" ")
    );
    return [
      ...positions,
      ...scores.records.map(({ category, points, name }) => [category, points, name].join(" ")),
    ].join(" | ");
  });
}

test("the library keeps every name, and no function needs more arguments", () => {
  const now = Object.entries(library).map(([space, names]) => [
    space,
    Object.fromEntries(
      Object.entries(names).map((
        [name, value],
      ) => [name, typeof value === "function" ? value.length : typeof value]),
    ),
  ]);
  expect(Object.fromEntries(now)).toMatchObject(JSON.parse(read("api.json")));
});

test("lessons keep every name that a notebook in progress may use", () => {
  const now = Object.fromEntries(
    ourProjects().flatMap((project) =>
      ["fr", "en"].map((
        language,
      ) => [importPathOf(project, language), [
        ...importedNames(project, language).flat(),
        ...project.exercises.map((each) => exerciseName(each, language)),
      ]])
    ),
  );
  for (const [module, names] of Object.entries(JSON.parse(read("lesson_names.json")))) {
    expect(now[module]).toEqual(expect.arrayContaining(names.split(" ")));
  }
});

test.each([
  [
    "tui/main.ts",
    "--seed --with --ascii --lang --version bomb slots hanoi triple-town export import doctor",
  ],
  ["tui/main.ts bomb", "[wires] --plain --manual --timed --alphanumeric --two-players"],
  ["tui/main.ts slots", "--plain --table classic|casino"],
  ["tui/main.ts hanoi", "--difficulty easy|normal|hard|expert --pegs --scrambled"],
  ["tui/main.ts triple-town", "--size"],
  ["classroom/commands/grade/main.ts", "--out --scale --scheme --class --worksheet --lang"],
  ["classroom/commands/grade/main.ts handout", "--out --solutions --lang"],
  ["classroom/commands/notebooks/main.ts", "--dir --kernel --prepare --lang"],
])("%s keeps its flags", (command, words) => {
  const { stdout } = deno(["run", "-A", ...command.split(" "), "--help", "--lang", "en"]);
  expect(words.split(" ").filter((word) => !stdout.includes(word))).toEqual([]);
});

test("format 1: saves, scores and options open whole, from a data folder or an export", () => {
  const store = fileStore(copyOf("format-1/data"));
  expect(contentsOf(store)).toMatchInlineSnapshot(`
    [
      "MPBP4UWZ 3 0",
      "♣7♣ 510 0 | classic 30 Zoé",
      "[[8,6,5,1],[4,3],[7,2],[]]  1 | easy-3 0 ",
      "#HQ.B/...../A.BB./.MM.O/...O. 3980 1",
    ]
  `);
  const { choices, notices } = headless("hanoi", undefined, { store }).app;
  const options = GAMES.flatMap((game) => game.options).filter(({ id }) => id in choices);
  expect([notices, options.filter((option) => chosen(choices, option) !== option.initial).length])
    .toEqual([[], 13]);

  const data = scratchFolder();
  expect(recre(["import", `${FROZEN}/format-1/export.json`], { data }).status).toBe(0);
  expect(contentsOf(fileStore(data))).toEqual(contentsOf(store));
});

test("slow: format 1: a notebook in progress runs, and is marked with the teacher's files", () => {
  const outputs = runCells(
    "tslab",
    preparedFolder("fr"),
    codeCells(read("format-1/Sample pupil.ipynb")),
  );
  expect(outputs.filter(({ status }) => status !== "ok")).toEqual([]);
  expect(outputs.at(-1).text).toContain("réussis : 3 sur");
  const { pupils } = grade(
    "hanoi",
    `${FROZEN}/format-1/Sample pupil.ipynb`,
    [],
    copyOf("format-1"),
  );
  expect(pupils["Sample pupil"]).toMatchObject({
    status: "graded",
    mark: 15.5,
    comment: "Bon début",
  });
  expect(pupils["Sample pupil"].exercises[0]).toMatchObject({
    function: "createPegs",
    functionFr: "creer_tours",
    points: 2,
    max: 2,
  });
});

test.each([["released", ["class"]], ["record", []]])(
  "format 1: a %s marking opens whole",
  (name, paths) => {
    const work = paths.map((path) => `${FROZEN}/format-1-marking/${path}`);
    const { pupils, read } = grade(
      "hanoi",
      work,
      ["--scale", "10"],
      copyOf(`format-1-marking/${name}`),
    );
    expect(pupils).toMatchObject({
      "Sample Ana": { status: "graded", teacherPoints: 0.75, comment: "Très clair" },
      "Sample Léo": { mark: 4.5 },
    });
    expect(read("scheme.csv")).toContain("Dont points du professeur;1\r");
  },
);

test("format 1: a painted game keeps its names, its save, its score and its marking", () => {
  expect(Object.keys(paint)).toEqual(
    expect.arrayContaining(read("format-1-painted/names.txt").trim().split("\n")),
  );
  const work = readCode(workshopProject(), read("format-1-painted/Sample pupil [Counter].ts"));
  const screen = paintedScreen(gameFrom({ work, title: "Counter" })),
    store = fileStore(copyOf("format-1-painted/data"));
  const session = headless(screen, undefined, { store }).click("Reprendre la partie");
  expect(session.text).toContain("P2 T8 [gauche] H677352");
  expect(readScores(store, screen.game.id)).toMatchObject({
    records: [{ points: 1 }],
    problems: [],
  });
  expect(grade("workshop", [], [], copyOf("format-1-painted/marking")).pupils)
    .toMatchObject({ "Sample pupil": { mark: 16, comment: "Bien joué" } });
});

test("a file from a newer version is refused clearly and left alone", () => {
  const newer = '{"format":2,"value":{"shape":"unknown"}}';
  const store = fileStore(scratchFolder());
  const keys = ["options/slots-table", "saves/slots/a", "scores/slots/a"];
  for (const key of keys) store.write(key, newer);
  const session = headless("slots", undefined, { store });
  expect(session.app.notices.map(({ en }) => en)).toEqual(
    keys.map((key) =>
      `${key}.json cannot be read, and is kept as it is: it comes from a newer version of Récré`
    ),
  );
  expect(session.keys("down", "down", "enter", "right").text).toContain("version plus récente");
  expect(keys.map(store.read)).toEqual([newer, newer, newer]);
  expect(recre(["import"], { input: newer })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("version plus récente"),
  });
});
