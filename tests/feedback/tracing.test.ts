import { expect, test } from "vitest";
import { inThisProcess } from "../../classroom/realm/deno/realm.ts";
import type { Project } from "../../classroom/project/types.ts";
import { readCode } from "../../classroom/work/work.ts";
import { firstCall } from "../../classroom/project/source/first_call.ts";
import { Teller } from "../../classroom/feedback/tracing/telling.ts";
import { failingCall, type Tracing, triedCall } from "../../classroom/feedback/tracing/tracing.ts";
import { closedOf } from "../../classroom/project/closed.ts";
import { traceCard } from "../../classroom/feedback/tools/trace_card.tsx";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { allSolutions, checked } from "../support/checking.ts";
import { projectFrom, REPORT_CARD, RIGHT_MEAN } from "../support/teacher.ts";

const [hanoi, town, slots] = ["hanoi", "triple-town", "slots"].map(shippedProject);

const told = (project: Project, { script, read }: Tracing): Teller =>
  new Teller(project, read(inThisProcess(project, 60_000)([script])[0]), "en");
const tried = (project: Project, code: string, call: string, answers?: string[]): Teller =>
  told(project, triedCall(readCode(project, code), call, { answers }));

function failing(project: Project, code: string) {
  const work = readCode(project, code), [result] = Object.values(checked(work));
  return { miss: result.verdict!.smallest!, teller: told(project, failingCall(work, result, 1)!) };
}

const pictures = (teller: Teller): string[] => [
  ...new Set(teller.trace.steps.map((_, at) => teller.picture(at)!.text)),
];

test("each step has its line, its variables and what was printed", () => {
  const code = `const twice = (x: number) => (2 * x);
function f(n: number) {
  let sum = 0
  rows: for (let i = 0; i < n; i++) {
    if (i === 0) continue rows; else sum += twice(i);
    console.log(sum, prompt("Why?"));
  }
  return sum;
}`;
  const teller = tried(hanoi, code, "f(2)", ["So."]), { trace } = teller;
  expect(traceCard(teller).parts[0].text).toMatch(
    /i\+\+\) \{ +⇒ i = 1 ; true[^]*returns 2\n.*↩.*sum = 2/,
  );
  expect(trace.steps.map(({ line, variables, printed, holds }) => {
    const changed = variables.filter(({ isChanged }) => isChanged);
    return [line, ...changed.map(({ name, value }) => `${name}=${value}`), holds, printed || ""]
      .join(" ").replace(/ +/g, " ").trim();
  })).toEqual([
    ...["2", "3", "4 sum=0", "4 i=0 true", "5 true", "5", "4 i=1 true", "5 false", "5", "1", "1"],
    ...["6 sum=2", "4 i=2 false 2", "8 2", "8 2"],
  ]);
  expect(trace.printed).toEqual(["Why? ⌨ So.", "2 So."]);
});

test.each([
  ["function f() { let i = 0; while (true) { try { i++; } catch {} } }", /does not end/, true],
  ["function f() { return f() + 1; }", /calls itself endlessly/, true],
  [
    "function f() { return g(); }\nfunction g() { return null.x; }",
    /a value that does not exist/,
    false,
  ],
  ['function f() { return prompt("?"); }', /no answer is left/, false],
])("%s ends with its reason", (code, reason, isCut) => {
  const teller = tried(hanoi, code, "f()");
  expect(teller.failure()).toMatch(reason);
  expect(teller.trace.isCut).toBe(isCut);
  expect(traceCard(teller).parts.map(({ text }) => text).join()).toMatch(reason);
});

test.each(["basics", "slots", "bomb", "hanoi", "triple-town"])("%s: probes break nothing", (id) => {
  const project = shippedProject(id), work = readCode(project, allSolutions(id));
  for (const exercise of project.exercises.filter(({ talks }) => !talks)) {
    const { trace } = told(project, triedCall(work, firstCall(project, exercise, "fr")));
    expect.soft(trace.error, exercise.name).toBeUndefined();
    expect.soft(trace.calls[0]?.result, exercise.name).toBeDefined();
  }
});

