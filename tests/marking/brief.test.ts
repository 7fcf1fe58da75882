// Modules written from the original briefs, model-written and model-labelled.
import { expect, test } from "vitest";
import { folderWith, grade } from "../support/grading.ts";
import { deno, scratchFolder } from "../support/processes.ts";

interface Style {
  readonly top?: string;
  /** Red, green, yellow, blue and white. */
  readonly colours?: string;
  readonly bomb?: string;
  readonly wires?: string;
  readonly show?: string;
  readonly serial?: string;
  readonly odd?: string;
}

const bombModule = ({
  top = 'import { ROUGE, VERT, JAUNE, BLEU, BLANC, dessiner } from "./paint.ts";',
  colours = "ROUGE, VERT, JAUNE, BLEU, BLANC",
  bomb = "c.map((x) => Array(12).fill(x))",
  wires = "b.map((l) => l[0])",
  show = "dessiner(b)",
  serial = "10000000 + hasard(90000000)",
  odd = "n % 2 == 1",
}: Style): string => {
  const [R, G, Y, B, W] = colours.split(", ");
  return `${top}
const COULEURS = [${[W, R, B, G, Y]}];
const hasard = (n) => Math.floor(Math.random() * n);
/** Tire au sort n couleurs pour les futurs fils. */
function creer_combinaison(n) { return Array.from({ length: n }, () => COULEURS[hasard(5)]); }
/** Range les couleurs dans ma structure de bombe. */
function creer_bombe(c) { return ${bomb}; }
/** Montre chaque fil au joueur dans la console. */
function afficher_bombe(b) { ${show}; }
/** Fabrique le numéro inscrit sur la bombe. */
function creer_numero_serie() { return ${serial}; }
// The lesson has a function of this name, with other parameters.
function fil_a_couper(impair, f) {
  const nb = (c) => f.filter((x) => x === c).length, fin = f.at(-1);
  switch (f.length) {
    case 3: return !nb(${R}) ? 1 : fin === ${W} ? 2 : nb(${B}) > 1 ? f.lastIndexOf(${B}) : 2;
    case 4: return nb(${R}) > 1 && impair ? f.lastIndexOf(${R}) : fin === ${Y} && !nb(${R}) || nb(${B}) == 1 ? 0 : nb(${Y}) > 1 ? 3 : 1;
    case 5: return fin === ${G} && impair ? 3 : nb(${R}) == 1 && nb(${Y}) > 1 || nb(${G}) ? 0 : 1;
    default: return !nb(${Y}) && impair ? 2 : nb(${Y}) == 1 && nb(${W}) > 1 || nb(${R}) ? 3 : 5;
  }
}
/** Suit le manuel, puis compare avec le choix du joueur. */
function est_bon_fil_a_couper(b, i, n) { return i === fil_a_couper(${odd}, ${wires}); }
`;
};

const LIST = { bomb: "[...c]", wires: "b", show: "b.forEach((x, i) => console.log(i, x))" };
const NAMES = { ...LIST, top: "", colours: '"rouge", "vert", "jaune", "bleu", "blanc"' };
const CODES =
  '"\\x1b[41m", VERT = "\\x1b[42m", JAUNE = "\\x1b[43m", BLEU = "\\x1b[44m", BLANC = "\\x1b[47m"';

const RIGHT_BOMBS = {
  "paint.matrix": bombModule({}),
  "gaps.text": bombModule({
    bomb: "c.flatMap((x) => [Array(9).fill(null), [null, ...Array(7).fill(x), null]])",
    wires: "b.filter((_, i) => i % 2).map((l) => l[4])",
    serial: 'String(hasard(1e8)).padStart(8, "0")',
    odd: '"13579".includes(n.at(-1))',
  }),
  "french.names": bombModule(NAMES),
  "own.constants": bombModule({
    ...NAMES,
    top: 'const ROUGE = "rouge";',
    colours: NAMES.colours.replace('"rouge"', "ROUGE"),
  }),
  "terminal.codes": bombModule({ ...LIST, top: `const ROUGE = ${CODES};` }),
  "enum.object": bombModule({
    top: "enum C { Jaune, Blanc, Rouge, Bleu, Vert }",
    colours: "C.Rouge, C.Vert, C.Jaune, C.Bleu, C.Blanc",
    bomb: "{ fils: c.map((couleur) => ({ couleur, coupe: false })) }",
    wires: "b.fils.map((f) => f.couleur)",
    show: "for (const f of b.fils) console.log(C[f.couleur])",
  }),
  "letters.extension": bombModule({
    ...NAMES,
    colours: '"R", "V", "J", "B", "W"',
    serial: '"AB" + (10000 + hasard(90000)) + "Z"',
    odd: "n[6] % 2 == 1",
  }),
};

const WRONG_BOMBS = {
  "one.rule": bombModule({}).replace("nb(JAUNE) > 1 ? 3", "nb(JAUNE) > 2 ? 3"),
  "indexes.a.number": bombModule({ odd: "n[7] % 2 == 1" }),
  "swapped.names": bombModule({ ...NAMES, colours: '"bleu", "vert", "jaune", "rouge", "blanc"' }),
  "short.serial": bombModule({ serial: "hasard(1e8)" }),
  "four.colours": bombModule(NAMES).replace("hasard(5)", "hasard(4)"),
};

