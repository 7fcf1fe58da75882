// What our lessons say must agree with what the product does.
import { expect, test } from "vitest";
import { ourProjects, shippedProject } from "../../classroom/commands/project/shipped.ts";
import { syntaxCause } from "../../classroom/feedback/diagnosis/unreadable.ts";
import { explainComplaint, explainError } from "../../classroom/feedback/errors/explain.ts";
import { cellsOf } from "../../classroom/project/notebook.ts";
import { readCode } from "../../classroom/work/work.ts";
import { LANGUAGES } from "../../common/language.ts";

const basics = shippedProject("basics");

test.each(LANGUAGES)("no lesson repeats a line of a statement (%s)", (language) => {
  for (const project of ourProjects()) {
    const prose = cellsOf(project, { language }).map((cell) => cell.prose ?? "").join("\n");
    const lines = project.exercises.flatMap(({ details }) => details ?? []);
    expect(lines.map((line) => line[language]).filter((line) => prose.includes(line))).toEqual([]);
  }
});

test.each(LANGUAGES)("the basics list the messages that pupils are shown (%s)", (language) => {
  const shown = [
    explainError("ReferenceError: x is not defined"),
    syntaxCause(readCode(basics, "function doubler(n) {\n  return 2 * n;\n").syntaxErrors[0]).text,
    explainComplaint("Type 'string' is not assignable to type 'number'.", "", 1),
    explainComplaint(
      "A function whose declared type is neither 'undefined', 'void', nor 'any' must return a value.",
      "",
      1,
    ),
  ].map((message) => message?.[language]);
  const table = cellsOf(basics, { language }).find(({ prose }) => prose?.includes("| Message |"))!;
  const listed = [...table.source.matchAll(/^\| (.+?) \|/gm)].slice(2).map(([, start]) => start);
  expect(shown.map((message, row) => message?.slice(0, listed[row]?.length))).toEqual(listed);
});
