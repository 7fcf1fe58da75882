// The game that pupils draw in the second part. The look is one of many that would do.
import {
  BLACK,
  circle,
  GREY,
  type Image,
  ORANGE,
  outline,
  overlay,
  rectangle,
  sprite,
  text,
  widthOf,
} from "@recre/paint";
import { consoleWorld, type World } from "../world.ts";
import { type Colour, GREEN, RED, WHITE, YELLOW } from "./colours.ts";
import { isRightWire, wireToCut } from "./defuse.ts";
import { createSerialNumber } from "./serial.ts";
import { type Bomb, createBomb, createCombination } from "./wires.ts";

/**
 * Draws the bomb's case, which stands behind the wires. It covers at least a quarter of the screen,
 * and its serial number can be read in full.
 *
 * @param serial The serial number: 8 digits or capital letters.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { textsOf } from "@recre/paint";
 *
 * assert(textsOf(drawCase("12345678")).join("").includes("8"));
 * ```
 */
export function drawCase(serial: string): Image {
  const pictures = [rectangle(0, 0, 80, 44, "#1c1c1c")];
  for (let stick = 0; stick < 3; stick++) {
    pictures.push(rectangle(3, 7 + 9 * stick, 74, 8, "#870000"));
    pictures.push(rectangle(3, 8 + 9 * stick, 74, 2, "#af0000"));
  }
  return overlay(
    pictures,
    rectangle(14, 2, 52, 34, "#303030"),
    outline(14, 2, 52, 34, GREY),
    rectangle(32, 4, 16, 2, "#ffffd7"),
    text(35, 4, "n°" + serial, BLACK),
    rectangle(60, 4, 2, 2, ORANGE),
  );
}

/**
 * Draws one wire, in its place and in the colour that is given. It shows in front of your
 * case, and leaves the serial number in sight. The six places go from top to bottom, and the wires do not overlap.
 *
 * @param index Its place, from 0 at the top to 5.
 * @param colour Its colour.
 *
 * @example
 * ```ts
 * import { assertNotEquals } from "@std/assert";
 * import { BLUE, RED } from "./colours.ts";
 *
 * assertNotEquals(drawWire(0, RED), drawWire(1, RED));
 * assertNotEquals(drawWire(0, RED), drawWire(0, BLUE));
 * ```
 */
export function drawWire(index: number, colour: Colour): Image {
  const y = 10 + 4 * index;
  return overlay(
    rectangle(20, y, 42, 2, GREY),
    rectangle(23, y, 36, 2, colour),
    text(17, y, index),
  );
}

/**
 * Draws all the wires of a bomb, each in its colour, from top to bottom.
 *
 * @param bomb The bomb, one row a wire. It has 3 to 6 wires.
 *
 * @example
 * ```ts
 * import { assertNotEquals } from "@std/assert";
 * import { BLUE, RED } from "./colours.ts";
 * import { createBomb } from "./wires.ts";
 *
 * assertNotEquals(drawWires(createBomb([RED, RED, BLUE])), drawWires(createBomb([RED, BLUE, RED])));
 * ```
 */
export function drawWires(bomb: Bomb): Image {
  const pictures: Image[] = [];
  for (let index = 0; index < bomb.length; index++) {
    pictures.push(drawWire(index, bomb[index][0]));
  }
  return overlay(pictures);
}

/**
 * Gives the index of the wire that is clicked, in your own drawing of six wires. Beside the wires,
 * any whole number will do, such as -1.
 *
 * @param x The column of the pixel, from 0 to 79.
 * @param y Its row, from 0 to 42. It is always even.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 *
 * assert(Number.isInteger(clickedWire(40, 20)));
 * ```
 */
export function clickedWire(x: number, y: number): number {
  const index = Math.floor((y - 10) / 4);
  if (x < 17 || x >= 62 || index < 0 || index > 5) return -1;
  return index;
}

