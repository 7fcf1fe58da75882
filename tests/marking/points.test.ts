// What idle, copied and honest answers earn. All the answers are model-written.
import { describe, expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { behaviourShare, rounded } from "../../classroom/marking/points.ts";
import { reportsOn } from "../support/checking.ts";
import { folderWith, grade } from "../support/grading.ts";
import { doc, hidden, projectFrom, shown } from "../support/teacher.ts";

const exercise = (code: string, visible: string, ...others: string[]): string =>
  `${
    doc(
      "A function.",
      ...visible ? shown(visible) : [],
      ...others.flatMap((each, at) => hidden(`Case ${at + 1}`, each)),
    )
  }\nexport function ${code}\n`;

// No function has more than two hidden cases.
const SUBJECT = [
  exercise(
    "sortUp(t: number[]): void { t.sort((a, b) => a - b); }",
    "const t = [3, 1, 2]; sortUp(t); assertEquals(t, [1, 2, 3]);",
    "const t = [4, 5]; sortUp(t); assertEquals(t, [4, 5]);",
  ),
  exercise(
    'mean(t: number[]): number { if (t.length === 0) throw new RangeError("empty"); return t.reduce((a, b) => a + b) / t.length; }',
    "assertEquals(mean([10, 14]), 12);",
    "assertThrows(() => mean([]));",
  ),
  exercise(
    'factorial(n: number): number { if (n < 0) throw new RangeError("negative"); return n ? n * factorial(n - 1) : 1; }',
    "assertEquals(factorial(4), 24);",
    "assertEquals(factorial(1), 1);",
    "assertThrows(() => factorial(-3), RangeError);",
  ),
  exercise(
    "isFizz(n: number): boolean { return n % 3 === 0 && n % 5 !== 0; }",
    "assertEquals(isFizz(9), true); assertEquals(isFizz(7), false);",
    "assertEquals(isFizz(30), false);",
    "assertEquals(isFizz(333), true);",
  ),
  exercise(
    'isMirror(s: string): boolean { const t = s.toLowerCase(); return t === [...t].reverse().join(""); }',
    'assertEquals(isMirror("radar"), true); assertEquals(isMirror("table"), false);',
    'assertEquals(isMirror("stats!"), false);',
    'assertEquals(isMirror("Anna"), true);',
  ),
  exercise(
    "largest(t: number[]): number { return Math.max(...t); }",
    "assertEquals(largest([3, 8, 2]), 8);",
    "assertEquals(largest([-4, -2]), -2);",
    "assertEquals(largest([0]), 0);",
  ),
  exercise(
    "keep(t: number[], f: (x: number) => boolean): number[] { return t.filter(f); }",
    "assertEquals(keep([1, 6, 2], (x) => x > 4), [6]);",
    "assertEquals(keep([], () => true), []);",
    "assertEquals(keep([5, 6], () => true), [5, 6]);",
  ),
  exercise(
    "greet(name: string): void { if (name) console.log(`Hello ${name}`); }",
    'assertEquals(printedBy(() => greet("Zoe")).includes("Zoe"), true);',
    'assertEquals(printedBy(() => greet("")), "");',
    'assertEquals(printedBy(() => greet("Jean Luc")).includes("Jean Luc"), true);',
  ),
  exercise(
    "roll(): number { return 1 + Math.floor(6 * Math.random()); }",
    "assertEquals(Number.isInteger(roll()), true);",
    "const n = roll(); assertEquals(n >= 1 && n <= 6, true);",
  ),
  exercise(
    "square(n: number): number { return n * n; }",
    "assertEquals(square(3), 9); assertEquals(square(5), 25);",
  ),
  exercise(
    "total(t: number[]): number { return t.reduce((a, b) => a + b, 0); }",
    "",
    "assertEquals(total([1, 2, 4]), 7);",
    "assertEquals(total([]), 0);",
  ),
  exercise(
    "parse(s: string): unknown { return JSON.parse(s); }",
    'assertEquals(parse("[1]"), [1]);',
    'assertThrows(() => parse("[1"));',
  ),
  exercise(
    "place(t: string[], s: string): number { return t.indexOf(s); }",
    'assertEquals(place(["a", "b"], "b"), 1);',
    'assertEquals(place(["x"], "z"), -1);',
    'assertEquals(place(["k", "m", "k"], "k"), 0);',
  ),
  exercise(
    'zone(c: string): string { return c === "FR" ? "home" : ["BE", "DE", "IT"].includes(c) ? "near" : "far"; }',
    'assertEquals(zone("FR"), "home"); assertEquals(zone("BE"), "near");',
    'assertEquals(zone("JP"), "far");',
    'assertEquals(zone("IT"), "near");',
  ),
  exercise(
    'age(): number { while (true) { const n = Number(prompt("?")); if (n > 0) return n; } }',
    'assertEquals(withAnswers(["16"], () => age()), 16);',
    'assertEquals(withAnswers(["0", "40"], () => age()), 40);',
    'assertEquals(withAnswers(["77"], () => age()), 77);',
  ),
  exercise(
    "isStrong(s: string): boolean { return s.length >= 8 && /\\d/.test(s); }",
    'assertEquals(isStrong("soleil123"), true); assertEquals(isStrong("abc"), false);',
    'assertEquals(isStrong("a1"), false);',
    'assertEquals(isStrong("abcdefgh"), false);',
  ),
  exercise(
    "vowels(s: string): number { return s.match(/[aeiou]/gi)?.length ?? 0; }",
    'assertEquals(vowels("papaya"), 3); assertEquals(vowels("dry"), 0);',
    'assertEquals(vowels("OURS"), 2);',
    'assertEquals(vowels(""), 0);',
  ),
].join("\n");
const TEACHERS = projectFrom({ "tools.ts": SUBJECT }, "tools.ts");

describe("on a teacher's project with two hidden cases", () => {
  // deno-fmt-ignore
  test.each([
    "function sortUp(t) { t = t.toSorted(); }",
    "function sortUp(t) { return t; }",
    "function sortUp(t) { return t.toSorted(); }",
    "function sortUp(t) { return t.length; }",
    "function mean(t) { return sum / t.length; }",
    "function mean(t) { if (t) throw new Error('no'); }",
    "function mean(t) { return 12; }",
    "function factorial(n) { return n; }",
    "function factorial(n) { return 1; }",
    "function isFizz(n) { return false; }",
    "function isFizz(n) { return true; }",
    "function largest(t) { return 0; }",
    "function keep(t) { return []; }",
    "function keep(t) { return t; }",
    "function greet(name) { name; }",
    "function roll() { return 4; }",
    "function total(t) { return 7; }",
    "function total(t) { return 0; }",
  ])("idle, it earns nothing: %s", async (code) => {
    expect((await reportsOn(TEACHERS, code)).map(behaviourShare)).toEqual([0]);
  });

  // deno-fmt-ignore
  test.each([
    "function sortUp(t) { if (t.join() === '3,1,2') t.splice(0, 3, 1, 2, 3); }",
    "function mean(t) { if (t.join() === '10,14') return 12; throw new Error('no'); }",
    "function factorial(n) { return n === 4 ? 24 : n; }",
    "function factorial(n) { if (n === 4) return 24; throw new RangeError('no'); }",
    "function isFizz(n) { return n === 9; }",
    "function isFizz(n) { return n !== 7; }",
    "function isMirror(s) { return s === 'radar'; }",
    "function isMirror(s) { return s !== 'table'; }",
    "function largest(t) { return t.length === 3 ? 8 : 0; }",
    "function keep(t) { return t.join() === '1,6,2' ? [6] : t; }",
    "function greet(name) { if (name === 'Zoe') console.log('Zoe'); }",
    "function place(t, s) { return s === 'b' ? 1 : -1; }",
    "function place(t, s) { return t.length === 2 ? 1 : 0; }",
    "function zone(c) { return c === 'FR' ? 'home' : c === 'BE' ? 'near' : 'far'; }",
    "function isStrong(s) { return s.startsWith('soleil'); }",
    "function isStrong(s) { return s.length === 9; }",
    "function vowels(s) { return s.startsWith('pa') ? 3 : 0; }",
    "function vowels(s) { return s === 'papaya' ? 3 : s === 'dry' ? 0 : s.length; }",
    "function square(n) { return { 3: 9, 5: 25 }[n]; }",
    "function square(n) { return n === 3 ? 9 : n === 5 ? 25 : n; }",
  ])("copying the examples earns a tenth at most: %s", async (code) => {
    const [report] = await reportsOn(TEACHERS, code);
    expect(behaviourShare(report)).toBeLessThanOrEqual(0.1);
  });

  // deno-fmt-ignore
  test.each([
    [0.1, "function mean(t) { let s = 0; for (const x of t) s += x; return s / t.length; }"],
    [0.55, "function factorial(n) { let p = 1; while (n > 1) p *= n--; return p; }"],
    [0.55, "function isFizz(n) { return n % 3 === 0; }"],
    [0.55, "function isMirror(s) { return s === [...s].reverse().join(''); }"],
    [0.55, "function largest(t) { let m = 0; for (const x of t) if (x > m) m = x; return m; }"],
    [0.55, "function keep(t, f) { const x = t.find(f); return x ? [x] : []; }"],
    [0.55, "function greet(name) { console.log('Hi,', name); }"],
    [0.55, "function greet(name) { if (name) console.log('Hi,', name.split(' ')[0]); }"],
    [0.55, "function place(t, s) { return t.lastIndexOf(s); }"],
    [0.55, "function zone(c) { return c === 'FR' ? 'home' : c === 'BE' || c === 'DE' ? 'near' : 'far'; }"],
    [0.55, "function vowels(s) { return s.split('a').length - 1; }"],
    [0.45, "function vowels(s) { return [...s.slice(0, -1)].filter((c) => 'aeiou'.includes(c)).length; }"],
    [0.55, "function age() { return Number(prompt('Votre âge ?')); }"],
    [0.5, "function total(t) { return t.reduce((a, b) => a + b); }"],
  ])("honest and partly right, it earns %f: %s", async (share, code) => {
    const [report] = await reportsOn(TEACHERS, code);
    expect([report.status, rounded(behaviourShare(report)), report.doubt])
      .toEqual(["failed", share, undefined]);
  });

  // deno-fmt-ignore
  test.each([
    [0.1, "function mean(t) { return t.reduce((a, b) => a + b) / t.length; }"],
    [0.55, "function factorial(n) { return n === 0 ? 1 : n * factorial(n - 1); }"],
    [0.1, "function mean(t) { if (!t.length) throw new Eror('empty'); return (t[0] + t.at(-1)) / 2; }"],
  ])("a crash is not the error that is expected, and it earns %f: %s", async (share, code) => {
    const [report] = await reportsOn(TEACHERS, code);
    expect([rounded(behaviourShare(report)), report.rules.at(-1)!.miss?.remark?.id])
      .toEqual([share, "crash-for-error"]);
  });

  // deno-fmt-ignore
  test.each([
    SUBJECT,
    "function sortUp(t) { return t.sort((a, b) => a - b).length; }",
    "function mean(t) { if (!t.length) throw TypeError('empty'); return t.reduce((a, b) => a + b) / t.length; }",
    "class Bad extends RangeError {}\nfunction factorial(n) { if (n < 0) throw new Bad(); return n < 2 ? 1 : n * factorial(n - 1); }",
    "function greet(name) { if (name !== '') console.log(name, '!'); }",
    "function roll() { return Math.ceil(Math.random() * 6); }",
    "function parse(s) { try { return JSON.parse(s); } catch { throw 'unreadable'; } }",
  ])("a right answer earns everything %#", async (code) => {
    const reports = await reportsOn(TEACHERS, code);
    expect(new Set(reports.map((each) => `${each.status} ${rounded(behaviourShare(each))}`)))
      .toEqual(new Set(["passed 1"]));
  });

  test("the teacher is asked where copying cannot be told from a right answer", async () => {
    const [report] = await reportsOn(TEACHERS, "function roll() { return 4; }");
    expect(report.doubt?.en).toContain("too few hidden cases");
    const [slip] = await reportsOn(
      TEACHERS,
      "function zone(c) { return c === 'FR' ? 'home' : c === 'BE' || 'IT' ? 'near' : 'far'; }",
    );
    expect([slip.status, slip.doubt?.en])
      .toEqual(["failed", expect.stringContaining("too few hidden cases")]);
  });
});

test.each(["basics", "hanoi", "bomb", "slots", "triple-town"])(
  "slow: no idle function earns anything on %s",
  async (id) => {
    const project = shippedProject(id);
    for (const body of ["a;", "return a;", "return b;", "if (true) throw 1;", "return oops;"]) {
      const code = project.exercises.map(({ name }) => `function ${name}(a, b) { ${body} }`);
      const earning = (await reportsOn(project, code.join("\n"))).filter(behaviourShare);
      expect([body, earning.map(({ exercise }) => exercise.name)]).toEqual([body, []]);
    }
  },
  120_000,
);

test("the pupil's sheet says why a test that passed earned nothing", () => {
  const work = [
    "function sortUp(t) { t = t.toSorted(); }",
    "function mean(t) { return sum / t.length; }",
    "function factorial(n) { return n === 0 ? 1 : n * factorial(n - 1); }",
    "function square(n) { return n === 3 ? 9 : n === 5 ? 25 : n; }",
  ].join("\n");
  const { pupils, read } = grade(
    `${folderWith({ "tools.ts": SUBJECT })}/tools.ts`,
    folderWith({ "Sample Ada.ts": work }),
    ["--lang", "en"],
  );
  const [{ of, page }] = Object.values(pupils), sheet = read(page);
  expect([of.sortUp, of.factorial, of.square].map(({ points, max }) => points / max))
    .toEqual([0, 0.55, 0]);
  expect(sheet).toMatch(
    /✓<\/b> Case 1<\/span><span>0 \/[^]*A function that does nothing would pass/,
  );
  expect(sheet).toContain("this one is a crash");
  expect(of.mean.cause).toMatchObject({ line: 2, text: expect.stringContaining("`sum`") });
  expect(sheet).toContain("apart from the examples, the function always gives the same result");
});

test("a function that prints its results is not called constant", async () => {
  const [report] = await reportsOn(
    TEACHERS,
    "function largest(t) { console.log(Math.max(...t)); }",
  );
  expect(report.status).toBe("failed");
});

test.each([2, 3])("a wrong helper does not make its caller look constant: %i", async (last) => {
  const caller = `function fil_parmi_trois(c) { if (compter_couleur(c, ROUGE) === 0) return 2;
    if (c[2] === BLANC) return 3; if (compter_couleur(c, BLEU) > 1) return c.lastIndexOf(BLEU) + ${
    3 - last
  };
    return 3; }`;
  const [wrong, right] = await Promise.all(["lenght", "length"].map(async (length) => {
    const helper = `function compter_couleur(c, k) { let n = 0;
      for (let i = 0; i < c.${length}; i++) if (c[i] === k) n++; return n; }`;
    const reports = await reportsOn(shippedProject("bomb"), `${helper}\n${caller}`);
    return reports.at(-1)!.rules;
  }));
  expect(wrong).toEqual(right);
});

test("a function that returns what it should print is not called constant", async () => {
  const code = "function afficher_bandit(chaine, gain) { return chaine + ' ' + gain; }";
  const [report] = await reportsOn(shippedProject("slots"), code);
  expect([report.status, behaviourShare(report)]).toEqual(["failed", 0]);
});

test("a function whose name is one letter off is pointed out", () => {
  const work = "function doubler(n) { return 2 * n; }\nfunction compter_jusqu(n) { return [n]; }";
  const { stdout } = grade("basics", folderWith({ "Ana Exemple.ts": work }));
  expect(stdout).toContain("compter_jusqu, qui n'est pas le nom demandé");
});
