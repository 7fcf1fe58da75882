// The lesson's pictures, by the name that it gives after `picture:`.
import type { ProjectSpec } from "@recre/kit";
import { createPegs } from "../../games/hanoi/pegs.ts";
import { moveTower } from "../../games/hanoi/solver.ts";
import { movesPicture, pegsPicture } from "./drawing.ts";

export const pictures = {
  solvedGame: () => movesPicture(createPegs(3), moveTower(3, 0, 2, 1)),
  startPosition: () => pegsPicture(createPegs(3)),
  topDiscs: () => pegsPicture([[5, 4, 2], [], [3, 1]]),
  forbiddenMove: () => pegsPicture([[3, 1], [2], []], { from: 1, to: 0 }),
  firstMove: () => pegsPicture([[3, 2, 1], [], []], { from: 0, to: 2 }),
  fourPegs: () => pegsPicture([[], [], [], [3, 2, 1]]),
  twoMoves: () => movesPicture(createPegs(2), [{ from: 0, to: 1 }, { from: 0, to: 2 }]),
  largestDiscMoves: () => pegsPicture([[4], [3, 2, 1], []], { from: 0, to: 2 }),
  towerFollows: () => pegsPicture([[], [3, 2, 1], [4]], { from: 1, to: 2 }),
  scatteredDiscs: () => pegsPicture([[5, 2], [4, 1], [3]]),
  gathering: () => pegsPicture([[4, 1], [3], [2]], { from: 0, to: 2 }),
} satisfies ProjectSpec["pictures"];
