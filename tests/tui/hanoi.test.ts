import { expect, test } from "vitest";
import { hanoi } from "../../mod.ts";
import { layOut } from "../../tui/screens/hanoi/layout.ts";
import { appearanceOf, OPTIONS } from "../../tui/screens/hanoi/options.ts";
import { headless } from "../support/headless.ts";

const EASY = { difficulty: "easy", pegs: 3, scrambled: false };

test("the towers rise one after another, then the question comes, then the discs", () => {
  const session = headless("hanoi", undefined, { colour: false }).keys("enter");
  const towers = () => session.text.split("\n")[18].split("┃").filter((gap) => gap).length - 1;
  expect([200, 260, 260].map((time) => (session.wait(time), towers()))).toEqual([1, 2, 3]);
  expect(session.text).not.toContain("Facile");
  expect(session.wait(100).text).toContain("Facile");
  expect(session.delay).toBeUndefined();
  expect(session.keys("2").wait(1000).app.run.state[0]).toHaveLength(8);
});

test("keys typed while the towers rise are not lost", () => {
  expect(headless("hanoi").keys("enter", "down", "enter", "1", "3").app.run.state[2]).toEqual([1]);
});

test.each([[["2"]], [["m"]], [["?"]], [["m", "down", "down", "down", "enter"]]])(
  "time stops under the dialog that %j opens",
  (keys) => {
    const session = headless("hanoi", EASY).wait(2000).keys(...keys).wait(60_000);
    expect(session.text).toContain("Temps 00:02");
    expect(session.delay).toBeUndefined();
    session.keys(...Array(session.app.stack.length - 1).fill("escape"));
    expect(session.wait(1000).text).toContain("Temps 00:03");
  },
);

test("undo, redo and hints mark the game as assisted, and a hint is the best move", () => {
  const session = headless("hanoi", EASY).keys("1", "2");
  expect(session.app.run.assisted).toBe(false);
  expect(session.keys("h").text).toContain("de la tour 2 vers la tour 3. Encore 31 coups");
  expect(session.keys("u").app.run.state).toEqual([[5, 4, 3, 2, 1], [], []]);
  expect(session.keys("r").app.run).toMatchObject({
    state: [[5, 4, 3, 2], [1], []],
    assisted: true,
  });
});

test("the solver keeps to the chosen speed, and its win ranks apart", () => {
  const session = headless("hanoi", EASY).keys("s", "+");
  for (let frame = 0; frame < 40; frame++) session.wait(25);
  expect(session.app.run.moves).toHaveLength(11);
  for (let frame = 0; frame < 90; frame++) session.wait(25);
  expect(session.text).toContain("classée à part");
  expect(session.keys("down", "enter").wait(2000).text).toContain(
    "record 31/31 en 00:03 avec aide",
  );
});

test("only a player who had no help is told that the game was perfect", () => {
  const digits = hanoi.moveTower(5, 0, 2, 1).flatMap((
    { from, to },
  ) => [`${from + 1}`, `${to + 1}`]);
  expect(headless("hanoi", EASY).keys(...digits).text).toMatch(/Bravo[^]*Partie parfaite/);
  const watched = headless("hanoi", EASY).keys("s");
  while (watched.app.stack.length === 1) watched.wait(100);
  for (const { text } of [watched, headless("hanoi", EASY).keys("h", ...digits)]) {
    expect(text).toContain("Partie gagnée");
    expect(text).not.toMatch(/Bravo|parfaite/);
  }
});

test("with animations off, nothing moves by itself", () => {
  const session = headless("hanoi").keys(
    "down",
    "down",
    "enter",
    "up",
    "up",
    "up",
    "enter",
    "escape",
  );
  expect(session.keys("up", "up", "enter").text).toContain("Facile");
  expect(session.keys("1", "1", "3").delay).toBe(1000);
});

test.each(OPTIONS.slice(0, 6).map((option, row) => [option.id, row]))(
  "each %s shows in the preview",
  (_, row) => {
    const session = headless("hanoi").keys("down", "down", "enter", ...Array(row).fill("down"));
    const values = Object.keys(OPTIONS[row].values);
    const preview = () =>
      session.keys("right").canvas.pixels.filter((_, index) => index % 80 > 44).join();
    expect(new Set(values.map(preview)).size).toBe(values.length);
  },
);

test("twelve discs fit 80×24 with twelve widths, and grow with the terminal", () => {
  const discs = (width, height) => {
    const layout = layOut({ x: 0, y: 1, width, height: height - 3 }, 3, 12, appearanceOf({}));
    return Array.from(
      { length: 12 },
      (_, level) => layout.disc(12 - level, 0, level < 11 ? level : undefined),
    );
  };
  expect(new Set(discs(80, 24).map(({ reach }) => Math.floor(reach))).size).toBe(12);
  expect(discs(80, 24).every(({ centre, reach, top }) => centre >= reach && top >= 2)).toBe(true);
  expect(discs(160, 48)[0]).toMatchObject({ reach: 25, height: 4 });
});
