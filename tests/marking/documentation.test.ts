import { expect, test } from "vitest";
import { readmeOf } from "../../classroom/project/handout/readme.ts";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { checkWorkSync } from "../../classroom/feedback/checking/check_work.ts";
import { docsCard } from "../../classroom/feedback/tools/docs_card.ts";
import { inThisProcess } from "../../classroom/realm/deno/realm.ts";
import { readCode } from "../../classroom/work/work.ts";
import { type DocVerdict, wrongEditsOf } from "../../classroom/feedback/checking/documentation.ts";
import { leadTo } from "../../classroom/feedback/checking/lead.ts";
import { benchFor } from "../../classroom/feedback/checking/trials.ts";
import { exerciseNamed } from "../../classroom/project/names.ts";
import { writeDocComment } from "../../classroom/project/source/doc_comment.ts";
import { docCommentFor } from "../../classroom/project/source/model.ts";
import { isGivenLine } from "../../classroom/work/given_lines.ts";
import { checkCode } from "../support/checking.ts";
import { folderWith, grade } from "../support/grading.ts";

const bomb = shippedProject("bomb");
const COUNT = "const compter_couleur = (t, c) => t.filter((x) => x === c).length;";
const withDoc = (text: string, code = COUNT): string => `/**\n * ${text}\n */\n${code}\n`;
const docsOf = (text: string) => checkCode(bomb, withDoc(text)).countColour.docs!;

test("no sentence of the lesson or of a hint is a description", () => {
  const sentences = (["fr", "en"] as const).flatMap((language) => [
    ...bomb.lesson[language].flatMap((block) => block.kind === "text" ? block.text : []),
    ...bomb.exercises.flatMap(({ hints }) => hints.map((hint) => hint[language])),
  ]);
  // Seven at a time, as any one of them would earn the points.
  const groups = Map.groupBy(sentences, (_, index) => Math.floor(index / 7)).values();
  const earning = [...groups].map((group) => group.join("\n * "))
    .filter((text) => docsOf(text).hasDescription);
  expect(earning).toEqual([]);
  expect(docsOf("Avec vos mots : expliquez en une phrase comment elle s'y prend").hasDescription)
    .toBe(false);
  expect(docsOf("Compte tous les fils d'une couleur.").hasDescription).toBe(false);
});

test("a description of two words is called too short, and a copied one is not", () => {
  expect(docsOf("Tire n couleurs.")).toMatchObject({ hasDescription: false, isTooShort: true });
  expect(docsOf("Compte les fils d'une couleur.").isTooShort).toBe(false);
});

test.each([
  "je parcours le tableau et j'ajoute 1 quand la couleur est la bonne",
  "Compte les fils d'une couleur. Avec vos mots : renvoie le nombre de fils de la couleur demandée",
  "On garde les fils identiques, puis on prend la taille.",
  "Goes over every wire and keeps a tally of matches.",
])("a pupil's own words earn, with no doubt: %s", (text) => {
  expect(docsOf(text)).toMatchObject({ hasDescription: true, doubtful: undefined });
});

test.each([
  "bla bli blo",
  "qsdf jklm azer uiop",
  "lorem ipsum dolor sit amet",
  "je ne sais pas quoi mettre",
  "fils sdfg hjkl wxcv",
  "Ça dépend, à 100 % sûr.",
])(
  "a doubtful description: %s",
  (text) => expect(docsOf(text).doubtful).toBe(text),
);

test("the lesson's example is not the pupil's", () => {
  expect(docsOf("assertEquals(countColour([BLUE, BLUE, RED], RED), 1);").examples).toEqual([]);
});

test.each([
  "assertFalse(compter_couleur([BLEU, BLEU, BLEU], ROUGE) > 0);",
  "assertNotEquals(compter_couleur([BLEU, BLEU, BLEU], ROUGE), 3);",
  "assertStrictEquals(compter_couleur([BLEU, BLEU, BLEU], ROUGE), 0);",
  "assertGreater(compter_couleur([BLEU, ROUGE, ROUGE, ROUGE], ROUGE), 2);",
])("every assertion counts: %s", (example) => {
  const { examples, caught } = docsOf(example);
  expect([examples.map(({ isRight }) => isRight), caught > 0]).toEqual([[true], true]);
});

const LAST = "const dernier_fil = (t, c) => t.lastIndexOf(c);";
const GOOD = [
  "assertEquals(dernier_fil([VERT, BLEU, BLEU], JAUNE), -1);",
  "assertEquals(dernier_fil([BLEU, VERT, VERT], BLEU), 0);",
  "assertEquals(\n  dernier_fil([BLEU, VERT, BLEU, BLEU], BLEU),\n  3,\n);",
];
const comment = (...lines: string[]): string => writeDocComment(lines.join("\n").split("\n"));
const fenced = (...lines: string[]): string => comment("```ts", ...lines, "```");
const lastDocs = (...comments: string[]) =>
  checkCode(bomb, [...comments, LAST].join("\n")).lastWireOf.docs!;
