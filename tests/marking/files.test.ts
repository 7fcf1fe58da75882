import { existsSync, readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { membersOf } from "../../classroom/zip.ts";
import { withArchivesOpened } from "../../classroom/marking/collecting/archives.ts";
import { entriesAt } from "../../classroom/commands/handout/entries.ts";
import { starterModule } from "../../classroom/commands/handout/module.ts";
import { sealed } from "../../classroom/project/handout/files.ts";
import { readEntries } from "../../classroom/work/files/pupil_files.ts";
import { notebookOf } from "../../classroom/project/notebook.ts";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { folderWith, grade, zipOf } from "../support/grading.ts";
import { deno, scratchFolder } from "../support/processes.ts";

const slots = shippedProject("slots");
const NAME = "compte_symboles_identiques";
const RIGHT =
  `function ${NAME}(s, chaine) {\n  return [...chaine].filter((c) => c === s).length;\n}`;
const WRONG = RIGHT.replace("===", "!==");
const PYTHON = `def ${NAME}(s, chaine):\n    return chaine.count(s)\n`;
const STARTER = starterModule(slots, "fr", false);
const notebook = (source) => JSON.stringify({ cells: [{ cell_type: "code", source }] });

async function read(files) {
  const entries = await withArchivesOpened(entriesAt(folderWith(files)));
  return readEntries(slots, entries.map((each) => ({ ...each, path: each.path.slice(1) })), "en");
}

/** Marks each set of files as one pupil's, and gives the results in the same order. */
function marked(sets) {
  const files = sets.flatMap((set, index) =>
    Object.entries(set).map(([name, text]) => [`P_${index}_assignsubmission_file/${name}`, text])
  );
  const named = files.map(([path, text]) => [path.replace(/^P_(\d+)/, "Pupil $1_$1"), text]);
  const { pupils } = grade("slots", folderWith(Object.fromEntries(named)));
  return sets.map((_, index) => pupils[`Pupil ${index}`]);
}

const isRight = ({ exercises }) => exercises.some(({ points, max }) => max > 0 && points === max);

test.each([
  ["a.py", PYTHON, "Python"],
  ["a.ts", PYTHON, "Python"],
  ["a.txt", PYTHON, "Python"],
  ["a.ipynb", notebook(PYTHON), "Python"],
  ["b.ipynb", notebook(`${STARTER}\n${PYTHON}`), "Python"],
  ["a.7z", "7z", "extracted"],
  ["a.rar", "Rar!", "extracted"],
  ["a.docx", "PK", "document"],
  ["a.odt", "PK", "document"],
  ["a.pdf", "%PDF", "document"],
  ["a.JPG", "x", "picture"],
  ["a.ts.lnk", "x", "shortcut"],
  ["a.ts", "", "empty"],
  ["a.md", `\`\`\`ts\n${RIGHT}\n\`\`\``, "copied to a .ts"],
  ["a.html", `<style></style><pre>${RIGHT}</pre>`, "web page"],
  ["a.xyz", "x", "neither"],
])("%s is named with its cause, alone or beside a starter", async (file, text, cause) => {
  for (const others of [{}, { "bandit_manchot.ts": STARTER }]) {
    const { problems } = await read({ ...others, [file]: text });
    expect(problems).toMatchObject([{ file, cause: { en: expect.stringContaining(cause) } }]);
  }
});

test("every file has a fate", async () => {
  const { files } = await read({
    "a.ts": RIGHT,
    "a_old.ts": WRONG,
    "b.ts": STARTER,
    "basics.ipynb": notebookOf(shippedProject("basics"), { language: "fr" }),
    "index.html": "<script>page()</script>",
    "notes.md": "I used a filter.",
    "photo.png": "x",
  });
  expect(Object.fromEntries(files.map(({ file, fate }) => [file, fate]))).toEqual({
    "a.ts": "marked",
    "a_old.ts": "superseded",
    "b.ts": "no-exercise",
    "basics.ipynb": "ours",
    "index.html": "ours",
    "notes.md": "write-up",
    "photo.png": "unread",
  });
});

test("online text gives its code to the marking and its prose to the write-up", async () => {
  const code = RIGHT.replace(">", "&gt;").replaceAll("  ", "&nbsp; ");
  for (const body of [`<pre>${code}</pre>`, `<p>${code.replaceAll("\n", "</p><p>")}</p>`]) {
    const html =
      `<html><body><p>J'ai filtr&eacute; :</p>${body}<p>Voil&agrave; (enfin).</p></html>`;
    const { work, writeUp, problems } = await read({ "onlinetext.html": html });
    expect([...work.functions.values()].map(({ marked }) => marked.text)).toEqual([RIGHT]);
    expect(writeUp).toMatch(/^J'ai filtré :\n\n````\n[^]+\n````\n\nVoilà \(enfin\)\.$/);
    expect(problems).toEqual([]);
  }
});

test("slow: the corrected work is marked, whatever lies beside it, and unread work is not a 0", () => {
  const corrected = [
    { "x.ipynb": notebook(RIGHT), "x.ts": WRONG },
    { "x.ipynb": notebook(WRONG), "x.ts": RIGHT },
    { "x.ipynb": notebook(RIGHT), "x.ts": `${sealed(WRONG)}\n// edited` },
    ...["x_old", "x - Copie", "x v1", "x (1)", "ancien/x", "x-checkpoint"].map((stem) => (
      { "x.ipynb": notebook(RIGHT), [`${stem}.ipynb`]: notebook(WRONG) }
    )),
    { "x.ipynb": notebook(WRONG), "x (1).ipynb": notebook(RIGHT), "x (2).ipynb": notebook(WRONG) },
    { "x.ipynb": JSON.stringify({ worksheets: [{ cells: [{ input: [RIGHT] }] }], nbformat: 3 }) },
  ];
  const [unread, wrongFile, newer, ...others] = marked([
    { "x.ts": STARTER, "x.7z": "7z" },
    { "fourni.js": "x" },
    { "x.ts": WRONG, "x_old.ts": RIGHT },
    ...corrected,
  ]);
  expect([unread.status, wrongFile.status, isRight(newer)]).toEqual([
    "unreadable",
    "unreadable",
    false,
  ]);
  expect(others[0].files).toEqual([
    { file: "x.ipynb", fate: "marked" },
    { file: "x.ts", fate: "superseded" },
  ]);
  expect(others.map(isRight)).toEqual(corrected.map(() => true));
});

test("our tools count against no limit, in a zip inside a zip", async () => {
  const tools = Array.from({ length: 60 }, (_, index) => [`tp/node_modules/${index}.js`, "x"]);
  const handout = await zipOf({
    ...Object.fromEntries(tools),
    "tp/.recre/python/lab": new Uint8Array(101e6),
    "tp/fourni.js": "x",
    "tp/x.ts": RIGHT,
  });
  const { files } = await read({ "moodle.zip": await zipOf({ "tp.zip": handout }) });
  expect(files).toEqual([{ file: "moodle.zip/tp.zip/tp/x.ts", fate: "marked" }]);
});

test("slow: hand-in writes one small file, which the grader reads with its write-up", async () => {
  const folder = `${scratchFolder()}/tp`;
  deno(["task", "-q", "handout", "slots", "--lang", "fr", "--out", folder]);
  const run = (...args) => deno(["task", "-q", ...args], { cwd: folder });
  expect(run("hand-in").status).toBe(2);
  folderWith({ "Ana.zip": "mine", "film.mp4": new Uint8Array(3e6), "notes.md": "Filtré." }, folder);
  expect(run("rendre", "Ana").status).toBe(1);
  expect(run("rendre", "../Zoé", "Martin").stdout).toContain("film.mp4 n'est pas joint");
  folderWith({ "jackpot.ts": RIGHT }, folder);
  const zip = `${folder}/${run("hand-in", "Zoé Martin").stdout.match(/Zoé Martin\.zip/)}`;
  expect(existsSync(`${folder}/../Zoé Martin.zip`)).toBe(false);
  expect(statSync(zip).size).toBeLessThan(100_000);
  expect((await membersOf(readFileSync(zip))).map(({ name }) => name).sort())
    .toEqual([
      "bandit_manchot.ipynb",
      "bandit_manchot.ts",
      "hand-in.recre",
      "jackpot.ts",
      "notes.md",
    ]);
  expect(run("inspect").stdout).not.toContain("Martin.zip");
  const { pupils, read } = grade("slots", zip);
  expect(isRight(pupils["Zoé Martin"])).toBe(true);
  expect(read(pupils["Zoé Martin"].page)).toContain("Filtré.");
});
