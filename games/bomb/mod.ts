export { BLUE, type Colour, COLOURS, GREEN, RED, WHITE, YELLOW } from "./colours.ts";
export { askWire, draw, playBomb, showBomb } from "./console.ts";
export {
  isRightWire,
  wireAmongFive,
  wireAmongFour,
  wireAmongSix,
  wireAmongThree,
  wireToCut,
} from "./defuse.ts";
export { decidingRule } from "./manual.ts";
export { createAlphanumericSerial, createSerialNumber, isSerialOdd } from "./serial.ts";
export { type Bomb, countColour, createBomb, createCombination, lastWireOf } from "./wires.ts";
