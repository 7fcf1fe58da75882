// Written questions, from the lesson's line to the mark.
import { unansweredLines } from "../../classroom/commands/handout/pupil_folder.ts";
import { starterModule } from "../../classroom/commands/handout/module.ts";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { subjectPage } from "../../classroom/marking/reports/subject.tsx";
import { usualTerms } from "../../classroom/marking/sheets/scheme.ts";
import { lessonOf } from "../../classroom/pages/pupil/document/cells.ts";
import { cellsFromFile } from "../../classroom/pages/pupil/document/placing.ts";
import { briefOf } from "../../classroom/project/brief.ts";
import { closedOf } from "../../classroom/project/closed.ts";
import { readmeOf } from "../../classroom/project/handout/readme.ts";
import { notebookOf, notebookWith } from "../../classroom/project/notebook.ts";
import { obstaclesTo } from "../../classroom/project/obstacles/mod.ts";
import { writtenQuestionsOf } from "../../classroom/project/questions.ts";
import { readCells } from "../../classroom/work/cells.ts";
import { readEntries } from "../../classroom/work/files/pupil_files.ts";
import { folderWith, grade } from "../support/grading.ts";
import { MINIMUM, SORTING, SORTING_FILES, SORTING_LESSON } from "../support/questions.ts";
import { doc, projectFrom } from "../support/teacher.ts";

const withLesson = (lesson: string) => projectFrom({ "tri.ts": SORTING, "lesson.md": lesson });
const project = withLesson(SORTING_LESSON), exam = closedOf(project, "fr", true);
const ANSWER = "Deux boucles, donc $n^2$.";
const HEADING = "#### ✎ Réponse : Coût";

/** The exam's notebook with its function written, once `change` has had its first ready cell. */
function notebook(change = (_cells, _at) => {}, edition = exam): string {
  const json = JSON.parse(notebookOf(edition, { language: "fr" })), { cells } = json;
  for (const cell of cells) {
    cell.source = cell.source.join("").replace(/function minimum[^]*/, MINIMUM);
  }
  change(cells, cells.findIndex(({ id }) => id.startsWith("answer-")));
  return JSON.stringify(json);
}
const answering = (text: string) => notebook((cells, at) => cells[at].source += `\n\n${text}`);

function read(files: Record<string, string>, from = project) {
  const entries = Object.entries(files).map(([name, text]) => {
    const bytes = new TextEncoder().encode(text);
    return { path: [name], size: bytes.length, read: () => Promise.resolve(bytes) };
  });
  return readEntries(from, entries, "fr");
}

const SAVED = {
  "under the invitation": (cells, at) => cells[at].source += `\n${ANSWER}`,
  "on the heading's line": (cells, at) => cells[at].source = `${HEADING} : ${ANSWER}`,
  "over the whole cell": (cells, at) => cells[at].source = ANSWER,
  "over it, with no id": (cells, at) => cells[at] = { cell_type: "markdown", source: ANSWER },
  "in a new cell": (cells, at) =>
    cells.splice(at + 1, 0, { cell_type: "markdown", source: ANSWER }),
  "in the question's cell": (cells, at) => cells[at - 1].source += `\n\n${ANSWER}`,
  "in a raw cell": (cells, at) => cells[at] = { cell_type: "raw", source: `${HEADING}\n${ANSWER}` },
  "in a cell that was moved": (cells, at) => {
    cells.splice(at, 1);
    cells.unshift({ cell_type: "markdown", source: `**réponse: coût**\r\n\r\n${ANSWER}` });
  },
};

test.each(Object.entries(SAVED))("an answer is found %s, and after the page", async (_, change) => {
  const text = notebook(change), lesson = lessonOf(exam, "fr");
  const reopened = notebookWith(exam, cellsFromFile(lesson, readCells("a.ipynb", text).cells));
  for (const each of [text, reopened]) {
    expect(await read({ "a.ipynb": each })).toMatchObject({ answers: [ANSWER, ""], writeUp: "" });
  }
});

test("an answer is found in the README and in comments, and untouched files have none", async () => {
  const readme = readmeOf(exam, [], "fr");
  const untouched = await read({ "a.ipynb": notebook(), "README.md": readme });
  expect(untouched).toMatchObject({ answers: ["", ""], writeUp: "" });
  expect(untouched.files[1].fate).toBe("ours");
  const written = await read({ "a.ts": MINIMUM, "README.md": `${readme}\nPareil.` });
  expect(written).toMatchObject({ answers: ["", "Pareil."], writeUp: "" });
  expect(written.files[1].fate).toBe("write-up");
  const comments = await read({ "a.ts": `// ${HEADING}\n// \n// ${ANSWER}\n\n${MINIMUM}` });
  expect(comments.answers).toEqual([ANSWER, ""]);
});

