import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findProgram, pipFolders } from "../../common/deno/programs.ts";
import { folderWith } from "../support/grading.ts";
import { deno, play, recre, scratchFolder } from "../support/processes.ts";

const DENO_DIR = JSON.parse(deno(["info", "--json"]).stdout).denoDir;

test.each([
  ["linux", ".local/bin"],
  ["darwin", "Library/Python/3.12/bin", "Library/Python/3.9/bin"],
  ["windows", "Python/Python312/Scripts", "Python/Python39/Scripts"],
  ["windows", "Packages/PythonSoftwareFoundation.P/LocalCache/local-packages/Python312/Scripts"],
])("on %s, JupyterLab is found in %s", (system, ...folders) => {
  const home = folderWith(Object.fromEntries(folders.map((each) => [`${each}/jupyter-lab`, ""])));
  expect(findProgram("jupyter-lab", pipFolders(system, () => home)))
    .toBe(`${home}/${folders[0]}/jupyter-lab`);
});

test("the doctor says what is missing, and how to get it", async () => {
  const data = `${scratchFolder()}/file`;
  writeFileSync(data, "");
  const doctor = play(["doctor"], {
    data,
    columns: 79,
    rows: 29,
    env: { PATH: scratchFolder(), HOME: scratchFolder(), DENO_DIR },
  });
  expect(await doctor.exit).toBe(1);
  expect(doctor.text).toMatch(
    /✓ Deno[^]*✗ Terminal : 79×29[^]*Agrandissez[^]*! Sauvegardes : stockage local[^]*RECRE_DATA[^]*! Node[^]*✗ JupyterLab[^]*pip install/,
  );
});

test("a machine that has it all passes, and the bare command asks for no permission", async () => {
  const PATH = scratchFolder();
  for (const name of ["node", "jupyter-lab"]) writeFileSync(`${PATH}/${name}`, "");
  const doctor = play(["doctor"], { env: { PATH } });
  expect([await doctor.exit, doctor.text.match(/✓/g).length]).toEqual([0, 5]);
  expect(recre(["doctor"], { bare: true }).stdout).toContain("deno task play doctor");
});
