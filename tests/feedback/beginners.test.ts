// Causes in code as beginners write it, on a teacher's project that has only a few examples.
import { expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { closedOf } from "../../classroom/project/closed.ts";
import { RIGHT_STACK, STACK } from "../support/stack.ts";
import { commented, saidInLesson } from "../support/subjects.ts";
import { doc, hidden, projectFrom, shown } from "../support/teacher.ts";
import { causeIn } from "./slips.ts";
import { allSolutions, checkCode, reportsOn } from "../support/checking.ts";
import { explainError } from "../../classroom/feedback/errors/explain.ts";

/** Each case is `arguments -> result`, and the first two are visible. */
function exercise(code: string, ...cases: string[]): string {
  const [name] = code.match(/\w+(?=\()/)!;
  const checks = cases.map((each) => `assertEquals(${name}(${each.replace(" -> ", "), ")});`);
  return `${
    doc("Une fonction.", ...shown(...checks.slice(0, 2)), ...hidden("Des cas", ...checks.slice(2)))
  }\nexport ${code}\n`;
}

const FEW = projectFrom({
  "a.ts": [
    exercise(
      "function somme(t: number[]): number { return t.reduce((a, b) => a + b, 0); }",
      "[2, 3, 7] -> 12",
      "[10] -> 10",
      "[] -> 0",
      "[1, 5, 5] -> 11",
    ),
    exercise(
      "function moyenne(t: number[]): number | null { return t.length ? t.reduce((a, b) => a + b) / t.length : null; }",
      "[2, 4, 9] -> 5",
      "[] -> null",
      "[1, 1, 1, 1, 1, 1] -> 1",
      "[9] -> 9",
    ),
    exercise(
      "function combien(t: string[], mot: string): number { return t.filter((x) => x === mot).length; }",
      '["a", "b", "a"], "a" -> 2',
      '["a"], "z" -> 0',
      '["k", "m", "m", "l", "m"], "m" -> 3',
    ),
    exercise(
      "function doubles(t: number[]): number[] { return t.map((x) => 2 * x); }",
      "[1, 5, 3] -> [2, 10, 6]",
      "[7] -> [14]",
      "[] -> []",
    ),
    exercise(
      "function croissant(t: number[]): boolean { return t.every((x, i) => i === 0 || t[i - 1] <= x); }",
      "[1, 2, 5] -> true",
      "[1, 3, 2] -> false",
      "[2, 2] -> true",
      "[5, 1, 7] -> false",
    ),
    exercise(
      'function miroir(s: string): string { return [...s.toLowerCase()].reverse().join(""); }',
      '"abc" -> "cba"',
      '"salut" -> "tulas"',
      '"Oui" -> "iuo"',
    ),
    exercise(
      "function plusLong(t: string[]): string { return t.reduce((a, b) => b.length > a.length ? b : a); }",
      '["un", "trois", "zut"] -> "trois"',
      '["a", "bc"] -> "bc"',
      '["zz", "abcd"] -> "abcd"',
    ),
    exercise(
      "function tries(t: { n: number }[]): number[] { return t.map(({ n }) => n).sort((a, b) => a - b); }",
      "[{ n: 2 }, { n: 1 }] -> [1, 2]",
      "[{ n: 3 }, { n: 9 }, { n: 1 }, { n: 4 }] -> [1, 3, 4, 9]",
      "[{ n: 5 }] -> [5]",
    ),
    exercise(
      "function salut(nom: string, n: number): string { return `Bonjour ${nom}, vous êtes numéro ${n}.`; }",
      '"Ada", 1 -> "Bonjour Ada, vous êtes numéro 1."',
      '"Bo", 2 -> "Bonjour Bo, vous êtes numéro 2."',
      '"Cy", 7 -> "Bonjour Cy, vous êtes numéro 7."',
    ),
    exercise(
      "function prix(t: number[]): number { let s = 0; for (const x of t) s += x; if (s >= 100) s -= 10; return s; }",
      "[1, 2] -> 3",
      "[5] -> 5",
      "[60, 60] -> 110",
      "[100] -> 90",
    ),
    exercise(
      "function sans(t: number[], ...autres: number[]): number[] { return t.filter((x) => !autres.includes(x)); }",
      "[1, 2, 3], 1, 3 -> [2]",
      "[0, 4, 4, 5], 4 -> [0, 5]",
      "[7], 8 -> [7]",
    ),
    exercise(
      'function mention(n: number): string { return n < 10 ? "non" : "oui"; }',
      '4 -> "non"',
      '15 -> "oui"',
      '9.5 -> "non"',
      '10 -> "oui"',
    ),
    exercise(
      "function total(t: { prix: number; qte: number }[]): number { return t.reduce((s, a) => s + a.prix * a.qte, 0); }",
      "[{ prix: 2, qte: 3 }] -> 6",
      "[{ prix: 5, qte: 3 }, { prix: 1, qte: 4 }] -> 19",
      "[] -> 0",
    ),
  ].join("\n"),
}, "a.ts");

const TOTAL = "let s = 0; for (const x of t) s += x;";

// The second line of each is at fault. A closed lesson has no solution, and finds these too.
const EVERYWHERE = [
  [
    "est divisé à chaque tour",
    "function moyenne(t) { if (!t.length) return null; let s = 0; for (const x of t) { s += x + 1;\ns = s / t.length;\n} return s; }",
  ],
  [
    "seul le dernier décide",
    "function croissant(t) { let ok = true; for (let i = 0; i < t.length; i++) if (t[i] < t[0] + 1) ok = false; else\nok = true;\nreturn ok; }",
  ],
  [
    "seul le dernier décide",
    "function croissant(t) { let ok = true; for (let i = 0; i < t.length; i++) if (t[i] >= t[0] + 1)\nok = true;\nelse ok = false; return ok; }",
  ],
  [
    "doit renvoyer un nombre",
    "function tries(t) { return t.map((x) => x.n).sort((a, b) =>\na > b\n); }",
  ],
  ["remplace le paramètre `t`", `function somme(t) {\nvar t = [1, 2];\n${TOTAL} return s; }`],
  [
    "s'écarte de celui de l'énoncé",
    "function salut(nom, n) {\nconst fin = `, vous etes numéro ${n}.`;\nreturn `Bonjour ` + nom + fin; }",
  ],
  [
    "Chaque élément du tableau obtenu est un objet",
    "function tries(t) { const r = [...t].sort((a, b) => a.n - b.n);\nreturn r; }",
  ],
  [
    "pas dans le bon ordre",
    "function tries(t) { const r = t.map((x) => x.n)\n.sort(() => -1);\nreturn r; }",
  ],
  ["précédé de `...`", "\nfunction sans(t, autre) {\nreturn t.filter((x) => x !== autre); }"],
  [
    "ne peut répondre que false",
    "function sans(t, ...autres) { return t.filter((x) => { if (autres.includes(x))\nreturn false;\n}); }",
  ],
  [
    "ne fait aucun tour",
    "function somme(t) { let s = 0, r = [];\nfor (const x of r)\ns += t[x] * x; return s; }",
  ],
  [
    "le même à chaque appel.*une autre erreur, dans `for \\(k of m\\)",
    "const n = [6, 1]; function somme(t) { let s = 0;\nconst m = n;\nfor (k of m) s += k; return s; }",
  ],
  [
    "L'opération `\\+`",
    "function total(t) { let s = 0; for (const a of t)\ns += a.prix + a.qte;\nreturn s; }",
  ],
  [
    "cache le paramètre",
    "function combien(t, mot) { let n = 0;\nfor (const mot of t)\nif (t.includes(mot)) n++; return n; }",
  ],
  [
    "jamais atteinte",
    `function moyenne(t) { ${TOTAL} return s / t.length;\nif (t.length === 0) return null; }`,
  ],
  [
    "la valeur du dernier tour",
    "function moyenne(t) { if (!t.length) return null; let s = 0; for (const x of t)\ns = x + x;\nreturn s; }",
  ],
  [
    "`max` ne change jamais",
    "function plusLong(t) { let max = 0, mot; for (const m of t)\nif (m.length > max) mot = m;\nreturn mot; }",
  ],
  [
    "Ce switch compare",
    "function somme(t) {\nswitch (t.length) {\ncase t.length > 0: return t.reduce((a, b) => a + b); default: return 0; } }",
  ],
  [
    "texte en minuscules",
    'function somme(t) { let s = 0; for (const x of t)\nif (typeof x === "Number") s += x;\nreturn s; }',
  ],
  [
    "donne une position",
    "function doubles(t) { const r = []; for (const x of t)\nif (t.indexOf(x) > 0) r.push(2 * x);\nreturn r; }",
  ],
  [
    "le total devient un texte",
    'function somme(t) { let s = 0; for (const x of t.join(" ").split(" "))\ns += x;\nreturn s * 1; }',
  ],
  [
    "au lieu du paramètre `t`",
    "const n = [6, 1]; function somme(t) { let s = 0;\nfor (const x of n) s += x;\nconsole.log(s); }",
  ],
  ["ne déclare aucun paramètre", "const n = [6, 1];\nfunction somme() {\nreturn n[0] + n[1]; }"],
  ["n'en déclare qu'un", "\nfunction combien(t) {\nreturn t.filter((x) => x === mot).length; }"],
  ["`b` ne reçoit rien", "\nfunction somme(a, b) {\nreturn a + b; }"],
  [
    "pas dans l'ordre de l'énoncé",
    "\nfunction combien(mot, t) {\nlet n = 0; for (const x of t) if (x === mot) n++; return n; }",
  ],
  ["remplace le paramètre `t`", `function somme(t) {\nt = [1, 2];\n${TOTAL} return s; }`],
  [
    "est un simple texte",
    'function combien(t, mot) { let n = 0; for (const x of t)\nif (x === "mot") n++;\nreturn n; }',
  ],
  [
    "`mot` ne sert nulle part",
    'function combien(t, mot) { let n = 0; for (const x of t)\nif (x === "chat") n++;\nreturn n; }',
  ],
  [
    "créée une seule fois",
    "\nlet s = 0;\nfunction somme(t) { for (const x of t) s += x; return s; }",
  ],
  [
    "la déclarer avec `let`",
    "function somme(nombres) { let s = 0;\nfor (nombre of nombres)\ns += nombre; return s; }",
  ],
  [
    "ne le renvoie pas.*une autre erreur.*`let`",
    "function somme(t) { let s = 0; for (k = 0; k < t.length; k++) s += t[k];\nconsole.log(s); }",
  ],
  [
    "dès le premier tour",
    "function combien(t, mot) { let n = 0; for (const x of t) { if (t.includes(mot)) n++;\nreturn n; } }",
  ],
  ["le cas où `t` est vide", `function moyenne(t) { ${TOTAL}\nreturn s / t.length; }`],
  [
    "renvoie `0`, mais",
    `function moyenne(t) { if (t.length === 0)\nreturn 0;\n${TOTAL} return s / t.length; }`,
  ],
  ["il manque une étape", `function moyenne(t) { ${TOTAL}\nreturn s; }`],
  [
    "est la position d'un élément",
    "function somme(t) { let s = 0; for (let i = 0; i < t.length; i++)\ns += i;\nreturn s; }",
  ],
  [
    "est déjà un élément",
    "function somme(t) { let s = 0; for (const i of t)\ns += t[i];\nreturn s; }",
  ],
  [
    "`t` tout entier",
    "function combien(t, mot) { let n = 0; for (const x of t)\nif (t.includes(mot)) n++;\nreturn n; }",
  ],
  [
    "donne l'ancienne valeur",
    "function combien(t, mot) { let n = 0; for (const x of t) if (x === mot)\nn = n++;\nreturn n; }",
  ],
  [
    "un texte, alors que l'énoncé demande un nombre",
    `function somme(t) { ${TOTAL}\nreturn "Total : " + s; }`,
  ],
  ["qu'une copie de l'élément", "function doubles(t) { for (let x of t)\nx = 2 * x;\nreturn t; }"],
  ["son propre `return`", "function doubles(t) { return t.map((x) => {\n2 * x;\n}); }"],
  ["`forEach` parcourt", "function doubles(t) {\nreturn t.forEach((x) => 2 * x); }"],
  [
    "dans `r` ne sert à rien",
    "function doubles(t) { const r = []; for (const x of t) r.push(2 * x);\nreturn t; }",
  ],
  ["jamais appelée", "function doubles(t) {\nfunction aux(u) {\nreturn u.map((x) => 2 * x); } }"],
  [
    "conclut dès qu'un seul tour",
    "function croissant(t) { for (let i = 1; i < t.length; i++) if (t[i - 1] <= t[i])\nreturn true;\nreturn false; }",
  ],
  ["met une virgule", "function miroir(s) {\nreturn [...s.toLowerCase()].reverse().join(); }"],
  ["que pour les tableaux", "function miroir(s) {\nreturn s.reverse(); }"],
  [
    "au départ comme à l'arrivée",
    'function miroir(s) { s = s.toLowerCase(); let r = "";\nfor (let i = s.length; i > 0; i--)\nr += s[i]; return r; }',
  ],
  [
    "non leurs longueurs",
    'function plusLong(t) { let b = ""; for (const m of t)\nif (m > b) b = m;\nreturn b; }',
  ],
  [
    "ressemble à `total`",
    "function somme(t) { let total = 0; for (const x of t) total += x;\nreturn totla; }",
  ],
  ["^Le nom `str` est inconnu", "function miroir(s) {\nreturn str; }"],
];

const WITH_HIDDEN_CASES = [
  [
    "entre 9 et 10",
    'function mention(n) {\nif (n <= 9) return "non";\nif (n >= 10) return "oui"; }',
  ],
  [
    "teste deux fois",
    'function mention(n) {\nif (n > 11 || n > 11) return "oui";\nreturn "non"; }',
  ],
  [
    "qu'à son voisin",
    "function plusLong(t) { let b = t[0]; for (let i = 1; i < t.length; i++)\nif (t[i].length < t[i - 1].length) b = t[i];\nreturn b; }",
  ],
  ["Avant cette ligne, il manque une étape", `function prix(t) { ${TOTAL}\nreturn s; }`],
  [
    "Fallait-il mettre ce cas à part",
    `function somme(t) {\nif (t.length === 1) return 1 + t.length;\n${TOTAL} return s; }`,
  ],
  [
    "va trop loin",
    "function doubles(t) { const r = [];\nfor (let i = 0; i < 9; i++)\nr[i] = t[i] * t[i] * 3; return r; }",
  ],
  [
    "`qte` ne sert nulle part",
    "function total(t) { let s = 0; for (const a of t)\ns += a.prix;\nreturn s; }",
  ],
  [
    "il y en a trop",
    "function combien(t, mot) { let n = 0; for (const x of t)\nif (x.length === mot.length) n++;\nreturn n; }",
  ],
  [
    "valeur de départ.*pas la seule erreur",
    "function somme(t) {\nlet s;\nfor (let i = 1; i < t.length; i++) s += t[i]; return s; }",
  ],
  [
    "erreur d'arrondi",
    "function moyenne(t) { if (!t.length) return null; let m = 0; for (const x of t)\nm += x / t.length;\nreturn m; }",
  ],
  [
    "avec ses majuscules",
    'function miroir(s) { let r = "";\nfor (const c of s)\nr = c + r; return r; }',
  ],
];

const told = (words: string) => ({ line: 2, text: { fr: expect.stringMatching(words) } });
const closed = closedOf(FEW, "fr");

test.each([...EVERYWHERE, ...WITH_HIDDEN_CASES])("a marking says: %s", (words, code) => {
  expect(causeIn(FEW, code)).toMatchObject(told(words));
});

test.each(EVERYWHERE)("a closed lesson says: %s", (words, code) => {
  expect(causeIn(closed, code)).toMatchObject(told(words));
});

test("the line is that of the call which fails, and not of the example's last", () => {
  const code = `function moyenne(t) { if (t.length === 0) return null; ${TOTAL}\nreturn s; }`;
  expect(causeIn(closed, code)).toMatchObject(told("il manque une étape"));
});

const game = (goesOn: string): string =>
  `function main_game() { let pot = 500, suite = true; while (pot >= 10 && suite) { const m = saisir_mise(pot); if (m === 0) break; const c = fabriquer_chaine(symboles, 3), g = table_gain(c, m); pot += g - m; afficher_bandit(c, g); console.log("Pot : " + pot);\n${goesOn} }\nreturn pot - 500; }`;

test.each([
  ["n'est pas appelée", game("if (pot >= 10) suite = demander_continuer;")],
  ["dit le contraire", game("if (pot < 10 || demander_continuer()) break;")],
  [
    "Les indices partent de 0",
    "function afficher_bandit(c, gain) {\nconsole.log(c[1], c[2], c[3], gain); }",
  ],
])("slow: in a dialogue: %s", (words, code) => {
  expect(causeIn(shippedProject("slots"), code)).toMatchObject(told(words));
}, 60_000);

const stack = projectFrom({ "pile.ts": STACK }), open = RIGHT_STACK.replaceAll("#", "");

test.each([
  ["il faut pour cela le mot `throw`", 7, open.replace("throw new", "return new")],
  ["par `this.`", 4, open.replace("this.elements.push", "elements.push")],
  ["nulle part dans la classe", 4, open.replace("elements: number[] = [];", "")],
  [
    "et non au champ",
    2,
    open.replace("elements: number[] = [];", "constructor() { let elements = []; }"),
  ],
  [
    "la méthode elle-même",
    7,
    open.replace("this.elements.length === 0", "this.vide").replace(
      /\}$/,
      "vide() { return this.elements.length === 0; } }",
    ),
  ],
])("in a class: %s", (words, line, code) => {
  expect(causeIn(stack, code)).toMatchObject({ ...told(words), line });
});

test("a missing await is shown at the call", () => {
  const project = projectFrom({
    "a.ts": `${
      doc("Lit. @supplied")
    }\nexport function lire(n: number): Promise<number> { return Promise.resolve(n); }
${doc("Ajoute 1.", ...shown("assertEquals(await suivant(2), 3);"))}
export async function suivant(n: number): Promise<number> { return await lire(n) + 1; }`,
  }, "a.ts");
  expect(causeIn(project, "async function suivant(n) {\nconst x = lire(n);\nreturn x + 1; }"))
    .toMatchObject(told("sans `await`"));
});

const counter = projectFrom({
  "a.ts": `export class Pile {
  taille = 0;
  tete: { suivant: unknown } | null = null;
  /** @supplied */
  empiler(): void { this.tete = { suivant: this.tete }; this.taille++; }
${
    commented(
      "Retire.",
      "const p = new Pile();\np.empiler();\np.depiler();\nassertEquals(p.taille, 0);",
      "const p = new Pile();\np.depiler();\nassertEquals(p.taille, 0);",
    )
  }depiler(): void {
    if (!this.tete) return;
    this.tete = this.tete.suivant as null;
    this.taille--;
  }
}`,
});

test.each([
  ["le cas où `this.taille` vaut 0", 3, "this.taille--;"],
  ["ne modifie nulle part `this.tete`", 3, "console.log(this.taille);"],
  ["Est-ce bien son nom", 4, "if (this.tete) this.longueur = 0;"],
  ["n'est qu'une copie", 4, "let n = this.taille; if (n > 0) n = n - 1;"],
  [
    "`this.tete.suivant` vaut null sur cette ligne",
    4,
    "if (this.tete) { this.tete.suivant.suivant = null; this.taille *= 2; }",
  ],
])("in a method that changes its object: %s", (words, line, body) => {
  const code = `class Pile { taille = 0; tete = null;
empiler() { this.tete = { suivant: this.tete }; this.taille++; }
depiler() {\n${body}\n} }`;
  expect(causeIn(counter, code)).toMatchObject({ ...told(words), line });
});

test.each([
  "function somme(t) {\nconst plus = (t) => t.reduce((a, b) => a + b);\nreturn plus(t) + 1; }",
  "function sans(t) {\nconst autres = Array.prototype.slice.call(arguments, 1);\nreturn t.filter((x) => x && !autres.includes(x)); }",
  "function sans(t, ...autres) { autres.forEach((x) => { const i = t.indexOf(x); if (i < 0)\nreturn t;\nt.splice(i, 1); });\nreturn t; }",
  "function somme(t) { let s = 1; for (let i = 0; i < t.length; i++) {\nconsole.log(i);\ns *= s; } return s; }",
])("a right line that looks like a slip is not blamed: %#", (code) => {
  expect(causeIn(FEW, code)?.line).not.toBe(2);
});

const SORTED = projectFrom({
  "a.ts": [
    exercise(
      "function place(t: number[], x: number): number { return t.indexOf(x); }",
      "[1, 3, 5], 3 -> 1",
      "[1, 3, 5], 5 -> 2",
      "[2, 4, 6, 8], 2 -> 0",
      "[2, 4], 3 -> -1",
    ),
    exercise(
      "function fusion(a: number[], b: number[]): number[] { return [...a, ...b].sort((x, y) => x - y); }",
      "[1, 4], [2] -> [1, 2, 4]",
      "[3], [] -> [3]",
      "[1, 2], [2, 5] -> [1, 2, 2, 5]",
    ),
  ].join("\n"),
});

test.each([
  [
    "ne rétrécit plus",
    "function place(t, x) { let a = 0, b = t.length - 1; while (a <= b) { const m = Math.floor((a + b) / 2); if (t[m] === x) return m;\nif (t[m] < x) a = m;\nelse b = m - 1; } return -1; }",
  ],
  [
    "sont égaux, et le traite mal",
    "function fusion(a, b) { const r = []; let i = 0, j = 0; while (i < a.length && j < b.length) { if (a[i] < b[j]) r.push(a[i++]); else if (a[i] > b[j]) r.push(b[j++]);\nelse { r.push(a[i]); i++; j++; }\n} return [...r, ...a.slice(i), ...b.slice(j)]; }",
  ],
])("in sorted arrays: %s", (words, code) => {
  expect(causeIn(SORTED, code)).toMatchObject({ ...told(words), line: 2 });
});

test("an argument that an example finds changed is told as that", () => {
  const project = projectFrom({
    "a.ts": `${
      commented(
        "Max.",
        "assertEquals(top([1, 3]), 3);",
        "const t = [5, 2];\ntop(t);\nassertEquals(t, [5, 2]);",
      )
    }export function top(t: number[]): number { let m = t[0]; for (const x of t) if (x > m) m = x; return m; }`,
  });
  const code =
    "function top(t) {\nlet m = t.pop();\nfor (const x of t) if (x > m) m = x; return m; }";
  expect(causeIn(project, code)).toMatchObject({ kind: "changes-argument", line: 2 });
});

test("a return in place of a throw is no forgotten case", () => {
  const code = open.replace(/throw new Error\([^)]*\)/, 'return "erreur"');
  expect(causeIn(stack, code)).toMatchObject({ kind: "missing-error", line: 7 });
});

