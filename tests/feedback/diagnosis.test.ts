import { expect, test } from "vitest";
import { renderToString } from "preact-render-to-string";
import { explainMiss } from "../../classroom/feedback/views/failing_call.ts";
import { reasonOf } from "../../classroom/feedback/views/feedback.ts";
import { ReasonView } from "../../classroom/feedback/views/view.tsx";
import { ourProjects, shippedProject } from "../../classroom/commands/project/shipped.ts";
import { closedOf } from "../../classroom/project/closed.ts";
import { solutionCodeOf } from "../../classroom/project/source/model.ts";
import { diagnoseSync } from "../../classroom/feedback/diagnosis/diagnose.ts";
import { inThisProcess } from "../../classroom/realm/deno/realm.ts";
import { readCode } from "../../classroom/work/work.ts";
import { checkCode } from "../support/checking.ts";
import { folderWith, grade } from "../support/grading.ts";
import { doc, hidden, projectFrom } from "../support/teacher.ts";
import { causeIn, SLIPS, TEACHERS } from "./slips.ts";

test("slow: the line at fault is found for at least 55 of the 60 labelled mistakes", () => {
  const missed = SLIPS.filter(({ project, code, lines }) =>
    !lines.includes(causeIn(project, code)?.line ?? 0)
  );
  expect(SLIPS.length).toBe(60);
  expect(missed.length, missed.map(({ code }) => code).join("\n\n")).toBeLessThanOrEqual(5);
}, 120_000);

const FROM_ZERO = SLIPS.find(({ code }) => code.includes("let max = 0"))!.code;

test("a closed project believes an unusual edit only if no other passes its examples", () => {
  const shown = projectFrom({
    "a.ts": TEACHERS.packed.files["nombres.ts"].replaceAll(" hidden", ""),
  });
  const closed = closedOf(shown, "fr");
  expect(causeIn(closed, FROM_ZERO)?.kind).toBe("wrong-start");
  const smallest =
    "function maximum(t) { let m = t[0]; for (const x of t) if (x < m) m = x; return m; }";
  expect(causeIn(shown, smallest)?.kind).toBe("wrong-comparison");
  expect(causeIn(closed, smallest)).toBeUndefined();
});

test("a helper's line is counted in its own cell, and its code stays text", () => {
  const cells = [
    "const autre = 1;\n\nfunction deux(x) {\n  const y = x; y = '<b>';\n  return y;\n}",
    "function doubler(x) { return deux(x); }",
  ].map((source) => ({ cell_type: "code", source }));
  const cause = causeIn(shippedProject("basics"), JSON.stringify({ cells }), "a.ipynb")!;
  expect(cause).toMatchObject({ kind: "assigns-constant", cell: 1, line: 4, helper: "deux" });
  expect(renderToString(ReasonView(reasonOf(cause, "fr")))).toMatch(
    /Ligne 4, dans deux :.*&lt;b>.*Une constante/,
  );
});

const WRITTEN = ourProjects().flatMap((project) =>
  project.exercises.flatMap((exercise) =>
    (exercise.mistakes ?? []).map((mistake) => ({ project, exercise, mistake }))
  )
);

test("slow: each written mistake is told in its author's words, most often with a line", () => {
  const causes = WRITTEN.map(({ project, exercise, mistake: { edit: [from, to] } }) =>
    causeIn(project, solutionCodeOf(project)(exercise).replace(from, to))
  );
  expect(causes.map((cause) => cause?.text))
    .toEqual(WRITTEN.map(({ mistake: { fr, en } }) => ({ fr, en })));
  expect(causes.filter((cause) => cause?.line).length).toBeGreaterThanOrEqual(90);
}, 300_000);