const textsOf = ({ examples }: DocVerdict, wanted: boolean): string[] =>
  examples.filter(({ isRight }) => isRight === wanted).map(({ text }) => text);

test.each([
  "assertEquals(dernier_fil([VERT,BLEU,BLEU],JAUNE),-1;",
  'est_numero_impair("1234567A") → true',
  "dernier_fil([VERT], VERT) donne 0",
  "console.assert(dernier_fil([VERT], VERT) === 0);",
  "dernier_fil([VERT], VERT) = 0",
  "dernier_fil([VERT], VERT) ===",
  "dernier_fil([VERT], VERT) === zero",
  "asertEquals(dernier_fil([VERT], VERT), 0);",
  "assertEquals(dernier_fil([`VERT], VERT), 0);",
  "assertEquals(dernier_fil([VERT], VERT), 0));",
  "assertEquals(\n  dernier_fil([VERT, VERT),\n  0,\n);",
  "const numero = 01234567;",
])("a malformed example costs only itself, and is quoted alone: %s", (bad) => {
  const docs = lastDocs(fenced(GOOD[0], bad, ...GOOD.slice(1)));
  expect([textsOf(docs, true), textsOf(docs, false), docs.caught]).toEqual([GOOD, [bad], 4]);
});

test("examples may take several lines, and a declaration that fails costs only its own", () => {
  const loop = "for (const c of fils) {\nassert(dernier_fil(fils, c) >= 0);\n}";
  const needy = "assertEquals(dernier_fil(autres, VERT), 0);";
  const scene = ["const autres = [VIOLET];", "const fils = [VERT]", "  .concat([BLEU]);"];
  const own = "assertEquals(dernier_fil(fils, ROUGE), 2);";
  const docs = lastDocs(fenced(...scene, "fils.push(ROUGE);", needy, loop, own));
  expect([textsOf(docs, true), textsOf(docs, false)]).toEqual([[loop, own], [needy]]);
  expect(lastDocs(comment(...GOOD))).toMatchObject({ caught: 4, hasDescription: false });
});

test("all the doc comments above a function count together, and ours earns nothing", () => {
  const ours = docCommentFor(bomb, exerciseNamed(bomb, "dernier_fil")!, "fr");
  const filled = ours.replace(/(?<=Vos exemples :)/, `\n${GOOD.join("\n")}`);
  const own = "/** Je pars de la fin du tableau et je renvoie le premier trouvé */";
  for (const comments of [[filled, own], [own, filled], [filled, "const UN = 1;", own]]) {
    expect(lastDocs(...comments)).toMatchObject({ hasDescription: true, caught: 4 });
  }
  expect(lastDocs(ours, ours)).toMatchObject({ hasDescription: false, examples: [] });
});

function cardOn(code: string, name: string): string[] {
  const checked = checkWorkSync(
    readCode(bomb, code),
    [exerciseNamed(bomb, name)!],
    1,
    inThisProcess(bomb),
  );
  return docsCard(bomb, checked, "fr").parts.map(({ text }) => text);
}

test("a short description and an example of the statement are each told why they earn nothing", () => {
  const given =
    docCommentFor(bomb, exerciseNamed(bomb, "dernier_fil")!, "fr").match(/assert.*/)![0];
  expect(cardOn(`${comment("Je recule.", given)}\n${LAST}`, "dernier_fil").slice(1, 3)).toEqual([
    "✗ Votre description est trop courte : il faut au moins trois mots à vous.",
    "✗ Il manque des exemples à vous : ceux de l'énoncé et de la leçon ne comptent pas.",
  ]);
});

test("the description and the examples each get their own mark", () => {
  const said = (...examples: string[]) =>
    cardOn(`${comment("Je pars de la fin du tableau.", ...examples)}\n${LAST}`, "dernier_fil");
  expect(said(...GOOD)).toEqual([
    "dernier_fil : documentation complète",
    "✓ Vous avez écrit une description personnelle.",
    "✓ Vos exemples détectent les 4 versions fausses.",
  ]);
  expect(said("assert(true);").slice(0, 3)).toEqual([
    "dernier_fil : documentation à compléter",
    "✓ Vous avez écrit une description personnelle.",
    "✗ Vos exemples ne détectent aucune des 4 versions fausses.",
  ]);
});

test("the lead is a call that catches the version which is left", () => {
  const examples = [
    ["ROUGE, ROUGE, ROUGE", 3],
    ["BLEU, BLEU, BLEU", 0],
    ["ROUGE, VERT, VERT", 1],
    ["VERT, VERT, ROUGE", 1],
  ].map(([wires, count]) => `assertEquals(compter_couleur([${wires}], ROUGE), ${count});`);
  const said = (...more: string[]) =>
    cardOn(`${comment(...examples, ...more)}\n${COUNT}`, "compter_couleur").at(-1)!;
  const [, wrong, call] = said().match(/renvoie (\d) pour (.*)\. Ajoutez/)!;
  expect(said(`assertEquals(${call}, ${Number(wrong) + 1});`)).toContain("les 5 versions");
});

