import type { Colour } from "./colours.ts";
import { decidingRule, MANUAL } from "./manual.ts";
import { checkSerial } from "./serial.ts";
import { type Bomb, checkWireCount } from "./wires.ts";

function followPage(page: number, colours: readonly Colour[], serial: string): number {
  if (colours.length !== page) {
    throw new RangeError(`Expected ${page} wires, found ${colours.length}.`);
  }
  return MANUAL[page][decidingRule(colours, serial)].cut(colours);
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
  return followPage(3, colours, "0"); // This page never looks at the serial number.
}

/**
 * Gives the index of the wire to cut on a bomb of four wires, by the manual.
 *
 * @param colours The colours of the four wires, from top to bottom.
 * @param serial The serial number.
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
  return followPage(4, colours, serial);
}

/**
 * Gives the index of the wire to cut on a bomb of five wires, by the manual.
 *
 * @param colours The colours of the five wires, from top to bottom.
 * @param serial The serial number.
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
  return followPage(5, colours, serial);
}

/**
 * Gives the index of the wire to cut on a bomb of six wires, by the manual.
 *
 * @param colours The colours of the six wires, from top to bottom.
 * @param serial The serial number.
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
  return followPage(6, colours, serial);
}

/**
 * Gives the index of the wire that defuses a bomb of 3 to 6 wires.
 *
 * @param bomb The bomb, one row a wire.
 * @param serial The serial number.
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
  checkWireCount(bomb.length);
  checkSerial(serial);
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
 * @param serial The serial number.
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
  checkIndex(bomb, index);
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