const asFiles = (modules: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(modules).map(([name, code]) => [`${name.replaceAll(".", " ")}.ts`, code]),
  );
const lossesOf = ({ exercises }): string[] =>
  exercises.filter(({ points, max }) => points < max).map((each) => each.functionFr);

test(
  "slow: a bomb module is marked in its own terms, and its scheme serves no other marking",
  () => {
    const work = folderWith(asFiles({ ...RIGHT_BOMBS, ...WRONG_BOMBS }));
    const { pupils, out, read } = grade("bomb", work, ["--brief"]);
    const all = Object.values(pupils);
    expect(
      Object.fromEntries(
        all.map((pupil) => [pupil.name, pupil.mark === 20 ? 20 : lossesOf(pupil)]),
      ),
    ).toEqual({
      ...Object.fromEntries(Object.keys(RIGHT_BOMBS).map((name) => [name.replace(".", " "), 20])),
      "one rule": ["est_bon_fil_a_couper"],
      "indexes a number": ["est_bon_fil_a_couper"],
      "swapped names": ["est_bon_fil_a_couper"],
      "short serial": ["creer_numero_serie"],
      "four colours": ["creer_combinaison"],
    });
    expect(pupils["one rule"].of.isRightWire.points).toBe(11.29);
    expect(all[0].exercises).toHaveLength(5);

    const before = read("results.json");
    expect([grade("bomb", work, ["--lang", "en"], out).status, read("results.json")]).toEqual([
      0,
      before,
    ]);
    const other = grade("bomb", work, ["--lang", "en", "--scheme", `${out}/scheme.csv`]);
    expect(other.stderr).toContain("this scheme is for the original brief");
  },
  60_000,
);

test("slow: a teacher's French copy marks by the brief too", () => {
  const copy = `${scratchFolder()}/mine`;
  deno(["task", "--quiet", "grade", "new", copy, "--from", "bomb", "--lang", "fr"]);
  const { pupils } = grade(copy, folderWith({ "a.ts": bombModule(NAMES) }), ["--brief"]);
  expect(Object.values(pupils)).toMatchObject([{ mark: 20 }]);
}, 60_000);

test("a lesson's scheme is refused for the brief", () => {
  const out = folderWith({ "scheme.csv": "Item,Points\nisRightWire,1\n" });
  const { status, stderr } = grade("bomb", folderWith({ "a.ts": bombModule({}) }), [
    "--brief",
    "--lang",
    "en",
  ], out);
  expect([status, stderr]).toEqual([1, expect.stringContaining("this scheme is for the lesson")]);
});

const SLOTS = `const symboles = "♠♥♦♣7Ω";
const choisir_symbole = (s) => s[Math.floor(Math.random() * s.length)];
const fabriquer_chaine = (liste, taille = 3) => Array.from({ length: taille }, () => choisir_symbole(liste.join(""))).join("");
const compte_symboles_identiques = (s, chaine) => chaine.split(s).length - 1;
const presence_symboles_identiques_multiples = (liste, chaine) => liste.some((s) => compte_symboles_identiques(s, chaine) > 1);
function table_gain(chaine, mise) {
  const k = [...chaine].sort().join(""), n = new Set(chaine).size;
  return mise * ({ "777": 100, "ΩΩΩ": 50, "7ΩΩ": 10 }[k] ?? (n == 1 ? 20 : n == 3 ? 2 : k[0] == "7" && k[1] == k[2] ? 5 : 0));
}
function saisir_mise(pot) { for (;;) { const m = parseInt(prompt("Mise ?")); if (m >= 10 && m <= pot) return m; } }
const demander_continuer = () => prompt("Rejouer ? (o/n)") === "o";
function afficher_bandit(chaine, gain) { console.log([...chaine].join(" | "), "Gain :", gain); }
function main_game() {
  let pot = 500;
  do {
    const mise = saisir_mise(pot), chaine = fabriquer_chaine([...symboles]), gain = table_gain(chaine, mise);
    pot += gain - mise;
    afficher_bandit(chaine, gain);
  } while (pot >= 10 && demander_continuer());
  return pot - 500;
}`;

test("a slot machine owes only what its brief says", () => {
  const work = folderWith({
    "right.ts": SLOTS,
    "inverted.ts": SLOTS.replace('=== "o"', '!== "o"'),
  });
  const { pupils } = grade("slots", work, ["--brief"]);
  expect([lossesOf(pupils.right), pupils.right.mark]).toEqual([[], 20]);
  expect(lossesOf(pupils.inverted)).toEqual(["demander_continuer"]);
});

test("a project whose brief names no function refuses the flag", () => {
  const { status, stderr } = grade("hanoi", folderWith({ "a.ts": "" }), [
    "--brief",
    "--lang",
    "en",
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("has no original brief")]);
});
