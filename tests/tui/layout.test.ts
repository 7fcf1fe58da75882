// Every screen of the games, at the smallest sizes and at some drawn by lot.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { exerciseName } from "../../classroom/project/names.ts";
import type { Language } from "../../games/language.ts";
import { seededRandom } from "../../games/random.ts";
import { Canvas } from "../../tui/terminal/canvas.ts";
import { wrapEvenly } from "../../tui/widgets/text.ts";
import { headless } from "../support/headless.ts";
import { IS_FULL } from "../support/sampling.ts";
import { tour } from "../support/tour.ts";

const MOON = 0xffffd7;
const random = seededRandom(1, "layout");
const between = (least: number, most: number) => least + Math.floor(random() * (most - least + 1));
const SIZES = [
  [44, 30],
  [79, 30],
  [80, 24],
  ...Array.from({ length: IS_FULL ? 40 : 3 }, () => [between(44, 79), between(30, 50)]),
  ...Array.from({ length: IS_FULL ? 10 : 1 }, () => [between(80, 140), between(24, 50)]),
];

/** What a small screen leaves out: headings, and the slots' graph and top 10 during a game. */
const OPTIONAL: readonly (readonly [screen: RegExp, word: RegExp])[] = [
  [/ load$/, /^(Date|Temps|Time|Progression|Progress)$/],
  [/town/, /^(Boutique|Shop)$/],
  [/^slots too much$/, /^(Mise|Bet)$/],
  [/^slots (?!name|over)|^slots$/, /^(min|max|Meilleurs|Best|scores|Marie|Charlott)$/],
];
/** Two stops of the tour that show one chart between them. */
const SECOND_PAGES: Readonly<Record<string, string>> = { "town other pieces": "triple-town help" };

let written: [x: number, y: number, text: string][] = [];
const { text: write, disableAreas } = Canvas.prototype;

// Not vitest's spies, which would keep every canvas.
beforeAll(() => {
  Canvas.prototype.text = function (x, y, text, style) {
    written.push([x, y, text]);
    return write.call(this, x, y, text, style);
  };
  // A dialog may cover what was written before it.
  Canvas.prototype.disableAreas = function () {
    written = [];
    disableAreas.call(this);
  };
});
afterAll(() => void Object.assign(Canvas.prototype, { text: write, disableAreas }));

interface Seen {
  readonly words: Set<string>;
  /** What a click can reach. */
  readonly targets: Set<string | undefined>;
  /** Words and frames that fell off the screen, or were drawn over. */
  readonly hidden: string[];
}

function visit(language: Language, columns: number, rows: number): Map<string, Seen> {
  const authorsOf = (id: string) =>
    shippedProject(id).exercises.filter(({ talks }) => !talks)
      .map((exercise, at) => ({ name: exerciseName(exercise, language), isPupil: at !== 0 }));
  const screens = new Map<string, Seen>();
  for (const [stop, { canvas, text }] of tour({ language, columns, rows, authorsOf })) {
    const name = SECOND_PAGES[stop] ?? stop, lines = text.split("\n");
    const seen = screens.get(name) ?? { words: new Set(), targets: new Set(), hidden: [] };
    screens.set(name, seen);
    for (const [x, y, text] of written) {
      for (const { 0: word, index } of text.matchAll(/[\p{L}\d…│╭╮╰╯]+/gu)) {
        seen.words.add(word);
        if (x + index < 0 || !lines[y]?.startsWith(word, x + index)) seen.hidden.push(word);
      }
    }
    canvas!.glyphs.forEach((_, cell) =>
      seen.targets.add(canvas!.areaAt(cell % columns, Math.floor(cell / columns))?.target)
    );
  }
  return screens;
}

describe.each(["fr", "en"] as const)("in %s", (language) => {
  let roomy: Map<string, Seen>;
  beforeAll(() => void (roomy = visit(language, 120, 40)));

  test.each(SIZES)("every screen has its words and its controls at %i×%i", (columns, rows) => {
    const faults = [...visit(language, columns, rows)].flatMap(([name, seen]) => {
      const { words, targets } = roomy.get(name)!;
      const isNeeded = (word: string) =>
        /\p{L}{2}/u.test(word) &&
        !OPTIONAL.some(([screen, optional]) => screen.test(name) && optional.test(word));
      return [
        ...seen.hidden,
        ...[...words.difference(seen.words)].filter(isNeeded),
        ...[...seen.words.difference(words)].filter((word) => word.includes("…")),
        ...targets.difference(seen.targets),
      ].map((lost) => `${name}: ${lost}`);
    });
    expect(faults).toEqual([]);
  });
});

test.each([[43, 30], [44, 29], [79, 29], [80, 23]])("%i×%i is too small", (columns, rows) => {
  expect(headless("bomb", undefined, { columns, rows }).text.replace(/\s+/g, " "))
    .toContain("Il faut au moins 80×24 ou 44×30.");
});

test.each([
  ["Quel fil faut-il couper ?", "Cliquez dessus, ou tapez son indice."],
  ["Indice : de la tour 3 vers la tour 2.", "Encore 4095 coups au minimum."],
  ["Cette partie n'est ni", "sauvegardée ni classée."],
])("two lines part after a sentence, or else evenly: %s", (...lines) => {
  expect(wrapEvenly(lines.join(" "), 40)).toEqual(lines);
});

test.each([...SIZES, [44, 44], [80, 50]])(
  "at %i×%i the moon is under or beside the title",
  (columns, rows) => {
    const { canvas, app, placeOf } = headless("hanoi", undefined, { columns, rows });
    const [, caption] = placeOf(app.current!.words.fr.tagline);
    const columnsOf = (colours: readonly number[]) =>
      [...canvas!.pixels.slice(0, 2 * caption * columns)]
        .flatMap((colour, at) => colours.includes(colour) ? [at % columns] : []);
    expect(canvas!.pixels).toContain(MOON);
    expect(Math.min(...columnsOf([MOON]))).toBeGreaterThan(
      Math.max(...columnsOf(app.current!.logoColours)) + 1,
    );
  },
);
