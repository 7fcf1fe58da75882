import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { codeOfCut, ladderOf } from "../../classroom/project/help/ladder.ts";
import { withHelpUpTo } from "../../classroom/project/help/limit.ts";
import { withStep } from "../../classroom/project/help/record.ts";
import { unpackProject } from "../../classroom/project/loading/load.ts";
import type { Project } from "../../classroom/project/types.ts";
import { solutionCodeOf } from "../../classroom/project/source/model.ts";
import { closedOf } from "../../classroom/project/closed.ts";
import { cellsOf, notebookOf, notebookWith } from "../../classroom/project/notebook.ts";
import {
  ourProjects,
  shippedProject,
  withNeeded,
} from "../../classroom/commands/project/shipped.ts";
import { folderWith, grade } from "../support/grading.ts";
import { projectFrom, REPORT_CARD } from "../support/teacher.ts";

const kindsIn = (
  project: Project,
): string[] => [
  ...new Set(
    project.exercises.flatMap((each) => ladderOf(project, each, "fr").map(({ kind }) => kind)),
  ),
];
const own = (tag: string): Project =>
  projectFrom({ "bulletin.ts": REPORT_CARD.replace("@module", `@module\n * ${tag}`) });
const squeezed = (code: string): string => code.replace(/\s+/g, "");

test("each ladder ends on the solution, and its shuffled lines are the solution's", () => {
  for (const project of [...ourProjects(), own("@help solution")]) {
    for (const exercise of project.exercises) {
      const codes = ladderOf(project, exercise, "en")
        .flatMap((step) => step.kind === "hints" ? [] : codeOfCut(step.cut));
      const [first, last] = [codes[0], codes.at(-1)!];
      expect(squeezed(last)).toBe(squeezed(solutionCodeOf(project)(exercise)));
      if (codes.length === 1) continue;
      expect(first).not.toBe(last);
      const sorted = (code: string) =>
        code.split("\n").filter((line) => !/^\s*\/\//.test(line)).sort();
      expect(sorted(first)).toEqual(sorted(last));
    }
  }
});

test("a teacher says where help stops, and an exam has neither help nor practice", () => {
  const hanoi = shippedProject("hanoi");
  expect(kindsIn(own(""))).toEqual(["hints"]);
  expect(kindsIn(own("@help lines"))).toEqual(["hints", "lines"]);
  expect(() => own("@help all")).toThrow();
  for (const { packed } of withNeeded(withHelpUpTo(hanoi, "hints"))) {
    expect(kindsIn(unpackProject(JSON.parse(JSON.stringify(packed))))).toEqual(["hints"]);
  }
  for (const project of ourProjects()) {
    const exam = closedOf(project, "fr", true);
    expect(kindsIn(exam)).toEqual([]);
    expect(notebookOf(exam, { language: "fr" })).not.toMatch(
      /Entraînement|entrainement|### À vous/,
    );
    expect(notebookOf(project, { language: "fr" })).not.toContain("@answer");
  }
});

test("slow: a solution that help has shown keeps its mark, and is reported as help and not as a copy", () => {
  const project = shippedProject("triple-town");
  const cells = cellsOf(project, { language: "en", solved: true })
    .map((cell, index) => ({ ...cell, id: `c${index}` }));
  const marks = project.exercises.flatMap((each) =>
    withStep(project, [], each, ladderOf(project, each, "en").at(-1)!)
  );
  const { out, stdout } = grade("triple-town", [folderWith({
    "Helped.ipynb": notebookWith(project, cells, "tslab", marks),
    "Silent.ipynb": notebookWith(project, cells),
  })]);
  const [helped, silent] = JSON.parse(readFileSync(`${out}/results.json`, "utf8")).submissions;
  expect([helped.mark, silent.mark]).toEqual([20, 20]);
  expect([helped.copiedFromSolution, helped.similarTo]).toEqual([[], []]);
  // Clearing a notebook's outputs takes the record of the help away.
  expect([silent.copiedFromSolution, silent.similarTo]).toEqual([[], []]);
  expect(stdout).toContain("Silent : a sans doute pris la solution dans l'aide");
  expect(helped.exercises[0].help).toEqual({ hints: 0, lines: false, pieces: 3 });
  expect(silent.exercises[0].help).toBeNull();
  expect(readFileSync(`${out}/${helped.page}`, "utf8")).toContain("Help used: 3 pieces");
});
