// Classes as exercises, method by method.
import { expect, test } from "vitest";
import { forPupils } from "../../classroom/authoring/for_pupils.ts";
import { checkWorkSync } from "../../classroom/feedback/checking/check_work.ts";
import { failingCall } from "../../classroom/feedback/tracing/tracing.ts";
import { unpackProject } from "../../classroom/project/loading/load.ts";
import { cellsOf, notebookOf } from "../../classroom/project/notebook.ts";
import { starterOf } from "../../classroom/project/source/model.ts";
import { inThisProcess } from "../../classroom/realm/deno/realm.ts";
import { misnamedIn } from "../../classroom/work/misnamed.ts";
import { readCode } from "../../classroom/work/work.ts";
import { checked } from "../support/checking.ts";
import { LINKED_STACK, RIGHT_STACK, STACK } from "../support/stack.ts";
import { commented, saidInLesson, sharesOf } from "../support/subjects.ts";
import { projectFrom } from "../support/teacher.ts";
import { causeIn } from "./slips.ts";

const stack = projectFrom({ "pile.ts": STACK }), closed = forPupils(stack, "en");
const shares = async (code: string) => Object.values(await sharesOf(stack, code));
const unwritten = (code: string) => code.replace("this.#elements.push(x);", "throw new Error();");

test("each method that has examples is an exercise, and the class has one cell", () => {
  expect(stack.exercises.map(({ name }) => name))
    .toEqual(["Pile.empiler", "Pile.depiler", "Pile.taille", "Pile.depuis"]);
  const code = cellsOf(closed, { language: "en" }).filter(({ type }) => type === "code");
  expect(code.filter(({ source }) => source.includes("class Pile"))).toHaveLength(1);
  expect(code.filter(({ source }) => source.startsWith('check("Pile.'))).toHaveLength(4);
});

