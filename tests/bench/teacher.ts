// The teacher's page in Chromium, from Moodle's zip to the last mark, beside nbgrader.
import { readdirSync, readFileSync } from "node:fs";
import { folderWith, zipOf } from "../support/grading.ts";
import { builtPage, launch } from "../support/pages.ts";
import { teacherAt } from "../support/teacher_page.ts";
import { classOf } from "./classes.ts";
import { timeNbgrader } from "./nbgrader.ts";
import { median } from "./statistics.ts";

const LONGEST_FREEZE_MS = 500;

export async function moodleZip(size: number): Promise<string> {
  const folder = classOf(size);
  const files = readdirSync(folder).map((name, index) => [
    `${name.replace(".ipynb", "")}_${index + 1}_assignsubmission_file/slots.ipynb`,
    readFileSync(`${folder}/${name}`),
  ]);
  return `${folderWith({ "class.zip": await zipOf(Object.fromEntries(files)) })}/class.zip`;
}

/** In a new profile. The freeze is the page's longest task, until all that follows the marks is done. */
export async function mark(browser, address: string, zip: string, size: number) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage(), teacher = teacherAt(page);
  await page.goto(address);
  await page.evaluate(`globalThis.tasks = [0];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((each) => each.duration)))
      .observe({ type: "longtask" })`);
  const since = performance.now();
  await teacher.gives(zip);
  await page.waitForFunction(
    `document.querySelector("[data-phase=diagnosing], [data-phase=done]")`,
    {
      polling: 20,
      timeout: 170_000,
    },
  );
  const seconds = (performance.now() - since) / 1000;
  await teacher.waits();
  const freeze = Math.max(...await page.evaluate("tasks"));
  const full = Object.values(await teacher.marks()).filter((mark) => mark === 20).length;
  if (full !== size) throw new Error(`Expected ${size} full marks, found ${full}.`);
  await context.close();
  return { seconds, freeze };
}

export async function measure(report) {
  const address = builtPage("--teacher"), zip = await moodleZip(35), times = [];
  const browser = await launch("chromium");
  try {
    for (let run = 0; run < 3; run++) times.push((await mark(browser, address, zip, 35)).seconds);
    const small = median(times), large = await mark(browser, address, await moodleZip(350), 350);
    report("35 notebooks, median of 3 runs", `${small.toFixed(2)} s`);
    report(
      "350 notebooks",
      `${large.seconds.toFixed(1)} s, ${(large.seconds / small).toFixed(1)} × 35`,
      "11 ×",
      large.seconds <= 11 * small,
    );
    report(
      "350 notebooks: longest freeze",
      `${large.freeze.toFixed(0)} ms`,
      `${LONGEST_FREEZE_MS} ms`,
      large.freeze <= LONGEST_FREEZE_MS,
    );
  } finally {
    await browser.close();
  }
  const { seconds, version } = timeNbgrader(35), ratio = seconds / median(times);
  report(
    `nbgrader ${version}, 35 Python notebooks`,
    `${seconds.toFixed(1)} s, ${ratio.toFixed(1)} × ours`,
    "10 ×",
    ratio >= 10,
  );
}
