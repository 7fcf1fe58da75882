// The lesson's pictures, by the name that it gives after `picture:`.
import { type Language, matrixPicture, type Picture, type ProjectSpec } from "@recre/kit";
import { type Colour, COLOUR_NAMES } from "../../games/bomb/colours.ts";
import { wireToCut } from "../../games/bomb/defuse.ts";
import { createBomb } from "../../games/bomb/wires.ts";
import { bombPicture } from "./drawing.ts";

const namesOf = (colours: Colour[], language: Language): string[] =>
  colours.map((colour) => COLOUR_NAMES[colour][language]);

const wires = (colours: Colour[], serial?: string, cut?: number) => (language: Language): Picture =>
  bombPicture(colours, namesOf(colours, language), serial, cut);

const defused = (colours: Colour[], serial: string) =>
  wires(colours, serial, wireToCut(createBomb(colours), serial));

export const pictures = {
  bomb: wires(["red", "blue", "yellow", "white"], "20481337"),
  colours: (language) =>
    matrixPicture([namesOf(["red", "green", "yellow", "blue", "white"], language)]),
  matrix: (language) =>
    matrixPicture(
      namesOf(["red", "blue", "red"], language).map((name) => Array(8).fill(name)),
    ),
  fiveWires: wires(["green", "green", "white", "red", "blue"]),
  serial: () => matrixPicture([[..."00481337"]]),
  twoRedWires: wires(["red", "blue", "red"]),
  lastBlueWire: wires(["blue", "red", "blue", "white"], undefined, 2),
  lastDigit: () => matrixPicture([[..."AB2C3XYZ"]], [[0, 4]]),
  pageThree: defused(["blue", "green", "white"], "00123456"),
  pageFour: defused(["red", "blue", "red", "green"], "00000001"),
  pageFive: defused(["red", "blue", "blue", "white", "green"], "00000001"),
  pageSix: defused(["red", "red", "blue", "blue", "green", "green"], "00000001"),
  firstColumn: (language) =>
    matrixPicture(
      namesOf(["blue", "green", "white"], language).map((name) => Array(8).fill(name)),
      [[0, 0], [1, 0], [2, 0]],
    ),
  rightWire: defused(["red", "yellow", "green"], "31415926"),
  answers: () => matrixPicture([['"abc"', '"7"', '""', '"1.5"', '"2"']], [[0, 4]]),
  defusedBomb: defused(["yellow", "white", "white", "yellow"], "27182818"),
  serialWithLetters: () => matrixPicture([[..."K7RWXB5Q"]], [[0, 1], [0, 6]]),
} satisfies ProjectSpec["pictures"];
