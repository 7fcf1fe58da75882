// Quick by default. `deno task test:stress` runs it at full size.
import { readdirSync, readFileSync } from "node:fs";
import process from "node:process";
import v8 from "node:v8";
import vm from "node:vm";
import { expect, test } from "vitest";
import { seededRandom } from "../../games/random.ts";
import { GAMES } from "../support/games.ts";
import { fileStore } from "../../tui/deno/file_store.ts";
import { readSave, readSaves } from "../../tui/storage/saves.ts";
import { headless, memoryStore } from "../support/headless.ts";
import { play, ROOT, scratchFolder, sleep } from "../support/processes.ts";

const [EVENTS, KILLS] = process.env.STRESS === "full" ? [100_000, 200] : [3000, 8];
const KEYS = [
  ...'0123456&é"urhsmnpbtec?+- x漢',
  ...Array(8).fill("enter"),
  "up",
  "down",
  "left",
  "right",
  "tab",
  "escape",
  "delete",
  "backspace",
  "pagedown",
  "wheelup",
];

function heapMegabytes() {
  v8.setFlagsFromString("--expose-gc");
  vm.runInNewContext("gc")();
  return Deno.memoryUsage().heapUsed / 1e6;
}

test.each(GAMES.map(({ game }) => game.id))(
  `%s takes ${EVENTS} random events and resizes, in flat memory`,
  (id) => {
    const random = seededRandom(1, id);
    const below = (limit) => Math.floor(random() * limit);
    const store = memoryStore();
    const open = () =>
      headless(id, undefined, {
        store,
        seed: below(1e6),
        colour: random() < 0.7,
        ascii: random() < 0.2,
        language: random() < 0.5 ? "fr" : "en",
      });
    let session = open(), inPlay = 0, early = 0;
    for (let event = 0; event < EVENTS; event++) {
      if (session.app.stack.length === 0 || session.app.current?.game.id !== id) session = open();
      const luck = random();
      if (luck < 0.005) session.size = { columns: 1 + below(300), rows: 1 + below(100) };
      else if (luck < 0.017) session.size = { columns: 44 + below(36), rows: 30 + below(20) };
      else if (luck < 0.03) session.size = { columns: 80 + below(30), rows: 24 + below(12) };
      session.time += random() < 0.1 ? below(3000) : below(40);
      if (luck < 0.65) session.keys(KEYS[below(KEYS.length)]);
      else {session.mouse(
          ["press", "release", "move", "drag"][below(4)],
          below(session.size.columns + 2),
          below(session.size.rows + 2),
        );}
      if (session.app.run?.moves.length) inPlay++;
      // What is stored belongs on a disk, and must not count as the game's memory.
      if (store.records.size > 40) store.records.delete(store.records.keys().next().value);
      if (event === EVENTS >> 2) early = heapMegabytes();
    }
    const late = heapMegabytes();
    if (process.env.STRESS) {
      console.log(
        `${id}: ${inPlay} events in play, heap ${early.toFixed(1)} MB then ${late.toFixed(1)} MB`,
      );
    }
    expect(inPlay).toBeGreaterThan(EVENTS / 20);
    expect(late - early).toBeLessThan(8);
    expect(readSaves(store, GAMES.find(({ game }) => game.id === id)).problems).toEqual([]);
  },
  900_000,
);

test(`killed ${KILLS} times while it saves, every finished save opens`, async () => {
  const hanoi = GAMES.find(({ game }) => game.id === "hanoi");
  const random = seededRandom(2);
  let drafts = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const data = scratchFolder();
    const game = play(["hanoi", "--difficulty", "expert"], { data });
    await game.see("Coups 0");
    // A long game, then saving by hand over and over: the process does little else when it is killed.
    game.type("1221".repeat(200), "m", "down");
    await game.see("Coups 400");
    game.type("\r".repeat(2000));
    await game.until(() => fileStore(data).list("saves/hanoi").length > 2);
    await sleep(random() * 5);
    game.kill("SIGKILL");
    await game.exit;
    const { records, problems } = readSaves(fileStore(data), hanoi);
    expect(problems).toEqual([]);
    expect(new Set(records.map(({ run }) => run.moves.length))).toEqual(new Set([400]));
    drafts += readdirSync(`${data}/saves/hanoi`).filter((name) => name.endsWith(".tmp")).length;
  }
  if (process.env.STRESS) console.log(`${drafts} of ${KILLS} kills fell inside a write`);
}, 900_000);

test("a save with any one value changed opens or is refused with a reason, and never throws anything else", () => {
  const random = seededRandom(3);
  const values = [
    "null",
    "-1",
    "1e99",
    "0.5",
    "true",
    '""',
    '"constructor"',
    "[]",
    "{}",
    "7",
    "[0,0]",
    '"swap"',
  ];
  const { records } = JSON.parse(readFileSync(`${ROOT}tests/frozen/format-1/export.json`, "utf8"));
  for (const { record } of records.filter(({ key }) => key.startsWith("saves/"))) {
    const screen = GAMES.find(({ game }) => game.id === record.game);
    const save = JSON.stringify(record);
    const places = [...save.matchAll(/(?<=[:[,])(?:"[^"]*"(?!:)|\d+(?=[,\]}])|true|false)/g)];
    for (let round = 0; round < 400; round++) {
      const { 0: old, index } = places[Math.floor(random() * places.length)];
      const text = save.slice(0, index) + values[Math.floor(random() * values.length)] +
        save.slice(index + old.length);
      try {
        expect(screen.progress(readSave(screen, JSON.parse(text), "key").run, "en")).not.toMatch(
          /undefined|NaN/,
        );
      } catch (error) {
        expect(error.text, text).toEqual({ fr: expect.any(String), en: expect.any(String) });
      }
    }
  }
});
