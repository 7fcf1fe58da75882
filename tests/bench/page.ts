// The pupils' page beside JupyterLab on tslab, in the same Chromium.
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { gzipSync } from "node:zlib";
import { openLab } from "../support/lab.ts";
import { builtPage, launch, settledTab } from "../support/pages.ts";
import { exercise, pupilAt } from "../support/pupil.ts";
import { median, percentile } from "./statistics.ts";

const ROUNDS = 3;
const NAME = "creer_tours";
const ANSWER =
  `function ${NAME}(n: number): number[][] { const t = []; for (let i = n; i > 0; i--) t.push(i); return [t, [], []]; }`;
const seconds = (times) => `${(median(times) / 1000).toFixed(2)} s`;

/** From asking for the address, in a new browser, to the verdict. */
async function inPage(address) {
  const browser = await launch("chromium");
  try {
    const page = await settledTab(browser), pupil = pupilAt(page), start = performance.now();
    // The lesson can be used before the end of the file has been read.
    const loading = page.goto(`${address}#lesson/hanoi`);
    await page.waitForSelector(".status");
    await pupil.presses("Donner mon nom", ".status");
    // Pasted, as the answer is: the speed of fingers is not what is measured.
    await page.waitForSelector("input[name=pupil]:focus");
    await page.keyboard.sendCharacter("Élève Exemple");
    await page.keyboard.press("Enter");
    await pupil.writes(exercise(NAME), ANSWER);
    await pupil.runs();
    await page.waitForSelector(`${exercise(NAME)} .verdict.good`);
    const time = performance.now() - start;
    return await loading, time;
  } finally {
    await browser.close();
  }
}

/** The same, with the server already up. Also gives the time that it took to start. */
async function inLab() {
  const lab = await openLab("tours_de_hanoi.ipynb");
  try {
    await lab.run("import {");
    await lab.run(`function ${NAME}`, ANSWER);
    await lab.run(`verifier("${NAME}")`);
    await lab.sees("Bravo");
    return [performance.now() - lab.openedAt, lab.serverMs];
  } finally {
    await lab.close();
  }
}

/** From each key's event to the frame after it, while the compiler starts and then works. */
async function typing(address) {
  const browser = await launch("chromium");
  try {
    const page = await settledTab(browser), pupil = pupilAt(page);
    await pupil.starts(address, "hanoi");
    await pupil.reaches(exercise(NAME));
    await pupil.presses("Jeu", ".bar");
    await pupil.sees("En direct");
    await page.emulateCPUThrottling(4);
    await page.evaluate(`delays = []; addEventListener("keydown", ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - timeStamp))), true)`);
    const start = performance.now();
    await pupil.writes(exercise(NAME), "print(1);\n");
    const delays = [];
    const takeDelays = async () => delays.push(await page.evaluate("delays.splice(0)"));
    // Completion is the first thing that is asked of the compiler.
    while (!await pupil.textOf(".cm-tooltip-autocomplete")) {
      await page.keyboard.type("; Math.fl", { delay: 120 });
      await new Promise((wake) => setTimeout(wake, 200));
    }
    const ready = performance.now() - start;
    await takeDelays();
    const session = await page.createCDPSession();
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    await page.keyboard.type(`; ${ANSWER}`, { delay: 120 });
    const { metrics } = await session.send("Performance.getMetrics");
    await takeDelays();
    const busy = metrics.find(({ name }) => name === "TaskDuration").value;
    return { ready, delays, cost: 1000 * busy / delays[1].length };
  } finally {
    await browser.close();
  }
}

/** JupyterLab can redraw a cell under the click. The whole round is done again, so no wait counts. */
async function retried(round, tries = 3) {
  try {
    return await round();
  } catch (error) {
    if (tries === 1) throw error;
    console.error(`A round failed, and is done again: ${error.message.split("\n")[0]}`);
    return retried(round, tries - 1);
  }
}

export async function measure(report) {
  const address = builtPage("--lang", "fr");
  const size = gzipSync(readFileSync(new URL(address))).length / 1e6;
  report("size, gzipped", `${size.toFixed(3)} MB`, "3 MB", size <= 3);

  const { ready, cost, delays: [starting, working] } = await typing(address);
  report("page's processor time a key, CPU / 4", `${Math.round(cost)} ms`);
  report("first suggestion", seconds([ready]));
  for (const [when, delays, most] of [["starting", starting, 400], ["ready", working, 100]]) {
    const figures = [0.5, 0.95, 1].map((share) => percentile(delays, share));
    const shown = `${figures.map(Math.round).join(", ")} ms, ${delays.length} keys`;
    report(
      `key to frame, CPU / 4, compiler ${when}`,
      shown,
      `95% in ${most} ms`,
      figures[1] <= most,
    );
  }

  const ours = [], theirs = [], servers = [];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await inPage(address));
    const [time, server] = await retried(inLab);
    theirs.push(time), servers.push(server);
  }
  const ratio = median(theirs) / median(ours);
  report("opening to first verdict, the page", seconds(ours));
  report("JupyterLab", `${seconds(theirs)}, ${ratio.toFixed(1)} × ours`, "3.5 ×", ratio >= 3.5);
  report("starting its server, not counted", seconds(servers));
  report("load average of the machine", loadavg()[0].toFixed(1));
}
