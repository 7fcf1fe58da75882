import { expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { solutionOf } from "../../classroom/project/source/model.ts";
import { game } from "../../games/triple_town/screen.ts";
import { losersIn, solutionsTo, withBody } from "../support/drawn_lessons.ts";
import { sharesOf } from "../support/subjects.ts";

const project = shippedProject("triple-town-2");
const OURS = Object.fromEntries(
  project.exercises.map((exercise) => [exercise.name, solutionOf(project, exercise, "en")]),
);

/** The exercises that lose points, or that the teacher is asked about, once some are replaced. */
async function losesIn(answers: Record<string, string>): Promise<string[]> {
  const shares = await sharesOf(project, Object.values({ ...OURS, ...answers }).join("\n\n"));
  expect(Object.keys(shares)).toHaveLength(project.exercises.length);
  return Object.keys(shares).filter((name) => shares[name] !== 1);
}

const PARAMETERS: Record<string, string> = {
  drawScenery: "points",
  drawElement: "symbol",
  drawCell: "row, column, symbol",
  drawBoard: "board, basket",
  clickedCell: "x, y",
  drawPanel: "symbol, name",
  elementName: "symbol",
  randomElement: "",
  useBasket: "town, dealt",
  buryBears: "board",
  playTurn: "town, row, column, dealt",
};

const written = (name: string, body: string): string =>
  `function ${name}(${PARAMETERS[name]}) { ${body} }`;

/** For each pupil, the bodies that differ from ours. */
const PUPILS: Record<string, Record<string, string>> = {
  "letters alone": {
    drawScenery: "return overlay(rectangle(0, 0, 80, 44, BLACK), text(0, 0, points));",
    drawElement: "return text(0, 0, symbol);",
    drawCell: `const [open, close] = row + column === 0 ? "()" : "[]";
      return text(10 + 3 * column, 8 + 2 * row, open + (symbol === "." ? " " : symbol) + close);`,
    clickedCell: "return [(y - 8) / 2, Math.floor((x - 10) / 3)];",
    drawPanel: "return text(0, 40, `${symbol} ${name.toUpperCase()}`);",
    elementName: "return 'piece ' + symbol;",
  },
  "a grid of shared lines, on the right": {
    drawElement: `const at = SYMBOLS.indexOf(symbol);
      return rectangle(0, 0, 1 + at % 4, 1 + Math.floor(at / 4), RED);`,
    drawCell: `const x = 40 + 6 * column, y = 3 + 6 * row;
      const frame = outline(x, y, 7, 7, row + column === 0 ? YELLOW : GREY);
      return symbol === "." ? frame : overlay(frame, translate(drawElement(symbol), x + 1, y + 1));`,
    clickedCell: `if (x < 40 || x >= 76 || y < 3 || y >= 39) return [-1, -1];
      return [Math.floor((y - 3) / 6), Math.floor((x - 40) / 6)];`,
    drawPanel: "return overlay(drawElement(symbol), text(0, 10, name));",
    drawScenery: `return overlay(rectangle(30, 0, 50, 44, BLUE),
      text(0, 14, String(points).padStart(7, "0")));`,
    randomElement: "return 'HHHHHHHHHHHHBBBBOOOA'[Math.floor(Math.random() * 20)];",
  },
  "round cells with gaps": {
    drawScenery: "return overlay(circle(40, 22, 30, PURPLE), text(70, 8, points));",
    drawElement: `return circle(1, 1, 1, "#ff" + (10 + 7 * SYMBOLS.indexOf(symbol)) + "00");`,
    drawCell: `const x = 20 + 8 * column, y = 4 + 7 * row;
      const disc = circle(x, y, 2, row === 0 && column === 0 ? PINK : BLUE);
      return symbol === "." ? disc : overlay(disc, translate(drawElement(symbol), x - 1, y - 1));`,
    clickedCell: "return [Math.round((y - 4) / 7), Math.round((x - 20) / 8)];",
    useBasket:
      `return { ...town, basket: town.next, next: town.basket === "." ? dealt : town.basket };`,
  },
  "wide cells under a banner": {
    drawElement: `if (symbol === "H") return sprite(0, 0, ["g.g.g", ".ggg."]);
      return overlay(rectangle(0, 0, 5, 2, BROWN), text(2, 0, symbol));`,
    drawCell: `const ground = rectangle(0, 0, 12, 5, row + column ? SKY : ORANGE);
      const cell = symbol === "." ? ground : overlay(ground, translate(drawElement(symbol), 3, 2));
      return translate(cell, 1 + 13 * column, 8 + 6 * row);`,
    drawBoard: `return overlay(board.flatMap((line, r) =>
      line.map((symbol, c) => drawCell(r, c, r + c === 0 ? basket : symbol))));`,
    clickedCell: "return [Math.floor((y - 8) / 6), Math.floor((x - 1) / 13)];",
    drawPanel: `return overlay(translate(drawElement(symbol), 2, 2), text(10, 2, name));`,
    drawScenery: `return overlay(rectangle(0, 6, 80, 38, GREEN),
      text(60, 2, String(points).replace(/\\B(?=(\\d{3})+$)/g, " ") + " pts"));`,
  },
  "a slanted board, searched cell by cell": {
    drawElement: "return text(0, 0, symbol.toLowerCase(), YELLOW);",
    drawCell: `const x = 4 + 8 * column + 4 * row, y = 10 + 4 * row;
      const tile = rectangle(x, y, 7, 4, row + column === 0 ? RED : GREEN);
      return symbol === "." ? tile : overlay(tile, translate(drawElement(symbol), x + 3, y + 2));`,
    clickedCell: `for (let r = 0; r < 6; r++) {
        for (let c = 0; c < 6; c++) if (colourAt(drawCell(r, c, "."), x, y)) return [r, c];
      }
      return [-1, -1];`,
  },
};

test.each(Object.entries(PUPILS))("full marks for %s", async (_, bodies) => {
  const answers = Object.entries(bodies).map(([name, body]) => [name, written(name, body)]);
  expect(await losesIn(Object.fromEntries(answers))).toEqual([]);
});

/** Each is a whole body, or an edit of our solution. */
const WRONG: [name: string, fault: string, answer: string | [from: string, to: string]][] = [
  ["drawScenery", "idle", "return overlay();"],
  ["drawScenery", "constant", ['"Score " + points', '"Score 120"']],
  ["drawScenery", "the score alone", "return text(60, 2, points);"],
  ["drawScenery", "the score cut off", ["text(62, 28", "text(71, 28"]],
  ["drawElement", "constant", "return text(0, 0, 'H');"],
  ["drawElement", "two alike", "return text(0, 0, symbol === 'Q' ? 'E' : symbol);"],
  ["drawElement", "out of its corner", "return text(30, 20, symbol);"],
  ["drawCell", "idle", "return overlay();"],
  ["drawCell", "rows and columns swapped", ["const x", "[row, column] = [column, row]; const x"]],
  ["drawCell", "cells that overlap", ["9 * column", "5 * column"]],
  ["drawCell", "the last row off the screen", ["7 * row", "9 * row"]],
  ["drawCell", "the element left in the corner", ["x + 1, y", "0, 0"]],
  ["drawCell", "a plain basket", ["row === 0 && column === 0", "false"]],
  ["drawCell", "in the scenery's colour", ['["#87d75f", "#afd75f"]', '["#d7af87", "#d7af87"]']],
  [
    "drawCell",
    "white letters on white",
    "return overlay(rectangle(2 + 9 * column, 1 + 7 * row, 9, 7, row + column ? WHITE : RED), text(4 + 9 * column, 4 + 7 * row, symbol));",
  ],
  [
    "drawPanel",
    "in the scenery's colour",
    'return overlay(translate(drawElement(symbol), 62, 6), text(62, 20, name, "#005f87"));',
  ],
  [
    "drawCell",
    "the bear lost on its ground",
    'return overlay(rectangle(2 + 9 * column, 1 + 7 * row, 9, 7, row + column ? BROWN : RED), text(4 + 9 * column, 4 + 7 * row, symbol.replace(".", ""), symbol === "O" ? BROWN : WHITE));',
  ],
  [
    "drawCell",
    "the bear lost in the basket",
    'return overlay(rectangle(2 + 9 * column, 1 + 7 * row, 9, 7, row + column ? RED : BROWN), text(4 + 9 * column, 4 + 7 * row, symbol.replace(".", ""), symbol === "O" ? BROWN : WHITE));',
  ],
  ["drawBoard", "no empty cell", [
    "pictures.push(",
    'if (board[row][column] !== ".") pictures.push(',
  ]],
  ["drawBoard", "constant", "return drawCell(0, 0, '.');"],
  ["drawBoard", "rows and columns swapped", ["board[row][column]", "board[column][row]"]],
  ["drawBoard", "a row short", ["row < board.length", "row < 5"]],
  ["drawBoard", "the basket always empty", ["symbol = basket", "symbol = '.'"]],
  ["clickedCell", "idle", "return [-1, -1];"],
  ["clickedCell", "constant", "return [0, 0];"],
  ["clickedCell", "rows and columns swapped", ["[row, column];", "[column, row];"]],
  ["clickedCell", "the margin forgotten", ["x - 2", "x"]],
  ["clickedCell", "another size of cell", ["/ 7", "/ 8"]],
  [
    "drawPanel",
    "the piece left in the corner",
    "return overlay(translate(drawElement(symbol), 3, 2), text(61, 22, name));",
  ],
  ["drawPanel", "no piece", "return text(60, 2, name);"],
  ["drawPanel", "no name", "return text(60, 2, symbol);"],
  ["elementName", "the symbol", "return symbol;"],
  ["elementName", "constant", "return 'grass';"],
  ["elementName", "two alike", ['"boulder"', '"stone"']],
  ["randomElement", "constant", "return 'H';"],
  ["randomElement", "even odds", "return 'HBOA'[Math.floor(Math.random() * 4)];"],
  ["randomElement", "a second draw", ["luck < 0.8", "Math.random() < 0.8"]],
  ["useBasket", "idle", "return town;"],
  ["useBasket", "the piece lost", "return { ...town, basket: town.next, next: dealt };"],
  ["buryBears", "idle", "return { board, points: 0 };"],
  ["buryBears", "every bear", ["isTrapped(board, row, column)", "true"]],
  ["buryBears", "no merge", ["graves.push([row, column]);", ""]],
  ["playTurn", "idle", "return town;"],
  ["playTurn", "a taken cell", ['town.board[row][column] !== "."', "false"]],
  ["playTurn", "one merge only", ["cascade(placed", "merge(placed"]],
  ["playTurn", "still bears", ["moveBears(buried.board, row, column)", "buried.board"]],
];

test.each(WRONG)("%s alone loses points: %s", async (name, _, answer) => {
  const code = typeof answer === "string" ? written(name, answer) : OURS[name].replace(...answer);
  expect(code).not.toBe(OURS[name]);
  expect(await losesIn({ [name]: code })).toEqual([name]);
});

test("clicks play our game to its end", () => {
  let town = game.start();
  for (let at = 0; at < 20_000 && !game.end(town); at++) {
    town = game.click(town, 6 + 9 * (at % 6), 2 * Math.round(2 + 3.5 * (Math.floor(at / 6) % 6)));
    game.draw(town);
  }
  expect(game.end(town)).toBe(true);
});

test("slow: a panel that is lost in the scenery fails, even beside a wrong cell", async () => {
  const ours = solutionsTo("triple-town-2");
  const answers = {
    ...withBody(
      ours,
      "drawPanel",
      'return overlay(translate(drawElement(symbol), 62, 6), text(62, 20, name, "#005f87"));',
    ),
    drawCell: ours.drawCell.replace("row === 0 && column", "row === 0 || column"),
  };
  expect(await losersIn("triple-town-2", answers)).toEqual(["drawCell", "drawPanel"]);
});

test("slow: a panel under a right board fails, even on a wrong scenery", async () => {
  const panel = withBody(
    solutionsTo("triple-town-2"),
    "drawPanel",
    "return overlay(translate(drawElement(symbol), 12, 9), text(12, 20, name));",
  );
  const answers = withBody(panel, "drawScenery", "return text(60, 2, points);");
  expect(await losersIn("triple-town-2", answers)).toEqual(["drawScenery", "drawPanel"]);
});

test("slow: a plain basket excuses no wrong click", async () => {
  const ours = solutionsTo("triple-town-2");
  const drawCell = ours.drawCell.replace("row === 0 && column === 0", "false");
  const clickedCell = ours.clickedCell.replace("[row, column];", "[column, row];");
  expect(await losersIn("triple-town-2", { ...ours, drawCell, clickedCell })).toEqual([
    "drawCell",
    "clickedCell",
  ]);
});
