// `deno task grade` on whole lesson notebooks, beside nbgrader and the last release. Linux only.
import { readFileSync } from "node:fs";
import { ROOT, scratchFolder } from "../support/processes.ts";
import { classOf, SLOTS, TOWN, weakPupil, withThreeSlips } from "./classes.ts";
import { timeNbgrader } from "./nbgrader.ts";
import { checkoutOf } from "./checkout.ts";
import { median } from "./statistics.ts";

/** The release that this one is compared with. */
const RELEASE = "53d98a7";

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

/** The arguments that a checkout's `grade` task gives Deno. */
function gradeIn(root: string): string[] {
  const task = JSON.parse(readFileSync(`${root}/deno.json`, "utf8")).tasks.grade;
  return ["run", ...task.match(/(?<= )-\S+/g), `${root}/${task.match(/\$ROOT\/([^"]+)/)[1]}`];
}

async function mark(project, folder, fullMarks, root = ROOT) {
  const out = scratchFolder();
  const args = [...gradeIn(root), project, folder, "--out", out];
  const since = performance.now();
  const child = new Deno.Command(Deno.execPath(), {
    args,
    cwd: root,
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
  const causes = submissions.flatMap(({ exercises }) => exercises).map(({ cause }) => cause);
  const lines = `${causes.filter((cause) => cause?.line).length} lines`;
  if (full !== fullMarks) throw new Error(`Expected ${fullMarks} full marks, found ${full}.`);
  return { seconds, toMarks, megabytes, lines };
}

export async function measure(report) {
  function compare(name, seconds, unit, what, { least = 0, most = Infinity }) {
    const ratio = seconds / unit, target = least ? `at least ${least} ×` : `at most ${most} ×`;
    const figure = `${seconds.toFixed(1)} s, ${ratio.toFixed(1)} × ${what}`;
    report(name, figure, target, ratio >= least && ratio <= most);
  }
  const sound = classOf(35), release = checkoutOf(RELEASE);
  const endless = SLOTS.replace("let compte = 0;", "let compte = 0; while (true) {}");
  const stuck = classOf(35, (pupil) => pupil === 0 ? endless : SLOTS);
  const times = { sound: [], stuck: [], release: [] };
  async function timeOurs(runs: number) {
    for (let run = 0; run < runs; run++) {
      times.sound.push((await mark("slots", sound, 35)).seconds);
      times.release.push((await mark("slots", sound, 35, release)).seconds);
      times.stuck.push((await mark("slots", stuck, 34)).toMarks);
    }
  }
  // A first run fills Deno's caches.
  for (const root of [ROOT, release]) await mark("slots", classOf(1), 1, root);
  // Five runs, on both sides of nbgrader, because a shared machine's speed drifts.
  await timeOurs(3);
  const nbgrader = timeNbgrader(35);
  await timeOurs(2);
  const small = median(times.sound), added = median(times.stuck) - small;
  const [fastest, slowest] = [Math.min(...times.sound), Math.max(...times.sound)];
  report(
    `35 notebooks, median of ${times.sound.length} runs`,
    `${small.toFixed(2)} s (${fastest.toFixed(2)} to ${slowest.toFixed(2)})`,
  );
  compare(`the same at ${RELEASE}`, median(times.release), small, "ours", { least: 0.8 });
  compare(`nbgrader ${nbgrader.version}`, nbgrader.seconds, small, "ours", { least: 10 });
  report("one endless loop adds", `${added.toFixed(2)} s`, "2 s", added <= 2);

  const large = await mark("slots", classOf(350), 350);
  compare("350 notebooks", large.seconds, small, "35", { most: 11 });
  const memory = `${large.megabytes.toFixed(0)} MB`;
  report("350 notebooks: peak memory, all processes", memory, "500 MB", large.megabytes < 500);

  const { seconds, lines } = await mark("slots", classOf(35, withThreeSlips), 0);
  report(`3 slips each, with causes (${lines} of 105)`, `${seconds.toFixed(1)} s`);
  compare("nbgrader, beside that", nbgrader.seconds, seconds, "ours", { least: 3 });

  const town = classOf(35, () => TOWN), runs = [];
  for (let run = 0; run < 3; run++) runs.push((await mark("triple-town", town, 35)).seconds);
  const weak = await mark("triple-town", classOf(35, weakPupil), 0), unit = median(runs);
  report("35 sound Triple Town notebooks, median of 3", `${unit.toFixed(2)} s`);
  compare("35 weak pupils: marks", weak.toMarks, unit, "sound", { most: 4 });
  compare(`their causes (${weak.lines} of 187)`, weak.seconds, unit, "sound", { most: 10 });
}