/**
 * Where a game stands.
 *
 * @plain { bomb: string[][]; serial: string; cut: number; exploded: boolean; points: number }
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { createBomb } from "./wires.ts";
 *
 * const bomb = createBomb(["blue", "green", "white"]);
 * const round: Round = { bomb, serial: "00123456", cut: -1, exploded: false, points: 0 };
 * assertEquals(cutWire(round, 0).exploded, true);
 * ```
 */
export interface Round {
  readonly bomb: Bomb;
  readonly serial: string;
  /** The index of the wire that was cut, or -1. */
  readonly cut: number;
  readonly exploded: boolean;
  readonly points: number;
}

/**
 * Cuts a wire, and gives the new state.
 *
 * @param round The state. No wire is cut yet: `cut` is -1, and `exploded` is false.
 * @param index The index of one of the bomb's wires.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { BLUE, GREEN, WHITE } from "./colours.ts";
 * import { createBomb } from "./wires.ts";
 *
 * const bomb = createBomb([BLUE, GREEN, WHITE]);
 * const round = { bomb: bomb, serial: "00123456", cut: -1, exploded: false, points: 50 };
 * assertEquals(cutWire(round, 1), { bomb: bomb, serial: "00123456", cut: 1, exploded: false, points: 80 });
 * assertEquals(cutWire(round, 2), { bomb: bomb, serial: "00123456", cut: 2, exploded: true, points: 50 });
 * ```
 */
export function cutWire(round: Round, index: number): Round {
  const bomb = round.bomb;
  if (isRightWire(bomb, index, round.serial)) {
    const points = round.points + 10 * bomb.length;
    return { bomb: bomb, serial: round.serial, cut: index, exploded: false, points: points };
  }
  return { bomb: bomb, serial: round.serial, cut: index, exploded: true, points: round.points };
}

/**
 * Draws the cut in a wire: a gap, sparks, or what you like. The game puts it in front of your
 * wires. It shows on that wire, or nearer to it than to any other.
 *
 * @param index The index of the wire that is cut, from 0 to 5.
 *
 * @example
 * ```ts
 * import { assertNotEquals } from "@std/assert";
 *
 * assertNotEquals(drawCut(0), drawCut(1));
 * ```
 */
export function drawCut(index: number): Image {
  const y = 10 + 4 * index;
  return overlay(
    rectangle(36, y, 10, 2, "#303030"),
    sprite(36, y - 1, ["..y.....y.", "oo.......o", "o.......oo", ".y.....y.."]),
  );
}

/**
 * Draws the outcome. One can read "Saved!!!" if the bomb is defused, or else "You lose, the bomb
 * exploded", and never both.
 *
 * @param defused Whether the right wire was cut.
 * @param world Gives the language.
 * @omit world
 *
 * @example
 * ```ts
 * import { assertNotEquals } from "@std/assert";
 *
 * assertNotEquals(drawOutcome(true), drawOutcome(false));
 * ```
 */
export function drawOutcome(defused: boolean, world: World = consoleWorld()): Image {
  if (defused) {
    return overlay(
      rectangle(14, 36, 52, 6, GREEN),
      text(36, 38, { fr: "Sauvé !!!", en: "Saved!!!" }[world.language], BLACK),
    );
  }
  const pictures: Image[] = [];
  for (let y = 6; y < 36; y += 12) {
    for (const x of [6, 73]) {
      pictures.push(circle(x, y, 8, RED), circle(x, y, 6, ORANGE), circle(x, y, 3, YELLOW));
    }
  }
  return overlay(
    pictures,
    rectangle(14, 36, 52, 6, RED),
    text(
      27,
      38,
      { fr: "Perdu, la bombe a explosé", en: "You lose, the bomb exploded" }[world.language],
    ),
  );
}

