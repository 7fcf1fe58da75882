// The bomb as a console program.
import { consoleWorld, numberProblem, type World } from "../world.ts";
import { type Colour, COLOUR_NAMES } from "./colours.ts";
import { isRightWire, wireToCut } from "./defuse.ts";
import { createSerialNumber } from "./serial.ts";
import { type Bomb, createBomb, createCombination } from "./wires.ts";

/**
 * Prints a matrix of colours. Each row has its index, and its colours by name.
 *
 * @omit world
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { printedBy } from "../world.ts";
 *
 * assertEquals(printedBy(() => draw([["red", "red"], ["blue", "white"]])), "0 ▄▄▄▄ red\n1 ▄▄▄▄ blue white");
 * ```
 */
export function draw(matrix: readonly (readonly Colour[])[], world: World = consoleWorld()): void {
  matrix.forEach((row, index) => {
    const cells = row.map((colour) => world.tint("▄▄", colour));
    const changes = row.filter((colour, column) => column === 0 || colour !== row[column - 1]);
    const names = changes.map((colour) => COLOUR_NAMES[colour]?.[world.language] ?? colour);
    world.say(`${index} ${cells.join("")} ${names.join(" ")}`);
  });
}

/**
 * Prints a bomb, with the help of `draw`. It returns nothing.
 *
 * @param bomb The bomb, one row a wire.
 * @omit world
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { printedBy } from "../world.ts";
 * import { BLUE, RED } from "./colours.ts";
 * import { createBomb } from "./wires.ts";
 *
 * assert(printedBy(() => showBomb(createBomb([RED, BLUE, RED]))).split("\n").length >= 3);
 * ```
 */
export function showBomb(bomb: Bomb, world: World = consoleWorld()): void {
  draw(bomb, world);
}

/**
 * Asks which wire to cut until the answer is the index of a wire, and gives that index.
 *
 * @param count How many wires the bomb has.
 * @omit world
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { withAnswers } from "../world.ts";
 *
 * assertEquals(withAnswers(["2"], () => askWire(4)), 2);
 * assertEquals(withAnswers(["4", "abc", "0"], () => askWire(4)), 0);
 * ```
 */
export function askWire(count: number, world: World = consoleWorld()): number {
  while (true) {
    const answer = world.ask({ fr: "Indice du fil à couper :", en: "Index of the wire to cut:" });
    if (answer === null) return -1; // The player has left.
    const problem = numberProblem(answer, 0, count - 1);
    if (problem === undefined) return Number(answer);
    world.say(problem);
  }
}

/**
 * Plays one bomb: prints its serial number and its wires, asks for a wire, then tells the player
 * whether they won. Gives true if the bomb was defused, and false if not.
 *
 * @param count How many wires, from 3 to 6.
 * @omit world
 * @omit createSerial
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { withAnswers } from "../world.ts";
 *
 * assertEquals(withAnswers(["0"], () => playBomb(3)), false);
 * ```
 */
export function playBomb(
  count: number,
  world: World = consoleWorld(),
  createSerial: typeof createSerialNumber = createSerialNumber,
): boolean {
  const bomb = createBomb(createCombination(count, world.random));
  const serial = createSerial(world.random);
  world.say(`n°${serial}`);
  showBomb(bomb, world);
  const index = askWire(count, world);
  if (index === -1) return false;
  if (isRightWire(bomb, index, serial)) {
    world.say({ fr: "Sauvé !!!", en: "Saved!!!" });
    return true;
  }
  const rightWire = wireToCut(bomb, serial);
  world.say({ fr: "Perdu, la bombe a explosé", en: "You lose, the bomb exploded" });
  world.say({
    fr: `Il fallait couper le fil ${rightWire}.`,
    en: `The wire to cut was ${rightWire}.`,
  });
  return false;
}
