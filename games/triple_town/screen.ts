// The game that pupils draw in the second part. The look is one of many that would do.
import {
  BLACK,
  BROWN,
  enlarge,
  type Image,
  outline,
  overlay,
  rectangle,
  text,
  translate,
  widthOf,
  YELLOW,
} from "@recre/paint";
import { consoleWorld, type World } from "../world.ts";
import { type Board, type Cell, isGameOver, withSymbol } from "./board.ts";
import { startingBoard } from "./deal.ts";
import { drawElement, elementName, randomElement, SYMBOLS } from "./elements.ts";
import { buryBears, playTurn, type Town, useBasket } from "./turn.ts";

/**
 * Draws the scenery, and writes the score on it. It covers at least half of the screen.
 *
 * @param points The score.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { textsOf } from "@recre/paint";
 *
 * assert(textsOf(drawScenery(120)).join(" ").includes("120"));
 * ```
 */
export function drawScenery(points: number): Image {
  return overlay(
    rectangle(0, 0, 80, 44, "#005f87"),
    rectangle(0, 0, 58, 44, "#d7af87"),
    rectangle(60, 26, 18, 6, "#00005f"),
    text(62, 28, "Score " + points, YELLOW),
  );
}

/**
 * Draws one cell in its place, with its element. Rows go down the screen, and columns go right.
 *
 * @param row Its row, from 0 to 5.
 * @param column Its column, from 0 to 5.
 * @param symbol The symbol of its element, or "." if it is empty.
 *
 * @example
 * ```ts
 * import { assertNotEquals } from "@std/assert";
 *
 * assertNotEquals(drawCell(2, 3, "."), drawCell(3, 2, "."));
 * assertNotEquals(drawCell(2, 3, "."), drawCell(2, 3, "H"));
 * ```
 */
export function drawCell(row: number, column: number, symbol: string): Image {
  const x = 2 + 9 * column;
  const y = 1 + 7 * row;
  const colours = ["#87d75f", "#afd75f"];
  let ground = rectangle(x, y, 9, 7, colours[(row + column) % 2]);
  if (row === 0 && column === 0) {
    ground = overlay(rectangle(x, y, 9, 7, "#ffd787"), outline(x, y, 9, 7, BROWN));
  }
  if (symbol === ".") return ground;
  return overlay(ground, translate(drawElement(symbol), x + 1, y));
}

/**
 * Draws the 36 cells, each with its element. Cell (0, 0) shows what the basket holds.
 *
 * @param board The board, of 6 rows and 6 columns.
 * @param basket The symbol in the basket, or "." if it is empty.
 *
 * @example
 * ```ts
 * import { assertNotEquals } from "@std/assert";
 * import { createBoard, withSymbol } from "./board.ts";
 *
 * assertNotEquals(drawBoard(createBoard(6), "."), drawBoard(withSymbol(createBoard(6), 2, 3, "H"), "."));
 * assertNotEquals(drawBoard(createBoard(6), "."), drawBoard(createBoard(6), "A"));
 * ```
 */
export function drawBoard(board: Board, basket: string): Image {
  const pictures: Image[] = [];
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < board.length; column++) {
      let symbol = board[row][column];
      if (symbol === "#") symbol = basket;
      pictures.push(drawCell(row, column, symbol));
    }
  }
  return overlay(pictures);
}

/**
 * Gives the cell that is clicked in your own drawing, as [row, column]. Outside the board, it may
 * give a cell that does not exist, such as [-1, -1]: the game then ignores the click.
 *
 * @param x The x of the pixel, from 0 to 79.
 * @param y Its y, from 0 to 42. It is always even.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(clickedCell(30, 20).length, 2);
 * ```
 */
export function clickedCell(x: number, y: number): Cell {
  const row = Math.floor((y - 1) / 7);
  const column = Math.floor((x - 2) / 9);
  return [row, column];
}

/**
 * Draws the panel: the picture of the next piece, and its name.
 * It is beside the board, and can be read in front of your scenery.
 *
 * @param symbol The symbol of the next piece.
 * @param name Its name.
 * @param world Gives the language.
 * @omit world
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { textsOf } from "@recre/paint";
 *
 * assert(textsOf(drawPanel("V", "villa")).join(" ").toLowerCase().includes("villa"));
 * ```
 */
export function drawPanel(symbol: string, name: string, world: World = consoleWorld()): Image {
  return overlay(
    text(60, 2, { fr: "Prochaine pièce", en: "Next piece" }[world.language]),
    rectangle(60, 4, 18, 20, "#afd75f"),
    translate(enlarge(drawElement(symbol), 2), 62, 6),
    text(69 - name.length / 2, 22, name, BLACK),
  );
}

/** Gives `otherwise` while an exercise is still to write. Any other error must show. */
function ifWritten<T>(action: () => T, otherwise: T): T {
  try {
    return action();
  } catch (error) {
    if (/pas encore écrite|not written yet/.test(String(error))) return otherwise;
    throw error;
  }
}

function start(): Town {
  return { board: startingBoard(6), next: "H", basket: ".", points: 0 };
}

/** Until the board is drawn, it shows the cells along its edge, or else the elements. */
function drawSketch(board: Board): Image {
  const pictures: Image[] = [];
  for (let i = 0; i < 6; i++) {
    for (const [r, c] of [[0, i], [5, i], [i, 0], [i, 5]]) {
      pictures.push(drawCell(r, c, board[r][c].replace("#", ".")));
    }
  }
  if (widthOf(overlay(pictures)) > 0) return overlay(pictures);
  return overlay(
    [...SYMBOLS].map((symbol, i) =>
      translate(drawElement(symbol), 3 + 14 * (i % 4), 2 + 10 * Math.floor(i / 4))
    ),
  );
}

function draw(town: Town): Image {
  const picture = drawBoard(town.board, town.basket);
  const name = ifWritten(() => elementName(town.next), town.next);
  return overlay(
    drawScenery(town.points),
    drawPanel(town.next, name),
    widthOf(picture) > 0 ? picture : drawSketch(town.board),
  );
}

/** Until the whole turn is written, the piece is put down and trapped bears are buried. */
function playHalfTurn(town: Town, row: number, column: number, dealt: string): Town {
  if (town.board[row][column] !== ".") return town;
  const placed = withSymbol(town.board, row, column, town.next);
  const buried = ifWritten(() => buryBears(placed), { board: placed, points: 0 });
  return { ...town, board: buried.board, next: dealt, points: town.points + buried.points };
}

function click(town: Town, x: number, y: number): Town {
  const [row, column] = clickedCell(x, y);
  if (town.board[row]?.[column] === undefined) return town;
  const dealt = ifWritten(() => randomElement(), "H");
  if (town.board[row][column] === "#") return useBasket(town, dealt);
  return ifWritten(() => playTurn(town, row, column, dealt), null) ??
    playHalfTurn(town, row, column, dealt);
}

function end(town: Town): boolean {
  return isGameOver(town.board);
}

/**
 * The game, which calls each of the exercises.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(game.click(game.start(), 6, 4).basket, "H");
 * ```
 */
export const game = { start: start, draw: draw, click: click, end: end };