test("what pupils are given holds the fields and the statements, and nothing of the solution", () => {
  const starter = starterOf(closed, closed.exercises[0], "en");
  expect(starter).toBe(starterOf(stack, stack.exercises[0], "en"));
  expect(starter).toContain("  #elements: number[] = [];");
  expect(starter).toContain(
    '   */\n  get taille(): number {\n    throw new Error("not written yet");',
  );
  const given = JSON.stringify(closed.packed) + notebookOf(closed, { language: "en" });
  expect(given).not.toMatch(/SECRET|#verifier|\.pop\(|empiler\(8\)|pile vide/);
  expect(readCode(stack, starter).functions.size).toBe(0);
  expect(unpackProject(closed.packed).exercises).toHaveLength(4);
});

test.each([
  ["the same state", RIGHT_STACK, [1, 1, 1, 1]],
  ["another state", LINKED_STACK, [1, 1, 1, 1]],
  ["the other end", RIGHT_STACK.replace("push", "unshift").replace("pop", "shift"), [1, 1, 1, 1]],
  ["a method that all the others need", RIGHT_STACK.replace("push(x)", "push(x, x)"), [0, 1, 1, 1]],
  [
    "a wrong getter",
    RIGHT_STACK.replace("return this.#elements.length", "return 1 + this.#elements.length"),
    [1, 1, 0, 1],
  ],
  ["two wrong methods", RIGHT_STACK.replace("push(x)", "push(x, x)").replace("pop", "shift"), [
    0,
    0.45,
    1,
    1,
  ]],
  ["a method left unwritten", unwritten(RIGHT_STACK), [1, 1, 1]],
  ["a syntax error in a method", RIGHT_STACK.replace("push(x)", "push(x"), [0, 1, 1, 1]],
  [
    "the same, badly indented",
    RIGHT_STACK.replace("    this.#elements.push(x)", "this.#elements.push(x"),
    [0, 1, 1, 1],
  ],
  ["a brace left out", RIGHT_STACK.replace("push(x);\n  }", "push(x);"), [0, 1, 1, 1]],
  ["a mistyped private field", RIGHT_STACK.replace("#elements.pop", "#element.pop"), [1, 0, 1, 1]],
  ["an endless method", RIGHT_STACK.replace("this.#elements.push(x)", "while (true);"), [
    0,
    1,
    1,
    1,
  ]],
  ["a copied result", RIGHT_STACK.replace(/if \(this.#e[^]*?pop\(\)!/, "return 2"), [1, 0, 1, 1]],
])("one mistake costs once: %s", async (_, code, expected) => {
  expect(await shares(code)).toEqual(expected);
});

test("a fault outside the methods is charged once, and the teacher is asked", async () => {
  const found = await shares(RIGHT_STACK.replace("= [];", "= [0];"));
  expect(found.filter((share) => share !== 1)).toEqual([expect.stringMatching(/^0.*\?$/)]);
});

test("with another state, an unclear fault is charged once, and the teacher is asked", async () => {
  expect(await shares(LINKED_STACK.replace("+= 1", "+= 2"))).toEqual([0, 1, "1?", 1]);
});

test("with another state, a method that makes up its result is not excused", async () => {
  const code = LINKED_STACK.replace(/this.haut = \{ x[^]*?return this;/, "throw new Error();")
    .replace(/const \{ x, suite[^]*?return x;/, "return 42;");
  expect((await sharesOf(stack, code))["Pile.depiler"]).toBeLessThan(0.5);
});

test("a static method that reaches another state is not judged among ours", async () => {
  const code = RIGHT_STACK.replaceAll("#elements", "#t").replace("pop", "shift")
    .replace(
      /static depuis[^]*/,
      "static depuis(t) { const p = new Pile(); p.#t = [...t]; return p; } }",
    );
  expect(await shares(code)).toEqual([1, 0.45, 1, "1?"]);
});

test("a forgotten get is named", () => {
  expect(saidInLesson(closed, RIGHT_STACK.replace("get taille", "taille"), "Pile.taille"))
    .toContain("the word `get` is missing");
});

test("a lesson shows the example up to its failure, and the line in its method", () => {
  const code = RIGHT_STACK.replace("pop()", "shift()");
  for (const project of [stack, closed]) {
    expect(saidInLesson(project, code, "Pile.empiler")).toMatch(/^✓ Pile.empiler/);
  }
  expect(saidInLesson(stack, code, "Pile.depiler"))
    .toMatch(
      /p.empiler\(6\);\n +assertEquals\(p.depiler\(\), 6\);\n +Expected +6\n +Got +5\n\nLine 8: return/,
    );
});

test("ours is lent in an open lesson, and a closed one names the method that it needs", () => {
  const code = RIGHT_STACK.replace(
    "this.#elements.push(x);",
    'throw new Error("not written yet");',
  );
  expect(saidInLesson(stack, code, "Pile.depiler")).toMatch(/^✓[^]*our version.*Pile.empiler/);
  expect(saidInLesson(closed, code, "Pile.depiler")).toContain("first write or mend Pile.empiler");
  expect(saidInLesson(closed, code, "Pile.empiler")).toMatch(/^○ Pile.empiler: not written yet/);
});

test("a method is stepped through with the fields of its object, and none of our lines", () => {
  const work = readCode(stack, unwritten(RIGHT_STACK).replace("pop()", "shift()"));
  const { script, read } = failingCall(work, checked(work)["Pile.depiler"], 1)!;
  const { calls, steps } = read(inThisProcess(stack)([script])[0]);
  expect(calls).toMatchObject([{ name: "Pile.depiler", result: 5 }]);
  expect(
    steps.map(({ line, variables: [field] }) => `${line} ${field.name} ${field.value}`).slice(-2),
  )
    .toEqual(["8 this.#elements 5,8,6", "8 this.#elements 8,6"]);
});

const SHAPES = `class Forme {
  constructor(protected nom: string) {}
  decrire(): string { return "un " + this.nom; }
}
class Carre extends Forme {
  constructor(private cote: number) { super("carré"); }
  override decrire(): string { return super.decrire() + " de " + this.cote; }
}
function aire(c: Carre): number { return Number(c.decrire().split(" ")[3]) ** 2; }`;
const shapes = projectFrom({
  "formes.ts": SHAPES
    .replace(
      "class Forme",
      `${
        commented(
          "Une forme.",
          'assertEquals(new Forme("a").decrire(), "un a");',
          'assertEquals(new Forme("b").decrire(), "un b");',
        )
      }export $&`,
    )
    .replace(
      "class Carre",
      `${
        commented(
          "Un carré.",
          "assertInstanceOf(new Carre(1), Forme);",
          'assertEquals(new Carre(2).decrire(), "un carré de 2");',
        )
      }export $&`,
    )
    .replace(
      "function aire",
      `${
        commented(
          "Son aire.",
          "assertEquals(aire(new Carre(3)), 9);",
          "assertEquals(aire(new Carre(4)), 16);",
        )
      }export $&`,
    ),
});

test("a class documented as a whole is marked as a whole, and its parent is lent", async () => {
  expect(await sharesOf(shapes, SHAPES)).toEqual({ Forme: 1, Carre: 1, aire: 1 });
  expect(await sharesOf(shapes, SHAPES.replace('"un "', '"le "'))).toEqual({
    Forme: 0,
    Carre: 1,
    aire: 1,
  });
  expect(await sharesOf(shapes, SHAPES.replace(/(return "un ).*?;/, '$1a";'))).toMatchObject({
    Forme: 0,
  });
});

test("a project that was packed before classes were exercises still supplies them", () => {
  const { exercises, supplied } = unpackProject({ ...shapes.packed, format: 1 });
  expect([exercises.map(({ name }) => name), Object.keys(supplied)]).toEqual([["aire"], [
    "Forme",
    "Carre",
  ]]);
});

test("a parent's method is the pupil's, even where its examples go through a child", async () => {
  const parent = "abstract class A {\nf(x: number) { return 2 * x; }\n}";
  const child = "class B extends A { g() { return 1; } }";
  const examples = [2, 3].map((x) => `assertEquals(new B().f(${x}), ${2 * x});`);
  const project = projectFrom({
    "a.ts": `export ${parent.replace("f(", `${commented("Twice.", ...examples)}f(`)}
    ${commented("One.", "assertEquals(new B().g(), 1);")}export ${child}`,
  });
  expect(await sharesOf(project, parent)).toEqual({ "A.f": 1 });
  expect(await sharesOf(project, `${parent.replace("2 * x", "x + 100")}\n${child}`))
    .toEqual({ "A.f": 0, B: 1 });
});

const used = (...lines: string[]) => ["const c = new Compte();", ...lines].join("\n");
const account = projectFrom({
  "compte.ts": `export class Compte {
  solde = 0;
  operations: number[] = [];
${
    commented(
      "Dépose.",
      used("c.deposer(50);", "assertEquals(c.solde, 50);"),
      used("c.deposer(13);", "c.deposer(4);", "assertEquals(c.solde, 17);"),
      used("assertThrows(() => c.deposer(0));", "assertThrows(() => c.deposer(-3));"),
    )
  }deposer(m: number): void {
    if (m <= 0) throw new Error();
    this.solde += m; this.operations.push(m);
  }
${
    commented(
      "Retire.",
      used("c.deposer(50);", "assertEquals(c.retirer(20), true);", "assertEquals(c.solde, 30);"),
      used("c.deposer(7);", "assertEquals(c.retirer(7), true);", "assertEquals(c.solde, 0);"),
      used("assertEquals(c.retirer(1), false);"),
    )
  }retirer(m: number): boolean {
    if (m > this.solde) return false;
    this.solde -= m;
    return true;
  }
${
    commented("Les dépôts.", used("c.deposer(5);", "assertEquals(c.releve(), [5]);"))
  }releve(): number[] { return [...this.operations]; }
}`,
});
const ACCOUNT = `class Compte { solde = 0; operations = [];
deposer(m) { if (m <= 0) throw new Error(); this.solde += m; this.operations.push(m); }
retirer(m) { if (m > this.solde) return false; this.solde -= m; return true; }
releve() { return this.operations.slice(); } }`;

test.each([
  ["if (m <= 0) throw new Error();", "", [0.55, 1, 1]],
  ["throw new Error();", "return new Error();", [0.55, 1, 1]],
  ["if (m > this.solde) return false;", "", [1, 0.55, 1]],
  ["if (m > this.solde) return false;", "return false;", [1, 0, 1]],
  ["if (m > this.solde) return false;", "if (m !== 20) return false;", [1, "0?", 1]],
  ["if (m <= 0) throw new Error();", "throw new Error();", [0, 1, 1]],
])(
  "one same result is idle only if the object is left alone: %s -> %s",
  async (from, to, wanted) => {
    expect(Object.values(await sharesOf(account, ACCOUNT.replace(from, to)))).toEqual(wanted);
  },
);

test("a forgotten guard is named by its own bound", () => {
  expect(causeIn(account, ACCOUNT.replace("if (m <= 0) throw new Error();", ""))?.text.en)
    .toContain("`m` is 0 or less");
});

test("a slip that only another method's examples show blames no right line, and is asked about", () => {
  const code = ACCOUNT.replace("this.operations.push(m);", "");
  expect(causeIn(account, code)).toMatchObject({ kind: "another-method", line: null });
  const work = readCode(account, code);
  const results = checkWorkSync(work, account.exercises, 1, inThisProcess(account));
  expect(results.map(({ doubt }) => !!doubt)).toEqual([false, false, true]);
});

test.each([
  ["if (m > this.#solde) {\n      return false;", "A closing `}` is missing"],
  ["if (m > this.#solde return false;", "A closing `)` is missing"],
])("a bracket that is missing in a method with private fields is found: %s", (guard, words) => {
  const code = `class Compte {
  #solde = 0;
  retirer(m) {
    ${guard}
    this.#solde -= m;
  }
}`;
  const cause = causeIn(account, code)!;
  expect([cause.line, cause.text.en]).toEqual([4, expect.stringContaining(words)]);
});

test.each([
  ["a guard earns without a result", RIGHT_STACK.replace(/return (this.#elements.pop)/, "$1"), [
    1,
    0.45,
    1,
    1,
  ]],
  [
    "a stack kept the other way round is asked about if its other half is missing",
    RIGHT_STACK.replace("this.#elements.push(x);", "throw new Error();").replace(
      "pop()",
      "shift()",
    ),
    ["0.45?", 1, 1],
  ],
])("%s", async (_, code, expected) => {
  expect(await shares(code)).toEqual(expected);
});

test("a method whose name is spelt otherwise is pointed out", () => {
  const work = readCode(account, ACCOUNT.replace("releve(", "Releve("));
  expect(misnamedIn(work, account.exercises[2])).toBe("Releve");
});

test("the starter's throw is blamed, and not the right line above it", () => {
  const code = ACCOUNT.replace(
    "this.operations.push(m);",
    'this.operations.unshift(m);\nthrow new Error("not written yet");',
  );
  expect(causeIn(account, code)?.line).toBe(3);
});

const box = projectFrom({
  "boite.ts": `export class Boite {
  objets: number[] = [];
${
    commented(
      "Ajoute.",
      "const b = new Boite();\nb.ajouter(1);\nb.ajouter(2);\nassertEquals(b.objets, [1, 2]);",
    )
  }ajouter(x: number): void { this.objets.push(x); }
${
    commented(
      "Vide.",
      "const b = new Boite();\nb.ajouter(1);\nb.ajouter(2);\nb.vider();\nassertEquals(b.objets, []);",
    )
  }vider(): void { this.objets = []; }
}`,
});

test.each([
  ["an empty method hides nothing", "", "0?"],
  ["a wrong method is asked about", "this.objets = [x];", "1?"],
])("where two mistakes cancel out, %s", async (_, adding, wanted) => {
  const code =
    `class Boite { objets = [];\najouter(x) { ${adding} }\nvider() { this.objets.pop(); } }`;
  expect((await sharesOf(box, code))["Boite.vider"]).toBe(wanted);
});

test("a brace too many anywhere in a class costs at most the method that holds it", async () => {
  const lines = RIGHT_STACK.split("\n");
  for (let at = 1; at < lines.length - 1; at++) {
    const code = lines.toSpliced(at + 1, 0, "    }").join("\n");
    const kept = (await shares(code)).filter((share) => parseFloat(String(share)) === 1);
    expect(kept.length, code).toBeGreaterThanOrEqual(3);
  }
});

test.each([
  [
    "changes-before-guard",
    "this.solde += m;\nif (m <= 0) throw new Error();\nthis.operations.push(m);",
  ],
  ["misspelt-error", "if (m <= 0) throw new error();\nthis.solde += m; this.operations.push(m);"],
])("a slip around a guard is named, and not its condition: %s", (kind, body) => {
  const careful = projectFrom({
    "compte.ts": account.packed.files["compte.ts"]
      .replace("assertThrows(() => c.deposer(-3));", "$& assertEquals(c.solde, 0);"),
  });
  expect(causeIn(careful, ACCOUNT.replace(/deposer.*/, `deposer(m) { ${body} }`))).toMatchObject({
    kind,
    line: 2,
  });
});

test.each([["pop()!;", "pop(!;"], ['"vide");', '"vide"); }']])(
  "a syntax error costs one method, where bodies are not indented: %s -> %s",
  async (from, to) => {
    const code = RIGHT_STACK.replace(
      "t.forEach((x) => p.empiler(x));",
      "for (const x of t) {\np.empiler(x);\n}",
    )
      .replace(/^ {4}/gm, "").replace(from, to);
    expect(await sharesOf(stack, code)).toEqual({
      "Pile.empiler": 1,
      "Pile.depiler": 0,
      "Pile.taille": 1,
      "Pile.depuis": 1,
    });
  },
);

const method = (...examples) => commented("Une méthode.", ...examples).replace(/^(?=.)/gm, "  ");

test("a supplied method is not blamed, nor a guard that is right for another error", () => {
  const beds = projectFrom({
    "lits.ts": `export class Refuge {
  pris = 0;
  /** @supplied */
  libres(): number { return 10 - this.pris; }
${
      method(
        "assertEquals(new Refuge().reserver(3), 7);",
        "assertEquals(new Refuge().reserver(8), 2);",
        "assertThrows(() => new Refuge().reserver(11), RangeError);",
      )
    }  reserver(n: number): number {
    if (n < 1) throw new Error("trop peu");
    if (n > this.libres()) throw new RangeError("complet");
    this.pris += n;
    return this.libres();
  }
}`,
  });
  const refuge = (...lines) =>
    `class Refuge { pris = 0;\nlibres(): number { return 10 - this.pris; }\nreserver(n) {\n${
      lines.join("\n")
    }\nreturn this.libres(); } }`;
  const full = "if (n > 10) throw new RangeError();";
  expect(causeIn(beds, refuge(full, "this.pris += n + 1 + 0 * Math.abs(n);"))?.line).toBe(5);
  expect(causeIn(beds, refuge(full, "this.pris = -Math.abs(n);"))?.line).not.toBe(2);
  expect(causeIn(beds, refuge("if (n < 1) throw new Error();", "this.pris += n;")).text.fr)
    .toContain("ne rencontre aucun `throw`");
});

const pushed = (...items) =>
  `const p = new Pile();${items.map((x) => `\np.empiler(${x});`).join("")}\n`;
const topped = projectFrom({
  "pile.ts": `export class Pile {
  t: number[] = [];
${
    method(`${pushed()}assertEquals(p.vide(), true);`, `${pushed(1)}assertEquals(p.vide(), false);`)
  }  vide(): boolean { return this.t.length === 0; }
${
    method(
      `${pushed(4)}assertEquals(p.sommet(), 4);`,
      `${pushed(1, 2)}assertEquals(p.sommet(), 2);`,
    )
  }  empiler(x: number): void { this.t.push(x); }
${
    method(
      `${pushed(4, 7)}assertEquals(p.depiler(), 7);`,
      `${pushed(1, 2, 3)}assertEquals([p.depiler(), p.depiler()], [3, 2]);`,
    )
  }  depiler(): number { return this.t.pop()!; }
${
    method(
      `${pushed(5, 6)}assertEquals(p.sommet(), 6);`,
      `${pushed(3, 8, 9)}assertEquals(p.sommet(), 9);`,
    )
  }  sommet(): number { return this.t[this.t.length - 1]; }
}`,
});
const fromTheFront = (empty: string, top: string) =>
  `class Pile { t = [];
  vide() { return ${empty}; }
  empiler(x) { this.t.unshift(x); }
  depiler() { return this.t.shift(); }
  sommet() { return ${top}; } }`;

test("where the data lies otherwise, the method that disagrees with the others is charged", async () => {
  const code = fromTheFront("this.t.length === 0", "this.t[this.t.length - 1]");
  expect(Object.values(await sharesOf(topped, code))).toEqual([1, "1?", "1?", 0]);
});

test("a comparison with an empty array is no forgotten case", () => {
  expect(causeIn(topped, fromTheFront("this.t === []", "this.t[0]"))?.kind).toBe("compares-arrays");
});

test("a count that one method forgets is charged to that method, on its line", async () => {
  const counted = projectFrom({
    "pile.ts": `export class Pile {
  t: number[] = [];
${
      method(
        `${pushed(1)}assertEquals(p.taille(), 1);`,
        `${pushed(1, 2, 3)}p.depiler();\nassertEquals(p.taille(), 2);`,
      )
    }  taille(): number { return this.t.length; }
${
      method(
        `${pushed(4)}assertEquals(p.empiler(5), true);`,
        `${pushed(4, 5, 6)}assertEquals(p.empiler(7), false);`,
      )
    }  empiler(x: number): boolean { return this.t.length < 3 && this.t.push(x) > 0; }
${
      method(
        `${pushed(4, 7)}assertEquals(p.depiler(), 7);`,
        `${pushed(1, 2, 3)}p.depiler();\np.empiler(8);\nassertEquals(p.depiler(), 8);`,
      )
    }  depiler(): number { return this.t.pop()!; }
}`,
  });
  const code = `class Pile { t = []; n = 0;
  taille() { return this.n; }
  empiler(x) { if (this.n >= 3) return false; this.t.push(x); this.n++; return true; }
  depiler() {
    return this.t.pop(); } }`;
  const [size, push, pop] = Object.values(await sharesOf(counted, code));
  expect([size, push]).toEqual(["1?", 1]);
  expect(parseFloat(`${pop}`)).toBeLessThan(1);
  expect(causeIn(counted, code)).toMatchObject({ kind: "count-left-behind", line: 5 });
});

test("data kept outside the class is charged once, and the teacher is asked", async () => {
  const outside = RIGHT_STACK.replace("#elements: number[] = [];", "").replaceAll(
    "this.#elements",
    "t",
  );
  const losses = (await shares(`const t = [];\n${outside}`)).filter((share) =>
    parseFloat(`${share}`) < 1
  );
  expect(losses).toEqual([expect.stringMatching(/\?$/)]);
});

test("a forgotten count that only another method's examples show is asked about", async () => {
  const counted = projectFrom({
    "pile.ts": `export class Pile {
  t: number[] = [];
${
      method(
        `${pushed(1)}assertEquals(p.taille(), 1);`,
        `${pushed(1, 2, 3)}p.depiler();\nassertEquals(p.taille(), 2);`,
      )
    }  taille(): number { return this.t.length; }
  /** @supplied */
  empiler(x: number): void { this.t.push(x); }
${
      method(
        `${pushed(4, 7)}assertEquals(p.depiler(), 7);`,
        `${pushed(1, 2, 3)}assertEquals(p.depiler(), 3);`,
      )
    }  depiler(): number { return this.t.pop()!; }
}`,
  });
  const code = `class Pile { t = []; n = 0;
  taille() { return this.n; }
  empiler(x) { this.t.push(x); this.n++; }
  depiler() { return this.t.pop(); } }`;
  for (const each of [code, code.replace("this.n++;", "")]) {
    expect((await sharesOf(counted, each))["Pile.taille"]).toMatch(/^0.*\?$/);
  }
});
