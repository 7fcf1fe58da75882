import { expect, test } from "vitest";
import { game } from "../../games/hanoi/game.ts";
import { advance, begin, redo, undo } from "../../games/playthrough.ts";
import { numberProblem } from "../../games/world.ts";

const SETTINGS = { difficulty: "easy", pegs: 3, scrambled: false };
const MOVES = [{ from: 0, to: 2 }, { from: 0, to: 1 }, { from: 2, to: 1 }];

test("a game begins with no time played, and is assisted from its first undo", () => {
  const run = begin(game, SETTINGS, 0, MOVES);
  expect(run).toMatchObject({ elapsedMs: 0, assisted: false });
  expect(undo(run).assisted).toBe(true);
});

test("all the moves can be undone, then redone", () => {
  const run = begin(game, SETTINGS, 0, MOVES);
  const undone = undo(undo(undo(run)));
  expect(undone.moves).toEqual([]);
  expect(redo(redo(redo(undone)))).toEqual({ ...run, assisted: true });
});

test("both ends of a range are good answers", () => {
  expect(["9", "10", "20", "21"].map((answer) => numberProblem(answer, 10, 20)?.en)).toEqual([
    "That is too little: the least is 10.",
    undefined,
    undefined,
    "That is too much: the most is 20.",
  ]);
});

test("a move is merged with the one before it, from the second on", () => {
  const counter = { start: () => 0, play: (sum, n) => sum + n, isOver: () => false };
  const merging = { ...counter, merge: (last, n) => (last ?? 9) + n };
  expect(advance(advance(begin(merging, {}, 0), 1), 2)).toMatchObject({ state: 3, moves: [3] });
});
