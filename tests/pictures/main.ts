// `deno task pictures`: takes the pictures of the docs from the real games, page, JupyterLab and grader.
// Name some to take only those: deno task pictures hanoi examples
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { grade } from "../support/grading.ts";
import { openLab } from "../support/lab.ts";
import { launch } from "../support/pages.ts";
import {
  deno,
  play,
  removeScratchFolders,
  ROOT,
  scratchFolder,
  sleep,
  stopTerminals,
  Terminal,
} from "../support/processes.ts";
import { photographPage, photographTeacherPage, photographWorkshop } from "./page.ts";
import { photograph } from "./terminal.ts";

/** The arguments, then keys to type, each with the text to wait for. */
const GAMES = {
  hanoi: [["--difficulty", "normal"], ["12132312313212132", "Où poser"]],
  bomb: [["5", "--seed", "8"], ["\x1b[B", "▸1"]],
  slots: [["--table", "classic", "--seed", "6"], ["\x1b[C" + "\r".repeat(24), "Tours 24"]],
  "triple-town": [["--size", "6", "--seed", "4"], ["s+++", /Tour 2[6-9]\d/], ["s", "Indice"]],
};

async function photographGame(name, path) {
  const [args, ...steps] = GAMES[name];
  const game = play([name, ...args], name === "hanoi" ? { columns: 100, rows: 30 } : {});
  await game.see("Menu");
  for (const [keys, text] of steps) game.type(keys), await game.see(text);
  await sleep(4000);
  await photograph(browser, game, path);
}

/** The end of `deno test --doc`, in a handout with one mistake. */
async function photographExamples(path) {
  const cwd = scratchFolder(), file = `${cwd}/tours_de_hanoi.ts`;
  deno(["task", "handout", "hanoi", "--solutions", "--lang", "fr", "--out", cwd]);
  const mistake = "$1  return 2 * n - 1;\n}";
  const whole = /(function compter_coups.*\n)[^]*?\n\}/;
  writeFileSync(file, readFileSync(file, "utf8").replace(whole, mistake));
  const run = new Terminal(["test", "--doc"], { cwd, rows: 26, env: { RUST_BACKTRACE: "0" } });
  await run.exit;
  await photograph(browser, run, path);
}

async function photographClass(path) {
  const { out } = grade("slots", "samples/slots/class", ["--class", "samples/slots/class.csv"]);
  const page = await browser.newPage();
  await page.setViewport({ width: 900, height: 1130 });
  await page.goto(pathToFileURL(`${out}/index.html`).href);
  await page.screenshot({ path });
}

async function photographLesson(path) {
  const lab = await openLab("triple_town.ipynb");
  try {
    await lab.run("import {");
    await lab.run(
      "function voisins",
      `function voisins(plateau: string[][], ligne: number, colonne: number): number[][] {
  const cases = [];
  for (const l of [ligne - 1, ligne, ligne + 1]) {
    for (const c of [colonne - 1, colonne, colonne + 1]) {
      if (ligne + colonne > 0 && plateau[l]?.[c] === "." && (l !== ligne || c !== colonne)) cases.push([l, c]);
    }
  }
  return cases;
}`,
    );
    await lab.run('verifier("voisins")');
    await lab.sees("en diagonale");
    await lab.withControl("b");
    await (await lab.reach("function voisins")).evaluate((cell) => cell.scrollIntoView());
    await sleep(1000);
    await lab.page.screenshot({ path: path });
  } finally {
    await lab.close();
  }
}

const PICTURES = {
  ...Object.fromEntries(
    Object.keys(GAMES).map((name) => [name, (path) => photographGame(name, path)]),
  ),
  examples: photographExamples,
  class: photographClass,
  lesson: photographLesson,
  teacher: photographTeacherPage,
  web: photographPage,
  workshop: photographWorkshop,
};

const unknown = Deno.args.find((name) => !Object.hasOwn(PICTURES, name));
if (unknown !== undefined) {
  console.error(
    `There is no picture "${unknown}": choose among ${Object.keys(PICTURES).join(", ")}.`,
  );
  Deno.exit(2);
}

const browser = await launch("chromium");
try {
  for (const name of Deno.args.length > 0 ? Deno.args : Object.keys(PICTURES)) {
    await PICTURES[name](`${ROOT}docs/pictures/${name}.png`);
  }
} finally {
  await browser.close();
  stopTerminals();
  removeScratchFolders();
}
Deno.exit(0);
