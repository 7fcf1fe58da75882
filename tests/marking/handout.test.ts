import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ourProjects, shippedProject } from "../../classroom/commands/project/shipped.ts";
import { starterModule } from "../../classroom/commands/handout/module.ts";
import { notebookOf } from "../../classroom/project/notebook.ts";
import { folderWith, grade } from "../support/grading.ts";
import { deno, scratchFolder, Terminal } from "../support/processes.ts";
import { oneIn } from "../support/sampling.ts";
import { readmeOf, writeUpIn } from "../../classroom/project/handout/readme.ts";

function handout(game, language, ...flags) {
  const folder = `${scratchFolder()}/Zoé Martin`;
  expect(
    deno(["task", "--quiet", "handout", game, "--lang", language, "--out", folder, ...flags])
      .stderr,
  ).toBe("");
  // An empty cache and a registry that refuses: nothing can come from anywhere but the folder.
  const env = { DENO_DIR: scratchFolder(), NPM_CONFIG_REGISTRY: "file:///nowhere/" };
  return {
    folder,
    env,
    run: (args, input) => deno(args, { cwd: folder, env, input }),
    read: (name) => readFileSync(`${folder}/${name}`, "utf8"),
    write: (name, text) => writeFileSync(`${folder}/${name}`, text),
  };
}

/** Each function's verdict under stock `deno test --doc`, in the order of the module. */
function stockVerdicts(pupil) {
  const { stdout } = pupil.run(["test", "--doc", "--cached-only", "--reporter=tap"]);
  return [...stdout.matchAll(/^(?:not )?ok \d+ - .*/gm)]
    .map(([line]) => line.startsWith("ok") && !line.includes("# SKIP"));
}

describe.each(oneIn(
  5,
  ourProjects()
    .map((project, index) => [project.id, index % 2 ? "fr" : "en", project]),
))(
  "%s in %s",
  (id, language, project) => {
    test("stock `deno test --doc` passes no starter, and passes each solution, and no solution is handed out", () => {
      const pupil = handout(id, language);
      const module = `${project.fileName[language]}.ts`;
      expect(stockVerdicts(pupil)).toEqual(project.exercises.map(() => false));
      expect(pupil.read(module)).not.toMatch(/^ +(?:return|for|const)\b/m);
      expect(grade(id, pupil.folder).pupils["Zoé Martin"]).toMatchObject({
        status: "graded",
        mark: 0,
      });
      pupil.write(module, starterModule(project, language, true));
      expect(stockVerdicts(pupil)).toEqual(project.exercises.map(() => true));
    });
  },
);

test("slow: the grader's verdicts on the examples agree with stock `deno test --doc`", () => {
  const pupil = handout("hanoi", "en", "--solutions");
  const edits = [
    ["disc >= 1", "disc > 1"],
    ["moved < below", "moved > below"],
    ["pegs.length - 1; index++", "1; index++"],
    ["return -1", "return pegs[9][0]"],
    ["2 * countMoves", "discs > 9 ? 0 : 2 * countMoves"],
  ];
  pupil.write(
    "hanoi.ts",
    edits.reduce((code, edit) => code.replace(...edit), pupil.read("hanoi.ts")),
  );
  const ours = grade("hanoi", `${pupil.folder}/hanoi.ts`).pupils["Zoé Martin"].exercises.map((
    { examplesPass },
  ) => examplesPass);
  expect(ours.filter((passes) => !passes)).toHaveLength(4);
  expect(ours).toEqual(stockVerdicts(pupil));
});

