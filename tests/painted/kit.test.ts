// `@recre/paint` itself. Its doc examples run with the others.
import fc from "fast-check";
import { expect, test } from "vitest";
import { PAINT_NAMES } from "../../classroom/project/paint/source.ts";
import { imagePicture } from "../../classroom/project/paint/showing.ts";
import { inFrench } from "../../games/french_errors.ts";
import * as kit from "../../games/paint/mod.ts";

const { circle, colourAt, mosaic, overlay, rectangle, segment, sprite, text, textsOf, translate } =
  kit;

const place = fc.integer({ min: -30, max: 100 }), size = fc.nat(50);
const colour = fc.constantFrom(kit.RED, kit.SKY, "#123456");
const shape = fc.oneof(
  fc.tuple(place, place, size, size, colour).map((args) => rectangle(...args)),
  fc.tuple(place, place, size, size, colour).map((args) => kit.outline(...args)),
  fc.tuple(place, place, size, colour).map((args) => circle(...args)),
  fc.tuple(place, place, place, place, colour).map((args) => segment(...args)),
  fc.tuple(place, place).map(([x, y]) => sprite(x, y, ["r.b", "Vww"])),
  fc.tuple(place, place, colour).map(([x, y, ink]) => mosaic(x, y, [[ink, null], [null, ink]], 7)),
);
const seeded = { seed: 1, numRuns: 200 };

test("the module has the names that projects are given, and no other", () => {
  expect(Object.keys(kit).sort()).toEqual([...new Set(PAINT_NAMES.flat())].sort());
  for (const [english, french] of PAINT_NAMES) expect(kit[french]).toBe(kit[english]);
});

test("the last picture is in front, and shows the others where it is empty", () => {
  fc.assert(
    fc.property(shape, shape, fc.nat(79), fc.nat(43), (a, b, x, y) => {
      expect(colourAt(overlay(a, b), x, y)).toBe(colourAt(b, x, y) ?? colourAt(a, x, y));
    }),
    seeded,
  );
});

test("moving and enlarging keep each pixel, wherever the screen cuts the picture", () => {
  fc.assert(
    fc.property(shape, fc.nat(19), fc.nat(10), fc.nat(20), (a, x, y, dx) => {
      expect(colourAt(translate(a, dx, 3), x + dx, y + 3)).toBe(colourAt(a, x, y));
      expect(colourAt(kit.enlarge(a, 4), 4 * x + 3, 4 * y)).toBe(colourAt(a, x, y));
    }),
    seeded,
  );
});

test("a picture that went through JSON is the same picture", () => {
  fc.assert(
    fc.property(fc.array(shape, { maxLength: 4 }), place, (shapes, x) => {
      const picture = overlay(shapes, text(x, 8, "été <b>"));
      expect(overlay(JSON.parse(JSON.stringify(picture))).look).toEqual(picture.look);
    }),
    seeded,
  );
});

test("a shape hides the letters behind it, and letters stay text in a page", () => {
  expect(textsOf(overlay(text(0, 0, "abcdef"), rectangle(2, 1, 2, 1, kit.RED)))).toEqual([
    "ab",
    "ef",
  ]);
  expect(imagePicture(text(0, 0, "<script>")).svg).not.toContain("<script>");
});

test("huge numbers and long chains cost little, and too many shapes are refused", () => {
  expect(kit.widthOf(overlay(circle(0, 0, 1e15, kit.RED), segment(-1e17, 0, 1e17, 9, kit.RED))))
    .toBe(80);
  let picture = overlay();
  for (let at = 0; at < 10_000; at++) {
    picture = overlay(picture, rectangle(at % 80, 0, 1, 1, kit.RED));
  }
  expect(kit.widthOf(picture)).toBe(80);
  expect(() => overlay(picture, picture, picture)).toThrow("at most 20000 shapes");
});

test.each([
  [
    () => circle(1, 2, kit.RED),
    "`disque(x, y, rayon, couleur)` : pour `rayon`, il faut un nombre, et non `ROUGE`.",
  ],
  [() => rectangle(0, NaN, 1, 1, kit.RED), "pour `y`, il faut un nombre, et non `NaN`."],
  [() => rectangle(0, 0, -1, 1, kit.RED), "pour `largeur`, il faut au moins 0, et non `-1`."],
  [
    () => rectangle(0, 0, 1, 1, "constructor"),
    'il faut une couleur, comme ROUGE ou "#ff8800", et non `"constructor"`.',
  ],
  [() => overlay([text(0, 0, 1), undefined]), "il faut une image, et non `undefined`."],
  [() => sprite(0, 0, ["rz"]), 'il faut une lettre qui a une couleur, et non `"z"`.'],
  [() => text("Salut", 0, 0), 'pour `x`, il faut un nombre, et non `"Salut"`.'],
])("a wrong argument is named: %#", (call, french) => {
  let message;
  try {
    call();
  } catch (error) {
    message = inFrench(String(error));
  }
  expect(message).toContain(french);
});
