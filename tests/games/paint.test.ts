// `@recre/paint` itself. Its doc examples run with the others.
import fc from "fast-check";
import { expect, test } from "vitest";
import { PAINT_NAMES } from "../../classroom/project/paint/source.ts";
import { imagePicture } from "../../classroom/project/paint/showing.ts";
import { inFrench } from "../../games/french_errors.ts";
import { screenOf } from "../../games/paint/pictures.ts";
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

/** The top left corner of a picture, a letter for each colour. */
const drawn = (picture, width, height) =>
  Array.from(
    { length: height },
    (_, y) => Array.from({ length: width }, (_, x) => colourAt(picture, x, y)?.[0] ?? ".").join(""),
  ).join("/");

test.each([
  [rectangle(1, 1, 2, 3, kit.RED), "...../.rr../.rr../.rr../....."],
  [kit.outline(1, 0, 4, 3, kit.RED), ".rrrr/.r..r/.rrrr/...../....."],
  [
    overlay(kit.outline(1, 1, 0, 3, kit.RED), rectangle(0.6, 0.4, 1, 1, kit.SKY)),
    ".s.../...../...../...../.....",
  ],
  [circle(2, 2, 2, kit.RED), ".rrr./rrrrr/rrrrr/rrrrr/.rrr."],
  [circle(1, 1, 0, kit.RED), "...../.r.../...../...../....."],
  [segment(0, 0, 4, 2, kit.RED), "r..../.rr../...rr/...../....."],
  [segment(3, 4, 1, 0, kit.RED), ".r.../..r../..r../...r./...r."],
  [
    overlay(segment(1, 1, 1, 1, kit.RED), segment(4, 3, 2, 3, kit.SKY)),
    "...../.r.../...../..sss/.....",
  ],
  [sprite(1, 1, ["rb x", ".ww"], { x: kit.PINK }), "...../.rb.p/..ww./...../....."],
  [mosaic(1, 0, [[kit.RED, null], [null, kit.SKY]], 2), ".rr../.rr../...ss/...ss/....."],
  [mosaic(0, 1, [[kit.RED, kit.SKY]]), "...../rs.../...../...../....."],
  [
    translate(kit.enlarge(translate(sprite(0, 0, ["rb"]), 1, 1), 2), -1, -1),
    "...../.rrbb/.rrbb/...../.....",
  ],
])("a shape has these very pixels: %#", (picture, pixels) => {
  expect(drawn(picture, 5, 5)).toBe(pixels);
});

test("every pixel of a shape is where a plain model puts it, up to the screen's edges", () => {
  const far = fc.integer({ min: -60, max: 120 }), times = fc.integer({ min: 1, max: 3 });
  const rows = Array.from({ length: 30 }, (_, y) => "rr.b".repeat(12).slice(y % 4));
  const along = (a, b, a1, b1, a2, b2) =>
    a >= Math.min(a1, a2) && a <= Math.max(a1, a2) &&
    b === b1 + Math.round((a - a1) * (b2 - b1) / (a2 - a1 || 1));
  const modelled = fc.oneof(
    fc.tuple(size, size).map((
      [w, h],
    ) => [rectangle(0, 0, w, h, kit.RED), (x, y) => x >= 0 && x < w && y >= 0 && y < h]),
    size.map((r) => [circle(0, 0, r, kit.RED), (x, y) => x * x + y * y <= r * (r + 0.8)]),
    fc.tuple(far, far).map(([w, h]) => [
      segment(0, 0, w, h, kit.RED),
      (x, y) => Math.abs(w) >= Math.abs(h) ? along(x, y, 0, 0, w, h) : along(y, x, 0, 0, h, w),
    ]),
    fc.constant([sprite(0, 0, rows), (x, y) => /^[rb]$/.test(rows[y]?.[x])]),
  );
  fc.assert(
    fc.property(modelled, place, place, times, ([picture, covers], dx, dy, scale) => {
      const wanted = Array.from(
        { length: 80 * 44 },
        (_, at) =>
          covers(
            Math.floor((at % 80 - dx) / scale),
            Math.floor((Math.floor(at / 80) - dy) / scale),
          ),
      );
      const { pixels } = screenOf(translate(kit.enlarge(picture, scale), dx, dy));
      expect(pixels.map(Boolean).join()).toBe(wanted.join());
    }),
    seeded,
  );
});

test("a text keeps to even rows and to the screen, and is lost on its own colour", () => {
  expect(
    overlay(
      text(-1, 1, "ab\ncd"),
      text(78, 43, "xyz", kit.RED),
      text(0, 44, "no"),
      text(0, -1, "no"),
    ).look.texts,
  )
    .toEqual([[0, 0, "b", "white"], [0, 2, "d", "white"], [78, 42, "xy", "red"]]);
  const on = (...back) => textsOf(overlay(rectangle(...back, kit.WHITE), text(3, 4, "ab")));
  expect([on(3, 4, 2, 2), on(3, 4, 1, 2), on(4, 4, 1, 2), on(3, 4, 2, 1), on(3, 5, 2, 1)])
    .toEqual([[], ["ab"], ["ab"], ["ab"], ["ab"]]);
  expect(textsOf(overlay(text(0, 0, "a"), text(1, 0, "b"), text(2, 0, "c", kit.RED)))).toEqual([
    "ab",
    "c",
  ]);
});