const ARRAYS = projectFrom({
  "a.ts": `${
    commented("Trie en place.", "const t = [3, 1, 2];\ntrier(t);\nassertEquals(t, [1, 2, 3]);")
  }export function trier(t: number[]): void { t.sort((a, b) => a - b); }\n${
    exercise(
      "function indiceMax(t: number[]): number { let k = 0; for (let i = 1; i < t.length; i++) if (t[i] > t[k]) k = i; return k; }",
      "[1, 5, 2] -> 1",
      "[7] -> 0",
      "[9, 2, 5] -> 0",
    )
  }`,
});

test.each([
  ["works-on-a-copy", 2, "function trier(t) {\nt = [...t];\nt.sort((a, b) => a - b); }"],
  ["works-on-a-copy", 2, "function trier(t) {\nconst r = t.slice();\nr.sort((a, b) => a - b); }"],
  [
    "compares-neighbours",
    3,
    "function indiceMax(t) { let k = 0;\nfor (let i = 1; i < t.length; i++) {\nif (t[i] > t[i - 1]) k = i; }\nreturn k; }",
  ],
  [
    "missing-module",
    null,
    'import places from "./places.json";\nfunction indiceMax(t) { return places[t[0]]; }',
  ],
])("no right line is blamed for %s", (kind, line, code) => {
  expect(causeIn(ARRAYS, code)).toMatchObject({ kind, line });
});

