import * as fc from "fast-check";
import { expect, test } from "vitest";
import { begin } from "../../games/playthrough.ts";
import { seededRandom } from "../../games/random.ts";
import { cellsWith, walk } from "../../games/triple_town/bears.ts";
import { chooseMove } from "../../games/triple_town/bot/bot.ts";
import { CODES, Grid } from "../../games/triple_town/bot/grid.ts";
import { drawPiece } from "../../games/triple_town/deal.ts";
import { game, SHOP } from "../../games/triple_town/game.ts";
import { placeProblem } from "../../games/triple_town/place.ts";
import { tripleTown } from "../../mod.ts";
import { evenly, expectFair, repeat } from "../support/fairness.js";
import { greedyPlayer, legalCells, playToEnd } from "../support/players.js";

const { formatBoard, parseBoard, place, PIECES } = tripleTown;

test.each([
  ["#H../.H../..../....", "grass", 1, 2, "#.../..B./..../....", 20],
  ["#.../H.HH/..../....", "grass", 1, 1, "#.../.B../..../....", 40],
  ["#B../H.B./H.../....", "grass", 1, 1, "#.../.A../..../....", 120],
  ["#.../H.../.H../....", "grass", 2, 2, "#.../H.../.HH./....", 0],
  ["#.../.P../..../....", "stone", 1, 2, "#.../..R./..../....", 200],
  ["#.../H.A./H.A./....", "crystal", 1, 1, "#.../HM../H.../....", 500],
  ["#.../.C../..../....", "crystal", 1, 2, "#.../.CP./..../....", 0],
  ["#O../.H../..../....", "bush", 0, 2, "#EB./.H../..../....", 0],
  ["#G../.H../..../....", "bush", 0, 2, "#GB./.H../..../....", 0],
  ["#OOO/.HB./..../....", "tree", 1, 3, "#Q../.HBA/..../....", 1000],
  ["#.../EOE./..../....", "skull", 1, 1, "#.../.Q../..../....", 1000],
  // A crystal that turns to stone merges like any stone.
  ["#.../.P../..../....", "crystal", 1, 2, "#.../..R./..../....", 200],

  ["#EEH/O.AA/.A../....", "skull", 1, 0, "#EEH/E.AA/.A../....", 0],
  ["#.../.G../..../....", "skull", 1, 1, "#.../.E../..../....", 0],
  ["#.../.V../..../....", "skull", 1, 1, "#.../..../..../....", 0],
  ["#.../..../..../....", "skull", 2, 2, "#.../..../..../....", 0],
  ["#OO./RRRR/..../....", "bear", 0, 3, "#..Q/RRRR/..../....", 1000],
  ["#GRR/RRRR/RRRR/RRR.", "grass", 3, 3, "#ERR/RRRR/RRRR/RRRH", 0],
  ["#.../.C.C/..../....", "castle", 1, 2, "#.../..X./..../....", 200000],
])("%s with a %s at (%i, %i)", (before, piece, row, column, after, points) => {
  expect(place(parseBoard(before), piece, row, column)).toEqual({
    board: parseBoard(after),
    points,
  });
});

test("of two kinds that score the same, a crystal takes the first in the table", () => {
  // Four trees score double, 1,000, like three churches.
  const { board, points } = place(parseBoard("#EE./..AA/.A../...."), "crystal", 1, 1);
  expect([formatBoard(board), points]).toEqual(["#EE.\n.M..\n....\n....", 1000]);
});

test.each([
  ["#.../..../....", "4 to 10 rows, found 3"],
  ["#.../...../..../....", "4 symbols on line 2, found 5"],
  ["#.../..../.z../....", 'on line 3, at cell (2, 1), found "z"'],
  ["..../..../..../....", 'one of # on line 1, at cell (0, 0), found "."'],
  ["#.../..../..../...#", "cell (3, 3)"],
  ["#Y../..../..../....", "cell (0, 1)"],
])("the board %s is refused", (text, message) => expect(() => parseBoard(text)).toThrow(message));

