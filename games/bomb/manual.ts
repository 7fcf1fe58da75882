import type { Translated } from "../language.ts";
import { BLUE, type Colour, GREEN, RED, WHITE, YELLOW } from "./colours.ts";
import { checkSerial, isSerialOdd } from "./serial.ts";
import { checkColours, countColour, lastWireOf } from "./wires.ts";

interface Rule {
  readonly text: Translated;
  readonly when: (colours: readonly Colour[], serial: string) => boolean;
  readonly cut: (colours: readonly Colour[]) => number;
}

/**
 * The manual: a page for each number of wires. The first rule that applies decides.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(MANUAL[3][0].text.en, "If there is no red wire, cut the second wire.");
 * assertEquals(MANUAL[3][0].when(["blue", "green", "white"], "00000000"), true);
 * ```
 */
export const MANUAL: Readonly<Record<number, readonly Rule[]>> = {
  3: [
    {
      text: {
        fr: "S'il n'y a pas de fil rouge, couper le deuxième fil.",
        en: "If there is no red wire, cut the second wire.",
      },
      when: (colours) => countColour(colours, RED) === 0,
      cut: () => 1,
    },
    {
      text: {
        fr: "Sinon, si le dernier fil est blanc, couper le dernier fil.",
        en: "Otherwise, if the last wire is white, cut the last wire.",
      },
      when: (colours) => colours[2] === WHITE,
      cut: () => 2,
    },
    {
      text: {
        fr: "Sinon, s'il y a plus d'un fil bleu, couper le dernier fil bleu.",
        en: "Otherwise, if more than one wire is blue, cut the last blue wire.",
      },
      when: (colours) => countColour(colours, BLUE) > 1,
      cut: (colours) => lastWireOf(colours, BLUE),
    },
    {
      text: { fr: "Sinon, couper le dernier fil.", en: "Otherwise, cut the last wire." },
      when: () => true,
      cut: () => 2,
    },
  ],
  4: [
    {
      text: {
        fr:
          "S'il y a plus d'un fil rouge et si le dernier chiffre du numéro de série est impair, couper le dernier fil rouge.",
        en:
          "If more than one wire is red and the serial number's last digit is odd, cut the last red wire.",
      },
      when: (colours, serial) => countColour(colours, RED) > 1 && isSerialOdd(serial),
      cut: (colours) => lastWireOf(colours, RED),
    },
    {
      text: {
        fr:
          "Sinon, si le dernier fil est jaune et s'il n'y a pas de fil rouge, couper le premier fil.",
        en: "Otherwise, if the last wire is yellow and there is no red wire, cut the first wire.",
      },
      when: (colours) => colours[3] === YELLOW && countColour(colours, RED) === 0,
      cut: () => 0,
    },
    {
      text: {
        fr: "Sinon, s'il y a exactement un fil bleu, couper le premier fil.",
        en: "Otherwise, if exactly one wire is blue, cut the first wire.",
      },
      when: (colours) => countColour(colours, BLUE) === 1,
      cut: () => 0,
    },
    {
      text: {
        fr: "Sinon, s'il y a plus d'un fil jaune, couper le dernier fil.",
        en: "Otherwise, if more than one wire is yellow, cut the last wire.",
      },
      when: (colours) => countColour(colours, YELLOW) > 1,
      cut: () => 3,
    },
    {
      text: { fr: "Sinon, couper le deuxième fil.", en: "Otherwise, cut the second wire." },
      when: () => true,
      cut: () => 1,
    },
  ],
  5: [
    {
      text: {
        fr:
          "Si le dernier fil est vert et si le dernier chiffre du numéro de série est impair, couper le quatrième fil.",
        en:
          "If the last wire is green and the serial number's last digit is odd, cut the fourth wire.",
      },
      when: (colours, serial) => colours[4] === GREEN && isSerialOdd(serial),
      cut: () => 3,
    },
    {
      text: {
        fr:
          "Sinon, s'il y a exactement un fil rouge et plus d'un fil jaune, couper le premier fil.",
        en:
          "Otherwise, if exactly one wire is red and more than one is yellow, cut the first wire.",
      },
      when: (colours) => countColour(colours, RED) === 1 && countColour(colours, YELLOW) > 1,
      cut: () => 0,
    },
    {
      text: {
        fr: "Sinon, s'il n'y a pas de fil vert, couper le deuxième fil.",
        en: "Otherwise, if there is no green wire, cut the second wire.",
      },
      when: (colours) => countColour(colours, GREEN) === 0,
      cut: () => 1,
    },
    {
      text: { fr: "Sinon, couper le premier fil.", en: "Otherwise, cut the first wire." },
      when: () => true,
      cut: () => 0,
    },
  ],
  6: [
    {
      text: {
        fr:
          "S'il n'y a pas de fil jaune et si le dernier chiffre du numéro de série est impair, couper le troisième fil.",
        en:
          "If there is no yellow wire and the serial number's last digit is odd, cut the third wire.",
      },
      when: (colours, serial) => countColour(colours, YELLOW) === 0 && isSerialOdd(serial),
      cut: () => 2,
    },
    {
      text: {
        fr:
          "Sinon, s'il y a exactement un fil jaune et plus d'un fil blanc, couper le quatrième fil.",
        en:
          "Otherwise, if exactly one wire is yellow and more than one is white, cut the fourth wire.",
      },
      when: (colours) => countColour(colours, YELLOW) === 1 && countColour(colours, WHITE) > 1,
      cut: () => 3,
    },
    {
      text: {
        fr: "Sinon, s'il n'y a pas de fil rouge, couper le dernier fil.",
        en: "Otherwise, if there is no red wire, cut the last wire.",
      },
      when: (colours) => countColour(colours, RED) === 0,
      cut: () => 5,
    },
    {
      text: { fr: "Sinon, couper le quatrième fil.", en: "Otherwise, cut the fourth wire." },
      when: () => true,
      cut: () => 3,
    },
  ],
};

/**
 * Gives the index, on its page of the manual, of the rule that decides a bomb.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(decidingRule(["blue", "green", "white"], "00123456"), 0);
 * assertEquals(decidingRule(["blue", "blue", "red"], "00123456"), 2);
 * ```
 */
export function decidingRule(colours: readonly Colour[], serial: string): number {
  checkColours(colours);
  checkSerial(serial);
  return MANUAL[colours.length].findIndex((rule) => rule.when(colours, serial));
}