const TEXTS = projectFrom({
  "a.ts": [
    exercise(
      "function compter(s: string, c: string): number { return s.split(c).length - 1; }",
      '"aba", "a" -> 2',
      '"b", "a" -> 0',
      '"", "a" -> 0',
    ),
    exercise(
      "function effectifs(t: string[]): Record<string, number> { const d = {}; for (const x of t) d[x] = (d[x] ?? 0) + 1; return d; }",
      '["a"] -> { a: 1 }',
      '["a", "a"] -> { a: 2 }',
      '["b", "c"] -> { b: 1, c: 1 }',
    ),
    `${
      commented("Les noms.", 'const t = [{ nom: "F" }];\nnoms(t);\nassertEquals(t[0].nom, "F");')
    }export function noms(t: { nom: string }[]): string[] { return t.map((x) => x.nom); }`,
  ].join("\n"),
});

test.each([
  [
    "compter",
    "(s, c) { if (s.length == 1) return s == c ? 1 : 0; return compter(s[0], c) + compter(s.slice(1), c); }",
    /compter/,
    /bien à part|does set apart/,
  ],
  [
    "effectifs",
    "(t) { const d = []; for (const x of t) d[x] = (d[x] ?? 0) + 1; return d; }",
    /\[b: 1, c: 1\]/,
    /toujours le même|always/,
  ],
  [
    "noms",
    "(t) { const r = []; while (t.length > 0) r.push(t.shift().nom); return r; }",
    /modifie|changes/,
    /n'existe pas|does not exist/,
  ],
])("nothing false is said of %s", (name, rest, said, unsaid) => {
  const text = saidInLesson(TEXTS, `function ${name}${rest}`, name);
  expect(text).toMatch(said);
  expect(text).not.toMatch(unsaid);
});