test.each([
  ["grass", 0, 1, "an empty cell for the grass, but (0, 1) is occupied"],
  ["grass", 0, 0, "(0, 0) is the basket"],
  ["grass", 4, 0, "(4, 0) is outside"],
  ["grass", 1, -1, "(1, -1) is outside"],
  ["grass", 1, "length", "outside"],
  ["grass", "1", 1, "outside"],
  ["skull", 1, 1, "an occupied cell for the skull, but (1, 1) is empty"],
  ["H", 1, 1, "found H"],
])("a %s at (%s, %s) is refused", (piece, row, column, message) => {
  expect(() => place(parseBoard("#H../..../..../...."), piece, row, column)).toThrow(message);
});

const boards = fc.integer({ min: 4, max: 7 }).chain((size) =>
  fc.constantFrom("....HHBBAOOE", "..OOOGEERH", ".HBAMDVCXEQPROG", "..CCVVPPEE").chain((symbols) =>
    fc.array(fc.constantFrom(...symbols), { minLength: size * size, maxLength: size * size })
  ).map((cells) =>
    repeat(size, (row) => repeat(size, (column) => row + column ? cells[row * size + column] : "#"))
  )
);

test("a board survives being written and read, and any text is a board or a clear error", () => {
  fc.assert(fc.property(boards, fc.constantFrom("\n", "\r\n", " \n  ", "/"), (board, lineEnd) => {
    expect(parseBoard(`\ufeff${formatBoard(board).replaceAll("\n", lineEnd)}\n`)).toEqual(board);
  }));
  fc.assert(
    fc.property(
      boards,
      fc.nat(),
      fc.string({ unit: "grapheme", maxLength: 3 }),
      (board, at, noise) => {
        const text = formatBoard(board);
        try {
          const read = parseBoard(
            text.slice(0, at % text.length) + noise + text.slice(at % text.length + 1),
          );
          expect(read.every((line) => line.length === read.length)).toBe(true);
        } catch (error) {
          expect(error.message).toMatch(/^Expected .*(line \d|rows)/);
        }
      },
    ),
    { numRuns: 500 },
  );
});

test("the bot's fast rules agree with the plain ones", () => {
  fc.assert(
    fc.property(
      boards,
      fc.constantFrom(...Object.keys(PIECES), "crystal", "skull", "bear"),
      (board, piece) => {
        const grid = new Grid(board.length);
        board.forEach((line, row) =>
          line.forEach((_, column) => {
            if (placeProblem(board, piece, row, column)) return;
            const cells = grid.encode(board);
            const points = grid.place(
              cells,
              CODES.indexOf(PIECES[piece]),
              row * board.length + column,
            );
            const plain = place(board, piece, row, column);
            expect(`${points} ${cells}`).toBe(`${plain.points} ${grid.encode(plain.board)}`);
          })
        );
      },
    ),
    { numRuns: 1000 },
  );
});

test("over 2,000 random games the town stays sound, and its moves replay", () => {
  const faults = [];
  for (let seed = 0; seed < 2000; seed++) {
    const size = seed % 100 === 0 ? 4 + seed / 100 % 7 : 4;
    const random = seededRandom(seed, "player");
    const moves = [];
    let state = game.start({ size }, seed);
    while (!game.isOver(state)) {
      const cells = legalCells(state);
      const purchases = SHOP.map(({ piece }) => ({ buy: piece })).filter((move) =>
        !game.refusal(state, move)
      );
      const choices = random() < 0.1 ? ["swap", ...purchases] : cells;
      moves.push(choices[Math.floor(random() * choices.length)]);
      const next = game.play(state, moves.at(-1));
      if (cells.length === 0) faults.push(`${seed}: no legal move`);
      if (next.score < state.score || next.purse < 0) faults.push(`${seed}: score or purse`);
      if (cellsWith(next.board, "OG").some((cell) => tripleTown.isTrapped(next.board, ...cell))) {
        faults.push(`${seed}: trapped`);
      }
      state = next;
    }
    const replayed = begin(game, { size }, seed, JSON.parse(JSON.stringify(moves))).state;
    if (JSON.stringify(replayed) !== JSON.stringify(state)) faults.push(`${seed}: replay`);
  }
  expect(faults).toEqual([]);
}, 120_000);

