// Starters with blanks or with code to repair, and methods that are required.
import { expect, test } from "vitest";
import { forPupils } from "../../classroom/authoring/for_pupils.ts";
import { starterOf } from "../../classroom/project/source/model.ts";
import { readCode } from "../../classroom/work/work.ts";
import { commented, saidInLesson, sharesOf } from "../support/subjects.ts";
import { projectFrom } from "../support/teacher.ts";
import { causeIn } from "./slips.ts";

const projectWith = (tags: string, body: string) =>
  projectFrom({
    "a.ts": `${
      commented(
        `The largest.\n\n${tags}`,
        "assertEquals(largest([1, 3, 2]), 3);",
        "assertEquals(largest([4, 9]), 9);\nassertEquals(largest([7, 5, 6]), 7);\nassertEquals(largest([8]), 8);",
        "assertEquals(largest([-4, -2]), -2);\nassertEquals(largest([-7]), -7);",
      )
    }export function largest(t: number[]): number {\n${body}\n}`,
  });
const answer = (body: string) => `function largest(t: number[]): number {\n${body}\n}`;
const LOOP = "let best = t[0];\nfor (const x of t) if (x > best) best = x;\nreturn best;";
const starting = (body: string) => projectWith(`@starter\n\`\`\`ts\n${body}\n\`\`\``, LOOP);

test("blanks parse, are named, and earn nothing", async () => {
  const project = starting(
    "let best = ...;\nfor (const x of [...t]) if (...) ... = x; // ...\nreturn best;",
  );
  const closed = forPupils(project, "en"), given = starterOf(closed, closed.exercises[0], "en");
  expect(given).toContain(
    "let best = _TODO_;\n  for (const x of [...t]) if (_TODO_) _TODO_._ = x; // ...",
  );
  expect(await sharesOf(project, given)).toEqual({});
  const begun = given.slice(given.indexOf("function")).replace("_TODO_", "t[0]");
  for (const each of [project, closed]) {
    expect(saidInLesson(each, begun)).toMatch(
      /not filled in yet\nLine 3: .*\nA blank is still to be filled/,
    );
  }
  expect(await sharesOf(project, answer(LOOP))).toEqual({ largest: 1 });
});

test("code to repair earns nothing until it passes one more rule", async () => {
  const broken = LOOP.replace("t[0]", "0"), project = starting(broken);
  expect(saidInLesson(project, answer(`// Later.\n${broken}`))).toContain(
    "still the code that was given",
  );
  expect(await sharesOf(project, answer(broken))).toEqual({});
  expect(await sharesOf(project, answer(broken.replaceAll("best", "most")))).toEqual({
    largest: 0,
  });
  expect(await sharesOf(project, answer(LOOP))).toEqual({ largest: 1 });
});

test("a blank for an operator stops the handout, on its line", () => {
  expect(() => forPupils(starting("let best = 0;\nreturn best ... 1;"), "en"))
    .toThrow("a.ts:7: this starter has a syntax error");
});

const forbidding = projectWith("@forbid sort, max", LOOP);

test.each([
  ["return t.sort((a, b) => b - a)[0];", 0],
  ['return t["toSorted"]((a, b) => b - a)[0];', 0],
  ["const { max } = Math;\nreturn max(...t);", 0],
  ["return helper(t);\n}\nfunction helper(t) {\nreturn Math.max.apply(null, t);", 0],
  [LOOP.replaceAll("best", "max"), 1],
  [
    `const seen = { max: 0, sort: 1 };\n${
      LOOP.replace("return", "seen.max = best; best = seen.max; return")
    }`,
    1,
  ],
  ["const max = (a, b) => a > b ? a : b; // Not Math.max\nreturn t.reduce(max);", 1],
])("@forbid: %s", async (body, share) => {
  expect(await sharesOf(forbidding, answer(body))).toEqual({ largest: share });
});

test("what is forbidden is in the statement, and a closed check shows its line", () => {
  const closed = forPupils(forbidding, "en");
  expect(starterOf(closed, closed.exercises[0], "en").match(/You may not use.*/g))
    .toEqual(["You may not use: `sort`, `toSorted`, `max`."]);
  expect(saidInLesson(closed, answer("return Math.max(...t);")))
    .toMatch(/^✗ .*\nLine 2: return Math.max.*\nThe statement forbids `max`/);
});

const RECURSIVE = "return t.length === 1 ? t[0] : Math.max(t[0], largest(t.slice(1)));";

test.each([
  [RECURSIVE, 1],
  [
    "const from = (i) => i === t.length ? -Infinity : Math.max(t[i], from(i + 1));\nreturn from(0);",
    1,
  ],
  [
    "return odd(t);\n}\nfunction odd(t) {\nreturn t.length ? Math.max(t[0], largest(t.slice(1))) : -Infinity;",
    1,
  ],
  [LOOP, 0],
  [`if (t.length < 0) return largest(t);\n${LOOP}`, 0],
  [`const seen = { largest: 0 };\nseen.largest++;\n${LOOP}`, 0],
  [`function unused() { unused(); }\n${LOOP}`, 0],
  [LOOP.replaceAll("best", "largest"), 0],
])("@recursive: %s", async (body, share) => {
  expect(await sharesOf(projectWith("@recursive", RECURSIVE), answer(body))).toEqual({
    largest: share,
  });
});

test("a repair that only copies the visible example earns nothing, and is asked about", async () => {
  const broken = LOOP.replace("of t)", "of t.slice(2))").replace(
    "return best",
    "return t[0] < 0 ? Math.max(...t) : best",
  );
  expect(await sharesOf(starting(broken), answer(`if (t[0] === 1) return 3;\n${broken}`))).toEqual({
    largest: "0?",
  });
});

test("a condition that the starter gives is not blamed for what fills the blanks", () => {
  const halves = projectFrom({
    "a.ts": `${
      commented(
        "Choisit.\n\n@starter\n```\nif (x < 5) return ...;\nreturn ...;\n```",
        "assertEquals(choisir(1, 2, 3), 2);",
        "assertEquals(choisir(9, 2, 3), 3);",
      )
    }export function choisir(x: number, a: number, b: number): number {
  if (x < 5) return a;
  return b;
}`,
  });
  const cause = causeIn(halves, "function choisir(x, a, b) {\nif (x < 5) return b;\nreturn a; }");
  expect(cause?.kind ?? "").not.toMatch(/comparison|inverted|condition/);
});

test.each([
  "const { max } = Math; return max(...t);",
  'return Math["max"](...t);',
  "const M = Math; return M.max(...t);",
])("a forbidden function is known under any spelling: %s", async (body) => {
  const project = projectFrom({
    "a.ts": `${
      commented(
        "Top.\n@forbid Math.max",
        "assertEquals(top([1, 3]), 3);",
        "assertEquals(top([7, 2]), 7);",
      )
    }export function top(t: number[]): number { return t.toSorted((a, b) => b - a)[0]; }`,
  });
  expect(Object.values(await sharesOf(project, `function top(t) { ${body} }`))).toEqual([0]);
});

test("an answer that is typed with no // is no syntax error", () => {
  const code =
    "function f() {}\n\n// ✎ Réponse : Pourquoi\n// > Pourquoi ?\nParce que c'est ainsi\n";
  expect(readCode(projectWith("", "return 0;"), code).syntaxErrors).toEqual([]);
});
