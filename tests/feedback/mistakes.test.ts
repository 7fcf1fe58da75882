// Wrong and right solutions written the way pupils write them, apart from the projects' own edits.
import { expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { explainMiss } from "../../classroom/feedback/views/failing_call.ts";
import { failingCallText } from "../../classroom/feedback/views/text.ts";
import { feedbackOf } from "../../classroom/feedback/views/feedback.ts";
import { checkCode, reportsOn } from "../support/checking.ts";

const n = (colour) => `c.filter((x) => x === ${colour}).length`;

// deno-fmt-ignore
const WRONG = [
  ["basics", "prints-instead-of-returning", "function doubler(x) { console.log(x * 2); }"],
  ["basics", "returns-nothing", "function doubler(x) { x * 2; }"],
  ["basics", "text-for-number", "function doubler(x) { return `${x * 2}`; }"],
  ["basics", "throw-left-in", 'function doubler(x) { throw new Error("pas encore écrite"); return 2 * x; }'],
  ["basics", "chained-comparison", "function est_ado(a) { return 13 <= a <= 19; }"],
  ["basics", "bounds-left-out", "const est_ado = (a) => a > 13 && a < 19;"],
  ["basics", "in-for-of", "function somme(t) { let s = 0; for (let x in t) s = s + x; return s; }"],
  ["basics", "python", "function somme(t) { let s = 0; for (let i = 0; i < len(t); i++) s += t[i]; return s; }"],
  ["basics", "reaches-outside", "function doubler(x) { Deno.exit(2 * x); }"],
  ["basics", "stops-short", "function compter_jusqua(n) { let t = []; for (let i = 1; i < n; i++) t.push(i); return t; }"],
  ["basics", "endless-loop", "function compter_jusqua(n) { let t = [], i = 1; while (i <= n) { t[0] = i; } return t; }"],
  ["bomb", "never-drawn", "function creer_combinaison(n) { let t = []; while (t.length < n) t.push(COULEURS[Math.floor(Math.random() * 4)]); return t; }"],
  ["bomb", "drawn-once", "function creer_combinaison(n) { return Array(n).fill(COULEURS[Math.floor(Math.random() * 5)]); }"],
  ["bomb", "always-same", "let s = ''; function creer_numero_serie() { while (s.length < 8) s += Math.floor(Math.random() * 10); return s; }"],
  ["bomb", "not-n-colours", "function creer_combinaison(n) { return Array.from({ length: n }, () => COULEURS[Math.ceil(Math.random() * 5)]); }"],
  ["bomb", "flat-matrix", "function creer_bombe(c) { let b = []; for (const x of c) for (let i = 0; i < 8; i++) b.push(x); return b; }"],
  ["bomb", "not-eight-digits", "function creer_numero_serie() { return String(Math.floor(Math.random() * 100000000)); }"],
  ["bomb", "returns-in-loop", "function compter_couleur(t, c) { let k = 0; for (const x of t) { if (x == c) { k += 1; } return k; } }"],
  ["bomb", "counts-every-wire", "function compter_couleur(t, c) { let k = 0; for (let x of t) { if (x = c) k++; } return k; }"],
  ["bomb", "first-for-last", "const dernier_fil = (t, c) => t.indexOf(c);"],
  ["bomb", "last-character", "function est_numero_impair(s) { return Number(s[7]) % 2 == 1; }"],
  ["bomb", "counts-from-one", `function fil_parmi_trois(c) { if (!c.includes(ROUGE)) return 2; if (${n("BLEU")} > 1) return c.lastIndexOf(BLEU) + 1; return 3; }`],
  ["bomb", "rule-out-of-order", `function fil_parmi_trois(c) { if (c[2] === BLANC) return 2; if (!c.includes(ROUGE)) return 1; if (${n("BLEU")} > 1) return c.lastIndexOf(BLEU); return 2; }`],
  ["bomb", "serial-ignored", `function fil_parmi_cinq(c, s) { if (c[4] === VERT) return 3; if (${n("ROUGE")} === 1 && ${n("JAUNE")} > 1) return 0; return c.includes(VERT) ? 0 : 1; }`],
  ["bomb", "empty-is-zero", "function demander_fil(n) { for (;;) { const i = Number(prompt('?')); if (Number.isInteger(i) && i >= 0 && i < n) return i; } }"],
  ["bomb", "another-bomb", "function jouer_bombe(n) { console.log(creer_numero_serie()); afficher_bombe(creer_bombe(creer_combinaison(n))); const ok = est_bon_fil_a_couper(creer_bombe(creer_combinaison(n)), demander_fil(n), creer_numero_serie()); console.log(ok); return ok; }"],
  ["slots", "never-drawn", "function choisir_symbole(s) { return s[Math.floor(Math.random() * (s.length - 1))]; }"],
  ["slots", "lost-symbols", 'function table_gain(c, m) { return c === "777" ? 100 * m : c === "???" ? 50 * m : 0; }'],
  ...["Ω♠♥♦♣", "♠♥♦♣7", "7Ω♠♥♦", "7Ω♥♦♣"].map((some) => ["slots", "other-machine", `function gain_moyen(n) { let t = 0; for (let i = 0; i < n; i++) t += table_gain(fabriquer_chaine("${some}"), 1); return t / n; }`]),
  ["slots", "other-machine", 'function main_game() { let p = 500; do { const m = saisir_mise(p), c = fabriquer_chaine("♠♥♦♣7"), g = table_gain(c, m); p += g - m; afficher_bandit(c, g); } while (p >= 10 && demander_continuer()); return p - 500; }'],
  ["slots", "uneven", "function choisir_symbole(s) { return s[Math.round(Math.random() * (s.length - 1))]; }"],
  ["slots", "skips-last", "function compte_symboles_identiques(s, c) { let k = 0; for (let i = 0; i < c.length - 1; i++) if (c[i] === s) k++; return k; }"],
  ["slots", "gives-up-early", "function presence_symboles_identiques_multiples(s, c) { for (const x of s) { return compte_symboles_identiques(x, c) >= 2; } return false; }"],
  ["slots", "nan-slips-through", "function saisir_mise(pot) { let m = Number(prompt('?')); while (m < 10 || m > pot) m = Number(prompt('?')); return m; }"],
  ["slots", "always-yes", 'function demander_continuer() { const r = prompt("?"); if (r === "o" || "oui") return true; return false; }'],
  ["slots", "returns-instead-of-printing", "function afficher_bandit(c, g) { return c + g; }"],
  ["slots", "payout-not-shown", 'function afficher_bandit(c, g) { console.log(c, "gain : ${g}"); }'],
  ["slots", "pot-for-score", "function main_game() { let p = 500; do { const m = saisir_mise(p), c = fabriquer_chaine(symboles); p += table_gain(c, m) - m; afficher_bandit(c, 0); } while (p >= 10 && demander_continuer()); return p; }"],
  ["slots", "asks-when-broke", "function main_game() { let p = 500; do { const m = saisir_mise(p), c = fabriquer_chaine(symboles); p += table_gain(c, m) - m; afficher_bandit(c, 0); } while (demander_continuer() && p >= 10); return p - 500; }"],
  ["slots", "no-luck-involved", "function main_game() { let p = 500, c = fabriquer_chaine(symboles); do { const m = saisir_mise(p);  p += table_gain(c, m) - m; afficher_bandit(c, 0); } while (p >= 10 && demander_continuer()); return p - 500; }"],
  ["slots", "pot-not-kept", "function main_game() { let p = 500, c = fabriquer_chaine(symboles); do { const m = saisir_mise(500); c = fabriquer_chaine(symboles); p += table_gain(c, m) - m; afficher_bandit(c, 0); } while (p >= 10 && demander_continuer()); return p - 500; }"],
  ["slots", "asks-when-broke", "function main_game() { let p = 500, c = fabriquer_chaine(symboles); do { const m = saisir_mise(p); c = fabriquer_chaine(symboles); p += table_gain(c, m) - m; afficher_bandit(c, 0); } while (p > 10 && demander_continuer()); return p - 500; }"],
  ["bomb", "bomb-not-shown", "function jouer_bombe(n) { const s = creer_numero_serie(), b = creer_bombe(creer_combinaison(n)); const i = demander_fil(n); console.log(s); afficher_bombe(b); return est_bon_fil_a_couper(b, i, s); }"],
  ["bomb", "outcome-not-shown", "function jouer_bombe(n) { const s = creer_numero_serie(), b = creer_bombe(creer_combinaison(n)); console.log(s); afficher_bombe(b); const i = demander_fil(n); return est_bon_fil_a_couper(b, i, s); }"],
  ["hanoi", "upside-down", "function creer_tours(n) { let t = []; for (let i = 1; i <= n; i++) t.push(i); return [t, [], []]; }"],
  ["hanoi", "changes-argument", "function deplacer_anneau(t, d, a) { const c = [...t]; c[a].push(c[d].pop()); return c; }"],
  ["hanoi", "empty-target-refused", "function peut_deplacer(t, d, a) { return t[d].length > 0 && anneau_du_dessus(t[d]) < anneau_du_dessus(t[a]); }"],
  ["hanoi", "never-won", "function est_gagne(t) { return t[0] === [] && t[1] === []; }"],
  ["hanoi", "result-dropped", "function jouer_coups(t, coups) { for (const c of coups) { try { deplacer_anneau(t, c.from, c.to); } catch {} } return t; }"],
  ["hanoi", "endless-recursion", "function compter_coups(n) { return 2 * compter_coups(n - 1) + 1; }"],
  ["hanoi", "nested-lists", "function deplacer_tour(n, d, a, i) { return n ? [deplacer_tour(n - 1, d, i, a), { from: d, to: a }, deplacer_tour(n - 1, i, a, d)] : []; }"],
  ["triple-town", "shared-rows", 'function creer_plateau(n) { const p = Array(n).fill(Array(n).fill(".")); p[0][0] = "#"; return p; }'],
  ["triple-town", "row-and-column-swapped", "function avec_symbole(p, l, c, s) { const q = structuredClone(p); q[c][l] = s; return q; }"],
  ["triple-town", "diagonal-neighbours", "function voisins(p, l, c) { let v = []; if (l + c) for (let i = l - 1; i <= l + 1; i++) for (let j = c - 1; j <= c + 1; j++) if (p[i]?.[j] === '.' && (i != l || j != c)) v.push([i, j]); return v; }"],
  ["triple-town", "diagonal-neighbours", "function voisins(p, l, c) { let v = []; for (let i = l - 1; i <= l + 1; i++) for (let j = c - 1; j <= c + 1; j++) if (p[i]?.[j] && (i != l || j != c)) v.push([i, j]); return v; }"],
  ["triple-town", "missing-value", "function voisins(p, l, c) { return [[l - 1, c], [l + 1, c], [l, c - 1], [l, c + 1]].filter(([i, j]) => p[i][j] === '.'); }"],
  ["triple-town", "direct-neighbours-only", "function groupe_connexe(p, l, c) { return [[l, c], ...voisins(p, l, c).filter(([i, j]) => p[i][j] === p[l][c])]; }"],
  ["triple-town", "merges-once", "const cascade = (p, l, c) => fusionner(p, l, c);"],
];

test("at least 30 different mistakes are proved here", () => {
  expect(new Set(WRONG.map(([, id]) => id)).size).toBeGreaterThanOrEqual(30);
});

test.each(WRONG)("%s: %s", async (project, id, code) => {
  const [{ verdict }] = Object.values(await checkCode(project, code));
  expect(verdict.mistake?.id).toBe(id);
});

// deno-fmt-ignore
test.each([
  ["bomb", "function creer_numero_serie() { return String(Math.floor(Math.random() * 1e8)).padStart(8, '0'); }"],
  ["bomb", "const createSerialNumber = () => [...crypto.getRandomValues(new Uint32Array(8))].map((x) => x % 10).join('');"],
  ["bomb", `function fil_parmi_trois(c) { return !c.includes(ROUGE) ? 1 : ${n("BLEU")} > 1 ? c.lastIndexOf(BLEU) : 2; }`],
  ["bomb", "function afficher_bombe(b) { console.log('BOMBE'); dessiner(b); console.log('tic tac'); }"],
  ...[
    ["creer_numero_alphanumerique()", "s", ""],
    ["creer_numero_serie()", "s.slice(0, 4), s.slice(4)", ""],
    ["creer_numero_serie()", "s", "if (!ok) afficher_bombe(b);"],
  ].map(([serial, shown, ending]) => ["bomb", `function jouer_bombe(n) { const s = ${serial}, b = creer_bombe(creer_combinaison(n)); console.log("NUMERO", ${shown}); afficher_bombe(b); const ok = est_bon_fil_a_couper(b, demander_fil(n), s); ${ending} console.log(ok); return ok; }`]),
  ["slots", "function choisir_symbole(s) { let i; do i = Math.floor(Math.random() * 16); while (i >= s.length); return s.charAt(i); }"],
  ["slots", "function fabriquer_chaine(s, n = 3) { return n === 0 ? '' : fabriquer_chaine(s, n - 1) + s[Math.random() * s.length | 0]; }"],
  ["slots", "function main_game() { let p = 500; while (true) { const m = saisir_mise(p); p -= m; const c = [0, 0, 0].map(() => choisir_symbole(symboles)).join(''); p += table_gain(c, m); console.log(c); if (p < 10 || !demander_continuer()) return p - 500; } }"],
  ["slots", "function gain_moyen(n) { let t = 0; for (let i = 0; i < n; i++) { const c = fabriquer_chaine(symboles); console.log('tirage', i, c); t += table_gain(c, 1); } return t / n; }"],
  ["slots", "function esperance_gain(s) { let e = 0; for (const a of s) for (const b of s) for (const c of s) e += table_gain(c + b + a, 1) / s.length ** 3; return e; }"],
  ["hanoi", "function deplacer_tour(n, d, a, i, coups = []) { if (n > 0) { deplacer_tour(n - 1, d, i, a, coups); coups.push({ to: a, from: d }); deplacer_tour(n - 1, i, a, d, coups); } return coups; }"],
  ["triple-town", "function groupe_connexe(p, l, c) { const vus = new Map(); (function aller(i, j) { if (vus.has(`${i},${j}`) || p[i][j] !== p[l][c]) return; vus.set(`${i},${j}`, [i, j]); voisins(p, i, j).reverse().forEach((v) => aller(...v)); })(l, c); return [...vus.values()]; }"],
])("a right solution passes however it is written: %s %#", async (project, code) => {
  for (const seed of [1, 2]) expect(Object.values(await checkCode(project, code, seed)).map(({ verdict }) => verdict.passed)).toEqual([true]);
});

test("a mistake is not named on a function that fails far less than it would", async () => {
  const { isSerialOdd } = await checkCode(
    "bomb",
    "function est_numero_impair(n) { return n % 2 == 1; }",
  );
  expect([isSerialOdd.verdict.passed, isSerialOdd.verdict.mistake]).toEqual([false, undefined]);
});

test("the smallest failing call is shown, drawn, and can be pasted into a cell", async () => {
  const { neighbours: { exercise, verdict } } = await checkCode(
    "triple-town",
    WRONG.find(([, id]) => id === "diagonal-neighbours")[2],
  );
  const explanation = explainMiss(shippedProject("triple-town"), exercise, verdict.smallest, "fr");
  expect(explanation.rows[0][1]).toMatch(
    /^voisins\(lire_plateau\("#...\/....\/....\/...."\), \d, \d\)$/,
  );
  expect(explanation.pictures.map(([label, { svg }]) => [label, svg.startsWith("<svg")])).toEqual([
    ["Reçu par la fonction", true],
    ["Attendu", true],
    ["Obtenu", true],
  ]);
  expect(failingCallText(explanation)).toContain("[.]");
});

test("a sheet names the wrong helper that a function was marked with, and no mistake of the two", async () => {
  const project = shippedProject("hanoi");
  const reports = await reportsOn(
    project,
    `function anneau_du_dessus(tour) { return tour[tour.length - 1]; }
    function peut_deplacer(tours, depart, arrivee) {
      const a = anneau_du_dessus(tours[depart]), b = anneau_du_dessus(tours[arrivee]);
      if (b === 0) return true;
      if (a === 0) return false;
      return a < b;
    }`,
  );
  const { cause, notes } = feedbackOf(
    project,
    reports.find((r) => r.exercise.name === "canMove"),
    "fr",
  );
  expect(cause).toBeUndefined();
  expect(notes.join()).toContain("dépend de anneau_du_dessus");
});

test("a win is refused whichever peg still holds a disc", () => {
  const code = "const est_gagne = (t) => !t[0].length && !t[1].length && !t.at(-2).length;";
  expect(checkCode("hanoi", code, 2).isSolved.verdict.passed).toBe(false);
});