test("sizes and colours are those of what shows", () => {
  const sizeOf = (picture) => [kit.widthOf(picture), kit.heightOf(picture)];
  expect(
    [
      overlay(),
      rectangle(5, 7, 1, 1, kit.RED),
      text(3, 4, "abc"),
      rectangle(-9, -9, 99, 99, kit.RED),
    ].map(sizeOf),
  )
    .toEqual([[0, 0], [1, 1], [3, 2], [80, 44]]);
  const full = rectangle(0, 0, 80, 44, kit.RED);
  expect([[0, 0], [79, 43], [-1, 1], [80, 0], [0, 44]].map(([x, y]) => colourAt(full, x, y)))
    .toEqual(["red", "red", null, null, null]);
  expect(
    overlay(
      rectangle(2, 1, 1, 1, kit.RED),
      rectangle(79, 1, 1, 1, kit.SKY),
      rectangle(0, 2, 1, 1, kit.RED),
    ).look.rows,
  )
    .toEqual(["", "_*2 red*1 _*76 sky*1", "red*1"]);
});

test.each([
  [() => circle(0, 0, -1, kit.RED), "at least 0 for `radius`"],
  [() => rectangle(0, 0, 1, -1, kit.RED), "at least 0 for `height`"],
  [() => kit.enlarge(overlay(), 0), "at least 1 for `times`"],
  [() => mosaic(0, 0, [], 0), "at least 1 for `size`"],
  [() => mosaic(0, 0, [kit.RED]), "an array of arrays for `matrix`, found `RED`"],
  [() => text(0, 0, [1]), "a text for `words`, found `[…]`"],
  [() => text(0, 0, null), "found `null`"],
  [() => text(0, 0, overlay()), "found `Image`"],
  [() => text(0, 0, circle), "found `circle`"],
  [() => text("#ff8800", 0, 0), 'found `"#ff8800"`'],
  [() => sprite(0, 0, "r"), "an array of texts for `rows`"],
  [() => sprite(0, 0, [1]), "an array of texts for `rows`, found `1`"],
  [() => sprite(0, 0, ["r"], null), "for `colours`, found `null`"],
  [() => sprite(0, 0, ["r"], kit.RED), "an object such as"],
  [() => sprite(0, 0, ["r"], { x: 3 }), "a colour for `colours`"],
  [() => overlay({ look: { rows: [] } }), "a picture for `pictures`, found `Image`"],
  [() => overlay({}), "found `{…}`"],
])("a wrong argument is refused: %#", (call, words) => expect(call).toThrow(words));

test("an outline is one pixel thick, and a shape hides the letters of its own rows alone", () => {
  expect(drawn(kit.outline(0, 0, 3, 3, kit.RED), 5, 3)).toBe("rrr../r.r../rrr..");
  expect(drawn(kit.outline(1, 1, 3, 0, kit.RED), 5, 3)).toBe("...../...../.....");
  expect(textsOf(overlay(text(0, 2, "a"), text(0, 4, "b"), rectangle(0, 5, 1, 1, kit.RED))))
    .toEqual(["a"]);
});

test.each([
  rectangle(0, 0, 1, 1, kit.RED),
  circle(0, 0, 0, kit.RED),
  segment(0, 0, 0, 0, kit.RED),
  text(0, 0, "a"),
  sprite(0, 0, ["r"]),
])("the largest picture is painted to its last shape: %#", (each) => {
  const most = overlay(Array(39_998).fill(each), rectangle(5, 5, 1, 1, kit.SKY));
  expect(colourAt(most, 5, 5)).toBe(kit.SKY);
  expect(() => overlay(Array(40_000).fill(each))).toThrow("at most 20000 shapes");
});

test("a mosaic counts as two shapes, and arrays are opened three deep", () => {
  expect(kit.widthOf(overlay(Array(19_999).fill(mosaic(0, 0, [[kit.RED]]))))).toBe(1);
  expect(kit.widthOf(overlay([[[text(0, 0, "a")]]]))).toBe(1);
  expect(() => overlay([[[[text(0, 0, "a")]]]])).toThrow("found `[…]`");
});

test("a line that goes up stops where it began", () => {
  expect(drawn(segment(1, 2, 1, 0, kit.RED), 3, 4)).toBe(".r./.r./.r./...");
});

test("a run of the look ends with its row", () => {
  expect(rectangle(0, 0, 80, 2, kit.RED).look.rows).toEqual(["red*80", "red*80"]);
});