/**
 * Shows which wire had to be cut. One can read its index, in digits, and each wire gives a
 * different picture. The game puts it in front of everything else.
 *
 * @param index The index of the right wire, from 0 to 5.
 * @param world Gives the language.
 * @omit world
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { textsOf } from "@recre/paint";
 *
 * assert(textsOf(drawAnswer(4)).join(" ").includes("4"));
 * ```
 */
export function drawAnswer(index: number, world: World = consoleWorld()): Image {
  const y = 10 + 4 * index;
  const message = { fr: "◂ C'était le fil ", en: "◂ It was wire " }[world.language] + index;
  return overlay(rectangle(60, y, 20, 2, WHITE), text(61, y, message, BLACK));
}

/**
 * `aimed` is the wire of the first click, or -1. The table of scores reads `points`.
 *
 * @plain { round: { bomb: string[][]; serial: string; cut: number; exploded: boolean; points: number }; aimed: number; points: number }
 */
interface Stage {
  readonly round: Round;
  readonly aimed: number;
  readonly points: number;
}

function stageWith(count: number, points: number): Stage {
  const bomb = createBomb(createCombination(count));
  const serial = createSerialNumber();
  const round = { bomb: bomb, serial: serial, cut: -1, exploded: false, points: points };
  return { round: round, aimed: -1, points: points };
}

function start(): Stage {
  return stageWith(3, 0);
}

/**
 * The bottom line, which shows what a click did before anything is drawn for it.
 *
 * @omit world
 */
function statusOf(stage: Stage, world: World = consoleWorld()): string {
  const round = stage.round;
  const wire = { fr: "Fil ", en: "Wire " }[world.language] + stage.aimed;
  if (round.exploded) return wire + { fr: " coupé : boum !", en: " is cut: boom!" }[world.language];
  if (round.cut !== -1) {
    return wire +
      {
        fr: " coupé. Cliquez pour la bombe suivante.",
        en: " is cut. Click for the next bomb.",
      }[world.language];
  }
  if (stage.aimed !== -1) {
    return wire +
      {
        fr: " : cliquez encore pour le couper.",
        en: ": click it again to cut it.",
      }[world.language];
  }
  return {
    fr: "Lisez le manuel, puis cliquez sur un fil.",
    en: "Read the manual, then click a wire.",
  }[world.language];
}

/** Until all the wires are drawn, it shows the first. */
function drawStage(stage: Stage): Image {
  const round = stage.round;
  const wires = drawWires(round.bomb);
  const pictures = [drawCase(round.serial), wires];
  if (widthOf(wires) === 0) pictures.push(drawWire(0, round.bomb[0][0]));
  if (round.cut !== -1) pictures.push(drawCut(round.cut), drawOutcome(!round.exploded));
  pictures.push(rectangle(0, 42, 80, 2, BLACK), text(1, 42, statusOf(stage)));
  pictures.push(text(68, 42, "Score " + stage.points, YELLOW));
  if (round.exploded) pictures.push(drawAnswer(wireToCut(round.bomb, round.serial)));
  return overlay(pictures);
}

/** A first click aims and a second cuts, so that a slip does not end the game. */
function click(stage: Stage, x: number, y: number): Stage {
  const round = stage.round;
  if (round.cut !== -1) return stageWith(Math.min(6, round.bomb.length + 1), stage.points);
  const index = clickedWire(x, y);
  if (round.bomb[index] === undefined) return { ...stage, aimed: -1 };
  if (index !== stage.aimed) return { ...stage, aimed: index };
  const after = cutWire(round, index);
  return { ...stage, round: after, points: after.points };
}

function end(stage: Stage): boolean {
  return stage.round.exploded;
}

/**
 * The game, which calls each of the functions above.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const aiming = game.click(game.start(), 40, 14);
 * assertEquals(aiming.round.cut, -1);
 * assertEquals(game.click(aiming, 40, 14).round.cut, 1);
 * ```
 */
export const game = { start: start, draw: drawStage, click: click, end: end };