test("slow: `deno test --doc` lists what is left to write, and shows an example that fails", () => {
  const pupil = handout("slots", "fr"), file = "bandit_manchot.ts";
  const run = () => pupil.run(["test", "--doc"]);
  const untouched = run();
  expect(untouched.status).toBe(1);
  expect(untouched.stdout).toContain("0 passed | 1 failed | 11 ignored");
  expect(untouched.stdout).toMatch(/Il reste à écrire : choisir_symbole, .* main_game, gain_moyen/);
  expect(untouched.stdout.split("\n").length).toBeLessThan(45);

  const writes = (name, body) =>
    pupil.write(file, pupil.read(file).replace(RegExp(`(function ${name}.*\n).*`), `$1  ${body}`));
  writes("compte_symboles_identiques", "return 5;");
  writes("fabriquer_chaine", "return choisir_symbole(symboles);");
  // As a file begun on an earlier handout has it, and as Windows saves it.
  const earlier = pupil.read(file).replace(" * ```ts\n", '$& * import "./.recre/bonus.ts";\n');
  pupil.write(file, earlier.replaceAll("\n", "\r\n"));
  const { stdout } = run();
  expect(stdout).toContain(`Pour compte_symboles_identiques, cet exemple échoue :
  assertEquals(compte_symboles_identiques("a", "abracadabra"), 5);
→ assertEquals(compte_symboles_identiques("c", "abracadabra"), 1);
  assertEquals(compte_symboles_identiques("o", "abracadabra"), 0);
Attendu : 1. Obtenu : 5.`);
  expect(stdout).toMatch(
    /fabriquer_chaine, cet exemple échoue[^]*écrite \(dans choisir_symbole, ligne 20\)/,
  );
});

test.each([
  "// pas sûre de celle-là",
  "/* un essai */\n// function est_gagne() {\n// }",
  "const VIDE# = 0;",
  "/** Le dernier. */\nfunction dernier#(t: number[]) {\n  return t[0];\n}",
])("slow: under `deno test --doc`, examples keep their function past %j", (between) => {
  const pupil = handout("hanoi", "fr"), file = "tours_de_hanoi.ts";
  const text = pupil.read(file).replace(
    /(export function anneau_du_dessus.*\n).*/,
    "$1  return 77;",
  )
    .replace(
      /export function (?:creer_tours|anneau_du_dessus)/g,
      (head, at) => `${between.replaceAll("#", at)}\n${head}`,
    );
  pupil.write(file, text);
  const { stdout } = pupil.run(["test", "--doc"]);
  expect(stdout).toMatch(/Pour anneau_du_dessus, cet exemple échoue[^]*Obtenu : 77/);
  expect(stdout).toContain("Il reste à écrire : creer_tours, peut_deplacer");
});

test("slow: under `deno test --doc`, a game that the module starts is refused, and not played", () => {
  const pupil = handout("slots", "fr"), file = "bandit_manchot.ts";
  pupil.write(file, `${pupil.read(file)}\nprompt("Mise ?");`);
  const { status, stdout } = pupil.run(["test", "--doc"]);
  expect([status, stdout]).toEqual([1, expect.stringContaining("if (import.meta.main)")]);
});

test.each([
  ["### Mes choix de structures de données", " : une matrice de chaînes"],
  ["## Compte rendu", " : une matrice de chaînes"],
  ["Votre professeur lira cette partie.", " Voici une matrice de chaînes."],
])("a write-up that is typed after %j is kept", (ours, own) => {
  const bomb = shippedProject("bomb"), readme = readmeOf(bomb, [], "fr");
  expect(writeUpIn(bomb, readme)).toBe("");
  expect(writeUpIn(bomb, readme.replace(ours, ours + own))).toContain(own);
});

test("slow: the first part's module does not stop the examples of the second", () => {
  const [first, second] = [handout("bomb", "fr"), handout("bomb-2", "fr")];
  second.write("desamorceur.ts", first.read("desamorceur.ts"));
  expect(second.run(["test", "--doc"]).stdout).toMatch(/Il reste à écrire[^]*0 passed \| 1 failed/);
});

test("slow: under `deno test --doc`, examples read all that the grader reads as printed", () => {
  const pupil = handout("slots", "fr");
  pupil.write(
    "sortie.ts",
    `import { texte_affiche } from "./fourni.js";
console.log(JSON.stringify([
  () => { console.log("%c7 ♥", "color: red", [1]); console.error("b"); },
  () => { alert("a"); Deno.stdout.writeSync(new TextEncoder().encode("♥")); console.info("!"); },
  () => console.table(["♠"]),
].map(texte_affiche)));`,
  );
  expect(JSON.parse(pupil.run(["run", "--cached-only", "sortie.ts"]).stdout))
    .toEqual(["7 ♥ [ 1 ]\nb", "a\n♥!", expect.stringContaining("♠")]);
});

