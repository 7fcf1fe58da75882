export { bearStep, isTrapped } from "./bears.ts";
export {
  type Board,
  type Cell,
  connectedGroup,
  createBoard,
  emptyCells,
  isGameOver,
  neighbours,
  withSymbol,
} from "./board.ts";
export { cascade, crystalSymbol, merge, type Outcome } from "./merging.ts";
export { MERGEABLE, mergedInto, mergePoints, neededToMerge, type Piece, PIECES } from "./pieces.ts";
export { place } from "./place.ts";
export { formatBoard, parseBoard } from "./text.ts";
