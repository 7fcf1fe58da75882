// The mutants of our solutions that the checker rightly lets through, by the names that checker.ts
// prints, with why.
const LEFT = "No statement says what to do when the player closes the input.";
const NAME = "The statement sets no rule for names.";
const LAYOUT = "The statement asks for names and scores, with no heading, rank or layout.";
const ON_THE_EDGE = "A draw that falls on that very number changes no chance.";

export const HARMLESS: Record<string, Record<string, string>> = {
  "bomb/lastWireOf": {
    "for (let index = colours.length «- → +» 1; index >= 0; index--) {":
      "Past the end there is no wire to match.",
  },
  "bomb/isSerialOdd": {
    "let lastDigit = «0 → 1»;": "A serial number has a digit, which replaces it.",
  },
  "bomb/wireAmongThree": {
    "if (colours[«2 → 3»] === WHITE) return 2;":
      "With a red wire and a white one, two cannot be blue, so the last rule cuts the same wire.",
  },
  "bomb/wireToCut": {
    "const colours = bomb.map((row) => row[«0 → 1»]);": "Every cell of a row has its colour.",
  },
  "bomb/askWire": { "if (answer === null) return -«1 → 2»; // The player has left.": LEFT },
  "bomb/playBomb": {
    "if (index === -«1 → 2») return false;": LEFT,
    "if (index === -1) return «false → true»;": LEFT,
  },
  "slots/payout": {
    "if (countSymbol(reels[«0 → 1»], reels) === 3) return 20 * bet;":
      "If the three reels are alike, any of them will do.",
  },
  "slots/askBet": {
    "const STAKES = { pot: «500 → 501», leastBet: 10 };": "It uses only the least bet.",
    "if (answer === null) return «0 → 1»; // The player has left.": LEFT,
  },
  "slots/askToContinue": {
    "if (answer === null) return «false → true»; // The player has left.": LEFT,
  },
  "slots/mainGame": {
    "return pot >= STAKES.leastBet && pot «< → <=» 1e12;": "The statement sets no largest pot.",
    "return pot >= STAKES.leastBet && pot < «1e12 → 1000000000001»;":
      "The statement sets no largest pot.",
    "if (bet === «0 → 1») break;": LEFT,
  },
  "slots/playSlots": {
    "if (length < 1 «|| → &&» length > 14) {": NAME,
    "if (length «< → <=» 1 || length > 14) {": NAME,
    "if (length < «1 → 2» || length > 14) {": NAME,
    "if (length < 1 || length «> → >=» 14) {": NAME,
    "if (length < 1 || length > «14 → 15») {": NAME,
    'if (topTen.length «> → >=» 0) console.log("Best scores");': LAYOUT,
    'if (topTen.length > «0 → 1») console.log("Best scores");': LAYOUT,
    "console.log(`${String(index «+ → -» 1).padStart(2)}. ${entry.name.padEnd(14)} ${entry.score}`);":
      LAYOUT,
    "console.log(`${String(index + «1 → 2»).padStart(2)}. ${entry.name.padEnd(14)} ${entry.score}`);":
      LAYOUT,
    "console.log(`${String(index + 1).padStart(«2 → 3»)}. ${entry.name.padEnd(14)} ${entry.score}`);":
      LAYOUT,
    "console.log(`${String(index + 1).padStart(2)}. ${entry.name.padEnd(«14 → 15»)} ${entry.score}`);":
      LAYOUT,
  },
  "triple-town/emptyCells": {
    "for (let column = 0; column «< → <=» board.length; column++) {":
      "Past the edge no cell is empty.",
  },
  "triple-town/crystalSymbol": { "let bestPoints = «0 → 1»;": "No merge is worth 1 point." },
  "triple-town-2/randomElement": {
    'if (luck «< → <=» 0.6) return "H";': ON_THE_EDGE,
    'if (luck «< → <=» 0.8) return "B";': ON_THE_EDGE,
    'if (luck «< → <=» 0.95) return "O";': ON_THE_EDGE,
  },
};
