// `deno task grade` on whole lesson notebooks, beside nbgrader. Linux only.
import { readFileSync } from "node:fs";
import config from "../../deno.json" with { type: "json" };
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { notebookOf } from "../../classroom/project/notebook.ts";
import { folderWith } from "../support/grading.ts";
import { ROOT, scratchFolder } from "../support/processes.ts";
import { timeNbgrader } from "./nbgrader.ts";
import { median } from "./statistics.ts";

const FLAGS = config.tasks.grade.match(/(?<= )-\S+/g)!;
const TIMES_FASTER = 20, TIMES_FASTER_WITH_CAUSES = 5;
const SOLVED = notebookOf(shippedProject("slots"), { language: "fr", solved: true });

/** No two are the same, so nothing could be remembered from one to the next. */
export function classOf(size, textOf = (_pupil: number) => SOLVED) {
  const own = (pupil) => textOf(pupil).replace(/(\): \w+ \{)\\n/g, `$1 const pupil = ${pupil};\\n`);
  return folderWith(
    Object.fromEntries(
      Array.from({ length: size }, (_, pupil) => [`Pupil x${pupil}.ipynb`, own(pupil)]),
    ),
  );
}

/** By function. Each pupil makes three of them, and no two neighbours the same three. */
const SLIPS = [
  ["Math.floor(Math.random() * choix.length)", "Math.round(Math.random() * choix.length)"],
  ["rouleau < taille", "rouleau <= taille"],
  ["let compte = 0;", "let compte = 1;"],
  ["chaine) > 1) return true", "chaine) > 0) return true"],
  ["return 20 * mise", "return 20 + mise"],
  ["reponse.trim().toLowerCase()", "reponse.trim()"],
  ["pot = pot - mise + gain", "pot = pot + gain"],
];

function wrongClassOf(size: number) {
  const own = (pupil: number): string =>
    [0, 2, 3].map((offset) => SLIPS[(pupil + offset) % SLIPS.length])
      .reduce((text, [right, wrong]) => text.replaceAll(right, wrong), SOLVED);
  return classOf(size, own);
}

function megabytesOfTree(pid: number | string, parentCommand = ""): number {
  try {
    const command = readFileSync(`/proc/${pid}/cmdline`, "utf8");
    // Until it starts its own program, a child shows the memory that it shares with its parent.
    if (command === parentCommand) return 0;
    const own = readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1] / 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(
      Boolean,
    );
    return children.reduce((sum, child) => sum + megabytesOfTree(child, command), own);
  } catch {
    return 0; // It has just ended.
  }
}

async function mark(folder, fullMarks) {
  const out = scratchFolder();
  const since = performance.now();
  const args = ["run", ...FLAGS, "classroom/commands/grade/main.ts", "slots", folder, "--out", out];
  const child = new Deno.Command(Deno.execPath(), {
    args,
    cwd: ROOT,
    stdout: "piped",
    stderr: "null",
  }).spawn();
  let megabytes = 0;
  const sampler = setInterval(
    () => megabytes = Math.max(megabytes, megabytesOfTree(child.pid)),
    50,
  );
  let toMarks = 0;
  for await (const _ of child.stdout) toMarks ||= (performance.now() - since) / 1000;
  await child.status;
  const seconds = (performance.now() - since) / 1000;
  clearInterval(sampler);
  const { submissions } = JSON.parse(readFileSync(`${out}/results.json`, "utf8"));
  const full = submissions.filter(({ mark }) => mark === 20).length;
  const lines =
    submissions.flatMap(({ exercises }) => exercises).filter(({ cause }) => cause?.line).length;
  if (full !== fullMarks) throw new Error(`Expected ${fullMarks} full marks, found ${full}.`);
  return { seconds, toMarks, megabytes, lines };
}

export async function measure(report) {
  const sound = classOf(35);
  const endless = SOLVED.replace("let compte = 0;", "let compte = 0; while (true) {}");
  const stuck = classOf(35, (pupil) => pupil === 0 ? endless : SOLVED), wrong = wrongClassOf(35);
  const times = { sound: [], stuck: [] };
  async function timeOurs(runs: number) {
    for (let run = 0; run < runs; run++) {
      times.sound.push((await mark(sound, 35)).seconds);
      times.stuck.push((await mark(stuck, 34)).toMarks);
    }
  }
  // Five runs, on both sides of nbgrader, because a shared machine's speed drifts.
  await timeOurs(3);
  const { seconds, version } = timeNbgrader(35);
  await timeOurs(2);
  const [small, looping] = [median(times.sound), median(times.stuck)];
  const diagnosed = await mark(wrong, 0);
  const large = await mark(classOf(350), 350);
  const [fastest, slowest] = [Math.min(...times.sound), Math.max(...times.sound)];
  report(
    `35 notebooks, median of ${times.sound.length} runs`,
    `${small.toFixed(2)} s (${fastest.toFixed(2)} to ${slowest.toFixed(2)})`,
  );
  report(
    "350 notebooks",
    `${large.seconds.toFixed(1)} s, ${(large.seconds / small).toFixed(1)} × 35`,
    "11 ×",
    large.seconds <= 11 * small,
  );
  report(
    "350 notebooks: peak memory, all processes",
    `${large.megabytes.toFixed(0)} MB`,
    "500 MB",
    large.megabytes < 500,
  );
  report("one endless loop adds", `${(looping - small).toFixed(2)} s`, "2 s", looping - small <= 2);
  report(
    `nbgrader ${version}, 35 Python notebooks`,
    `${seconds.toFixed(1)} s, ${(seconds / small).toFixed(1)} × ours`,
    `${TIMES_FASTER} ×`,
    seconds >= TIMES_FASTER * small,
  );
  report("35 notebooks, 3 wrong functions each: marks", `${diagnosed.toMarks.toFixed(2)} s`);
  report(
    `the same, with their causes (${diagnosed.lines} lines of 105)`,
    `${diagnosed.seconds.toFixed(2)} s, nbgrader ${(seconds / diagnosed.seconds).toFixed(1)} ×`,
    `${TIMES_FASTER_WITH_CAUSES} ×`,
    seconds >= TIMES_FASTER_WITH_CAUSES * diagnosed.seconds,
  );
}
