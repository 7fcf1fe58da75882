// One budget of counted steps stops code, whatever the machine. All the answers are model-written.
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { forPupils } from "../../classroom/authoring/for_pupils.ts";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { checkWork } from "../../classroom/feedback/checking/check_work.ts";
import { diagnose } from "../../classroom/feedback/diagnosis/diagnose.ts";
import { patched } from "../../classroom/project/source/patches.ts";
import { nodesIn, parseStatements } from "../../classroom/project/source/syntax.ts";
import { counted } from "../../classroom/realm/counting.ts";
import { sandbox } from "../../classroom/realm/deno/sandbox.ts";
import { relay } from "../../classroom/realm/relay.ts";
import { createBudget } from "../../classroom/realm/runtime/budget.ts";
import { readCode } from "../../classroom/work/work.ts";
import { checkCode } from "../support/checking.ts";
import { doc, projectFrom, shown } from "../support/teacher.ts";
import { causeIn } from "./slips.ts";

test("patches nest as the code does, in whatever order they are listed", () => {
  const code = "f(a + b * c, [d, g(e)]) - h";
  const nodes = nodesIn(parseStatements(code)[0]).filter(({ type }) => /Expression$/.test(type));
  fc.assert(
    fc.property(fc.shuffledSubarray(nodes), (some) => {
      const text = patched(code, some.map(({ start, end }) => [start, end, "w(", ")"]));
      const calls = nodesIn(parseStatements(text)[0]).filter(({ callee }) => callee?.name === "w");
      expect(calls.map(({ arguments: [{ type }] }) => type))
        .toEqual(nodes.filter((node) => some.includes(node)).map(({ type }) => type));
    }),
    { seed: 1 },
  );
  expect(patched("a+b", [[2, 3, "<", ">"], [0, 3, "x"], [0, 3, "(", ")"], [3, 3, ";"]])).toBe(
    "(x);",
  );
});

function stepsOf(code: string): [steps: number, value: unknown] {
  const { tick, weigh, spent } = createBudget(() => expect.unreachable());
  const value = new Function("__tick", "__weigh", "t", counted(code))(
    tick,
    weigh,
    Array.from({ length: 6400 }, (_, at) => at),
  );
  return [spent(), value];
}

test.each([
  ["let n = 0; for (const x of t) if (x) n++\nreturn n", 6400, 6399],
  ["return t.includes(-1)", 100, false],
  ["return [...t, ...t].length", 200, 12_800],
  ["return t.slice(0, 2)", 0, [0, 1]],
  ["return t.shift()", 0, 0],
  ["let i = 0; return [[t][i++].indexOf(3), i]", 0, [3, 1]],
  ["return Math.max(...t)", 100, 6399],
  ["return (function () { 'use strict'\n return this })()", 1, undefined],
])("%j takes %i steps, and does what it did", (code, steps, value) => {
  expect(stepsOf(code)).toEqual([steps, value]);
});

test("a loop that only counts ends where it would have, in few steps", () => {
  const loops = [
    "for (; i < N; i++) {}",
    "for (; i <= N; ++i);",
    "while (i < N) i++;",
    "while (i <= N) { i++ }",
  ];
  fc.assert(
    fc.property(fc.constantFrom(...loops), fc.nat(3e6), fc.nat(40), (loop, end, start) => {
      const code = `const N = ${end}; let i = ${start / 4}; ${loop}\nreturn i`;
      const [steps, value] = stepsOf(code);
      expect(value).toBe(new Function(code)());
      expect(steps).toBeLessThan(16_000);
    }),
    { seed: 1 },
  );
  expect(stepsOf("let n = 0; for (let i = 0; i < 50000; i++) n++; return n")[1]).toBe(50_000);
});

test("a pause costs no point, and a long loop that does more is put to the teacher", () => {
  const checked = (pause: string) =>
    checkCode(
      shippedProject("basics"),
      `function sumOf(t) { ${pause} return t.reduce((a, b) => a + b, 0); }`,
    ).sumOf;
  expect(checked("for (let i = 0; i < 20000000; i++) {}").verdict.passed).toBe(true);
  expect(checked("for (let i = 0; i < 20000000; i++) Math.sqrt(i);").doubt.en)
    .toContain("very slow");
  expect(checked("while (t.length < 100) {}").doubt).toBeUndefined();
});