test("a handout's module asks each question, and has a place for its answer", async () => {
  const module = starterModule(exam, "fr", true);
  expect(module).toContain("Pourquoi dit-on que son coût");
  expect((await read({ "tri.ts": module })).answers).toEqual(["", ""]);
  for (
    const answer of [
      "\n// Deux\n  // boucles.",
      "/* Deux\nboucles. */",
      "/**\n * Deux\n * boucles.\n */",
      "Deux\n// boucles.",
    ]
  ) {
    const written = module.replace("par //.\n", `par //.\n${answer}\n`);
    expect((await read({ "tri.ts": written })).answers).toEqual(["Deux\nboucles.", ""]);
  }
  const reading = await read({ "tri.ts": `${module}console.log(1);\n// Pareil.\n${MINIMUM}` });
  expect(reading.answers[1]).toBe("console.log(1);\nPareil.");
  expect(unansweredLines(reading, "fr")).toEqual(["! Aucune réponse trouvée pour : Coût."]);
});

test("the bomb's report has a ready cell, is the write-up, and is not in the scheme", async () => {
  const bomb = shippedProject("bomb");
  expect(usualTerms(bomb, "fr").criteria).toBeUndefined();
  expect((await read({ "a.ipynb": notebook(undefined, bomb) }, bomb)).writeUp).toBe("");
  const written = notebook((cells, at) => cells[at].source += "\nUne matrice.", bomb);
  expect((await read({ "a.ipynb": written }, bomb)).writeUp).toBe("Une matrice.");
  expect((await read({ "a.ipynb": written }, briefOf(bomb))).writeUp).toBe("Une matrice.");
  const own = JSON.stringify({ cells: [{ cell_type: "markdown", source: "À moi." }] });
  expect((await read({ "a.ipynb": own }, briefOf(bomb))).writeUp).toBe("À moi.");
});

test("the first comment asks questions as a lesson does", () => {
  const first = doc(
    "# Tri",
    "",
    "Quoi ?",
    "@question 1,5 A",
    "Et puis ?",
    "@question B",
    "@module",
  );
  const documented = projectFrom({ "tri.ts": `${first}\n\n${SORTING}` });
  expect(obstaclesTo(documented, true)).toEqual([]);
  expect(documented.lesson.fr.slice(0, 4)).toMatchObject([
    { text: "# Tri\n\nQuoi ?" },
    { title: "A", points: 1.5, line: 5 },
    { text: "Et puis ?" },
    { title: "B", points: 1 },
  ]);
  expect(writtenQuestionsOf(closedOf(documented, "fr"))).toEqual(writtenQuestionsOf(documented));
});

test.each([
  ["@qestion 2 Coût", "did you mean @question?"],
  ["@Question 2 Coût", "did you mean @question?"],
  ["@questions Coût", "did you mean @question?"],
  ["@question", "is not read"],
  ["@question 2", "is not read"],
  ["@question -2 Coût", "is not read"],
  ["@question: Coût", "is not read"],
  ["Pourquoi ? @question 2 Coût", "is not read"],
  ["@question Coût\n@question cout", "already has the title"],
  ["@question 20 Coût", "none is left"],
])("%s stops a handout", (line, said) => {
  expect(obstaclesTo(withLesson(`# Tri\n\n${line}`), true).map(({ en }) => en))
    .toEqual([expect.stringContaining(said)]);
});

test("the subject typesets its statements and formulas, and leaves room to write", () => {
  const html = subjectPage(project, "fr", true);
  expect(html).toContain("<strong>minimum</strong> de <math>");
  expect(html).toMatch(/<div>Coût<\/div><span>… \/ 3<\/span><\/h3>(?:<div><\/div>){9}<\/section>/);
  expect(html).toContain("5 $ et un stylo 6 $");
});

