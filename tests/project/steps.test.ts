// How the pupils' page cuts a lesson into steps, and an exercise into its statement and its code.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ourProjects } from "../../classroom/commands/project/shipped.ts";
import { isShown, lessonOf, ownCell } from "../../classroom/pages/pupil/document/cells.ts";
import {
  docsIn,
  partsOf,
  sourceOf,
  withDocs,
} from "../../classroom/pages/pupil/document/comment.ts";
import { stepsOf } from "../../classroom/pages/pupil/document/steps.ts";
import { linesOfExample } from "../../classroom/pages/pupil/lesson/examples.ts";
import { exerciseName } from "../../classroom/project/names.ts";

const LESSONS = ourProjects().flatMap((project) =>
  (["fr", "en"] as const).map((language) => lessonOf(project, language))
);
const CELLS = LESSONS.flatMap((lesson) =>
  lesson.cells.filter(({ exercise }) => exercise).map((cell) => ({ lesson, ...cell }))
);
const someCell = (cells = CELLS) => fc.nat(cells.length - 1).map((index) => cells[index]);
const textOf = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((all) => all.join(""));

describe("steps", () => {
  test.each(LESSONS)("of $project.id in $language hold every cell once, in order", (lesson) => {
    const steps = stepsOf(lesson.cells);
    expect(steps.flatMap(({ lead, task }) => [...lead, ...task]))
      .toEqual(lesson.cells.filter(isShown));
    expect(steps.flatMap(({ exercise }) => exercise ?? [])).toEqual(lesson.project.exercises);
    for (const { exercise, lead } of steps) if (exercise) expect(lead).not.toEqual([]);
  });

  test("keep their numbers, wherever the pupil adds cells", () => {
    const outline = (cells) => stepsOf(cells).map(({ title, session }) => [title, session]);
    fc.assert(fc.property(fc.nat(LESSONS.length - 1), fc.array(fc.nat()), (index, places) => {
      const { cells } = LESSONS[index];
      const added = places.reduce(
        (all, at) => all.toSpliced(2 + at % all.length, 0, ownCell("markdown", "## Mine")),
        cells,
      );
      expect(outline(added)).toEqual(outline(cells));
    }));
  });
});

describe("an exercise's cell", () => {
  test("is a statement, and code with no comment", () => {
    for (const { lesson, exercise, source } of CELLS) {
      const parts = partsOf(lesson, exercise, source);
      expect(parts.code).toMatch(/^function [^]*\}$/);
      expect(sourceOf(lesson, exercise, parts)).toBe(source);
    }
  });

  test("gives back whatever is typed, and keeps its comment", () => {
    const typed = textOf(
      ...["function NAME() {", "const NAME = 1;", "function aide() {}", "}", "\n", "\n", "  "],
      ...["/**", " * à moi", " */", "/** à moi */", "/*", "*/", "//", "`", '"', "export "],
    );
    fc.assert(
      fc.property(someCell(), typed, ({ lesson, exercise, source }, text) => {
        const code = text.replaceAll("NAME", exerciseName(exercise, lesson.language));
        const { comment } = partsOf(lesson, exercise, source);
        const stored = sourceOf(lesson, exercise, { code, comment });
        expect(partsOf(lesson, exercise, stored)).toEqual({ code, comment });
      }),
      { numRuns: 1000 },
    );
  });

  test("leaves in the code a statement that the pupil has written in", () => {
    const { lesson, exercise, source } = CELLS[0];
    const changed = source.replace("/**\n", "/**\n * Ma remarque.\n");
    expect(partsOf(lesson, exercise, changed)).toEqual({ code: changed });
  });

  test("gives back the pupil's documentation, which cannot end the comment", () => {
    const documented = CELLS.filter(({ lesson }) => lesson.project.id === "bomb");
    const typed = textOf("Je compte.", "assert(f(1));", " ", "\n", "*", "/", "`", "@param", "é");
    const bare = (text: string) => text.replace(/[\s`]/g, "");
    fc.assert(
      fc.property(someCell(documented), typed, typed, (cell, description, examples) => {
        const { lesson, exercise, source } = cell, parts = partsOf(lesson, exercise, source);
        const comment = withDocs(lesson, parts.comment, { description, examples });
        expect(comment.indexOf("*/")).toBe(comment.length - 3);
        const read = partsOf(lesson, exercise, sourceOf(lesson, exercise, { ...parts, comment }));
        expect(read.code).toBe(parts.code);
        expect(Object.values(docsIn(lesson, read.comment)).map(bare))
          .toEqual([description, examples].map(bare));
      }),
      { numRuns: 500 },
    );
  });
});

test.each([
  ["assertEquals(f(1), [2]);", { code: "f(1)", result: { kind: "is", code: "[2]" } }],
  ["assertFalse(f(1));", { code: "f(1)", result: { kind: "is", code: "false" } }],
  ["assertAlmostEquals(f(), 0.3);", { code: "f()", result: { kind: "isAbout", code: "0.3" } }],
  ["assertThrows(() => f(-1));", { code: "f(-1)", result: { kind: "throws" } }],
  ["assertThrows(() => f(), RangeError);", { code: "assertThrows(() => f(), RangeError);" }],
  ["assertNotEquals(f(1), 2);", { code: "assertNotEquals(f(1), 2);" }],
  ["const t = [1];", { code: "const t = [1];" }],
  [
    'assert(avec_reponses(["a", "4"], () => f()));',
    { code: "f()", answers: ['"a"', '"4"'], result: { kind: "is", code: "true" } },
  ],
])("the example %s is read as a call and its result", (source, line) => {
  expect(linesOfExample(source)).toEqual([line]);
});
