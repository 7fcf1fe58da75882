export {
  canMove,
  createPegs,
  findDisc,
  isSolved,
  type Move,
  moveDisc,
  type Pegs,
  playMoves,
  topDisc,
} from "./pegs.ts";
export { countMoves, gatherDiscs, moveTower, shortestSolution } from "./solver.ts";