const town = shippedProject("triple-town");
const group = (turn: string): string =>
  `function connectedGroup(board, row, column) {
  let seen = [[row, column]];
  while (seen.length > 0) {
    ${turn}
  }
  return seen;
}`;

test.each([
  "seen = [emptyCells(board), emptyCells(board)];",
  "seen = [...seen, [row, column]];",
  "if (!seen.includes(-1)) seen.push(row);",
  "seen.shift(); seen.push([row, column], [row, column]);",
  "seen = [JSON.stringify(board), structuredClone(board)];",
  "seen.push(new Array(10000).fill(0));",
  "seen.push(1); seen.sort();",
  "for (let i = 0; i < 1000; i++) row += i;",
  "emptyCells(board);",
  'row = (1234).toLocaleString("fr-FR");',
])("slow: an endless loop gets its cause, whatever it spends its time in: %s", async (turn) => {
  const work = readCode(town, group(turn)), run = sandbox(town);
  const exercise = town.exercises.find(({ name }) => name === "connectedGroup");
  const checked = await checkWork(work, [exercise], 1, run);
  expect(checked[0].verdict.smallest.run.stopped).toBe("loop");
  expect(checked[0].doubt?.en ?? "").not.toContain("time");
  const [cause] = await diagnose(work, checked, 1, run);
  expect(cause).toMatchObject({ line: 3, text: { en: expect.stringContaining("does not stop") } });
});

test.each([
  ["for (const x of t.length) n = 7;", /neither an array nor a text/],
  ["for (const x of Number(t)) n = 7;", /neither an array nor a text/],
  ["const [x] = t.includes(1);", /neither an array nor a text/],
  ["let i = 0; while (i < t.length + 1) { for (const x of t) n += x; }", /does not stop: from one/],
  ["for (const i = 0; i < t.length; i++)\n    n += t[i];", /constant/],
  ["for (let i = 0; i < t.length; j++) {\n    n += t[i];\n  }", /\bj\b/],
  ["return\n    t.reduce((a, b) => a + b, 0);", /alone on its line/],
  ["for (let i = 0; i < 1e9; i++) n++;", /takes far too many turns/],
])("a cause says only what is true of the pupil's code: %s", (line, sentence) => {
  const code = `function sumOf(t) {\n  let n = 0;\n  ${line}\n  return n;\n}`;
  expect(causeIn(shippedProject("basics"), code)).toMatchObject({
    line: 3,
    text: { en: expect.stringMatching(sentence) },
  });
});

test("a list kept above a recursive function is the cause, and not the calls that fill it", () => {
  const code = `const L = [];
function deplacer_tour(n, depart, arrivee, intermediaire) {
  if (n === 0) return L;
  deplacer_tour(n - 1, depart, intermediaire, arrivee);
  L.push({ from: depart, to: arrivee });
  deplacer_tour(n - 1, intermediaire, arrivee, depart);
  return L;
}`;
  expect(causeIn(shippedProject("hanoi"), code))
    .toMatchObject({ line: 1, kind: "kept-between-calls" });
});

const SUM = `${doc("Adds up.", ...shown("assertEquals(upTo(3_000_000) > 0, true);"))}
export function upTo(n: number): number { let sum = 0; while (n > 0) sum += n--; return sum; }`;

test("the budget follows the solution, also in a closed project", () => {
  const project = projectFrom({ "sum.ts": SUM }, "sum.ts");
  const slower =
    "function upTo(n) { let sum = 0; for (let i = 0; i < 9 * n; i++) sum++; return sum; }";
  for (const each of [project, forPupils(project, "en")]) {
    expect(checkCode(each, slower).upTo.verdict.passed).toBe(true);
  }
});

test("the clock stops a silent realm, and never one that is counting steps", async () => {
  vi.useFakeTimers();
  try {
    const outcomes = relay((scripts, reply) => {
      const { promise: ended, resolve } = Promise.withResolvers<boolean>();
      for (let second = 5; scripts[0] === "slow" && second <= 60; second += 5) {
        setTimeout(
          () => reply(second < 60 ? "" : '{ "examples": [], "rules": [] }'),
          1000 * second,
        );
      }
      return { ended, stop: () => resolve(false) };
    })(["slow", "silent"]);
    await vi.advanceTimersByTimeAsync(80_000);
    expect(await outcomes).toEqual([{ examples: [], rules: [] }, "time"]);
  } finally {
    vi.useRealTimers();
  }
});
