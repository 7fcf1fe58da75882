// The game beside a lesson, without the page: each version of the code takes over from the last.
import { describe, expect, test } from "vitest";
import { openLive } from "../../classroom/pages/play/games/live_session.ts";
import type { LiveSession } from "../../classroom/pages/play/protocol.ts";
import type { Game } from "../../games/game.ts";
import { hanoi } from "../../mod.ts";
import { GAMES } from "../support/games.ts";

const EASY = { difficulty: "easy", pegs: 3, scrambled: false };
const SOLUTION = hanoi.moveTower(5, 0, 2, 1);
const DIGITS = SOLUTION.flatMap(({ from, to }) => [`${from + 1}`, `${to + 1}`]);

/** `changes` stand for the pupil's code. */
function open(id: string, settings: unknown, changes: Partial<Game> = {}, position?: string) {
  const screen = GAMES.find(({ game }) => game.id === id)!;
  const game = { ...screen.game, ...changes };
  const options = { game, language: "fr", authors: [], position, isRefusal: () => true } as const;
  return openLive(screen, settings, () => "", options);
}

/** Gives the words of the screen. */
function press(session: LiveSession, ...keys: string[]): string {
  const inputs = keys.map((key) => ({ type: "key", key } as const));
  const { glyphs } = session.turn({ columns: 80, rows: 24, inputs })!;
  return glyphs.map((glyph) => glyph || " ").join("");
}

const movesOf = (session: LiveSession) => JSON.parse(session.position()).run.moves;

const EVERY_CELL = Array(200).fill(["right", "enter"])
  .flatMap((keys, step) => step % 4 === 0 ? ["down", ...keys] : keys);

describe.each([
  ["bomb", { wires: 3, timed: false, alphanumeric: false, twoPlayers: false }, ["0"], /Rejouer/],
  ["slots", { table: "classic" }, ["e"], /Partie terminée/],
  ["hanoi", EASY, DIGITS, /Bravo, vous avez gagné/],
  ["triple-town", { size: 4 }, EVERY_CELL, /Ville terminée/],
])("%s, once over", (id, settings, keys, ending) => {
  test("shows its ending again on new code, and takes no other move", () => {
    const first = open(id, settings);
    expect(keys.some((key) => ending.test(press(first, key)))).toBe(true);
    const moves = movesOf(first);
    for (const key of ["1", "2", "h", "s", "u", "p"]) {
      const next = open(id, settings, {}, first.position());
      expect(press(next)).toMatch(ending);
      press(next, key);
      expect(movesOf(next).slice(moves.length)).toEqual([]);
    }
  });
});

test("code that ends the game sooner shows the ending, and right code gives the moves back", () => {
  const first = open("hanoi", EASY);
  press(first, ...DIGITS.slice(0, 6));
  const hasty = open("hanoi", EASY, { isOver: (pegs) => pegs[2].length > 0 }, first.position());
  expect(press(hasty)).toContain("vous avez gagné");
  expect(press(open("hanoi", EASY, {}, hasty.position()))).toContain("Coups 3");
});

test("a game that the computer won is not the pupil's after a change of code", () => {
  const first = open("hanoi", EASY);
  press(first, "h", ...DIGITS);
  expect(press(open("hanoi", EASY, {}, first.position()))).toContain("Partie gagnée");
});

test.each([
  ["s", [], "Elle n'a plus de coup à jouer"],
  ["h", [], "Elle n'a plus de coup à jouer"],
  ["s", [{ from: 1, to: 2 }], "de la tour 2 vers la tour 3, est refusé"],
  ["h", [{ from: 1, to: 2 }], "de la tour 2 vers la tour 3, est refusé"],
])("after %s, the wrong solution %j says why it stops", (key, plan, reason) => {
  const session = open("hanoi", EASY, { solve: () => plan });
  press(session, key);
  expect(press(session)).toContain(reason);
});

test("the list of saves says that this game keeps none, and not where others are", () => {
  const list = press(open("hanoi", EASY), "m", "down", "enter");
  expect(list).toContain("ni sauvegardée ni classée");
  expect(list).not.toContain("Deno");
});
