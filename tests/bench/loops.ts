// A check of an endless loop beside a check that passes, in the page and in a notebook.
import { preparedFolder, runCells } from "../support/kernels.ts";
import { builtPage, launch } from "../support/pages.ts";
import { exercise, newTab, pupilAt } from "../support/pupil.ts";
import { median } from "./statistics.ts";

const ROUNDS = 5, NAME = "groupe_connexe";

/** A flood fill, which ends only if it recognises the cells that it has seen. */
const answer = (isKnown: string, round: number): string =>
  `function ${NAME}(plateau: string[][], ligne: number, colonne: number): number[][] { // ${round}
  const groupe = [[ligne, colonne + ${round} - ${round}]];
  for (let i = 0; i < groupe.length; i++) {
    const [y, x] = groupe[i];
    for (const [l, c] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]) {
      const pareil = plateau[l]?.[c] === plateau[ligne][colonne];
      if (pareil && !${isKnown}) groupe.push([l, c]);
    }
  }
  return groupe;
}`;
const WAYS = {
  passing: ["groupe.some(([a, b]) => a === l && b === c)", "Bravo", "Bravo"],
  "a sure slip": ["groupe.includes([l, c])", "ne se termine pas", "Ligne 7"],
  // No line is surely wrong and no small edit mends it, so the search for one runs to its end.
  "a step missing": ["(l === y && c === x)", "ne se termine pas", "Ligne 3"],
};
/** The seconds that each may take. The second fills the memory, which makes its steps slow. */
const ENDLESS = { "a sure slip": 1, "a step missing": 2.5 };
const rounds = Array.from({ length: ROUNDS }, (_, round) => round)
  .flatMap((round) =>
    // A pass comes between two failures, or the first one's verdict would be taken for the next.
    Object.keys(ENDLESS).flatMap((way) => ["passing", way]).map((way) => {
      const [isKnown, said, shown] = WAYS[way];
      return { way, code: answer(isKnown, round), said, shown };
    })
  );

/** From the key to the verdict, and to its cause, which the page shows when it has it. */
async function inPage(): Promise<{ verdicts: number[]; causes: number[] }> {
  const browser = await launch("chromium"), verdicts = [], causes = [];
  try {
    const pupil = pupilAt(await newTab(browser));
    await pupil.starts(builtPage("--lang", "fr"), "triple-town");
    for (const { code, said, shown } of rounds) {
      await pupil.writes(exercise(NAME), code);
      const start = performance.now();
      await pupil.runs();
      await pupil.sees(said, `${exercise(NAME)} .verdict`);
      verdicts.push(performance.now() - start);
      await pupil.sees(shown, `${exercise(NAME)} .verdict`);
      causes.push(performance.now() - start);
    }
    return { verdicts, causes };
  } finally {
    await browser.close();
  }
}

function inNotebook(): number[] {
  const timed =
    `{ const t = Date.now(); verifier("${NAME}"); console.log(Date.now() - t + " ms"); }`;
  const outputs = runCells("tslab", preparedFolder("fr"), [
    'import { verifier } from "recre/fr/triple-town";',
    ...rounds.flatMap(({ code }) => [code, timed]),
  ]);
  return rounds.map(({ shown }, at) => {
    const { text } = outputs[2 + 2 * at];
    if (!text.includes(shown)) throw new Error(`Expected ${shown}, found ${text}`);
    return Number(text.match(/(\d+) ms/)[1]);
  });
}

export async function measure(report) {
  const { verdicts, causes } = await inPage();
  const all = {
    "the page's verdict": verdicts,
    "the page's cause": causes,
    "both, in tslab": inNotebook(),
  };
  for (const [where, times] of Object.entries(all)) {
    const timeOf = (way: string): number => median(times.filter((_, at) => rounds[at].way === way));
    for (const way of Object.keys(ENDLESS)) {
      const [endless, passing] = [timeOf(way), timeOf("passing")];
      const figure = `${endless.toFixed(0)} ms, ${(endless / passing).toFixed(1)} × a passing one`;
      const isMet = endless <= Math.max(1000 * ENDLESS[way], 5 * passing);
      report(`${way}: ${where}`, figure, `5 ×, or ${ENDLESS[way]} s`, isMet);
    }
  }
}
