// Each game in a real pseudo-terminal, beside an empty script started the same way. Linux only.
import { Buffer } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import { chooseMove } from "../../games/triple_town/bot/bot.ts";
import { game as town } from "../../games/triple_town/game.ts";
import { hanoi, tripleTown } from "../../mod.ts";
import {
  deno,
  ownStorage,
  play,
  ROOT,
  scratchFolder,
  sleep,
  Terminal,
} from "../support/processes.ts";
import { checkoutOf } from "./checkout.ts";
import { median, percentile } from "./statistics.ts";

const STARTS = 21, PAIRS = 101;
/** The last commit without painted games, which must not slow ours. */
const BEFORE_PAINT = "09e84cf";
export const END_OF_FRAME = "\x1b[?2026l";

/** The bot's game, played with the arrows. */
export function townKeys() {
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
export function received(terminal, text, since = performance.now()) {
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

async function measureStarts(launches) {
  const starts = Object.fromEntries(Object.keys(launches).map((name) => [name, []]));
  for (let round = 0; round < STARTS; round++) {
    for (const name in launches) starts[name].push(await start(launches[name]));
  }
  return (name, figure) => median(starts[name].map((each) => each[figure]));
}

/** Our start over another checkout's. They go first in turn, so that the machine's drift cancels. */
async function startBeside(root, game, storage) {
  const timeIn = async (cwd) =>
    (await start(() => play([game], { bare: true, storage, cwd }))).time;
  const ratios = [];
  for (let pair = 0; pair < PAIRS; pair++) {
    const times = {};
    for (const cwd of pair % 2 ? [ROOT, root] : [root, ROOT]) times[cwd] = await timeIn(cwd);
    ratios.push(times[ROOT] / times[root]);
  }
  return median(ratios);
}

async function idleBytes(terminal) {
  await received(terminal, END_OF_FRAME);
  const before = terminal.output.length;
  await sleep(2000);
  terminal.kill("SIGKILL");
  return terminal.output.length - before;
}

async function playKeys(terminal, keys) {
  await received(terminal, END_OF_FRAME);
  await sleep(1000);
  const frames = [];
  for (const key of keys) {
    const frame = received(terminal, END_OF_FRAME);
    terminal.type(key);
    frames.push(await frame);
    await sleep(10); // Less than an animation's frame, so the next frame is the next key's.
  }
  const memory = peakMegabytes(terminal);
  terminal.kill("SIGKILL");
  return {
    slow: percentile(frames.map(({ time }) => time), 0.95),
    bytes: median(frames.map(({ bytes }) => bytes)),
    memory,
  };
}

export async function measure(report) {
  const folder = scratchFolder();
  writeFileSync(
    `${folder}/empty.ts`,
    `console.log(${JSON.stringify(END_OF_FRAME)}); await Deno.stdin.read(new Uint8Array(1));`,
  );
  deno(["task", "--quiet", "install", "--root", folder]);
  const storage = ownStorage("bench");
  const ways = {
    checkout: (args, options) => play(args, { bare: true, ...options }),
    installed: (args) =>
      new Terminal(args, { program: `${folder}/bin/recre`, env: { RECRE_DATA: scratchFolder() } }),
  };
  const runs = Object.keys(ways).flatMap((way) =>
    Object.keys(SCRIPTS).map((game) => ({ name: `${game}, ${way}`, game, launch: ways[way] }))
  );
  const typical = await measureStarts({
    empty: () => new Terminal(["run", "empty.ts"], { cwd: folder }),
    ...Object.fromEntries(
      runs.map(({ name, game, launch }) => [name, () => launch([game], { storage })]),
    ),
  });

  report(
    "empty script",
    `${typical("empty", "time").toFixed(0)} ms, ${typical("empty", "memory").toFixed(0)} MB`,
  );
  const compare = (name, value, figure, limit) => {
    const ratio = value / typical("empty", figure);
    report(
      name,
      `${value.toFixed(0)} ${figure === "time" ? "ms" : "MB"}, ${ratio.toFixed(2)} × empty`,
      `${limit} ×`,
      ratio <= limit,
    );
  };
  for (const { name, game, launch } of runs) {
    const idle = await idleBytes(launch([game], { storage }));
    const { slow, bytes, memory } = await playKeys(
      launch([game, "--seed", "1", ...SCRIPTS[game].args]),
      SCRIPTS[game].keys,
    );
    compare(`${name}: first frame`, typical(name, "time"), "time", 5);
    compare(`${name}: memory at that frame`, typical(name, "memory"), "memory", 2);
    compare(`${name}: peak memory in play`, memory, "memory", 2.3);
    report(`${name}: key to frame, 95%`, `${slow.toFixed(1)} ms`, "8 ms", slow <= 8);
    report(`${name}: bytes a frame`, `${bytes}`);
    report(`${name}: idle menu`, `${idle} bytes`, "0", idle === 0);
  }

  const earlier = checkoutOf(BEFORE_PAINT);
  for (const game of Object.keys(SCRIPTS)) {
    const ratio = await startBeside(earlier, game, storage);
    report(
      `${game}: first frame`,
      `${ratio.toFixed(2)} × ${BEFORE_PAINT}`,
      "1.04 ×",
      ratio <= 1.04,
    );
  }
}