test.each([
  [
    "bomb",
    "creer_numero_serie",
    "() { Math.random(); }",
    /l'une des valeurs|renvoie/,
    /En 0 tirages/,
  ],
  [
    "triple-town",
    "pas_ours",
    '(p, ligne, c) { const v = voisins(p, ligne, c); for (let i = 0; i < 4; i++) { const [y, x] = v[Math.floor(Math.random() * v.length)]; if (p[y][x] == ".") return [y, x]; } return [ligne, c]; }',
    /pas_ours/,
    /vaut 0/,
  ],
])("bad luck and empty draws get no false cause in %s", async (id, name, rest, said, unsaid) => {
  const project = shippedProject(id);
  const code = `${
    allSolutions(id).replace(`function ${name}(`, "function autre(")
  }\nfunction ${name}${rest}`;
  const text = JSON.stringify(await reportsOn(project, code));
  expect(text).toMatch(said);
  expect(text).not.toMatch(unsaid);
});

test("cells that were pasted into one file each keep their own constant", () => {
  const code = `const N = 2; function doubler(x) { return N * x; }
const N = 13; function est_ado(a) { return a >= N && a < 20; }
const N = 0; function somme(t) { return t.reduce((a, b) => a + b, N); }`;
  const results = checkCode("basics", code);
  expect(["double", "isTeenager", "sumOf"].map((name) => results[name].verdict.passed))
    .toEqual([true, true, true]);
});

const COINS = projectFrom({
  "a.ts": `export const PIECES = [5, 2, 1];\n${
    exercise(
      "function plus(n: number): number { return PIECES.find((p) => p <= n) ?? 0; }",
      "7 -> 5",
      "9 -> 5",
      "3 -> 2",
    )
  }`,
});

test.each([
  "const t = PIECES.reverse(); return t.findLast((p) => p <= n) ?? 0;",
  "const t = PIECES; while (t[0] > n) t.shift(); return t.shift();",
])("a supplied array that a call spoils is the cause: %#", (body) => {
  expect(causeIn(COINS, `function plus(n) {\n${body} }`))
    .toMatchObject({ kind: "kept-between-calls", line: 2 });
});

test("Python's count and sum are not answered with a whole exercise", () => {
  for (
    const error of ["TypeError: s.count is not a function", "ReferenceError: sum is not defined"]
  ) {
    expect(explainError(error).fr).toMatch(/`for \(const x of t\) …`/);
  }
});

const counting = (inner, outer) =>
  `let i = 0;
function compte_symboles_identiques(s, chaine) {
  let n = 0;
  for (${inner} = 0; i < chaine.length; i++) if (chaine[i] == s) n++;
  return n;
}
function presence_symboles_identiques_multiples(symboles, chaine) {
  for (${outer} = 0; i < symboles.length; i++) if (compte_symboles_identiques(symboles[i], chaine) > 1) return true;
  return false;
}`;

test.each([["i", "i", false], ["let i", "i", true], ["i", "let i", true]])(
  "a counter that two right functions share fails the caller: %s within %s",
  (inner, outer, passes) => {
    const results = Object.values(checkCode("slots", counting(inner, outer)));
    expect(results.flatMap(({ verdict }) => verdict?.passed ?? [])).toEqual([true, passes]);
  },
);

test("the cause of a shared counter names the functions that share it", () => {
  expect(saidInLesson(shippedProject("slots"), counting("i", "i"), "hasRepeatedSymbol"))
    .toContain(
      "several change it (`compte_symboles_identiques`, `presence_symboles_identiques_multiples`)",
    );
});

test("an array that a right function reuses costs once, to the first caller that it spoils", () => {
  const code = allSolutions("triple-town")
    .replace(/function voisins[^]*?\n}\n/, (own) =>
      `const L = [];
${own.replace("voisins", "autour_de")}
function voisins(p, l, c) { L.length = 0; L.push(...autour_de(p, l, c)); return L; }\n`)
    .replace(
      /function groupe_connexe[^]*?\n}\n/,
      `function groupe_connexe(p, l, c, vus = []) {
  if (vus.some(([a, b]) => a === l && b === c)) return vus;
  vus.push([l, c]);
  for (const [a, b] of voisins(p, l, c)) if (p[a][b] === p[l][c]) groupe_connexe(p, a, b, vus);
  return vus;
}\n`,
    );
  const failed = Object.values(checkCode("triple-town", code)).filter(({ verdict }) =>
    !verdict.passed
  );
  expect(failed.map(({ exercise }) => exercise.name)).toEqual(["connectedGroup"]);
});

