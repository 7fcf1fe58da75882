// A painted game with a hundred moving sprites, beside our Triple Town, in a terminal and in the page.
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { builtPage, launch, settledTab } from "../support/pages.ts";
import { gameFile, sprites } from "../support/painted.ts";
import { deno, play, sleep } from "../support/processes.ts";
import { pupilAt } from "../support/pupil.ts";
import { END_OF_FRAME, received, townKeys } from "./screens.ts";
import { median } from "./statistics.ts";

const FRAMES = 200, SPEED = 30, SECONDS = 6;

async function inTerminal(args, first, keys) {
  const terminal = play(args);
  await received(terminal, END_OF_FRAME);
  for (const key of first) terminal.type(key);
  await sleep(1000);
  const times = [];
  for (const key of keys.slice(0, FRAMES)) {
    const frame = received(terminal, END_OF_FRAME);
    terminal.type(key);
    times.push((await frame).time);
    await sleep(10);
  }
  terminal.kill("SIGKILL");
  return median(times);
}

const NAMES = { down: "ArrowDown", right: "ArrowRight", enter: "Enter" };

/** From a key to the end of the task that paints its frame. */
async function inPage(page, keys) {
  await sleep(1500);
  return median(
    await page.evaluate(async (keys) => {
      const field = document.querySelector(".game-keys"),
        pen = document.querySelector(".game-stage canvas").getContext("2d");
      const { drawImage } = pen, times = [];
      let painted;
      pen.drawImage = (...args) => (drawImage.apply(pen, args), painted?.());
      for (const key of keys) {
        const since = performance.now(), frame = new Promise((done) => painted = done);
        field.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        await frame;
        await new Promise((done) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = done, port2.postMessage(0);
        });
        times.push(performance.now() - since);
        await new Promise((done) => setTimeout(done, 10));
      }
      return times;
    }, keys.map((key) => NAMES[key]).filter(Boolean).slice(0, FRAMES)),
  );
}

function shared(code) {
  const file = gameFile(code), out = file.replace(/ts$/, "html");
  deno(["task", "--quiet", "share", file, "--author", "Sample", "--lang", "en", "--out", out]);
  return out;
}

async function begins(page, address) {
  await page.goto(address);
  await pupilAt(page).sees("New game", ".game-text");
  await page.keyboard.press("Enter");
}

export async function measure(report) {
  const compare = (name, ours, theirs) =>
    report(
      name,
      `${ours.toFixed(2)} ms, ${(ours / theirs).toFixed(2)} × Triple Town`,
      "2 ×",
      ours <= 2 * theirs,
    );
  const arrows = Array(FRAMES).fill("right");
  const town = await inTerminal(["triple-town", "--seed", "1", "--size", "6"], [], townKeys());
  compare(
    "100 sprites: key to frame, terminal",
    await inTerminal([gameFile(sprites())], ["enter"], arrows),
    town,
  );

  const browser = await launch("chromium");
  try {
    const page = await settledTab(browser), file = shared(sprites()), { size } = statSync(file);
    await begins(page, `${builtPage("triple-town", "--lang", "en")}#play/triple-town`);
    await sleep(700), await page.keyboard.press("Enter");
    const townInPage = await inPage(page, townKeys());
    await begins(page, pathToFileURL(file).href);
    compare("100 sprites: key to frame, page", await inPage(page, arrows), townInPage);
    report("a game as one page", `${(size / 1000).toFixed(0)} KB`, "300 KB", size < 300_000);

    await begins(page, pathToFileURL(shared(sprites(SPEED))).href);
    await page.emulateCPUThrottling(4);
    await sleep(700), await page.keyboard.press("ArrowRight"), await sleep(1000);
    const [pace, frames] = await page.evaluate(async (seconds) => {
      const text = document.querySelector(".game-text"), seen = [];
      const note = () =>
        seen.push([performance.now(), Number(text.textContent.match(/N(\d+)N/)[1])]);
      new MutationObserver(note).observe(text, {
        subtree: true,
        characterData: true,
        childList: true,
      });
      await new Promise((done) => setTimeout(done, 1000 * seconds));
      const elapsed = (seen.at(-1)[0] - seen[0][0]) / 1000;
      return [(seen.at(-1)[1] - seen[0][1]) / elapsed, (seen.length - 1) / elapsed];
    }, SECONDS);
    report(
      `${SPEED} ticks a second, CPU slowed 4 times`,
      `${pace.toFixed(1)} ticks, ${frames.toFixed(1)} frames`,
      "within 3%",
      Math.abs(pace / SPEED - 1) <= 0.03,
    );
  } finally {
    await browser.close();
  }
}
