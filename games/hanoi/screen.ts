// The game that pupils draw in the second part. The look is one of many that would do.
import {
  BLACK,
  BLUE,
  BROWN,
  circle,
  GREEN,
  GREY,
  type Image,
  ORANGE,
  outline,
  overlay,
  PINK,
  PURPLE,
  rectangle,
  RED,
  SKY,
  text,
  WHITE,
  widthOf,
  YELLOW,
} from "@recre/paint";
import { consoleWorld, type World } from "../world.ts";
import { canMove, createPegs, isSolved, moveDisc, type Pegs } from "./pegs.ts";

/**
 * Draws the scenery: what stands behind the pegs. It covers at least half of the screen, in two
 * colours or more.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { widthOf } from "@recre/paint";
 *
 * assert(widthOf(drawScenery()) >= 40);
 * ```
 */
export function drawScenery(): Image {
  return overlay(
    rectangle(0, 0, 80, 44, "#00005f"),
    circle(70, 9, 3, "#ffffd7"),
    rectangle(0, 41, 80, 3, "#005f00"),
  );
}

/**
 * Draws one empty peg, which shows in front of your scenery. The three pegs do not overlap.
 *
 * @param peg Its number: 0, 1 or 2.
 *
 * @example
 * ```ts
 * import { assert, assertNotEquals } from "@std/assert";
 * import { heightOf } from "@recre/paint";
 *
 * assert(heightOf(drawPeg(0)) > 0);
 * assertNotEquals(drawPeg(0), drawPeg(1));
 * ```
 */
export function drawPeg(peg: number): Image {
  const centre = 13 + 27 * peg;
  return overlay(rectangle(centre, 13, 1, 27, GREY), rectangle(centre - 12, 40, 25, 1, BROWN));
}

/**
 * Draws one disc, in its place on a peg. It shows in front of your scenery, and a larger disc
 * covers more pixels.
 *
 * @param peg The number of its peg: 0, 1 or 2.
 * @param level Its place in the pile, from 0 at the bottom to 11.
 * @param size From 1 for the smallest to 12.
 *
 * @example
 * ```ts
 * import { assert, assertNotEquals } from "@std/assert";
 * import { widthOf } from "@recre/paint";
 *
 * assert(widthOf(drawDisc(0, 0, 1)) > 0);
 * assertNotEquals(drawDisc(0, 0, 5), drawDisc(0, 0, 4));
 * ```
 */
export function drawDisc(peg: number, level: number, size: number): Image {
  const colours = [PURPLE, RED, ORANGE, YELLOW, GREEN, SKY, PINK];
  const centre = 13 + 27 * peg;
  return rectangle(centre - size, 38 - 2 * level, 2 * size + 1, 2, colours[size % colours.length]);
}

/**
 * Draws the three pegs, and every disc on them.
 *
 * @param pegs The discs of each peg, from bottom to top.
 *
 * @example
 * ```ts
 * import { assertNotEquals } from "@std/assert";
 *
 * assertNotEquals(drawPegs([[2, 1], [], []]), drawPegs([[2], [1], []]));
 * ```
 */
export function drawPegs(pegs: Pegs): Image {
  const pictures: Image[] = [];
  for (let peg = 0; peg < pegs.length; peg++) {
    pictures.push(drawPeg(peg));
    for (let level = 0; level < pegs[peg].length; level++) {
      pictures.push(drawDisc(peg, level, pegs[peg][level]));
    }
  }
  return overlay(pictures);
}

/**
 * Gives the number of the peg that is clicked, in your own drawing. A click on one of its discs
 * counts. Far from every peg, any whole number will do, such as -1.
 *
 * @param x The column of the pixel, from 0 to 79.
 * @param y Its row, from 0 to 42. It is always even.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 *
 * assert(Number.isInteger(clickedPeg(40, 30)));
 * ```
 */
export function clickedPeg(x: number, y: number): number {
  if (y < 4) return -1;
  return Math.floor(x / 27);
}

/**
 * Draws the halo that points out the chosen peg and its top disc, and so follows that disc's
 * height or size. It shows in front of your scenery and your pegs.
 *
 * @param pegs The discs of each peg, from bottom to top.
 * @param peg The number of the chosen peg, which is not empty.
 *
 * @example
 * ```ts
 * import { assertNotEquals } from "@std/assert";
 *
 * assertNotEquals(drawHalo([[2], [1], []], 0), drawHalo([[2], [1], []], 1));
 * ```
 */
