export {
  askBet,
  askToContinue,
  mainGame,
  playSlots,
  presentation,
  showMachine,
} from "./console.ts";
export { averagePayout, expectedPayout, payout, type Table } from "./payout.ts";
export { countSymbol, hasRepeatedSymbol, pickSymbol, spinReels, SYMBOLS } from "./reels.ts";
export { getScores, type HighScore, saveScore, type ScoreBook } from "./scores.ts";
