// The samples in format-1-project are made up. Like the others, they are never edited.
import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { unpackProject } from "../../classroom/project/loading/load.ts";
import { isStampOf } from "../../classroom/project/fingerprint.ts";
import { readCells } from "../../classroom/work/cells.ts";
import { findProject } from "../../classroom/commands/project/find.ts";
import {
  cellsIn,
  digestOfWork,
  lessonOf,
  workOf,
} from "../../classroom/pages/pupil/document/cells.ts";
import { cellsFromFile } from "../../classroom/pages/pupil/document/placing.ts";
import { grade } from "../support/grading.ts";
import { ROOT } from "../support/processes.ts";

const FOLDER = `${ROOT}tests/frozen/format-1-project`;
const read = (name) => readFileSync(`${FOLDER}/${name}`, "utf8");

afterEach(() => vi.unstubAllGlobals());

test("format 1: a project opens whole, from its file or packed, and keeps its stamp", () => {
  const { stamp } = readCells("a.ipynb", read("Sample pupil.ipynb"));
  const projects = [
    findProject(`${FOLDER}/sample.ts`),
    unpackProject(JSON.parse(read("packed.json"))),
  ];
  expect(projects.map(({ helpUpTo }) => helpUpTo)).toEqual(["solution", "lines"]);
  for (const project of projects) {
    expect(project).toMatchObject({
      title: { en: "Sample project" },
      supplied: { PASS: "PASS" },
      exercises: [{ name: "total", points: 3, hints: [{}, {}], rules: [{}] }, { name: "passes" }],
    });
    expect(isStampOf(project, stamp)).toBe(true);
  }
});

test("format 1: a stamped notebook is marked, with its help record", () => {
  const { pupils } = grade(`${FOLDER}/sample.ts`, `${FOLDER}/Sample pupil.ipynb`);
  expect(pupils["Sample pupil"]).toMatchObject({
    mark: 20,
    of: { total: { points: 3, help: { hints: 2, lines: false, pieces: 0 } } },
  });
});

test("format 1: work kept by the pupils' page goes back to its cells", async () => {
  // What these modules read of a browser: its storage, and a page that is no exam.
  const stored = JSON.parse(read("page.json"));
  vi.stubGlobal("localStorage", { ...stored, getItem: (key) => stored[key] ?? null });
  vi.stubGlobal("document", {
    querySelector: () => ({ type: "application/json", text: '{"isExam":false}' }),
    addEventListener: () => {},
  });
  vi.stubGlobal("CSS", { escape: String });
  const { draftKey, readDraft, readProgress } = await import(
    "../../classroom/pages/pupil/keeping/drafts.ts"
  );
  const { knownPupils } = await import("../../classroom/pages/pupil/keeping/pupils.ts");
  const { replacedVersions } = await import("../../classroom/pages/pupil/keeping/replaced.ts");

  expect(knownPupils()).toEqual(["Sample pupil"]);
  const key = draftKey("Sample pupil", "hanoi", "fr"), draft = readDraft(key);
  expect(draft).toEqual(JSON.parse(stored[`recre-page/${key}`]));
  expect(digestOfWork(draft)).toBe(draft.inFile);
  expect(readProgress(key)).toEqual({ done: 1, total: 9 });
  expect(replacedVersions(key).map(({ key }) => readDraft(key).own[0].source))
    .toEqual(["An earlier sample."]);

  const lesson = lessonOf(findProject("hanoi"), "fr"), cells = cellsIn(lesson, draft);
  expect([...workOf(lesson, cells).functions.keys()]).toEqual(["createPegs"]);
  expect(cells.filter(({ role }) => role === "own").map(({ source }) => source))
    .toEqual(["Sample work, made up for the tests."]);
});

test("format 1: a notebook opens in the page with none of our old text as the pupil's", () => {
  const text = readFileSync(`${ROOT}tests/frozen/format-1/Sample pupil.ipynb`, "utf8");
  const given = readCells("Sample pupil.ipynb", text).cells;
  const cells = cellsFromFile(lessonOf(findProject("hanoi"), "fr"), given);
  expect(cells.filter(({ role }) => role === "own").map(({ source }) => source)).toEqual([]);
});

test("format 2: a packed project keeps its class's exercises", () => {
  const { exercises } = unpackProject(JSON.parse(read("../format-2-project/packed.json")));
  expect(exercises.map(({ name }) => name).join(" "))
    .toBe("Pile.empiler Pile.depiler Pile.taille Pile.depuis somme double");
});