test("a start has a quarter of low pieces, with nothing to merge and no trapped bear", () => {
  fc.assert(
    fc.property(fc.integer({ min: 4, max: 10 }), fc.nat(), (size, seed) => {
      const { board } = game.start({ size }, seed);
      const pieces = cellsWith(board, "HBAMPO");
      expect(pieces).toHaveLength(Math.round(size * size / 4));
      expect(pieces.filter((cell) => tripleTown.merge(board, ...cell).points > 0)).toEqual([]);
      expect(cellsWith(board, "O").filter((cell) => tripleTown.isTrapped(board, ...cell))).toEqual(
        [],
      );
    }),
    { numRuns: 400 },
  );
  for (const size of [3, 11, 4.5]) expect(() => game.start({ size }, 1)).toThrow("4 to 10");
});

test("draws and bears are fair", () => {
  const random = seededRandom(3);
  const odds = {
    grass: 605,
    bush: 155,
    bear: 150,
    crystal: 25,
    skull: 25,
    tree: 20,
    grizzly: 15,
    house: 5,
  };
  expectFair(repeat(50_000, () => drawPiece(random)), odds);
  const landing = (text) =>
    repeat(2000, () => String(walk(parseBoard(text), [0, 0], random).steps[0].to));
  expectFair(landing("#.../.OH./..../...."), evenly(["0,1", "1,0", "2,1"]));
  expectFair(landing("#.RR/RGRR/RRR./.RRR"), evenly(["0,1", "2,3", "3,0"]));
});

test("one seed deals the same pieces, however and wherever they are played", () => {
  const dealt = (size, pick) => {
    let state = game.start({ size }, 9);
    return repeat(15, () => (state = game.play(state, pick(legalCells(state)))).hand[0]);
  };
  expect(dealt(6, (cells) => cells[0])).toEqual(dealt(9, (cells) => cells.at(-1)));
});

test("the basket uses no turn, and displaced pieces return last in, first out", () => {
  const start = { ...game.start({ size: 6 }, 1), purse: 600, hand: ["house"] };
  const bought = [{ buy: "tree" }, { buy: "bush" }].reduce(game.play, start);
  expect(bought).toMatchObject({
    hand: ["bush", "tree", "house"],
    purse: 50,
    score: 0,
    stock: [7, 6, 6, 4, 4],
  });
  const stored = game.play(bought, "swap");
  expect(stored).toMatchObject({
    hand: ["tree", "house"],
    basket: "bush",
    turns: 0,
    draws: 1,
    board: start.board,
  });
  expect(game.play(stored, "swap")).toMatchObject({ hand: ["bush", "house"], basket: "tree" });
  expect(game.play(start, "swap").draws).toBe(2);
  expect(game.play(bought, { buy: "grass" }).purse).toBe(0);
  expect(() => game.play(bought, { buy: "bush" })).toThrow("tooDear");
  expect(() => game.play({ ...start, stock: [0] }, { buy: "grass" })).toThrow("soldOut");
  expect(() => game.play(start, { buy: "castle" })).toThrow("soldOut");
});

test("points go to the score and to the purse", () => {
  const start = {
    ...game.start({ size: 4 }, 1),
    board: parseBoard("#HH./..../..../...."),
    hand: ["grass"],
    purse: 5,
  };
  expect(game.play(start, [0, 3])).toMatchObject({ score: 20, purse: 25, turns: 1 });
});

test("the bot finishes its games legally, the same way each time, and beats a greedy player", () => {
  const blind = ({ board, hand, basket, purse, stock }) =>
    chooseMove({ board, hand, basket, purse, stock });
  const total = (player) =>
    [1, 2, 3].reduce((sum, seed) => sum + playToEnd(5, seed, player(seed)).score, 0);
  expect(playToEnd(4, 7, blind)).toEqual(playToEnd(4, 7, chooseMove));
  expect(total(() => blind)).toBeGreaterThan(2 * total(greedyPlayer));
});