test("every wrong version has a lead that names a call", () => {
  for (const exercise of bomb.exercises) {
    for (const edit of wrongEditsOf(bomb, exercise)) {
      expect(leadTo(benchFor(bomb, exercise, 1), edit, "fr")).toContain(`${exercise.fr.name}(`);
    }
  }
  const code = withDoc("Je tire des chiffres.", 'const creer_numero_serie = () => "1";');
  expect(cardOn(code, "creer_numero_serie").at(-1)).toMatch(/peut renvoyer "\d{7}" pour/);
});

test.each([
  ["compter_couleur([VERT], VERT) → 1", "est mal écrit"],
  ["compter_couleur([VERT], VERT) === 1;", "ne vérifie rien"],
  ["assertEquals(compter_couleur([VIOLET], VERT), 0);", "s'arrête sur une erreur"],
  ["assertEquals(compter_couleur([VERT], VERT), 2);", "échoue sur une fonction juste"],
])("an example that does not count is told why: %s", (example, why) => {
  expect(cardOn(`${fenced(example)}\n${COUNT}`, "compter_couleur").at(-1))
    .toContain(`Cet exemple ${why}`);
});

test("the documentation of an unwritten function waits for that function alone", () => {
  expect(cardOn(LAST, "fil_parmi_six")).toEqual([
    expect.stringContaining("quand fil_parmi_six sera écrite"),
  ]);
});

test("the teacher sees doubtful descriptions, and a function left out takes its documentation", () => {
  const same = "Cette fonction renvoie le résultat attendu pour la bombe.";
  const work = folderWith({
    "bla.ts": withDoc("bla bli blo"),
    "readme.ts": withDoc(readmeOf(bomb, [], "fr").split("## À rendre")[1].replaceAll("\n", " ")),
    "same.ts": [COUNT, LAST, "const est_numero_impair = (s) => /[13579]\\D*$/.test(s);"]
      .map((code) => withDoc(same, code)).join(""),
  });
  const out = folderWith({
    "scheme.csv": "Item,Points,Documentation\ncountColour,1,0.5\nlastWireOf,0,0.5\n",
  });
  const { pupils, stdout, read } = grade("bomb", work, ["--lang", "en"], out);
  expect(pupils.readme.of.countColour.docsPoints).toBe(0);
  expect(pupils.same.of.lastWireOf).toMatchObject({ docsPoints: 0, docsMax: 0 });
  for (const text of [stdout, read("index.html")]) {
    expect(text).toMatch(/bla: please look: doubtful description for countColour.*bla bli blo/);
    expect(text).toMatch(/same: please look: doubtful description for countColour /);
  }
  expect(read("pupils/bla.html")).toContain("description personnelle");
  expect(read("pupils/bla.html")).not.toMatch(/douteuse|signalée/);
});

test("a line of a statement is given, and a pupil's line is not", () => {
  const given = [
    "Compte les fils d'une couleur.",
    "Avec vos mots :",
    "// Your examples:",
    "```",
    "",
  ];
  const own = ["Avec vos mots : une boucle", "assertEquals(compter_couleur([VERT], VERT), 1);"];
  expect([...given, ...own].filter((line) => isGivenLine(bomb, line))).toEqual(given);
});

test.each([
  "Tout tableau reçu reste intact.",
  "Joue une bombe : affiche son numéro de série et ses fils, demande un fil, affiche l'issue, et dit si la bombe est désamorcée.",
  "Tirer une couleur, c'est tirer un indice dans le tableau COULEURS.",
])("what an earlier release said is not a description: %s", (text) => {
  expect(docsOf(text).hasDescription).toBe(false);
});

test.each([
  [
    "a helper",
    "function trois(c) { return [c, c, c]; }",
    "assertEquals(dernier_fil(trois(VERT), VERT), 2);",
  ],
  ["a constant", "const T = [VERT];\nT.push(VERT);", "assertEquals(dernier_fil(T, VERT), 1);"],
  [
    "another name",
    "",
    'import { assertEquals as eq } from "@std/assert";\neq(dernier_fil([VERT, VERT], VERT), 1);',
  ],
])("an example may use %s of the pupil's", (_, above, example) => {
  const { docs } = checkCode(bomb, `${above}\n${fenced(example)}\n${LAST}`).lastWireOf;
  expect([docs!.examples.map(({ isRight }) => isRight), docs!.caught > 0]).toEqual([[true], true]);
});

test("a helper between a comment and its function takes nothing away", () => {
  const { docs } = checkCode(bomb, `${fenced(...GOOD)}\nfunction rien() {}\n${LAST}`).lastWireOf;
  expect(docs!.examples).toHaveLength(GOOD.length);
});

test("examples below the fence keep what prepares them", () => {
  const lines = ["const c = [ROUGE, VERT, VERT]", "assertEquals(dernier_fil(c, VERT), 2)"];
  const { examples, caught } = lastDocs(comment("```ts", "```", ...lines));
  expect([examples, caught]).toEqual([
    [{ text: lines[1], isRight: true }],
    lastDocs(fenced(...lines)).caught,
  ]);
});