test.each([
  allSolutions("hanoi", "en"),
  `function moveTower(a, b, c, d) { const all = [];
    function go(k, x, y, z) { if (k) { go(k - 1, x, z, y); all.push({ from: x, to: y }); go(k - 1, z, y, x); } }
    go(a, b, c, d); return all; }`,
])("the discs move one at a time (%#)", (code) => {
  const shown = pictures(tried(hanoi, code, "moveTower(3, 0, 2, 1)"));
  expect(shown).toHaveLength(8);
  expect(shown[4]).toBe("0 ├ \n1 ├ 2 1\n2 ├ 3");
});

test.each([
  allSolutions("triple-town", "en"),
  `function connectedGroup(p, y, x) { const z = new Set();
    function go(a, b) { if (z.has(a + "," + b) || p[a][b] !== p[y][x]) return;
      z.add(a + "," + b); for (const [c, d] of neighbours(p, a, b)) go(c, d); }
    go(y, x); return [...z].map((k) => k.split(",").map(Number)); }`,
])("the flood fill spreads one cell at a time (%#)", (code) => {
  const teller = tried(town, code, 'connectedGroup(parseBoard("#.../HHH./..H./H..."), 1, 0)');
  expect([...new Set(pictures(teller).map((text) => text.split("[").length - 1))])
    .toEqual([0, 1, 2, 3, 4]);
});

test("a second call with a wrong peg is seen to make its own, illegal, move", () => {
  const code = `function moveTower(n, a, b, c) { if (n === 0) return [];
    const before = moveTower(n - 1, a, c, b);
    const after = moveTower(n - 1, a, b, c);
    return [...before, { from: a, to: b }, ...after]; }`;
  const teller = tried(hanoi, code, "moveTower(2, 0, 2, 1)");
  const faulty = teller.trace.calls.findLast(({ depth, args }) => depth > 0 && args[0] === 1)!;
  const [atStart, atEnd] = [faulty.first, faulty.last!].map((step) => teller.picture(step)!);
  expect([atStart.text, atEnd.text]).toEqual(Array(2).fill("0 ├ \n1 ├ 1\n2 ├ 2"));
  expect([atStart, atEnd].map(({ svg }) => svg.includes('stroke="#c22"'))).toEqual([false, true]);
});

test("a list of moves that is handed down shows each of them too", () => {
  const code = `function moveTower(n, a, b, c, moves = []) { if (n === 0) return moves;
    moveTower(n - 1, a, c, b, moves);
    moves.push({ from: a, to: b });
    return moveTower(n - 1, c, b, a, moves); }`;
  expect(pictures(tried(hanoi, code, "moveTower(3, 0, 2, 1)"))).toHaveLength(8);
});

test("moves that are worked out in another order are played only at the end", () => {
  const code = `function moveTower(n, a, b, c) { if (n === 1) return [{ from: a, to: b }];
    const after = moveTower(n - 1, c, b, a), before = moveTower(n - 1, a, c, b);
    return [...before, { from: a, to: b }, ...after]; }`;
  expect(pictures(tried(hanoi, code, "moveTower(2, 0, 2, 1)"))).toHaveLength(2);
});

test("in a flood fill with a stack, only the cells of the group are marked", () => {
  const code = `function connectedGroup(p, y, x) {
    const todo = [[y, x]], group = [];
    while (todo.length > 0) {
      const [a, b] = todo.pop();
      if (p[a][b] !== p[y][x] || group.some((c) => c[0] === a && c[1] === b)) continue;
      group.push([a, b]);
      todo.push(...neighbours(p, a, b));
    }
    return group; }`;
  const teller = tried(town, code, 'connectedGroup(parseBoard("#H../HHH./.HH./H..."), 1, 1)');
  const own = teller.trace.steps.flatMap(({ call, variables }, at) => {
    const group = variables.find(({ name }) => name === "group")?.value as unknown[] ?? [];
    return call === 0 ? [[teller.picture(at)!.text.split("[").length - 1, group.length]] : [];
  });
  expect(own.filter(([marked, size]) => marked !== size)).toEqual([]);
  expect(own.at(-1)).toEqual([6, 6]);
});