export function drawHalo(pegs: Pegs, peg: number): Image {
  const centre = 13 + 27 * peg;
  const level = pegs[peg].length - 1;
  const size = pegs[peg][level];
  return overlay(
    outline(centre - 13, 11, 27, 31, YELLOW),
    outline(centre - size - 1, 37 - 2 * level, 2 * size + 3, 4, WHITE),
  );
}

/**
 * Where a game stands.
 *
 * @plain { pegs: number[][]; chosen: number; moves: number; refused: boolean }
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const turn: Turn = { pegs: [[1], [], []], chosen: 0, moves: 0, refused: false };
 * assertEquals(putDown(turn, 2).moves, 1);
 * ```
 */
export interface Turn {
  readonly pegs: Pegs;
  /** The number of the chosen peg, or -1. */
  readonly chosen: number;
  readonly moves: number;
  readonly refused: boolean;
}

/**
 * Plays the second click of a move, and gives the new state, in which no peg is chosen any more.
 *
 * @param turn The state. `chosen` is the peg of the first click, and `refused` is false.
 * @param to The peg of the second click.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(putDown({ pegs: [[2, 1], [], []], chosen: 0, moves: 4, refused: false }, 2), { pegs: [[2], [], [1]], chosen: -1, moves: 5, refused: false });
 * assertEquals(putDown({ pegs: [[2], [], [1]], chosen: 0, moves: 5, refused: false }, 2).refused, true);
 * ```
 */
export function putDown(turn: Turn, to: number): Turn {
  if (to === turn.chosen) {
    return { pegs: turn.pegs, chosen: -1, moves: turn.moves, refused: false };
  }
  if (!canMove(turn.pegs, turn.chosen, to)) {
    return { pegs: turn.pegs, chosen: -1, moves: turn.moves, refused: true };
  }
  const pegs = moveDisc(turn.pegs, turn.chosen, to);
  return { pegs: pegs, chosen: -1, moves: turn.moves + 1, refused: false };
}

/**
 * Draws the window that refuses a move. It has a background, and the texts "You cannot do that"
 * and "OK".
 *
 * @param world Gives the language.
 * @omit world
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { textsOf } from "@recre/paint";
 *
 * assert(textsOf(drawRefusal()).join(" ").toUpperCase().includes("OK"));
 * ```
 */
export function drawRefusal(world: World = consoleWorld()): Image {
  const message = { fr: "Vous ne pouvez pas faire ça", en: "You cannot do that" }[world.language];
  return overlay(
    rectangle(20, 12, 40, 16, WHITE),
    outline(20, 12, 40, 16, RED),
    text(40 - message.length / 2, 16, message, BLACK),
    rectangle(36, 22, 8, 2, RED),
    text(39, 22, "OK"),
  );
}

/**
 * Writes the number of moves, and the time in minutes and seconds, such as 1:05. They can be read
 * in front of your scenery.
 *
 * @param moves How many moves were played.
 * @param seconds How long the game has lasted.
 * @param world Gives the language.
 * @omit world
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { textsOf } from "@recre/paint";
 *
 * assert(textsOf(drawCounter(12, 65)).join(" ").includes("12"));
 * assert(textsOf(drawCounter(12, 65)).join(" ").includes("1:05"));
 * ```
 */
export function drawCounter(moves: number, seconds: number, world: World = consoleWorld()): Image {
  const minutes = Math.floor(seconds / 60);
  const rest = String(seconds % 60).padStart(2, "0");
  return overlay(
    text(2, 0, { fr: "Coups : ", en: "Moves: " }[world.language] + moves),
    text(72, 0, minutes + ":" + rest),
  );
}

/**
 * Draws the choice of difficulty, with the four words Easy, Normal, Hard and Expert. They can be
 * read in front of your scenery.
 *
 * @param world Gives the language.
 * @omit world
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { textsOf } from "@recre/paint";
 *
 * assert(textsOf(drawLevels()).join(" ").toLowerCase().includes("expert"));
 * ```
 */
export function drawLevels(world: World = consoleWorld()): Image {
  const names = {
    fr: ["Facile", "Normal", "Difficile", "Expert"],
    en: ["Easy", "Normal", "Hard", "Expert"],
  }[world.language];
  const pictures: Image[] = [];
  for (let index = 0; index < names.length; index++) {
    pictures.push(rectangle(28, 6 + 8 * index, 24, 6, BLUE));
    pictures.push(text(40 - names[index].length / 2, 8 + 8 * index, names[index]));
  }
  return overlay(pictures);
}

