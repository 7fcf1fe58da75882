// The one screen of painted games, on a clock that the test turns.
import fc from "fast-check";
import { expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { gameModuleOf } from "../../classroom/feedback/game/module.ts";
import { readCode } from "../../classroom/work/work.ts";
import { paintedScreen } from "../../tui/screens/painted/mod.ts";
import { allSolutions } from "../support/checking.ts";
import { headless, memoryStore } from "../support/headless.ts";
import { COUNTER, gameFrom } from "../support/painted.ts";

const opened = (code, options = {}) => headless(paintedScreen(gameFrom(code)), undefined, options);
const begun = (code, options = {}) => opened(code, options).click("Nouvelle partie").wait(600);
const stateOn = ({ text }) => text.match(/P\d+ T\d+ \[.*\] H\d+/)[0];
const savesIn = ({ records }) => [...records].filter(([key]) => key.startsWith("saves/"));

test("clicks, keys and time reach the game, and time waits for the player and for the menu", () => {
  const session = begun(COUNTER).wait(5000);
  expect(stateOn(session)).toContain("P0 T0");
  expect(stateOn(session.click([10, 6]).click([10, 6]))).toContain("P2 T0 [10,10]");
  expect(stateOn(session.keys("left").wait(350))).toContain("T3 [gauche]");
  expect(session.delay).toBe(50);
  expect(stateOn(session.keys("Q", "escape").wait(9000).keys("escape"))).toContain("T3 [q]");
  expect(stateOn(session.click("Espace"))).toContain("[espace]");
});

test("a larger terminal gets a larger picture, whose pixels are still the game's", () => {
  const session = begun(COUNTER, { columns: 170, rows: 48 }).click([5 + 21, 2 + 7]);
  expect(session.text.replaceAll(" ", "")).toContain("[10,6]");
});

test("any game comes back from its save as it was, luck included", () => {
  const act = fc.oneof(
    fc.tuple(fc.nat(79), fc.integer({ min: 1, max: 22 })).map((cell) => (session) =>
      session.click(cell)
    ),
    fc.constantFrom("up", "a", " ").map((key) => (session) => session.keys(key)),
    fc.nat(500).map((time) => (session) => session.wait(time)),
  );
  fc.assert(
    fc.property(fc.array(act, { maxLength: 25 }), (acts) => {
      const store = memoryStore(), session = begun(COUNTER, { store }).keys("a");
      acts.forEach((each) => each(session));
      const before = stateOn(session);
      session.keys("ctrl+c");
      expect(stateOn(opened(COUNTER, { store, seed: 9 }).click("Reprendre la partie"))).toBe(
        before,
      );
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("a long run of ticks is one move, and is seldom written", () => {
  const store = memoryStore(), { write } = store;
  let writes = 0;
  store.write = (key, text) => (writes++, write(key, text));
  const session = begun(COUNTER, { store }).keys("a");
  for (let tick = 0; tick < 600; tick++) session.wait(100);
  session.keys("escape");
  expect(JSON.parse(savesIn(store)[0][1]).moves).toEqual(["a", 600]);
  expect(writes).toBeLessThan(70);
});

test("a save from other code is kept, and said to be so", () => {
  const store = memoryStore(), other = COUNTER.replace("e.points + 1", "e.points + 10");
  begun(COUNTER, { store }).click([3, 3]).keys("ctrl+c");
  const [kept] = savesIn(store), session = opened(other, { store }).click("Charger une partie");
  expect(session.text).toContain("autre version du code");
  expect(session.keys("enter").text).toContain("rejoués");
  expect(stateOn(session.keys("a"))).toContain("P10 ");
  expect(savesIn(store)).toContainEqual(kept);
});

test("a game that keeps its state in variables starts afresh each time", () => {
  const code =
    `let n = 0; export const jeu = { debut() {}, dessiner: () => texte(0, 0, "N" + n), clic() { n++; }, fin: () => n > 1 };`;
  const session = begun(code).click([3, 3]).click([9, 9]);
  expect(session.text).toContain("Partie terminée");
  expect(session.keys("enter").text).toContain("N0");
});

test("a game's file runs whole, but for its tests", () => {
  const code = `console.log("bonjour");\nDeno.test("essai", () => {});\n${COUNTER}`;
  expect(begun(code).text).toContain("bonjour");
});

test("a game reads the true date", () => {
  const code = COUNTER.replace('"rien"', "new Date().getFullYear()");
  expect(begun(code).text).toContain(`[${new Date().getFullYear()}]`);
});

test("the end gives its words and a score, and leaves no save", () => {
  const store = memoryStore(), session = begun(COUNTER, { store }).click([3, 3]).keys("f", "m");
  expect(session.text).toContain("Fini · 1 point ");
  expect(savesIn(store)).toEqual([]);
  expect(session.keys("t").text).toMatch(/Meilleurs scores[^]* 1 \d\d\/.* 1 /);
});

const faultOf = (action) => {
  try {
    action();
  } catch (error) {
    return error.text.fr;
  }
};

test.each([
  ["x", /^Ligne 8, dans touche : `if \(nom === "x"\).*n'existe pas/],
  ["b", /^Ligne 9, dans touche : .*Une boucle ne s'arrête pas/],
])("a fault at the key %s is shown at its line", (key, fault) => {
  expect(faultOf(() => begun(COUNTER).keys(key))).toMatch(fault);
});

test.each([
  ["BLEU), texte", "5), texte", /^Ligne 4, dans dessiner .*pour `couleur`, il faut une couleur/],
  ["BLEU), texte", "BLEU),\n  texet", /^Ligne 5, dans dessiner .*`texet` est inconnu/],
  ["BLEU), texte", "BLEU), cercle", /Vouliez-vous écrire `disque` \?$/],
  ["BLEU), texte", "BLEU), [1].map(() => {}), texte", /`undefined`\. Manque-t-il un `return`/],
  ["return superposer", "superposer", /^Ligne 3, dans dessiner .*Manque-t-il un `return`/],
  [
    "{ return { ...e, tics: e.tics + 1 }; }",
    "{ e.tics++; }",
    /^Ligne 12, dans tic .*doit renvoyer l'état/,
  ],
  ["debut, dessiner", "debut, dessine: dessiner", /^Ligne 13.*pas de champ `dessine`/],
  ["debut, dessiner", "debut", /^Ligne 13.*sa fonction `dessiner`/],
  ["function debut() {", "const z = nulle_part;\nfunction debut() { z;", /^Ligne 2.*nulle_part/],
  ["function debut() {", 'throw new Error("non");\nfunction debut() {', /^Ligne 2.*non$/],
  ["function debut() {", "while (true) {}\nfunction debut() {", /^Ligne 2.*Une boucle/],
  ["function tic(e) {", "function tic(e) { setTimeout(debut);", /^Ligne 12.*pas de minuterie/],
  ["function tic(e) {", "function tic(e {", /^Ligne 12/],
  ["export const jeu", "export const autre", /^Ce code ne contient pas de jeu/],
])("%s written as %s is explained", (right, wrong, fault) => {
  expect(faultOf(() => begun(COUNTER.replace(right, wrong)).keys("a").wait(200))).toMatch(fault);
});

const [first, second] = ["hanoi", "hanoi-2"].map(shippedProject);
const SOLVED = allSolutions("hanoi-2");
/** In our drawing: Easy, then a disc from the first peg to the second. */
const afterAMove = (session) => session.click([40, 5]).click([13, 18]).click([40, 18]).text;

test("a second part runs on what is written of it, and says what it lacks", () => {
  const work = readCode(second, 'function dessiner_decor() { return texte(0, 10, "Mon décor"); }');
  const { text } = begun({ work }).click([13, 18]);
  expect(text).toContain("Mon décor");
  expect(text).toContain("À écrire : dessiner_tour, dessiner_anneau");
});

test("the first part's functions are the pupil's where they have them, and ours otherwise", () => {
  const work = readCode(second, SOLVED);
  expect(afterAMove(begun({ work }))).toContain("Coups : 1");
  const earlier = [readCode(first, "function peut_deplacer(t, a, b) { return false; }")];
  expect(afterAMove(begun({ work, earlier }))).toContain("Vous ne pouvez pas faire ça");
});

test("a lesson's game becomes one module, which plays alone and gives away no exercise", () => {
  const earlier = [readCode(first, "function est_gagne(t) { return t[1].length === 1; }")];
  const whole = gameModuleOf({ work: readCode(second, SOLVED), earlier });
  expect(whole).toContain("export const jeu = { debut, dessiner, clic, tic, fin, vitesse: 1 }");
  expect(afterAMove(begun(whole))).toContain("Partie terminée");
  const bare = gameModuleOf({ work: { ...readCode(second, ""), language: "fr" } });
  expect(bare).not.toMatch(/Difficile|padStart|x \/ 27/);
});

test("in a lesson's module, each part keeps its own helper of a name", () => {
  const earlier = [readCode(
    first,
    `const N = 1, aide = (t) => t[N];
function est_gagne(t) { return aide(t).length === N; }
function peut_deplacer(t, a, b) { return t[a].length >= N && a !== b; }`,
  )];
  const own =
    "const N = 0;\nfunction aide() { return texte(0, N, 'a'); }\nfunction dessiner_decor() { return aide(); }";
  const whole = gameModuleOf({ work: readCode(second, `${SOLVED}\n${own}`), earlier });
  expect(whole.match(/const N\w* = \d/g)).toEqual(["const N = 0", "const N_2 = 1"]);
  expect(afterAMove(begun(whole))).toContain("Partie terminée");
});

test("a lesson's module keeps the pupil's comments, and lacks what the lesson lacks", () => {
  const work = readCode(
    second,
    "// Ma nuit\nfunction dessiner_decor() { return texte(0, 10, 1); }",
  );
  const whole = gameModuleOf({ work });
  expect(whole).toContain("// Ma nuit\nfunction dessiner_decor");
  expect(gameFrom({ work: readCode(second, whole) }).missing).toEqual(gameFrom({ work }).missing);
});