test("an instance where an example wants a plain object is told so, and no line is accused", () => {
  const code = `class Coup { constructor(from, to) { this.from = from; this.to = to; } }
function deplacer_tour(n, a, b, c) {
  return n === 0 ? [] : [...deplacer_tour(n - 1, a, c, b), new Coup(a, b), ...deplacer_tour(n - 1, c, b, a)];
}`;
  expect(causeIn(shippedProject("hanoi"), code)).toMatchObject({
    kind: "another-kind",
    line: null,
  });
});

test("a program's outer pot is not blamed for a slip in its loop", () => {
  const code = `let pot = 500;
function main_game() { do { const m = saisir_mise(pot), c = fabriquer_chaine(symboles), g = table_gain(c, m);
pot = pot + g;
afficher_bandit(c, g); } while (pot >= 10 && demander_continuer());
return pot - 500; }`;
  expect(causeIn(shippedProject("slots"), code)).toMatchObject({ line: 3 });
});

test("a lesson's array that the function fills is the cause, whatever else is done to it", () => {
  const code = `const pile = [5, 4];
pile.push(2);
console.log(pile.pop(), pile);
function creer_tours(n) {
for (let i = n; i > 0; i--) pile.push(i);
return [pile, [], []]; }`;
  expect(causeIn(shippedProject("hanoi"), code)).toMatchObject({ kind: "kept-between-calls" });
});

