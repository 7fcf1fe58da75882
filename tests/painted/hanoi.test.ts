import { describe, expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { type Answers, losersIn, solutionsTo, withBody } from "../support/drawn_lessons.ts";
import { saidInLesson } from "../support/subjects.ts";
import { reportsOn } from "../support/checking.ts";

const OURS = solutionsTo("hanoi-2");

const SHARED = `function drawPegs(pegs) {
  return overlay(pegs.map((discs, peg) => overlay(drawPeg(peg), discs.map((size, level) => drawDisc(peg, level, size)))));
}
function putDown(turn, to) {
  const after = { ...turn, chosen: -1 };
  if (to === turn.chosen) return after;
  if (!canMove(turn.pegs, turn.chosen, to)) return { ...after, refused: true };
  return { ...after, pegs: moveDisc(turn.pegs, turn.chosen, to), moves: turn.moves + 1 };
}
const WORDS = ["Easy", "Normal", "Hard", "Expert"], COUNTS = [5, 8, 10, 12];
function clock(seconds) { return Math.floor(seconds / 60) + ":" + (seconds % 60 < 10 ? "0" : "") + seconds % 60; }`;

/** Our answers, with these bodies in place of ours. */
const oursWith = (bodies: Answers): Answers =>
  Object.entries(bodies).reduce((all, [name, body]) => withBody(all, name, body), OURS);

const pupil = (bodies: Answers): Answers => ({
  ...oursWith(bodies),
  drawPegs: SHARED,
  putDown: "",
});

const PUPILS: Readonly<Record<string, Answers>> = {
  "pegs that lie down, and levels in a row": pupil({
    drawScenery: "return overlay(rectangle(0, 0, 80, 22, SKY), rectangle(0, 22, 80, 22, YELLOW));",
    drawPeg: "return segment(2, 8 + 14 * peg, 70, 8 + 14 * peg, BROWN);",
    drawDisc: "return rectangle(4 + 5 * level, 8 + 14 * peg - Math.ceil(size / 2), 4, size, RED);",
    clickedPeg: "return Math.floor((y - 2) / 14);",
    drawHalo: "return outline(3 + 5 * (pegs[peg].length - 1), 1 + 14 * peg, 6, 14, WHITE);",
    drawLevels:
      "return overlay(WORDS.map((word, at) => text(4 + 20 * at, 20, word.toUpperCase())));",
    clickedLevel: "return COUNTS[Math.floor(x / 20)];",
  }),
  "sprites, and an arrow for a halo": pupil({
    drawScenery:
      'return enlarge(sprite(0, 0, ["cccccccc", "ccwwcccc", "cccccccc", "gggggggg"]), 11);',
    drawPeg: 'return sprite(12 + 26 * peg, 38, [".m.", ".m.", "mmm"]);',
    drawDisc:
      'return sprite(13 + 26 * peg - size, 36 - 2 * level, ["." + "p".repeat(2 * size - 1), "P".repeat(2 * size + 1)]);',
    clickedPeg: "return x < 26 ? 0 : x < 52 ? 1 : 2;",
    drawHalo: 'return sprite(12 + 26 * peg, 34 - 2 * pegs[peg].length, ["yyy", ".y."]);',
    drawRefusal:
      'return overlay(circle(40, 22, 18, RED), text(34, 16, "You cannot\\ndo that!"), text(37, 26, "[OK]"));',
  }),
  "mosaics, and levels in a square": pupil({
    drawScenery: "return mosaic(0, 0, [[BLUE, PURPLE], [PURPLE, BLUE]], 40);",
    drawPeg: "return mosaic(26 * peg, 40, [new Array(12).fill(GREY)], 2);",
    drawDisc:
      "return mosaic(26 * peg, 38 - 2 * level, [new Array(size).fill(size % 2 ? PINK : SKY)], 2);",
    clickedPeg: "return Math.floor(x / 26);",
    drawHalo:
      "return outline(26 * peg, 40 - 2 * pegs[peg].length, 24, 2 * pegs[peg].length, YELLOW);",
    drawLevels:
      'return overlay(WORDS.map((word, at) => text(10 + 40 * (at % 2), at < 2 ? 10 : 30, word + " (" + COUNTS[at] + ")")));',
    clickedLevel: "return COUNTS[(x < 40 ? 0 : 1) + (y < 22 ? 0 : 2)];",
  }),
  "letters only": pupil({
    drawPeg: 'return text(26 * peg, 40, "=".repeat(24));',
    drawDisc: 'return text(26 * peg, 38 - 2 * level, "#".repeat(2 * size), GREEN);',
    clickedPeg: "return Math.floor(x / 26);",
    drawHalo: 'return text(26 * peg + 24, 40 - 2 * pegs[peg].length, "<");',
    drawCounter:
      'return text(0, 0, "moves=" + moves + " time=" + clock(seconds).padStart(5, "0"));',
    drawVictory:
      'return overlay(rectangle(0, 0, 80, 44, BLUE), text(2, 2, "Well done: " + moves + " in " + clock(seconds)));',
  }),
  "thin discs, high on the screen": pupil({
    drawPeg: "return segment(14 + 25 * peg, 4, 14 + 25 * peg, 30, WHITE);",
    drawDisc:
      "return segment(14 + 25 * peg - size, 28 - 2 * level, 13 + 25 * peg + size, 28 - 2 * level, ORANGE);",
    clickedPeg: "return y > 30 ? -1 : Math.floor((x - 2) / 25);",
    drawHalo: "return circle(14 + 25 * peg, 30 - 2 * pegs[peg].length, 1, YELLOW);",
    drawCounter:
      "return overlay(text(0, 42, clock(seconds)), text(70, 42, moves.toLocaleString('fr-FR')));",
  }),
};

type Row = readonly [exercise: string, what: string, body: string];

const WRONG: readonly Row[] = [
  ...Object.keys(OURS).filter((name) => name.startsWith("draw")).map((
    name,
  ): Row => [name, "idle", "return overlay();"]),
  [
    "drawScenery",
    "one colour",
    "return overlay(circle(9, 9, 4, YELLOW), rectangle(0, 0, 80, 44, SKY));",
  ],
  ["drawPeg", "constant", "return rectangle(13, 13, 1, 27, GREY);"],
  ["drawDisc", "one size", "return rectangle(10 + 27 * peg, 38 - 2 * level, 7, 2, RED);"],
  ["drawDisc", "one level", "return rectangle(13 + 27 * peg - size, 38, 2 * size + 1, 2, RED);"],
  ["drawDisc", "one peg", "return rectangle(13 - size, 38 - 2 * level, 2 * size + 1, 2, RED);"],
  [
    "drawPegs",
    "constant",
    "return overlay(drawPeg(0), drawPeg(1), drawPeg(2), drawDisc(0, 0, 5));",
  ],
  [
    "drawPegs",
    "size from the level",
    "return overlay(pegs.map((discs, peg) => overlay(drawPeg(peg), discs.map((_, level) => drawDisc(peg, level, 12 - level)))));",
  ],
  [
    "drawDisc",
    "piles that grow downwards",
    "return rectangle(13 + 27 * peg - size, 14 + 2 * level, 2 * size + 1, 2, RED);",
  ],
  [
    "drawPegs",
    "size and level swapped",
    "return overlay(pegs.map((discs, peg) => overlay(drawPeg(peg), discs.map((size, level) => drawDisc(peg, size, level + 1)))));",
  ],
  ["drawDisc", "not centred", "return rectangle(13 + 27 * peg, 38 - 2 * level, 2 * size, 2, RED);"],
  [
    "drawVictory",
    "rounded minutes",
    'return overlay(rectangle(0, 0, 80, 44, BLUE), text(0, 0, "Won in " + moves + " " + Math.round(seconds / 60) + ":" + seconds % 60));',
  ],
  [
    "drawCounter",
    "in the scenery's colour",
    'return text(0, 0, moves + " " + Math.floor(seconds / 60) + ":" + String(seconds % 60).padStart(2, "0"), "#00005f");',
  ],
  [
    "drawDisc",
    "on the opposite peg",
    "return rectangle(67 - 27 * peg - size, 38 - 2 * level, 2 * size + 1, 2, RED);",
  ],
  ["drawPeg", "in the scenery's colour", 'return rectangle(13 + 27 * peg, 14, 1, 26, "#00005f");'],
  [
    "drawDisc",
    "in the scenery's colour",
    'return rectangle(13 + 27 * peg - size, 38 - 2 * level, 2 * size + 1, 2, "#00005f");',
  ],
  [
    "drawPegs",
    "level from the size",
    "return overlay(pegs.map((discs, peg) => overlay(drawPeg(peg), discs.map((size) => drawDisc(peg, 12 - size, size)))));",
  ],
  ["clickedPeg", "the low discs only", "return y < 24 ? -1 : Math.floor(x / 27);"],
  ["drawHalo", "the disc itself", "return drawDisc(peg, pegs[peg].length - 1, pegs[peg].at(-1));"],
  [
    "drawCounter",
    "a zero before ten",
    'return text(0, 0, moves + " " + Math.floor(seconds / 60) + ":" + (seconds % 60 > 10 ? "" : "0") + seconds % 60);',
  ],
  [
    "drawHalo",
    "on the bottom disc",
    "return outline(12 + 27 * peg - pegs[peg].at(-1), 37, 2 * pegs[peg].at(-1) + 3, 4, YELLOW);",
  ],
  [
    "drawHalo",
    "upside down",
    "return outline(27 * peg, 13 + 2 * pegs[peg].length, 27, 4, YELLOW);",
  ],
  [
    "drawHalo",
    "in the scenery's colour",
    'return text(13 + 27 * peg, 36 - 2 * pegs[peg].length, "v", "#00005f");',
  ],
  [
    "drawDisc",
    "in the air beside its peg",
    "return rectangle(7 + 27 * peg - size / 2, 30 - 2 * level, size, 2, RED);",
  ],
  [
    "drawHalo",
    "with another spacing",
    "return outline(11 + 22 * peg, 39 - 2 * pegs[peg].length, 5, 4, YELLOW);",
  ],
  [
    "drawCounter",
    "cut off in a long game",
    'return text(70, 0, moves + " at " + Math.floor(seconds / 60) + ":" + String(seconds % 60).padStart(2, "0"));',
  ],
  [
    "drawDisc",
    "the largest overlap by a pixel",
    "return rectangle(12 + 27 * peg - size, 38 - 2 * level, 2 * size + 4, 2, RED);",
  ],
  ["clickedPeg", "constant", "return 0;"],
  ["clickedPeg", "mirrored", "return 2 - Math.floor(x / 27);"],
  ["clickedPeg", "the stick only", "return (x - 13) % 27 === 0 ? (x - 13) / 27 : -1;"],
  ["drawHalo", "the peg only", "return outline(27 * peg, 11, 27, 31, YELLOW);"],
  ["putDown", "idle", "return turn;"],
  ["drawRefusal", "no background", 'return text(0, 0, "You cannot do that OK");'],
  [
    "drawCounter",
    "no zero",
    'return text(0, 0, moves + " " + Math.floor(seconds / 60) + ":" + seconds % 60);',
  ],
  [
    "drawLevels",
    "a word is missing",
    'return overlay(["Easy", "Normal", "Hard"].map((word, at) => text(36, 8 + 8 * at, word)));',
  ],
  ["clickedLevel", "constant", "return 5;"],
  ["clickedLevel", "wrong order", "return [12, 10, 8, 5][Math.floor((y - 6) / 8)] ?? 0;"],
  [
    "drawVictory",
    "constant",
    'return overlay(rectangle(0, 0, 80, 44, BLUE), text(0, 0, "Won in 31 moves, 45 s"));',
  ],
  [
    "drawLevels",
    "white on white",
    'return overlay(rectangle(0, 0, 80, 44, WHITE), text(0, 0, "Easy Normal Hard Expert"));',
  ],
  [
    "drawPegs",
    "piles upside down",
    "return overlay(pegs.map((discs, peg) => overlay(drawPeg(peg), discs.toReversed().map((size, level) => drawDisc(peg, level, size)))));",
  ],
  [
    "drawPegs",
    "one peg of three",
    "return overlay(drawPeg(0), pegs.map((discs, peg) => overlay(discs.map((size, level) => drawDisc(peg, level, size)))));",
  ],
  [
    "drawHalo",
    "on another peg",
    "return outline(27 * ((peg + 1) % 3), 39 - 2 * pegs[peg].length, 27, 4, WHITE);",
  ],
  [
    "clickedPeg",
    "misses the ends of wide discs",
    "return Math.abs(x % 27 - 13) <= 5 ? Math.floor(x / 27) : -1;",
  ],
];

const VARIANTS: Readonly<Record<string, Answers>> = {
  "a scenery of one's own": oursWith({
    drawScenery:
      'return overlay(rectangle(0, 0, 80, 22, "#5fafd7"), rectangle(0, 22, 80, 22, "#d7af87"));',
  }),
  "a click that stops at the last even row of the discs": oursWith({
    clickedPeg: "return y <= 38 ? Math.floor(x / 27) : -1;",
  }),
  "a victory with the counter outside its window": oursWith({
    drawVictory:
      'return overlay(rectangle(10, 10, 60, 20, PURPLE), text(20, 14, "You won"), drawCounter(moves, seconds));',
  }),
  "a title that holds the word of a level": oursWith({
    drawLevels:
      'return overlay(text(20, 0, "From easy to expert:"), ["Easy", "Normal", "Hard", "Expert"].map((word, at) => text(36, 8 + 8 * at, word)));',
  }),
  "a refusal whose button is beside its two lines": oursWith({
    drawRefusal:
      'return overlay(rectangle(0, 0, 80, 44, BLUE), text(9, 8, "You cannot"), text(9, 10, "do that", RED), text(40, 8, "OK"));',
  }),
};

describe("slow: Hanoi's second part", () => {
  test.each(Object.entries({ ...PUPILS, ...VARIANTS }))(
    "gives full marks to %s",
    async (_, answers) => {
      expect(await losersIn("hanoi-2", answers)).toEqual([]);
    },
  );

  test.each(WRONG)("takes points from %s alone: %s", async (name, _, body) => {
    expect(await losersIn("hanoi-2", withBody(OURS, name, body))).toEqual([name]);
  });

  test.each([
    ["return outline(13 + 27 * (2 - peg), 40 - 2 * pegs[peg].length, 4, 4, RED);", false],
    ["return outline(27 * peg, 40 - 2 * pegs[peg].length, 4, RED);", true],
  ])("blames a line for an error, and none for a layout: %s", (body, isBlamed) => {
    const code = Object.values(withBody(OURS, "drawHalo", body)).join("\n");
    expect(/[Ll]ig?ne \d/.test(saidInLesson(shippedProject("hanoi-2"), code, "drawHalo"))).toBe(
      isBlamed,
    );
  });
});

test("colours drawn at random are named as the cause, and the teacher is asked", async () => {
  const code = Object.values(oursWith({
    drawDisc:
      "return rectangle(13 + 27 * peg - size, 38 - 2 * level, 2 * size + 1, 2, [RED, BLUE, ORANGE][Math.floor(Math.random() * 3)]);",
  })).join("\n");
  const project = shippedProject("hanoi-2");
  const doubts = (await reportsOn(project, code)).flatMap(({ doubt }) => doubt?.en ?? []);
  expect(doubts).toEqual([expect.stringContaining("uses chance")]);
  expect(saidInLesson(project, code, "drawPegs")).toContain("This drawing uses chance");
});
