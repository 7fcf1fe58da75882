// What several exercises share.
import {
  between,
  calls,
  drawn,
  isListOf,
  isWhole,
  listOf,
  type Misspelling,
  pick,
  type Random,
  type Rule,
  rule,
  type Run,
  together,
  withoutColours,
} from "@recre/kit";
import { type Colour, COLOUR_NAMES, COLOURS } from "../../games/bomb/colours.ts";
import { decidingRule, MANUAL } from "../../games/bomb/manual.ts";
import { createAlphanumericSerial, createSerialNumber } from "../../games/bomb/serial.ts";
import { createBomb, createCombination } from "../../games/bomb/wires.ts";

export const COUNTS_FROM_ONE = {
  id: "counts-from-one",
  fr:
    "Votre réponse est décalée de 1. Le manuel dit « premier fil », « deuxième fil », mais les indices d'un tableau commencent à 0.",
  en:
    'Your answer is off by 1. The manual says "first wire", "second wire", but the indices of an array start at 0.',
};

/** How a pupil may write a colour, leaving out its true value, which works. */
const MISTAKEN_NAMES = COLOURS.flatMap((colour) => Object.values(COLOUR_NAMES[colour]))
  .flatMap((name) => [name, name.toUpperCase(), name[0].toUpperCase() + name.slice(1)])
  .filter((name) => !COLOURS.includes(name as Colour));

/** Giving a constant its own value is another matter, and is stepped over: ours stands in for it. */
const OWN_VALUE = "\\b[A-Z]+(?:: ?\\w+)? ?= ?[\"'`]";

export const QUOTED_COLOUR: Misspelling = {
  id: "quoted-colour",
  pattern: new RegExp(
    `^(?:${OWN_VALUE}|(?!${OWN_VALUE})[^])*?(["'\`])(?:${MISTAKEN_NAMES.join("|")})\\1`,
  ),
  fr:
    'Une couleur est écrite entre guillemets. Un texte comme "ROUGE" ou "rouge" n\'est pas la constante fournie ROUGE : écrivez ROUGE, VERT, JAUNE, BLEU et BLANC en majuscules, sans guillemets.',
  en:
    'A colour is written between quotes. A text such as "RED" or "rouge" is not the supplied constant RED: write RED, GREEN, YELLOW, BLUE and WHITE in capitals, without quotes.',
};

export function isIndexOf(result: unknown, [wires]: readonly unknown[]): boolean {
  return isWhole(result) && result >= -1 && Array.isArray(wires) && result <= wires.length;
}

export const isColour = (value: unknown): value is Colour => COLOURS.includes(value as Colour);

export const isSerial = (value: unknown): boolean =>
  typeof value === "string" && /\d/.test(value) && value.length <= 20;

export const isColours = isListOf(isColour);
export const isMatrix = isListOf(isColours);
export const someWires = (random: Random): Colour[] =>
  createCombination(between(random, 3, 6), random);

const wiresAndColour = (
  random: Random,
): [Colour[], Colour] => [someWires(random), pick(random, COLOURS)];

const timesIn = (colours: Colour[], colour: Colour): number =>
  colours.filter((each) => each === colour).length;

/** One colour, or all of one colour but for a wire or two at an end: chance seldom draws these. */
function lopsidedWires(wires: number): Colour[][] {
  const all = COLOURS.flatMap((most) =>
    COLOURS.flatMap((few) =>
      [1, 2].flatMap((count) => {
        const colours = listOf(wires, (wire) => wire < count ? few : most);
        return [colours, colours.toReversed()];
      })
    )
  );
  return [...new Map(all.map((colours) => [String(colours), colours])).values()];
}

/** The highest counts of each colour that one rule of the manual decides, with either parity. */
export function extremesDecidedBy(wires: number, line: number): [Colour[], string][] {
  const serials = wires === 3 ? ["0"] : ["0", "9"];
  return lopsidedWires(wires)
    .flatMap((colours) =>
      serials.map((last): [Colour[], string] => [colours, last.padStart(SERIAL_LENGTH, "12")])
    )
    .filter((bomb) => decidingRule(...bomb) === line);
}

/** Bombs that one rule of the manual decides, so that common bombs cannot hide a rare rule. */
export function bombsDecidedBy(wires: number, line: number, count: number): Rule["cases"] {
  return drawn(
    count,
    (random) => [createBomb(createCombination(wires, random)), createSerialNumber(random)],
    (bomb, serial) => decidingRule(bomb.map(([colour]) => colour), serial) === line,
  );
}

export const bombsOf = (wires: number, byRule: number): Rule["cases"] =>
  together(...MANUAL[wires].map((_, line) => bombsDecidedBy(wires, line, byRule)));

/** Each wire of each of these bombs is cut in turn. */
export function everyCut(bombs: Rule["cases"]): Rule["cases"] {
  return (random) =>
    bombs(random).flatMap(({ args: [bomb, serial] }) =>
      (bomb as unknown[]).map((_, index) => ({ args: [bomb, index, serial] }))
    );
}

export const SERIAL_LENGTH = createSerialNumber().length;
export const ALPHANUMERIC_LENGTH = createAlphanumericSerial().length;
export const WIRES = "Les couleurs des fils, de haut en bas.";
export const BOMB = "La bombe, une ligne par fil.";
export const SERIAL = "Le numéro de série, sans lettres.";

/** The colours of the first bomb that `draw` printed, in either language. */
export function drawnColours({ printed }: Run): Colour[] {
  const wires = [...withoutColours(printed).matchAll(/^ *(\d) ▄+ (\w+)$/gm)];
  return wires.filter(([, index], place) => Number(index) === place).map(([, , name]) =>
    COLOURS.find((colour) => colour === name || COLOUR_NAMES[colour].fr === name)!
  );
}

export function byColourCount(casesOfAtMostOne: number): Rule[] {
  return [
    rule(
      "au plus un fil de cette couleur",
      "at most one wire of that colour",
      together(
        drawn(casesOfAtMostOne, wiresAndColour, (...args) => timesIn(...args) <= 1),
        calls(
          ...listOf(
            6,
            (place) => [listOf(6, (wire) => COLOURS[wire === place ? 0 : 1]), COLOURS[0]],
          ),
        ),
      ),
    ),
    rule(
      "plusieurs fils de cette couleur",
      "several wires of that colour",
      together(
        drawn(25, wiresAndColour, (...args) => timesIn(...args) > 1),
        calls(...COLOURS.map((colour) => [listOf(6, () => colour), colour])),
      ),
    ),
  ];
}