test("an error that our version of a function throws is said to be ours", () => {
  const code =
    `function deplacer_anneau(t, a, b) { const c = t.map((x) => [...x]); c[b].push(c[a].pop()); return c; }
function jouer_coups(t, coups) { for (const _ of coups) t = deplacer_anneau(t, 0, 2); return t; }`;
  expect(saidInLesson(shippedProject("hanoi"), code, "playMoves")).toMatch(/with\s+our\s+version/);
});

test("a draw that always wins does not hide a game that ignores its empty pot", () => {
  const code = `function fabriquer_chaine(s, n = 3) { return choisir_symbole(s).repeat(n); }
function main_game() { let pot = 500; do { const m = saisir_mise(pot), c = fabriquer_chaine(symboles), g = table_gain(c, m);
pot += g - m; afficher_bandit(c, g); } while (demander_continuer()); return pot - 500; }`;
  expect(checkCode(shippedProject("slots"), code).mainGame.verdict.passed).toBe(false);
});

test("a default answer is the cause, and not the order of prompt's arguments", () => {
  const code = `function demander_continuer() { while (true) {
const r = prompt("Rejouer ?", "oui").toLowerCase().trim();
if (["o", "oui", "y", "yes"].includes(r)) return true;
if (["n", "non", "no"].includes(r)) return false; } }`;
  expect(causeIn(shippedProject("slots"), code)).toMatchObject({
    line: 2,
    text: { fr: expect.stringContaining("par défaut") },
  });
});

