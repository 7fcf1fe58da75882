// How the pupils' page cuts a lesson into steps, and an exercise into its statement and its code.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ourProjects, shippedProject } from "../../classroom/commands/project/shipped.ts";
import { cellsIn, isShown, lessonOf, ownCell } from "../../classroom/pages/pupil/document/cells.ts";
import {
  commentForDocs,
  docsIn,
  partsOf,
  restarted,
  sourceOf,
  withDocs,
} from "../../classroom/pages/pupil/document/comment.ts";
import { cellsFromFile } from "../../classroom/pages/pupil/document/placing.ts";
import { stepsOf } from "../../classroom/pages/pupil/document/steps.ts";
import { exampleGroupsOf, linesOfExample } from "../../classroom/pages/pupil/lesson/examples.ts";
import { filesOf } from "../../classroom/project/loading/files.ts";
import { loadProject } from "../../classroom/project/loading/load.ts";
import { exerciseName } from "../../classroom/project/names.ts";
import { readCells } from "../../classroom/work/cells.ts";
import { workAsText } from "../../classroom/pages/pupil/document/as_text.ts";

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
    // The first step undoes the two escapes that keep a comment from ending.
    const bare = (text: string) => text.replace(/\*(?:\\|\(\?:\))\//g, "").replace(/[\s`*/]/g, "");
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

  const { lesson, exercise, source } = CELLS.find(({ lesson }) => lesson.project.id === "bomb");
  const { code, comment } = partsOf(lesson, exercise, source);

  test.each([
    ["f(1); /* un */\nf(2);", "f(1); // un \nf(2);"],
    ["/* a\nb */ f(1);", "// a\n//b \n f(1);"],
    ['f(/\\d*/g, "a*/b");', 'f(/\\d*(?:)/g, "a*\\/b");'],
  ])("writes %j so that it means the same, and ends no comment", (examples, kept) => {
    const written = withDocs(lesson, comment, { description: "", examples });
    expect(docsIn(lesson, written).examples).toBe(kept);
  });

  test("starts again with the pupil's documentation, and without their code", () => {
    const written = withDocs(lesson, comment, { description: "Je tire.", examples: "f();" });
    expect(restarted(lesson, exercise, `${written}let mine;`)).toBe(written + code);
    expect(restarted(lesson, exercise, "let mine;")).toBe(source);
  });

  test("has fields for documentation, unless its code has room for it", () => {
    expect(commentForDocs(lesson, exercise, { code })).toBe(comment.trimEnd());
    const changed = source.replace("/**\n", "/**\n * Ma remarque.\n");
    expect(commentForDocs(lesson, exercise, partsOf(lesson, exercise, changed))).toBeUndefined();
  });
});

describe("an opened file", () => {
  const lesson = LESSONS.find(({ project }) => project.id === "bomb");
  const ownIn = (cells) =>
    stepsOf(cellsFromFile(lesson, cells)).flatMap(({ title, lead, task }) =>
      [...lead, ...task].filter(({ role }) => role === "own").map(({ source }) => [title, source])
    );

  test.each([true, false])("keeps a write-up at its step, with ids: %s", (hasIds) => {
    const cells = lesson.cells.map(({ type, source, id }) => ({
      kind: type,
      text: source.startsWith("## Votre compte rendu") ? `${source}\n\nLe mien.` : source,
      id: hasIds ? id : undefined,
    }));
    expect(ownIn(cells)).toEqual([["Votre compte rendu", "Le mien."]]);
  });

  test("puts what follows its last exercise in a cell apart", () => {
    const text = "function creer_bombe() {}\nfunction dernier_fil() {}\nfunction aide() {}";
    expect(ownIn([{ kind: "code", text }]).map(([, source]) => source))
      .toEqual(["function aide() {}"]);
  });
});

test("a teacher's statement is shown once, and each caption above its own examples", () => {
  const fence = (code, flag = "") => ` * \`\`\`ts${flag}\n * ${code}\n * \`\`\`\n`;
  const rules = "/**\n * Doubles it.\n * @example Small\n" + fence("assertEquals(f(1), 2);") +
    " * @example Secret\n" + fence("assertEquals(f(7), 14);", " hidden") +
    " * @example Large\n * Mind the sign.\n" + fence("assertEquals(f(-9), -18);") +
    " */\nexport function f(x: number): number { return 2 * x; }";
  const project = loadProject("a.ts", filesOf({ "a.ts": rules }));
  expect(stepsOf(lessonOf(project, "en").cells)[1].lead.map(({ prose }) => prose))
    .toEqual(["## 1. `f`"]);
  expect(
    exampleGroupsOf(project, project.exercises[0], "en").map((
      { caption, examples },
    ) => [caption, ...examples.map(({ index, lines }) => `${index} ${lines[0].code}`)]),
  ).toEqual([["Small", "0 f(1)"], ["Large\n\nMind the sign.", "1 f(-9)"]]);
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

test("work that is copied as text comes back cell for cell", () => {
  const lesson = lessonOf(shippedProject("hanoi"), "fr");
  const sources = [
    "function creer_tours(n) { return [aide(n), [], []]; }\nconst aide = (n) => [n];",
    "function anneau_du_dessus(t) { return t[0]; }\n/* ancien essai\nreturn 0",
    "function peut_deplacer() { return true; }",
  ];
  const slots = lesson.cells.filter(({ exercise }) => exercise).slice(0, sources.length);
  const edits = Object.fromEntries(slots.map(({ id }, at) => [id, sources[at]]));
  const draft = { edits, own: [] }, edited = { ...lesson, cells: cellsIn(lesson, draft) };
  const { cells } = readCells("Ada.ts", workAsText(edited, draft));
  const back = cellsFromFile(lesson, cells);
  expect(slots.map(({ id }) => back.find((cell) => cell.id === id).source)).toEqual(sources);
});
