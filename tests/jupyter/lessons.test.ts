import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { ourProjects, shippedProject } from "../../classroom/commands/project/shipped.ts";
import { notebookOf } from "../../classroom/project/notebook.ts";
import { codeCells, preparedFolder, runCells } from "../support/kernels.ts";
import { deno, ROOT } from "../support/processes.ts";
import { oneIn } from "../support/sampling.ts";
import { LANGUAGES } from "../../common/language.ts";
import { notebookName } from "../../classroom/project/handout/files.ts";

const folders: Record<string, string> = {};
beforeAll(() => LANGUAGES.forEach((language) => folders[language] = preparedFolder(language)));

test.each(LANGUAGES)("notebooks/%s is what `deno task lessons` writes", (language) => {
  const written = readdirSync(`${ROOT}notebooks/${language}`).map((
    name,
  ) => [name, readFileSync(`${ROOT}notebooks/${language}/${name}`, "utf8")]);
  const fresh = ourProjects().map((
    lesson,
  ) => [notebookName(lesson, language), notebookOf(lesson, { language })]);
  expect(Object.fromEntries(written)).toEqual(Object.fromEntries(fresh));
});

test.each(ourProjects().map((lesson) => [lesson.id, lesson] as const))(
  "%s teaches its exercises in order",
  (id, { lesson, exercises, game }) => {
    for (const blocks of Object.values(lesson)) {
      const steps = blocks.filter((block) => block.kind === "exercise");
      expect(steps.map(({ name }) => name)).toEqual(exercises.map(({ name }) => name));
      const illustrated = blocks.filter((block) =>
        block.kind === "text" && /^## [^]*\(picture:/.test(block.text)
      );
      // Where pupils draw the game, the look is theirs to find.
      expect(illustrated.length >= steps.length).toBe(id !== "basics" && !game);
    }
  },
);

const EDITIONS = ourProjects().flatMap((lesson) =>
  ["tslab", "deno"].flatMap((kernel) =>
    LANGUAGES.map((language) => [lesson.id, language, kernel, lesson] as const)
  )
);

