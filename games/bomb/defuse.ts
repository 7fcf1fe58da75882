// The four pages say again what the table in manual.ts says, as a pupil would write it.
import { BLUE, type Colour, GREEN, RED, WHITE, YELLOW } from "./colours.ts";
import { checkSerial, isSerialOdd } from "./serial.ts";
import { type Bomb, checkColours, checkWireCount, countColour, lastWireOf } from "./wires.ts";

function checkPage(page: number, colours: readonly Colour[]): void {
  if (colours.length !== page) {
    throw new RangeError(`Expected ${page} wires, found ${colours.length}.`);
  }
  checkColours(colours);
}

/**
 * Gives the index of the wire to cut on a bomb of three wires, by the manual.
 *
 * @param colours The colours of the three wires, from top to bottom.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { BLUE, GREEN, RED, WHITE, YELLOW } from "./colours.ts";
 *
 * assertEquals(wireAmongThree([BLUE, GREEN, WHITE]), 1);
 * assertEquals(wireAmongThree([RED, GREEN, YELLOW]), 2);
 * ```
 */
export function wireAmongThree(colours: readonly Colour[]): number {
  checkPage(3, colours); // @omit
  if (countColour(colours, RED) === 0) return 1;
  if (colours[2] === WHITE) return 2;
  if (countColour(colours, BLUE) > 1) return lastWireOf(colours, BLUE);
  return 2;
}

/**
 * Gives the index of the wire to cut on a bomb of four wires, by the manual.
 *
 * @param colours The colours of the four wires, from top to bottom.
 * @param serial The serial number. In the exercises it has no letters.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { BLUE, GREEN, RED } from "./colours.ts";
 *
 * assertEquals(wireAmongFour([RED, BLUE, RED, GREEN], "00000001"), 2);
 * assertEquals(wireAmongFour([RED, BLUE, RED, GREEN], "00000002"), 0);
 * ```
 */
export function wireAmongFour(colours: readonly Colour[], serial: string): number {
  checkPage(4, colours); // @omit
  checkSerial(serial); // @omit
  if (countColour(colours, RED) > 1 && isSerialOdd(serial)) return lastWireOf(colours, RED);
  if (colours[3] === YELLOW && countColour(colours, RED) === 0) return 0;
  if (countColour(colours, BLUE) === 1) return 0;
  if (countColour(colours, YELLOW) > 1) return 3;
  return 1;
}

/**
 * Gives the index of the wire to cut on a bomb of five wires, by the manual.
 *
 * @param colours The colours of the five wires, from top to bottom.
 * @param serial The serial number. In the exercises it has no letters.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { BLUE, GREEN, RED, WHITE } from "./colours.ts";
 *
 * assertEquals(wireAmongFive([RED, BLUE, BLUE, WHITE, GREEN], "00000001"), 3);
 * assertEquals(wireAmongFive([RED, BLUE, BLUE, WHITE, WHITE], "00000001"), 1);
 * ```
 */
export function wireAmongFive(colours: readonly Colour[], serial: string): number {
  checkPage(5, colours); // @omit
  checkSerial(serial); // @omit
  if (colours[4] === GREEN && isSerialOdd(serial)) return 3;
  if (countColour(colours, RED) === 1 && countColour(colours, YELLOW) > 1) return 0;
  if (countColour(colours, GREEN) === 0) return 1;
  return 0;
}

/**
 * Gives the index of the wire to cut on a bomb of six wires, by the manual.
 *
 * @param colours The colours of the six wires, from top to bottom.
 * @param serial The serial number. In the exercises it has no letters.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { BLUE, GREEN, RED } from "./colours.ts";
 *
 * assertEquals(wireAmongSix([RED, RED, BLUE, BLUE, GREEN, GREEN], "00000001"), 2);
 * assertEquals(wireAmongSix([RED, RED, BLUE, BLUE, GREEN, GREEN], "00000002"), 3);
 * ```
 */
export function wireAmongSix(colours: readonly Colour[], serial: string): number {
  checkPage(6, colours); // @omit
  checkSerial(serial); // @omit
  if (countColour(colours, YELLOW) === 0 && isSerialOdd(serial)) return 2;
  if (countColour(colours, YELLOW) === 1 && countColour(colours, WHITE) > 1) return 3;
  if (countColour(colours, RED) === 0) return 5;
  return 3;
}

/**
 * Gives the index of the wire that defuses a bomb of 3 to 6 wires.
 *
 * @param bomb The bomb, one row a wire.
 * @param serial The serial number. In the exercises it has no letters.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { BLUE, GREEN, RED, WHITE } from "./colours.ts";
 * import { createBomb } from "./wires.ts";
 *
 * assertEquals(wireToCut(createBomb([BLUE, GREEN, WHITE]), "00123456"), 1);
 * assertEquals(wireToCut(createBomb([RED, BLUE, RED, GREEN]), "00123457"), 2);
 * ```
 */
export function wireToCut(bomb: Bomb, serial: string): number {
  checkWireCount(bomb.length); // @omit
  checkSerial(serial); // @omit
  const colours = bomb.map((row) => row[0]);
  if (colours.length === 3) return wireAmongThree(colours);
  if (colours.length === 4) return wireAmongFour(colours, serial);
  if (colours.length === 5) return wireAmongFive(colours, serial);
  return wireAmongSix(colours, serial);
}

/**
 * Tells whether cutting a wire defuses the bomb.
 *
 * @param bomb The bomb, one row a wire.
 * @param index The wire that is cut, counted from 0.
 * @param serial The serial number. In the exercises it has no letters.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { BLUE, GREEN, WHITE } from "./colours.ts";
 * import { createBomb } from "./wires.ts";
 *
 * assertEquals(isRightWire(createBomb([BLUE, GREEN, WHITE]), 1, "00123456"), true);
 * assertEquals(isRightWire(createBomb([BLUE, GREEN, WHITE]), 2, "00123456"), false);
 * ```
 */
export function isRightWire(bomb: Bomb, index: number, serial: string): boolean {
  checkIndex(bomb, index); // @omit
  return index === wireToCut(bomb, serial);
}

function checkIndex(bomb: Bomb, index: number): void {
  checkWireCount(bomb.length);
  if (!Number.isInteger(index) || index < 0 || index >= bomb.length) {
    throw new RangeError(
      `Expected an index from 0 to ${bomb.length - 1}, found ${JSON.stringify(index)}.`,
    );
  }
}