/**
 * Gives the number of discs for the word that is clicked in your own drawing: 5, 8, 10 or 12, from
 * the easiest to the hardest. Elsewhere, it may give 0.
 *
 * @param x The column of the pixel, from 0 to 79.
 * @param y Its row, from 0 to 42. It is always even.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 *
 * assert([0, 5, 8, 10, 12].includes(clickedLevel(40, 16)));
 * ```
 */
export function clickedLevel(x: number, y: number): number {
  const counts = [5, 8, 10, 12];
  const index = Math.floor((y - 6) / 8);
  if (x < 28 || x >= 52 || index < 0 || index >= counts.length) return 0;
  return counts[index];
}

/**
 * Draws the window of the victory. It has a background, a few words, the number of moves and the
 * time, in seconds or in minutes and seconds.
 *
 * @param moves How many moves were played.
 * @param seconds How long the game has lasted.
 * @param world Gives the language.
 * @omit world
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { textsOf } from "@recre/paint";
 *
 * assert(textsOf(drawVictory(31, 45)).join(" ").includes("31"));
 * ```
 */
export function drawVictory(moves: number, seconds: number, world: World = consoleWorld()): Image {
  return overlay(
    rectangle(14, 10, 32, 14, YELLOW),
    outline(14, 10, 32, 14, ORANGE),
    text(18, 12, { fr: "Vous avez gagné !", en: "You have won!" }[world.language], BLACK),
    text(18, 16, moves + { fr: " coups", en: " moves" }[world.language], BLACK),
    text(18, 20, seconds + " s", BLACK),
  );
}

/** @plain { turn: { pegs: number[][]; chosen: number; moves: number; refused: boolean }; choosing: boolean; seconds: number; points: number } */
interface Stage {
  readonly turn: Turn;
  readonly choosing: boolean;
  readonly seconds: number;
  readonly points: number;
}

function stageWith(discs: number, choosing: boolean): Stage {
  const turn = { pegs: createPegs(discs), chosen: -1, moves: 0, refused: false };
  return { turn: turn, choosing: choosing, seconds: 0, points: 0 };
}

function start(): Stage {
  return stageWith(5, widthOf(drawLevels()) > 0);
}

/** Until the pegs are drawn, it shows what there is of them. */
function drawBoard(turn: Turn): Image {
  const board = drawPegs(turn.pegs);
  if (widthOf(board) === 0) return overlay(drawPeg(0), drawPeg(1), drawPeg(2), drawDisc(0, 0, 5));
  if (turn.chosen === -1) return board;
  const halo = drawHalo(turn.pegs, turn.chosen);
  return overlay(board, widthOf(halo) > 0 ? halo : text(38, 2, "▸ " + turn.chosen));
}

function draw(stage: Stage): Image {
  if (stage.choosing) return overlay(drawScenery(), drawPegs(stage.turn.pegs), drawLevels());
  const turn = stage.turn;
  const pictures = [drawScenery(), drawBoard(turn), drawCounter(turn.moves, stage.seconds)];
  if (turn.refused) pictures.push(drawRefusal());
  if (isSolved(turn.pegs)) pictures.push(drawVictory(turn.moves, stage.seconds));
  return overlay(pictures);
}

/** A perfect game scores 100 points a disc. */
function pointsFor(turn: Turn): number {
  const discs = turn.pegs.flat().length;
  return isSolved(turn.pegs)
    ? Math.round(100 * discs * (2 ** discs - 1) / Math.max(1, turn.moves))
    : 0;
}

function click(stage: Stage, x: number, y: number): Stage {
  if (stage.choosing) {
    const discs = clickedLevel(x, y);
    return discs > 0 ? stageWith(discs, false) : stage;
  }
  const turn = stage.turn;
  if (turn.refused) return { ...stage, turn: { ...turn, refused: false } };
  const peg = clickedPeg(x, y);
  if (![0, 1, 2].includes(peg)) return stage;
  if (turn.chosen !== -1) {
    const after = putDown(turn, peg);
    return { ...stage, turn: after, points: pointsFor(after) };
  }
  if (turn.pegs[peg].length === 0) return { ...stage, turn: { ...turn, refused: true } };
  return { ...stage, turn: { ...turn, chosen: peg } };
}

function tick(stage: Stage): Stage {
  if (stage.choosing || stage.turn.refused) return stage;
  return { ...stage, seconds: stage.seconds + 1 };
}

function end(stage: Stage): boolean {
  return isSolved(stage.turn.pegs);
}

/**
 * The game, which calls each of the functions above.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const begun = game.click(game.start(), 40, 8);
 * assertEquals(begun.turn.pegs, [[5, 4, 3, 2, 1], [], []]);
 * ```
 */
export const game = { start: start, draw: draw, click: click, tick: tick, end: end, speed: 1 };