test("slow: a module that was saved as ANSI still lists what is left to write", () => {
  const pupil = handout("hanoi", "fr"), file = `${pupil.folder}/tours_de_hanoi.ts`;
  writeFileSync(file, readFileSync(file, "utf8"), "latin1");
  expect(pupil.run(["test", "--doc"]).stdout).toMatch(/Il reste à écrire[^]* 1 failed/);
});

test("a variable without let is pointed out, since the module would not run", () => {
  const pupil = handout("basics", "fr");
  pupil.write(
    "a.ts",
    "function somme(t) { s = 0; for (const x of t) s += x; let n; n = s; return n; }",
  );
  expect(pupil.run(["task", "-q", "module", "a.ts"]).stdout).toContain("affectation de : s.");
});

test("slow: a pupil's tasks work offline: module, run, inspect, play and watch", async () => {
  const pupil = handout("bomb", "fr");
  expect(pupil.read("README.md")).toMatch(/^# .*\n\n.*`index\.html`[^]*structures de données/);
  expect(pupil.read("index.html").match(/(?<=json" id="web-)(?:bomb|slots|hanoi|triple-town)/g))
    .toEqual(["bomb"]);
  pupil.write(
    "desamorceur.ipynb",
    notebookOf(shippedProject("bomb"), { language: "fr", solved: true }),
  );
  expect(pupil.run(["task", "-q", "module"]).stdout).toContain("15/15 + 1 bonus");
  expect(stockVerdicts(pupil)).toEqual(Array(16).fill(true));
  expect(pupil.run(["run", "desamorceur.ts", "4"], "x\n1\n").stdout).toMatch(
    /^n°\d{8}\n(\d ▄.*\n){4}[^]*(Sauvé|Perdu)/,
  );
  expect(pupil.run(["task", "-q", "inspect"]).stdout).toMatch(
    /● creer_bombe \(desamorceur.ipynb, cellule \d+\)[^]*Aucun compte rendu/,
  );
  expect(
    pupil.run(["task", "-q", "play", "bomb", "3", "--plain", "--with", "desamorceur.ts"], "0\n")
      .stdout,
  ).toContain("Perdu");

  const edited = `${pupil.read("desamorceur.ts")}\n// mine\n`;
  pupil.write("desamorceur.ts", edited);
  expect(pupil.run(["task", "-q", "module"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("contient votre travail"),
  });
  expect(deno(["task", "-q", "handout", "bomb", "--out", pupil.folder]).stdout).toContain(
    "laissés tels quels",
  );
  expect(deno(["task", "-q", "handout", "bomb", "--solutions", "--out", pupil.folder]))
    .toMatchObject({ status: 1, stderr: expect.stringContaining("destiné aux élèves") });
  expect(pupil.read("desamorceur.ts")).toBe(edited);

  const watcher = new Terminal(["task", "-q", "watch"], { cwd: pupil.folder, env: pupil.env });
  await watcher.see("Tous les exercices sont réussis");
  await watcher.see(/à compléter aussi[^]*creer_bombe[^]*jouer_bombe/);
  pupil.write("desamorceur.ts", edited.replace("=== 1;", "=== 0;"));
  await watcher.see(/✗ est_numero_impair[^]*Attendu[^]*% 2 === 0/);
  await watcher.see("Entrée : un coup de pouce");
  for (const next of ["→ 1/3", "→ 2/3", "→ 3/3", "à remettre dans l'ordre", "morceau 1 sur 3"]) {
    watcher.type("enter");
    await watcher.see(next);
  }
  const helpOf = () =>
    grade("bomb", [folderWith({
      "Ada/desamorceur.ts": edited,
      "Ada/recre-help.txt": readFileSync(`${pupil.folder}/recre-help.txt`, "utf8"),
    })]);
  await watcher.until(() => pupil.read("recre-help.txt").includes("pieces=1"));
  expect(readFileSync(`${helpOf().out}/results.json`, "utf8")).toMatch(
    /"hints": 3,\s+"lines": true,\s+"pieces": 1/,
  );
  pupil.write("essai.ts", "function dernier_fil() { return 9; }");
  await watcher.see(/diffèrent entre[^]*celles\s+de\s+essai.ts/);
});