test("a mark is provisional until each question has points, and again if an answer changes", () => {
  const root = folderWith({
    ...SORTING_FILES,
    "class/Ana Ruiz.ipynb": answering(ANSWER),
    "class/Léo Petit.ipynb": notebookOf(exam, { language: "fr" }),
  });
  const mark = (...flags) =>
    grade(`${root}/tri`, `${root}/class`, ["--lang", "fr", ...flags], `${root}/marks`);
  const first = mark(), sheetOf = (name) => first.read(first.pupils[name].page);
  expect(first.pupils["Ana Ruiz"]).toMatchObject({ mark: null, provisionalMark: 16 });
  expect(first.stdout).toContain(
    "« Coût », « Coût au mieux » restent à noter pour Ana Ruiz, Léo Petit",
  );
  expect(first.read("grades.csv")).toContain("Ana Ruiz;;à noter");
  expect(first.read("index.html")).toContain("Deux boucles, donc <math>");
  expect(sheetOf("Ana Ruiz")).toContain("Cette note est provisoire");
  expect(sheetOf("Léo Petit")).toContain("Aucune réponse");
  expect(sheetOf("Léo Petit")).toContain("<strong>minimum</strong>");

  const path = `${root}/marks/teacher.csv`, sheet = readFileSync(path, "utf8");
  expect(sheet).toContain("Réponse : Coût;Critère : Coût;");
  writeFileSync(path, sheet.replace(`"${ANSWER}";;Aucune réponse trouvée.;`, `"${ANSWER}";2,5;;0`));
  const second = mark();
  expect(second.pupils["Ana Ruiz"].mark).toBe(18.5);
  expect(second.stdout).not.toContain("n'est pas lue");
  expect(sheetOf("Ana Ruiz")).not.toContain("provisoire");

  folderWith({ "class/Ana Ruiz.ipynb": answering("Je ne sais plus.") }, root);
  const third = mark();
  expect(third.pupils["Ana Ruiz"].mark).toBe(null);
  expect(third.stdout).toContain(
    "a rendu une autre réponse, ou un autre jeu, depuis vos points (Coût 2,5/3)",
  );
  expect(mark("--corrections", "keep").pupils["Ana Ruiz"].mark).toBe(18.5);

  // An answer that comes by itself is asked about too, and once.
  const late = folderWith({ "Ana Ruiz.txt": "Réponse : Coût\nEn n², finalement." });
  const fourth = grade(`${root}/tri`, late, ["--add"], `${root}/marks`);
  expect(fourth.pupils["Ana Ruiz"].mark).toBe(null);
  expect(fourth.stdout).toContain("depuis vos points (Coût 2,5/3)");
  writeFileSync(path, readFileSync(path, "utf8").replace(/(finalement\."?;)/, "$13"));
  for (const again of [mark(), mark()]) expect(again.pupils["Ana Ruiz"].mark).toBe(19);
}, 120_000);

test("partners who answer differently are both read", () => {
  const root = folderWith({
    ...SORTING_FILES,
    "list.csv": "Nom;Prénom;Binôme\nRuiz;Ana;1\nPetit;Léo;1\n",
    "class/Ana Ruiz.ipynb": answering("Je ne sais pas."),
    "class/Léo Petit.ipynb": answering("En n²."),
  });
  const { read } = grade(`${root}/tri`, `${root}/class`, ["--class", `${root}/list.csv`]);
  for (const answer of ["Je ne sais pas.", "En n²."]) expect(read("teacher.csv")).toContain(answer);
});

test("what a pupil writes anywhere in our README is kept, and nothing else", async () => {
  const ours = readmeOf(exam, [], "fr"),
    reading = (text) => read({ "tri.ts": MINIMUM, "README.md": text });
  const former = `Vous allez écrire des fonctions en TypeScript.\n${ours}`;
  for (const text of [ours, former]) expect((await reading(text)).writeUp).toBe("");
  for (const text of [`${ANSWER}\n${ours}`, ours.replace(HEADING, `${ANSWER}\n${HEADING}`)]) {
    expect((await reading(text)).writeUp).toBe(ANSWER);
  }
  const inAnsi = ours.replace(HEADING, `${HEADING}\n${ANSWER}`).replaceAll("✎", "?");
  expect((await reading(inAnsi)).answers[0]).toBe(ANSWER);
});

test("with no answer under its title, the teacher is sent to the write-up", () => {
  const root = folderWith({
    ...SORTING_FILES,
    "class/Léo Petit/tri.ipynb": notebookOf(exam, { language: "fr" }),
    "class/Léo Petit/reponse.txt": "Il y a deux boucles imbriquées.",
  });
  const { read } = grade(`${root}/tri`, `${root}/class`, ["--lang", "fr"], `${root}/marks`);
  expect(read("teacher.csv")).toContain("trouvée. Elle est peut-être dans le compte rendu.");
});