test("the discs of a tall tower move too, until the trace is cut", () => {
  const teller = tried(hanoi, allSolutions("hanoi", "en"), "moveTower(9, 0, 2, 1)");
  expect(teller.picture(1500)!.text).not.toBe(teller.picture(0)!.text);
  expect(teller.notes()).toEqual(["Only the first 2000 steps are shown."]);
});

test("a lent function is one step, and shows no code", () => {
  const { trace } = tried(town, "const f = () => neighbours(createBoard(4), 0, 0);", "f()");
  expect(trace.steps.map(({ kind }) => kind)).toEqual(["call", "lent", "lent", "return"]);
  expect(trace.listings.map(({ text }) => text).join()).not.toContain("function neighbours");
});

test("the failing call is the check's own, with its luck and its global variables", () => {
  const code = `let calls = 0;
    function countMoves(n) { return ++calls > 5 ? Math.random() : 2 ** n - 1; }`;
  const { miss, teller: { trace } } = failing(hanoi, code);
  expect(trace.calls[0]).toMatchObject({ args: miss.call!.args, result: miss.run.result });
  expect(trace.differs).toBe(false);
});

test("a failing dialogue takes the case's answers", () => {
  const { fr } = slots.exercises.find(({ name }) => /^ask.*Bet/.test(name))!;
  const { miss, teller } = failing(slots, `function ${fr.name}() { return +prompt("Bet?"); }`);
  expect(teller.trace.printed[0]).toMatch(`Bet? ⌨ ${miss.call?.answers?.[0] ?? ""}`.trim());
  expect(teller.trace.differs).toBe(false);
});

test("in a teacher's project, and in its exam", () => {
  const project = projectFrom({ "bulletin.ts": REPORT_CARD }, "bulletin.ts");
  for (const each of [project, closedOf(project, "fr", true)]) {
    const { miss, teller } = failing(each, RIGHT_MEAN.replace("return ", "return 1 + "));
    expect(teller.trace.calls[0]).toMatchObject({ name: "moyenne", result: miss.run.result });
  }
});

test("a variable that hides another is not taken for it, and a test that throws begins no turn", () => {
  const code = `function f(t) { let s = 0;
    for (const x of t) { const s = x; console.log(s); }
    for (let i = 0; i < len(t); i++) s++; }`;
  const teller = tried(hanoi, code, "f([6])"), { steps } = teller.trace;
  const changes = steps.flatMap(({ variables }) => variables)
    .filter(({ name, isChanged }) => name === "s" && isChanged);
  expect(changes.map(({ value, was }) => [value, was])).toEqual([[0, undefined], [6, undefined]]);
  expect(steps.map((step) => teller.caption(step)).filter((text) => text.includes("turn")))
    .toEqual(["Line 2: a turn of the loop begins."]);
});

test("a helper inside a function shows its own arguments", () => {
  const code = `function f(n: number, m: number) {
  const twice = (x: number) => 2 * x;
  function plus(m: number, [k]: number[]) { return m + k; }
  return plus(twice(7), [1]);
}`;
  expect(tried(hanoi, code, "f(1, 2)").trace.calls.map(({ name, args }) => [name, ...args]))
    .toEqual([["f", 1, 2], ["twice", 7], ["plus", 14, 1]]);
});

test("a picture that does not follow the steps says that it shows the call's start", () => {
  const code = `function moveDisc(pegs, from, to) { const next = structuredClone(pegs);
    next[to].push(next[from].pop());
    return next; }`;
  const teller = tried(hanoi, code, "moveDisc([[1], [], []], 0, 2)");
  const labels = teller.trace.steps.map((_, at) => teller.picture(at)!.label);
  expect(labels).toEqual([...Array(labels.length - 1).fill("As the call began"), undefined]);
});
