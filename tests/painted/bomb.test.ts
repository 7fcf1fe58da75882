import { describe, expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { reportsOn } from "../support/checking.ts";
import { type Answers, losersIn, solutionsTo, withBody } from "../support/drawn_lessons.ts";
import { saidInLesson } from "../support/subjects.ts";

const CUT_WIRE = `function cutWire(round, index) {
  const exploded = index !== wireToCut(round.bomb, round.serial);
  return { ...round, cut: index, exploded, points: round.points + (exploded ? 0 : 10 * round.bomb.length) };
}`;

const EACH_WIRE = `function drawWires(bomb) {
  return overlay(bomb.map((row, index) => drawWire(index, row[0])));
}`;

const PUPILS: Readonly<Record<string, Answers>> = {
  "bare lines, found on their exact row, in French": {
    all:
      `function dessiner_boitier(n) { return superposer(rectangle(0, 0, 40, 22, GRIS), texte(1, 0, n)); }
    function dessiner_fil(i, c) { return rectangle(2, 4 + 2 * i, 30, 1, c); }
    function dessiner_fils(b) {
      let image = superposer();
      for (let i = 0; i < b.length; i++) image = superposer(image, dessiner_fil(i, b[i][0]));
      return image;
    }
    function fil_clique(x, y) { return (y - 4) / 2; }
    function couper_fil(e, i) {
      const copie = structuredClone(e);
      copie.cut = i;
      if (est_bon_fil_a_couper(e.bomb, i, e.serial)) copie.points += e.bomb.length * 10;
      else copie.exploded = true;
      return copie;
    }
    function dessiner_coupure(i) { return rectangle(15, 4 + 2 * i, 1, 1, GRIS); }
    function dessiner_verdict(d) { return texte(45, 10, d ? "SAUVE!" : "Perdu, la bombe a explosé"); }
    function dessiner_bon_fil(i) { return texte(45, 14, i); }`,
  },
  "wavy wires on a round bomb": {
    all:
      `function drawCase(serial) { return overlay(circle(40, 22, 21, PURPLE), text(32, 2, [...serial].join(" "))); }
    function drawWire(index, colour) {
      const dots = [];
      for (let x = 10; x < 70; x++) dots.push(rectangle(x, 8 + 5 * index + 3 * Math.sin(x / 4), 1, 2, colour));
      return overlay(dots);
    }
    function clickedWire(x, y) {
      return [0, 1, 2, 3, 4, 5].findIndex((index) => colourAt(drawWire(index, RED), x, y) === RED);
    }
    function drawCut(index) { return circle(38, 8 + 5 * index, 3, ORANGE); }
    function drawOutcome(defused) {
      return defused ? text(0, 0, "S A V E D") : text(0, 0, "You lose,\\nthe bomb\\nexploded");
    }
    function drawAnswer(index) { return overlay(outline(8, 5 + 5 * index, 64, 8, PINK), text(74, 8 + 5 * index, "#" + index)); }`,
    EACH_WIRE,
    CUT_WIRE,
  },
  "sprites, with white clamps and the name of each colour": {
    all: `function drawCase(serial) {
      return overlay(enlarge(sprite(0, 0, ["mmmmmmmm", "mAAAAAAm", "mAAAAAAm", "mmmmmmmm"]), 10),
        text(2, 0, serial.slice(0, 4), SKY), text(6, 0, "-" + serial.slice(4), PINK));
    }
    function drawWire(index, colour) {
      const wire = enlarge(sprite(0, 0, ["wxxxx....xxxxw", "w...xxxxxx...w"], { x: colour }), 2);
      return overlay(translate(wire, 20, 5 + 6 * index), text(60, 6 + 6 * index, colour, colour));
    }
    function clickedWire(x, y) { return x > 48 ? -1 : Math.floor((y - 5) / 6); }
    function drawCut(index) { return sprite(32, 6 + 6 * index, ["o.o", ".o.", "o.o"]); }
    function drawOutcome(defused) {
      return overlay(rectangle(0, 0, 80, 44, defused ? GREEN : RED), text(9, 20, defused ? "Saved!!!" : "You lose, the bomb exploded"));
    }
    function drawAnswer(index) { return text(0, 40, "Index " + index + ", so wire number " + (index + 1)); }`,
    EACH_WIRE,
    CUT_WIRE,
  },
  "the matrix as one mosaic, which does not use the single wire": {
    all:
      `function drawCase(serial) { return overlay(mosaic(0, 0, [[SKY, PINK], [PINK, SKY]], 20), text(10, 0, serial, BLACK)); }
    function drawWire(index, colour) { return mosaic(0, 2 * index, [[colour, colour]], 2); }
    function drawWires(bomb) { return mosaic(30, 7, bomb, 5); }
    function clickedWire(x, y) { return Math.floor((y - 7) / 5); }
    function drawCut(index) { return mosaic(45, 7 + 5 * index, [[BLACK]], 5); }
    function drawOutcome(defused) { return text(0, 30, defused ? "Sauvé !!!" : "Perdu ! La bombe a explosé."); }
    function drawAnswer(index) {
      return overlay([0, 1, 2, 3, 4, 5].map((each) => text(74, 8 + 5 * each, each, each === index ? GREEN : GREY)));
    }`,
    CUT_WIRE,
  },
  "wires made of letters, in a staircase": {
    all:
      `function drawCase(serial) { return overlay(rectangle(0, 0, 80, 42, "#101010"), text(60, 0, "SN:" + serial, GREEN)); }
    function drawWire(index, colour) { return text(13 * index, 6 + 4 * index, "~~~~~~~~~~~~", colour); }
    function clickedWire(x, y) { return Math.floor(x / 13); }
    function drawCut(index) { return text(13 * index + 5, 6 + 4 * index, "><"); }
    function drawOutcome(defused) { return text(0, 36, defused ? "> saved" : "> you lose: the bomb exploded"); }
    function drawAnswer(index) { return text(0, 38, "> wires[" + index + "]"); }`,
    EACH_WIRE,
    CUT_WIRE,
  },
  "our wires, with a notch on the odd row for a cut": withBody(
    solutionsTo("bomb-2"),
    "drawCut",
    "return rectangle(30, 11 + 4 * index, 9, 1, BLACK);",
  ),
};

const eachWire = (picture: string): string =>
  `return overlay(bomb.map((row, index) => ${picture}));`;

const WRONG: readonly (readonly [exercise: string, fault: string, body: string])[] = [
  ["drawCase", "idle", "return overlay();"],
  ["drawCase", "tiny", "return overlay(rectangle(0, 0, 20, 9, GREY), text(0, 0, serial));"],
  [
    "drawCase",
    "constant",
    'return overlay(rectangle(0, 0, 80, 44, GREY), text(0, 0, "12345678"));',
  ],
  [
    "drawCase",
    "hidden serial",
    "return overlay(text(0, 0, serial), rectangle(0, 0, 80, 44, GREY));",
  ],
  [
    "drawCase",
    "white on white",
    "return overlay(rectangle(0, 0, 80, 44, WHITE), text(0, 0, serial));",
  ],
  [
    "drawCase",
    "off the edge",
    "return overlay(rectangle(0, 0, 80, 44, GREY), text(73, 0, serial));",
  ],
  ["drawWire", "idle", "return overlay();"],
  ["drawWire", "always red", "return rectangle(23, 10 + 4 * index, 36, 2, RED);"],
  ["drawWire", "one place", "return rectangle(23, 10, 36, 2, colour);"],
  ["drawWire", "upside down", "return rectangle(23, 30 - 4 * index, 36, 2, colour);"],
  ["drawWire", "upright", "return rectangle(23 + 4 * index, 10, 2, 20, colour);"],
  ["drawWire", "overlapping", "return rectangle(23, 10 + 4 * index, 36, 6, colour);"],
  ["drawWire", "odd rows", "return rectangle(23, 11 + 4 * index, 36, 1, colour);"],
  ["drawWire", "last off the screen", "return rectangle(23, 10 + 8 * index, 36, 2, colour);"],
  [
    "drawOutcome",
    "one message over the other",
    'return overlay(text(9, 38, "You lose, the bomb exploded"), defused ? text(9, 38, "Saved!!!") : []);',
  ],
  [
    "drawCut",
    "a hole that misses its wire",
    'return rectangle(36, 12 + 4 * index, 4, 1, "#303030");',
  ],
  [
    "drawWire",
    "over the serial number",
    "return overlay(rectangle(23, 10 + 4 * index, 36, 2, colour), rectangle(32, 4, 16, 2, GREY));",
  ],
  ["drawWires", "idle", "return overlay();"],
  [
    "drawWires",
    "counted from 1",
    "return overlay(bomb.map((row, at) => drawWire(at + 1, row[0])));",
  ],
  [
    "drawWires",
    "constant",
    "return overlay(drawWire(0, RED), drawWire(1, BLUE), drawWire(2, RED));",
  ],
  ["drawWires", "wrong order", eachWire("drawWire(bomb.length - 1 - index, row[0])")],
  ["drawWires", "wrong colour", eachWire("drawWire(index, bomb[0][index])")],
  [
    "drawWires",
    "last one missing",
    eachWire("index < bomb.length - 1 ? drawWire(index, row[0]) : []"),
  ],
  ["drawWires", "centred", eachWire("translate(drawWire(index, row[0]), 0, 12 - 2 * bomb.length)")],
  ["clickedWire", "idle", "return -1;"],
  ["clickedWire", "constant", "return 0;"],
  ["clickedWire", "counts from 1", "return Math.floor((y - 6) / 4);"],
  ["clickedWire", "another layout", "return Math.floor((y - 10) / 6);"],
  ["clickedWire", "misses the right end", "return x > 50 ? -1 : Math.floor((y - 10) / 4);"],
  ["cutWire", "idle", "return round;"],
  ["cutWire", "always explodes", "return { ...round, cut: index, exploded: true };"],
  [
    "cutWire",
    "no points",
    "return { ...round, cut: index, exploded: !isRightWire(round.bomb, index, round.serial) };",
  ],
  ["drawCut", "idle", "return overlay();"],
  ["drawCut", "constant", "return rectangle(36, 10, 6, 2, BLACK);"],
  ["drawCut", "on the next wire", "return rectangle(36, 14 + 4 * index, 6, 2, BLACK);"],
  ["drawCut", "across all wires", "return rectangle(36 + index, 0, 6, 44, BLACK);"],
  ["drawOutcome", "idle", "return overlay();"],
  ["drawOutcome", "constant", 'return text(0, 0, "Saved!!!");'],
  [
    "drawOutcome",
    "swapped",
    'return text(0, 0, defused ? "You lose, the bomb exploded" : "Saved!!!");',
  ],
  ["drawOutcome", "both", 'return text(0, 0, "Saved!!! You lose, the bomb exploded");'],
  ["drawAnswer", "idle", "return overlay();"],
  ["drawAnswer", "counts from 1", "return text(0, 0, index + 1);"],
  ["drawAnswer", "every index", 'return text(0, 0, "0 1 2 3 4 5");'],
];

describe("slow: the bomb's second part", () => {
  test.each(Object.entries(PUPILS))("gives full marks to %s", async (_, answers) => {
    expect(await losersIn("bomb-2", answers)).toEqual([]);
  });

  test.each(WRONG)("takes points from %s alone: %s", async (name, _, body) => {
    expect(await losersIn("bomb-2", withBody(solutionsTo("bomb-2"), name, body))).toEqual([name]);
  });

  test.each([
    "circle(40, 10 + 4 * index, 2, YELLOW)",
    "segment(40, 9 + 4 * index, 40, 12 + 4 * index, RED)",
    'text(70, 10 + 4 * index, "cut")',
  ])("takes %s for a cut, whatever the colour of its wire", async (cut) => {
    expect(await losersIn("bomb-2", withBody(solutionsTo("bomb-2"), "drawCut", `return ${cut};`)))
      .toEqual([]);
  });

  test.each([
    ["one colour", "return rectangle(10, 3 + 7 * index, 60, 2, RED);"],
    ["the last one off the screen", "return rectangle(10, 4 + 8 * index, 60, 2, colour);"],
    ["an error", 'throw new Error("later");'],
  ])(
    "a wire with %s costs nothing to a click and a cut that follow its layout",
    async (what, wire) => {
      const [top, step] = what.includes("screen") ? [4, 8] : [3, 7];
      const answers = Object.entries({
        drawWire: wire,
        clickedWire: `return Math.floor((y - ${top}) / ${step});`,
        drawCut: `return rectangle(30, ${top} + ${step} * index, 4, 2, BLACK);`,
      }).reduce((all, [name, body]) => withBody(all, name, body), solutionsTo("bomb-2"));
      expect(await losersIn("bomb-2", answers)).toEqual(["drawWire"]);
    },
  );

  test("finds a cut on the odd row of a wire that bends", async () => {
    const answers = Object.entries({
      drawWire:
        "const y = 8 + 5 * index; return overlay(segment(10, y, 40, y + 2, colour), segment(40, y + 2, 70, y, colour), text(6, y, index));",
      clickedWire: "return Math.floor((y - 8) / 5);",
      drawCut: 'return text(40, 10 + 5 * index, "X");',
    }).reduce((all, [name, body]) => withBody(all, name, body), solutionsTo("bomb-2"));
    expect(await losersIn("bomb-2", answers)).toEqual([]);
  });

  test("does not put a drawing's own mistake down to another drawing", () => {
    const answers = Object.entries({
      drawOutcome: "return overlay();",
      drawAnswer: "return text(0, 0, index + 1);",
    }).reduce((all, [name, body]) => withBody(all, name, body), solutionsTo("bomb-2"));
    const said = saidInLesson(
      shippedProject("bomb-2"),
      Object.values(answers).join("\n"),
      "drawAnswer",
    );
    expect(said).toContain("drawAnswer(");
    expect(said).toMatch(/^(?:(?!drawOutcome)[^])*Tried with our version.*drawOutcome\.\s*$/);
  });

  test("shows the call whose cut misses its wire", () => {
    const answers = withBody(
      solutionsTo("bomb-2"),
      "drawCut",
      "return circle(40, 20 + 4 * index, 1, RED);",
    );
    const said = saidInLesson(
      shippedProject("bomb-2"),
      Object.values(answers).join("\n"),
      "drawCut",
    );
    expect(said).toContain("drawCut(0)");
    expect(said).toMatch(/nearer to another wire|plus près d'un autre fil/);
  });
});

test("slow: a click that is tried without its drawing is not called a copy, and the pupil is told", async () => {
  const answers = withBody(
    withBody(solutionsTo("bomb-2"), "clickedWire", "return Math.floor(y / 5);"),
    "drawWire",
    "return rectangle(23, 10, 36, 2, colour);",
  );
  const reports = await reportsOn(shippedProject("bomb-2"), Object.values(answers).join("\n"));
  const { status, borrowed } = reports.find(({ exercise }) => exercise.name === "clickedWire");
  expect([status, borrowed.map(({ name }) => name)]).toEqual([
    "passed",
    ["drawWire"],
  ]);
});

test.each([
  [
    "drawWires",
    "return overlay(bomb.slice(0, -1).map((row, at) => drawWire(at, row[0])));",
    "drawWires",
  ],
  ["drawCase", "return overlay(rectangle(0, 0, 80, 44, BLUE), text(0, 0, serial));", "drawWire"],
])(
  "slow: a fault in %s, which leaves the layout known, excuses no wrong click",
  async (name, body, loser) => {
    const plain = withBody(
      solutionsTo("bomb-2"),
      "drawWire",
      "return rectangle(23, 10 + 4 * index, 36, 2, colour);",
    );
    const answers = withBody(
      withBody(plain, name, body),
      "clickedWire",
      "return Math.floor((y - 6) / 4);",
    );
    expect(await losersIn("bomb-2", answers)).toEqual([loser, "clickedWire"]);
  },
);

test("slow: a wire that is lost on its case costs nothing to a hole in it", async () => {
  const answers = Object.entries({
    drawCase: "return overlay(rectangle(0, 0, 80, 44, WHITE), text(0, 0, serial, BLACK));",
    drawWire: "return rectangle(23, 10 + 4 * index, 36, 2, colour);",
    drawCut: "return rectangle(36, 10 + 4 * index, 4, 2, WHITE);",
  }).reduce((all, [name, body]) => withBody(all, name, body), solutionsTo("bomb-2"));
  expect(await losersIn("bomb-2", answers)).toEqual(["drawWire"]);
});