test("the line is the diagnoser's, and so is what it shows beyond the author's sentence", () => {
  const tower =
    "function creer_tours(n) { const t = [];\nfor (let i = 1; i <= n; i++) t.push(i);\nreturn [t, [], []]; }";
  expect(causeIn(shippedProject("hanoi"), tower)).toMatchObject({
    line: 2,
    text: { fr: expect.stringMatching(/^La tour est à l'envers/) },
  });
  const counter =
    "function compter_couleur(t, c) { let k = 0; for (let x of t) if (x = c) k++; return k; }";
  expect(causeIn(shippedProject("bomb"), counter)!.text.fr)
    .toMatch(/^Tous les fils sont comptés.*`x = c` ne compare pas/);
});

// Each behaves as a written mistake does, for another reason.
test.each([
  ["hanoi", "function jouer_coups(t, coups) { return t; }", "renvoie une nouvelle"],
  [
    "bomb",
    "function compter_couleur(t, c) { if (t.length) { if (t[0] === c) { return 1; } } return 0; }",
    "boucle",
  ],
  [
    "triple-town",
    'function creer_plateau(n) { return Array.from({ length: n }, () => ["#", ...".".repeat(n - 1)]); }',
    "même tableau",
  ],
  ["basics", "function est_ado(age) { return age >= 13 || age <= 19; }", "a <= x <= b"],
])("an author's sentence is not said of code where it is false: %s %#", (id, code, words) => {
  const { mistakes } = Object.values(checkCode(id, code))[0].exercise;
  expect(mistakes!.map(({ fr }) => fr).join()).toContain(words);
  expect(causeIn(shippedProject(id), code)?.text.fr ?? "").not.toContain(words);
});

test("a known mistake is not named on code that does not bear it out", () => {
  const code = "function est_ado(age) { if (age = 13) return true; return false; }";
  expect(checkCode("basics", code).isTeenager.verdict!.mistake).toBeUndefined();
  expect(causeIn(shippedProject("basics"), code)?.kind).toBe("assigns-in-condition");
});

test("slow: marking adds the causes to results.json and the pages, and keeps them", () => {
  const counting = (test: string): string =>
    `function compte_symboles_identiques(s, c) {\n  let n = 0;\n  for (const x of c) {\n    ${test}\n  }\n  return n;\n}`;
  const folder = folderWith({
    "Exemple Alice.ts": counting("if (x === s) n =+ 1;"),
    "Exemple Bilal.ts": counting("if (x = s) n++;").replace("const x", "let x"),
  });
  const first = grade("slots", folder), [alice] = Object.values(first.pupils);
  const { cause } = alice.of.countSymbol;
  expect(cause).toEqual({
    text: expect.stringContaining("=+"),
    file: "Exemple Alice.ts",
    cell: null,
    line: 4,
  });
  expect(first.read(alice.page)).toMatch(
    /Ligne 4 du code évalué : <code[^>]*>if \(x === s\) n =\+ 1;</,
  );
  expect(first.read("marking.json")).toContain("stops-at-first");
  expect(grade("slots", folder, [], first.out).read("results.json")).toBe(
    first.read("results.json"),
  );
});

const LISTS = projectFrom({
  "listes.ts": [
    doc("Compte.", ...hidden("Des cas", 'assertEquals(mots("a b c"), 3);')),
    'export function mots(s: string): number { return s.split(" ").length; }',
    doc("Filtre.", ...hidden("Des cas", "assertEquals(positifs([-1, -2, 3]), [3]);")),
    "export function positifs(t: number[]): number[] { return t.filter((x) => x > 0); }",
    doc("Classe.", ...hidden("Des cas", 'assertEquals([500, 50, 5].map(rang), ["a", "b", "c"]);')),
    'export function rang(n: number): string { return n > 99 ? "a" : n > 9 ? "b" : "c"; }',
  ].join("\n"),
}, "listes.ts");

const FREE_CELLS =
  'function pas_ours(p, i, j) { const v = voisins(p, i, j).filter(([a, b]) => p[a][b] == "."); if (v.length == 0) return [i, j];';

test("a draw that is left out or goes too far is told as that, and as nothing else", () => {
  expect(causeIn(shippedProject("triple-town"), `${FREE_CELLS} return v[0]; }`).kind)
    .toBe("no-draw");
  const nine =
    'function creer_numero_serie() { let s = ""; for (let i = 0; i < 8; i++) s += Math.floor(Math.random() * 9); return s; }';
  expect(causeIn(shippedProject("bomb"), nine).text.fr).not.toContain("bout à bout");
  const tooFar =
    "function creer_combinaison(n) { return Array.from({ length: n }, () => COULEURS[Math.floor(Math.random() * 6)]); }";
  expect(checkCode("bomb", tooFar).createCombination.verdict.rules.at(-1).misses[0].remark.id).toBe(
    "stray-draw",
  );
});

test("a missing guard is no part too many, and a variable declared from itself is told so", () => {
  const unguarded = `function voisins(p, i, j) { const r = []; if (i == 0 && j == 0) return r;
    for (const [l, c] of [[i - 1, j], [i + 1, j], [i, j - 1], [i, j + 1]]) {
    if (p[l][c] !== undefined && p[l][c] != "#") r.push([l, c]); } return r; }`;
  expect(causeIn(shippedProject("triple-town"), unguarded)).toMatchObject({
    kind: "missing-value",
    line: 3,
  });
  const again =
    "function jouer_coups(t, coups) { for (const c of coups) { const t = deplacer_anneau(t, c.from, c.to); } return t; }";
  expect(causeIn(shippedProject("hanoi"), again).text.fr).toContain("ni `let` ni `const`");
});

// The second line of each is at fault.
test.each([
  [
    "template-in-plain-quotes",
    "slots",
    "function afficher_bandit(c, g) { console.log('***', c);\nconsole.log('Gain : ${g}'); }",
  ],
  ["arrow-for-comparison", "basics", "function est_ado(age) {\nreturn age => 13 && age <= 19; }"],
  [
    "arrow-for-comparison",
    "basics",
    "function est_ado(age) {\nif (age => 13) return age < 20;\nreturn false; }",
  ],
  [
    "brackets-for-call",
    "basics",
    "function compter_jusqua(n) { const t = [];\nfor (let i = 1; i <= n; i++) t.push[i];\nreturn t; }",
  ],
  [
    "kept-between-calls",
    "basics",
    "// La liste\nconst t = [];\nfunction compter_jusqua(n) { for (let i = 1; i <= n; i++) t.push(i); return t; }",
  ],
  [
    "in-for-of",
    "bomb",
    "function compter_couleur(t, c) { let n = 0;\nfor (const f in t) {\nif (f == c) n++; }\nreturn n; }",
  ],
  [
    "ifs-not-chained",
    LISTS,
    "function rang(n) { let r = 'c'; if (n > 99) { r = 'a'; }\nif (n > 9) { r = 'b'; }\nreturn r; }",
  ],
  [
    "shadowed-variable",
    "bomb",
    "function demander_fil(n) { let f = Number(prompt('?')); while (!(f >= 0 && f < n)) {\nconst f = Number(prompt('?')); }\nreturn f; }",
  ],
  [
    "split-without-separator",
    LISTS,
    "function mots(s) {\nconst t = s.split();\nreturn t.length; }",
  ],
  [
    "removes-while-looping",
    LISTS,
    "function positifs(t) { const r = [...t]; for (let k = 0; k < r.length; k++) if (r[k] < 0) {\nr.splice(k, 1); }\nreturn r; }",
  ],
  [
    "base-case-missed",
    "hanoi",
    "function compter_coups(n) {\nif (n === 1) return 1;\nreturn 2 * compter_coups(n - 1) + 1; }",
  ],
  [
    "uneven",
    "slots",
    "function choisir_symbole(s) {\nconst k = Math.round((s.length - 1) * Math.random());\nreturn s[k]; }",
  ],
  [
    "shared-rows",
    "hanoi",
    "function creer_tours(n) { const t = [], rien = []; while (n > 0) t.push(n--);\nreturn [t, rien, rien]; }",
  ],
  [
    "direct-neighbours-only",
    "triple-town",
    "function groupe_connexe(p, i, j) { const g = [[i, j]]; for (const [y, x] of g) {\nfor (const [a, b] of voisins(p, i, j)) {\nif (p[a][b] === p[y][x] && !g.some((c) => c[0] === a && c[1] === b)) g.push([a, b]); } }\nreturn g; }",
  ],
  [
    "zero-is-false",
    "bomb",
    "function est_numero_impair(s) { let d = 0; for (const c of s) {\nif (Number(c)) d = Number(c); }\nreturn d % 2 === 1; }",
  ],
  ["comment-for-division", "basics", "function doubler(n) { while (n > 0) {\nn = n // 10\n} }"],
  [
    "and-for-or",
    "slots",
    'function demander_continuer() { let r = prompt("Encore ?");\nwhile (r != "o" || r != "n")\nr = prompt("Répondez o ou n"); return r == "o"; }',
  ],
  [
    "off-by-one",
    "slots",
    'function saisir_mise(pot) { let m = Number(prompt("Mise ?"));\nwhile (!Number.isInteger(m) || m <= 10 || m > pot)\nm = Number(prompt("Recommencez :")); return m; }',
  ],
  [
    "step-skipped",
    "basics",
    "function somme(t) { let s = 0, i = 0; while (i < t.length) { if (t[i] !== 0) { s += t[i];\ni++;\n} } return s; }",
  ],
  [
    "step-skipped",
    "basics",
    "function somme(t) { let s = 0, i = 0; while (i < t.length) { if (t[i] === 0) continue; s += t[i];\ni++;\n} return s; }",
  ],
  [
    "wrong-direction",
    "basics",
    "function somme(t) { let s = 0;\nfor (let i = t.length - 1; i >= 0; i++)\ns += t[i]; return s; }",
  ],
  [
    "too-many-calls",
    "hanoi",
    "function deplacer_tour(n, a, b, c) { if (n === 0) return []; const r = [];\nfor (let i = 0; i < deplacer_tour(n - 1, a, c, b).length; i++) r.push(deplacer_tour(n - 1, a, c, b)[i]);\nreturn [...r, { from: a, to: b }, ...deplacer_tour(n - 1, c, b, a)]; }",
  ],
  [
    "endless-loop",
    "basics",
    "function compter_jusqua(n) { const t = []; let i = n;\nwhile (i >= 1) {\nt.unshift(i); n--; } return t; }",
  ],
  [
    "off-by-one",
    "basics",
    "function somme(t) { let s = 0; const u = [...t];\nwhile (u.length >= 0)\ns += u.pop(); return s; }",
  ],
  [
    "text-for-number",
    "hanoi",
    "function trouver_anneau(t, a) { for (const i in t)\nif (t[i].includes(a)) return i;\nreturn -1; }",
  ],
  ["not-called", "bomb", "function afficher_bombe(b) {\ndessiner;\n}"],
  [
    "stray-semicolon",
    "basics",
    "function somme(t) { let s = 0;\nfor (let i = 0; i < t.length; i++);\n{ s += t[i]; } return s; }",
  ],
  [
    "rule-out-of-order",
    "bomb",
    "function fil_parmi_quatre(c, n) { let r = 1; if (compter_couleur(c, ROUGE) > 1 && est_numero_impair(n)) r = dernier_fil(c, ROUGE); if (c[3] === JAUNE && compter_couleur(c, ROUGE) === 0) r = 0;\nif (compter_couleur(c, BLEU) === 1) r = 0; if (compter_couleur(c, JAUNE) > 1) r = 3;\nreturn r; }",
  ],
  [
    "orders-arrays",
    "hanoi",
    "function peut_deplacer(t, d, a) { if (t[d].length == 0) return false; if (t[a].length == 0) return true;\nreturn t[d] < t[a]; }",
  ],
  [
    "number-for-array",
    "hanoi",
    "function peut_deplacer(t, d, a) { if (t[d].length == 0) return false; if (t[a].length == 0) return true;\nreturn anneau_du_dessus(d) < anneau_du_dessus(a); }",
  ],
  [
    "part-too-many",
    "slots",
    'function table_gain(c, m) { const n = new Set(c).size; if (c == "777") return 100 * m;\nif (c == "ΩΩΩ") return 50 * m - m;\nif (n == 1) return 20 * m; if (n == 3) return 2 * m; if (compte_symboles_identiques("7", c) == 1) return c.includes("Ω") ? 10 * m : 5 * m; return 0; }',
  ],
  [
    "array-as-number",
    "triple-town",
    'function creer_plateau(n) { const b = []; for (let i = 0; i < n; i++)\nb.push(["."] * n);\nb[0][0] = "#"; return b; }',
  ],
  [
    "returns-nothing",
    "basics",
    "function est_ado(a) {\nif (a >= 13) { if (a <= 19) { return true; } } else {\nreturn false; } }",
  ],
  [
    "not-the-last",
    "bomb",
    'function est_numero_impair(s) { let d = ""; for (const c of s) if (c <= "9") d += c;\nreturn Number(d[0]) % 2 === 1; }',
  ],
  [
    "wrong-result",
    "hanoi",
    "function anneau_du_dessus(t) {\nreturn t.length > 0 ? t[t.length - 1] : -1; }",
  ],
  ["wrong-result", "basics", 'function est_ado(a) {\nreturn a >= 13 && a <= 19 ? "oui" : false; }'],
  [
    "case-gone-wrong",
    "hanoi",
    "function anneau_du_dessus(t) {\nreturn t.length > 0 ? t[t.length - 1] : { rien: true }; }",
  ],
  [
    "not-the-last",
    "hanoi",
    "function est_gagne(t) { for (const p of t) {\nif (p.length > 0 && p != t[2]) return false; } return true; }",
  ],
  ["decimal-comma", "basics", "function doubler(n) {\nreturn n * 2,0; }"],
  [
    "passes-old-value",
    "hanoi",
    "function deplacer_tour(n, a, b, c) { if (n == 0) return [];\nreturn [...deplacer_tour(n--, a, c, b), { from: a, to: b }, ...deplacer_tour(n--, c, b, a)]; }",
  ],
  [
    "made-twice",
    "slots",
    "function main_game() { let pot = 500; do { const m = saisir_mise(pot), g = table_gain(fabriquer_chaine(symboles), m);\nafficher_bandit(fabriquer_chaine(symboles), g);\npot += g - m; } while (pot >= 10 && demander_continuer()); return pot - 500; }",
  ],
  ["comment-for-division", "basics", "function doubler(n) {\nreturn 4 * n // 2;\n}"],
  [
    "sorts-at-random",
    "triple-town",
    `${FREE_CELLS}\nreturn v.sort(() => Math.random() - 0.5)[0]; }`,
  ],
  [
    "other-field-name",
    "triple-town",
    "function fusionner(plateau, i, j) { const points = 0;\nreturn { plateau, points }; }",
  ],
  [
    "in-on-array",
    "bomb",
    `function fil_parmi_six(c, n) { if (compter_couleur(c, JAUNE) === 0 && est_numero_impair(n)) return 2; if (compter_couleur(c, JAUNE) === 1 && compter_couleur(c, BLANC) > 1) return 3;
    if (!(ROUGE in c)) return 5; return 3; }`,
  ],
])("%s is found on its line", (kind, project, code) => {
  expect(causeIn(typeof project === "string" ? shippedProject(project) : project, code))
    .toMatchObject({ kind, line: 2 });
}, 60_000);

test("a wrong helper takes no blame in a lesson, and hides the line in a marking", () => {
  const hanoi = shippedProject("hanoi");
  const code = `function anneau_du_dessus(t) { return t[t.length - 1]; }
    function peut_deplacer(t, i, j) { const a = anneau_du_dessus(t[i]), b = anneau_du_dessus(t[j]);
      if (b === 0) return true;
      return a < b; }`;
  expect(checkCode(hanoi, code).canMove.needed).toEqual([]);
  const work = readCode(hanoi, code), checked = checkCode(hanoi, code, 2).canMove;
  expect(checked.needed.map(({ name }) => name)).toEqual(["topDisc"]);
  expect(diagnoseSync(work, [checked], 2, inThisProcess(hanoi))).toEqual([undefined]);
});

test("an edit that only passes the example does not mend what is printed", () => {
  const code =
    "function afficher_bandit(c, gain) {\nconsole.log(symboles[0], symboles[2], gain); }";
  expect(causeIn(shippedProject("slots"), code)?.text.fr)
    .toMatch(/^Les trois symboles reçus doivent apparaître.*`symboles`.*au lieu du paramètre `c`/);
});

test("a right line is not blamed for what is shown", () => {
  const bomb = shippedProject("bomb");
  const game = (won, lost) =>
    causeIn(
      bomb,
      `function jouer_bombe(n) { const b = creer_bombe(creer_combinaison(n)), s = creer_numero_serie();
      console.log(s); afficher_bombe(b); const ok = demander_fil(n) == fil_a_couper(b, s);
      if (ok) console.log("${won}"); else console.log("${lost}"); return ok; }`,
    ).text.fr;
  expect(game("Perdu", "Gagné")).toContain("Les deux cas sont inversés");
  expect(game("Gagné", "Gagné")).toContain("Le joueur lit la même chose");
  expect(game("Gagné", "Gagné")).not.toContain("utilise toujours");
  const drawing = "function afficher_bombe(b) { b.forEach((fil) => dessiner([fil])); }";
  expect(causeIn(bomb, drawing).text.fr).not.toContain("undefined");
}, 60_000);

test("an array that is found is not said to be sought in vain", () => {
  const code = `function cases_vides(p) { const r = [];
    for (const l of p) for (const c of l) if (c === ".") r.push([p.indexOf(l), l.indexOf(c)]);
    return r; }`;
  expect(causeIn(shippedProject("triple-town"), code)?.kind).not.toBe("seeks-array");
});

test("slow: a loop that would end is said to be too long, and the teacher is asked to look", () => {
  const code = `export function est_numero_impair(s) { let n = Number(s.replace(/[A-Z]/g, ""));
    while (n >= 2) n = n - 2;
    return n === 1; }`;
  const { of } = grade("bomb", folderWith({ "Sample.ts": code })).pupils.Sample;
  expect(of.isSerialOdd).toMatchObject({
    cause: { line: 2, text: expect.stringContaining("too many turns") },
  });
  expect(of.isSerialOdd.doubt).toContain("very slow");
});

test("slow: a search that is right on small cases and cut short on large ones is asked about", () => {
  const code = `export function rassembler_anneaux(tours, n, but) {
    const file = [[tours, []]], vus = new Set([JSON.stringify(tours)]);
    while (file.length > 0) {
      const [t, coups] = file.shift();
      if (t[but].filter((a) => a <= n).length === n) return coups;
      for (const from of [0, 1, 2]) for (const to of [0, 1, 2]) {
        const u = peut_deplacer(t, from, to) ? deplacer_anneau(t, from, to) : t;
        if (!vus.has(JSON.stringify(u))) file.push([u, [...coups, { from, to }]]);
        vus.add(JSON.stringify(u));
      }
    } }`;
  const { of } = grade("hanoi", folderWith({ "Sample.ts": code })).pupils.Sample;
  expect(of.gatherDiscs.doubt).toContain("very slow");
});

test("a constant assigned in a condition leads to ===, in French", () => {
  const slots = shippedProject("slots");
  const code =
    "function compte_symboles_identiques(s, t) { let n = 0; for (const c of t) if (c = s) n++; return n; }";
  expect(causeIn(slots, code)!.text.fr).toContain("===");
  const { exercise, verdict } = checkCode(slots, code).countSymbol, miss = verdict!.smallest!;
  const shown = (printed: string): string =>
    explainMiss(slots, exercise, { ...miss, run: { ...miss.run, printed } }, "fr").rows.join();
  expect(shown("")).toContain("Une constante ne peut pas");
  expect(shown(`début\n${"milieu\n".repeat(50)}fin`)).toMatch(/début[^]*…[^]*fin/);
});

test("Python's random leads to Math.random()", () => {
  const code = "function choisir_symbole(s) { return s[random.randint(0, s.length - 1)]; }";
  expect(causeIn(shippedProject("slots"), code)!.text.fr).toContain("Math.random()");
});

test("one slip that two edits make up for is not called two", () => {
  const code =
    `function deplacer_anneau(tours, depart, arrivee) { const c = tours.map((t) => [...t]);
    const a = c[depart].pop();
    c[arrivee] = c[arrivee].push(a);
    return c; }`;
  expect(causeIn(shippedProject("hanoi"), code).text.fr).toMatch(/que la ligne garde\.$/);
});