describe.each(oneIn(9, EDITIONS))("%s in %s on %s", (id, language, kernel, lesson) => {
  test("blank, it runs to the end and says so at each step; solved, every check passes", () => {
    const [blank, solved] = [false, true].map((solved) =>
      codeCells(notebookOf(lesson, { language, solved }))
    );
    const outputs = runCells(kernel, folders[language], [...blank, ...solved]);
    expect(outputs.filter(({ status }) => status !== "ok")).toEqual([]);
    const isCheck = (index: number) => /^(verifier|check)\(/.test(blank[index % blank.length]);
    const [before, after] = [outputs.slice(0, blank.length), outputs.slice(blank.length)];
    const checks = (cells: typeof outputs) =>
      cells.filter((_, index) => isCheck(index)).map(({ text }) =>
        text.replace(/ \w+ ?:/, "").split("\n")[0]
      );
    const count = shippedProject(id).exercises.length;
    expect(checks(before)).toEqual(
      Array(count).fill(language === "fr" ? "○ pas encore écrite" : "○ not written yet"),
    );
    expect(checks(after)).toEqual(Array(count).fill(expect.stringMatching(/^✓ (Bravo|Well done)/)));
    const practice = (cells: typeof outputs) =>
      cells.filter((_, index) => /^(entrainement|practise)\(/.test(blank[index]))
        .map(({ text }) => text);
    expect(practice(before).filter((text) => !/^[→○]/.test(text))).toEqual([]);
    expect(practice(after).filter((text) => !text.startsWith("✓"))).toEqual([]);
    expect([...before, ...after].filter(({ text }) => text.includes("✗"))).toEqual([]);
    expect(
      after.filter(({ text }) => /^○|notre version|our version/.test(text)),
    ).toEqual([]);
  });
});

test.each(["tslab", "deno"])(
  "slow: on %s, a pupil is helped through mistakes, loops and being stuck",
  (kernel) => {
    const lesson = shippedProject("hanoi");
    const cells = {
      top: "function anneau_du_dessus(tour: number[]): number { return tour[0] ?? 0; }",
      wrong: 'verifier("anneau_du_dessus")',
      canMove: `function peut_deplacer(t: number[][], d: number, a: number): boolean {
      const [x, y] = [anneau_du_dessus(t[d]), anneau_du_dessus(t[a])]; return x > 0 && (y === 0 || x < y); }`,
      stuck: 'verifier("peut_deplacer")',
      restored: "essayer(() => anneau_du_dessus([3, 1]))",
      endless:
        "function creer_tours(n: number): number[][] { const t = []; while (n > 0) t.push(n); return [t, [], []]; }",
      loop: 'verifier("creer_tours")',
      hint1: 'coup_de_pouce("creer_tours")',
      hint2: 'coup_de_pouce("creer_tours")',
      lines: 'coup_de_pouce("creer_tours", 4)',
      again: 'coup_de_pouce("creer_tours", 4)',
      tooFar: 'coup_de_pouce("creer_tours", 40)',
      solver:
        "function deplacer_tour(n: number, d: number, a: number, i: number) { return [{ from: d, to: a }, { from: d, to: a }]; }",
      animation: "animer(3)",
      typo: 'verifier("hanoi")',
      ...(kernel === "tslab"
        ? {
          broken: "function est_gagne(t: number[][]) { t.append([]); }",
          stale: 'verifier("est_gagne")',
        }
        : {}),
      progress: "progression()",
    };
    const blank = codeCells(notebookOf(lesson, { language: "fr" }));
    const results = runCells(kernel, folders.fr, [...blank, ...Object.values(cells)]).slice(
      blank.length,
    );
    const out = Object.fromEntries(Object.keys(cells).map((name, index) => [name, results[index]]));
    expect(out.wrong.text).toMatch(
      /Appel +anneau_du_dessus\(\[3, 1\]\)\n +Attendu +1\n +Obtenu +3\n\nLigne 1 : .*tour\[0\]/,
    );
    expect(out.stuck.text).toMatch(/^✓[^]*notre version remplace .* : anneau_du_dessus/);
    expect(out.restored.text).toBe("3");
    expect(out.loop.text).toMatch(/creer_tours\(1\)[^]*ne s'arrête pas/);
    expect([out.hint1, out.hint2].map(({ text }) => text.match(/^\d\./gm)?.length)).toEqual([1, 2]);
    expect(out.lines.text).toMatch(/dans l'ordre[^]*function creer_tours[^]*"creer_tours", 5/);
    expect(out.again.text).toBe(out.lines.text);
    expect(out.tooFar.text).toMatch(/va de 1 à \d/);
    expect(out.progress.html).toContain("recre-help: hanoi createPegs hints=2 lines=1 pieces=0");
    expect(out.animation.text).toContain("Le coup n° 2 est interdit");
    expect(atob(out.animation.html.match(/base64,([^"]+)/)![1])).toContain("<animateTransform");
    expect(out.typo.text).toContain("n'est pas un exercice");
    if (kernel === "tslab") {
      expect(out.broken.text + out.stale.text).toMatch(
        /`append` vient de Python. En TypeScript : `t.push[^]*a affiché une erreur : celle de est_gagne/,
      );
    }
    expect(out.progress.text).toContain("1 sur 8");
    expect(results.filter((result) => / at |\.cjs/.test(result.text)))
      .toEqual([]);
  },
);

test("slow: on tslab, a cell that never compiled blocks no other, and no error shows a trace", () => {
  const lesson = shippedProject("hanoi");
  const [opening] = codeCells(notebookOf(lesson, { language: "fr" }));
  const expectations: [string, RegExp][] = [
    ["def est_gagne(tours):\n    return True", /Python/],
    ["progression()", /Exercices réussis[^]*est_gagne/],
    ["function sans_retour(): number { }", /Il manque un `return`.\n$/],
    [
      "function anneau_du_dessus(t: number[]): number { return t[len(t) - 1]; }",
      /^Ligne 1 : `len` vient de Python/,
    ],
    [
      `function peut_deplacer(t: number[][], d: number, a: number): boolean {
        const [x, y] = [d, a].map((i) => anneau_du_dessus(t[i])); return x > 0 && (y === 0 || x < y); }`,
      /^$/,
    ],
    ['verifier("peut_deplacer")', /^✓[^]*notre version remplace .* : anneau_du_dessus/],
    ["essayer(() => peut_deplacer([[1], [], []], 0, 1))", /reste à écrire : anneau_du_dessus\./],
    [
      "function anneau_du_dessus(t: number[]): number { return t.findLast(() => true) ?? 0; }",
      /^$/,
    ],
    ["peut_deplacer([[1], [], []], 0, 1)", /true/],
    ["assertEquals(anneau_du_dessus([3, 1]), 3)", /^Error: Attendu : 3. Obtenu : 1.\n$/],
    ["assertThrows(() => 1)", /^Error: Une erreur était attendue.*\n$/],
    ["[[1]][2][0]", /^.*\[\[1\]\]\[2\]\[0\].*\n +\^\nLe code cherche une case .*\n$/],
    ["for (const t of [[1]]) { t[2].toFixed(); }", /^for .*\) \{ t\[2\]|^ +t\[2\]/],
    ["[1] == []", /jamais égaux/],
    ["[1] + [2]", /bout à bout/],
    ["const paire = (1, 2);", /pas un couple/],
    ['for (const c in "ab") {}', /for \(const x of t\)/],
    [
      "let s = 0;\nfor (const x in [1, 2]) s += x;",
      /^Ligne 2 : Avec `in`.*for \(const x of t\)`, et pour les indices.*\n$/,
    ],
    ["for (const x in [1, 2]) console.log(x * 2);", /^Ligne 1 : Avec `in`/],
    ["const ado = (age: number): boolean => age => 13;", /s'écrit `>=`/],
    ["let n = 1;\n# un de plus\nn++;", /^Ligne 2 : .*commence par `\/\/`.*\n$/],
    ["for x in [1]:\n  print(x)", /^Ligne 1 : Cette boucle est écrite en Python.*\n$/],
    ["for (const x of [1])\n  console.log(x);\n}", /^Ligne 1 : Il manque une accolade `\{`.*\n$/],
    ['Number("a") !== NaN', /Number.isNaN\(x\)/],
  ];
  const results = runCells("tslab", folders.fr, [opening, ...expectations.map(([cell]) => cell)]);
  const texts = results.slice(1).map(({ text }) => text);
  expect(texts).toEqual(expectations.map(([, pattern]) => expect.stringMatching(pattern)));
  expect(texts.filter((text) => /\sat \S/.test(text))).toEqual([]);
});

test("on deno, a cell's error is explained in the same words", () => {
  const [opening] = codeCells(notebookOf(shippedProject("hanoi"), { language: "fr" }));
  const cells = ["[[1]][2][0]", "len([1])", "let n = 1;\n# un de plus", "1 + 1"];
  const results = runCells("deno", folders.fr, [opening, ...cells]).slice(1);
  expect(results.map(({ status, text }) => [status, text])).toEqual([
    ["error", expect.stringContaining("Le code cherche une case")],
    ["error", expect.stringContaining("`len` vient de Python")],
    ["error", expect.stringMatching(/Ligne 2 : .*commence par `\/\/`/)],
    ["ok", expect.stringContaining("2")],
  ]);
});

test("on deno, a card is sent before its cell ends, since later work can fail the cell", () => {
  const [opening] = codeCells(notebookOf(ourProjects()[0], { language: "en" }));
  const watched = `const { broadcast } = Deno.jupyter;
    let sent = 0;
    Deno.jupyter.broadcast = (...message) => (sent++, broadcast(...message));
    progress();
    if (sent !== 1) throw new Error("The card was left for later.");`;
  const [, result] = runCells("deno", folders.en, [opening, watched]);
  expect(result).toMatchObject({ status: "ok", text: expect.stringContaining("0 of") });
});

test("the pupil's copy is never overwritten, and without Jupyter one command is given", () => {
  const file = `${folders.en}/hanoi.ipynb`;
  writeFileSync(file, "my work");
  const args = [
    "run",
    "-A",
    "classroom/commands/notebooks/main.ts",
    "--lang",
    "en",
    "--dir",
    `${folders.en}/..`,
  ];
  const lastWritten = () => statSync(`${folders.en}/node_modules/recre/en/hanoi.d.ts`).mtimeMs;
  const before = lastWritten();
  expect(deno([...args, "--prepare"]).status).toBe(0);
  expect(lastWritten()).toBe(before);
  expect(readFileSync(file, "utf8")).toBe("my work");
  const script =
    `import { runJupyter } from "./classroom/jupyter/jupyter.ts"; Deno.env.set("PATH", "");
    await runJupyter({ tools: ${
      JSON.stringify(folders.en)
    }, language: "en" }).catch((error) => console.log(error.message));`;
  expect(deno(["eval", script]).stdout).toContain("python3 -m pip install --user jupyterlab");
});

test("the workbook's play task speaks the lesson's language, whatever the machine's", () => {
  const help = (language: string, locale: string, ...flags: string[]) =>
    deno(["task", "-q", "play", "hanoi", ...flags, "--help"], {
      cwd: folders[language],
      env: { LC_ALL: locale },
    }).stdout;
  expect(help("fr", "en_GB.UTF-8")).toContain("Utilisation");
  expect(help("en", "fr_FR.UTF-8")).toContain("Usage");
  expect(help("fr", "fr_FR.UTF-8", "--lang", "en")).toContain("Usage");
});
