// What the original brief asks: the five functions of its main program, with shapes left free.
import {
  both,
  type BriefExercise,
  calls,
  drawn,
  each,
  isSequence,
  type Judge,
  repeated,
  rule,
  silence,
  together,
  varied,
} from "@recre/kit";
import { COLOUR_NAMES, COLOURS } from "../../games/bomb/colours.ts";
import { wireToCut } from "../../games/bomb/defuse.ts";
import { MANUAL } from "../../games/bomb/manual.ts";
import { type Bomb, createBomb, createCombination } from "../../games/bomb/wires.ts";
import { seededRandom } from "../../games/random.ts";
import { briefCalls, type Facts } from "./brief_calls.ts";
import { bombsDecidedBy, bombsOf, everyCut, extremesDecidedBy, SERIAL_LENGTH } from "./cases.ts";

const WIRE_COUNTS = [3, 4, 5, 6];

/** A terminal's code for each colour, as a module like the brief's `paint` holds them. */
const TERMINAL_CODES = { red: 1, green: 2, yellow: 3, blue: 4, white: 7 };

function facts(): Facts {
  const spellings = COLOURS.map((colour) => {
    const { fr, en } = COLOUR_NAMES[colour];
    return [colour, `\\b(?:${fr}|${en})\\b|[[;](?:[349]|10)${TERMINAL_CODES[colour]}m`];
  });
  const bombs = together(...WIRE_COUNTS.map((wires) => bombsOf(wires, 3)))(seededRandom(0));
  const probes = bombs.map(({ args }) => {
    const [bomb, serial] = args as [Bomb, string];
    return { colours: bomb.map(([colour]) => colour), serial, wire: wireToCut(bomb, serial) };
  });
  return { spellings: Object.fromEntries(spellings), probes };
}

/** The module is looked at once, during the first call. */
const through = (name: keyof ReturnType<typeof briefCalls>, known: Facts): string =>
  `((calls) => (given) => (...args) =>
    (calls ??= (${briefCalls})(given, ${JSON.stringify(known)})).${name}(...args))()`;

const keyOf = (value: unknown): string => JSON.stringify(value);
const isSomething = (value: unknown): boolean =>
  value !== null && !["undefined", "NaN"].includes(Object(value).$);
const itemsOf = (value: unknown): unknown[] => isSequence(value) ? [...value] : [];
const serialText = (value: unknown): string =>
  Array.isArray(value) ? value.join("") : String(value);

const drawsFiveColours: Judge = (runs, call) => {
  const colours = new Set(runs.flatMap(({ result }) => itemsOf(result).map(keyOf)));
  return colours.size === COLOURS.length ? varied(runs, call) : {
    id: "not-five-colours",
    fr:
      `En ${runs.length} combinaisons, il sort ${colours.size} valeurs différentes, et non les cinq couleurs.`,
    en:
      `In ${runs.length} combinations, ${colours.size} different values come up, and not the five colours.`,
  };
};

const showsItsWires: Judge = ([run]) => {
  const [first, second] = run.printed.split("\f").map((text) => text.trim());
  return silence({ ...run, printed: first }) ?? (first !== second ? undefined : {
    id: "wires-not-shown",
    isDoubt: true,
    fr: "Deux bombes dont le dernier fil diffère s'affichent de la même façon.",
    en: "Two bombs whose last wires differ are printed alike.",
  });
};

const drawsSerials: Judge = (runs, call) => {
  const lastDigits = runs.map(({ result }) => serialText(result).match(/(\d)\D*$/)?.[1]);
  return varied(runs, call) ??
    (new Set(lastDigits.map((digit) => Number(digit) % 2)).size > 1 ? undefined : {
      id: "one-parity",
      fr: "Le dernier chiffre doit être tantôt pair, tantôt impair.",
      en: "The last digit must be free to be even or odd.",
    });
};

const rightCutsOfExtremes = (wires: number, line: number) =>
  calls(
    ...extremesDecidedBy(wires, line).map(([colours, serial]) => {
      const bomb = createBomb(colours);
      return [bomb, wireToCut(bomb, serial), serial];
    }),
  );

export function brief(): BriefExercise[] {
  const known = facts();
  return [{
    name: "createCombination",
    rules: [
      rule(
        "autant de couleurs que demandé",
        "as many colours as asked",
        repeated(20, ...WIRE_COUNTS.map((wires) => [wires])),
        each(
          (result, [count]) =>
            itemsOf(result).length === count && itemsOf(result).every(isSomething),
          {
            id: "not-n-colours",
            ...both("Il faut une couleur par fil.", "It takes one colour a wire."),
          },
        ),
      ),
      rule(
        "les cinq couleurs, au hasard",
        "the five colours, at random",
        repeated(100, [6]),
        drawsFiveColours,
      ),
    ],
  }, {
    name: "createBomb",
    through: through("build", known),
    worksWith: ["createCombination"],
    rules: [
      rule(
        "la bombe garde chacun de ses fils",
        "the bomb keeps each of its wires",
        together(
          ...WIRE_COUNTS.map((wires) => drawn(2, (random) => [createCombination(wires, random)])),
        ),
        each((bombs) => new Set(itemsOf(bombs).map(keyOf)).size === itemsOf(bombs).length, {
          id: "wire-lost",
          isDoubt: true,
          fr:
            "Voici la bombe, puis celles obtenues en changeant un seul fil. Elles devraient être toutes différentes.",
          en:
            "Here is the bomb, then those made by changing a single wire. They should all differ.",
        }),
      ),
    ],
  }, {
    name: "showBomb",
    through: through("show", known),
    worksWith: ["createCombination", "createBomb"],
    rules: [
      rule(
        "affiche les fils",
        "prints the wires",
        together(
          ...[3, 4, 6].map((wires) =>
            drawn(1, (random) => [createBomb(createCombination(wires, random))])
          ),
        ),
        showsItsWires,
      ),
    ],
  }, {
    name: "createSerialNumber",
    rules: [
      rule(
        `${SERIAL_LENGTH} chiffres`,
        `${SERIAL_LENGTH} digits`,
        repeated(200, []),
        each(
          (result) =>
            new RegExp(`^(?=.*\\d)[A-Z\\d]{${SERIAL_LENGTH}}$`, "i").test(serialText(result)),
          {
            id: "not-eight-digits",
            fr:
              `Le numéro doit toujours s'écrire avec ${SERIAL_LENGTH} chiffres. Dans un nombre, les zéros du début disparaissent.`,
            en:
              `The serial must always be written with ${SERIAL_LENGTH} digits. A number loses its leading zeros.`,
          },
        ),
      ),
      rule("un numéro au hasard", "a random serial", repeated(100, []), drawsSerials),
    ],
  }, {
    name: "isRightWire",
    // It holds the whole manual, which the lesson spreads over several functions.
    points: 12,
    through: through("decide", known),
    worksWith: ["createCombination", "createBomb", "createSerialNumber"],
    rules: WIRE_COUNTS.flatMap((wires) =>
      MANUAL[wires].map(({ text }, line) =>
        rule(
          `${wires} fils : ${text.fr}`,
          `${wires} wires: ${text.en}`,
          together(everyCut(bombsDecidedBy(wires, line, 20)), rightCutsOfExtremes(wires, line)),
        )
      )
    ),
  }];
}
