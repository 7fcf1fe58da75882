// Each game in a real pseudo-terminal, beside an empty script started the same way. Linux only.
import { Buffer } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import { chooseMove } from "../../games/triple_town/bot/bot.ts";
import { game as town } from "../../games/triple_town/game.ts";
import { hanoi, tripleTown } from "../../mod.ts";
import { play, scratchFolder, sleep, Terminal } from "../support/processes.js";
import { median, percentile } from "./statistics.js";

const STARTS = 21;
const END_OF_FRAME = "\x1b[?2026l";

/** The bot's game, played with the arrows. */
function townKeys() {
  const keys = [];
  let state = town.start({ size: 6 }, 1);
  const free = tripleTown.emptyCells(state.board);
  let cursor = free[free.length >> 1];
  while (keys.length < 300) {
    const move = chooseMove({ ...state, purse: 0 });
    if (move !== "swap") {
      keys.push(
        ...Array((move[0] - cursor[0] + 6) % 6).fill("down"),
        ...Array((move[1] - cursor[1] + 6) % 6).fill("right"),
      );
      cursor = move;
    }
    keys.push(move === "swap" ? "p" : "enter");
    state = town.play(state, move);
  }
  return keys.slice(0, 300);
}

/** For each game: how to start playing, and keys that each change the picture. */
const SCRIPTS = {
  "triple-town": { args: ["--size", "6"], keys: townKeys() },
  bomb: { args: ["6"], keys: Array(50).fill(["down", "down", "up", "down", "0", "enter"]).flat() },
  slots: { args: ["--table", "classic"], keys: Array(100).fill(["up", "down", "enter"]).flat() },
  hanoi: {
    args: ["--difficulty", "expert"],
    keys: hanoi.moveTower(12, 0, 2, 1).slice(0, 150).flatMap((
      { from, to },
    ) => [`${from + 1}`, `${to + 1}`]),
  },
};

/** Gives the milliseconds until the terminal has received a text, and the bytes up to there. */
function received(terminal, text, since = performance.now()) {
  let data = "";
  return new Promise((done) => {
    const listener = terminal.process.onData((chunk) => {
      if (!(data += chunk).includes(text)) return;
      listener.dispose();
      done({ time: performance.now() - since, bytes: Buffer.byteLength(data) });
    });
  });
}

function peakMegabytes(terminal) {
  return readFileSync(`/proc/${terminal.process.pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1] /
    1024;
}

async function start(launch) {
  const since = performance.now();
  const terminal = launch();
  const { time } = await received(terminal, END_OF_FRAME, since);
  const memory = peakMegabytes(terminal);
  terminal.kill("SIGKILL");
  await terminal.exit;
  return { time, memory };
}

export async function measure(report) {
  const folder = scratchFolder();
  writeFileSync(
    `${folder}/empty.ts`,
    `console.log(${JSON.stringify(END_OF_FRAME)}); await Deno.stdin.read(new Uint8Array(1));`,
  );
  const storage = "--location=https://bench.invalid";
  const launches = { empty: () => new Terminal(["run", "empty.ts"], { cwd: folder }) };
  for (const game of Object.keys(SCRIPTS)) {
    launches[game] = () => play([game], { bare: true, storage });
  }
  const starts = Object.fromEntries(Object.keys(launches).map((name) => [name, []]));
  for (let round = 0; round < STARTS; round++) {
    for (const name in launches) starts[name].push(await start(launches[name]));
  }
  const typical = (name, figure) => median(starts[name].map((each) => each[figure]));
  report(
    "empty script",
    `${typical("empty", "time").toFixed(0)} ms, ${typical("empty", "memory").toFixed(0)} MB`,
  );
  const compare = (name, value, figure, unit, limit) => {
    const ratio = value / typical("empty", figure);
    report(
      name,
      `${value.toFixed(0)} ${unit}, ${ratio.toFixed(2)} × empty`,
      `${limit} ×`,
      ratio <= limit,
    );
  };

  for (const [game, { args, keys }] of Object.entries(SCRIPTS)) {
    compare(`${game}: first frame`, typical(game, "time"), "time", "ms", 5);
    compare(`${game}: memory at the first frame`, typical(game, "memory"), "memory", "MB", 2);
    const menu = launches[game]();
    await received(menu, END_OF_FRAME);
    const before = menu.output.length;
    await sleep(2000);
    const idle = menu.output.length - before;
    report(`${game}: output of a menu idle for 2 s`, `${idle} bytes`, "0", idle === 0);
    menu.kill("SIGKILL");

    const terminal = play([game, "--seed", "1", ...args], { bare: true });
    await received(terminal, END_OF_FRAME);
    await sleep(1000);
    const frames = [];
    for (const key of keys) {
      const frame = received(terminal, END_OF_FRAME);
      terminal.type(key);
      frames.push(await frame);
      await sleep(10); // Less than an animation's frame, so the next frame is the next key's.
    }
    const slow = percentile(frames.map(({ time }) => time), 0.95);
    report(`${game}: key to frame, 95th percentile`, `${slow.toFixed(1)} ms`, "8 ms", slow <= 8);
    report(`${game}: bytes a frame, median`, `${median(frames.map(({ bytes }) => bytes))}`);
    compare(
      `${game}: peak memory after ${keys.length} keys`,
      peakMegabytes(terminal),
      "memory",
      "MB",
      2,
    );
    terminal.kill("SIGKILL");
  }
}
