// The buttons that the page repeats under the picture, on every screen.
import { describe, expect, test } from "vitest";
import { buttonsOn } from "../../classroom/pages/play/games/session.ts";
import { tour } from "../support/tour.ts";

const SIZES = [{ columns: 44, rows: 30 }, { columns: 80, rows: 24 }];
/** Arrows and marks of the picture, a bare count, or no word at all. */
const CRYPTIC = /[◂▸▲▼✓]|×\d$|^\P{L}*$/u;

function* screens(language: "fr" | "en", size: typeof SIZES[0]) {
  for (const [stop, { canvas }] of tour({ language, ...size, authorsOf: () => [] })) {
    yield { stop, canvas: canvas!, buttons: buttonsOn(canvas!, language) };
  }
}

describe.each(SIZES)("at %j", (size) => {
  test.each(["fr", "en"] as const)(
    "each button is in words and hits its area, in %s",
    (language) => {
      for (const { stop, canvas, buttons } of screens(language, size)) {
        const unclear = buttons.map(({ label }) => label)
          .filter((label) => CRYPTIC.test(label) && !/^\d+ × \d+$/.test(label));
        expect(unclear, stop).toEqual([]);
        expect(buttons.map(({ x, y }) => canvas.areaAt(x, y)?.target), stop)
          .toEqual(canvas.areas.filter(({ name }) => name).map(({ target }) => target));
      }
    },
  );

  test("a button says what it does", () => {
    const labels: Record<string, string[]> = {};
    for (const { stop, buttons } of screens("fr", size)) {
      labels[stop] = buttons.map(({ label }) => label);
    }
    expect(labels["town 6"]).toContain("Acheter : herbe (prix 50, 7 en stock)");
    expect(labels["hanoi setup"]).toContain("Quatre tours\u00a0: non");
    expect(labels["slots"]).toContain("Mise + 10");
    expect(labels["bomb load"]).toContain("Page suivante");
    expect(labels["bomb 3"]).toContain("Couper le fil 0 (bleu)");
    expect(labels["bomb 6 cut"].join()).not.toContain("Couper");
  });
});