test("a count that rests on the pupil's wrong solver names the solver, and no line", () => {
  const code = `const coups = [];
function deplacer_tour(n, a, b, c) { if (n > 0) { deplacer_tour(n - 1, a, c, b); coups.push({ from: a, to: b }); deplacer_tour(n - 1, c, b, a); } return coups; }
function compter_coups(n) { return deplacer_tour(n, 0, 2, 1).length; }`;
  const said = saidInLesson(shippedProject("hanoi"), code, "countMoves");
  expect([/moveTower|deplacer_tour/.test(said), /Line \d/.test(said)]).toEqual([true, false]);
});

test.each([
  ["afficher_bandit(c, g); if (pot < 10) break;", undefined],
  ["afficher_bandit(c, pot); if (pot < 10) break;", "wrong-gain-shown"],
  ["afficher_bandit(m, c); if (pot < 10) break;", "wrong-gain-shown"],
  ["if (pot < 10) break; afficher_bandit(c, g);", "spin-not-shown"],
])("a game that does %s", (showing, mistake) => {
  const code = `function afficher_bandit(c, g) { console.log("[ " + c + " ] Gain : " + g + " €"); }
function main_game() { let pot = 500; do { const m = saisir_mise(pot), c = fabriquer_chaine(symboles), g = table_gain(c, m);
pot += g - m; ${showing} } while (demander_continuer()); return pot - 500; }`;
  const { verdict } = checkCode(shippedProject("slots"), code).mainGame;
  expect([verdict.passed, verdict.mistake?.id]).toEqual([!mistake, mistake]);
});

test("a number that stands for a boolean is called a number", () => {
  const code = `function peut_deplacer(t, d, f) { const a = t[d].at(-1) ?? 0, b = t[f].at(-1) ?? 0;
return a && (!b || a < b); }`;
  expect(saidInLesson(shippedProject("hanoi"), code, "canMove")).toContain(
    "The result is a number",
  );
});
